//! One language in which a task may be answered: its files, and the commands for them.

use super::paths::extension;
use serde::{Deserialize, Serialize};

/// The other kinds of file that a program of each kind may need.
const COMPANIONS: [(&[&str], &[&str]); 4] = [
    (&["c"], &["h"]),
    (&["cpp", "cc", "cxx"], &["cpp", "cc", "cxx", "h", "hpp"]),
    (&["js", "mjs", "cjs"], &["js", "mjs", "cjs"]),
    (&["go"], &["mod"]),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Language {
    /// The first is the program. There is one at least.
    pub files: Vec<String>,
    pub build: Option<String>,
    pub run: String,
}

impl Language {
    pub fn commands(&self) -> impl Iterator<Item = &String> {
        self.build.iter().chain([&self.run])
    }

    /// Whether a file of this name could be part of an answer.
    pub fn wants(&self, name: &str) -> bool {
        let kind = extension(name);
        self.files.iter().any(|file| {
            let own = extension(file);
            let goes_with =
                |(of, with): &(&[&str], &[&str])| of.contains(&&*own) && with.contains(&&*kind);
            match kind.is_empty() {
                true => file.eq_ignore_ascii_case(name),
                false => own == kind || COMPANIONS.iter().any(goes_with),
            }
        })
    }

    /// Whether a command has this word.
    pub fn says(&self, word: &str) -> bool {
        let mut words = self.commands().flat_map(|command| command.split(' '));
        words.any(|said| bare(said) == word)
    }
}

/// A command with one word replaced by some names. They have no quote or `$` in them.
pub fn replaced(command: &str, word: &str, names: &[&str]) -> String {
    let quoted = |name: &&str| match name.contains([' ', '(', ')']) {
        true => format!("\"{name}\""),
        false => name.to_string(),
    };
    let names = names.iter().map(quoted).collect::<Vec<_>>().join(" ");
    let words = command.split(' ').map(|said| match bare(said) == word {
        true if said.starts_with("./") => format!("./{names}"),
        true => names.clone(),
        false => said.to_owned(),
    });
    words.collect::<Vec<_>>().join(" ")
}

fn bare(word: &str) -> &str {
    let quoted = |mark| word.strip_prefix(mark)?.strip_suffix(mark);
    quoted('"')
        .or(quoted('\''))
        .unwrap_or(word)
        .trim_start_matches("./")
}
