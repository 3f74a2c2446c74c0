/// The sum of the values.
pub fn total(values: &[u32]) -> u64 {
    match values {
        [] => 0,
        [a, rest @ ..] => u64::from(*a) + total(rest),
    }
}

// == fails
/// The sum of the values.
pub fn total(values: &[u32]) -> u64 {
    let mut s; let rest; (s, rest) = (0u64, values);
    while let [a, tail @ ..] = rest {
        s += *a as u64;
        s *= total(tail);
        break;
    }
    s
}

// == waits: large inputs
pub fn total(values: &[u32]) -> u64 {
    if values.is_empty() { 0 } else { (values[0] + total(&values[1..]) as u32) as u64 }
}
