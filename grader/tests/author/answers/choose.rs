/// The number of ways to choose `k` things of `n`, where `k` is at most `n`.
pub fn choose(n: u32, k: u32) -> u64 {
    if k == 0 || k == n { 1 } else { choose(n - 1, k - 1) + choose(n - 1, k) }
}

// == passes
pub fn choose(n: u32, k: u32) -> u64 {
    if k == 0 { 1 } else { (u128::from(choose(n - 1, k - 1)) * u128::from(n) / u128::from(k)) as u64 }
}

// == passes
pub fn choose(n: u32, k: u32) -> u64 {
    if k > n { 0 } else if k == 0 { 1 } else { choose(n - 1, k) + choose(n - 1, k - 1) }
}

// == fails
pub fn choose(n: u32, k: u32) -> u64 {
    if n == 0 { 0 } else if k == 0 || k == n { 1 } else { choose(n - 1, k - 1) + choose(n - 1, k) }
}

// == fails
pub fn choose(n: u32, k: u32) -> u64 { if k == 0 { 1 } else { choose(n - 1, k - 1) / u64::from(k) * u64::from(n) } }
