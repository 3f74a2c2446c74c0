//! Filling in a sheet. A cell is written only if it is empty, or holds what the grader last wrote there.

use super::{Sheet, layout};
use crate::class::assignment::Assignment;
use crate::class::cells::{Cells, is_same};
use crate::class::history::Lab;
use crate::class::people::{People, Someone};
use crate::class::rounded;
use crate::class::row::Row;
use crate::class::sender::{Platform, Sender};
use crate::class::store::Store;
use crate::class::table::plain;
use crate::text;
use anyhow::{Result, ensure};
use std::collections::{BTreeMap, BTreeSet};

/// What the platforms put in a cell that has no mark.
const EMPTY: [&str; 4] = ["", "-", "needs grading", "in progress"];

#[derive(Default)]
pub struct Filled {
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
    /// The file to upload.
    pub(crate) name: &'static str,
    /// A line for each cell that was left, though the grader has another mark.
    pub(crate) differences: Vec<String>,
    /// A line for each cell of the instructor's that was replaced, as they asked.
    pub(crate) replaced: Vec<String>,
    /// A line for each thing that an upload cannot do.
    pub(crate) by_hand: Vec<String>,
    pub(in crate::class) notices: Vec<String>,
    /// The instructor's own marks that stand in place of the grader's.
    pub(in crate::class) theirs: BTreeMap<Someone, String>,
}

impl Filled {
    pub const NAME: &str = "upload.csv";
    /// Blackboard takes a sheet with tabs only under this name.
    pub(crate) const TABS: &str = "upload.xls";
}

/// The students that `--replace` names, or all if it names none.
pub fn replaced(names: Option<&[String]>, people: &People) -> Result<BTreeSet<Someone>> {
    if names == Some(&[]) {
        return Ok((0..people.all.len()).collect());
    }
    let one = |name: &String| {
        let found = people.named(name);
        ensure!(
            found.len() == 1,
            "--replace: `{name}` matches {} in the sheet",
            text::counted(found.len(), "student")
        );
        Ok(found)
    };
    let found = names
        .unwrap_or_default()
        .iter()
        .map(one)
        .collect::<Result<Vec<_>>>()?;
    Ok(found.into_iter().flatten().collect())
}

impl Sheet {
    /// Fills the empty cells of a sheet that the rows were not graded with.
    pub fn fill(self, assignment: &Assignment, rows: &[Row]) -> Result<Filled> {
        let sender = |row: &Row| Sender {
            student: row.student.clone(),
            id: row.id.clone(),
            ..Sender::default()
        };
        let senders: Vec<Sender> = rows.iter().map(sender).collect();
        let owners = People::new(self.people()).owners(senders.iter().map(|it| (it, 0)));
        let rows = rows.iter().zip(owners).map(|(row, owners)| Row {
            person: owners.people.first().copied(),
            ..row.clone()
        });
        self.fill_keeping(
            assignment,
            &rows.collect::<Vec<_>>(),
            &mut Cells::default(),
            &BTreeSet::new(),
        )
    }

    fn key(&self, at: usize, column: usize) -> String {
        let records = &self.table.records;
        format!(
            "{} {}",
            layout::title(&plain(&records[0][column])).to_lowercase(),
            self.layout.id_in(&records[at])
        )
    }

    /// In a marks folder with no history, the last upload shows what the grader wrote.
    pub(in crate::class) fn inherit(&self, store: &Store, assignment: &Assignment, lab: &mut Lab) {
        let heading = plain(&self.table.records[0][self.layout.grade]);
        let upload = store
            .earlier(Filled::NAME)
            .filter(|it| lab.cells.is_new() && store.wrote(it.as_bytes()));
        let Some(old) =
            upload.and_then(|it| Sheet::parse(&it, Some(layout::title(&heading)), assignment).ok())
        else {
            return;
        };
        let entries = lab.entries.iter().filter(|it| it.1.run == 0);
        let owners = People::new(old.people()).owners(entries.clone().map(|it| (&it.1.sender, 0)));
        let students = old.students();
        let mut written = Vec::new();
        for ((key, _), owners) in entries.zip(owners) {
            // A student with no total had their cell left as it was.
            let had_total = lab
                .given
                .get(key)
                .is_some_and(|it| it.mark.parse::<f64>().is_ok());
            written.extend(
                owners
                    .people
                    .iter()
                    .filter(|_| had_total)
                    .map(|&person| students[person]),
            );
        }
        for at in written {
            let record = &old.table.records[at];
            let comment = old
                .layout
                .comment
                .filter(|&it| record[it].starts_with(&format!("{}: ", assignment.items[0].id)));
            for column in comment.into_iter().chain([old.layout.grade]) {
                lab.cells.write(&old.key(at, column), &record[column]);
            }
        }
    }

    /// The mark as this platform writes it. Only Canvas has a way to upload an excusal.
    fn mark(&self, assignment: &Assignment, row: &Row, scaled_to: Option<f64>) -> Option<String> {
        if row.is_excused {
            return (self.layout.platform == Platform::Canvas).then(|| "EX".to_owned());
        }
        let total = row.settled()?;
        let total = scaled_to.map_or(total, |most| {
            rounded(total / assignment.points() * most).min(most)
        });
        Some(
            total
                .to_string()
                .replace('.', if self.layout.decimal_comma { "," } else { "." }),
        )
    }

