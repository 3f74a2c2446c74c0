pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    let (b, m) = (base as u128, modulus as u128);
    (match exponent {
        0 => 1 % m,
        e if e % 2 == 1 => b * power(base, e - 1, modulus) as u128 % m,
        e => (power(base, e / 2, modulus) as u128).pow(2) % m,
    }) as u64
}

pub fn find(sorted: &[i32], wanted: i32) -> Option<usize> {
    let (range, mid) = (*sorted.first()?..=*sorted.last()?, sorted.len() / 2);
    if !range.contains(&wanted) {
        return None;
    }
    match sorted[mid].cmp(&wanted) {
        std::cmp::Ordering::Equal => Some(mid),
        std::cmp::Ordering::Greater => find(&sorted[..mid], wanted),
        std::cmp::Ordering::Less => find(&sorted[mid + 1..], wanted).map(|at| at + mid + 1),
    }
}

pub fn merge_sort(values: &[i32]) -> Vec<i32> {
    fn merge(a: &[i32], b: &[i32], out: &mut Vec<i32>) {
        match (a, b) {
            ([], rest) | (rest, []) => out.extend(rest),
            ([x, more @ ..], [y, ..]) if x <= y => {
                out.push(*x);
                merge(more, b, out)
            }
            _ => merge(b, a, out),
        }
    }
    let (mut out, mid) = (Vec::new(), values.len() / 2);
    if mid == 0 {
        return values.to_vec();
    }
    merge(&merge_sort(&values[..mid]), &merge_sort(&values[mid..]), &mut out);
    out
}
