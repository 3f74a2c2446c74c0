//! One student's marks, and all that there is to say about them.

use super::mark::Mark;
use super::people::Someone;
use super::rounded;
use super::time::Time;
use hanoi_engine::checks::Status;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default)]
pub struct Row {
    /// As the submission names them. No other row has it.
    pub student: String,
    /// The platform's id for the student.
    pub id: Option<String>,
    pub late: bool,
    /// One for each item of the assignment.
    pub(super) answers: Vec<Answer>,
    pub notes: Vec<Note>,
    /// As the gradebook names them, if it does.
    pub(crate) name: String,
    pub(super) person: Option<Someone>,
    /// The key of the submission. There is none for a student who is only in `--adjust`.
    pub(super) submission: Option<String>,
    pub(super) group: Option<String>,
    pub(super) handed_in: Option<Time>,
    /// The points that lateness costs.
    pub(super) penalty: f64,
    /// A total that the instructor has given.
    pub(super) given: Option<f64>,
    pub(super) is_excused: bool,
    pub(super) comments: Vec<String>,
    /// What `--adjust` says of them, comments aside, to be compared from run to run.
    pub(super) adjustments: String,
}

#[derive(Clone)]
pub(super) struct Answer {
    pub outcome: Outcome,
    /// `None` where there is no mark, which is never a zero.
    pub points: Option<f64>,
    pub most: f64,
    pub is_excused: bool,
    /// A sentence on each rule or decision that the points rest on.
    pub rules: Vec<String>,
    pub paths: Vec<String>,
    /// A digest of its words, comments included, if it has been begun.
    pub words: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Outcome {
    Marked(Mark),
    /// The submission has no such file.
    Missing(String),
    Fault(String),
}

#[derive(Clone)]
pub struct Note {
    pub concern: Concern,
    pub text: String,
    /// The items whose marks it keeps out of the gradebook, until the instructor gives them.
    pub(super) holds: Vec<usize>,
}

/// Why there is a note, the most pressing first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Concern {
    Ungraded,
    Unreadable,
    NothingFound,
    /// How late it is cannot be told.
    Lateness,
    /// It is not clear whose it is, or that it is their latest.
    Owner,
    Copy,
    Choice,
    /// An earlier submission had work that the latest lacks.
    LeftOut,
    /// The grader could not settle whether an answer should pass, or what it should earn.
    Doubt,
    /// A penalty, or something that the instructor has decided. That needs no look.
    Decision,
    /// Part of the work was not handed in. That alone needs no look.
    Missing,
}

impl Row {
    /// `None` for an excused student too. An excused item's share goes to the others.
    pub fn total(&self) -> Option<f64> {
        if self.is_excused || self.given.is_some() {
            return self.given;
        }
        let counted = || self.answers.iter().filter(|it| !it.is_excused);
        let points = counted().map(|it| it.points).sum::<Option<f64>>()?;
        let all: f64 = self.answers.iter().map(|it| it.most).sum();
        let most: f64 = counted().map(|it| it.most).sum();
        let scale = if most > 0.0 { all / most } else { 1.0 };
        Some(rounded((points * scale - self.penalty).max(0.0)))
    }

    pub fn needs_a_look(&self) -> bool {
        self.notes
            .iter()
            .any(|note| note.concern < Concern::Decision)
    }

    /// Why the mark waits for a person, if it does.
    pub(crate) fn waits_for(&self) -> Option<String> {
        let notes = self.notes.iter().filter(|note| !note.holds.is_empty());
        let notes: Vec<&str> = notes.map(|note| note.text.trim_end_matches('.')).collect();
        (!notes.is_empty()).then(|| notes.join("; "))
    }

    /// Whether the mark of this item waits for a person.
    pub(super) fn waits(&self, item: usize) -> bool {
        self.notes.iter().any(|note| note.holds.contains(&item))
    }

    pub(super) fn waits_on(&self, item: usize, concern: Concern) -> bool {
        let mut notes = self.notes.iter();
        notes.any(|note| note.concern == concern && note.holds.contains(&item))
    }

    /// Whether the grader failed on any of the work.
    pub(super) fn has_fault(&self) -> bool {
        self.notes
            .iter()
            .any(|note| note.concern == Concern::Ungraded)
    }

    /// The mark that may go into a gradebook.
    pub(crate) fn settled(&self) -> Option<f64> {
        self.total().filter(|_| self.waits_for().is_none())
    }

    /// The notes that the student sees too. Whether a copy matters is for the instructor to say.
    pub(super) fn open_notes(&self) -> impl Iterator<Item = &str> {
        use Concern::*;
        let is_shown = |note: &&Note| {
            matches!(
                note.concern,
                Unreadable | NothingFound | Choice | LeftOut | Decision
            )
        };
        self.notes.iter().filter(is_shown).map(|note| &*note.text)
    }

    /// The notes on penalties and adjustments.
    pub(super) fn decisions(&self) -> impl Iterator<Item = &str> {
        self.notes
            .iter()
            .filter(|it| it.concern == Concern::Decision)
            .map(|it| &*it.text)
    }

    pub(super) fn note(&mut self, concern: Concern, text: String) {
        self.hold(concern, text, []);
    }

    pub(super) fn hold(
        &mut self,
        concern: Concern,
        text: String,
        items: impl IntoIterator<Item = usize>,
    ) {
        if let Some(note) = self.notes.iter_mut().find(|it| it.text == text) {
            return note.holds.extend(items);
        }
        let at = self.notes.partition_point(|note| note.concern <= concern);
        self.notes.insert(
            at,
            Note {
                concern,
                text,
                holds: items.into_iter().collect(),
            },
        );
    }
}

impl Answer {
    pub fn mark(&self) -> Option<&Mark> {
        match &self.outcome {
            Outcome::Marked(mark) => Some(mark),
            _ => None,
        }
    }

    pub fn status(&self) -> Option<Status> {
        match &self.outcome {
            Outcome::Marked(mark) => Some(mark.status),
            Outcome::Missing(_) => Some(Status::Todo),
            Outcome::Fault(_) => None,
        }
    }
}