    pub(in crate::class) fn fill_keeping(
        mut self,
        assignment: &Assignment,
        rows: &[Row],
        cells: &mut Cells,
        replace: &BTreeSet<Someone>,
    ) -> Result<Filled> {
        let (students, grade, most) = (self.students(), self.layout.grade, assignment.points());
        let is_blackboard = self.layout.platform == Platform::Blackboard;
        let mut filled = Filled {
            column: self.table.records[0][grade].trim().to_owned(),
            scaled_to: self
                .layout
                .maximum
                .filter(|&it| it != most && it > 0.0 && most > 0.0),
            name: if is_blackboard && self.table.delimiter == b'\t' {
                Filled::TABS
            } else {
                Filled::NAME
            },
            ..Filled::default()
        };
        if cells.begin(&self.digest) {
            filled.notices.push("This sheet is the one from the last run. If the gradebook has changed since, download it again, or the upload will undo that.".into());
        }
        for row in rows {
            let Some(person) = row.person else {
                filled.not_in_sheet.push(row.student.clone());
                continue;
            };
            let (at, name) = (students[person], &row.name);
            let (key, cell) = (self.key(at, grade), plain(&self.table.records[at][grade]));
            let is_empty = EMPTY.contains(&&*cell.to_lowercase());
            let is_ours = !is_empty && cells.is_ours(&key, &cell);
            let is_free = is_empty || is_ours;
            let is_locked = self
                .layout
                .can_change
                .is_some_and(|it| self.table.records[at][it].trim() == "No");
            let shown = text::clipped(&cell, 40);
            match self.mark(assignment, row, filled.scaled_to) {
                Some(mark) if is_same(&mark, &cell) => {
                    filled.matched += 1;
                    if is_ours {
                        cells.write(&key, &mark);
                    }
                }
                Some(mark) if is_locked => {
                    filled.by_hand.push(format!(
                        "{name}: the mark is {mark}, and the gradebook has the cell locked"
                    ));
                    continue;
                }
                Some(mark) if is_free || replace.contains(&person) => {
                    filled
                        .replaced
                        .extend((!is_free).then(|| format!("{name}: {shown} → {mark}")));
                    cells.write(&key, &mark);
                    self.table.records[at][grade] = mark;
                    filled.matched += 1;
                }
                Some(mark) => {
                    filled.differences.push(format!(
                        "{name}: the gradebook has {shown}, and the grader {mark}"
                    ));
                    filled.theirs.insert(person, shown);
                    continue;
                }
                None if row.is_excused => {
                    let how = if is_blackboard {
                        "Exempt the grade in Blackboard"
                    } else {
                        "Tick Excluded in Moodle's gradebook"
                    };
                    let stays = if is_empty {
                        String::new()
                    } else {
                        format!(", which has {shown}")
                    };
                    filled.by_hand.push(format!(
                        "{name}: excused, which an upload cannot say. {how}{stays}"
                    ));
                    if is_ours {
                        self.table.records[at][grade].clear();
                    }
                }
                None if is_ours => filled.by_hand.push(format!(
                    "{name}: the gradebook keeps the earlier {shown}, while the new work waits"
                )),
                None if is_empty => {}
                None => drop(filled.theirs.insert(person, shown)),
            }
            let is_changed = !is_same(&cell, &self.table.records[at][grade]);
            if !self.comment(at, assignment, row, cells) && (is_changed || !row.comments.is_empty())
            {
                filled.by_hand.push(format!(
                    "{name}: your own comment in the gradebook is left as it is"
                ));
            }
        }
        let have_rows: BTreeSet<Someone> = rows.iter().filter_map(|row| row.person).collect();
        let absent = self
            .people()
            .into_iter()
            .enumerate()
            .filter(|it| !have_rows.contains(&it.0));
        for (person, absent) in absent {
            let cell = plain(&self.table.records[students[person]][grade]);
            if !cell.is_empty() && cells.is_ours(&self.key(students[person], grade), &cell) {
                let name = &absent.name;
                filled.by_hand.push(format!("{name}: the gradebook keeps the grader's earlier {cell}, and there is now no mark"));
            }
            filled.not_handed_in.push(absent.name);
        }
        let quoting = match is_blackboard && self.table.delimiter != b'\t' {
            true => csv::QuoteStyle::Always,
            false => csv::QuoteStyle::Necessary,
        };
        let mut writer = csv::WriterBuilder::new()
            .delimiter(self.table.delimiter)
            .quote_style(quoting)
            .from_writer(Vec::new());
        self.table
            .records
            .iter()
            .try_for_each(|record| writer.write_record(record))?;
        Ok(Filled {
            bytes: writer.into_inner()?,
            ..filled
        })
    }

    /// Writes Moodle's comment, which it shows as HTML. Returns false if the instructor's own is in the way.
    fn comment(
        &mut self,
        at: usize,
        assignment: &Assignment,
        row: &Row,
        cells: &mut Cells,
    ) -> bool {
        let Some(column) = self
            .layout
            .comment
            .filter(|_| row.is_excused || row.settled().is_some())
        else {
            return true;
        };
        let key = self.key(at, column);
        let cell = &mut self.table.records[at][column];
        if !cell.trim().is_empty() && !cells.is_ours(&key, cell) {
            return false;
        }
        let items = assignment
            .items
            .iter()
            .zip(&row.answers)
            .filter(|_| row.given.is_none());
        let items = items.filter_map(|(item, answer)| {
            Some(format!(
                "{}: {} of {}.",
                item.id, answer.points?, item.points
            ))
        });
        let mut parts: Vec<String> = match row.is_excused {
            true => vec!["Excused.".into()],
            false => items
                .chain(row.decisions().map(|it| format!("Note: {it}.")))
                .collect(),
        };
        parts.extend(row.comments.iter().cloned());
        *cell = text::html(&parts.join(" ").replace('\n', " "));
        cells.write(&key, cell);
        true
    }
}
