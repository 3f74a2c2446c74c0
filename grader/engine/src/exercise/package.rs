//! An exercise's files, and the answers recorded from its solution.

use super::doubt::Doubt;
use super::work::{PROOF, Work};
use crate::text;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

pub const SETTINGS: &str = "exercise.toml";
pub const HINTS: &str = "hints.md";
pub const PAGE: &str = "page.md";
pub const JUDGE: &str = "judge.rs";
pub const DRIVERS: &str = "drivers.rs";
/// The folder of what a student starts with.
pub const STUB: &str = "stub/";
pub const EXAMPLES: &str = "tests/examples.rs";
/// The digests of the files of `stub/` as they were generated. One that still has its digest follows the solution.
pub const WRITTEN: &str = "stub/.written";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Package {
    /// Each file's text, under its path in the exercise's folder.
    pub files: BTreeMap<String, String>,
    /// What stands in for the solution, where that is kept back.
    pub recording: Option<Recording>,
}

/// The cases that one seed gives, with what the solution made of each.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Recording {
    /// For each check, the cases of each of its functions, the smallest first.
    pub checks: Vec<Vec<Vec<Recorded>>>,
    /// The functions whose answers the solution finds by recursion.
    pub recursive: BTreeSet<String>,
    /// For each function, the kinds of input that are outside its domain, each with the reason.
    #[serde(default)]
    pub left_out: BTreeMap<String, BTreeSet<String>>,
    /// The functions whose cases are the same for every seed, so that students have them all.
    #[serde(default)]
    pub public: BTreeSet<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recorded {
    /// As they cross the pipe.
    #[serde(with = "hex")]
    pub arguments: Vec<u8>,
    /// The answer as it crosses the pipe, and then the moves if the function takes a tower.
    #[serde(with = "hex")]
    pub answer: Vec<u8>,
    #[serde(rename = "work")]
    pub effort: Effort,
    /// Whether it is so large that the solution fails on some cases like it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_far: bool,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub doubts: BTreeSet<Doubt>,
}

/// The work that one call took. A starter stores it as a list of three numbers.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(from = "[u64; 3]", into = "[u64; 3]")]
pub struct Effort {
    pub steps: u64,
    /// Its recursive calls, and how deep those went.
    pub calls: u64,
    pub depth: u64,
}

impl Effort {
    /// The greater of each count.
    pub fn max(self, other: Effort) -> Effort {
        Effort {
            steps: self.steps.max(other.steps),
            calls: self.calls.max(other.calls),
            depth: self.depth.max(other.depth),
        }
    }
}

impl From<[u64; 3]> for Effort {
    fn from([steps, calls, depth]: [u64; 3]) -> Effort {
        Effort {
            steps,
            calls,
            depth,
        }
    }
}

impl From<Effort> for [u64; 3] {
    fn from(effort: Effort) -> [u64; 3] {
        [effort.steps, effort.calls, effort.depth]
    }
}

impl Recording {
    /// A sentence for the instructor on each function whose cases students have in full.
    pub fn public_notes(&self) -> impl Iterator<Item = String> {
        self.public.iter().map(|function| format!(
            "No case of `{function}` is hidden from students, since it has so few. An answer that lists them in its code waits for you, but one that disguises the list would pass."
        ))
    }
}

impl Package {
    /// A file's text, which is empty if there is no such file.
    pub fn text(&self, name: &str) -> &str {
        self.files.get(name).map_or("", String::as_str)
    }

    /// The files under a folder, each with its path from there.
    pub fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.files
            .iter()
            .filter_map(move |(name, text)| Some((name.strip_prefix(prefix)?, &**text)))
    }

    pub(super) fn work(&self, prefix: &str) -> Work {
        let sources = self.under(prefix).filter(|it| it.0.starts_with("src/"));
        Work {
            sources: sources
                .map(|(name, text)| (name.to_owned(), text.to_owned()))
                .collect(),
            proof: self.files.get(&format!("{prefix}{PROOF}")).cloned(),
        }
    }

    /// The package with this recording in place of the solution, and without the author's comments.
    pub fn withheld(&self, recording: Recording) -> Result<Package> {
        let mut files = self.files.clone();
        files.retain(|name, _| !name.starts_with("src/") && name != PROOF);
        let settings: toml::Table = self.text(SETTINGS).parse()?;
        files.insert(SETTINGS.to_owned(), toml::to_string(&settings)?);
        Ok(Package {
            files,
            recording: Some(recording),
        })
    }

    /// Changes with anything that could change a mark.
    pub fn digest(&self) -> String {
        let is_prose = |name: &str| [HINTS, PAGE].contains(&name) || name.ends_with(EXAMPLES);
        let files: Vec<_> = self.files.iter().filter(|it| !is_prose(it.0)).collect();
        text::digest(serde_json::to_vec(&(files, &self.recording)).unwrap_or_default())
    }
}
