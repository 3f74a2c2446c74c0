//! Filling in a sheet. A cell is written only if it is empty, or holds what the grader last wrote there.

use super::reading::Sheet;
use super::upload::Upload;
use crate::class::assignment::items::Assignment;
use crate::class::grouping::tally;
use crate::class::history::cells::{Cells, is_same};
use crate::class::points::rounded;
use crate::class::row::MarkRow;
use crate::class::students::people::{People, PersonIndex};
use crate::class::students::sender::Platform;
use crate::class::table::number;
use crate::{html, text};
use anyhow::{Result, ensure};
use std::collections::BTreeSet;

/// What the platforms put in a cell that has no mark.
const EMPTY: [&str; 4] = ["", "-", "needs grading", "in progress"];

/// The students that `--replace` names, or all if it names none.
pub fn students_to_replace(
    names: Option<&[String]>,
    people: &People,
) -> Result<BTreeSet<PersonIndex>> {
    if names == Some(&[]) {
        return Ok((0..people.all.len()).collect());
    }
    let mut students = BTreeSet::new();
    for name in names.unwrap_or_default() {
        let found = people.named(name);
        let count = text::counted(found.len(), "student");
        ensure!(
            found.len() == 1,
            "--replace: `{name}` matches {count} in the sheet"
        );
        students.extend(found);
    }
    Ok(students)
}

/// Who wrote what a cell holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CellAuthor {
    Nobody,
    Grader,
    Instructor,
    /// The platform or the instructor, with a clause that says why.
    Unknown(&'static str),
}

impl Sheet {
    pub fn fill(
        &self,
        assignment: &Assignment,
        rows: &[MarkRow],
        cells: &mut Cells,
        replace: &BTreeSet<PersonIndex>,
    ) -> Result<Upload> {
        let (layout, most) = (&self.layout, assignment.points());
        let has_tabs = layout.platform == Platform::Blackboard && self.table.delimiter == b'\t';
        let mut upload = Upload {
            column: self.table.records[0][layout.grade].trim().to_owned(),
            scaled_to: (layout.maximum)
                .filter(|&theirs| theirs != most && theirs > 0.0 && most > 0.0),
            name: if has_tabs {
                Upload::NAME_WITH_TABS
            } else {
                Upload::NAME
            },
            ..Upload::default()
        };
        if layout.maximum.is_none() {
            upload.notices.push(format!(
                "The sheet gives no maximum for the column, so its marks are out of {most}."
            ));
        }
        if cells.begin(&self.digest) {
            upload.notices.push("This sheet is the one from the last run. If the gradebook has changed since, download it again, or the upload will undo that.".into());
        }
        let students = self.students();
        let mut placed = Vec::new();
        for row in rows {
            match row.person {
                Some(person) => placed.push((students[person], row)),
                None => upload.not_in_sheet.push(row.student.clone()),
            }
        }
        let mut filler = Filler {
            sheet: self,
            assignment,
            records: self.table.records.clone(),
            needs_grading: self.needs_grading(&placed),
            cells,
            replace,
            upload,
        };
        for &(at, row) in &placed {
            filler.row(at, row);
        }
        let have_rows: BTreeSet<usize> = placed.iter().map(|&(at, _)| at).collect();
        for (at, person) in students.into_iter().zip(self.people()) {
            if !have_rows.contains(&at) {
                filler.absent(at, person.name);
            }
        }
        self.finish(filler.records, &placed, filler.upload)
    }

    /// A translated Blackboard's "Needs Grading": words that most of those who handed in have for a mark.
    fn needs_grading(&self, placed: &[(usize, &MarkRow)]) -> Option<String> {
        let is_translated = self.layout.platform == Platform::Blackboard
            && !self.heading(self.layout.grade).contains("Pts:");
        let counted = placed.iter().filter(|_| is_translated);
        let counts = tally(counted.map(|&(at, _)| self.grade(at)));
        let (words, _) = counts
            .into_iter()
            .find(|&(_, count)| 2 * count > placed.len())?;
        // A letter grade, or a word such as "Exempt", is the instructor's.
        (words.contains(' ') && !words.contains(char::is_numeric)).then_some(words)
    }
}

