/// The place, from 0, of the last of `n` people in a ring from which every `k`th is taken.
pub fn josephus(n: u32, k: u32) -> u32 {
    if n == 1 { 0 } else { (josephus(n - 1, k) + k) % n }
}

// == passes
fn grow(size: u32, place: u64, n: u32, k: u64) -> u64 { if size == n { place } else { grow(size + 1, (place + k) % u64::from(size + 1), n, k) } }
pub fn josephus(n: u32, k: u32) -> u32 { grow(1, 0, n, k.into()) as u32 }

// == passes
fn from_one(n: u32, k: u32) -> u32 { if n == 1 { 1 } else { (from_one(n - 1, k) - 1 + k) % n + 1 } }
pub fn josephus(n: u32, k: u32) -> u32 { from_one(n, k) - 1 }

// == fails
pub fn josephus(n: u32, k: u32) -> u32 { if n == 1 { 0 } else { (josephus(n - 1, k) + k) % (n - 1) } }
