/// Reverses `v[lo..=hi]` in place. Requires `lo <= hi < v.len()`.
pub fn reverse_range(v: &mut [i32], lo: usize, hi: usize) {
    if lo >= hi { return; }
    v.swap(lo, hi);
    reverse_range(v, lo + 1, hi - 1);
}

// == waits: lo above hi
fn go(v: &mut [i32]) {
    if let [a, m @ .., b] = v {
        std::mem::swap(a, b);
        go(m);
    }
}
pub fn reverse_range(v: &mut [i32], lo: usize, hi: usize) {
    go(&mut v[lo..=hi])
}

// == waits: lo above hi
pub fn reverse_range(v: &mut [i32], lo: usize, hi: usize) {
    if lo == hi {
        return;
    }
    v.swap(lo, hi);
    if hi - lo > 1 {
        reverse_range(v, lo + 1, hi - 1)
    }
}

// == fails
pub fn reverse_range(v: &mut [i32], lo: usize, hi: usize) {
    if lo + 1 >= hi {
        return;
    }
    v.swap(lo, hi);
    reverse_range(v, lo + 1, hi - 1)
}

// == fails
pub fn reverse_range(v: &mut [i32], lo: usize, hi: usize) {
    if lo >= hi {
        return;
    }
    v[lo..=hi].reverse();
    reverse_range(v, hi, hi)
}
