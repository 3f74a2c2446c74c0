/// The first place at which `wanted` stands in `sorted`.
pub fn first_at(sorted: &[i32], wanted: i32) -> Option<usize> {
    between(sorted, wanted, 0, sorted.len())
}
fn between(sorted: &[i32], wanted: i32, low: usize, high: usize) -> Option<usize> {
    if low == high {
        return (sorted.get(low) == Some(&wanted)).then_some(low);
    }
    let middle = (low + high) / 2;
    if sorted[middle] < wanted { between(sorted, wanted, middle + 1, high) } else { between(sorted, wanted, low, middle) }
}

// == settings
// [[check]]
// function = "first_at"
// requires = "sorted.is_sorted()"

// == fails
pub fn first_at(sorted: &[i32], wanted: i32) -> Option<usize> {
    if sorted.is_empty() { return None; }
    between(sorted, wanted, 0, sorted.len() - 1)
}
fn between(sorted: &[i32], wanted: i32, low: usize, high: usize) -> Option<usize> {
    if low > high {
        return (sorted.get(low) == Some(&wanted)).then_some(low);
    }
    let middle = (low + high) / 2;
    if sorted[middle] < wanted {
        between(sorted, wanted, middle + 1, high)
    } else {
        between(sorted, wanted, low, middle - 1)
    }
}
