/// The number of steps that take `n`, which is positive, to 1.
pub fn collatz(n: u32) -> u32 {
    if n == 1 { 0 } else if n % 2 == 0 { 1 + collatz(n / 2) } else { 1 + collatz(3 * n + 1) }
}

// == passes
fn count(n: u64, steps: u32) -> u32 { if n == 1 { steps } else { count(if n % 2 == 0 { n / 2 } else { 3 * n + 1 }, steps + 1) } }
pub fn collatz(n: u32) -> u32 { count(n.into(), 0) }

// == passes
pub fn collatz(n: u32) -> u32 { match n { 1 => 0, _ if n & 1 == 1 => 2 + collatz(n + n / 2 + 1), _ => 1 + collatz(n >> 1) } }

// == fails
fn count(n: u32, steps: usize, seen: &mut [u32; 100]) -> u32 {
    seen[steps] = n;
    if n == 1 { steps as u32 } else { count(if n % 2 == 0 { n / 2 } else { 3 * n + 1 }, steps + 1, seen) }
}
pub fn collatz(n: u32) -> u32 { count(n, 0, &mut [0; 100]) }