struct Filler<'a> {
    /// As it came.
    sheet: &'a Sheet,
    assignment: &'a Assignment,
    /// As they are filled in.
    records: Vec<Vec<String>>,
    needs_grading: Option<String>,
    cells: &'a mut Cells,
    replace: &'a BTreeSet<PersonIndex>,
    upload: Upload,
}

impl Filler<'_> {
    /// The mark as this platform writes it. Only Canvas has a way to upload an excusal.
    fn mark(&self, row: &MarkRow) -> Option<String> {
        let layout = &self.sheet.layout;
        if row.is_excused {
            return (layout.platform == Platform::Canvas).then(|| "EX".to_owned());
        }
        let total = row.settled()?;
        let total = self.upload.scaled_to.map_or(total, |most| {
            rounded(total / self.assignment.points() * most).min(most)
        });
        let point = if layout.decimal_comma { "," } else { "." };
        Some(total.to_string().replace('.', point))
    }

    fn author(&mut self, key: &str, cell: &str, row: &MarkRow) -> CellAuthor {
        if EMPTY.contains(&&*cell.to_lowercase()) || self.needs_grading.as_deref() == Some(cell) {
            return CellAuthor::Nobody;
        }
        // Blackboard writes `Needs Grading(7.00)` for a new attempt beside an earlier mark.
        let earlier = cell
            .strip_suffix(')')
            .and_then(|rest| rest.rsplit_once('('));
        if self
            .cells
            .is_ours(key, earlier.map_or(cell, |(_, mark)| mark))
        {
            return CellAuthor::Grader;
        }
        // Canvas's policy marks only work that is missing, so before the grader has seen any.
        let may_be_policy = number(cell).is_some_and(|mark| mark == 0.0 || row.late)
            && !self.cells.was_written(key);
        match self.sheet.layout.platform {
            Platform::Canvas if may_be_policy => {
                CellAuthor::Unknown("which may be Canvas's own mark for missing work")
            }
            Platform::Blackboard
                if earlier.is_some() || cell.contains(' ') && number(cell).is_none() =>
            {
                CellAuthor::Unknown("which may be no mark for this attempt")
            }
            _ => CellAuthor::Instructor,
        }
    }

    /// `at` is the number of the row's record.
    fn row(&mut self, at: usize, row: &MarkRow) {
        let (sheet, name) = (self.sheet, &row.name);
        let grade = sheet.layout.grade;
        let (key, cell) = (sheet.key(at, grade), sheet.grade(at));
        let (author, shown) = (self.author(&key, &cell, row), text::clipped(&cell, 40));
        let is_free = matches!(author, CellAuthor::Nobody | CellAuthor::Grader);
        let may_replace = row.person.is_some_and(|at| self.replace.contains(&at));
        let lock = sheet.layout.worksheet.lock(&self.records[at]);
        match (self.mark(row), lock) {
            (Some(mark), _) if is_same(&mark, &cell) => {
                self.upload.matched += 1;
                if author == CellAuthor::Grader {
                    self.cells.write(&key, &mark);
                }
            }
            (Some(mark), Some(lock)) => {
                let (heading, answer) = (sheet.heading(lock), &self.records[at][lock]);
                self.upload.by_hand.push(format!(
                    "{name}: the mark is {mark}, and the gradebook has the cell locked ({heading}: {answer})"
                ));
                return self.leave(row, author, shown);
            }
            (Some(mark), None) if is_free || may_replace => {
                if !is_free {
                    self.upload
                        .replaced
                        .push(format!("{name}: {shown} → {mark}"));
                }
                self.cells.write(&key, &mark);
                self.records[at][grade] = mark;
                self.upload.matched += 1;
            }
            (Some(mark), None) => {
                let doubt = match author {
                    CellAuthor::Unknown(why) => format!(" {why},"),
                    _ => String::new(),
                };
                self.upload.differences.push(format!(
                    "{name}: the gradebook has {shown},{doubt} and the grader {mark}"
                ));
                return self.leave(row, author, shown);
            }
            (None, _) if row.is_excused => self.excuse(at, name, author, &shown),
            (None, _) if author == CellAuthor::Grader => self.upload.by_hand.push(format!(
                "{name}: the gradebook keeps the earlier {shown}, while the new work waits"
            )),
            (None, _) if author == CellAuthor::Nobody => {}
            (None, _) => return self.leave(row, author, shown),
        }
        self.comment(at, row);
    }

    /// Records what the student is to be told of a cell that does not get the grader's mark.
    fn leave(&mut self, row: &MarkRow, author: CellAuthor, shown: String) {
        match author {
            CellAuthor::Instructor => self
                .upload
                .instructors_marks
                .extend(row.person.zip(Some(shown))),
            _ => self.upload.unsettled.extend(row.person),
        }
    }

    fn excuse(&mut self, at: usize, name: &str, author: CellAuthor, shown: &str) {
        let layout = &self.sheet.layout;
        let how = match layout.platform {
            Platform::Blackboard => "Exempt the grade in Blackboard",
            _ => "Tick Excluded in Moodle's gradebook",
        };
        let mut line = format!("{name}: excused, which an upload cannot say. {how}");
        if author != CellAuthor::Nobody {
            line += &format!(", which has {shown}");
        }
        self.upload.by_hand.push(line);
        if author == CellAuthor::Grader {
            self.records[at][layout.grade].clear();
        }
    }

    fn absent(&mut self, at: usize, name: String) {
        let key = self.sheet.key(at, self.sheet.layout.grade);
        let cell = self.sheet.grade(at);
        if !cell.is_empty() && self.cells.is_ours(&key, &cell) {
            self.upload.by_hand.push(format!(
                "{name}: the gradebook keeps the grader's earlier {cell}, and there is now no mark"
            ));
        }
        self.upload.not_handed_in.push(name);
    }

    /// Writes Moodle's comment, unless the instructor's own is in the way.
    fn comment(&mut self, at: usize, row: &MarkRow) {
        let layout = &self.sheet.layout;
        let has_mark = row.is_excused || row.settled().is_some();
        let Some(column) = layout.worksheet.comment.filter(|_| has_mark) else {
            return;
        };
        let (key, record) = (self.sheet.key(at, column), &mut self.records[at]);
        if record[column].trim().is_empty() || self.cells.is_ours(&key, &record[column]) {
            record[column] = comment(self.assignment, row);
            return self.cells.write(&key, &record[column]);
        }
        let fate = match is_same(&record[layout.grade], &self.sheet.grade(at)) {
            false => "keeps its words, and Moodle drops any formatting with the new mark",
            true if row.comments.is_empty() => return,
            true => "is left as it is",
        };
        let line = format!("{}: your own comment in the gradebook {fate}", row.name);
        self.upload.by_hand.push(line);
    }
}

/// Moodle shows it as HTML.
fn comment(assignment: &Assignment, row: &MarkRow) -> String {
    let items = assignment.items.iter().zip(&row.answers);
    let items = items
        .filter(|_| row.given_total.is_none())
        .filter_map(|(item, answer)| {
            Some(format!(
                "{}: {} of {}.",
                item.id, answer.points?, item.points
            ))
        });
    let notes = row.decisions().map(|note| format!("Note: {note}."));
    let mut parts: Vec<String> = match row.is_excused {
        true => vec!["Excused.".into()],
        false => items.chain(notes).collect(),
    };
    parts.extend(row.comments.iter().cloned());
    html::escape(&parts.join(" ").replace('\n', " "))
}
