//! The code that chapter 9 shows, and the position that it works out.

use hanoi_kit::{Peg, Tower, position};
use solution09_binary::peg_after;

/// The lamp's colour after this many seconds.
fn lamp(seconds: u64) -> char {
    let changes = seconds >> 3;
    let cycle = ['R', 'G', 'A'];
    cycle[(changes % 3) as usize]
}

/// Move `m` of a tower that starts on peg 0. An odd tower ends on peg 2, and an
/// even one on peg 1.
fn pegs_of_move(m: u64) -> (u64, u64) {
    let from = (m & (m - 1)) % 3;
    let to = ((m | (m - 1)) + 1) % 3;
    (from, to)
}

#[test]
fn the_short_formula_ends_on_a_peg_that_depends_on_parity() {
    let peg = |number: u64| Peg::from_index(number as usize);
    for n in 1..=8 {
        let mut tower = Tower::new(n, Peg::A);
        for (from, to) in (1..1 << n).map(pegs_of_move) {
            tower.move_disk(peg(from), peg(to));
        }
        let end = if n % 2 == 1 { Peg::C } else { Peg::B };
        assert_eq!(tower.height(end), n);
    }
}

#[test]
fn counting_steps_finds_the_position_in_the_table() {
    let pegs: Vec<Peg> = (1..=4).rev().map(|disk| peg_after(4, 11, disk)).collect();
    assert_eq!(pegs, position("CBAA"));
}

#[test]
fn the_trillionth_move_is_worked_out_rightly() {
    let m = 1_000_000_000_000_u64;
    let beats = (m - 1) >> m.trailing_zeros();
    assert_eq!(m.trailing_zeros(), 12);
    assert_eq!((beats, beats.div_ceil(2)), (244_140_624, 122_070_312));
}

#[test]
fn the_lamp_changes_every_eight_seconds() {
    assert_eq!([0, 7, 8, 23, 24].map(lamp), ['R', 'R', 'G', 'A', 'R']);
}
