//! The cases that students are given as examples, in either language.

use super::assertions::Comparison;
use anyhow::{Context, Result};
use hanoi_engine::checks::answers::{self, Given};
use hanoi_engine::exercise::{Check, Exercise, Recorded};
use hanoi_engine::interface::{Signature, Type, Value};

const EACH: usize = 4;
/// The most bytes of an example's arguments and answer.
const LONGEST: usize = 24;
/// The same where a value is a float or a function, or is printed, and so takes more bytes than it does room.
const LONGEST_WORDY: usize = 70;
/// `cargo test` has no time limit, so a right answer that branches at every level must still finish.
const DEEPEST: u64 = 20;

pub struct Example {
    pub arguments: Vec<Value>,
    pub wanted: Given,
    pub comparison: Comparison,
}

/// A few of a function's cases, with their values read.
pub fn examples(
    exercise: &Exercise,
    check: &Check,
    function: &Signature,
    cases: &[Recorded],
) -> Result<Vec<Example>> {
    let types = &exercise.interface.types;
    let read = |case: &Recorded| {
        let arguments = answers::arguments(types, function, case)?;
        let wanted = answers::read(types, function, &case.answer);
        Ok(Example {
            wanted: wanted.context("a recorded answer cannot be read")?,
            comparison: Comparison {
                free_levels: check.free_levels(function),
                tolerance: check.tolerance(function, &arguments),
            },
            arguments,
        })
    };
    chosen(exercise, function, cases)
        .into_iter()
        .map(read)
        .collect()
}

/// The smallest case, and a few short ones spread over the rest that have different answers where they can.
fn chosen<'a>(
    exercise: &Exercise,
    function: &Signature,
    cases: &'a [Recorded],
) -> Vec<&'a Recorded> {
    let is_wordy =
        |kind: &Type| kind.is_float() || kind.function().is_some() || kind.is_unordered();
    let is_wordy = |kind: &Type| exercise.interface.types.contains(kind, &is_wordy);
    let is_wordy = function.prints || function.kinds().chain([&function.returns]).any(is_wordy);
    let longest = if is_wordy { LONGEST_WORDY } else { LONGEST };
    let undoubted = || cases.iter().filter(|case| case.doubts.is_empty());
    let is_short = |case: &&Recorded| {
        !case.is_far
            && case.arguments.len() + case.answer.len() <= longest
            && case.effort.steps < 2_000
            && case.effort.depth <= DEEPEST
    };
    let short: Vec<&Recorded> = undoubted().filter(is_short).collect();
    let mut chosen: Vec<&Recorded> = undoubted().take(1).collect();
    for turn in 1..EACH {
        let later = short.iter().skip(short.len() * turn * turn / (EACH * EACH));
        let new = later.filter(|case| chosen.iter().all(|other| other.arguments != case.arguments));
        let next = new.min_by_key(|case| {
            let alike = chosen.iter().filter(|other| other.answer == case.answer);
            (alike.count(), case.effort.calls < turn as u64)
        });
        chosen.extend(next);
    }
    chosen
}
