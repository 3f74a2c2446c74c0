//! Chapter 20: trying every choice.
//!
//! Use recursion in all three. Each will probably want a helper with more parameters.

/// Every subset of `items`, once each, from the empty one to the whole.
///
/// The subsets may come in any order, but each keeps its items in the order that
/// they have in `items`. There are at most 8 items, all different.
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    todo!("list the subsets of {items:?}")
}

/// Every order in which `items` can stand, once each.
///
/// The orders may be listed in any order. There are at most 6 items, all different.
/// An empty list has one order, which is empty.
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    todo!("list the orders of {items:?}")
}

/// The number of ways to put `n` queens on a board of `n` by `n` squares, with no
/// two in the same row, column or diagonal.
///
/// `n` is at most 8, and `queens(0)` is 1. Trying every column in every row, or
/// every order of the columns, is too much work, so rule out what you can while
/// a placing is being built.
pub fn queens(n: u32) -> u64 {
    todo!("count the ways to place {n} queens")
}
