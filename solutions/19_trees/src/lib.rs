//! Chapter 19: four functions on binary trees.

use hanoi_kit::Tree;

/// The number of nodes on the longest way down from the root.
pub fn height(tree: &Tree) -> u32 {
    match tree {
        Tree::Empty => 0,
        Tree::Node(left, _, right) => 1 + height(left).max(height(right)),
    }
}

/// The values from left to right.
pub fn in_order(tree: &Tree) -> Vec<i32> {
    let mut out = Vec::new();
    push_in_order(tree, &mut out);
    out
}

fn push_in_order(tree: &Tree, out: &mut Vec<i32>) {
    if let Tree::Node(left, value, right) = tree {
        push_in_order(left, out);
        out.push(*value);
        push_in_order(right, out);
    }
}

/// A new tree, with left and right exchanged at every level.
pub fn mirror(tree: &Tree) -> Tree {
    match tree {
        Tree::Empty => Tree::Empty,
        Tree::Node(left, value, right) => Tree::node(mirror(right), *value, mirror(left)),
    }
}

/// Whether every node has only smaller values on its left, and larger on its right.
pub fn is_search_tree(tree: &Tree) -> bool {
    is_between(tree, i64::MIN, i64::MAX)
}

/// Whether this is a search tree whose values are all above `low` and below `high`.
fn is_between(tree: &Tree, low: i64, high: i64) -> bool {
    match tree {
        Tree::Empty => true,
        Tree::Node(left, value, right) => {
            let value = i64::from(*value);
            if value <= low || value >= high {
                return false;
            }
            is_between(left, low, value) && is_between(right, value, high)
        }
    }
}
