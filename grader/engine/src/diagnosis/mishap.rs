//! A call that did not return: a panic, a chain that never ends, a loop that never stops.

use super::clue::Clue;

use crate::language::Words;
use crate::run::Program;
use crate::run::tree::Tree;
use crate::source::{Place, Survey};

use crate::topic::Topic;
use crate::wire::{Answer, Cause, End, TracedValue};

/// `again` is the traced run, which ends the same way however busy the machine is.
pub fn clue(
    words: &Words,
    program: &dyn Program,
    survey: &Survey,
    answer: &Answer,
    again: &Answer,
    tree: &Tree,
) -> Clue {
    let last_line = program.map().place(again.mark).cloned();
    let clue = match (&answer.end, &again.end) {
        (
            End::Panicked {
                cause, file, line, ..
            },
            _,
        ) => {
            let place = program.own_place(file, *line).or(last_line.clone());
            panicked(words, cause, place, survey, tree)
        }
        (End::Runaway { .. }, _) => runaway(tree, survey),
        (_, End::OutOfTime { hits } | End::OutOfMoves { hits }) => {
            match program.map().busiest_loop(hits) {
                Some(place) => Clue::on(Some(place.clone()))
                    .because("This loop goes round and round.")
                    .about(Topic::EndlessLoop),
                None => repeated_call(tree),
            }
        }
        (End::OutOfMemory, _) => innermost(tree, "runs out of memory"),
        _ => Clue::default(),
    };
    Clue {
        place: clue.place.clone().or(last_line),
        ..clue
    }
}

/// A note on the call that was running when the run stopped, and no line.
fn innermost(tree: &Tree, note: &str) -> Clue {
    let node = tree.unfinished().pop().filter(|_| !tree.is_cut_short);
    Clue {
        notes: Vec::from_iter(node.map(|node| (node, note.to_owned()))),
        ..Clue::default()
    }
}

fn panicked(
    words: &Words,
    cause: &Cause,
    place: Option<Place>,
    survey: &Survey,
    tree: &Tree,
) -> Clue {
    let is_at_zero = matches!(cause, Cause::Underflow | Cause::OutOfRange)
        && tree.unfinished().pop().and_then(|node| size(tree, node)) == Some(0);
    let function = place.as_ref().and_then(|place| survey.function_at(place));
    let topic = match cause {
        _ if is_at_zero && function.is_some_and(|name| survey.is_recursive(name)) => {
            Some(Topic::PastZero)
        }
        Cause::Underflow => Some(Topic::Underflow),
        Cause::Shift => Some(Topic::Shift),
        Cause::Overflow => Some(Topic::Overflow),
        _ => None,
    };
    let note = match cause {
        Cause::Underflow => "goes below zero",
        _ => words.panics,
    };
    let clue = Clue {
        topic,
        ..innermost(tree, note)
    };
    let base = place
        .as_ref()
        .and_then(|place| survey.base_case_near(place));
    match is_at_zero && base.is_some() && base < place {
        true => Clue {
            place: base,
            ..clue
        }
        .because("The smallest size gets past this test for a base case."),
        false => Clue { place, ..clue },
    }
}

/// Points to the first call that does again all that an earlier one did.
pub fn repeated_call(tree: &Tree) -> Clue {
    let repeats = tree.repeats();
    let is_costly = |&node: &usize| repeats[node] && tree.nodes[node].end > node + 2;
    match (0..tree.nodes.len()).find(is_costly) {
        Some(node) => Clue::at(tree, node, "was worked out already")
            .because("The calls do end, but the same ones are made again and again.")
            .about(Topic::RepeatedCalls),
        None => Clue::on(deepest(tree).and_then(|node| tree.nodes[node].place.clone())),
    }
}

/// The call that is furthest into a recursion.
fn deepest(tree: &Tree) -> Option<usize> {
    (0..tree.nodes.len()).rev().max_by_key(|&node| {
        (
            tree.call(node).map(|call| call.nesting),
            tree.nodes[node].depth,
        )
    })
}

pub fn too_deep(tree: &Tree) -> Clue {
    let path = deepest(tree)
        .map(|node| tree.path_to(node))
        .unwrap_or_default();
    path.get(3)
        .or(path.last())
        .map_or(Clue::default(), |&node| {
            Clue::at(tree, node, "and so on, too deep").about(Topic::TooDeep)
        })
}

/// A call's first number or list, which is nearly always the size of its problem.
fn size(tree: &Tree, node: usize) -> Option<i128> {
    tree.call(node)?
        .arguments
        .iter()
        .find_map(TracedValue::size)
}

/// The calls in progress of the innermost function that has more than three.
fn endless_chain(tree: &Tree) -> Vec<usize> {
    let chain = tree.unfinished();
    let function = |node: usize| tree.call(node).map(|call| call.function);
    let calls_like = |&node: &usize| -> Vec<usize> {
        let alike = chain
            .iter()
            .filter(|other| function(**other) == function(node));
        alike.copied().collect()
    };
    let mut chains = chain.iter().rev().map(calls_like);
    chains.find(|calls| calls.len() > 3).unwrap_or_default()
}

/// Looks at how the arguments change from each call to the next call of the same function.
fn runaway(tree: &Tree, survey: &Survey) -> Clue {
    let calls = endless_chain(tree);
    let sizes: Vec<Option<i128>> = calls.iter().map(|&node| size(tree, node)).collect();
    // An unsigned number that goes below zero wraps round to a huge one.
    let is_below = |at: usize| sizes[at].is_some_and(|size| !(0..1 << 31).contains(&size));
    let passes_zero = |&at: &usize| is_below(at) && !is_below(at - 1) && sizes[at - 1] < Some(3);
    if let Some(at) = (1..sizes.len()).find(passes_zero) {
        let mut clue = Clue::at(tree, calls[at], "has passed zero");
        let base = clue
            .place
            .as_ref()
            .and_then(|place| survey.base_case_near(place));
        clue.place = base.or(clue.place);
        return clue
            .because("The size runs past zero.")
            .about(Topic::PastZero);
    }
    let labels: Vec<String> = calls
        .iter()
        .take(50)
        .map(|&node| tree.label(node))
        .collect();
    let repeats = |&at: &usize| labels[..at].contains(&labels[at]) && !labels[at].contains('…');
    let stalls = |&at: &usize| {
        let before = sizes[at - 1];
        before.is_some() && sizes[at..].iter().take(50).all(|size| *size >= before)
    };
    let shrinks = |pair: &[Option<i128>]| pair[1] < pair[0] && pair[1].is_none_or(|size| size >= 0);
    let stuck = |at: usize, note| {
        Clue::at(tree, calls[at], note).because("The problem never gets smaller.")
    };
    if let Some(at) = (1..labels.len()).find(repeats) {
        stuck(at, "is already in progress, and so on for ever")
    } else if let Some(at) = (1..labels.len()).find(stalls) {
        stuck(at, "is no smaller than its caller")
    } else if calls.is_empty() {
        Clue::default()
    } else if sizes.windows(2).all(shrinks) {
        too_deep(tree)
    } else {
        Clue::at(tree, calls[3], "and so on")
    }
}
