//! The code that chapter 18 shows, and the claims that it makes.

use solution18_divide::power;

/// `a` times `b`, by adding and halving alone.
fn times(a: u64, b: u64) -> u64 {
    if b == 0 {
        return 0;
    }
    let half = times(a, b / 2);
    match b % 2 {
        0 => half + half,
        _ => half + half + a,
    }
}

/// The square root of `n`, rounded down.
fn root(n: u64) -> u64 {
    root_between(n, 0, n + 1)
}

/// The same, given that it is at least `low` and less than `high`.
fn root_between(n: u64, low: u64, high: u64) -> u64 {
    if high - low == 1 {
        return low;
    }
    let middle = (low + high) / 2;
    if middle * middle <= n {
        root_between(n, middle, high)
    } else {
        root_between(n, low, middle)
    }
}

/// The values that two sorted lists have in common.
fn shared(left: &[i32], right: &[i32]) -> Vec<i32> {
    let mut both = Vec::new();
    let (mut i, mut j) = (0, 0);
    while i < left.len() && j < right.len() {
        if left[i] < right[j] {
            i += 1;
        } else if left[i] > right[j] {
            j += 1;
        } else {
            both.push(left[i]);
            i += 1;
            j += 1;
        }
    }
    both
}

#[test]
fn the_listings_keep_their_promises() {
    for n in 0..200 {
        assert_eq!((times(7, n), root(n)), (7 * n, n.isqrt()));
    }
    assert_eq!(root(1_000_000), 1000);
    assert_eq!(shared(&[1, 3, 4, 8], &[2, 3, 8, 9]), [3, 8]);
}

#[test]
fn merge_sorts_recurrence_has_its_closed_form() {
    fn work(n: u64) -> u64 {
        if n == 1 { 0 } else { 2 * work(n / 2) + n }
    }
    (0..40).for_each(|k| assert_eq!(work(1 << k), k << k));
}

#[test]
fn the_solution_agrees_with_multiplying_out() {
    for modulus in [1, 2, 1000, 1 << 32] {
        let mut product = 1 % u128::from(modulus);
        for exponent in 0..100 {
            assert_eq!(u128::from(power(u64::MAX - 2, exponent, modulus)), product);
            product = product * u128::from(u64::MAX - 2) % u128::from(modulus);
        }
    }
}
