//! The student's commands, where they concern an assignment's tasks in other languages.

use super::grading;
use super::grading::Test;
use super::setup::{Init, go_and};
use super::{Command, workspace};
use crate::class::{Assignment, TaskFolder, task_starter};
use crate::cli::{Outcome, say};
use crate::text::{counted, printable};
use crate::workspace::{USUAL_NAME, Workspace};
use anyhow::{Result, bail, ensure};
use serde_json::json;
use std::env;
use std::path::PathBuf;

/// A starter that has tasks.
struct Starter {
    root: PathBuf,
    tasks: Vec<TaskFolder>,
    has_exercises: bool,
}

/// None if the command concerns no task.
pub fn run(command: &Command) -> Result<Option<Outcome>> {
    if let Command::Init(options) | Command::Start(options) = command
        && let Some(file) = &options.assignment
    {
        return init(options, &Assignment::read(file)?);
    }
    if matches!(
        command,
        Command::Init(_) | Command::Doctor | Command::Trace(_)
    ) {
        return Ok(None);
    }
    let Some(starter) = Starter::around()? else {
        return Ok(None);
    };
    match command {
        Command::Test(options) => starter.test(options),
        _ if starter.has_exercises => Ok(None),
        Command::Submit(submit) => {
            submit.run(&Workspace::open(&starter.root)?)?;
            Ok(Some(Outcome::Right))
        }
        Command::Start(options) if options.dir.is_some() => Ok(None),
        _ => bail!(
            "this assignment has only tasks, which `hanoi test` checks and `hanoi submit` packs. Each has a README.md under tasks/."
        ),
    }
}

/// An assignment of tasks alone needs no Rust, so its starter is no workspace.
fn init(options: &Init, assignment: &Assignment) -> Result<Option<Outcome>> {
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
    say(printable(&format!(
        "The starter in {} has {}, and {} new.\nTo check an answer: {}.",
        folder.display(),
        counted(assignment.tasks().count(), "task"),
        counted(added, "file") + if added == 1 { " is" } else { " are" },
        go_and(&starter, "hanoi test")
    )))?;
    Ok(Some(Outcome::Right))
}

impl Starter {
    /// The nearest one, unless a workspace without tasks is nearer.
    fn around() -> Result<Option<Starter>> {
        let (here, workspace) = (env::current_dir()?, Workspace::around()?);
        let folders = here.ancestors().map(PathBuf::from);
        for root in folders.chain([here.join(USUAL_NAME)]) {
            let tasks = TaskFolder::all(&root)?;
            let has_exercises = workspace.as_ref().is_some_and(|it| it.root() == root);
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

    fn test(&self, options: &Test) -> Result<Option<Outcome>> {
        let here = env::current_dir()?;
        let is_here = |task: &TaskFolder| here.starts_with(&task.path);
        let everything = options.all || !self.has_exercises && !self.tasks.iter().any(is_here);
        let is_wanted = |task: &&TaskFolder| match options.ids.is_empty() {
            true => everything || is_here(task),
            false => options.ids.iter().any(|id| id == task.id()),
        };
        let tasks: Vec<&TaskFolder> = self.tasks.iter().filter(is_wanted).collect();
        let mut ids = options.ids.clone();
        ids.retain(|id| tasks.iter().all(|task| task.id() != id));
        if let Some(unknown) = ids.first().filter(|_| !self.has_exercises) {
            let known: Vec<&str> = self.tasks.iter().map(TaskFolder::id).collect();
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
        let results: Vec<_> = tried.iter().map(|it| it.json.clone()).collect();
        let mut right = tried.iter().all(|it| it.passed);
        let with_exercises = self.has_exercises && (options.all || !ids.is_empty());
        if with_exercises {
            let options = Test { ids, ..*options };
            right &= matches!(
                grading::test(&workspace()?, &options, &results)?,
                Outcome::Right
            );
        }
        if !options.json && !tried.is_empty() {
            let texts: Vec<&str> = tried.iter().map(|it| &*it.text).collect();
            say(["", "\n"][usize::from(with_exercises)].to_owned() + &texts.join("\n\n"))?;
        } else if !with_exercises && !tried.is_empty() {
            say(json!({"format": 1, "exercises": results}))?;
        }
        ensure!(errors.is_empty(), "{}", errors.join("\n"));
        Ok(Some(if right {
            Outcome::Right
        } else {
            Outcome::Wrong
        }))
    }
}
