/// gcd
pub fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

// == fails
fn spin(n: u32) -> u64 { if n == 0 { 0 } else { spin(n - 1) + spin(n - 1) } }
pub fn gcd(_a: u64, _b: u64) -> u64 { spin(60) }

// == fails
pub fn gcd(a: u64, b: u64) -> u64 {
    let mut answer = a;
    while b != 0 {
        answer = gcd(b, a % b);
    }
    answer
}

// == passes
pub fn gcd(a: u64, b: u64) -> u64 {
    if a == 0 { b } else if b == 0 { a } else if a > b { gcd(a - b, b) } else { gcd(a, b - a) }
}

// == fails
fn spin(n: u32) -> u64 { if n == 0 { 0 } else { spin(n - 1) + spin(n - 1) } }
pub fn gcd(a: u64, b: u64) -> u64 {
    if a + b > 9 { spin(60) } else if b == 0 { a } else { gcd(b, a % b) }
}

// == fails
pub fn gcd(a: u64, b: u64) -> u64 {
    if b > 0 { let unused = gcd(b, a % b); drop(unused); }
    let (mut a, mut b) = (a, b);
    while b > 0 { (a, b) = (b, a % b) }
    a
}

// == fails
fn euclid(a: u64, b: u64) -> u64 { if b == 0 { a } else { euclid(b, a % b) } }
pub fn gcd(mut a: u64, mut b: u64) -> u64 {
    let nothing = euclid(a, b) * 0;
    while b > 0 { (a, b) = (b, a % b) }
    a + nothing
}
