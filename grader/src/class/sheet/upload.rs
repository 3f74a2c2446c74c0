//! A filled sheet as each platform takes it back, and what that platform must be told first.

use super::reading::Sheet;
use crate::class::decisions::notices::listed;
use crate::class::history::cells::is_same;
use crate::class::row::MarkRow;
use crate::class::spreadsheet::CsvFormat;
use crate::class::students::people::PersonIndex;
use crate::class::students::sender::Platform;
use crate::class::table::{number, plain};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Upload {
    pub bytes: Vec<u8>,
    pub column: String,
    /// How many cells hold the grader's mark.
    pub matched: usize,
    /// The sheet's maximum, if marks were scaled to it.
    pub scaled_to: Option<f64>,
    /// Submissions with no row in the sheet, or with several that could be theirs.
    pub not_in_sheet: Vec<String>,
    /// Rows with no submission. They are left as they were.
    pub not_handed_in: Vec<String>,
    /// How many rows the upload omits, since they did not change.
    pub left_out: usize,
    /// The file to upload.
    pub name: &'static str,
    /// A line for each cell that was left, though the grader has another mark.
    pub differences: Vec<String>,
    /// A line for each cell of the instructor's that was replaced, as they asked.
    pub replaced: Vec<String>,
    /// A line for each thing that an upload cannot do.
    pub by_hand: Vec<String>,
    pub notices: Vec<String>,
    /// The instructor's own marks that stand in place of the grader's.
    pub instructors_marks: BTreeMap<PersonIndex, String>,
    /// Those whose cells were left with no mark of the instructor's, or none that is certainly theirs.
    pub unsettled: BTreeSet<PersonIndex>,
}

impl Upload {
    pub const NAME: &str = "upload.csv";
    /// Blackboard takes a sheet with tabs only under this name.
    pub const NAME_WITH_TABS: &str = "upload.xls";
}

impl Sheet {
    /// `records` are the sheet's, filled in. `placed` has each row with the number of its record.
    pub fn finish(
        &self,
        mut records: Vec<Vec<String>>,
        placed: &[(usize, &MarkRow)],
        mut upload: Upload,
    ) -> Result<Upload> {
        match self.layout.platform {
            Platform::Canvas => upload.notices.extend(self.split_groups(&records, placed)),
            // Moodle replaces a comment with the sheet's plain text, even in a row that is as it came.
            Platform::Moodle => {
                let mut changed = placed.to_vec();
                changed.retain(|&(at, _)| self.is_changed(at, &records[at]));
                upload
                    .notices
                    .extend(self.skipped_zeros(&records, &changed));
                upload.notices.extend(self.unread_dates(&changed));
                let kept: BTreeSet<usize> = changed.iter().map(|&(at, _)| at).chain([0]).collect();
                upload.left_out = self.students().len() - changed.len();
                records = kept.iter().map(|&at| records[at].clone()).collect();
            }
            _ => {}
        }
        upload.bytes = self.format().write(&records)?;
        Ok(upload)
    }

    fn format(&self) -> CsvFormat {
        let (layout, delimiter) = (&self.layout, self.table.delimiter);
        let is_read_back = |&column: &usize| match layout.platform {
            _ if [layout.id, layout.grade].contains(&column) => true,
            Platform::Moodle => {
                layout.worksheet.modified == Some(column)
                    || layout.worksheet.comment == Some(column)
            }
            _ => !layout.name.contains(&column),
        };
        CsvFormat {
            delimiter,
            quotes_all: layout.platform == Platform::Blackboard && delimiter != b'\t',
            exact: (0..self.table.records[0].len())
                .filter(is_read_back)
                .collect(),
        }
    }

    fn is_changed(&self, at: usize, record: &[String]) -> bool {
        let mut written = self
            .layout
            .worksheet
            .comment
            .into_iter()
            .chain([self.layout.grade]);
        written.any(|column| !is_same(&self.table.records[at][column], &record[column]))
    }

    fn split_groups(
        &self,
        records: &[Vec<String>],
        placed: &[(usize, &MarkRow)],
    ) -> Option<String> {
        let (mut first_marks, mut split) = (BTreeMap::new(), BTreeSet::new());
        for &(at, row) in placed {
            let mark = &records[at][self.layout.grade];
            if let Some(group) = &row.group
                && !is_same(first_marks.entry(group).or_insert(mark), mark)
            {
                split.insert(group);
            }
        }
        Some(format!(
            "Before you upload, tick \"Assign grades to each student individually\" in the assignment's settings, \
             or Canvas will give one member's mark to the whole group. The members' marks differ in: {}.",
            listed(split.into_iter())?
        ))
    }

    fn skipped_zeros(
        &self,
        records: &[Vec<String>],
        changed: &[(usize, &MarkRow)],
    ) -> Option<String> {
        let is_new_zero = |at: usize| {
            number(&records[at][self.layout.grade]) == Some(0.0) && !is_same(&self.grade(at), "0")
        };
        let zeros = changed.iter().filter(|&&(at, _)| is_new_zero(at));
        Some(format!(
            "The newest Moodle skips a mark of 0 in a worksheet. After the upload, type in any of these that is missing: {}.",
            listed(zeros.map(|(_, row)| &row.name))?
        ))
    }

    /// Moodle reads its own date of the last change only in English, and otherwise takes the row to be stale.
    fn unread_dates(&self, changed: &[(usize, &MarkRow)]) -> Option<String> {
        let worksheet = &self.layout.worksheet;
        let modified = worksheet.modified.filter(|_| worksheet.is_translated)?;
        let has_date =
            |at: usize| plain(&self.table.records[at][modified]).contains(char::is_numeric);
        changed.iter().any(|&(at, _)| has_date(at)).then(|| {
            "When you upload, tick \"Allow updating records that have been modified more recently in Moodle than in the spreadsheet\". \
             Moodle cannot read its own translated dates, and would skip those who have been graded before."
                .into()
        })
    }
}
