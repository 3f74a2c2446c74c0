//! Writes a few of an exercise's cases as tests that plain `cargo test` runs.

use super::example_cases::{Example, examples};
use anyhow::Result;
use hanoi_engine::exercise::{Check, Exercise, Recorded, Recording};
use hanoi_engine::interface::{Passing, Signature, Type, Types, Value};
use hanoi_rust::JUDGE;
use hanoi_rust::spelling::{LIBRARY, debug, expression, type_name};
use std::collections::BTreeSet;

const KIT_TYPES: [&str; 8] = [
    "Peg", "Board", "London", "Ball", "Colour", "Rules", "Disk", "Move",
];

pub fn of(exercise: &Exercise, recording: &Recording) -> Result<String> {
    let (mut tests, mut done) = (String::new(), BTreeSet::new());
    for (check, lists) in exercise.checks.iter().zip(&recording.checks) {
        for (function, cases) in check.functions.iter().zip(lists) {
            if function.driver.is_none() && done.insert(&function.name) {
                tests += &test(exercise, check, function, cases)?;
            }
        }
    }
    let mut definitions = exercise.interface.types.definitions.values();
    let has_kit = KIT_TYPES
        .iter()
        .any(|name| tests.contains(&format!("{name}::")))
        || definitions.any(|definition| !definition.is_own && !is_of_library(&definition.name));
    let mut imports = String::new();
    for (module, name) in LIBRARY {
        let definition = exercise.interface.types.definitions.get(name);
        let is_used = tests.contains(&format!("{name}::")) || tests.contains(&format!("{name}<"));
        if is_used && definition.is_none_or(|definition| !definition.is_own) {
            imports += &format!("use std::{module}::{name};\n");
        }
    }
    let judge = match exercise.package.text(JUDGE) {
        "" => String::new(),
        text => format!(
            "\n/// Several answers may be right, and this tells which are.\n#[allow(unused)]\nmod judge {{\n{text}\nuse super::*;\n}}\n"
        ),
    };
    Ok(format!(
        "//! A few examples, for `cargo test`. `hanoi test` checks many more cases, and explains a failure.\n\
         #![cfg(not(feature = \"skip-examples\"))]\n\nuse ex{}::*;\n{}{imports}{tests}{judge}",
        exercise.id.replace('-', "_"),
        if has_kit { "use hanoi_kit::*;\n" } else { "" },
    ))
}

fn is_of_library(name: &str) -> bool {
    name == "Result" || LIBRARY.iter().any(|(_, known)| *known == name)
}

fn test(
    exercise: &Exercise,
    check: &Check,
    function: &Signature,
    cases: &[Recorded],
) -> Result<String> {
    let examples = examples(exercise, check, function, cases)?.into_iter();
    let examples =
        Vec::from_iter(examples.map(|example| statements(exercise, check, function, example)));
    let is_long = examples.iter().any(|example| example.contains('\n'));
    let body = examples.join(if is_long { "\n\n" } else { "\n" });
    let indent = |line| format!("    {line}").trim_end().to_owned() + "\n";
    let body: String = body.lines().map(indent).collect();
    let name = function.name.replace("::", "_").to_lowercase();
    Ok(format!("\n#[test]\nfn examples_of_{name}() {{\n{body}}}\n"))
}

/// A value, written as the argument at this index of a function.
fn argument(types: &Types, function: &Signature, at: usize, value: &Value) -> String {
    let parameter = &function.parameters[at];
    let (name, kind) = (&parameter.name, &parameter.kind);
    let is_declared = |written| function.declaration.contains(&format!("{name}: {written}"));
    let is_slice =
        parameter.passing == Passing::Borrowed && !is_declared("&Vec") && !is_declared("&String");
    match kind {
        Type::Text if is_slice => debug(types, kind, value),
        Type::List(_) if is_slice => expression(types, kind, value).replacen("vec!", "&", 1),
        _ => parameter.passing.prefix().to_owned() + &expression(types, kind, value),
    }
}

/// The statements that make a call, and the expressions for what came of it.
#[derive(Default)]
struct WrittenCall {
    lines: Vec<String>,
    /// One for each part of the answer.
    parts: Vec<String>,
    towers: Vec<String>,
}

