//! Chapter 19: four functions on binary trees.
//!
//! Use recursion in all four. A value in a tree may be any `i32`.

use hanoi_kit::Tree;

/// The number of nodes on the longest way down from the root.
///
/// The empty tree has height 0, and a single node has height 1.
pub fn height(tree: &Tree) -> u32 {
    todo!("measure {tree:?}")
}

/// The values from left to right: the left tree's, then the root's, then the
/// right tree's.
pub fn in_order(tree: &Tree) -> Vec<i32> {
    todo!("list the values of {tree:?}")
}

/// A new tree that looks as this one does in a mirror, with left and right
/// exchanged at every level.
pub fn mirror(tree: &Tree) -> Tree {
    todo!("reflect {tree:?}")
}

/// Whether, at every node, all the values of its left tree are smaller than its
/// own, and all those of its right tree are larger.
///
/// So no value may be there twice. The empty tree is a search tree.
pub fn is_search_tree(tree: &Tree) -> bool {
    todo!("check the order of {tree:?}")
}
