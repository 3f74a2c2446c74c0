/// The value that would stand at place `k` if `values` were sorted. The list may be rearranged.
pub fn kth(values: &mut [i32], k: usize) -> i32 {
    assert!(k < values.len());
    let last = values.len() - 1;
    let mut cut = 0;
    for at in 0..last {
        if values[at] < values[last] {
            values.swap(at, cut);
            cut += 1;
        }
    }
    values.swap(cut, last);
    if k == cut {
        values[cut]
    } else if k < cut {
        kth(&mut values[..cut], k)
    } else {
        kth(&mut values[cut + 1..], k - cut - 1)
    }
}

// == waits: what is left in values
/// The value that would stand at place `k` if `values` were sorted. The list may be rearranged.
pub fn kth(values: &mut [i32], k: usize) -> i32 {
    assert!(k < values.len());
    let last = values.len() - 1;
    values.swap(last / 2, last);
    let mut cut = 0;
    for at in 0..last {
        if values[at] < values[last] {
            values.swap(at, cut);
            cut += 1;
        }
    }
    values.swap(cut, last);
    if k == cut {
        values[cut]
    } else if k < cut {
        kth(&mut values[..cut], k)
    } else {
        kth(&mut values[cut + 1..], k - cut - 1)
    }
}
