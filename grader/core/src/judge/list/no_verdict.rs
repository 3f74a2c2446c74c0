//! Why a list gets no verdict.

use crate::judge::Verdict;
use std::fmt;

/// The reasons for having no verdict that a caller may want to tell apart.
#[derive(Debug)]
pub enum NoVerdict {
    NoMoves(String),
    /// Each shape with its verdict.
    TwoReadings([(String, Verdict); 2]),
}

impl fmt::Display for NoVerdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            NoVerdict::NoMoves(why) => f.write_str(why),
            NoVerdict::TwoReadings(readings) => {
                write!(
                    f,
                    "the list is ambiguous: it can be read in two ways, which disagree"
                )?;
                readings.iter().try_for_each(|(shape, verdict)| {
                    write!(
                        f,
                        "\nWith --shape {} it is {}.",
                        quoted(shape),
                        verdict.name()
                    )
                })
            }
        }
    }
}

impl std::error::Error for NoVerdict {}

/// A shape as one word of a shell's command line. Punctuation need not match, so a quote can go.
pub fn quoted(shape: &str) -> String {
    let quote = if cfg!(windows) { '"' } else { '\'' };
    format!("{quote}{}{quote}", shape.replace(quote, " "))
}
