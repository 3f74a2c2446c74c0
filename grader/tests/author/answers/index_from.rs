/// The first index at or after `start` where `v` holds `x`. `start` is at most `v.len()`.
pub fn index_from(v: &[i32], x: i32, start: usize) -> Option<usize> {
    if start >= v.len() { None } else if v[start] == x { Some(start) } else { index_from(v, x, start + 1) }
}

// == waits: an index out of range
pub fn index_from(v: &[i32], x: i32, start: usize) -> Option<usize> {
    if start == v.len() {
        return None;
    }
    if v[start] == x {
        return Some(start);
    }
    index_from(v, x, start + 1)
}

// == passes
pub fn index_from(v: &[i32], x: i32, start: usize) -> Option<usize> {
    if v.len() <= start {
        return None;
    }
    let n = v.len() - 1;
    index_from(&v[..n], x, start).or((v[n] == x).then_some(n))
}

// == fails
pub fn index_from(v: &[i32], x: i32, start: usize) -> Option<usize> {
    if start >= v.len() {
        return None;
    }
    index_from(v, x, start + 1).or((v[start] == x).then_some(start))
}

// == fails
pub fn index_from(v: &[i32], x: i32, start: usize) -> Option<usize> {
    if start >= v.len() {
        return None;
    }
    for i in start..v.len() {
        if v[i] == x {
            return Some(i);
        }
    }
    index_from(v, x, start + 1)
}
