//! The compiler's errors and warnings, read from its JSON.

use hanoi_engine::source::{Diagnostic, place_in};
use serde::Deserialize;

#[derive(Deserialize)]
struct Message {
    level: String,
    message: String,
    code: Option<Code>,
    rendered: Option<String>,
    spans: Vec<Span>,
    children: Vec<Message>,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    line_start: u32,
    byte_start: usize,
    byte_end: usize,
    suggested_replacement: Option<String>,
    is_primary: bool,
    label: Option<String>,
    expansion: Option<Box<Expansion>>,
}

#[derive(Deserialize)]
struct Expansion {
    span: Span,
}

/// One line of the compiler's output, unless it is only a summary. `folder` holds the student's files.
pub fn read(line: &str, folder: &str) -> Option<Diagnostic> {
    let mut it: Message = serde_json::from_str(line).ok()?;
    let is_error = it.level == "error";
    if it.message.starts_with("aborting due to") || !is_error && it.code.is_none() {
        return None;
    }
    it.spans.sort_by_key(|span| !span.is_primary);
    let place = |span| {
        let mut outwards =
            std::iter::successors(Some(span), |it: &&Span| Some(&it.expansion.as_ref()?.span));
        outwards.find_map(|it| place_in(folder, &it.file_name, it.line_start))
    };
    let change = |span: &Span| {
        let file = place_in(folder, &span.file_name, 0)?.file;
        Some((
            file,
            span.byte_start..span.byte_end,
            span.suggested_replacement.clone()?,
        ))
    };
    let suggestions = it
        .children
        .iter()
        .map(|help| help.spans.iter().filter_map(change).collect::<Vec<_>>());
    let mut suggestion = { suggestions }
        .find(|it| !it.is_empty())
        .unwrap_or_default();
    // Several changes of one place are a choice.
    suggestion.dedup_by_key(|it| it.1.clone());
    Some(Diagnostic {
        suggestion,
        is_error,
        code: it.code.map(|it| it.code).unwrap_or_default(),
        message: it.message,
        labels: it.spans.iter().filter_map(|it| it.label.clone()).collect(),
        places: it.spans.iter().filter_map(place).collect(),
        rendered: it.rendered.unwrap_or_default(),
    })
}
