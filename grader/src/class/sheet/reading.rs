//! The instructor's own gradebook sheet, from Canvas, Moodle or Blackboard.

use super::layout::{ColumnHeading, SheetLayout};
use super::recognising::recognise_layout;
use crate::class::assignment::items::Assignment;
use crate::class::students::people::{Gradebook, Person};
use crate::class::students::sender::Platform;
use crate::class::table::{InnerLine, Table, plain};
use crate::text;
use anyhow::{Context, Result};
use std::path::Path;

const LARGEST_SHEET: u64 = 32 << 20;

pub struct Sheet {
    pub table: Table,
    pub layout: SheetLayout,
    pub digest: String,
}

impl Sheet {
    /// `column` names the assignment's column, where the sheet has one for each assignment.
    pub fn read(path: &Path, column: Option<&str>, assignment: &Assignment) -> Result<Sheet> {
        let text = text::read(path, LARGEST_SHEET)?;
        Sheet::parse(&text, column, assignment)
            .with_context(|| format!("in the sheet {}", path.display()))
    }

    pub fn parse(text: &str, column: Option<&str>, assignment: &Assignment) -> Result<Sheet> {
        let mut width = 0;
        let found = Table::find(text, |table| {
            // Canvas's sheet may gain a column.
            width = table.headed_width();
            recognise_layout(&mut table.records, column, assignment)
        })?;
        let (table, layout) = found.context(
            "it is not a gradebook that the grader knows. Download Canvas's gradebook (it has the columns Student and ID), \
             Moodle's grading worksheet (Identifier, Grade and Maximum Grade) or Blackboard's Grade Center (Username). \
             A translated sheet must keep its columns in the order of the download.",
        )?;
        let sheet = Sheet {
            table,
            layout,
            digest: text::digest(text),
        };
        let swallowed = (sheet.table.inner_lines()).find(|inner| sheet.is_a_row(inner, width));
        swallowed.map_or(Ok(sheet), |inner| Err(inner.swallowed()))
    }

    /// Whether a line inside quotation marks is really a row: it has an id like the others, and both it and its
    /// record's first line are as wide as the sheet.
    fn is_a_row(&self, inner: &InnerLine, width: usize) -> bool {
        let id = self.layout.id;
        if inner.cells.len().min(inner.first_width) < width || inner.cell(id).trim().is_empty() {
            return false;
        }
        let word = |cell: &str| plain(cell).replace(char::is_numeric, "");
        match self.layout.platform {
            Platform::Moodle => (self.table.records[1..].iter())
                .any(|record| word(&record[id]) == word(inner.cell(id))),
            Platform::Canvas => word(inner.cell(id)).is_empty(),
            _ => !inner.cell(id).contains(' '),
        }
    }

    pub fn heading(&self, column: usize) -> String {
        plain(&self.table.records[0][column])
    }

    /// What a record has for a mark.
    pub fn grade(&self, at: usize) -> String {
        plain(&self.table.records[at][self.layout.grade])
    }

    /// The number of each record that is a student's, in the order of [`Sheet::people`].
    pub fn students(&self) -> Vec<usize> {
        let records = &self.table.records;
        (1..records.len())
            .filter(|&at| !self.layout.id_in(&records[at]).is_empty())
            .collect()
    }

    pub fn gradebook(&self) -> Gradebook {
        let heading = self.heading(self.layout.grade).to_lowercase();
        let ColumnHeading { title, id, .. } = ColumnHeading::of(&heading);
        let column = [title, id]
            .into_iter()
            .filter(|part| !part.is_empty() && self.layout.platform != Platform::Moodle);
        Gradebook {
            column: column.map(str::to_owned).collect(),
            people: self.people(),
        }
    }

    pub fn people(&self) -> Vec<Person> {
        let layout = &self.layout;
        // Moodle leaves a group's name escaped as HTML in some versions.
        let unescaped = |text: String| {
            let signs = [("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&")];
            (signs.iter()).fold(text, |text, (escaped, sign)| text.replace(escaped, sign))
        };
        let person = |at: usize| {
            let record = &self.table.records[at];
            let (id, details) = (layout.id_in(record), layout.worksheet.person(record));
            let name: Vec<&str> = layout.name.iter().map(|&at| record[at].trim()).collect();
            let logins = layout.logins.iter().map(|&at| plain(&record[at]));
            Person {
                name: Some(name.join(" ").trim().to_owned())
                    .filter(|name| !name.is_empty())
                    .unwrap_or(id.clone()),
                id,
                logins: logins.map(unescaped).collect(),
                group: details.group.map(unescaped),
                ..details
            }
        };
        self.students().into_iter().map(person).collect()
    }

    /// What the marks folder knows a cell by. A title counts only up to its last `|`, as in the keys that are stored.
    pub fn key(&self, at: usize, column: usize) -> String {
        let heading = self.heading(column).to_lowercase();
        let title = match heading.rsplit_once('|') {
            Some((rest, _)) => rest.rsplit_once('[').map_or(rest, |(title, _)| title),
            None => ColumnHeading::of(&heading).title,
        };
        let id = self.layout.id_in(&self.table.records[at]);
        format!("{} {id}", title.trim())
    }
}
