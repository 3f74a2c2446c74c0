//! A few examples, for `cargo test`. `hanoi test` checks many more cases, and explains a failure.
#![cfg(not(feature = "skip-examples"))]

use ex21_memo::{edit_distance, ways_to_climb, ways_to_pay};

#[test]
fn stairs_are_climbed_by_ones_and_twos() {
    assert_eq!([0, 1, 2, 3, 4].map(ways_to_climb), [1, 1, 2, 3, 5]);
    assert_eq!(ways_to_climb(30), 1_346_269);
}

#[test]
fn the_order_of_the_coins_does_not_count() {
    assert_eq!(ways_to_pay(4, &[1, 2]), 3);
    assert_eq!(ways_to_pay(3, &[2]), 0);
    assert_eq!(ways_to_pay(0, &[]), 1);
    assert_eq!(ways_to_pay(100, &[1, 5, 10, 25, 50]), 292);
}

#[test]
fn edits_are_counted_in_characters() {
    assert_eq!(edit_distance("kitten", "sitting"), 3);
    assert_eq!(edit_distance("", "peg"), 3);
    assert_eq!(edit_distance("café", "cafe"), 1);
}
