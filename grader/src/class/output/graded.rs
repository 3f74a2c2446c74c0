//! All that a run has to tell.

use crate::class::assignment::items::Assignment;
use crate::class::history::changes::MarkChange;
use crate::class::row::MarkRow;
use crate::class::sheet::upload::Upload;

pub struct GradedClass {
    /// With only the items that count.
    pub assignment: Assignment,
    /// One for each student, those of earlier runs included.
    pub rows: Vec<MarkRow>,
    pub upload: Option<Upload>,
    pub changes: Vec<MarkChange>,
    pub notices: Vec<String>,
    /// Files beside the submissions that were taken for nobody's.
    pub ignored: Vec<String>,
    pub submissions: usize,
    /// How many answers were run. The others had been graded before.
    pub answers_run: usize,
}

impl GradedClass {
    /// A mark of the instructor's own that the upload leaves as it is.
    pub fn in_gradebook(&self, row: &MarkRow) -> Option<&str> {
        Some(self.upload.as_ref()?.instructors_marks.get(&row.person?)?)
    }

    /// Whether the gradebook can take no mark for a student, and has none that is certainly the instructor's.
    pub fn is_unsettled(&self, row: &MarkRow) -> bool {
        let place = self.upload.as_ref().zip(row.person);
        place.is_some_and(|(upload, person)| upload.unsettled.contains(&person))
    }

    /// A line for each student whose mark waits for a person, and who has none in the gradebook.
    pub fn waiting(&self) -> Vec<String> {
        let rows = self
            .rows
            .iter()
            .filter(|row| self.in_gradebook(row).is_none());
        rows.filter_map(|row| Some(format!("{}: {}", row.name, row.waits_for()?)))
            .collect()
    }

    /// The marks that can be given.
    pub fn totals(&self) -> Vec<f64> {
        self.rows.iter().filter_map(MarkRow::settled).collect()
    }

    /// The tasks on which every answer failed at once, which more likely means that the task is at fault.
    pub fn doubtful_tasks(&self) -> impl Iterator<Item = &str> {
        let items = self.assignment.items.iter().enumerate();
        items.filter_map(|(at, item)| {
            let marks = self.rows.iter().filter_map(|row| row.answers[at].mark());
            let best = marks.map(|mark| mark.score).max();
            (item.task().is_some() && best == Some(0)).then_some(&*item.id)
        })
    }
}
