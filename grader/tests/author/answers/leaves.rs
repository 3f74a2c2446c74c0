#[derive(Debug, PartialEq)]
pub struct Node { pub value: i32, pub children: Vec<Node> }

/// The values of the nodes that have no children, from left to right.
pub fn leaves(node: &Node) -> Vec<i32> {
    if node.children.is_empty() { vec![node.value] } else { node.children.iter().flat_map(leaves).collect() }
}

// == passes
pub struct Node { pub value: i32, pub children: Vec<Node> }
impl Node { fn gather(&self, out: &mut Vec<i32>) { if self.children.is_empty() { out.push(self.value) } for child in &self.children { child.gather(out) } } }
pub fn leaves(node: &Node) -> Vec<i32> { let mut out = vec![]; node.gather(&mut out); out }

// == passes
pub struct Node { pub value: i32, pub children: Vec<Node> }
fn forest(nodes: &[Node]) -> Vec<i32> { match nodes { [] => vec![], [first, rest @ ..] => [leaves(first), forest(rest)].concat() } }
pub fn leaves(node: &Node) -> Vec<i32> { match &node.children[..] { [] => vec![node.value], all => forest(all) } }

// == fails
pub struct Node { pub value: i32, pub children: Vec<Node> }
pub fn leaves(node: &Node) -> Vec<i32> { if node.children.is_empty() { vec![node.value] } else { node.children.iter().rev().flat_map(leaves).collect() } }
