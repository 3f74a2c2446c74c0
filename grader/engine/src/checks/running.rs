//! Runs each check of an exercise.

use super::case::Attempt;
use super::exam::Exam;
use super::listing::cases_of;
use super::outcome::{Checked, NotPassed, Undiagnosed};
use super::{doubts, library, proofs, recursion, tower, trial};
use crate::exercise::{Check, CheckKind, Moves};
use crate::interface::Signature;
use crate::source::Place;
use anyhow::Result;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Pass,
    Fail,
    /// Nothing is wrong so far, and something is not started.
    Todo,
    /// Only of a check: the one that it rests on failed.
    Skipped,
}

pub struct Examined {
    /// One for each check.
    pub statuses: Vec<Status>,
    /// What each check that failed found.
    pub findings: Vec<Undiagnosed>,
    /// The first thing that is not started.
    pub todo: Option<Place>,
}

/// Does now what the checks would do when they first needed it, and needs no program of the work.
/// Any error comes again then, if it matters.
pub fn prepare(exam: &mut Exam) {
    for number in 0..exam.exercise.checks.len() {
        let _ = cases_of(exam, number);
    }
    if !exam.exercise.judges.functions.is_empty() {
        let _ = exam.judge.authors();
    }
}

/// An error is a fault of the grader or its machine, never of the work.
pub fn examine(exam: &mut Exam) -> Result<Examined> {
    let (mut statuses, mut findings, mut todo) = (Vec::<Status>::new(), Vec::new(), None);
    for (number, check) in exam.exercise.checks.iter().enumerate() {
        exam.caller.begin_check();
        statuses.push(match check.after.map(|index| statuses[index]) {
            Some(Status::Todo) => Status::Todo,
            Some(Status::Fail | Status::Skipped) => Status::Skipped,
            Some(Status::Pass) | None => match run_check(exam, number, check) {
                Ok(()) => Status::Pass,
                Err(NotPassed::Error(error)) => return Err(error),
                Err(NotPassed::NotStarted(place)) => {
                    todo.get_or_insert(place);
                    Status::Todo
                }
                Err(NotPassed::Failed(found)) => {
                    findings.push(*found);
                    Status::Fail
                }
            },
        });
    }
    Ok(Examined {
        statuses,
        findings,
        todo,
    })
}

/// What keeps one function from passing its checks, if anything does. What another function lacks is passed over.
pub fn examine_function(exam: &mut Exam, name: &str) -> Result<Option<Undiagnosed>> {
    let checks = exam.exercise.checks.iter().enumerate();
    for (number, check) in checks.filter(|(_, check)| check.position(name).is_some()) {
        exam.caller.begin_check();
        let found = match run_check(exam, number, check) {
            Ok(()) => continue,
            Err(NotPassed::Error(error)) => return Err(error),
            Err(NotPassed::NotStarted(_)) if check.functions.len() > 1 => continue,
            Err(NotPassed::NotStarted(_)) => Undiagnosed::Placed {
                failure: Box::default(),
                function: name.to_owned(),
            },
            Err(NotPassed::Failed(found)) => *found,
        };
        if found.function().is_none_or(|function| function == name) {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

fn run_check(exam: &mut Exam, number: usize, check: &Check) -> Checked {
    match check.settings.kind {
        CheckKind::ProofBase => return proofs::proves_base(exam),
        CheckKind::ProofStep => return proofs::proves_step(exam),
        _ => {}
    }
    let first = exam.log.attempts.len();
    let doubted = trial::run(exam, &cases_of(exam, number)?)?;
    for function in &check.functions {
        let tried = exam.log.attempts[first..].iter();
        let tried: Vec<Attempt> = tried
            .filter(|attempt| attempt.case.function.name == function.name)
            .filter(|attempt| attempt.answer.has_returned())
            .cloned()
            .collect();
        check_method(exam, check, function, &tried)?;
        if check.settings.kind == CheckKind::Tower && check.settings.moves == Moves::Challenge {
            exam.log.remark(tower::challenge(&function.name, &tried));
        }
    }
    for found in &doubted {
        // Once this doubt is settled, a regrade shows whether another remains.
        let doubt = found.doubts.last();
        doubt
            .into_iter()
            .for_each(|doubt| doubts::report(&mut exam.log, doubt, &found.attempt.case));
    }
    match doubted.into_iter().next() {
        Some(first) => Err(NotPassed::wrong_call(first.attempt)),
        None => Ok(()),
    }
}

/// What a check asks of the way in which a function finds its answers.
pub(super) fn check_method(
    exam: &mut Exam,
    check: &Check,
    function: &Signature,
    tried: &[Attempt],
) -> Checked {
    library::check(exam, check, function)?;
    recursion::check(exam, check, function, tried)
}
