//! A call that did not return: a panic, a chain that never ends, a loop that never stops.

use super::suspect::Suspect;
use crate::checks::{Failure, Kind};
use crate::run::tree::Tree;
use crate::run::wire::{Answer, End};
use crate::run::{Call, Program};
use crate::source::Survey;
use crate::topic::Topic;

const UNDERFLOW: &str = "attempt to subtract with overflow";

/// Says how a call ended, which must not be by returning.
pub fn describe(call: &Call, answer: &Answer) -> Failure {
    let (kind, message) = match &answer.end {
        End::Panicked { message, .. } if message == UNDERFLOW => (Kind::Panic, "A subtraction goes below the smallest number that its type can hold. For an unsigned type, that is 0.".to_owned()),
        End::Panicked { message, .. } => (Kind::Panic, format!("The code panics: {}.", message.trim_end().trim_end_matches('.'))),
        End::Runaway { .. } => (Kind::RunawayRecursion, "The calls pile up until the stack overflows.".to_owned()),
        End::OutOfMoves { .. } => (Kind::Timeout, format!("The call is still going after {} moves.", answer.moves.len())),
        End::OutOfTime { .. } if answer.cpu_micros < 100_000 && answer.counts.steps < 100_000 => (Kind::Timeout, "The call waits, or sleeps, and does not finish.".to_owned()),
        End::OutOfTime { .. } => (Kind::Timeout, "The call is still running when its time is up.".to_owned()),
        End::OutOfMemory => (Kind::OutOfMemory, "The call runs out of memory: it asks for more than 256 MB, or returns far more than any answer holds.".to_owned()),
        End::Vanished { how } => (Kind::EarlyExit, format!("The call never returned: it {how}.")),
        End::Returned { .. } => (Kind::EarlyExit, "The call's answer cannot be read.".to_owned()),
    };
    let fate = match kind {
        Kind::Panic => "panics",
        Kind::EarlyExit => "ends the program",
        _ => "does not finish",
    };
    Failure {
        case: format!("`{call}` {fate}"),
        ..Failure::new(kind, message)
    }
}

/// `again` is the traced run, which ends the same way however busy the machine is.
pub fn suspect(
    program: &dyn Program,
    survey: &Survey,
    answer: &Answer,
    again: &Answer,
    tree: &Tree,
) -> Suspect {
    let (chain, last_line) = (tree.unfinished(), program.map().place(again.mark).cloned());
    let innermost = |note: &str| Suspect {
        notes: chain
            .last()
            .filter(|_| !tree.is_cut_short)
            .map(|&node| (node, note.to_owned()))
            .into_iter()
            .collect(),
        place: last_line.clone(),
        ..Suspect::default()
    };
    let suspect = match (&answer.end, &again.end) {
        (
            End::Panicked {
                message,
                file,
                line,
            },
            _,
        ) => {
            let place = program.own_place(file, *line).or(last_line.clone());
            let is_too_small = message == UNDERFLOW
                || message.contains("out of range")
                || message.contains("out of bounds");
            let at_zero = is_too_small && chain.last().and_then(|&it| size(tree, it)) == Some(0);
            let is_recursive = place
                .as_ref()
                .and_then(|it| survey.function_at(it))
                .is_some_and(|it| survey.is_recursive(it));
            let base = place
                .as_ref()
                .filter(|_| at_zero)
                .and_then(|it| survey.base_case_near(it))
                .filter(|base| Some(base) < place.as_ref());
            let topic = match &**message {
                _ if at_zero && is_recursive => Some(Topic::PastZero),
                UNDERFLOW => Some(Topic::Underflow),
                it if it.starts_with("attempt to shift") => Some(Topic::Shift),
                it => (it.starts_with("attempt to") && it.ends_with("with overflow"))
                    .then_some(Topic::Overflow),
            };
            let why = base
                .as_ref()
                .map_or(
                    "",
                    |_| "The smallest size gets past this test for a base case.",
                )
                .to_owned();
            Suspect {
                place: base.or(place),
                topic,
                why,
                ..innermost(if message == UNDERFLOW {
                    "goes below zero"
                } else {
                    "panics"
                })
            }
        }
        (End::Runaway { .. }, _) => runaway(tree, &chain, survey),
        (_, End::OutOfTime { hits } | End::OutOfMoves { hits }) => {
            match program.map().busiest_loop(hits) {
                Some(place) => {
                    let why = "This loop goes round and round.".to_owned();
                    Suspect {
                        place: Some(place.clone()),
                        why,
                        ..Suspect::default()
                    }
                    .about(Topic::EndlessLoop)
                }
                None => repeated_call(tree),
            }
        }
        (End::OutOfMemory, _) => innermost("runs out of memory"),
        _ => Suspect::default(),
    };
    Suspect {
        place: suspect.place.clone().or(last_line),
        ..suspect
    }
}

