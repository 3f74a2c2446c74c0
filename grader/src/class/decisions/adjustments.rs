//! The file given to `--adjust`: its columns, and which of its lines are rows.

use super::adjustment::Adjustment;
use crate::class::assignment::items::Assignment;
use crate::class::history::lab::InstructorFile;
use crate::class::table::{InnerLine, Table, column, plain};
use anyhow::{Context, Result, ensure};

/// Each column, under its name and then the others that are taken for it.
const COLUMNS: [&[&str]; 7] = [
    &["student"],
    &["exercise"],
    &["mark", "marks", "grade", "score"],
    &["due", "due date", "extension"],
    &["handed_in", "handed in"],
    &["excused"],
    &["comment", "comments"],
];

#[derive(Default)]
pub struct Adjustments {
    /// Such as "in adjust.csv", for messages.
    pub place: String,
    pub rows: Vec<Adjustment>,
    /// The headings of the columns that were not read.
    pub unread: Vec<String>,
    /// Lines inside quotation marks, each with its cell for the student. It is a row if that names one.
    pub possible_rows: Vec<(String, InnerLine)>,
}

/// Where each of [`COLUMNS`] is.
type Places = [Option<usize>; 7];

const STUDENT: usize = 0;
const COMMENT: usize = 6;

impl Adjustments {
    pub fn read(file: Option<&InstructorFile>, assignment: &Assignment) -> Result<Adjustments> {
        let Some(InstructorFile { path, text }) = file else {
            return Ok(Adjustments::default());
        };
        let place = format!("in {path}");
        let read = Adjustments::parse(text, assignment).context(place.clone())?;
        Ok(Adjustments { place, ..read })
    }

    fn parse(text: &str, assignment: &Assignment) -> Result<Adjustments> {
        let found = Table::find(text, |table| {
            let places = COLUMNS.map(|names| column(table.header(), names));
            let says_something = places.iter().flatten().count() > 1 || table.records.len() == 1;
            Ok((places[STUDENT].is_some() && says_something).then_some(places))
        });
        let (table, places) = found?.context(
            "its first row must name the column `student`, and any of `exercise`, `mark`, `due`, `handed_in`, `excused` and `comment`",
        )?;
        let mut read = Adjustments {
            possible_rows: possible_rows(&table, places, assignment)?,
            unread: unread_columns(table.header(), places)?,
            ..Adjustments::default()
        };
        for (line, record) in table.rows() {
            let row = cells_of(record, &table, places)
                .and_then(|cells| Adjustment::read(line, cells, assignment));
            read.rows.push(row.with_context(|| format!("line {line}"))?);
        }
        Ok(read)
    }
}

/// Fails for a heading that looks like a misspelling or a repetition of one that is read.
fn unread_columns(header: &[String], places: Places) -> Result<Vec<String>> {
    let mut unread = Vec::new();
    for (at, heading) in header.iter().map(|cell| plain(cell)).enumerate() {
        if heading.is_empty() || places.contains(&Some(at)) {
            continue;
        }
        for (names, place) in COLUMNS.iter().zip(places) {
            let name = names[0];
            let is_meant = match place {
                Some(_) => heading.eq_ignore_ascii_case(name),
                None => heading.to_lowercase().starts_with(&name[..3]),
            };
            ensure!(
                !is_meant,
                "the column `{heading}` would not be read. Name one column `{name}`"
            );
        }
        unread.push(heading);
    }
    Ok(unread)
}

/// Two stray quotation marks make one comment of the rows between them. A line inside a comment is refused
/// here if it is a whole row that bears on a mark. One that may be a row is returned, and is refused later if it names a student.
fn possible_rows(
    table: &Table,
    places: Places,
    assignment: &Assignment,
) -> Result<Vec<(String, InnerLine)>> {
    let mut possible = Vec::new();
    for inner in table.inner_lines() {
        let cells = places.map(|at| at.map_or("", |at| inner.cell(at)).trim().to_owned());
        let student = plain(&cells[STUDENT]);
        let is_a_name = student.contains(char::is_alphabetic)
            && !student.contains(['(', '[', '{', '=', ':', '`']);
        // `s02,five` is written as cells, and `s02, your partner` as a sentence.
        let is_written_as_cells =
            !inner.cell(1).starts_with(' ') && !inner.cells[1..].concat().is_empty();
        let is_full = inner.cells.len() >= table.headed_width();
        let row = Adjustment::read(inner.line, cells, assignment).unwrap_or_default();
        if row.bears_on_a_mark() && is_a_name && is_full && is_written_as_cells {
            return Err(inner.swallowed());
        }
        if is_written_as_cells || row.bears_on_a_mark() || !row.comment.is_empty() {
            possible.push((student, inner));
        }
    }
    Ok(possible)
}

/// A record's cells in the order of [`COLUMNS`]. A comment at the end may have separators in it unquoted.
fn cells_of(record: &[String], table: &Table, places: Places) -> Result<[String; 7]> {
    let mut cells = places.map(|at| at.map_or("", |at| record[at].trim()).to_owned());
    let width = table.headed_width();
    if record[width..].iter().any(|cell| !cell.trim().is_empty()) {
        // After a cell with no letters, as in `8,5, good`, the separator may be a mark's decimal comma.
        let has_words = record[width - 1].contains(char::is_alphabetic);
        ensure!(
            places[COMMENT] == Some(width - 1) && has_words,
            "it has more cells than the first row. Put quotation marks around a cell that has a separator in it"
        );
        let delimiter = char::from(table.delimiter);
        let comment = record[width - 1..].join(&delimiter.to_string());
        cells[COMMENT] = comment.trim_end_matches(delimiter).trim().to_owned();
    }
    Ok(cells)
}
