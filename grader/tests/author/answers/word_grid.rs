/// Can `word` be spelled starting at (row, col), moving up, down, left or right, using no cell twice?
/// The grid is rectangular, (row, col) is inside it, and `word` is not empty.
pub fn spells(grid: &[Vec<char>], row: usize, col: usize, word: &str) -> bool {
    let w: Vec<char> = word.chars().collect();
    go(grid, row, col, &w, &mut Vec::new())
}
fn go(g: &[Vec<char>], r: usize, c: usize, w: &[char], used: &mut Vec<(usize, usize)>) -> bool {
    if g[r][c] != w[0] || used.contains(&(r, c)) { return false; }
    if w.len() == 1 { return true; }
    used.push((r, c));
    let found = (r > 0 && go(g, r - 1, c, &w[1..], used)) || (r + 1 < g.len() && go(g, r + 1, c, &w[1..], used))
        || (c > 0 && go(g, r, c - 1, &w[1..], used)) || (c + 1 < g[0].len() && go(g, r, c + 1, &w[1..], used));
    used.pop();
    found
}

// == passes
pub fn spells(grid: &[Vec<char>], row: usize, col: usize, word: &str) -> bool {
    let mut seen = vec![vec![false; grid[0].len()]; grid.len()];
    go(grid, row as i32, col as i32, word.chars(), &mut seen)
}
fn go(g: &[Vec<char>], r: i32, c: i32, mut w: std::str::Chars, seen: &mut Vec<Vec<bool>>) -> bool {
    let Some(ch) = w.next() else { return true };
    if r < 0 || c < 0 || r >= g.len() as i32 || c >= g[0].len() as i32 { return false; }
    let (i, j) = (r as usize, c as usize);
    if seen[i][j] || g[i][j] != ch { return false; }
    seen[i][j] = true;
    for (dr, dc) in [(0, 1), (1, 0), (0, -1), (-1, 0)] { if go(g, r + dr, c + dc, w.clone(), seen) { return true; } }
    seen[i][j] = false;
    false
}

// == passes
pub fn spells(grid: &[Vec<char>], row: usize, col: usize, word: &str) -> bool {
    let Some(first) = word.chars().next() else { return true };
    if grid.get(row).and_then(|r| r.get(col)) != Some(&first) { return false; }
    let mut g = grid.to_vec(); g[row][col] = '\0';
    [(row + 1, col), (row.wrapping_sub(1), col), (row, col + 1), (row, col.wrapping_sub(1))].iter().any(|&(r, c)| spells(&g, r, c, &word[first.len_utf8()..]))
}

// == fails
pub fn spells(grid: &[Vec<char>], row: usize, col: usize, word: &str) -> bool {
    let Some(first) = word.chars().next() else { return true };
    if grid.get(row).and_then(|r| r.get(col)) != Some(&first) { return false; }
    [(row + 1, col), (row.wrapping_sub(1), col), (row, col + 1), (row, col.wrapping_sub(1))].iter().any(|&(r, c)| spells(grid, r, c, &word[first.len_utf8()..]))
}

// == fails
pub fn spells(grid: &[Vec<char>], row: usize, col: usize, word: &str) -> bool {
    let w: Vec<char> = word.chars().collect();
    go(grid, row, col, &w, &mut Vec::new())
}
fn go(g: &[Vec<char>], r: usize, c: usize, w: &[char], used: &mut Vec<(usize, usize)>) -> bool {
    if g[r][c] != w[0] || used.contains(&(r, c)) { return false; }
    if w.len() == 1 { return true; }
    used.push((r, c));
    (r > 1 && go(g, r - 1, c, &w[1..], used)) || (r + 1 < g.len() && go(g, r + 1, c, &w[1..], used))
        || (c > 0 && go(g, r, c - 1, &w[1..], used)) || (c + 1 < g[0].len() && go(g, r, c + 1, &w[1..], used))
}
