//! Chooses a call to trace, where none has failed.

use super::case::{Case, Leeway, Want};
use super::exam::Exam;
use super::listing::cases_of_function;
use super::{answers, tower, values};
use crate::exercise::CheckKind;
use crate::interface::{Signature, Value};
use crate::run::Call;
use anyhow::{Context, Result};

/// A call of a function at one size, or at its most usual. It has a case unless no check can judge it.
pub fn sample(
    exam: &Exam,
    function: &Signature,
    size: Option<u32>,
) -> Result<(Call, Option<Case>)> {
    const USUAL_SIZE: u32 = 3;
    let mut all = cases_of_function(exam, &function.name)?;
    // A tower's check can make a case of any size.
    all.retain(|case| case.check.settings.kind != CheckKind::Tower);
    for check in &exam.exercise.checks {
        if let (CheckKind::Tower, Some(at)) = (check.settings.kind, check.position(&function.name))
        {
            all.extend(tower::sample(check, at, size.unwrap_or(USUAL_SIZE))?);
        }
    }
    // Of cases as near the size, the one that asks the most is taken, and then the one that shows the most.
    let variety = |case: &Case| {
        case.call
            .shown
            .concat()
            .chars()
            .collect::<std::collections::BTreeSet<_>>()
            .len()
    };
    let changes_something = |case: &Case| matches!(&case.want, Want::Answer(recorded) if recorded.answer != recorded.arguments);
    let nearest = all
        .iter()
        .filter(|case| case.is_certain() && case.leeway != Leeway::Far)
        .max_by_key(|case| {
            let distance = case
                .size
                .map_or(0, |own| own.abs_diff(size.unwrap_or(USUAL_SIZE)));
            let is_brief =
                case.call.shown.concat().len() <= 12 + 5 * case.size.unwrap_or(10) as usize;
            (
                std::cmp::Reverse(distance),
                !case.is_lenient(),
                case.steps() <= 200,
                is_brief,
                changes_something(case),
                case.steps().min(200),
                variety(case),
            )
        });
    let case = nearest.context("no check has a case of this function")?;
    if let (Some(size), Want::Answer(recorded)) =
        (size.filter(|size| Some(*size) != case.size), &case.want)
    {
        let types = &exam.exercise.interface.types;
        let mut values = answers::arguments(types, function, recorded)?;
        if let Some(Value::Integer(number)) =
            values::size_parameter(&case.check, function).map(|at| &mut values[at])
        {
            *number = size.into();
            return Ok((Call::of(exam.exercise, function, &values), None));
        }
    }
    Ok((case.call.clone(), Some(case.clone())))
}
