//! What is being watched, and what is known of it.

use super::verdicts::Grading;
use crate::text::printable;
use crate::workspace::{SavedProgress, Standing, Workspace};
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
    /// Why the progress could not be saved or read, the last time.
    pub unsaved: Option<anyhow::Error>,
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
            unsaved: None,
        };
        watch.turn_to(exercise);
        Ok(watch)
    }

    pub fn turn_to(&mut self, exercise: Arc<Exercise>) {
        if exercise.id != self.exercise.id {
            (self.verdict, self.kept) = (None, Vec::new());
        }
        (self.exercise, self.page) = (exercise.clone(), None);
        self.run = Some(Grading::start(self.workspace.clone(), exercise));
        let id = self.exercise.id.clone();
        self.save(|progress| progress.turn_to(&id));
    }

    /// Watching goes on even if this fails, since the verdicts can be found again from the work.
    fn save(&mut self, change: impl FnOnce(&mut SavedProgress)) {
        let saved = self.workspace.update_progress(change);
        self.unsaved = saved.and(self.read_progress()).err();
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
    pub fn collect(&mut self) {
        if let Some(graded) = self.run.as_mut().and_then(Grading::early) {
            self.verdict = Some(Ok(graded));
        }
        let Some(finished) = self.run.as_mut().and_then(Grading::finished) else {
            return;
        };
        self.run = None;
        if let Ok((graded, work)) = &finished {
            let workspace = self.workspace;
            self.save(|progress| workspace.record(progress, graded, work));
        }
        self.verdict = Some(finished.map(|(graded, _)| graded));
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
