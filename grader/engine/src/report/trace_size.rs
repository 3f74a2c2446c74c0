//! How large a trace is, and how much of it is given in full.

use crate::course::Traced;
use crate::text::counted;
use crate::wire::End;

/// A chain that never ends is given this many levels in JSON and on a page.
const ENDLESS_LEVELS: usize = 40;

/// The number of calls and the most that were in progress at once, recorded or not.
pub fn calls_and_depth(traced: &Traced) -> (u64, u64) {
    let (tree, counts) = (&traced.tree, traced.answer.counts);
    let depth = tree
        .calls()
        .map(|(node, _)| tree.nodes[node].depth as u64 + 1)
        .max();
    let (calls, depth) = (tree.calls().count() as u64, depth.unwrap_or(0));
    match tree.is_cut_short {
        true => (counts.calls.max(calls), counts.depth.max(depth)),
        false => (calls, depth),
    }
}

pub fn totals(traced: &Traced) -> String {
    let ((calls, depth), tree) = (calls_and_depth(traced), &traced.tree);
    let mut totals = format!("{}, {depth} at the deepest", counted(calls, "call"));
    if traced.call.start.is_some() {
        totals += &format!("; {}", counted(traced.answer.moves.len(), "move"));
    }
    if !traced.answer.has_ended() {
        totals = format!("Stopped after {totals}");
    }
    match tree
        .repeats()
        .into_iter()
        .filter(|&repeats| repeats)
        .count()
    {
        _ if tree.is_cut_short => {
            totals + ". The run is too long to record, so only its start is shown."
        }
        0 => totals + ".",
        1 => totals + ". 1 repeats an earlier call.",
        repeats => totals + &format!(". {repeats} repeat an earlier call."),
    }
}

/// How many nodes to give in full: all but the depths of an endless chain, and every one with a note.
pub fn shown_nodes(traced: &Traced) -> usize {
    let nodes = &traced.tree.nodes;
    let is_endless = matches!(traced.answer.end, End::Runaway { .. });
    let too_deep = nodes
        .iter()
        .position(|node| is_endless && node.depth >= ENDLESS_LEVELS);
    let noted = traced.notes.iter().map(|(node, _)| node + 1).max();
    too_deep.unwrap_or(nodes.len()).max(noted.unwrap_or(0))
}
