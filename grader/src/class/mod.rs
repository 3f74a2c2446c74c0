//! The instructor's job: from a platform's download to marks, feedback and a page about the class.

mod adjust;
mod adjusting;
mod assignment;
mod cells;
mod common_edge;
mod credit;
mod deciding;
mod grader;
pub mod gradescope;
mod groups;
mod history;
mod intake;
mod job;
mod kept_marks;
mod language;
mod lateness;
mod mark;
mod marking;
mod notices;
mod output;
mod paths;
mod people;
mod resubmission;
mod row;
mod run;
mod sender;
mod starter;
mod store;
mod table;
mod task;
mod task_folder;
mod time;
mod worker;
mod workers;

pub use assignment::Assignment;
pub use output::{Filled, Sheet};
pub use row::Row;
pub use run::grade;
pub use starter::starter;
pub use task_folder::{TaskFolder, Tried, task_starter};
pub use worker::serve;
pub use workers::Guarding;

pub(crate) use output::FEEDBACK_ZIP;

use std::path::{Path, PathBuf};

pub struct Run<'a> {
    /// A folder of submissions, or a download.
    pub submissions: &'a Path,
    pub out: &'a Path,
    pub assignment: &'a Assignment,
    pub sheet: Option<Sheet>,
    pub guarding: Guarding,
    /// How many submissions are graded at once.
    pub jobs: usize,
}

/// What the instructor says beside the assignment.
#[derive(Default)]
pub struct Decisions<'a> {
    pub adjust: Option<&'a Path>,
    pub groups: Option<&'a Path>,
    /// The students whose cells in the gradebook may be replaced. An empty list means all.
    pub replace: Option<&'a [String]>,
    /// Whether the submissions replace even later work in the marks folder.
    pub rewind: bool,
}

pub struct Summary {
    /// One for each student, those of earlier runs included.
    pub rows: Vec<Row>,
    /// How many answers were run. The others had been graded before.
    pub graded: usize,
    pub ignored: Vec<String>,
    /// Tasks on which every answer failed at once, which more likely means that the task is at fault.
    pub doubtful: Vec<String>,
    pub sheet: Option<Filled>,
    /// Copies of files in the way that the grader did not write, or that were edited since.
    pub kept: Vec<PathBuf>,
    pub(crate) submissions: usize,
    pub(crate) maximum: f64,
    /// A line for each student whose mark differs from the last run's.
    pub(crate) changes: Vec<String>,
    /// A line for each student whose mark waits for a person.
    pub(crate) waiting: Vec<String>,
    pub(crate) notices: Vec<String>,
    /// How many files the zip of feedback has.
    pub(crate) returned: usize,
}

/// Marks are kept to hundredths, so that a total is the sum of what is shown.
pub fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0 + 0.0
}
