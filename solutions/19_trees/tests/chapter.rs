//! The code that chapter 19 shows, and the claims that it makes.

use hanoi_kit::Tree;
use solution19_trees::{in_order, is_search_tree};

fn example() -> Tree {
    let left = Tree::node(Tree::leaf(1), 3, Tree::leaf(4));
    let right = Tree::node(Tree::Empty, 7, Tree::leaf(9));
    Tree::node(left, 5, right)
}

/// The sum of all the values in the tree.
fn sum(tree: &Tree) -> i32 {
    match tree {
        Tree::Empty => 0,
        Tree::Node(left, value, right) => sum(left) + *value + sum(right),
    }
}

/// Pushes the root's value, then the left tree's values, then the right tree's.
fn pre_order(tree: &Tree, out: &mut Vec<i32>) {
    match tree {
        Tree::Empty => {}
        Tree::Node(left, value, right) => {
            out.push(*value);
            pre_order(left, out);
            pre_order(right, out);
        }
    }
}

/// A tree of the same shape, with every value doubled.
fn doubled(tree: &Tree) -> Tree {
    match tree {
        Tree::Empty => Tree::Empty,
        Tree::Node(left, value, right) => {
            let twice = 2 * *value;
            Tree::node(doubled(left), twice, doubled(right))
        }
    }
}

/// Whether a search tree holds `wanted`.
fn holds(tree: &Tree, wanted: i32) -> bool {
    match tree {
        Tree::Empty => false,
        Tree::Node(left, value, right) => {
            if wanted < *value {
                holds(left, wanted)
            } else if wanted > *value {
                holds(right, wanted)
            } else {
                true
            }
        }
    }
}

/// The number of values that are larger than every value above them.
fn records(tree: &Tree) -> u32 {
    records_over(tree, i64::MIN)
}

/// The same, counting only those that are also larger than `best`.
fn records_over(tree: &Tree, best: i64) -> u32 {
    match tree {
        Tree::Empty => 0,
        Tree::Node(left, value, right) => {
            let value = i64::from(*value);
            let own = if value > best { 1 } else { 0 };
            let best = best.max(value);
            own + records_over(left, best) + records_over(right, best)
        }
    }
}

#[test]
fn the_listings_keep_their_promises() {
    let (tree, mut listed) = (example(), Vec::new());
    pre_order(&tree, &mut listed);
    assert_eq!(listed, [5, 3, 1, 4, 7, 9]);
    assert_eq!((sum(&tree), sum(&doubled(&tree))), (29, 58));
    assert!((0..10).all(|it| holds(&tree, it) == listed.contains(&it)));
    assert_eq!((records(&tree), records(&Tree::leaf(i32::MIN))), (3, 1));
}

#[test]
fn a_value_on_the_wrong_side_of_its_grandparent_is_never_found() {
    let left = Tree::node(Tree::leaf(1), 3, Tree::leaf(6));
    let tree = Tree::node(left, 5, Tree::node(Tree::Empty, 7, Tree::leaf(9)));
    assert!(!holds(&tree, 6) && !is_search_tree(&tree));
    assert_eq!(in_order(&tree), [1, 3, 6, 5, 7, 9]);
}
