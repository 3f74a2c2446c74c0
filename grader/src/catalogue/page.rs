//! The page that a student reads for an exercise that has no chapter: the author's text, and what is checked.

use crate::languages::LanguageId;
use crate::text::counted;
use hanoi_engine::exercise::{Check, Exercise, Measure, Order, PAGE, Recording, Recursion, Span};
use hanoi_engine::interface::{Type, Types, Value};

pub fn of(exercise: &Exercise, recording: &Recording) -> String {
    let id = &exercise.id;
    let text = match exercise.package.text(PAGE).trim() {
        "" => {
            let task = match LanguageId::of(exercise) {
                LanguageId::Rust => {
                    "comments of `src/lib.rs`. Put your answer in place of each `todo!`".to_owned()
                }
                LanguageId::Python => format!(
                    "docstrings of `{id}.py`. Put your answer in place of each `raise NotImplementedError`"
                ),
            };
            format!("# {}\n\nThe task is in the {task}.", exercise.title)
        }
        text => text.to_owned(),
    };
    let checks: String = exercise
        .checks
        .iter()
        .map(|check| format!("- {}\n", about(exercise, check, recording)))
        .collect();
    let marking = match exercise.is_own() {
        true => " Your mark comes from the same checks, on other cases.",
        false => "",
    };
    format!(
        "{text}\n\n## What is checked\n\n{checks}\n`hanoi test {id}` runs these checks, and `hanoi hint {id}` helps.{marking}\n"
    )
}

/// What a problem's checks demand, as one paragraph.
pub fn about_all_checks(problem: &Exercise) -> String {
    let checks = problem.checks.iter();
    let checks = checks.map(|check| about(problem, check, &Recording::default()));
    Vec::from_iter(checks).join(" ")
}

/// A check's name, points and demands, as sentences.
pub fn about(exercise: &Exercise, check: &Check, recording: &Recording) -> String {
    let settings = &check.settings;
    let points = counted(check.points, "point");
    let mut sentences = vec![format!("`{}`, {points}.", check.name)];
    sentences.extend(inputs(&exercise.interface.types, check));
    sentences.extend(recursion(check, recording).map(str::to_owned));
    sentences.extend(match settings.order {
        Some(Order::Any) => Some("The list may be in any order.".to_owned()),
        Some(Order::AnyNested) => {
            Some("The list may be in any order, and so may each list inside it.".to_owned())
        }
        Some(Order::Same) | None => None,
    });
    sentences.extend(
        settings
            .tolerance
            .map(|most| format!("A float may be off by {most}.")),
    );
    let mut functions = check.functions.iter();
    if functions.any(|function| check.judge(function, &exercise.judges).is_some()) {
        sentences.push("Where several answers are right, any will do.".to_owned());
    }
    if !settings.forbid.0.is_empty() {
        let names = settings.forbid.0.join("`, `");
        sentences.push(format!("Do not use the library's `{names}`."));
    }
    sentences.extend(settings.most_growth.map(|times| {
        format!("A case may take at most {times} times the steps of the one before it.")
    }));
    if settings.kind.is_proof() {
        sentences.push("Write it in `proof.txt`.".to_owned());
    }
    for (measure, most) in settings.limits() {
        let count = match measure {
            Measure::Levels => "depth of the outermost recursion",
            Measure::Depth => "depth of the calls",
            Measure::Calls => "number of calls",
            Measure::Steps => "number of statements run",
        };
        sentences.push(format!("The {count} may be at most {most}."));
    }
    sentences.join(" ")
}

/// A sentence on each stated range and length. The author's own cases may go beyond those, and are counted in.
fn inputs(types: &Types, check: &Check) -> Vec<String> {
    let mut sentences = Vec::new();
    for (name, span) in &check.settings.ranges {
        let (kind, values) = written(check, name);
        let numbers = values
            .iter()
            .flat_map(|(kind, value)| types.numbers(kind, value));
        let range = range(&widened(span, numbers));
        sentences.push(match kind {
            Some(Type::Integer(_) | Type::Float(_)) => format!("`{name}` is {range}."),
            _ => format!("A number in `{name}` is {range}."),
        });
    }
    for (name, span) in &check.settings.lengths {
        let (kind, values) = written(check, name);
        let lengths = values
            .iter()
            .map(|(kind, value)| types.length(kind, value) as i128);
        let range = range(&widened(span, lengths));
        sentences.push(match kind {
            Some(Type::Named(_) | Type::Option(_)) => format!("The size of `{name}` is {range}."),
            _ => format!("The length of `{name}` is {range}."),
        });
    }
    sentences
}

/// The type of a parameter, and what the author's own cases pass for it.
fn written<'a>(check: &'a Check, name: &str) -> (Option<&'a Type>, Vec<(&'a Type, &'a Value)>) {
    let (mut kind, mut values) = (None, Vec::new());
    for function in &check.functions {
        let mut parameters = function.parameters.iter().enumerate();
        if let Some((at, parameter)) = parameters.find(|(_, parameter)| parameter.name == name) {
            kind = Some(parameter.kind.pointee());
            let cases = check.written_cases(function);
            values.extend(cases.map(|case| (&parameter.kind, &case[at])));
        }
    }
    (kind, values)
}

fn widened(span: &Span, numbers: impl Iterator<Item = i128>) -> Span {
    numbers.fold(span.clone(), |span, number| Span {
        first: span.first.min(number),
        last: span.last.max(number),
        ..span
    })
}

fn range(span: &Span) -> String {
    let (first, last) = (span.first, span.last);
    match (first == i128::MIN, last >= i128::MAX - 1) {
        (false, false) if span.reals.start().fract() != 0.0 => {
            format!("from {} to {}", span.reals.start(), span.reals.end())
        }
        (true, true) => "anything that its type allows".to_owned(),
        (true, false) => format!("at most {last}"),
        (false, true) => format!("at least {first}"),
        (false, false) => format!("from {first} to {last}"),
    }
}

fn recursion(check: &Check, recording: &Recording) -> Option<&'static str> {
    let mut functions = check.functions.iter();
    let recurses = functions.any(|function| recording.recursive.contains(&function.name));
    match check.settings.recursion {
        _ if check.functions.is_empty() => None,
        Some(Recursion::Required) => Some("Use recursion."),
        Some(Recursion::Preferred) => Some("Use recursion if you can."),
        Some(Recursion::Forbidden) => Some("Do not use recursion."),
        None if recurses => Some("Use recursion."),
        _ => None,
    }
}
