//! What a marks folder remembers of one assignment: everyone's work, the instructor's decisions, and the marks given.

use super::cells::Cells;
use crate::class::intake::gathering::SubmittedFiles;
use crate::class::row::AnswerOutcome;
use crate::class::store::Store;
use crate::class::students::people::Gradebook;
use crate::class::students::sender::Sender;
use crate::text;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const NO_MARK: &str = "no mark";

#[derive(Default, Serialize, Deserialize)]
pub struct Lab {
    pub title: Option<String>,
    pub items: Vec<String>,
    /// By their senders' keys.
    pub entries: BTreeMap<String, LabEntry>,
    /// As the last sheet had it.
    pub gradebook: Gradebook,
    pub adjust: Option<InstructorFile>,
    pub groups: Option<InstructorFile>,
    pub cells: Cells,
    pub given: BTreeMap<String, GivenMark>,
}

/// A copy of one of the instructor's files, which holds until they give another.
#[derive(Clone, Serialize, Deserialize)]
pub struct InstructorFile {
    pub path: String,
    pub text: String,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LabEntry {
    pub sender: Sender,
    pub attempt: u64,
    /// Greater for work that first came in a later run. It is 0 for marks whose work was not kept.
    pub run: u32,
    /// The digest under which the work is kept.
    pub work: String,
    /// The digests of the work that it replaced, which stays in the folder.
    pub earlier: Vec<String>,
    /// Those among them that `--rewind` replaced, which may not be the student's at all.
    #[serde(default)]
    pub withdrawn: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub enum KeptWork {
    Files(SubmittedFiles),
    /// From a folder that did not keep the work.
    Marks(InheritedMarks),
}

/// Each item's outcome and files, by its id.
pub type InheritedMarks = BTreeMap<String, (AnswerOutcome, Vec<String>)>;

/// A student's mark, and what it rested on.
#[derive(Default, Serialize, Deserialize)]
pub struct GivenMark {
    pub mark: String,
    pub maximum: Option<f64>,
    /// These four are digests, and empty where they are not known.
    pub work: String,
    pub assignment: String,
    pub earned: String,
    pub decisions: String,
    pub penalty: f64,
}

impl LabEntry {
    /// The work that the student handed in before this, the latest first.
    pub fn replaced(&self, store: &Store) -> impl Iterator<Item = KeptWork> {
        let earlier = self.earlier.iter().rev();
        let own = earlier.filter(|work| !self.withdrawn.contains(work));
        own.filter_map(|work| KeptWork::read(store, work).ok())
    }
}

impl KeptWork {
    pub fn read(store: &Store, digest: &str) -> Result<KeptWork> {
        store
            .load(&format!("work/{digest}.json"))?
            .context("the kept work is gone")
    }

    /// Returns its digest.
    pub fn write(&self, store: &Store) -> Result<String> {
        let digest = text::digest(serde_json::to_vec(self)?);
        store
            .save(&format!("work/{digest}.json"), self)
            .map(|()| digest)
    }
}
