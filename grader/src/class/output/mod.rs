//! What a run leaves behind: the marks, each student's feedback, the upload, and a page about the class.

mod feedback;
mod page;
mod replies;
mod sheet;
mod spreadsheet;
mod tables;

pub use feedback::report as item_feedback;
pub use sheet::{Filled, Sheet, replaced};

use super::assignment::Assignment;
use super::deciding::Class;
use super::paths::feedback_stems;
use super::row::{Concern, Row};
use super::store::Store;
use anyhow::Result;
use feedback::Feedback;

pub const FEEDBACK_ZIP: &str = "feedback.zip";

pub struct Report<'a> {
    pub assignment: &'a Assignment,
    pub rows: &'a [Row],
    pub sheet: Option<&'a Filled>,
    /// Each with its row's number.
    pub changes: &'a [(usize, String)],
    pub notices: &'a [String],
}

impl Report<'_> {
    fn in_gradebook(&self, row: &Row) -> Option<&str> {
        Some(self.sheet?.theirs.get(&row.person?)?)
    }

    /// Each row whose mark waits for a person and that has none in the gradebook, with the reason.
    pub fn waiting(&self) -> impl Iterator<Item = (usize, String)> {
        let rows = self
            .rows
            .iter()
            .enumerate()
            .filter(|it| self.in_gradebook(it.1).is_none());
        rows.filter_map(|(at, row)| Some((at, row.waits_for()?)))
    }

    fn is_unsettled(&self, row: &Row) -> bool {
        let place = self.sheet.zip(row.person);
        place.is_some_and(|(sheet, person)| sheet.unsettled.contains(&person))
    }

    /// A mark is not called final while the gradebook cannot take it.
    fn feedback(&self, row: &Row) -> Feedback {
        if self.is_unsettled(row) {
            let mut row = row.clone();
            row.hold(Concern::Owner, "it is not in the gradebook".into(), [0]);
            return Feedback::new(self.assignment, &row, None);
        }
        Feedback::new(self.assignment, row, self.in_gradebook(row))
    }

    /// `marked` has a row for each submission. Returns how many get feedback through the zip.
    pub fn write(&self, store: &Store, class: &Class, marked: &[Row]) -> Result<usize> {
        let stems = feedback_stems(self.rows.iter().map(|row| &*row.student));
        let mut names = Vec::new();
        for (row, stem) in self.rows.iter().zip(&stems) {
            let feedback = self.feedback(row);
            let (text, page) = (format!("feedback/{stem}.txt"), format!("pages/{stem}.html"));
            store.write(&text, feedback.text().as_bytes())?;
            store.write(&page, feedback.page().as_bytes())?;
            names.extend([text, page]);
        }
        let replies = self.replies(class, marked)?;
        let returned = replies.len();
        let zip = (returned > 0)
            .then(|| crate::files::zip(replies))
            .transpose()?;
        store.write("grades.csv", &tables::table(self.assignment, self.rows)?)?;
        store.write(
            "results.json",
            &tables::results(self.assignment, self.rows)?,
        )?;
        store.write("index.html", page::class(self, &stems).as_bytes())?;
        let upload = self.sheet.map(|it| &it.bytes);
        let for_blackboard =
            upload.filter(|_| self.sheet.is_some_and(|it| it.name == Filled::TABS));
        for (name, bytes) in [
            (FEEDBACK_ZIP, zip.as_ref()),
            (Filled::NAME, upload),
            (Filled::TABS, for_blackboard),
        ] {
            match bytes {
                Some(bytes) => store.write(name, bytes)?,
                None => store.remove_if_unedited(name),
            }
        }
        store.remove_other_feedback(&names);
        Ok(returned)
    }
}
