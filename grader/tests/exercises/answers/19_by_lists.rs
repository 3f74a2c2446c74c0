use hanoi_kit::Tree::{self, *};

pub fn height(tree: &Tree) -> u32 {
    let Node(left, _, right) = tree else { return 0 };
    [left, right].iter().map(|it| height(it) + 1).max().unwrap()
}

pub fn in_order(tree: &Tree) -> Vec<i32> {
    match tree {
        Empty => vec![],
        Node(left, value, right) => [in_order(left), vec![*value], in_order(right)].concat(),
    }
}

pub fn mirror(tree: &Tree) -> Tree {
    fn turn(tree: &mut Tree) {
        if let Node(left, _, right) = tree {
            std::mem::swap(left, right);
            turn(left);
            turn(right);
        }
    }
    let mut copy = tree.clone();
    turn(&mut copy);
    copy
}

pub fn is_search_tree(tree: &Tree) -> bool {
    in_order(tree).windows(2).all(|pair| pair[0] < pair[1])
}
