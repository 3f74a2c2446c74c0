//! Finds the calls with plain values in a solution's documentation and tests.
//!
//! These are often in comments, and among prose, so they are found in the text. The language then reads each one.

use crate::exercise::Exercise;
use crate::interface::{Signature, Value};
use crate::run::Call;
use crate::text::is_in_a_name;

/// In bytes.
const LONGEST_EXAMPLE: usize = 1_000;

pub struct Example {
    /// As `cases` takes it.
    pub text: String,
    pub arguments: Vec<Value>,
}

/// Each example of a function once, in the order of the file.
pub fn of(exercise: &Exercise, function: &Signature) -> Vec<Example> {
    let solution = exercise.package.text(exercise.language.files().root);
    let text = solution.lines().map(without_margin).collect::<Vec<_>>();
    let (text, opening) = (text.join("\n"), format!("{}(", function.short_name()));
    let read = |text: &str| {
        let call = exercise.language.read_call(&exercise.interface, text).ok();
        call.filter(|(called, _)| called.name == function.name)
            .map(|(_, arguments)| arguments)
    };
    let mut examples: Vec<Example> = Vec::new();
    for (at, _) in text.match_indices(&opening) {
        let (before, after) = (&text[..at], &text[at + opening.len()..]);
        let Some(written) = written_call(function, before, after) else {
            continue;
        };
        let is_new =
            |arguments: &Vec<Value>| examples.iter().all(|old| old.arguments != *arguments);
        if let Some(arguments) = read(&written).filter(is_new) {
            // A report's way of writing a call is the plainest, and often suits every language.
            let plain = format!("{:#}", Call::of(exercise, function, &arguments));
            let is_same = read(&plain).as_ref() == Some(&arguments);
            let text = if is_same { plain } else { written };
            examples.push(Example { text, arguments });
        }
    }
    examples
}

/// A line without the signs that make it a comment or a prompt.
fn without_margin(line: &str) -> &str {
    let line = line.trim_start_matches(|sign: char| sign.is_whitespace() || "/#>".contains(sign));
    line.trim_start_matches("...").trim_start_matches("! ")
}

/// The call whose name stands between these texts, with each variable's value in its place and a receiver first.
fn written_call(function: &Signature, before: &str, mut after: &str) -> Option<String> {
    (!before.ends_with(is_in_a_name)).then_some(())?;
    let receiver = before
        .strip_suffix('.')
        .map(|before| &before[before.trim_end_matches(is_in_a_name).len()..]);
    let mut arguments = Vec::from_iter(receiver);
    loop {
        let argument = expression(after, ",)")?;
        arguments.extend(Some(argument.trim()).filter(|argument| !argument.is_empty()));
        let Some(rest) = after[argument.len()..].strip_prefix(',') else {
            break;
        };
        after = rest;
    }
    let values = arguments.into_iter().map(|argument| {
        // What comes before the name says only how it is passed.
        let name = &argument[argument.trim_end_matches(is_in_a_name).len()..];
        let is_variable = name.starts_with(char::is_alphabetic) && !argument.contains(['.', ':']);
        let value = is_variable.then(|| last_value(name, before)).flatten();
        value.unwrap_or(argument).replace('\n', " ")
    });
    Some(format!(
        "{}({})",
        function.name,
        Vec::from_iter(values).join(", ")
    ))
}

/// What was last assigned to a variable in this text.
fn last_value<'a>(name: &str, text: &'a str) -> Option<&'a str> {
    text.rmatch_indices(name).find_map(|(at, _)| {
        let rest = &text[at + name.len()..];
        let (annotation, value) = rest.split_once('=')?;
        let is_assigned = annotation.trim().is_empty()
            || annotation.starts_with(':') && !annotation.contains('\n');
        (is_assigned && !text[..at].ends_with(is_in_a_name) && !value.starts_with(['=', '>']))
            .then(|| expression(value.trim_start(), ";\n"))?
    })
}

/// The start of a text, up to the first of `ends` that is outside brackets and quotes.
fn expression<'a>(text: &'a str, ends: &str) -> Option<&'a str> {
    let (mut depth, mut quote, mut is_escaped) = (0_usize, None, false);
    let signs = text.char_indices();
    for (at, sign) in signs.take_while(|(at, _)| *at < LONGEST_EXAMPLE) {
        match (quote, sign) {
            _ if is_escaped => is_escaped = false,
            (Some(_), '\\') => is_escaped = true,
            (Some(opening), _) => quote = (sign != opening).then_some(opening),
            _ if depth == 0 && ends.contains(sign) => return Some(&text[..at]),
            (_, '"' | '\'') => quote = Some(sign),
            (_, '(' | '[' | '{') => depth += 1,
            (_, ')' | ']' | '}') => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}
