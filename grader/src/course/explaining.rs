//! Grading for a student who cannot save and try again: every failed check is explained.

use super::grading::{Graded, marked, marks_only, with_failure};
use crate::checks::{self, Exam, Failure, Finding, Status, oracle};
use crate::diagnosis;
use crate::exercise::{Exercise, Work};
use crate::runner::{Conditions, Student};
use anyhow::Result;

pub struct Explained {
    pub graded: Graded,
    /// The first is that of `graded`. Checks that fail in the very same way count once.
    pub failed: Vec<Failed>,
    /// One small repair, or the compiler's own fix, with which every check passes.
    pub near_miss: Option<String>,
}

pub struct Failed {
    pub check: &'static str,
    pub function: Option<&'static str>,
    pub failure: Failure,
    /// Only a function's first failure has its line searched for.
    pub is_diagnosed: bool,
}

/// `built` is the work's program, if it has one already.
pub fn explain_all(
    exercise: &Exercise,
    work: &Work,
    conditions: &Conditions,
    built: Option<Student>,
) -> Result<Explained> {
    let recording = oracle::recording(exercise, conditions)?;
    let mut exam = Exam::new(exercise, work, conditions, &recording);
    exam.adopt(built);
    let examined = checks::examine(&mut exam)?;
    let mut graded = marked(&exam, &examined);
    let checks = exercise.checks.iter().zip(&examined.statuses);
    let checks = checks
        .filter(|it| *it.1 == Status::Fail)
        .map(|it| it.0.name);
    let (mut failed, mut functions) = (Vec::<Failed>::new(), Vec::new());
    for (check, finding) in checks.zip(examined.findings) {
        let function = match &finding {
            Finding::Rejected(_) => None,
            Finding::Placed(_, function) => Some(*function),
            Finding::Missed(miss) => Some(miss.case.function.short_name()),
        };
        let is_diagnosed = !functions.contains(&function);
        functions.push(function);
        let failure = match finding {
            _ if failed.is_empty() => {
                graded = with_failure(&mut exam, graded, finding, &mut |_| {})?;
                graded.failure.clone().unwrap_or_default()
            }
            Finding::Missed(miss) if !is_diagnosed => diagnosis::what_is_wrong(&mut exam, &miss)?,
            _ => diagnosis::diagnose(&mut exam, finding, &mut |_| {})?,
        };
        if failed
            .iter()
            .all(|it| it.failure.message != failure.message)
        {
            failed.push(Failed {
                check,
                function,
                failure,
                is_diagnosed,
            });
        }
    }
    drop(exam);
    let mut near_miss = None;
    if let Some(failure) = &graded.failure
        && let Some(sources) = failure.mended.clone()
        && !graded.checks.iter().any(|it| it.status == Status::Todo)
    {
        // The search tries a repair on one function's cases. Marks rest on this, so it faces every check.
        let mended = marks_only(
            exercise,
            &Work {
                sources,
                ..work.clone()
            },
            conditions,
        );
        let change = failure
            .repair
            .as_ref()
            .map_or("make the change that the compiler suggests", |it| {
                &it.change
            });
        let line = failure
            .place
            .as_ref()
            .map_or(String::new(), |it| format!("line {}: ", it.line));
        near_miss = (mended?.status == Status::Pass).then(|| line + change);
    }
    Ok(Explained {
        graded,
        failed,
        near_miss,
    })
}
