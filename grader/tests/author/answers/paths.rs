use std::collections::HashMap;
/// The number of paths from the top left cell to the bottom right of a grid, going right or down. Remember answers.
pub fn paths(rows: u32, cols: u32) -> u64 {
    go(rows, cols, &mut HashMap::new())
}
fn go(rows: u32, cols: u32, memo: &mut HashMap<(u32, u32), u64>) -> u64 {
    if rows == 0 || cols == 0 { return 0; }
    if rows == 1 || cols == 1 { return 1; }
    if let Some(&v) = memo.get(&(rows, cols)) { return v; }
    let v = go(rows - 1, cols, memo) + go(rows, cols - 1, memo);
    memo.insert((rows, cols), v);
    v
}

// == settings
// [[check]]
// function = "paths"
// name = "answers"
// points = 6
// ranges = { rows = "0..=8", cols = "0..=8" }
// [[check]]
// function = "paths"
// name = "remembers"
// points = 4
// after = "answers"
// ranges = { rows = "0..=30", cols = "0..=30" }
// most_calls = "3x"

// == passes
pub fn paths(rows: u32, cols: u32) -> u64 {
    let mut t = vec![vec![None; cols as usize + 1]; rows as usize + 1];
    go(rows as usize, cols as usize, &mut t)
}
fn go(r: usize, c: usize, t: &mut Vec<Vec<Option<u64>>>) -> u64 {
    if let Some(v) = t[r][c] { return v; }
    let v = if r == 0 || c == 0 { 0 } else if (r, c) == (1, 1) { 1 } else { go(r - 1, c, t) + go(r, c - 1, t) };
    t[r][c] = Some(v);
    v
}

// == fails
pub fn paths(rows: u32, cols: u32) -> u64 {
    if rows == 0 || cols == 0 { 0 } else if rows == 1 || cols == 1 { 1 } else { paths(rows - 1, cols) + paths(rows, cols - 1) }
}
