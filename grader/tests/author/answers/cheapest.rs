/// The least sum along a way from the top left of the grid to its bottom right, going right or down.
pub fn cheapest(grid: &[Vec<u32>]) -> u32 {
    from(grid, 0, 0)
}

fn from(grid: &[Vec<u32>], row: usize, col: usize) -> u32 {
    let here = grid[row][col];
    match (row + 1 < grid.len(), col + 1 < grid[0].len()) {
        (false, false) => here,
        (true, false) => here + from(grid, row + 1, col),
        (false, true) => here + from(grid, row, col + 1),
        (true, true) => here + from(grid, row + 1, col).min(from(grid, row, col + 1)),
    }
}

// == passes
fn to(grid: &[Vec<u32>], row: usize, col: usize) -> u32 {
    let ways = [row.checked_sub(1).map(|row| to(grid, row, col)), col.checked_sub(1).map(|col| to(grid, row, col))];
    grid[row][col] + ways.into_iter().flatten().min().unwrap_or(0)
}
pub fn cheapest(grid: &[Vec<u32>]) -> u32 { to(grid, grid.len() - 1, grid.last().unwrap().len() - 1) }

// == passes
fn go(grid: &[Vec<u32>], row: usize, col: usize) -> u64 {
    if row >= grid.len() || col >= grid[row].len() { return u64::MAX / 2; }
    let is_last = row + 1 == grid.len() && col + 1 == grid[row].len();
    grid[row][col] as u64 + if is_last { 0 } else { go(grid, row + 1, col).min(go(grid, row, col + 1)) }
}
pub fn cheapest(grid: &[Vec<u32>]) -> u32 { go(grid, 0, 0) as u32 }

// == fails
fn greedy(grid: &[Vec<u32>], row: usize, col: usize) -> u32 {
    let (down, right) = (grid.get(row + 1).map(|next| next[col]), grid[row].get(col + 1).copied());
    grid[row][col] + match (down, right) {
        (None, None) => 0,
        (Some(down), right) if right.is_none_or(|right| down < right) => greedy(grid, row + 1, col),
        _ => greedy(grid, row, col + 1),
    }
}
pub fn cheapest(grid: &[Vec<u32>]) -> u32 { greedy(grid, 0, 0) }
