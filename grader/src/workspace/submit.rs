//! A student's work, packed into one zip to hand in.

use super::folder::{Workspace, is_workspace};
use crate::catalogue::LARGEST_FILE;
use crate::files;
use crate::paths::{files_under, is_clutter};
use anyhow::{Context, Result, ensure};
use hanoi_engine::exercise::folder_of;
use hanoi_engine::source::named;
use std::fs;
use std::path::{Path, PathBuf};

/// The folder in which an assignment's tasks in other languages are written.
pub const TASKS: &str = "tasks";
/// In each task's folder, what the assignment asks of it.
pub const TASK_FILE: &str = "hanoi-task.toml";

pub struct Submitted {
    pub files: Vec<String>,
    pub not_started: Vec<String>,
    /// The copy of a different zip that was in the way.
    pub kept: Option<PathBuf>,
}

impl Workspace {
    pub fn submit(&self, out: &Path) -> Result<Submitted> {
        let (mut packed, mut not_started) = (Vec::new(), Vec::new());
        // A starter of tasks alone has no exercises.
        let has_exercises = is_workspace(self.root());
        let ids = self.ids().into_iter().filter(|id| self.is_asked_for(id));
        for id in ids.filter(|_| has_exercises) {
            let work = self.work(id)?;
            if work == self.load(id)?.stub() {
                not_started.push(id.to_owned());
                continue;
            }
            let path = |name| format!("{}/{}", folder_of(id), named(name, id));
            packed.extend(work.files().map(|(name, text)| (path(name), text.into())));
        }
        packed.extend(self.task_files()?);
        ensure!(
            !packed.is_empty(),
            "there is nothing to hand in yet: every exercise is still its stub, and no task has a file. Are your files saved?"
        );
        let files = packed.iter().map(|(name, _)| name.clone()).collect();
        let kept = files::write_keeping_old(out, &files::zip(packed)?)?;
        Ok(Submitted {
            files,
            not_started,
            kept,
        })
    }

    /// The text files under `tasks/`. What a compiler made of them is left behind.
    fn task_files(&self) -> Result<Vec<(String, Vec<u8>)>> {
        let is_skipped = |name: &str| is_clutter(name) || ["README.md", TASK_FILE].contains(&name);
        let mut found = Vec::new();
        for (name, path) in files_under(&self.root().join(TASKS), is_skipped) {
            if !path.is_symlink() && path.metadata()?.len() <= LARGEST_FILE {
                let bytes =
                    fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
                if !crate::text::decode(&bytes).contains('\0') {
                    found.push((format!("{TASKS}/{name}"), bytes));
                }
            }
        }
        Ok(found)
    }
}
