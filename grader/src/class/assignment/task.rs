//! A task: a program in any language, with the files and commands for each language that it may be in.

use crate::paths::extension;
use crate::runner::system::Limits;
use hanoi_core::notation::MOST_DISKS;
use hanoi_core::solver::PuzzleOptions;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::time::Duration;

const USUAL_MEGABYTES: u32 = 4096;
/// The most moves at a size that is drawn above the stated ones.
const MOST_DRAWN_MOVES: u32 = 1 << 15;
/// Sizes are drawn from at least this many.
const FEWEST_TO_DRAW_FROM: u32 = 8;

/// The other kinds of file that a program of each kind may need.
const COMPANIONS: [(&[&str], &[&str]); 4] = [
    (&["c"], &["h"]),
    (&["cpp", "cc", "cxx"], &["cpp", "cc", "cxx", "h", "hpp"]),
    (&["js", "mjs", "cjs"], &["js", "mjs", "cjs"]),
    (&["go"], &["mod"]),
];

/// A program in any language, judged by the moves that it prints.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Task {
    /// The ways in which it may be answered. There is one at least.
    #[serde(rename = "language")]
    pub languages: Vec<TaskLanguage>,
    pub sizes: Vec<u32>,
    /// Where its compiler or interpreter lives, if not among the system's programs.
    pub read: Vec<PathBuf>,
    pub puzzle: PuzzleOptions,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub megabytes: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TaskLanguage {
    /// The first is the program. There is one at least.
    pub files: Vec<String>,
    pub build: Option<String>,
    pub run: String,
}

impl Task {
    /// Whether a file of this name could be part of an answer in any language.
    pub fn wants(&self, name: &str) -> bool {
        self.languages.iter().any(|language| language.wants(name))
    }

    pub fn limits(&self, cpu: Duration) -> Limits {
        let memory = u64::from(self.megabytes.unwrap_or(USUAL_MEGABYTES)) << 20;
        Limits { cpu, memory }
    }

    /// Up to two sizes that are not stated, one of them larger than all that are if that is cheap.
    pub fn drawn_sizes(&self, seed: u64) -> Vec<u32> {
        let largest = self.sizes.last().copied().unwrap_or(0);
        let is_cheap = |&disks: &u32| {
            let count = self
                .puzzle
                .with_disks(disks)
                .puzzle()
                .and_then(|puzzle| puzzle.count());
            count.is_ok_and(|count| disks < largest || count.moves <= MOST_DRAWN_MOVES.into())
        };
        let sizes = 1..=(largest + 3).clamp(FEWEST_TO_DRAW_FROM, MOST_DISKS);
        let mut sizes: Vec<u32> = sizes
            .filter(|disks| !self.sizes.contains(disks))
            .filter(is_cheap)
            .collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut sizes);
        sizes.sort_by_key(|&disks| disks < largest);
        let mut drawn = Vec::from_iter(sizes.first().into_iter().chain(sizes.last()).copied());
        drawn.dedup();
        if drawn.is_empty() && largest < MOST_DISKS {
            drawn.push(largest + 1);
        }
        drawn
    }
}

impl TaskLanguage {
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

    pub fn replace_in_build(&mut self, word: &str, names: &[&str]) {
        if let Some(build) = &mut self.build {
            *build = replace_word(build, word, names);
        }
    }

    pub fn replace_in_run(&mut self, word: &str, name: &str) {
        self.run = replace_word(&self.run, word, &[name]);
    }

    /// Whether a command has this word.
    pub fn has_word(&self, word: &str) -> bool {
        let mut words = self.commands().flat_map(|command| command.split(' '));
        words.any(|written| unquoted(written) == word)
    }
}

/// A command with one word replaced by some names. They have no quote or `$` in them.
fn replace_word(command: &str, word: &str, names: &[&str]) -> String {
    let quoted = |name: &&str| match name.contains([' ', '(', ')']) {
        true => format!("\"{name}\""),
        false => name.to_string(),
    };
    let names = names.iter().map(quoted).collect::<Vec<_>>().join(" ");
    let words = command
        .split(' ')
        .map(|written| match unquoted(written) == word {
            true if written.starts_with("./") => format!("./{names}"),
            true => names.clone(),
            false => written.to_owned(),
        });
    words.collect::<Vec<_>>().join(" ")
}

fn unquoted(word: &str) -> &str {
    let quoted = |mark| word.strip_prefix(mark)?.strip_suffix(mark);
    quoted('"')
        .or(quoted('\''))
        .unwrap_or(word)
        .trim_start_matches("./")
}
