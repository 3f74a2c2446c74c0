//! A `[[task]]` as it is written, and the checks that make it a task.

use super::task::{Task, TaskLanguage};
use crate::catalogue::{self, OTHER_COLUMNS};
use crate::runner::program::USUAL_SIZES;
use anyhow::{Context, Result, bail, ensure};
use hanoi_core::notation::MOST_DISKS;
use hanoi_core::solver::PuzzleOptions;
use serde::Deserialize;
use std::path::PathBuf;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenTask {
    pub id: String,
    files: Option<Vec<String>>,
    build: Option<String>,
    run: Option<String>,
    #[serde(default)]
    language: Vec<TaskLanguage>,
    sizes: Option<Vec<u32>>,
    #[serde(default)]
    read: Vec<PathBuf>,
    #[serde(default)]
    puzzle: PuzzleOptions,
    megabytes: Option<u32>,
    pub points: Option<f64>,
    pub seconds: Option<f64>,
}

fn is_plain_name(name: &str) -> bool {
    let is_plain = |sign: char| sign.is_alphanumeric() || "_-.".contains(sign);
    name.starts_with(char::is_alphanumeric) && name.chars().all(is_plain)
}

impl WrittenTask {
    fn languages(&self) -> Result<Vec<TaskLanguage>> {
        let mut languages = self.language.clone();
        let has_own = self.files.is_some() || self.build.is_some() || self.run.is_some();
        if has_own || languages.is_empty() {
            let run = self.run.clone();
            let language = TaskLanguage {
                files: self.files.clone().unwrap_or_default(),
                build: self.build.clone(),
                run: run.context("`run` must give the command that runs the program")?,
            };
            languages.insert(0, language);
        }
        for TaskLanguage { files, .. } in &languages {
            ensure!(
                !files.is_empty(),
                "`files` must name what the student hands in"
            );
            if let Some(file) = files.iter().find(|file| !is_plain_name(file)) {
                bail!("`{file}` in `files` must be a plain file name, such as hanoi.py");
            }
        }
        Ok(languages)
    }

    pub fn check(&self) -> Result<Task> {
        ensure!(
            is_plain_name(&self.id),
            "`id` must be made of letters, digits, `_`, `-` and `.`"
        );
        let taken = OTHER_COLUMNS.contains(&&*self.id) || catalogue::is_in_course(&self.id);
        ensure!(!taken, "that `id` already names a column of the marks");
        let languages = self.languages()?;
        if let Some(folder) = self.read.iter().find(|folder| !folder.has_root()) {
            bail!("`{}` in `read` must be a full path", folder.display());
        }
        ensure!(
            self.megabytes.is_none_or(|megabytes| megabytes >= 64),
            "`megabytes` must be at least 64"
        );
        let mut puzzle = self.puzzle.clone();
        ensure!(
            puzzle.disks().is_none(),
            "give `sizes`, not `n`, `start` or `goal`"
        );
        let mut sizes = self.sizes.clone().unwrap_or_else(|| USUAL_SIZES.collect());
        sizes.sort_unstable();
        sizes.dedup();
        ensure!(!sizes.is_empty(), "`sizes` is empty");
        for &size in &sizes {
            ensure!(
                size <= MOST_DISKS,
                "`sizes` may go up to {MOST_DISKS}, not {size}"
            );
            puzzle.with_disks(size).puzzle()?;
        }
        // Unlike `hanoi check`, an assignment never guesses the pegs from the moves.
        if puzzle.rules()? != hanoi_kit::Rules::Bicolor {
            let names = puzzle.names()?;
            puzzle.from = puzzle.from.or(names.first().cloned());
            puzzle.to = puzzle.to.or(names.last().cloned());
        }
        Ok(Task {
            languages,
            sizes,
            read: self.read.clone(),
            megabytes: self.megabytes,
            puzzle,
        })
    }
}
