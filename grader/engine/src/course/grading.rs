//! Runs an exercise's checks, adds up the marks, and explains the first failure.

use crate::checks::{Exam, Examined, Failure, Status};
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
    let Some(finding) = examined.findings.into_iter().next() else {
        return Ok(marked);
    };
    let mut early = |failure: &Failure| early(marked.with_failure(failure));
    let failure = diagnosis::diagnose(&mut exam, finding, &mut early)?.failure;
    Ok(Graded {
        remarks: exam.log.remarks,
        ..marked.with_failure(&failure)
    })
}

impl Graded {
    /// Where the failure shows what its function printed, no other call of that is shown.
    pub(super) fn with_failure(&self, failure: &Failure) -> Graded {
        let mut graded = self.clone();
        if let Some(scene) = failure.scene.as_ref().filter(|_| failure.printed.is_some()) {
            let opening = format!("{}(", scene.call.function);
            graded
                .printed
                .retain(|printed| !printed.call.starts_with(&opening));
        }
        graded.failure = Some(failure.clone());
        graded
    }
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
        let calls = exam
            .log
            .attempts_of(name)
            .filter(|attempt| !attempt.answer.printed.trim().is_empty());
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
