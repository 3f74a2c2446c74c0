//! The student's commands.

mod doctor;
mod grading;
mod hint;
mod list;
mod practice;
mod problem_views;
mod setup;
mod submit;
mod tasks;
mod test;
mod trace;
mod views;
mod watch;
mod which;

use super::output::{Conclusion, say};
use crate::class::Assignment;
use crate::workspace::Workspace;
use anyhow::{Result, bail};
use tasks::Starter;
use which::{Which, workspace};

#[derive(clap::Subcommand)]
pub enum StudentCommand {
    /// Make a workspace, build the book, and begin
    Start(setup::Init),
    /// Write a workspace, or add what one is missing
    Init(setup::Init),
    /// Grade the current exercise at every save (the same as plain `hanoi`)
    Watch(Which),
    /// Grade exercises once
    Test(test::Test),
    /// Show where each exercise stands
    List(list::ListArgs),
    /// Set the next problem, or one from a topic, or a review
    Practice(practice::Practice),
    /// Show the next hint
    Hint(hint::HintArgs),
    /// Draw your own call tree, in an exercise or in any Rust or Python file
    Trace(trace::Trace),
    /// Write an exercise's stub again, keeping a copy of your work
    Reset(Which),
    /// Show the worked solution
    Solution(Which),
    /// Pack your work into one zip to hand in
    Submit(submit::Submit),
    /// Say what this machine has, and what it is missing
    Doctor,
}

impl Default for StudentCommand {
    fn default() -> StudentCommand {
        StudentCommand::Watch(Which::default())
    }
}

impl StudentCommand {
    pub(super) fn run(self) -> Result<Conclusion> {
        if let Some(outcome) = self.run_on_tasks()? {
            return Ok(outcome);
        }
        match self {
            StudentCommand::Start(init) => setup::start(&init)?,
            StudentCommand::Init(init) => setup::init(&init)?,
            StudentCommand::Watch(which) => {
                let workspace = workspace()?;
                setup::ensure_begun(&workspace)?;
                watch::run(&workspace, which.or_current(&workspace)?)?;
            }
            StudentCommand::Test(test) => return test::run(&workspace()?, &test, &[]),
            StudentCommand::List(list) => list::run(&workspace()?, &list)?,
            StudentCommand::Practice(practice) => practice.run()?,
            StudentCommand::Hint(options) => {
                let workspace = workspace()?;
                let exercise = options.which.or_current(&workspace)?;
                say(hint::next(
                    &workspace,
                    &exercise,
                    options.function.as_deref(),
                )?)?;
            }
            StudentCommand::Trace(trace) => return trace.run(),
            StudentCommand::Reset(which) => setup::reset(&workspace()?, &which)?,
            StudentCommand::Solution(which) => {
                let workspace = workspace()?;
                say(views::solution(&workspace, &*which.or_last(&workspace)?)?)?;
            }
            StudentCommand::Submit(submit) => submit.run(&workspace()?)?,
            StudentCommand::Doctor => return doctor::run(),
        }
        Ok(Conclusion::Right)
    }

    /// `None` if the command concerns no task.
    fn run_on_tasks(&self) -> Result<Option<Conclusion>> {
        if let StudentCommand::Init(options) | StudentCommand::Start(options) = self
            && let Some(file) = &options.assignment
        {
            return tasks::init(options, &Assignment::read(file)?);
        }
        if matches!(
            self,
            StudentCommand::Init(_) | StudentCommand::Doctor | StudentCommand::Trace(_)
        ) {
            return Ok(None);
        }
        let Some(starter) = Starter::around()? else {
            return Ok(None);
        };
        match self {
            StudentCommand::Test(options) => starter.test(options),
            _ if starter.has_exercises => Ok(None),
            StudentCommand::Submit(submit) => {
                submit.run(&Workspace::open(&starter.root)?)?;
                Ok(Some(Conclusion::Right))
            }
            StudentCommand::Start(options) if options.dir.is_some() => Ok(None),
            _ => bail!(
                "this assignment has only tasks, which `hanoi test` checks and `hanoi submit` packs. Each has a README.md under tasks/."
            ),
        }
    }
}
