//! What is being watched, and what is known of it.

use super::verdicts::Grading;
use crate::text::printable;
use crate::workspace::{Standing, Workspace};
use anyhow::Result;
use hanoi_engine::checks::Status;
use hanoi_engine::course::Graded;
use hanoi_engine::exercise::Exercise;
use hanoi_engine::practice::Practice;
use hanoi_engine::report::style::{BAD, paint, wrapped};
use std::path::PathBuf;
use std::sync::Arc;

pub struct Watch<'a> {
    pub workspace: &'a Workspace,
    /// Each exercise that is not practice, and whether it has passed.
    pub course: Vec<(&'a str, bool)>,
    pub practice: Practice<'static>,
    pub exercise: Arc<Exercise>,
    pub run: Option<Grading>,
    /// The last report on this exercise, or why there is none.
    pub verdict: Option<Result<Graded>>,
    /// A hint, trace, list or solution, shown in place of the report.
    pub page: Option<String>,
    /// Where the earlier answers are, if this problem has just been set afresh.
    pub kept: Vec<PathBuf>,
}

pub fn error_text(error: &anyhow::Error) -> String {
    paint(BAD, wrapped(&printable(&format!("{error:#}")), ""))
}

impl<'a> Watch<'a> {
    pub fn new(workspace: &'a Workspace, exercise: Arc<Exercise>) -> Result<Watch<'a>> {
        let mut watch = Watch {
            workspace,
            course: Vec::new(),
            practice: workspace.practice()?,
            exercise: exercise.clone(),
            run: None,
            verdict: None,
            page: None,
            kept: Vec::new(),
        };
        watch.turn_to(exercise)?;
        Ok(watch)
    }

    pub fn turn_to(&mut self, exercise: Arc<Exercise>) -> Result<()> {
        if exercise.id != self.exercise.id {
            (self.verdict, self.kept) = (None, Vec::new());
        }
        (self.exercise, self.page) = (exercise.clone(), None);
        self.run = Some(Grading::start(self.workspace.clone(), exercise));
        self.workspace
            .update_progress(|progress| progress.turn_to(&self.exercise.id))?;
        self.read_progress()
    }

    fn read_progress(&mut self) -> Result<()> {
        let workspace = self.workspace;
        let has_passed =
            |known: Option<Standing>| known.is_some_and(|known| known.status == Status::Pass);
        let passes = workspace.standings()?.into_iter().map(has_passed);
        self.course = workspace.ids().into_iter().zip(passes).collect();
        self.course.retain(|(id, _)| !workspace.is_practice(id));
        self.practice = workspace.practice()?;
        Ok(())
    }

    /// Takes the verdict of a run, and its whole report when it has finished.
    pub fn collect(&mut self) -> Result<()> {
        if let Some(graded) = self.run.as_mut().and_then(Grading::early) {
            self.verdict = Some(Ok(graded));
        }
        let Some(finished) = self.run.as_mut().and_then(Grading::finished) else {
            return Ok(());
        };
        self.run = None;
        if let Ok((graded, work)) = &finished {
            self.workspace
                .update_progress(|progress| self.workspace.record(progress, graded, work))?;
        }
        self.verdict = Some(finished.map(|(graded, _)| graded));
        self.read_progress()
    }

    pub fn graded(&self) -> Option<&Graded> {
        self.verdict.as_ref()?.as_ref().ok()
    }

    pub fn has_passed(&self) -> bool {
        let status = self.graded().map(|graded| graded.status);
        self.run.is_none() && status == Some(Status::Pass)
    }

    pub fn offers_solution(&self) -> bool {
        self.has_passed() && !self.workspace.withheld().contains(&&*self.exercise.id)
    }

    pub fn has_finished_course(&self) -> bool {
        self.course.iter().all(|(_, has_passed)| *has_passed)
    }

    pub fn is_practising(&self) -> bool {
        self.workspace.is_practice(&self.exercise.id)
    }

    pub fn is_in_review(&self) -> bool {
        self.practice.review.contains(&self.exercise.id)
    }
}
