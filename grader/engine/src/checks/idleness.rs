//! Tells a function that does no real work: it gives one answer, or its own argument back, whatever it is asked.

use super::answers::{self, Given};
use super::canvass;
use super::case::{Attempt, Case, Want};
use super::exam::Exam;
use super::listing::cases_of_function;
use super::oracle::Triviality;
use crate::exercise::Recorded;
use crate::interface::{Signature, Types, Value};
use anyhow::Result;

/// Cases that take the solution more steps than this show nothing that the others do not.
const MOST_STEPS: u64 = 5_000;
/// A function that gives no answer to this many cases is at work on them, however wrongly.
const MOST_UNANSWERED: usize = 20;

/// A call's arguments, and an answer to it.
struct Exchange {
    arguments: Vec<Value>,
    given: Given,
}

impl Exchange {
    fn of(types: &Types, case: &Case, answer: &[u8]) -> Option<Exchange> {
        let arguments = match &case.want {
            Want::Answer(recorded) => answers::arguments(types, &case.function, recorded).ok()?,
            _ => Vec::new(),
        };
        let given = answers::read(types, &case.function, answer)?;
        Some(Exchange { arguments, given })
    }
}

/// Whether a case is more than a base case.
fn takes_work(case: &Case, recurses: bool) -> bool {
    match &case.want {
        Want::Answer(recorded) => !recurses || recorded.effort.calls > 0,
        _ => case.size >= Some(2),
    }
}

/// Base cases are passed over, since getting those right takes no work.
pub fn is_idle(exam: &mut Exam, function: &str) -> Result<bool> {
    let recurses = exam.recording.recursive.contains(function);
    let mut cases = cases_of_function(exam, function)?;
    cases.retain(|case| {
        case.is_certain() && takes_work(case, recurses) && case.steps() <= MOST_STEPS
    });
    let is_unanswered = |attempt: &Attempt| !attempt.answer.has_returned();
    let attempts = canvass::attempts(exam, &cases, is_unanswered, MOST_UNANSWERED);
    let attempts = canvass::unless_failed(attempts)?.unwrap_or_default();
    let exchange = |Attempt { case, answer, .. }: &Attempt| {
        let bytes = answers::bytes(&case.call, answer)?;
        Exchange::of(&exam.exercise.interface.types, case, &bytes)
    };
    let exchanges: Vec<Exchange> = attempts.iter().filter_map(exchange).collect();
    let is_wrong = |attempt: &Attempt| !attempt.is_right && attempt.answer.has_returned();
    Ok(2 * exchanges.len() > attempts.len()
        && attempts.iter().any(is_wrong)
        && are_alike(&exchanges))
}

/// Whether each part of the answer is always one value, or always one of the arguments.
fn are_alike(exchanges: &[Exchange]) -> bool {
    let [first, _, ..] = exchanges else {
        return false;
    };
    let always = |holds: &dyn Fn(&Exchange) -> bool| exchanges.iter().all(holds);
    let is_fixed = |part: usize| {
        let is_argument =
            |at| always(&|other| other.arguments.get(at) == other.given.parts.get(part));
        always(&|other| other.given.parts.get(part) == first.given.parts.get(part))
            || (0..first.arguments.len()).any(is_argument)
    };
    always(&|other| other.given.moves == first.given.moves)
        && (0..first.given.parts.len()).all(is_fixed)
}

/// Whether a function is right on most of the cases that no idle function gets right: those past
/// the base cases whose answer is neither the commonest nor an argument.
pub fn is_right_by_work(exam: &Exam, function: &Signature, attempts: &[Attempt]) -> bool {
    let recorded = attempts
        .iter()
        .filter_map(|attempt| Some((attempt, attempt.case.recorded()?)));
    let commonest =
        Triviality::of(function, recorded.clone().map(|(_, recorded)| recorded)).commonest;
    let is_telling = |(Attempt { case, .. }, Recorded { answer, .. }): &(&Attempt, &Recorded)| {
        let is_new = |Exchange { arguments, given }| {
            !given.moves.is_empty() || given.parts.iter().any(|part| !arguments.contains(part))
        };
        takes_work(case, exam.recording.recursive.contains(&function.name))
            && commonest != *answer
            && Exchange::of(&exam.exercise.interface.types, case, answer).is_some_and(is_new)
    };
    let telling = recorded.filter(is_telling);
    let (right, wrong): (Vec<_>, Vec<_>) = telling.partition(|(attempt, _)| attempt.is_right);
    wrong.is_empty() || right.len() > wrong.len()
}
