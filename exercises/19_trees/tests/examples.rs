//! A few examples, for `cargo test`. `hanoi test` checks many more cases, and explains a failure.
#![cfg(not(feature = "skip-examples"))]

use ex19_trees::{height, in_order, is_search_tree, mirror};
use hanoi_kit::Tree;

/// 5 is the root. Its left child is 2, and `inner` is the right child of that.
fn bent(inner: i32) -> Tree {
    let left = Tree::node(Tree::Empty, 2, Tree::leaf(inner));
    Tree::node(left, 5, Tree::leaf(8))
}

#[test]
fn height_counts_the_nodes_on_the_longest_way_down() {
    assert_eq!(height(&Tree::Empty), 0);
    assert_eq!(height(&Tree::leaf(7)), 1);
    assert_eq!(height(&bent(3)), 3);
}

#[test]
fn values_are_listed_from_left_to_right() {
    assert_eq!(in_order(&bent(9)), [2, 9, 5, 8]);
}

#[test]
fn a_mirror_turns_every_level() {
    let right = Tree::node(Tree::leaf(3), 2, Tree::Empty);
    assert_eq!(mirror(&bent(3)), Tree::node(Tree::leaf(8), 5, right));
}

#[test]
fn a_search_tree_is_in_order_all_the_way_down() {
    assert!(is_search_tree(&bent(3)));
    assert!(!is_search_tree(&bent(1)));
    assert!(!is_search_tree(&bent(6)));
}
