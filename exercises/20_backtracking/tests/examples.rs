//! A few examples, for `cargo test`. `hanoi test` checks many more cases, and explains a failure.
#![cfg(not(feature = "skip-examples"))]

use ex20_backtracking::{permutations, queens, subsets};

fn sorted(mut lists: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    lists.sort();
    lists
}

#[test]
fn each_item_is_in_or_out() {
    assert_eq!(subsets(&[]), [[]]);
    let all = [vec![], vec![2], vec![7], vec![7, 2]];
    assert_eq!(sorted(subsets(&[7, 2])), all);
}

#[test]
fn each_item_can_come_first() {
    assert_eq!(permutations(&[]), [[]]);
    assert_eq!(sorted(permutations(&[7, 2])), [[2, 7], [7, 2]]);
    assert_eq!(permutations(&[1, 2, 3, 4]).len(), 24);
}

#[test]
fn some_boards_have_no_room_for_their_queens() {
    assert_eq!([0, 1, 2, 3, 4].map(queens), [1, 1, 0, 0, 2]);
}
