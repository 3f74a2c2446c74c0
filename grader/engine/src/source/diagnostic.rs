//! What a compiler says of a piece of work.

use super::place::{Place, Sources};
use std::ops::Range;

/// More errors than this are no slip, even if the compiler can mend them all.
const MOST_MENDED: usize = 3;

/// Why the student's file does not compile.
#[derive(Clone, Debug)]
pub struct CompileError {
    pub message: String,
    pub place: Option<Place>,
    /// The errors in full, as the compiler prints them.
    pub rendered: Vec<String>,
    pub errors: Vec<Diagnostic>,
}

impl CompileError {
    /// The sources with the compiler's first suggestion for each error, if it has any.
    pub fn mend(&self, sources: &Sources) -> Option<Sources> {
        let mut changes: Vec<_> = self
            .errors
            .iter()
            .flat_map(|error| &error.suggestion)
            .collect();
        let mendable = self
            .errors
            .iter()
            .filter(|error| !error.suggestion.is_empty());
        (1..=MOST_MENDED)
            .contains(&mendable.count())
            .then_some(())?;
        changes.sort_by_key(|change| std::cmp::Reverse(change.bytes.start));
        changes.dedup();
        let mut mended = sources.clone();
        for Replacement { file, bytes, text } in changes {
            let source = mended.get_mut(file)?;
            source.get(bytes.clone())?;
            source.replace_range(bytes.clone(), text);
        }
        Some(mended)
    }

    /// The compiler's errors, or the message where it gave none.
    pub fn in_full(self) -> String {
        if self.rendered.is_empty() {
            self.message
        } else {
            self.rendered.concat()
        }
    }
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub is_error: bool,
    /// Such as `E0308`, or the name of a lint.
    pub code: String,
    pub lint: Option<Lint>,
    pub message: String,
    /// The message with what its labels add, for where the code cannot be shown.
    pub summary: String,
    /// What it says beside the code that it points at.
    pub labels: Vec<String>,
    /// Each line of the student's files that it points at, the main one first.
    pub places: Vec<Place>,
    pub rendered: String,
    /// The first change that it suggests.
    pub suggestion: Vec<Replacement>,
}

impl Diagnostic {
    /// An error that has only these words.
    pub fn error(message: String) -> Diagnostic {
        Diagnostic {
            is_error: true,
            code: String::new(),
            lint: None,
            summary: message.clone(),
            labels: Vec::new(),
            places: Vec::new(),
            rendered: message.clone(),
            suggestion: Vec::new(),
            message,
        }
    }
}

/// A warning that the diagnosis knows the meaning of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lint {
    UnreachableCode,
    /// An earlier branch takes every value that this one would.
    UnreachableBranch,
    UnusedResult,
    UnusedVariable,
    /// A value is assigned and never read.
    UnusedAssignment,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replacement {
    pub file: String,
    pub bytes: Range<usize>,
    pub text: String,
}

impl CompileError {
    /// There must be an error.
    pub fn of(errors: Vec<Diagnostic>) -> CompileError {
        CompileError {
            message: errors[0].message.clone(),
            place: errors
                .iter()
                .find_map(|error| error.places.first().cloned()),
            rendered: errors.iter().map(|error| error.rendered.clone()).collect(),
            errors,
        }
    }

    pub fn plain(message: String, place: Option<Place>) -> CompileError {
        CompileError {
            message,
            place,
            rendered: Vec::new(),
            errors: Vec::new(),
        }
    }
}

/// An error, as a beginner is shown it.
pub struct Explanation {
    pub place: Option<Place>,
    /// One plain sentence, where the mistake is a usual one.
    pub sentence: Option<String>,
    /// The section of the book to read, such as `rust#slices`.
    pub section: Option<&'static str>,
    /// The first errors, in the compiler's words.
    pub errors: String,
}
