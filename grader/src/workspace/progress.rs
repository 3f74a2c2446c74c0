//! What a workspace remembers between runs: verdicts, help given, the review, and the exercise last worked on.

use super::folder::Workspace;
use super::stored::{FORMAT, refuse_newer};
use crate::{files, text};
use anyhow::{Context, Result};
use hanoi_engine::checks::Status;
use hanoi_engine::course::Graded;
use hanoi_engine::exercise::{Exercise, Package, Work};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::PathBuf;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedProgress {
    format: u32,
    /// The exercise last graded by itself, or turned to.
    pub(super) last: Option<String>,
    verdicts: BTreeMap<String, SavedVerdict>,
    /// How many hints each exercise has shown, under its id, and each function, under `ID FUNCTION`.
    hints: BTreeMap<String, usize>,
    /// The exercises for which a hint or the solution was shown before they passed.
    pub(super) helped: BTreeSet<String>,
    /// The problems of the latest review.
    pub(super) review: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct SavedVerdict {
    #[serde(flatten)]
    standing: Standing,
    /// A digest of the work that was graded. The verdict holds for that work only.
    work: String,
    /// A digest of the exercise as it was then. A file of an earlier release has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    exercise: Option<String>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Standing {
    pub status: Status,
    pub score: u32,
}

impl Standing {
    const NOT_STARTED: Standing = Standing {
        status: Status::Todo,
        score: 0,
    };
}

/// What every version of the file has.
#[derive(Deserialize)]
struct Versioned {
    format: u32,
}

fn digest(work: &Work) -> String {
    text::digest(
        work.files()
            .map(|(name, text)| format!("{name}\0{text}\0"))
            .collect::<String>(),
    )
}

impl SavedProgress {
    /// Where this very work stands, if that is known without grading it.
    fn standing(&self, id: &str, package: &Package, work: &Work) -> Option<Standing> {
        if *work == package.stub() {
            return Some(Standing::NOT_STARTED);
        }
        let verdict = self.verdicts.get(id)?;
        // The exercise's digest takes far longer than the work's.
        let is_unchanged = verdict.work == digest(work)
            && (verdict.exercise.as_ref()).is_none_or(|digest| *digest == package.digest());
        is_unchanged.then_some(verdict.standing)
    }

    fn record(&mut self, id: &str, standing: Standing, package: &Package, work: &Work) {
        let verdict = SavedVerdict {
            standing,
            work: digest(work),
            exercise: Some(package.digest()),
        };
        self.verdicts.insert(id.to_owned(), verdict);
    }

    pub fn turn_to(&mut self, id: &str) {
        self.last = Some(id.to_owned());
    }

    fn last_passed(&self, id: &str) -> bool {
        let verdict = self.verdicts.get(id);
        verdict.is_some_and(|verdict| verdict.standing.status == Status::Pass)
    }

    pub fn note_help(&mut self, id: &str) {
        if !self.last_passed(id) {
            self.helped.insert(id.to_owned());
        }
    }

    /// Notes that the work is the stub again. The help is forgotten only after a pass, when this is a second try.
    pub(super) fn start_afresh(&mut self, id: &str, package: &Package, stub: &Work) {
        if self.last_passed(id) {
            self.helped.remove(id);
            self.hints.remove(id);
        }
        self.record(id, Standing::NOT_STARTED, package, stub);
    }

    /// Shows one more hint, if there is one. Returns how many have been shown, to all functions or to this one.
    fn next_hint(&mut self, exercise: &Exercise, function: Option<&str>) -> usize {
        let id = &exercise.id;
        self.note_help(id);
        let to_all = self.hints.get(id).copied().unwrap_or(0);
        let key = function.map_or(id.clone(), |function| format!("{id} {function}"));
        let shown = self.hints.entry(key).or_default();
        let next = to_all.max(*shown).saturating_add(1);
        *shown = next.min(exercise.hints_for(function).len());
        *shown
    }
}

impl Workspace {
    fn progress_file(&self) -> PathBuf {
        self.own_folder().join("progress.json")
    }

    /// The saved progress, or `None` if the file is damaged.
    fn read_progress(&self) -> Result<Option<SavedProgress>> {
        let path = self.progress_file();
        if !path.exists() {
            return Ok(Some(SavedProgress::default()));
        }
        let bytes = files::when_unlocked(|| fs::read(&path));
        let bytes = bytes.with_context(|| format!("cannot read {}", path.display()))?;
        let text = text::decode(&bytes);
        if let Ok(Versioned { format }) = serde_json::from_str(&text) {
            refuse_newer(format, &path)?;
        }
        Ok(serde_json::from_str(&text).ok())
    }

    /// A damaged file reads as no progress, since the verdicts can be found again from the work.
    pub fn progress(&self) -> Result<SavedProgress> {
        Ok(self.read_progress()?.unwrap_or_default())
    }

    /// Changes the saved progress. The lock keeps a second terminal from undoing the change.
    pub fn update_progress<T>(&self, change: impl FnOnce(&mut SavedProgress) -> T) -> Result<T> {
        let (folder, path) = (self.own_folder(), self.progress_file());
        let lock = fs::create_dir_all(&folder).and_then(|()| File::create(folder.join("lock")));
        let lock = lock.with_context(|| format!("cannot write in {}", folder.display()))?;
        // Some network drives have no locks.
        let _ = lock.lock();
        let saved = self.read_progress()?;
        if saved.is_none() {
            let kept = files::new_folder(&folder.join("kept"), "progress")?;
            files::copy(&path, &kept.join("progress.json"))?;
            let kept = self.shown(&kept);
            text::warn(&format!(
                "the saved progress was damaged, and is kept in {kept}. `hanoi list` finds the verdicts again."
            ));
        }
        let mut progress = saved.unwrap_or_default();
        let result = change(&mut progress);
        progress.format = FORMAT;
        files::replace(&path, &serde_json::to_vec_pretty(&progress)?)?;
        Ok(result)
    }

    pub fn record(&self, progress: &mut SavedProgress, graded: &Graded, work: &Work) {
        let (id, status, score) = (&graded.id, graded.status, graded.score);
        progress.record(id, Standing { status, score }, &self.package(id), work);
    }

    /// Counts one more hint as shown, and returns how many have been. Where that cannot be saved, it warns.
    pub fn next_hint(&self, exercise: &Exercise, function: Option<&str>) -> Result<usize> {
        self.update_progress(|progress| progress.next_hint(exercise, function))
            .or_else(|why| {
                let shown = self.progress()?.next_hint(exercise, function);
                text::warn(&format!(
                    "progress is not saved, so asking again shows the same hint: {why:#}"
                ));
                Ok(shown)
            })
    }

    pub(super) fn standing(&self, progress: &SavedProgress, id: &str) -> Option<Standing> {
        progress.standing(id, &self.package(id), &self.work(id).ok()?)
    }

    /// Where each exercise stands, in the order of [`Workspace::ids`], as far as that is known without grading.
    pub fn standings(&self) -> Result<Vec<Option<Standing>>> {
        let progress = self.progress()?;
        let ids = self.ids().into_iter();
        Ok(ids.map(|id| self.standing(&progress, id)).collect())
    }

    /// The exercise last worked on, even if it has passed.
    pub fn last_id(&self) -> Result<&str> {
        let (ids, last) = (self.nonempty_ids()?, self.progress()?.last);
        let found = ids.iter().find(|id| Some(**id) == last.as_deref());
        Ok(found.unwrap_or(&ids[0]))
    }

    /// The first exercise that has not passed, looking on from the one last worked on. From practice, only
    /// other practice follows.
    pub fn current_id(&self) -> Result<&str> {
        let (progress, last, mut ids) = (self.progress()?, self.last_id()?, self.ids());
        ids.retain(|id| self.is_practice(id) == self.is_practice(last));
        let at = ids.iter().position(|id| *id == last);
        ids.rotate_left(at.unwrap_or(0));
        let has_passed = |id| {
            let standing = self.standing(&progress, id);
            standing.is_some_and(|standing| standing.status == Status::Pass)
        };
        Ok(ids.into_iter().find(|id| !has_passed(id)).unwrap_or(last))
    }
}