/// `needs_name` is whether the result is used more than once.
fn write_call(
    types: &Types,
    function: &Signature,
    arguments: &[Value],
    needs_name: bool,
) -> WrittenCall {
    let (mut written, mut given) = (WrittenCall::default(), Vec::new());
    for (at, (parameter, value)) in function.parameters.iter().zip(arguments).enumerate() {
        let name = match &*parameter.name {
            "self" => "this",
            name => name,
        };
        let is_changed = function
            .changed()
            .any(|changed| changed.name == parameter.name);
        // Nothing else would tell the compiler at which types a generic function is called.
        let needs_type = !function.instances.is_empty() && parameter.kind.function().is_none();
        if parameter.kind != Type::Tower && !is_changed && !needs_type {
            given.push(argument(types, function, at, value));
            continue;
        }
        let mutable = if parameter.passing == Passing::Changed {
            "mut "
        } else {
            ""
        };
        let kind = if needs_type {
            format!(": {}", type_name(&parameter.kind))
        } else {
            String::new()
        };
        let value = expression(types, &parameter.kind, value);
        written
            .lines
            .push(format!("let {mutable}{name}{kind} = {value};"));
        given.push(format!("{}{name}", parameter.passing.prefix()));
        match parameter.kind {
            Type::Tower => written.towers.push(name.to_owned()),
            _ => written.parts.extend(is_changed.then(|| name.to_owned())),
        }
    }
    let (own, applied) = given.split_at(given.len() - function.applied);
    let mut call = format!("{}({})", function.name, own.join(", "));
    if !applied.is_empty() {
        call += &format!("({})", applied.join(", "));
    }
    if function.returns == Type::UNIT {
        written.lines.push(format!("{call};"));
    } else if written.lines.is_empty() && !needs_name {
        written.parts.push(call);
    } else {
        written.lines.push(format!("let answer = {call};"));
        written.parts.insert(0, "answer".to_owned());
    }
    written
}

fn statements(
    exercise: &Exercise,
    check: &Check,
    function: &Signature,
    example: Example,
) -> String {
    let Example {
        arguments,
        mut wanted,
        comparison,
    } = example;
    let types = &exercise.interface.types;
    let needs_name = !comparison.is_exact(types, &function.answer());
    let call = write_call(types, function, &arguments, needs_name);
    let mut lines = call.lines;
    let mut kinds = function.answer_parts();
    if function.prints {
        let printed = exercise.show(&kinds.remove(0), &wanted.parts.remove(0));
        lines.insert(
            0,
            format!("// This should print the lines {printed}. Only `hanoi test` checks that."),
        );
    }
    match check.judge(function, &exercise.judges) {
        Some(_) if function.prints => {}
        Some(judge) => {
            lines.push(judged(types, judge, &arguments, &call.parts, wanted.parts));
            return lines.join("\n");
        }
        None => {
            for ((part, kind), value) in call.parts.iter().zip(kinds).zip(&wanted.parts) {
                lines.push(comparison.assertion(types, part, &kind, value));
            }
        }
    }
    let moves = wanted
        .moves
        .iter()
        .map(|step| format!("(Peg::{}, Peg::{})", step.from, step.to));
    let moves = moves.collect::<Vec<_>>().join(", ");
    for tower in call.towers {
        lines.push(format!("assert_eq!({tower}.moves(), [{moves}]);"));
    }
    lines.join("\n")
}

/// Asserts that the judge takes the answer whose parts these are.
fn judged(
    types: &Types,
    judge: &Signature,
    arguments: &[Value],
    parts: &[String],
    mut wanted: Vec<Value>,
) -> String {
    let answer = match parts {
        [only] => only.clone(),
        _ => format!("({})", parts.join(", ")),
    };
    let wanted = match wanted.len() {
        1 => wanted.remove(0),
        _ => Value::List(wanted),
    };
    let written = |(at, value)| argument(types, judge, at, value);
    let mut given: Vec<String> = arguments.iter().enumerate().map(written).collect();
    given.push(judge.parameters[given.len()].passing.prefix().to_owned() + &answer);
    if given.len() < judge.parameters.len() {
        given.push(argument(types, judge, given.len(), &wanted));
    }
    let call = format!("judge::{}({})", judge.name, given.join(", "));
    match judge.declaration.contains("-> bool") {
        true => format!("assert!({call});"),
        false => format!("assert!({call}.is_ok());"),
    }
}
