/// Whether `to` can be reached from `from`. `next[node]` lists the nodes that an edge leads to.
pub fn reaches(next: &[Vec<usize>], from: usize, to: usize) -> bool {
    search(next, from, to, &mut vec![false; next.len()])
}

fn search(next: &[Vec<usize>], at: usize, to: usize, seen: &mut [bool]) -> bool {
    if at == to { return true; }
    if seen[at] { return false; }
    seen[at] = true;
    next[at].iter().any(|&node| search(next, node, to, seen))
}

// == passes
fn mark(next: &[Vec<usize>], at: usize, seen: &mut Vec<usize>) {
    if !seen.contains(&at) { seen.push(at); next[at].iter().for_each(|&node| mark(next, node, seen)) }
}
pub fn reaches(next: &[Vec<usize>], from: usize, to: usize) -> bool { let mut seen = vec![]; mark(next, from, &mut seen); seen.contains(&to) }

// == passes
fn along(next: &[Vec<usize>], path: Vec<usize>, to: usize) -> bool {
    let at = path[path.len() - 1];
    at == to || next[at].iter().rev().any(|node| !path.contains(node) && along(next, [&path[..], &[*node]].concat(), to))
}
pub fn reaches(next: &[Vec<usize>], from: usize, to: usize) -> bool { along(next, vec![from], to) }

// == fails
pub fn reaches(next: &[Vec<usize>], from: usize, to: usize) -> bool { from == to || next[from].iter().any(|&node| reaches(next, node, to)) }

// == waits: an index out of range
fn mark(next: &[Vec<usize>], at: usize, seen: &mut [bool]) {
    if !std::mem::replace(&mut seen[at], true) { next[at].iter().for_each(|&node| mark(next, node, seen)) }
}
pub fn reaches(next: &[Vec<usize>], from: usize, to: usize) -> bool { let mut seen = vec![false; next.len()]; mark(next, from, &mut seen); seen[to] }
