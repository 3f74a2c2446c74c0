/// Repaints with `new` the region of one colour that holds the cell (`row`, `col`). Cells touch by their sides.
pub fn flood_fill(grid: &mut Vec<Vec<char>>, row: usize, col: usize, new: char) {
    let old = grid[row][col];
    if old != new {
        fill(grid, row as i32, col as i32, old, new);
    }
}

fn fill(grid: &mut Vec<Vec<char>>, r: i32, c: i32, old: char, new: char) {
    if r < 0 || c < 0 || r as usize >= grid.len() || c as usize >= grid[0].len() {
        return;
    }
    if grid[r as usize][c as usize] != old {
        return;
    }
    grid[r as usize][c as usize] = new;
    fill(grid, r + 1, c, old, new);
    fill(grid, r - 1, c, old, new);
    fill(grid, r, c + 1, old, new);
    fill(grid, r, c - 1, old, new);
}

// == passes
use std::collections::HashSet;
pub fn flood_fill(grid: &mut Vec<Vec<char>>, row: usize, col: usize, new: char) {
    let mut seen = HashSet::new();
    collect(grid, row, col, grid[row][col], &mut seen);
    for (r, c) in seen { grid[r][c] = new; }
}
fn collect(grid: &[Vec<char>], r: usize, c: usize, old: char, seen: &mut HashSet<(usize, usize)>) {
    if grid.get(r).and_then(|row| row.get(c)) != Some(&old) || !seen.insert((r, c)) { return; }
    for (a, b) in [(r + 1, c), (r.wrapping_sub(1), c), (r, c + 1), (r, c.wrapping_sub(1))] {
        collect(grid, a, b, old, seen);
    }
}

// == fails
/// Repaints with `new` the region of one colour that holds the cell (`row`, `col`). Cells touch by their sides.
pub fn flood_fill(grid: &mut Vec<Vec<char>>, row: usize, col: usize, new: char) {
    let old = grid[row][col];
    fill(grid, row as i32, col as i32, old, new);
}

fn fill(grid: &mut Vec<Vec<char>>, r: i32, c: i32, old: char, new: char) {
    if r < 0 || c < 0 || r as usize >= grid.len() || c as usize >= grid[0].len() {
        return;
    }
    if grid[r as usize][c as usize] != old {
        return;
    }
    grid[r as usize][c as usize] = new;
    fill(grid, r + 1, c, old, new);
    fill(grid, r - 1, c, old, new);
    fill(grid, r, c + 1, old, new);
    fill(grid, r, c - 1, old, new);
}
