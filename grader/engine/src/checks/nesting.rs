//! Weighs two call trees for whether recursion finds the answer.

use crate::exercise::Effort;
use crate::interface::{Interface, Signature};
use crate::run::Call;
use crate::run::tree::{Action, Tree};
use crate::source::Map;

/// The most steps of a case that is traced to show recursion, so that its whole tree is recorded.
pub const TRACEABLE: u64 = 4_000;

/// What two runs, of a small problem and a larger one, show.
pub enum Nesting {
    /// This call lies inside calls of itself, more deeply as the problem grows, and its work can
    /// reach the answer.
    Recursive(usize),
    /// The same, but its part in the answer is unclear.
    Doubtful(usize),
    /// This function has a part in the answer and calls itself, but no deeper for a larger problem.
    Shallow(usize),
    /// This function calls itself, in a way that cannot be what finds the answer.
    Aside(usize),
    /// This function leaves closures that call it again, and a loop runs them on a level stack.
    Trampoline(usize),
    /// The stack grows with the problem, in code that has no guards.
    Unguarded,
    /// There is no recursion in sight, but some code is out of sight.
    Unknown,
    Absent,
}

pub fn observe(function: &Signature, [lesser, tree]: [&Tree; 2], map: &Map) -> Nesting {
    let found = (0..tree.functions.len())
        .filter_map(|number| {
            weigh(number, lesser, tree, function, map.has_globals)
                .or_else(|| weigh_put_off(number, lesser, tree))
        })
        .min_by_key(|evidence| match evidence {
            Nesting::Recursive(_) => 0,
            Nesting::Doubtful(_) => 1,
            Nesting::Shallow(_) => 2,
            Nesting::Trampoline(_) => 3,
            _ => 4,
        });
    match found {
        Some(found @ (Nesting::Recursive(_) | Nesting::Doubtful(_))) => found,
        _ if stack_levels(tree) > stack_levels(lesser) + 2 => Nesting::Unguarded,
        // A trace that filled up early may have stopped before the recursion began.
        _ if map.has_blind_spot || tree.is_cut_short => Nesting::Unknown,
        found => found.unwrap_or(Nesting::Absent),
    }
}

/// The call that recurses least, and the one that recurses most and can still be traced.
pub fn telling<'a>(efforts: &[(&'a Call, Effort)]) -> Option<(&'a Call, &'a Call)> {
    let recursive = || efforts.iter().filter(|(_, effort)| effort.depth > 0);
    let (small, least) = recursive().min_by_key(|(_, effort)| (effort.depth, effort.steps))?;
    let (large, _) = recursive().min_by_key(|(_, Effort { steps, depth, .. })| {
        let traced_depth = if *steps <= TRACEABLE {
            (least.depth + 12).min(*depth)
        } else {
            0
        };
        (
            *depth == least.depth,
            std::cmp::Reverse(traced_depth),
            *steps,
        )
    })?;
    Some((small, large))
}

/// Whether recursion finds the answer, in this function or a helper and not in another of the exercise's.
pub fn is_its_own(
    function: &Signature,
    interface: &Interface,
    trees: [&Tree; 2],
    map: &Map,
) -> bool {
    let tree = trees[1];
    let is_another = |&node: &usize| is_another(function, interface, name_of(tree, node));
    let is_own = |node: usize| {
        name_of(tree, node) == function.short_name() || !tree.path_to(node).iter().any(is_another)
    };
    let mut inner = tree.calls().filter(|(_, call)| call.nesting > 0);
    matches!(observe(function, trees, map), Nesting::Recursive(_))
        && inner.any(|(node, _)| is_own(node))
}

pub fn is_another(function: &Signature, interface: &Interface, name: &str) -> bool {
    name != function.short_name() && interface.find(name).is_some()
}

pub fn name_of(tree: &Tree, node: usize) -> &str {
    tree.function(node).map_or("", |function| &function.name)
}

/// The calls of a function that run inside another call of it, each with how many.
fn inner_calls(tree: &Tree, function: usize) -> impl Iterator<Item = (usize, usize)> {
    let own = tree
        .calls()
        .filter(move |(_, call)| call.function == function && call.nesting > 0);
    own.map(|(node, call)| (node, call.nesting))
}

fn weigh(
    function: usize,
    lesser: &Tree,
    tree: &Tree,
    asked: &Signature,
    has_globals: bool,
) -> Option<Nesting> {
    let (first, _) = inner_calls(tree, function).next()?;
    let deepest = |tree| {
        inner_calls(tree, function)
            .map(|(_, nesting)| nesting)
            .max()
    };
    let grows = deepest(tree) > deepest(lesser) || lesser.is_cut_short;
    let moves_inside =
        |&(node, nesting): &(usize, usize)| nesting > 1 && !tree.nodes[node].moves.is_empty();
    let about = &tree.functions[function];
    let calls = inner_calls(tree, function).count();
    let moves = tree.nodes.iter().map(|node| node.moves.end).max();
    // Pegs may travel as plain numbers, in a function that is called about once a move.
    let per_move = 2 * calls >= moves.unwrap_or(0);
    // With a tower to solve, a helper that can only count is beside the point.
    Some(match asked.takes_tower() {
        _ if !grows && deepest(tree) <= Some(2) => {
            match about.carries || asked.prints || !tree.nodes[first].moves.is_empty() {
                true => Nesting::Shallow(first),
                false => Nesting::Aside(first),
            }
        }
        false if about.returns || about.carries || asked.prints => Nesting::Recursive(first),
        false if has_globals => Nesting::Doubtful(first),
        true if inner_calls(tree, function).any(|call| moves_inside(&call)) => {
            Nesting::Recursive(first)
        }
        true if about.carries && per_move => Nesting::Recursive(first),
        true if about.carries => Nesting::Doubtful(first),
        true if per_move && (has_globals || about.parameters.len() >= 3) => {
            Nesting::Doubtful(first)
        }
        _ => Nesting::Aside(first),
    })
}

/// Weighs a function that never runs inside itself, by the calls that its own closures make of it.
fn weigh_put_off(function: usize, lesser: &Tree, tree: &Tree) -> Option<Nesting> {
    let put_off = |tree: &Tree| -> Vec<(usize, usize)> {
        let calls = tree
            .calls()
            .filter(|(_, call)| call.function == function && call.is_put_off);
        calls.map(|(node, call)| (node, call.stack)).collect()
    };
    let levels = |calls: &[(usize, usize)]| distinct(calls.iter().map(|(_, stack)| *stack));
    let (few, many) = (put_off(lesser), put_off(tree));
    let &(node, _) = many.get(few.len())?;
    Some(match levels(&many) > levels(&few) + 2 {
        true => Nesting::Recursive(node),
        false => Nesting::Trampoline(node),
    })
}

/// At how many different heights of the stack moves were made.
fn stack_levels(tree: &Tree) -> usize {
    distinct(tree.nodes.iter().filter_map(|node| match node.action {
        Action::Move { stack, .. } => Some(stack),
        Action::Call(_) => None,
    }))
}

fn distinct(heights: impl Iterator<Item = usize>) -> usize {
    heights.collect::<std::collections::HashSet<_>>().len()
}
