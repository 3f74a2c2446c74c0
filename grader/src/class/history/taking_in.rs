//! Adding a download's submissions to a lab, without losing later work to earlier.

use super::{Entry, Kept, Lab};
use crate::class::intake::{Files, Finder, Submission};
use crate::class::sender::Platform;
use crate::class::store::Store;
use crate::{pool, text};
use anyhow::Result;

impl Lab {
    pub fn next_run(&self) -> u32 {
        self.entries.values().map(|it| it.run).max().unwrap_or(0) + 1
    }

    /// Keeps each submission's files in the marks folder. Returns notices of those that were passed over.
    pub fn take_in(
        &mut self,
        submissions: &[Submission],
        finder: &Finder,
        store: &Store,
        jobs: usize,
        rewind: bool,
    ) -> Result<Vec<String>> {
        let kept = pool::try_map(submissions, jobs, |submission| {
            let files = Files::of(submission, store.scratch(), &|name| finder.wants(name));
            Ok((files.fault.clone(), Kept::Files(files).write(store)?))
        })?;
        let (run, mut notices, mut older) = (self.next_run(), Vec::new(), Vec::new());
        for (submission, (fault, work)) in submissions.iter().zip(kept) {
            let (student, attempt) = (&submission.sender.student, submission.attempt());
            let old = self
                .entries
                .get(&submission.sender.key())
                .filter(|_| !rewind);
            let is_worth_keeping = |old: &Entry| match Kept::read(store, &old.work) {
                Ok(Kept::Files(files)) => {
                    files.fault.is_none()
                        && finder
                            .find(&files)
                            .iter()
                            .any(|it| it.is_begun || !files.documents.is_empty())
                }
                kept => kept.is_ok(),
            };
            let is_older = |old: &&Entry| {
                (1..old.attempt).contains(&attempt) || attempt == 0 && old.earlier.contains(&work)
            };
            match fault {
                Some(fault) if old.is_some_and(is_worth_keeping) => {
                    notices.push(format!(
                        "{student} is marked on the work of an earlier run: {fault}."
                    ));
                }
                _ if old.filter(is_older).is_some_and(is_worth_keeping) => {
                    older.push(&**student);
                    self.add_earlier(submission, work);
                }
                _ => self.enter(submission, work, run, rewind),
            }
        }
        if !older.is_empty() {
            notices.push(format!(
                "The folder has later work, from an earlier run, for {}. To mark this download's instead, give --rewind.",
                text::clipped(&older.join(", "), 400)
            ));
        }
        Ok(notices)
    }

    fn add_earlier(&mut self, submission: &Submission, work: String) {
        if let Some(entry) = self.entries.get_mut(&submission.sender.key())
            && !entry.earlier.contains(&work)
        {
            entry.earlier.insert(0, work);
        }
    }

    fn enter(&mut self, submission: &Submission, work: String, run: u32, rewind: bool) {
        let (sender, attempt) = (submission.sender.clone(), submission.attempt());
        if sender.platform == Platform::Canvas && attempt > 0 {
            // The same attachment, now that its sender has a name.
            self.entries
                .retain(|_, it| it.sender.platform != Platform::Anonymous || it.attempt != attempt);
        }
        let mut entry = Entry {
            sender,
            attempt,
            run,
            work,
            earlier: Vec::new(),
            withdrawn: Vec::new(),
        };
        if let Some(old) = self.entries.remove(&entry.sender.key()) {
            if old.work == entry.work {
                entry.run = old.run;
                entry.sender.handed_in = entry.sender.handed_in.or(old.sender.handed_in);
            }
            entry.earlier = old
                .earlier
                .into_iter()
                .chain([old.work])
                .filter(|it| *it != entry.work)
                .collect();
            entry.withdrawn = if rewind {
                entry.earlier.clone()
            } else {
                old.withdrawn
            };
        }
        self.entries.insert(entry.sender.key(), entry);
    }
}