/// Suspects the first call that does again all that an earlier one did.
pub fn repeated_call(tree: &Tree) -> Suspect {
    let repeats = tree.repeats();
    let is_costly = |&node: &usize| repeats[node] && tree.nodes[node].end > node + 2;
    match (0..tree.nodes.len()).find(is_costly) {
        Some(node) => {
            let why = "The calls do end, but the same ones are made again and again.".to_owned();
            Suspect {
                why,
                ..Suspect::at(tree, node, "was worked out already")
            }
            .about(Topic::RepeatedCalls)
        }
        None => Suspect {
            place: deepest(tree).and_then(|it| tree.nodes[it].place.clone()),
            ..Suspect::default()
        },
    }
}

fn deepest(tree: &Tree) -> Option<usize> {
    (0..tree.nodes.len())
        .rev()
        .max_by_key(|&it| tree.nodes[it].depth)
}

pub fn too_deep(tree: &Tree) -> Suspect {
    let path = deepest(tree).map(|it| tree.path_to(it)).unwrap_or_default();
    path.get(3)
        .or(path.last())
        .map_or(Suspect::default(), |&node| {
            Suspect::at(tree, node, "and so on, too deep").about(Topic::TooDeep)
        })
}

/// A call's first number or list, which is nearly always the size of its problem.
fn size(tree: &Tree, node: usize) -> Option<i128> {
    tree.call(node)?
        .arguments
        .iter()
        .find_map(|argument| match &**argument {
            "[]" | "\"\"" => Some(0),
            text if text.starts_with(['[', '"']) => Some(
                text.matches(", ")
                    .count()
                    .max(text.len() * usize::from(text.starts_with('"'))) as i128
                    + 1,
            ),
            text => text.parse().ok(),
        })
}

/// Looks at how the arguments change from each call to the next call of the same function.
fn runaway(tree: &Tree, chain: &[usize], survey: &Survey) -> Suspect {
    let function = |node: usize| tree.call(node).map(|call| call.function);
    let repeated = chain
        .iter()
        .rev()
        .map(|&it| function(it))
        .find(|&it| chain.iter().filter(|&&node| function(node) == it).count() > 3);
    let calls: Vec<usize> = chain
        .iter()
        .copied()
        .filter(|&it| Some(function(it)) == repeated)
        .collect();
    let sizes: Vec<Option<i128>> = calls.iter().map(|&node| size(tree, node)).collect();
    let is_below = |size: Option<i128>| size.is_some_and(|it| !(0..1 << 31).contains(&it));
    let labels: Vec<String> = calls.iter().take(50).map(|&it| tree.label(it)).collect();
    let again = (1..labels.len())
        .find(|&at| labels[..at].contains(&labels[at]) && !labels[at].contains('…'));
    let stalled = (1..sizes.len().min(50)).find(|&at| {
        sizes[at - 1].is_some() && sizes[at..].iter().take(50).all(|it| *it >= sizes[at - 1])
    });
    if let Some(at) = (1..sizes.len())
        .find(|&at| is_below(sizes[at]) && !is_below(sizes[at - 1]) && sizes[at - 1] < Some(3))
    {
        let suspect = Suspect {
            why: "The size runs past zero.".to_owned(),
            ..Suspect::at(tree, calls[at], "has passed zero")
        }
        .about(Topic::PastZero);
        return Suspect {
            place: suspect
                .place
                .as_ref()
                .and_then(|it| survey.base_case_near(it))
                .or(suspect.place.clone()),
            ..suspect
        };
    }
    match (again, stalled) {
        (Some(at), _) => Suspect {
            why: "The problem never gets smaller.".to_owned(),
            ..Suspect::at(
                tree,
                calls[at],
                "is already in progress, and so on for ever",
            )
        },
        (_, Some(at)) => Suspect {
            why: "The problem never gets smaller.".to_owned(),
            ..Suspect::at(tree, calls[at], "is no smaller than its caller")
        },
        _ if sizes.len() > 3
            && sizes
                .windows(2)
                .all(|it| it[1] < it[0] && !is_below(it[1].map(|it| it.min(0)))) =>
        {
            too_deep(tree)
        }
        _ => calls.get(3).map_or(Suspect::default(), |&node| {
            Suspect::at(tree, node, "and so on")
        }),
    }
}
