//! Notices an answer whose code holds the answers themselves, which few cases cannot tell from one that works them out.

use super::answers;
use super::case::Want;
use super::exam::Exam;
use super::listing::cases_of_function;
use super::outcome::Checked;
use crate::interface::{Signature, Type, Value};
use crate::source::{Literal, Reached, Sources};
use std::collections::BTreeSet;

/// Any program may mention the numbers below this, or one or two of its own answers.
const PLAIN_NUMBER: u128 = 4;
const FEWEST_ANSWERS: usize = 3;

pub fn check(exam: &mut Exam, function: &Signature) -> Checked {
    let answers = answer_literals(exam, function)?;
    if answers.len() < FEWEST_ANSWERS || 2 * most_literals(&exam.work.sources) <= answers.len() {
        return Ok(());
    }
    let items = exam.exercise.language.named_items(&exam.work.sources)?;
    let written = Reached::by(function.short_name(), &items).literals;
    if 2 * answers.intersection(&written).count() > answers.len() {
        exam.log.doubt(format!(
            "Most of the answers of `{}` are written out in its code, so the grader cannot tell whether it works them out.",
            function.name
        ));
    }
    Ok(())
}

/// A bound that needs no parsing, since each literal has a quote or digits of its own.
fn most_literals(sources: &Sources) -> usize {
    let in_one = |text: &String| {
        let numbers = text.split(|sign: char| !sign.is_ascii_digit());
        numbers.filter(|digits| !digits.is_empty()).count() + text.matches(['"', '\'']).count()
    };
    sources.values().map(in_one).sum()
}

/// The numbers and texts in the solution's answers.
fn answer_literals(exam: &Exam, function: &Signature) -> anyhow::Result<BTreeSet<Literal>> {
    let (types, mut answers) = (&exam.exercise.interface.types, BTreeSet::new());
    for case in cases_of_function(exam, &function.name)? {
        let Want::Answer(recorded) = &case.want else {
            continue;
        };
        let given = answers::read(types, function, &recorded.answer).unwrap_or_default();
        for (kind, part) in function.answer_parts().iter().zip(&given.parts) {
            let numbers = types
                .numbers(kind, part)
                .into_iter()
                .map(i128::unsigned_abs);
            answers.extend(numbers.filter(|n| *n >= PLAIN_NUMBER).map(Literal::Number));
            answers
                .extend((*kind.pointee() == Type::Text).then(|| Literal::Text(Value::text(part))));
        }
    }
    Ok(answers)
}
