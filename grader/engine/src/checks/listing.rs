//! The cases of a check or of a function.

use super::case::Case;
use super::exam::Exam;
use super::{graph, london, tower, values};
use crate::exercise::CheckKind;

use crate::topic::Topic;
use anyhow::{Context, Result};

/// The cases of the check with this number.
pub fn cases_of(exam: &Exam, number: usize) -> Result<Vec<Case>> {
    if let Some(cases) = exam.cases[number].get() {
        return Ok(cases.clone());
    }
    let cases = made(exam, number)?;
    Ok(exam.cases[number].get_or_init(|| cases).clone())
}

fn made(exam: &Exam, number: usize) -> Result<Vec<Case>> {
    let check = &exam.exercise.checks[number];
    // Two checks of one solver, for legal moves and for the fewest, must see the same cases.
    let mut random = fastrand::Rng::with_seed(exam.runner.seed());
    let mut cases = Vec::new();
    for (at, function) in check.functions.iter().enumerate() {
        match check.settings.kind {
            CheckKind::Values => {
                let recorded = exam
                    .recording
                    .checks
                    .get(number)
                    .and_then(|functions| functions.get(at));
                let recorded =
                    recorded.context("the exercise's recorded cases do not fit its checks")?;
                cases.extend(values::cases(exam.exercise, check, function, recorded)?);
            }
            CheckKind::Tower => cases.extend(tower::cases(check, at, &mut random)?),
            CheckKind::Neighbours => {
                cases.extend(graph::neighbours_cases(check, function, &mut random))
            }
            CheckKind::Paths => cases.extend(graph::path_cases(check, function, &mut random)),
            CheckKind::Plans => cases.extend(london::cases(check, function)),
            CheckKind::ProofBase | CheckKind::ProofStep => {}
        }
    }
    // Solvers may rest on each other, so all are tried at one size before any at the next.
    if check.settings.kind == CheckKind::Tower {
        cases.sort_by_key(|case| (case.topic == Some(Topic::OnTop), case.size));
    }
    Ok(cases)
}

pub fn all_cases(exam: &Exam) -> Result<Vec<Case>> {
    let of_checks = (0..exam.exercise.checks.len()).map(|number| cases_of(exam, number));
    Ok(of_checks
        .collect::<Result<Vec<_>>>()?
        .into_iter()
        .flatten()
        .collect())
}

pub fn cases_of_function(exam: &Exam, name: &str) -> Result<Vec<Case>> {
    let mut all = Vec::new();
    for (number, check) in exam.exercise.checks.iter().enumerate() {
        if check.position(name).is_some() {
            all.extend(cases_of(exam, number)?);
        }
    }
    all.retain(|case| case.function.name == name);
    Ok(all)
}
