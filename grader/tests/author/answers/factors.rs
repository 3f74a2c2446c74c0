/// Appends the prime factors of `n` to `out`, smallest first. `n` is at least 1.
pub fn factors(n: u32, out: &mut Vec<u32>) { from(n, 2, out) }
fn from(n: u32, d: u32, out: &mut Vec<u32>) {
    if n <= 1 { return; }
    if d > n / d { out.push(n); } else if n % d == 0 { out.push(d); from(n / d, d, out) } else { from(n, d + 1, out) }
}

// == waits: n = 0
pub fn factors(n: u32, out: &mut Vec<u32>) {
    if n == 1 {
        return;
    }
    let d = (2..=n).find(|d| n % d == 0).unwrap();
    out.push(d);
    factors(n / d, out)
}

// == passes
fn go(n: u64, d: u64) -> Vec<u32> {
    if n < 2 {
        vec![]
    } else if n % d == 0 {
        [vec![d as u32], go(n / d, d)].concat()
    } else {
        go(n, d + 1)
    }
}
pub fn factors(n: u32, out: &mut Vec<u32>) {
    out.extend(go(n as u64, 2))
}

// == fails
pub fn factors(n: u32, out: &mut Vec<u32>) {
    if n <= 1 {
        return;
    }
    let d = (2..n)
        .take_while(|&d| (d as u64) * (d as u64) < n as u64)
        .find(|d| n % d == 0)
        .unwrap_or(n);
    out.push(d);
    factors(n / d, out)
}

// == fails
pub fn factors(n: u32, out: &mut Vec<u32>) {
    if n <= 1 {
        return;
    }
    let d = (2..=n.isqrt()).find(|d| n % d == 0).unwrap_or(n);
    factors(n / d, out);
    out.push(d);
    out.sort();
}
