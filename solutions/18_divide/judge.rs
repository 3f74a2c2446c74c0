/// A value that is there several times may be found at any of its indices.
pub fn find(sorted: &[i32], wanted: i32, answer: Option<usize>) -> Result<(), String> {
    match answer.map(|at| (at, sorted.get(at))) {
        Some((at, None)) => Err(format!("the list has no index {at}")),
        Some((at, Some(value))) if *value != wanted => Err(format!("index {at} holds {value}")),
        None if sorted.contains(&wanted) => Err(format!("{wanted} is there")),
        _ => Ok(()),
    }
}
