//! A command that installs, builds or tests the project is too slow for a test, so a script of `.ci/` must run it.

use super::pages::{Command, is_placeholder};
use crate::support::repository;
use std::fs;

/// A command that no script runs as it stands.
pub struct Exception {
    pub start: &'static str,
    /// The names that may follow the start.
    names: Option<Names>,
}

struct Names {
    file: &'static str,
    /// How that file declares a name.
    form: &'static str,
}

const fn naming(start: &'static str, file: &'static str, form: &'static str) -> Exception {
    let names = Some(Names { file, form });
    Exception { start, names }
}

const fn by_hand(start: &'static str) -> Exception {
    Exception { start, names: None }
}

pub const EXCEPTIONS: &[Exception] = &[
    // These are parts of the checks themselves.
    naming(".ci/run", ".ci/run", "step_NAME()"),
    naming("cargo test", "grader/tests/main.rs", "mod NAME;"),
    // These measure, or write files for a person to look at.
    naming(
        "cargo bench --",
        "grader/benches/figures/main.rs",
        "\"NAME\"",
    ),
    by_hand("cargo bench"),
    naming("npm run", "book/package.json", "\"NAME\":"),
    // These wait for a person.
    by_hand("cargo insta review"),
    by_hand("mdbook serve book"),
    // These install other people's tools.
    by_hand("rustup target add wasm32-unknown-unknown"),
    by_hand("wsl --install"),
    by_hand("wsl --update"),
];

impl Exception {
    pub fn covers(&self, command: &Command) -> bool {
        let words = words(&command.text).join(" ");
        let Some(rest) = words.strip_prefix(self.start) else {
            return false;
        };
        let Some(Names { file, form }) = self.names else {
            return rest.is_empty();
        };
        let text = fs::read_to_string(repository().join(file)).unwrap();
        let mut names = rest.split_whitespace().filter(|word| *word != "--");
        names.all(|name| text.contains(&form.replace("NAME", name.trim_end_matches("::"))))
    }
}

/// Each line of the scripts in `.ci/`, and of those that they call.
pub fn lines() -> Vec<String> {
    let in_ci = walkdir::WalkDir::new(repository().join(".ci")).into_iter();
    let paths = in_ci.map(|entry| entry.unwrap().into_path());
    let paths =
        paths.chain(["book/build-site", "grader/release"].map(|path| repository().join(path)));
    let texts = paths.filter_map(|path| fs::read_to_string(path).ok());
    let text = texts.collect::<String>().replace("\\\n", " ");
    let lines = text.lines().filter(|line| !line.trim().starts_with('#'));
    lines.map(str::to_owned).collect()
}

/// Whether the line has every word of the command. It may have more flags, and a variable for a path.
pub fn runs(line: &str, command: &Command) -> bool {
    let on_line = Vec::from_iter(line.split_whitespace().map(unquoted));
    let has = |word: &str| {
        let as_path = format!("/{word}");
        (on_line.iter()).any(|other| *other == word || other.ends_with(&as_path))
    };
    let words = words(&command.text);
    let is_there = |word: &&str| has(word) || (word.contains('/') && line.contains("\"$"));
    has(words[0]) && words[1..].iter().all(is_there)
}

/// Without placeholders, and without the variables that are set before the program.
fn words(text: &str) -> Vec<&str> {
    let words = text.split(' ').skip_while(|word| word.contains('='));
    let words = words.filter(|word| !is_placeholder(word));
    words.map(unquoted).collect()
}

fn unquoted(word: &str) -> &str {
    word.trim_matches(['"', '\'', '(', ')'])
}
