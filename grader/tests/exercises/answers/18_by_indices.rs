fn times(a: u64, b: u64, m: u64) -> u64 {
    if b == 0 { 0 } else { (2 * times(a, b / 2, m) + b % 2 * a) % m }
}

fn raise(base: u64, exponent: u64, m: u64, so_far: u64) -> u64 {
    if exponent == 0 {
        return so_far;
    }
    let so_far = if exponent & 1 == 1 { times(so_far, base, m) } else { so_far };
    raise(times(base, base, m), exponent >> 1, m, so_far)
}

pub fn power(base: u64, exponent: u64, modulus: u64) -> u64 {
    raise(base % modulus, exponent, modulus, 1 % modulus)
}

fn binary_search(sorted: &[i32], wanted: i32, low: isize, high: isize) -> isize {
    if low > high {
        return low;
    }
    let mid = (low + high) / 2;
    if sorted[mid as usize] < wanted {
        return binary_search(sorted, wanted, mid + 1, high);
    }
    binary_search(sorted, wanted, low, mid - 1)
}

pub fn find(sorted: &[i32], wanted: i32) -> Option<usize> {
    let position = binary_search(sorted, wanted, 0, sorted.len() as isize - 1) as usize;
    (sorted.get(position) == Some(&wanted)).then_some(position)
}

fn sort(v: &mut Vec<i32>, low: usize, high: usize) {
    if high - low < 2 {
        return;
    }
    let mid = (low + high) / 2;
    sort(v, low, mid);
    sort(v, mid, high);
    let mut copy = Vec::new();
    for k in low..high {
        let value = v[k];
        copy.push(value);
    }
    let (mut i, mut j) = (0, mid - low);
    for k in low..high {
        let left_is_done = i == mid - low;
        let right_is_done = j == high - low;
        if right_is_done || !left_is_done && copy[i] <= copy[j] {
            v[k] = copy[i];
            i += 1;
        } else {
            v[k] = copy[j];
            j += 1;
        }
    }
}

pub fn merge_sort(values: &[i32]) -> Vec<i32> {
    let mut v = values.to_vec();
    sort(&mut v, 0, values.len());
    debug_assert!(v.is_sorted());
    v
}

#[cfg(test)]
mod tests {
    fn merge_sort(mut v: Vec<i32>) {
        v.sort()
    }
}
