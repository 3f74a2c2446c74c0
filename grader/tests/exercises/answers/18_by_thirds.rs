pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    if exponent == 0 {
        return u64::from(modulus > 1);
    }
    let third = power(base, exponent / 3, modulus);
    let cube = third * third % modulus * third % modulus;
    (0..exponent % 3).fold(cube, |all, _| all * (base % modulus) % modulus)
}

pub fn find(sorted: &[i32], wanted: i32) -> Option<usize> {
    let mut at = sorted.len() / 3;
    if *sorted.get(at)? > wanted {
        return find(&sorted[..at], wanted);
    } else if sorted[at] < wanted {
        return Some(at + 1 + find(&sorted[at + 1..], wanted)?);
    }
    while sorted.get(at + 1) == Some(&wanted) {
        at += 1;
    }
    Some(at)
}

pub fn merge_sort(values: &[i32]) -> Vec<i32> {
    if values.len() < 2 {
        return values.into();
    }
    let half = |from| values.iter().copied().skip(from).step_by(2).collect::<Vec<_>>();
    let (mut a, mut b, mut out) = (merge_sort(&half(0)), merge_sort(&half(1)), vec![]);
    while !a.is_empty() && !b.is_empty() {
        out.push(if a[0] < b[0] { a.remove(0) } else { b.remove(0) });
    }
    [out, a, b].concat()
}
