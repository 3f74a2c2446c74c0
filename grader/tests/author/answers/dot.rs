/// The sum of the products of the items at equal places, in two lists of one length.
pub fn dot(left: &[u8], right: &[u8]) -> u32 {
    if left.is_empty() { 0 } else { u32::from(left[0]) * u32::from(right[0]) + dot(&left[1..], &right[1..]) }
}

// == passes
pub fn dot(left: &[u8], right: &[u8]) -> u32 {
    match (left, right) {
        ([a, left @ ..], [b, right @ ..]) => *a as u32 * *b as u32 + dot(left, right),
        _ => 0,
    }
}

// == passes
fn upto(left: &[u8], right: &[u8], end: usize) -> u32 { if end == 0 { 0 } else { upto(left, right, end - 1) + left[end - 1] as u32 * right[end - 1] as u32 } }
pub fn dot(left: &[u8], right: &[u8]) -> u32 { upto(left, right, left.len()) }

// == waits: lists of different lengths
pub fn dot(left: &[u8], right: &[u8]) -> u32 {
    assert_eq!(left.len(), right.len());
    if left.is_empty() { 0 } else { left[0] as u32 * right[0] as u32 + dot(&left[1..], &right[1..]) }
}

// == fails
pub fn dot(left: &[u8], right: &[u8]) -> u32 { if left.len() < 2 { 0 } else { left[0] as u32 * right[0] as u32 + dot(&left[1..], &right[1..]) } }
