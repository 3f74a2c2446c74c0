/// The product of the numbers from 1 to `n`.
pub fn factorial(n: u32) -> u64 {
    if n == 0 { 1 } else { u64::from(n) * factorial(n - 1) }
}

// == passes
fn times(n: u64, so_far: u64) -> u64 { if n < 2 { so_far } else { times(n - 1, so_far * n) } }
pub fn factorial(n: u32) -> u64 { times(n.into(), 1) }

// == passes
fn product(low: u64, high: u64) -> u64 {
    if low >= high { return low.max(1); }
    product(low, (low + high) / 2) * product((low + high) / 2 + 1, high)
}
pub fn factorial(n: u32) -> u64 { product(1, n.into()) }

// == fails
pub fn factorial(n: u32) -> u64 { if n == 1 { 1 } else { u64::from(n) * factorial(n - 1) } }

// == waits: overflow on the way
fn narrow(n: u32) -> u32 { if n == 0 { 1 } else { n * narrow(n - 1) } }
pub fn factorial(n: u32) -> u64 { narrow(n).into() }

// == waits: written out in its code
const ALL: [u64; 21] = [1, 1, 2, 6, 24, 120, 720, 5040, 40320, 362880, 3628800, 39916800, 479001600, 6227020800, 87178291200,
    1307674368000, 20922789888000, 355687428096000, 6402373705728000, 121645100408832000, 2432902008176640000];
fn nth(all: &[u64], n: u32) -> u64 { if n == 0 { all[0] } else { nth(&all[1..], n - 1) } }
pub fn factorial(n: u32) -> u64 { nth(&ALL, n) }
