//! The code that chapter 1 shows.

use hanoi_kit::{Peg, Tower};

/// Whether this is the smallest disk.
fn is_smallest(disk: u32) -> bool {
    disk == 1
}

/// How far apart in size two disks are.
#[allow(clippy::manual_abs_diff)]
fn gap(first: u32, second: u32) -> u32 {
    if first < second {
        second - first
    } else {
        first - second
    }
}

/// How wide to draw the top of a peg.
fn width(top: Option<u32>) -> u32 {
    match top {
        None => 1,
        Some(disk) => 2 * disk + 1,
    }
}

/// Whether two pegs have top disks that are next to each other in size.
fn are_neighbours(left: Option<u32>, right: Option<u32>) -> bool {
    match (left, right) {
        (None, _) => false,
        (_, None) => false,
        (Some(one), Some(other)) => one + 1 == other || other + 1 == one,
    }
}

/// Takes the top disk of A round the other pegs and home again.
fn round_trip(tower: &mut Tower) {
    tower.move_disk(Peg::A, Peg::B);
    tower.move_disk(Peg::B, Peg::C);
    tower.move_disk(Peg::C, Peg::A);
}

#[test]
fn only_disk_one_is_smallest() {
    assert_eq!([1, 2, 3].map(is_smallest), [true, false, false]);
}

#[test]
fn the_larger_disk_may_come_first_or_second() {
    assert_eq!([gap(2, 5), gap(5, 2)], [3, 3]);
}

#[test]
fn a_bare_peg_is_narrower_than_any_disk() {
    assert_eq!([None, Some(1), Some(3)].map(width), [1, 3, 7]);
}

#[test]
fn neighbours_are_two_disks_one_size_apart() {
    assert!(are_neighbours(Some(2), Some(3)));
    assert!(are_neighbours(Some(3), Some(2)));
    assert!(!are_neighbours(Some(1), Some(3)));
    assert!(!are_neighbours(None, Some(1)));
    assert!(!are_neighbours(Some(1), None));
}

#[test]
fn a_round_trip_takes_three_moves_to_change_nothing() {
    let mut tower = Tower::new(3, Peg::A);
    round_trip(&mut tower);
    assert_eq!(tower.moves().len(), 3);
    assert_eq!(tower.height(Peg::A), 3);
}
