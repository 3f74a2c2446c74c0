//! One function's cases, from all the checks that it has, and one of them to trace.

use super::case::{Case, Leeway, Want};
use super::exam::Exam;
use super::running::cases_of;
use super::{tower, values};
use crate::exercise::CheckKind;
use crate::runner::Call;
use crate::runner::interface::{Signature, Value};
use anyhow::{Context, Result};

/// With `disks`, a tower's check gives one case of that size in place of its own.
pub fn cases_of_function(exam: &Exam, name: &str, disks: Option<u32>) -> Result<Vec<Case>> {
    let mut all = Vec::new();
    for (number, check) in exam.exercise.checks.iter().enumerate() {
        let Some(at) = check.functions.iter().position(|it| it.name == name) else {
            continue;
        };
        match disks.filter(|_| check.settings.kind == CheckKind::Tower) {
            Some(disks) => all.extend(tower::sample(check, at, disks)?),
            None => all.extend(cases_of(exam, number)?),
        }
    }
    all.retain(|it| it.function.name == name);
    Ok(all)
}

/// A call of a function at one size, or at its most usual. It has a case unless no check can judge it.
pub fn sample(
    exam: &Exam,
    function: &Signature,
    size: Option<u32>,
) -> Result<(Call, Option<Case>)> {
    const USUAL_SIZE: u32 = 3;
    let all = cases_of_function(exam, function.name, Some(size.unwrap_or(USUAL_SIZE)))?;
    // Of cases as near the size, the one that asks the most is taken, and then the one that shows the most.
    let variety = |it: &Case| {
        it.call
            .shown
            .concat()
            .chars()
            .collect::<std::collections::BTreeSet<_>>()
            .len()
    };
    let changes_something =
        |it: &Case| matches!(&it.want, Want::Answer(it) if it.answer != it.arguments);
    let nearest = all
        .iter()
        .filter(|it| it.leeway != Leeway::Far)
        .max_by_key(|it| {
            let distance = it
                .size
                .map_or(0, |it| it.abs_diff(size.unwrap_or(USUAL_SIZE)));
            let is_brief = it.call.shown.concat().len() <= 12 + 5 * it.size.unwrap_or(10) as usize;
            (
                std::cmp::Reverse(distance),
                !it.is_lenient(),
                it.steps() <= 200,
                is_brief,
                changes_something(it),
                it.steps().min(200),
                variety(it),
            )
        });
    let case = nearest.context("no check has a case of this function")?;
    if let (Some(size), Want::Answer(recorded)) =
        (size.filter(|it| Some(*it) != case.size), &case.want)
    {
        let types = &exam.exercise.interface.types;
        let mut values = values::arguments(types, function, recorded)?;
        if let Some(Value::Integer(number)) =
            values::size_parameter(case.check, function).map(|at| &mut values[at])
        {
            *number = size.into();
            return Ok((Call::of(function, types, &values), None));
        }
    }
    Ok((case.call.clone(), Some(case.clone())))
}
