//! A few examples, for `cargo test`. `hanoi test` checks many more cases, and explains a failure.
#![cfg(not(feature = "skip-examples"))]

use ex18_divide::{find, merge_sort, power};

#[test]
fn a_power_is_given_as_a_remainder() {
    assert_eq!(power(2, 10, 1000), 24);
    assert_eq!(power(7, 0, 10), 1);
    assert_eq!(power(7, 0, 1), 0);
}

#[test]
fn the_moves_of_64_disks_end_in_615() {
    assert_eq!(power(2, 64, 1000) - 1, 615);
}

#[test]
fn a_value_is_found_or_missing() {
    assert_eq!(find(&[2, 3, 5, 7, 11], 7), Some(3));
    assert_eq!(find(&[2, 3, 5, 7, 11], 4), None);
    assert_eq!(find(&[], 4), None);
}

#[test]
fn sorting_keeps_equal_values() {
    assert_eq!(merge_sort(&[3, -1, 4, -1, 5]), [-1, -1, 3, 4, 5]);
    assert_eq!(merge_sort(&[]), []);
}
