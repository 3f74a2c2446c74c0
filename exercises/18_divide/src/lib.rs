//! Chapter 18: three problems, each solved by halving it.
//!
//! Use recursion in all three, and none of the library's sorts or searches.

/// `base` to the power `exponent`, modulo `modulus`: the remainder when the power
/// is divided by `modulus`. Anything to the power 0 is 1, before that division.
///
/// `base` and `exponent` may be any `u64`. `modulus` is from 1 to 2^32, so the
/// product of two remainders always fits in a `u64`. That of three may not.
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    todo!("raise {base} to the power {exponent}, modulo {modulus}")
}

/// An index at which `sorted` holds `wanted`, or `None` if it is not there.
///
/// `sorted` has at most 1000 values, smallest first. If `wanted` is there several
/// times, any of its indices will do.
pub fn find(sorted: &[i32], wanted: i32) -> Option<usize> {
    todo!("look for {wanted} in {sorted:?}")
}

/// The same values, smallest first, by sorting each half and merging the two.
///
/// There are at most 1000 values, and some may be equal. The merging may be a loop.
pub fn merge_sort(values: &[i32]) -> Vec<i32> {
    todo!("sort {values:?}")
}
