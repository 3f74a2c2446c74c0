//! Chooses the failing case to show.

use crate::checks::{Attempt, Case, Checked, Exam, answers, cases_of_function};
use crate::interface::{Type, Value};
use std::mem::discriminant;

const MOST_TRIED: usize = 20;

/// In a list of nothing but zeros, an item cannot be told from an index or from an empty sum.
/// A case as small, with other items, takes its place if it fails in the same way.
pub fn plainest(exam: &mut Exam, first: Attempt) -> Attempt {
    plainer(exam, &first).ok().flatten().unwrap_or(first)
}

fn plainer(exam: &mut Exam, first: &Attempt) -> Checked<Option<Attempt>> {
    let has_ended = first.answer.has_returned() || first.answer.end.cause().is_some();
    let is_all_zeros = |items: Vec<i128>| items.iter().all(|item| *item == 0);
    if !has_ended || !first.case.is_certain() || !items(exam, &first.case).is_some_and(is_all_zeros)
    {
        return Ok(None);
    }
    let length = items(exam, &first.case).map(|items| items.len());
    let mut others = Vec::new();
    for case in cases_of_function(exam, &first.case.function.name)? {
        let is_alike = case.check.name == first.case.check.name
            && case.size == first.case.size
            && case.is_certain();
        if let Some(items) =
            items(exam, &case).filter(|items| is_alike && Some(items.len()) == length)
            && items.iter().all(|item| (1..100).contains(item))
        {
            others.push((items.iter().any(|item| *item <= items.len() as i128), case));
        }
    }
    others.sort_by_key(|(has_an_index, _)| *has_an_index);
    for (_, case) in others.into_iter().take(MOST_TRIED) {
        let answer = exam.caller.run(&case.call, 10_000 + 20 * case.steps())?;
        let ends_alike = discriminant(&answer.end) == discriminant(&first.answer.end)
            && answer.end.cause() == first.answer.end.cause();
        if ends_alike && !exam.judge.is_right(&case, &answer)? {
            return Ok(Some(Attempt::wrong(case, answer)));
        }
    }
    Ok(None)
}

/// The numbers in a case's first argument, if that is a list of some.
fn items(exam: &Exam, case: &Case) -> Option<Vec<i128>> {
    let recorded = case.recorded()?;
    let types = &exam.exercise.interface.types;
    let arguments = answers::arguments(types, &case.function, recorded).ok()?;
    let is_a_list = matches!(case.function.kinds().next()?.pointee(), Type::List(_));
    let items = arguments.first().filter(|_| is_a_list)?.parts();
    let number = |item: &Value| match item {
        Value::Integer(number) => Some(*number),
        _ => None,
    };
    items.first()?;
    items.iter().map(number).collect()
}
