//! Grading on another thread, so that keys and saves are still heard.

use crate::languages::LanguageId;
use crate::runner::Cancel;
use crate::workspace::Workspace;
use anyhow::{Result, anyhow};
use hanoi_engine::course::{self, Graded};
use hanoi_engine::exercise::{Exercise, Work};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

/// Grading in progress. Dropping it ends it, so a newer save simply replaces it.
pub struct Grading {
    cancel: Cancel,
    early: Receiver<Graded>,
    pub has_verdict: bool,
    thread: Option<JoinHandle<Result<(Graded, Work)>>>,
}

impl Grading {
    pub fn start(workspace: Workspace, exercise: Arc<Exercise>) -> Grading {
        let cancel = Cancel::default();
        let cancelled = cancel.clone();
        let (sender, early) = mpsc::channel();
        let grade = move || {
            let mut conditions = LanguageId::of(&exercise).conditions()?;
            conditions.cancel = cancelled;
            let work = workspace.work(&exercise.id)?;
            let mut show = |verdict| drop(sender.send(verdict));
            let graded = course::grade_in_stages(conditions.exam(&exercise, &work)?, &mut show)?;
            Ok((graded, work))
        };
        let thread = thread::Builder::new()
            .stack_size(crate::pool::STACK)
            .spawn(grade);
        Grading {
            cancel,
            early,
            has_verdict: false,
            thread: Some(thread.expect("a thread can be started")),
        }
    }

    /// The verdict on failing work, which comes before the line at fault is found.
    pub fn early(&mut self) -> Option<Graded> {
        let graded = self.early.try_recv().ok()?;
        self.has_verdict = true;
        Some(graded)
    }

    /// The whole report and the work that it is on, once.
    pub fn finished(&mut self) -> Option<Result<(Graded, Work)>> {
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        let ended = thread.join();
        Some(ended.unwrap_or_else(|_| Err(anyhow!("the grader panicked"))))
    }
}

impl Drop for Grading {
    fn drop(&mut self) {
        self.cancel.cancel();
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
