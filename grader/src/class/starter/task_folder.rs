//! Trying the answer in a task's folder, as the grader will.

use crate::catalogue::LARGEST_FILE;
use crate::class::assignment::items::Assignment;
use crate::class::assignment::task::Task;
use crate::class::grading::task::TaskAnswer;
use crate::class::intake::gathering::TextFile;
use crate::class::intake::program::find_program;
use crate::class::item_json::ItemJson;
use crate::paths::{file_name, files_under, is_clutter};
use crate::text::{self, printable};
use crate::workspace::{TASK_FILE, TASKS};
use anyhow::{Context, Result};
use hanoi_engine::checks::Status;
use std::path::{Path, PathBuf};
use std::time::Duration;
use walkdir::WalkDir;

pub struct TaskFolder {
    pub path: PathBuf,
    pub id: String,
    task: Task,
    cpu: Duration,
}

/// What became of the answer in a task's folder.
pub struct TriedTask {
    /// With the terminal's styles.
    pub text: String,
    pub json: ItemJson,
}

impl TriedTask {
    pub fn passed(&self) -> bool {
        self.json.status == Status::Pass
    }
}

impl TaskFolder {
    /// The tasks of the starter at `root`, which has none if it is no starter.
    pub fn all(root: &Path) -> Result<Vec<TaskFolder>> {
        let walk = WalkDir::new(root.join(TASKS)).min_depth(1).max_depth(1);
        let mut all = Vec::new();
        for entry in walk.sort_by_file_name().into_iter().flatten() {
            let (file, path) = (entry.path().join(TASK_FILE), entry.into_path());
            if file.is_file() {
                all.extend(
                    Assignment::read(&file)?
                        .tasks()
                        .map(|(item, task)| TaskFolder {
                            path: path.clone(),
                            id: item.id.clone(),
                            task: task.clone(),
                            cpu: item.cpu,
                        }),
                );
            }
        }
        Ok(all)
    }

    /// Builds and runs a copy of the answer, so that nothing is left beside it.
    pub fn try_answer(&self) -> Result<TriedTask> {
        let (id, task, cpu) = (&self.id, &self.task, self.cpu);
        let found = find_program(id, task, &self.files()?);
        let answer = TaskAnswer {
            id,
            task,
            code: &found.code,
            cpu,
        };
        if let Some(file) = &found.lacks {
            return Ok(TriedTask {
                text: printable(&format!(
                    "· {id} is not started: write {file} in {TASKS}/{id}."
                )),
                json: answer.unstarted(),
            });
        }
        let folder = tempfile::tempdir().context("cannot make a folder to build in")?;
        let mark = answer.attempt(folder.path());
        let mark = mark.with_context(|| format!("{id} could not be judged"))?;
        let mut heading = format!("{id}: {} of {} sizes", mark.score, mark.max_score);
        for choice in &found.choices {
            heading += &format!("\nNote: {choice}.");
        }
        Ok(TriedTask {
            text: format!("{}\n\n{}", printable(&heading), mark.feedback),
            json: mark.json,
        })
    }

    fn files(&self) -> Result<Vec<TextFile>> {
        let mut files = Vec::new();
        for (name, path) in files_under(&self.path, is_clutter) {
            if !path.is_symlink() && self.task.wants(file_name(&name)) {
                files.push(TextFile {
                    path: name,
                    attempt: 0,
                    text: text::read(&path, LARGEST_FILE)?,
                });
            }
        }
        Ok(files)
    }
}
