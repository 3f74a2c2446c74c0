/// The largest of `values`, of which there is at least one.
pub fn largest(values: &[i32]) -> i32 {
    if values.len() == 1 { values[0] } else { values[0].max(largest(&values[1..])) }
}

// == passes
pub fn largest(values: &[i32]) -> i32 {
    let (left, right) = values.split_at(values.len() / 2);
    if left.is_empty() { right[0] } else { largest(left).max(largest(right)) }
}

// == passes
pub fn largest(values: &[i32]) -> i32 { values.split_last().map_or(i32::MIN, |(last, rest)| largest(rest).max(*last)) }

// == waits: negative numbers
pub fn largest(values: &[i32]) -> i32 { values.split_last().map_or(0, |(last, rest)| largest(rest).max(*last)) }

// == waits: large inputs
pub fn largest(values: &[i32]) -> i32 { values.split_last().map_or(-99_999, |(last, rest)| largest(rest).max(*last)) }

// == fails
pub fn largest(values: &[i32]) -> i32 { if values.len() < 3 { values[0] } else { values[0].max(largest(&values[1..])) } }
