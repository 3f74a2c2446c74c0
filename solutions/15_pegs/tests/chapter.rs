//! The code that chapter 15 shows, and the claims that it makes.

use solution15_pegs::min_moves;
use std::collections::HashMap;

/// The number of routes that go `east` blocks east and `north` blocks north.
fn routes(east: u32, north: u32) -> u64 {
    if east == 0 || north == 0 {
        return 1;
    }
    routes(east - 1, north) + routes(east, north - 1)
}

type Memo = HashMap<(u32, u32), u64>;

/// The same number. `memo` holds every answer that has been worked out.
fn remembered(east: u32, north: u32, memo: &mut Memo) -> u64 {
    if east == 0 || north == 0 {
        return 1;
    }
    let key = (east, north);
    if memo.contains_key(&key) {
        return memo[&key];
    }
    let going_east = remembered(east - 1, north, memo);
    let going_north = remembered(east, north - 1, memo);
    let answer = going_east + going_north;
    memo.insert(key, answer);
    answer
}

fn quick_routes(east: u32, north: u32) -> u64 {
    let mut memo = HashMap::new();
    remembered(east, north, &mut memo)
}

#[test]
fn remembering_changes_no_answer_and_reaches_much_further() {
    for (east, north) in (0..64).map(|both| (both / 8, both % 8)) {
        assert_eq!(quick_routes(east, north), routes(east, north));
    }
    // Each call that is worked out makes two more. Without a memo, each route ends in a base case.
    let mut memo = Memo::new();
    assert_eq!(2 * remembered(20, 20, &mut memo) - 1, 275_693_057_639);
    assert_eq!(2 * memo.len() + 1, 801);
}

#[test]
fn four_disks_on_four_pegs_are_worked_out_rightly() {
    assert_eq!([1, 2, 3, 4].map(|n| min_moves(n, 4)), [1, 3, 5, 9]);
}

#[test]
fn eight_disks_on_four_pegs_have_two_best_splits() {
    let cost = |k| 2 * min_moves(k, 4) + min_moves(8 - k, 3);
    assert_eq!(
        Vec::from_iter((1..8).map(cost)),
        [129, 69, 41, 33, 33, 37, 51]
    );
}

#[test]
fn parking_half_first_loses_at_nine_disks() {
    fn halving(n: u32) -> u64 {
        if n == 0 {
            0
        } else {
            2 * halving(n / 2) + min_moves(n - n / 2, 3)
        }
    }
    assert_eq!((1..20).find(|&n| halving(n) > min_moves(n, 4)), Some(9));
}

#[test]
fn the_increases_on_four_pegs_come_in_lengthening_runs() {
    let increases = (1..=10).map(|n| min_moves(n, 4) - min_moves(n - 1, 4));
    assert_eq!(Vec::from_iter(increases), [1, 2, 2, 4, 4, 4, 8, 8, 8, 8]);
}
