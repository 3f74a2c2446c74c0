//! Why a proof is not accepted: it is flawed, or the checker cannot tell.

use super::Flaw;
use super::form::{BY_ZERO, NEGATIVE_FACTORIAL, Refusal};
use super::layout::Side;
use crate::text::{clipped, printable};

pub const UNDEFINED: Refusal = "it asks for a value below the first that is defined";

pub fn quoted(side: &Side) -> String {
    format!("`{}`", clipped(&side.text, 60))
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub flaw: Flaw,
    /// Whether the proof may be right, for all that the checker knows.
    pub is_beyond: bool,
}

/// Whether an expression was refused because it means nothing, and not because it is too hard.
pub fn has_no_value(why: &str) -> bool {
    const MEANINGLESS: [Refusal; 3] = [BY_ZERO, NEGATIVE_FACTORIAL, UNDEFINED];
    MEANINGLESS.contains(&why)
}

impl Fault {
    pub fn new(
        line: impl Into<Option<usize>>,
        message: impl AsRef<str>,
        question: impl AsRef<str>,
    ) -> Fault {
        let flaw = Flaw {
            line: line.into(),
            message: printable(message.as_ref()),
            question: printable(question.as_ref()),
            refutation: None,
        };
        Fault {
            flaw,
            is_beyond: false,
        }
    }

    pub fn beyond(
        line: impl Into<Option<usize>>,
        message: impl AsRef<str>,
        question: impl AsRef<str>,
    ) -> Fault {
        Fault {
            is_beyond: true,
            ..Fault::new(line, message, question)
        }
    }

    pub fn refuted(mut self, refutation: String) -> Fault {
        self.flaw.refutation = Some(refutation);
        self
    }

    /// A side that cannot be put in normal form.
    pub fn refused(side: &Side, why: &str) -> Fault {
        if side.text.is_empty() {
            let message = "An `=` has no expression after it.";
            // Words may stand for an expression.
            let is_beyond = side.unknown.is_some() || side.is_loose;
            let fault = Fault::new(side.line, message, "What is the line before equal to?");
            return Fault { is_beyond, ..fault };
        }
        if has_no_value(why) {
            let message = format!("{} has no value: {why}.", quoted(side));
            return Fault::new(side.line, message, "What does the definition say here?");
        }
        let message = format!("{} cannot be checked: {why}.", quoted(side));
        let question = "Can you write it with numbers, one letter, brackets and + - * / ^ alone?";
        Fault::beyond(side.line, message, question)
    }

    pub fn unknown_words(side: &Side, words: &str) -> Fault {
        let message = format!(
            "`{}` is no reason that the checker knows, and no part of a formula.",
            clipped(words, 60)
        );
        let question =
            "Can you leave it out, or write `by definition`, `by hypothesis` or `by algebra`?";
        Fault::beyond(side.line, message, question)
    }

    pub fn two_letters(line: usize, first: char, second: char) -> Fault {
        let message =
            format!("This line brings in the letter {second}, where the letter so far is {first}.");
        Fault::new(line, message, "Any letter will do. Can you keep to one?")
    }

    pub fn inequality(line: usize) -> Fault {
        let message = "This line is an inequality, which is beyond the checker.";
        Fault::beyond(
            line,
            message,
            "Is there an exact formula that you could prove instead?",
        )
    }
}
