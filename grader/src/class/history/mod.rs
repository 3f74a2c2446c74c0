//! What a marks folder remembers from run to run: everyone's work, the instructor's decisions, and the marks given.

pub mod changes;
mod inherited;
mod taking_in;

use super::assignment::Assignment;
use super::cells::Cells;
use super::intake::Files;
use super::people::Gradebook;
use super::row::Outcome;
use super::sender::Sender;
use super::store::Store;
use anyhow::{Context, Result, ensure};
use changes::Given;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const FILE: &str = "history.json";
const FORMAT: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
pub struct History {
    format: u32,
    /// The one that was graded last.
    pub lab: Lab,
    /// Others that were graded into the same folder.
    others: Vec<Lab>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Lab {
    title: Option<String>,
    items: Vec<String>,
    /// By their senders' keys.
    pub entries: BTreeMap<String, Entry>,
    /// As the last sheet had it.
    pub gradebook: Gradebook,
    pub adjust: Option<Typed>,
    pub groups: Option<Typed>,
    pub cells: Cells,
    pub given: BTreeMap<String, Given>,
}

/// A copy of one of the instructor's files, which holds until they give another.
#[derive(Clone, Serialize, Deserialize)]
pub struct Typed {
    pub path: String,
    pub text: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    pub sender: Sender,
    attempt: u64,
    /// Greater for work that first came in a later run.
    pub run: u32,
    /// The digest under which the work is kept.
    pub work: String,
    /// Those of the work that it replaced, which stays in the folder.
    earlier: Vec<String>,
    /// Those among them that `--rewind` replaced, which may not be the student's at all.
    #[serde(default)]
    withdrawn: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub enum Kept {
    Files(Files),
    /// From a folder that did not keep the work: each item's outcome and files.
    Marks(BTreeMap<String, (Outcome, Vec<String>)>),
}

impl History {
    /// The history in a marks folder, turned to this assignment. Also says whether that is another than the last.
    pub fn open(
        store: &Store,
        assignment: &Assignment,
        gradebook: Option<Gradebook>,
    ) -> Result<(History, bool)> {
        let mut history: History = match store.load(FILE)? {
            Some(history) => history,
            None => History {
                lab: inherited::lab(store)?,
                ..History::default()
            },
        };
        ensure!(
            history.format <= FORMAT,
            "the marks folder is from a later version of hanoi"
        );
        let is_it = |lab: &Lab| {
            let titles = lab.title.as_ref().zip(assignment.title.as_ref());
            titles.is_none_or(|(old, new)| old == new)
                && gradebook.iter().all(|it| it.may_be(&lab.gradebook))
                && assignment.items.iter().any(|it| lab.items.contains(&it.id))
        };
        let is_another = !is_it(&history.lab) && !history.lab.entries.is_empty();
        if is_another {
            let found = history.others.iter().rposition(is_it);
            let lab = found
                .map(|at| history.others.remove(at))
                .unwrap_or_default();
            history
                .others
                .push(std::mem::replace(&mut history.lab, lab));
        }
        let lab = &mut history.lab;
        if let Some(gradebook) = gradebook {
            let left_out = lab.items.iter().find(|it| assignment.left_out.contains(it));
            if let Some(id) = left_out.filter(|_| !lab.cells.is_new()) {
                anyhow::bail!(
                    "the marks in this column count {id}, which --exercise leaves out. Grade the whole assignment: only new answers are run"
                );
            }
            lab.gradebook = gradebook;
        }
        lab.title = assignment.title.clone().or(lab.title.take());
        lab.items
            .extend(assignment.items.iter().map(|it| it.id.clone()));
        lab.items.sort();
        lab.items.dedup();
        history.format = FORMAT;
        Ok((history, is_another))
    }

    pub fn save(&self, store: &Store) -> Result<()> {
        store.save(FILE, self)
    }
}

impl Entry {
    /// The work that the student handed in before this, the latest first.
    pub fn replaced(&self, store: &Store) -> impl Iterator<Item = Kept> {
        let earlier = self.earlier.iter().rev();
        let own = earlier.filter(|work| !self.withdrawn.contains(work));
        own.filter_map(|work| Kept::read(store, work).ok())
    }
}

impl Kept {
    pub fn read(store: &Store, digest: &str) -> Result<Kept> {
        store
            .load(&format!("work/{digest}.json"))?
            .context("the kept work is gone")
    }

    /// Returns its digest.
    pub fn write(&self, store: &Store) -> Result<String> {
        let digest = crate::text::digest(serde_json::to_vec(self)?);
        store
            .save(&format!("work/{digest}.json"), self)
            .map(|()| digest)
    }
}
