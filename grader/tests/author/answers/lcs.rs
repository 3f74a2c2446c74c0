use std::collections::HashMap;

/// The length of the longest sequence of letters that both texts hold in order.
pub fn lcs(a: &str, b: &str) -> usize {
    common(a.as_bytes(), b.as_bytes(), &mut HashMap::new())
}

fn common(a: &[u8], b: &[u8], memo: &mut HashMap<(usize, usize), usize>) -> usize {
    if a.is_empty() || b.is_empty() { return 0; }
    if let Some(&known) = memo.get(&(a.len(), b.len())) { return known; }
    let best = if a[0] == b[0] { 1 + common(&a[1..], &b[1..], memo) } else { common(&a[1..], b, memo).max(common(a, &b[1..], memo)) };
    memo.insert((a.len(), b.len()), best);
    best
}

// == passes
pub fn lcs(a: &str, b: &str) -> usize {
    if a.is_empty() || b.is_empty() { 0 } else if a[..1] == b[..1] { 1 + lcs(&a[1..], &b[1..]) } else { lcs(&a[1..], b).max(lcs(a, &b[1..])) }
}

// == passes
pub fn lcs(a: &str, b: &str) -> usize {
    let Some(first) = a.chars().next() else { return 0 };
    lcs(&a[1..], b).max(b.find(first).map_or(0, |at| 1 + lcs(&a[1..], &b[at + 1..])))
}

// == fails
pub fn lcs(a: &str, b: &str) -> usize {
    let Some(first) = a.chars().next() else { return 0 };
    b.find(first).map_or(lcs(&a[1..], b), |at| 1 + lcs(&a[1..], &b[at + 1..]))
}
