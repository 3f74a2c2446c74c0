//! Writes a few of an exercise's cases into a Python stub, as examples that `python -m doctest` runs.

use super::assertions::Comparison;
use super::example_cases::{Example, examples};
use anyhow::Result;
use hanoi_engine::exercise::{Exercise, Recording};
use hanoi_engine::interface::{Real, Signature, Type, Value};
use hanoi_python::{ANY_TUPLE, RAISE};

const PROMPT: &str = ">>> ";
const UNWRITTEN: &str = "raise NotImplementedError";
const QUOTES: &str = "\"\"\"";

/// A function to which the author has given examples gets no more. Nor does one that has a judge,
/// since no one answer can be shown as the right one.
pub fn add_to(stub: &str, exercise: &Exercise, recording: &Recording) -> Result<String> {
    let mut stub = stub.to_owned();
    for (check, lists) in exercise.checks.iter().zip(&recording.checks) {
        for (function, cases) in check.functions.iter().zip(lists) {
            if check.judge(function, &exercise.judges).is_some() {
                continue;
            }
            let mut lines = Vec::new();
            for example in examples(exercise, check, function, cases)? {
                let example = doctest(exercise, function, example).unwrap_or_default();
                // In a docstring these would not stand for themselves.
                let is_safe = |line: &String| !line.contains('\\') && !line.contains(QUOTES);
                if example.iter().all(is_safe) {
                    lines.extend(example);
                }
            }
            stub = with_examples(&stub, function, &lines).unwrap_or(stub);
        }
    }
    Ok(stub)
}

/// `None` if the function's docstring cannot take them, or needs none.
fn with_examples(stub: &str, function: &Signature, lines: &[String]) -> Option<String> {
    let name = function.short_name().rsplit('.').next()?;
    let start = stub.find(&format!("def {name}("))?;
    let body = start + stub[start..].find(UNWRITTEN)?;
    let indent = &stub[stub[..body].rfind('\n')? + 1..body];
    let heading = stub[..body].trim_end();
    if lines.is_empty() || stub[start..body].contains(PROMPT) || !indent.trim().is_empty() {
        return None;
    }
    let opening = match heading.strip_suffix(QUOTES) {
        Some(unclosed) => format!("{}\n", unclosed.trim_end()),
        None if heading.ends_with(':') => format!("{heading}\n{indent}{QUOTES}"),
        None => return None,
    };
    let examples = lines.join("\n").replace('\n', &format!("\n{indent}"));
    let rest = &stub[body..];
    Some(format!(
        "{opening}\n{indent}{examples}\n{indent}{QUOTES}\n{indent}{rest}"
    ))
}

/// The lines of one example. `None` if it could not be written without being stricter than the grader.
fn doctest(exercise: &Exercise, function: &Signature, example: Example) -> Option<Vec<String>> {
    let (wanted, comparison) = (example.wanted.parts, example.comparison);
    let (mut lines, call) = write_call(exercise, function, &example.arguments);
    if function.prints {
        let is_all = wanted.len() == 1 && comparison.free_levels == 0;
        lines.push(format!("{PROMPT}{call}  # doctest: +NORMALIZE_WHITESPACE"));
        lines.extend(wanted[0].parts().iter().map(printed_line));
        return is_all.then_some(lines);
    }
    let mut parts: Vec<&str> = function.changed().map(|changed| &*changed.name).collect();
    match function.returns == Type::UNIT {
        true => lines.push(format!("{PROMPT}{call}")),
        false => parts.insert(0, &call),
    }
    for ((part, kind), value) in parts.iter().zip(function.answer_parts()).zip(&wanted) {
        let [question, answer] = comparing(exercise, comparison, part, &kind, value)?;
        lines.extend([format!("{PROMPT}{question}"), answer]);
    }
    Some(lines)
}

/// The lines that name each argument that the call changes, and the call.
fn write_call(
    exercise: &Exercise,
    function: &Signature,
    arguments: &[Value],
) -> (Vec<String>, String) {
    let (mut lines, mut given) = (Vec::new(), Vec::new());
    for (parameter, value) in function.parameters.iter().zip(arguments) {
        let (name, value) = (&parameter.name, exercise.show(&parameter.kind, value));
        if function.changed().any(|changed| changed.name == *name) {
            lines.push(format!("{PROMPT}{name} = {value}"));
            given.push(name.clone());
        } else {
            given.push(value);
        }
    }
    let (own, applied) = given.split_at(given.len() - function.applied);
    let mut call = match (function.name.split_once('.'), own) {
        (Some((_, method)), [receiver, rest @ ..]) if function.parameters[0].name == "self" => {
            format!("{receiver}.{method}({})", rest.join(", "))
        }
        _ => format!("{}({})", function.name, own.join(", ")),
    };
    if !applied.is_empty() {
        call += &format!("({})", applied.join(", "));
    }
    (lines, call)
}

fn printed_line(line: &Value) -> String {
    match line.text() {
        text if !text.is_empty() => text,
        _ => "<BLANKLINE>".to_owned(),
    }
}

/// An expression about `part`, and what Python prints for it if `part` has this value.
fn comparing(
    exercise: &Exercise,
    comparison: Comparison,
    part: &str,
    kind: &Type,
    value: &Value,
) -> Option<[String; 2]> {
    let (types, wanted) = (&exercise.interface.types, exercise.show(kind, value));
    let holds = |condition: String| Some([condition, "True".to_owned()]);
    match (kind, value, comparison.free_levels) {
        (Type::Float(float), Value::Float(Real(number)), _) => {
            let margin = comparison.margin(float.rounding(), *number);
            holds(format!("abs({part} - {wanted}) <= {margin}"))
        }
        // The member of a union that this value is, or an exception that the task asks for.
        (Type::Named(key), ..) if types.get(key).variants[value.tag()].name.is_empty() => {
            let kind = types.parts(kind, value.tag()).next()?;
            comparing(exercise, comparison, part, kind, value.parts().first()?)
        }
        _ if wanted.starts_with(RAISE) => Some([
            format!("{part}  # doctest: +IGNORE_EXCEPTION_DETAIL"),
            format!(
                "Traceback (most recent call last):\n{}",
                &wanted[RAISE.len()..]
            ),
        ]),
        // A generator prints no items.
        (Type::Pointer(name, list), ..) if name != ANY_TUPLE => {
            comparing(exercise, comparison, &format!("list({part})"), list, value)
        }
        // A class need not have `==`, nor print as it is written.
        _ if types.has_own(kind) || types.contains(kind, &Type::is_float) => None,
        _ if wanted == "None" => holds(format!("{part} is None")),
        (_, _, 0) if types.contains(kind, &Type::is_unordered) => {
            holds(format!("{part} == {wanted}"))
        }
        (_, _, 0) => Some([part.to_owned(), wanted]),
        _ if types.contains(kind, &|part| {
            part.is_unordered() || matches!(part, Type::Option(_))
        }) =>
        {
            None
        }
        (Type::List(_), _, 1) => holds(format!("sorted({part}) == sorted({wanted})")),
        (Type::List(_), _, _) => holds(format!(
            "sorted(map(sorted, {part})) == sorted(map(sorted, {wanted}))"
        )),
        _ => None,
    }
}
