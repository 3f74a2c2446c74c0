/// The digits of `n` in the given base, the most significant first.
pub fn to_base(n: u64, base: u64) -> Vec<u64> {
    if n < base { vec![n] } else { [to_base(n / base, base), vec![n % base]].concat() }
}

// == passes
fn push(n: u64, base: u64, digits: &mut Vec<u64>) { if n > 0 { push(n / base, base, digits); digits.push(n % base) } }
pub fn to_base(n: u64, base: u64) -> Vec<u64> {
    let mut digits = Vec::new();
    push(n / base, base, &mut digits);
    digits.push(n % base);
    digits
}

// == passes
pub fn to_base(n: u64, base: u64) -> Vec<u64> {
    assert!(base >= 2);
    let mut digits = if n / base == 0 { Vec::new() } else { to_base(n / base, base) };
    digits.push(n % base);
    digits
}

// == fails
pub fn to_base(n: u64, base: u64) -> Vec<u64> { if n == 0 { vec![] } else { [to_base(n / base, base), vec![n % base]].concat() } }

// == fails
pub fn to_base(n: u64, base: u64) -> Vec<u64> { if n < base { vec![n] } else { [vec![n % base], to_base(n / base, base)].concat() } }
