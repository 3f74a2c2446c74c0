//! The student's commands, where they concern an assignment's tasks in other languages.

use super::setup::{Init, go_and};
use super::test::{self, Test, test_json};
use super::which::workspace;
use crate::class::{Assignment, TaskFolder, task_starter};
use crate::cli::output::{Conclusion, say, say_plainly};
use crate::text::counted;
use crate::workspace::{USUAL_NAME, Workspace, possible_roots};
use anyhow::{Result, bail, ensure};
use std::env;
use std::path::PathBuf;

/// A starter that has tasks.
pub struct Starter {
    pub root: PathBuf,
    tasks: Vec<TaskFolder>,
    pub has_exercises: bool,
}

/// An assignment of tasks alone needs no Rust, so its starter is no workspace.
pub fn init(options: &Init, assignment: &Assignment) -> Result<Option<Conclusion>> {
    if assignment.exercises().next().is_some() {
        return Ok(None);
    }
    let folder = match (&options.dir, Starter::around()?) {
        (Some(dir), _) => dir.clone(),
        (None, starter) => starter.map_or(USUAL_NAME.into(), |starter| starter.root),
    };
    let mut added = task_starter(&folder, assignment)?;
    let starter = Workspace::open(&folder)?;
    if let Some(course) = &options.workflow {
        added += usize::from(starter.add_workflow(course)?);
    }
    say_plainly(format!(
        "The starter in {} has {}, and {} new.\nTo check an answer: {}.",
        folder.display(),
        counted(assignment.tasks().count(), "task"),
        counted(added, "file") + if added == 1 { " is" } else { " are" },
        go_and(&starter, "hanoi test")
    ))?;
    Ok(Some(Conclusion::Right))
}

impl Starter {
    /// The nearest one, unless a workspace without tasks is nearer.
    pub fn around() -> Result<Option<Starter>> {
        let workspace = Workspace::around()?;
        for root in possible_roots()? {
            let tasks = TaskFolder::all(&root)?;
            let has_exercises = workspace
                .as_ref()
                .is_some_and(|workspace| workspace.root() == root);
            if has_exercises || !tasks.is_empty() {
                let starter = Starter {
                    root,
                    tasks,
                    has_exercises,
                };
                return Ok(Some(starter).filter(|starter| !starter.tasks.is_empty()));
            }
        }
        Ok(None)
    }

    /// The tasks that are named, or else the one whose folder this is, or else all.
    fn wanted(&self, options: &Test) -> Result<Vec<&TaskFolder>> {
        let here = env::current_dir()?;
        let is_here = |task: &TaskFolder| here.starts_with(&task.path);
        let everything = options.all || !self.has_exercises && !self.tasks.iter().any(is_here);
        let is_wanted = |task: &&TaskFolder| match options.ids.is_empty() {
            true => everything || is_here(task),
            false => options.ids.contains(&task.id),
        };
        Ok(self.tasks.iter().filter(is_wanted).collect())
    }

    pub fn test(&self, options: &Test) -> Result<Option<Conclusion>> {
        let tasks = self.wanted(options)?;
        let mut ids = options.ids.clone();
        ids.retain(|id| tasks.iter().all(|task| task.id != *id));
        if let Some(unknown) = ids.first().filter(|_| !self.has_exercises) {
            let known: Vec<&str> = self.tasks.iter().map(|task| &*task.id).collect();
            bail!(
                "there is no task `{unknown}`; this assignment has {}",
                known.join(", ")
            );
        }
        if tasks.is_empty() {
            return Ok(None);
        }

        let (mut tried, mut errors) = (Vec::new(), Vec::new());
        for task in tasks {
            match task.try_answer() {
                Ok(one) => tried.push(one),
                Err(error) => errors.push(format!("{error:#}")),
            }
        }
        let results: Vec<_> = tried.iter().map(|task| &task.json).collect();
        let mut right = tried.iter().all(|task| task.passed());
        let with_exercises = self.has_exercises && (options.all || !ids.is_empty());
        if with_exercises {
            let options = Test { ids, ..*options };
            right &= test::run(&workspace()?, &options, &results)? == Conclusion::Right;
        }
        if !options.json && !tried.is_empty() {
            let texts: Vec<&str> = tried.iter().map(|task| &*task.text).collect();
            let gap = if with_exercises { "\n" } else { "" };
            say(gap.to_owned() + &texts.join("\n\n"))?;
        } else if !with_exercises && !tried.is_empty() {
            say(test_json(&[], &results))?;
        }
        ensure!(errors.is_empty(), "{}", errors.join("\n"));
        Ok(Some(Conclusion::right_if(right)))
    }
}
