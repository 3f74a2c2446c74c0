//! The compiler's errors and warnings, read from its JSON.

use super::{Place, Sources};
use serde::Deserialize;
use std::ops::Range;

/// More errors than this are no slip, even if the compiler can mend them all.
const MOST_MENDED: usize = 3;

/// Why the student's file does not compile.
#[derive(Clone, Debug)]
pub struct Rejection {
    pub message: String,
    pub place: Option<Place>,
    /// The errors in full, as the compiler prints them.
    pub rendered: Vec<String>,
    pub(crate) errors: Vec<Complaint>,
}

impl Rejection {
    /// The sources with the compiler's first suggestion for each error, if it has any.
    pub(crate) fn mend(&self, sources: &Sources) -> Option<Sources> {
        let mut changes: Vec<_> = self.errors.iter().flat_map(|it| &it.suggestion).collect();
        let mendable = self.errors.iter().filter(|it| !it.suggestion.is_empty());
        (1..=MOST_MENDED)
            .contains(&mendable.count())
            .then_some(())?;
        changes.sort_by_key(|it| std::cmp::Reverse(it.1.start));
        changes.dedup();
        let mut mended = sources.clone();
        for (file, bytes, text) in changes {
            let source = mended.get_mut(file)?;
            source.get(bytes.clone())?;
            source.replace_range(bytes.clone(), text);
        }
        Some(mended)
    }

    /// The compiler's errors, or the message where it gave none.
    pub(crate) fn in_full(self) -> String {
        if self.rendered.is_empty() {
            self.message
        } else {
            self.rendered.concat()
        }
    }
}

#[derive(Clone, Debug)]
pub struct Complaint {
    pub is_error: bool,
    /// Such as `E0308`, or the name of a lint.
    pub code: String,
    pub message: String,
    /// What it says beside the code that it points at.
    pub labels: Vec<String>,
    /// Each line of the student's files that it points at, the main one first.
    pub places: Vec<Place>,
    pub rendered: String,
    /// Each file, range of bytes and new text of the first change that it suggests.
    pub suggestion: Vec<(String, Range<usize>, String)>,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    message: String,
    code: Option<Code>,
    rendered: Option<String>,
    spans: Vec<Span>,
    children: Vec<Diagnostic>,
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

impl Complaint {
    /// One line of the compiler's output, unless it is only a summary. `folder` holds the student's files.
    pub(super) fn read(line: &str, folder: &str) -> Option<Complaint> {
        let mut it: Diagnostic = serde_json::from_str(line).ok()?;
        let is_error = it.level == "error";
        if it.message.starts_with("aborting due to") || !is_error && it.code.is_none() {
            return None;
        }
        it.spans.sort_by_key(|span| !span.is_primary);
        let place = |span| {
            let mut outwards =
                std::iter::successors(Some(span), |it: &&Span| Some(&it.expansion.as_ref()?.span));
            outwards.find_map(|it| super::place_in(folder, &it.file_name, it.line_start))
        };
        let change = |span: &Span| {
            let file = super::place_in(folder, &span.file_name, 0)?.file;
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
        Some(Complaint {
            suggestion,
            is_error,
            code: it.code.map(|it| it.code).unwrap_or_default(),
            message: it.message,
            labels: it.spans.iter().filter_map(|it| it.label.clone()).collect(),
            places: it.spans.iter().filter_map(place).collect(),
            rendered: it.rendered.unwrap_or_default(),
        })
    }
}

impl Rejection {
    /// There must be an error.
    pub(super) fn of(errors: Vec<Complaint>) -> Rejection {
        Rejection {
            message: errors[0].message.clone(),
            place: errors.iter().find_map(|it| it.places.first().cloned()),
            rendered: errors.iter().map(|it| it.rendered.clone()).collect(),
            errors,
        }
    }

    pub(super) fn plain(message: String, place: Option<Place>) -> Rejection {
        Rejection {
            message,
            place,
            rendered: Vec::new(),
            errors: Vec::new(),
        }
    }
}
