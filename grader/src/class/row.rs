//! One student's marks, and all that there is to say about them.

use super::assignment::items::{Assignment, Item};
use super::mark::Mark;
use super::points::rounded;
use super::students::people::PersonIndex;
use super::time::Time;
use hanoi_engine::checks::Status;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default)]
pub struct MarkRow {
    /// As the submission names them. No other row has it.
    pub student: String,
    /// The platform's id for the student.
    pub id: Option<String>,
    pub late: bool,
    /// One for each item of the assignment.
    pub answers: Vec<Answer>,
    /// The most pressing first.
    pub notes: Vec<RowNote>,
    /// As the gradebook names them, if it does.
    pub name: String,
    pub person: Option<PersonIndex>,
    /// The key of the submission. There is none for a student who is only in `--adjust`.
    pub submission: Option<String>,
    pub group: Option<String>,
    pub handed_in: Option<Time>,
    /// The points that lateness costs.
    pub penalty: f64,
    /// A total that the instructor has given.
    pub given_total: Option<f64>,
    pub is_excused: bool,
    pub comments: Vec<String>,
    /// What `--adjust` says of them, comments aside, to be compared from run to run.
    pub adjustments: String,
}

#[derive(Clone)]
pub struct Answer {
    pub outcome: AnswerOutcome,
    /// `None` where there is no mark, which is never a zero.
    pub points: Option<f64>,
    pub most: f64,
    pub is_excused: bool,
    /// A sentence on each rule or decision that the points rest on.
    pub rules: Vec<String>,
    pub paths: Vec<String>,
    /// A digest of its words, comments included, if it has been begun.
    pub digest_of_words: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum AnswerOutcome {
    Marked(Box<Mark>),
    /// The submission has no such file.
    Missing(String),
    Fault(String),
}

#[derive(Clone)]
pub struct RowNote {
    pub concern: Concern,
    pub text: String,
    /// The items whose marks it keeps out of the gradebook, until the instructor gives them.
    pub holds: Vec<usize>,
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

impl MarkRow {
    /// `None` for an excused student too. An excused item's share goes to the others.
    pub fn total(&self) -> Option<f64> {
        if self.is_excused || self.given_total.is_some() {
            return self.given_total;
        }
        let counted = || self.answers.iter().filter(|answer| !answer.is_excused);
        let points = counted().map(|answer| answer.points).sum::<Option<f64>>()?;
        let all: f64 = self.answers.iter().map(|answer| answer.most).sum();
        let most: f64 = counted().map(|answer| answer.most).sum();
        let scale = if most > 0.0 { all / most } else { 1.0 };
        Some(rounded((points * scale - self.penalty).max(0.0)))
    }

    pub fn needs_a_look(&self) -> bool {
        self.notes
            .iter()
            .any(|note| note.concern < Concern::Decision)
    }

    /// Why the mark waits for a person, if it does.
    pub fn waits_for(&self) -> Option<String> {
        let notes = self.notes.iter().filter(|note| !note.holds.is_empty());
        let notes: Vec<&str> = notes.map(|note| note.text.trim_end_matches('.')).collect();
        (!notes.is_empty()).then(|| notes.join("; "))
    }

    /// Whether the mark of this item waits for a person.
    pub fn waits(&self, item: usize) -> bool {
        self.notes.iter().any(|note| note.holds.contains(&item))
    }

    pub fn waits_on(&self, item: usize, concern: Concern) -> bool {
        let mut notes = self.notes.iter();
        notes.any(|note| note.concern == concern && note.holds.contains(&item))
    }

    /// Whether the grader failed on any of the work.
    pub fn has_fault(&self) -> bool {
        self.notes
            .iter()
            .any(|note| note.concern == Concern::Ungraded)
    }

    /// The mark that may go into a gradebook.
    pub fn settled(&self) -> Option<f64> {
        self.total().filter(|_| self.waits_for().is_none())
    }

    /// The notes that the student sees too. Whether a copy matters is for the instructor to say.
    pub fn open_notes(&self) -> impl Iterator<Item = &str> {
        use Concern::*;
        let is_shown = |note: &&RowNote| {
            matches!(
                note.concern,
                Unreadable | NothingFound | Choice | LeftOut | Decision
            )
        };
        self.notes.iter().filter(is_shown).map(|note| &*note.text)
    }

    /// The notes on penalties and adjustments.
    pub fn decisions(&self) -> impl Iterator<Item = &str> {
        self.notes
            .iter()
            .filter(|note| note.concern == Concern::Decision)
            .map(|note| &*note.text)
    }

    pub fn note(&mut self, concern: Concern, text: String) {
        self.hold(concern, text, []);
    }

    /// Adds a note that keeps the marks of these items out of the gradebook.
    pub fn hold(&mut self, concern: Concern, text: String, items: impl IntoIterator<Item = usize>) {
        if let Some(note) = self.notes.iter_mut().find(|note| note.text == text) {
            return note.holds.extend(items);
        }
        let at = self.notes.partition_point(|note| note.concern <= concern);
        let holds = items.into_iter().collect();
        self.notes.insert(
            at,
            RowNote {
                concern,
                text,
                holds,
            },
        );
    }

    /// Adds the answer to the next item, with the points that its outcome earns.
    pub fn add_answer(&mut self, item: &Item, outcome: AnswerOutcome, paths: Vec<String>) {
        let at = self.answers.len();
        let (points, rules) = match &outcome {
            AnswerOutcome::Marked(mark) => {
                let earned = item.credit.points(item.points, mark);
                for doubt in mark.doubts.iter().chain(&earned.doubt) {
                    self.hold(Concern::Doubt, format!("{}: {doubt}", item.id), [at]);
                }
                (Some(earned.points), earned.rules)
            }
            AnswerOutcome::Missing(_) => (Some(0.0), Vec::new()),
            AnswerOutcome::Fault(_) => (None, Vec::new()),
        };
        self.answers.push(Answer {
            outcome,
            points,
            most: item.points,
            is_excused: false,
            rules,
            paths,
            digest_of_words: None,
        });
    }

    pub fn hold_as_empty(&mut self) {
        let text = "no work for this assignment was found in the submission";
        self.hold(Concern::NothingFound, text.into(), 0..self.answers.len());
    }

    /// The row of a student whose work is not at hand. `known` gives an item's outcome and files.
    pub fn without_work(
        assignment: &Assignment,
        known: impl Fn(&Item) -> (AnswerOutcome, Vec<String>),
    ) -> MarkRow {
        let mut row = MarkRow::default();
        for (at, item) in assignment.items.iter().enumerate() {
            let (outcome, paths) = known(item);
            if let AnswerOutcome::Fault(why) = &outcome {
                row.hold(Concern::Ungraded, why.clone(), [at]);
            }
            row.add_answer(item, outcome, paths);
        }
        let is_missing = |answer: &Answer| matches!(answer.outcome, AnswerOutcome::Missing(_));
        if row.answers.iter().all(is_missing) {
            row.hold_as_empty();
        }
        row
    }
}

impl Answer {
    pub fn mark(&self) -> Option<&Mark> {
        match &self.outcome {
            AnswerOutcome::Marked(mark) => Some(mark),
            _ => None,
        }
    }

    pub fn status(&self) -> Option<Status> {
        match &self.outcome {
            AnswerOutcome::Marked(mark) => Some(mark.status),
            AnswerOutcome::Missing(_) => Some(Status::Todo),
            AnswerOutcome::Fault(_) => None,
        }
    }
}
