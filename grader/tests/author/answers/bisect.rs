/// Whether `wanted` is among `values`, which are in order.
pub fn bisect(values: &[u32], wanted: u32) -> bool {
    let middle = values.len() / 2;
    match values.get(middle) {
        None => false,
        Some(&value) if value == wanted => true,
        Some(&value) if value < wanted => bisect(&values[middle + 1..], wanted),
        _ => bisect(&values[..middle], wanted),
    }
}

// == waits: unsorted items
pub fn bisect(values: &[u32], wanted: u32) -> bool {
    let (low, high) = values.split_at(values.len() / 2);
    if low.is_empty() { high == [wanted] } else if wanted < high[0] { bisect(low, wanted) } else { bisect(high, wanted) }
}

// == fails
pub fn bisect(values: &[u32], wanted: u32) -> bool {
    let (low, high) = values.split_at(values.len() / 2);
    if low.is_empty() { high == [wanted] } else if wanted <= high[0] { bisect(low, wanted) } else { bisect(high, wanted) }
}
