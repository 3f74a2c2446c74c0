//! Runs an exercise's checks, adds up the marks, and explains the first failure.

use crate::checks::{Exam, Examined, Failure, Status, Undiagnosed};
use crate::exercise::{Exercise, Work};
use crate::run::Runner;
use crate::source::Place;
use crate::{checks, diagnosis};
use anyhow::Result;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Graded {
    pub id: String,
    pub status: Status,
    pub score: u32,
    pub max_score: u32,
    pub checks: Vec<Scored>,
    /// The first one, in its smallest case.
    pub failure: Option<Failure>,
    /// The first thing that is not started.
    pub todo: Option<Place>,
    /// Things worth saying that cost no marks.
    pub remarks: Vec<String>,
    /// What the grader could not settle, in words for the instructor. The mark waits for them.
    #[serde(default)]
    pub doubts: Vec<String>,
    /// For each function that prints, what one call of it printed. A failing call's is in its failure.
    #[serde(default)]
    pub printed: Vec<Printed>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scored {
    pub name: String,
    pub status: Status,
    pub score: u32,
    pub max_score: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Printed {
    pub call: String,
    pub text: String,
}

/// An error is a fault of the grader or its machine, never of the work.
pub fn grade(exercise: &Exercise, work: &Work, runner: &dyn Runner) -> Result<Graded> {
    grade_in_stages(Exam::new(exercise, work, runner)?, &mut |_| {})
}

/// The same. `early` is given the verdict and the marks before a failure's line is searched for.
pub fn grade_in_stages(mut exam: Exam, early: &mut dyn FnMut(Graded)) -> Result<Graded> {
    let examined = checks::examine(&mut exam)?;
    let marked = marked(&exam, &examined);
    match examined.findings.into_iter().next() {
        Some(finding) => with_failure(&mut exam, marked, finding, early),
        None => Ok(marked),
    }
}

pub(super) fn with_failure(
    exam: &mut Exam,
    marked: Graded,
    finding: Undiagnosed,
    early: &mut dyn FnMut(Graded),
) -> Result<Graded> {
    let with = |failure: Failure| {
        let mut graded = marked.clone();
        let failing = failure.scene.as_ref().filter(|_| failure.printed.is_some());
        graded.printed.retain(|printed| {
            failing.is_none_or(|scene| {
                !printed
                    .call
                    .starts_with(&format!("{}(", scene.call.function))
            })
        });
        Graded {
            failure: Some(failure),
            ..graded
        }
    };
    let failure = diagnosis::diagnose(exam, finding, &mut |failure| early(with(failure.clone())))?;
    Ok(Graded {
        remarks: exam.log.remarks.clone(),
        ..with(failure)
    })
}

/// The marks, with no failure explained.
pub fn marks_only(exercise: &Exercise, work: &Work, runner: &dyn Runner) -> Result<Graded> {
    let mut exam = Exam::new(exercise, work, runner)?;
    let examined = checks::examine(&mut exam)?;
    Ok(marked(&exam, &examined))
}

pub(super) fn marked(exam: &Exam, examined: &Examined) -> Graded {
    let checks = exam.exercise.checks.iter().zip(&examined.statuses);
    let checks = checks.map(|(check, &status)| Scored {
        name: check.name.to_owned(),
        status,
        score: check.points * u32::from(status == Status::Pass),
        max_score: check.points,
    });
    let checks: Vec<Scored> = checks.collect();
    let status = [Status::Fail, Status::Todo]
        .into_iter()
        .find(|status| examined.statuses.contains(status));
    Graded {
        id: exam.exercise.id.to_owned(),
        status: status.unwrap_or(Status::Pass),
        score: checks.iter().map(|check| check.score).sum(),
        max_score: exam.exercise.max_score(),
        checks,
        failure: None,
        todo: examined.todo.clone(),
        remarks: exam.log.remarks.clone(),
        doubts: exam.log.doubts.clone(),
        printed: printed(exam),
    }
}

/// The call shown is the one that stopped unfinished, or else the first with a size of 2 or more.
fn printed(exam: &Exam) -> Vec<Printed> {
    let of_function = |name: &str| {
        let calls = exam.log.attempts.iter().filter(|attempt| {
            attempt.case.function.name == name && !attempt.answer.printed.trim().is_empty()
        });
        let attempt =
            calls.min_by_key(|attempt| (attempt.is_right, attempt.case.size < Some(2)))?;
        Some(Printed {
            call: attempt.case.call.to_string(),
            text: attempt.answer.printed.clone(),
        })
    };
    exam.exercise
        .interface
        .functions
        .iter()
        .filter(|function| !function.prints)
        .filter_map(|function| of_function(&function.name))
        .collect()
}
