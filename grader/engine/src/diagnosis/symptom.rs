//! What a failing call did, before any question of why.

use crate::checks::{Attempt, Checked, Exam, Failure, Want};
use crate::language::Words;
use crate::run::Call;
use crate::run::tree::Tree;
use crate::source::Place;
use crate::text;
use crate::topic::{FailureKind, Topic};
use crate::wire::{Answer, Cause, End};
use anyhow::Result;
use std::collections::BTreeSet;

/// A call that ran out of time is traced for this many steps, so that its trace is always the same.
pub const ENDLESS: u64 = 300_000;

/// The run that a failure is explained from.
pub fn retraced(exam: &mut Exam, attempt: &Attempt) -> Checked<(Answer, Tree)> {
    let steps = if let End::OutOfTime { .. } = attempt.answer.end {
        ENDLESS
    } else {
        u64::MAX
    };
    exam.caller.trace(&attempt.case.call, steps)
}

/// The lines that a traced run passed.
pub fn lines_run(exam: &mut Exam, traced: &Answer) -> Checked<BTreeSet<Place>> {
    let map = exam.caller.program()?.map();
    let places = traced.passed.iter().filter_map(|mark| map.place(*mark));
    Ok(places.cloned().collect())
}

/// The failure's kind, message and case, which the run alone decides.
pub fn what_is_wrong(exam: &mut Exam, attempt: &Attempt) -> Result<Failure> {
    let (case, call) = (&attempt.case, &attempt.case.call);
    let mut failure = match exam.judge.failure(case, &attempt.answer)? {
        Some(failure) => Failure {
            case: format!("wrong for `{call}`"),
            ..failure
        },
        None => did_not_return(exam.exercise.language.words(), call, &attempt.answer),
    };
    failure.disks = case.disks();
    if let Want::Moves(puzzle, ..) = &case.want {
        let subject = match exam
            .exercise
            .interface
            .functions
            .iter()
            .filter(|function| function.driver.is_none())
            .count()
            > 1
        {
            true => format!("`{}` is ", call.function),
            false => String::new(),
        };
        failure.case = format!("{subject}wrong with {puzzle}{}", right_sizes(exam, attempt));
        match case.topic {
            Some(Topic::OnTop) => {
                failure.case = format!(
                    "`{}` is wrong with {}, on top of a larger one",
                    call.function,
                    text::counted(puzzle.disks() - 1, "disk")
                );
                failure.message += &format!(
                    " Disk {} should stay where it is. Without it, the same call is right.",
                    puzzle.disks()
                );
            }
            Some(_) => {
                failure.message += " The same size is right with the pegs in their usual order."
            }
            None => {}
        }
    }
    if let Some(driver) = case
        .function
        .driver
        .as_ref()
        .filter(|driver| !driver.about.is_empty())
    {
        failure.message += &format!(" {}", driver.about);
    }
    Ok(failure)
}

/// Such as " (right with 0 to 2)".
fn right_sizes(exam: &Exam, attempt: &Attempt) -> String {
    let smaller = || {
        let own = exam.log.attempts_of(&attempt.case.function.name);
        own.filter(|earlier| earlier.case.size < attempt.case.size)
    };
    let is_right =
        |size: &u32| smaller().all(|earlier| earlier.is_right || earlier.case.size != Some(*size));
    let sizes: BTreeSet<u32> = smaller().filter_map(|earlier| earlier.case.size).collect();
    match sizes.into_iter().filter(is_right).collect::<Vec<_>>()[..] {
        [one] => format!(" (right with {one})"),
        [one, other] => format!(" (right with {one} and {other})"),
        ref all @ [least, .., most] if (most - least) as usize + 1 == all.len() => {
            format!(" (right with {least} to {most})")
        }
        _ => String::new(),
    }
}

/// Says how a call ended that did not return.
pub fn did_not_return(words: &Words, call: &Call, answer: &Answer) -> Failure {
    let (kind, message) = match &answer.end {
        End::Panicked { cause: Cause::Underflow, .. } => (FailureKind::Panic, "A subtraction goes below the smallest number that its type can hold. For an unsigned type, that is 0.".to_owned()),
        End::Panicked { message, .. } => (FailureKind::Panic, format!("{} {}.", words.before_a_panic, message.trim_end().trim_end_matches('.'))),
        End::Runaway { .. } => (FailureKind::RunawayRecursion, format!("The calls pile up until {}.", words.stack_overflows)),
        End::OutOfMoves { .. } => (FailureKind::Timeout, format!("The call is still going after {} moves.", answer.moves.len())),
        End::OutOfTime { .. } if answer.cpu_micros < 100_000 && answer.counts.steps < 100_000 => (FailureKind::Timeout, "The call waits, or sleeps, and does not finish.".to_owned()),
        End::OutOfTime { .. } => (FailureKind::Timeout, "The call is still running when its time is up.".to_owned()),
        End::OutOfMemory => (FailureKind::OutOfMemory, format!("The call runs out of memory: it {}, or returns far more than any answer holds.", words.asks_too_much)),
        End::Vanished { how } => (FailureKind::EarlyExit, format!("The call never returned: it {how}.")),
        End::Misfit { shown } => (FailureKind::WrongValue, format!("The call gives {shown}, which is not of the type that the stub declares.")),
        End::Returned { .. } => (FailureKind::EarlyExit, "The call's answer cannot be read.".to_owned()),
    };
    let fate = match kind {
        FailureKind::Panic => words.panics,
        FailureKind::WrongValue => "gives a value of the wrong type",
        FailureKind::EarlyExit => "ends the program",
        _ => "does not finish",
    };
    Failure {
        case: format!("`{call}` {fate}"),
        ..Failure::new(kind, message)
    }
}
