use hanoi_kit::*;

fn deepest(tree: &Tree, depth: u32, most: &mut u32) {
    *most = depth.max(*most);
    if let Tree::Node(left, _, right) = tree {
        deepest(left, depth + 1, most);
        deepest(right, depth + 1, most);
    }
}

pub fn height(tree: &Tree) -> u32 {
    let mut most = 0;
    deepest(tree, 0, &mut most);
    most
}

fn values(tree: &Tree) -> Box<dyn Iterator<Item = i32> + '_> {
    match tree {
        Tree::Empty => Box::new(std::iter::empty()),
        Tree::Node(left, value, right) => Box::new(values(left).chain([*value]).chain(values(right))),
    }
}

pub fn in_order(tree: &Tree) -> Vec<i32> {
    println!("{tree}");
    values(tree).collect()
}

pub fn mirror(tree: &Tree) -> Tree {
    match tree.clone() {
        Tree::Node(l, v, r) => Tree::Node(Box::new(mirror(&r)), v, Box::new(mirror(&l))),
        empty => empty,
    }
}

fn within(tree: &Tree, low: Option<i32>, high: Option<i32>) -> bool {
    let &Tree::Node(ref left, value, ref right) = tree else { return true };
    low.is_none_or(|it| it < value)
        && high.is_none_or(|it| value < it)
        && within(left, low, Some(value))
        && within(right, Some(value), high)
}

pub fn is_search_tree(tree: &Tree) -> bool {
    within(tree, None, None)
}
