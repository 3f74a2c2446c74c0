/// `base` to the power `exponent`, modulo `modulus`.
pub fn power(base: u32, exponent: u32, modulus: u32) -> u32 {
    if exponent == 0 {
        return 1 % modulus;
    }
    let half = u64::from(power(base, exponent / 2, modulus));
    let square = half * half % u64::from(modulus);
    (if exponent % 2 == 1 { square * u64::from(base) % u64::from(modulus) } else { square }) as u32
}

// == passes
pub fn power(base: u32, exponent: u32, modulus: u32) -> u32 {
    if exponent == 0 { 1 % modulus } else { (power(base, exponent - 1, modulus) as u64 * base as u64 % modulus as u64) as u32 }
}

// == passes
fn go(base: u64, exponent: u32, modulus: u64, so_far: u64) -> u64 {
    match exponent {
        0 => so_far % modulus,
        _ => go(base * base % modulus, exponent / 2, modulus, if exponent % 2 == 1 { so_far * base % modulus } else { so_far }),
    }
}
pub fn power(base: u32, exponent: u32, modulus: u32) -> u32 { go(base.into(), exponent, modulus.into(), 1) as u32 }

// == fails
pub fn power(base: u32, exponent: u32, modulus: u32) -> u32 {
    if exponent == 0 { 1 } else { (power(base, exponent - 1, modulus) as u64 * base as u64 % modulus as u64) as u32 }
}

// == waits: large inputs
pub fn power(base: u32, exponent: u32, modulus: u32) -> u32 {
    if exponent == 0 { 1 % modulus } else { power(base, exponent - 1, modulus) * base % modulus }
}
