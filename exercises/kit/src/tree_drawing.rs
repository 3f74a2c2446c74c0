//! A tree as text.

use crate::Tree;
use std::fmt;

impl Tree {
    /// Draws the tree from this row down, right of all that is drawn. Returns its root's column.
    fn draw(&self, row: usize, rows: &mut Vec<Vec<char>>) -> Option<usize> {
        let Tree::Node(left, value, right) = self else {
            return None;
        };
        rows.resize(rows.len().max(row + 1), Vec::new());
        let left = left.draw(row + 1, rows);
        let column = rows.iter().map(Vec::len).max().unwrap_or(0);
        let column = column + usize::from(column > 0);
        rows[row].resize(left.unwrap_or(column), ' ');
        rows[row].extend(left.map(|_| '┌'));
        rows[row].resize(column, '─');
        rows[row].extend(value.to_string().chars());
        if let Some(right) = right.draw(row + 1, rows) {
            rows[row].resize(right, '─');
            rows[row].push('┐');
        }
        Some(column)
    }
}

/// Draws the tree with its root at the top.
///
/// ```
/// use hanoi_kit::Tree;
///
/// let tree = Tree::node(Tree::node(Tree::Empty, 1, Tree::leaf(-2)), 3, Tree::leaf(4));
/// assert_eq!(tree.to_string(), "┌────3─┐\n1─┐    4\n  -2");
/// ```
impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut rows = Vec::new();
        if self.draw(0, &mut rows).is_none() {
            return f.write_str("(empty)");
        }
        let rows: Vec<String> = rows.iter().map(String::from_iter).collect();
        f.write_str(&rows.join("\n"))
    }
}
