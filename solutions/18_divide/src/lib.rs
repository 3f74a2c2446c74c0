//! Chapter 18: three problems, each solved by halving it.

/// `base` to the power `exponent`, modulo `modulus`.
pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return 1 % modulus;
    }
    let half = power(base, exponent / 2, modulus);
    let square = half * half % modulus;
    match exponent % 2 {
        0 => square,
        _ => square * (base % modulus) % modulus,
    }
}

/// An index at which `sorted` holds `wanted`, or `None` if it is not there.
pub fn find(sorted: &[i32], wanted: i32) -> Option<usize> {
    find_between(sorted, wanted, 0, sorted.len())
}

/// The same, looking only from `low` up to, but not including, `high`.
fn find_between(sorted: &[i32], wanted: i32, low: usize, high: usize) -> Option<usize> {
    if low == high {
        return None;
    }
    let middle = (low + high) / 2;
    if wanted < sorted[middle] {
        find_between(sorted, wanted, low, middle)
    } else if wanted > sorted[middle] {
        find_between(sorted, wanted, middle + 1, high)
    } else {
        Some(middle)
    }
}

/// The same values, smallest first.
pub fn merge_sort(values: &[i32]) -> Vec<i32> {
    if values.len() <= 1 {
        return values.to_vec();
    }
    let (left, right) = values.split_at(values.len() / 2);
    merge(&merge_sort(left), &merge_sort(right))
}

/// The values of two sorted lists, as one sorted list.
fn merge(left: &[i32], right: &[i32]) -> Vec<i32> {
    let mut merged = Vec::new();
    let (mut i, mut j) = (0, 0);
    while i < left.len() && j < right.len() {
        if left[i] <= right[j] {
            merged.push(left[i]);
            i += 1;
        } else {
            merged.push(right[j]);
            j += 1;
        }
    }
    merged.extend(&left[i..]);
    merged.extend(&right[j..]);
    merged
}
