//! A binary tree of numbers, for chapter 19.

/// A tree is empty, or it is a left tree, a value and a right tree.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Tree {
    Empty,
    Node(Box<Tree>, i32, Box<Tree>),
}

impl Tree {
    /// A node over two trees, which it puts in their boxes.
    pub fn node(left: Tree, value: i32, right: Tree) -> Tree {
        Tree::Node(Box::new(left), value, Box::new(right))
    }

    /// A node with nothing below it.
    pub fn leaf(value: i32) -> Tree {
        Tree::node(Tree::Empty, value, Tree::Empty)
    }
}
