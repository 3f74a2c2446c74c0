//! The instructor's own gradebook sheet, from Canvas, Moodle or Blackboard.

mod filling;
mod layout;

pub use filling::{Filled, replaced};

use crate::class::assignment::Assignment;
use crate::class::people::{Gradebook, Person};
use crate::class::sender::Platform;
use crate::class::table::{Table, column, plain};
use crate::class::time::Time;
use crate::text;
use anyhow::{Context, Result};
use layout::Layout;
use std::path::Path;

const LARGEST_FILE: u64 = 32 << 20;

pub struct Sheet {
    table: Table,
    layout: Layout,
    digest: String,
}

impl Sheet {
    /// `column` names the assignment's column, where the sheet has one for each assignment.
    pub fn read(path: &Path, column: Option<&str>, assignment: &Assignment) -> Result<Sheet> {
        let text = text::read(path, LARGEST_FILE)?;
        Sheet::parse(&text, column, assignment)
            .with_context(|| format!("in the sheet {}", path.display()))
    }

    fn parse(text: &str, column: Option<&str>, assignment: &Assignment) -> Result<Sheet> {
        let found = Table::find(text, |table| {
            Layout::of(&mut table.records, column, assignment)
        })?;
        let (table, layout) = found.context(
            "it is not a gradebook that the grader knows. Download Canvas's gradebook (it has the columns Student and ID), \
             Moodle's grading worksheet (Identifier, Grade and Maximum Grade) or Blackboard's Grade Center (Username).",
        )?;
        Ok(Sheet {
            table,
            layout,
            digest: text::digest(text),
        })
    }

    /// The number of each record that is a student's, in the order of [`Sheet::people`].
    fn students(&self) -> Vec<usize> {
        let records = &self.table.records;
        (1..records.len())
            .filter(|&at| !self.layout.id_in(&records[at]).is_empty())
            .collect()
    }

    pub(in crate::class) fn gradebook(&self) -> Gradebook {
        let heading = plain(&self.table.records[0][self.layout.grade]).to_lowercase();
        let title = layout::title(&heading);
        let id = heading[title.len()..]
            .rsplit(['(', '|'])
            .next()
            .unwrap_or_default();
        let column = [title, id]
            .into_iter()
            .filter(|it| !it.is_empty() && self.layout.platform != Platform::Moodle);
        Gradebook {
            column: column.map(str::to_owned).collect(),
            people: self.people(),
        }
    }

    fn people(&self) -> Vec<Person> {
        let layout = &self.layout;
        let group = column(&self.table.records[0], &["Group"])
            .filter(|_| layout.platform == Platform::Moodle);
        // Moodle adds this column when some students have a due date of their own.
        let own_due = column(&self.table.records[0], &["Due date"]);
        let person = |at: usize| {
            let record = &self.table.records[at];
            let cell =
                |column: Option<usize>| column.map_or(String::new(), |at| plain(&record[at]));
            let id = layout.id_in(record);
            let name: Vec<&str> = layout.name.iter().map(|&at| record[at].trim()).collect();
            let status = cell(layout.status);
            let logins = layout
                .logins
                .iter()
                .filter(|&&at| Some(at) != group && Some(at) != layout.status);
            // Moodle gives these to those who are in no one group, and only the first hand in together.
            let is_group = |name: &String| {
                !name.is_empty()
                    && !["Not a member of any group", "Member of more than one group"]
                        .iter()
                        .any(|it| name.starts_with(it))
            };
            Person {
                name: Some(name.join(" ").trim().to_owned())
                    .filter(|it| !it.is_empty())
                    .unwrap_or(id.clone()),
                logins: logins.map(|&at| plain(&record[at])).collect(),
                group: Some(cell(group)).filter(is_group),
                handed_in: Time::read(&cell(layout.handed_in), None).ok(),
                extension: status
                    .split_once("Extension granted until")
                    .and_then(|it| Time::read(it.1.split(" - ").next()?, None).ok())
                    .or(Time::read(&cell(own_due), None).ok()),
                is_late: status.split(" - ").any(|it| it.trim().ends_with(" late")),
                id,
            }
        };
        self.students().into_iter().map(person).collect()
    }
}
