//! Whether an exercise is sound, and which wrong answers it would let through.

use super::answers::{self, OtherAnswer, Tried};
use super::example_run::examples_problem;
use super::soundness::{judge_problem, solution_problem, stub_problem};
use super::survivors::{self, EditResults};
use super::{cases, starter};
use crate::catalogue::page;
use crate::runner::Conditions;
use anyhow::Result;
use hanoi_engine::checks::{self, Exam, Status};
use hanoi_engine::exercise::Exercise;
use std::panic::{self, AssertUnwindSafe};

pub struct Verified {
    /// Why the exercise cannot be set. It is sound if there is nothing here.
    pub problems: Vec<String>,
    pub checks: Vec<CheckSummary>,
    /// Why the cases may test less than they seem to.
    pub warnings: Vec<String>,
    /// What else there is to know of the cases.
    pub notes: Vec<String>,
    pub answers: Vec<Tried>,
    pub edits: EditResults,
}

pub struct CheckSummary {
    /// What it demands.
    pub about: String,
    pub cases: usize,
}

pub fn verify(
    exercise: &Exercise,
    others: &[OtherAnswer],
    conditions: &Conditions,
) -> Result<Verified> {
    let solution = exercise.solution();
    let mut exam = Exam::new(exercise, &solution, conditions)?;
    let (mut problems, mut summaries, mut cases) = (Vec::new(), Vec::new(), Vec::new());
    let statuses = checks::examine(&mut exam)?.statuses;
    if statuses.iter().any(|status| *status != Status::Pass) {
        problems.extend(solution_problem(exercise, conditions)?);
    }
    problems.extend(stub_problem(exercise, conditions)?);
    for (number, check) in exercise.checks.iter().enumerate() {
        let own = checks::cases_of(&exam, number)?;
        summaries.push(CheckSummary {
            about: page::about(exercise, check, &exam.recording),
            cases: own.len(),
        });
        cases.extend(own);
    }
    let mut notes = cases::notes(&exam.recording, &cases);
    let mut edits = EditResults::default();
    problems.extend(judge_problem(&mut exam, &cases)?);
    if problems.is_empty() && exercise.is_own() {
        let package = starter::packaged(exercise, conditions)?;
        problems.extend(examples_problem(exercise, &package, conditions)?);
    }
    let warnings = match exercise.is_own() {
        true => cases::warnings(&exam)?,
        false => exam.recording.public_notes().collect(),
    };
    let answers = answers::try_all(exercise, others, conditions)?;
    let unexpected = answers.iter().filter(|tried| !tried.as_expected);
    problems.extend(unexpected.map(|tried| tried.outcome.clone()));
    if problems.is_empty() {
        let try_edits = || survivors::try_edits(&mut exam, conditions, &cases, &mut edits);
        // Whether the exercise is sound is settled already.
        if !matches!(panic::catch_unwind(AssertUnwindSafe(try_edits)), Ok(Ok(()))) {
            notes.push("Trying edits of the solution broke down, so some wrong answers that pass may not be listed.".to_owned());
        }
    }
    Ok(Verified {
        problems,
        checks: summaries,
        warnings,
        notes,
        answers,
        edits,
    })
}
