#[derive(Debug, Clone, PartialEq)]
pub enum Tree { Empty, Node(Box<Tree>, i32, Box<Tree>) }

/// Whether the keys rise strictly from left to right.
pub fn ordered(tree: &Tree) -> bool {
    within(tree, i64::MIN, i64::MAX)
}
fn within(tree: &Tree, low: i64, high: i64) -> bool {
    match tree {
        Tree::Empty => true,
        Tree::Node(left, key, right) => {
            let key = *key as i64;
            low < key && key < high && within(left, low, key) && within(right, key, high)
        }
    }
}

// == waits: large inputs
#[derive(Debug, Clone, PartialEq)]
pub enum Tree { Empty, Node(Box<Tree>, i32, Box<Tree>) }

/// Whether the keys rise strictly from left to right.
pub fn ordered(tree: &Tree) -> bool {
    within(tree, i32::MIN, i32::MAX)
}
fn within(tree: &Tree, low: i32, high: i32) -> bool {
    match tree {
        Tree::Empty => true,
        Tree::Node(left, key, right) => {
            let key = *key as i32;
            low < key && key < high && within(left, low, key) && within(right, key, high)
        }
    }
}
