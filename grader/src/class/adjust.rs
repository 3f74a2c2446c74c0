//! `--adjust`: the instructor's overrides, comments, extensions and excusals, as typed in a spreadsheet.

use super::assignment::{Assignment, Item};
use super::rounded;
use super::table::{Table, column, number, plain};
use super::time::Time;
use crate::exercise::find_among;
use crate::text::clipped;
use anyhow::{Context, Result, bail, ensure};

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

/// One row of the file.
#[derive(Clone, Debug, Default)]
pub struct Adjustment {
    pub line: usize,
    pub student: String,
    /// The id of an item. With none, the row is about the whole assignment.
    pub item: Option<String>,
    pub mark: Option<f64>,
    pub due: Option<Time>,
    pub handed_in: Option<Time>,
    pub is_excused: bool,
    pub comment: String,
}

#[derive(Default)]
pub struct Adjustments {
    pub rows: Vec<Adjustment>,
    /// The headings of the columns that were not read.
    pub unread: Vec<String>,
}

impl Adjustments {
    pub fn parse(text: &str, assignment: &Assignment) -> Result<Adjustments> {
        let found = Table::find(text, |table| {
            let columns = COLUMNS.map(|names| column(&table.records[0], names));
            Ok(Some(columns).filter(|it| {
                it[0].is_some() && it[1..].iter().any(Option::is_some)
                    || it[0].is_some() && table.records.len() == 1
            }))
        });
        let (table, columns) = found?.context(
            "its first row must name the column `student`, and any of `exercise`, `mark`, `due`, `handed_in`, `excused` and `comment`",
        )?;
        let header = &table.records[0];
        let mut read = Adjustments::default();
        for (at, heading) in header.iter().map(|it| plain(it)).enumerate() {
            if !heading.is_empty() && !columns.contains(&Some(at)) {
                let like = |names: &&&[&str]| heading.to_lowercase().starts_with(&names[0][..3]);
                let like = COLUMNS.iter().zip(columns).filter(|it| like(&it.0));
                if let Some((names, _)) = like
                    .clone()
                    .find(|it| it.1.is_none() || heading.eq_ignore_ascii_case(it.0[0]))
                {
                    bail!(
                        "the column `{heading}` would not be read. Name one column `{}`",
                        names[0]
                    );
                }
                read.unread.push(heading);
            }
        }
        let width = header
            .iter()
            .rposition(|it| !it.trim().is_empty())
            .map_or(0, |last| last + 1);
        for (record, &line) in table.records.iter().zip(&table.lines).skip(1) {
            // Two files that were joined repeat the header.
            if record == header {
                continue;
            }
            let mut cells =
                columns.map(|at| at.map_or(String::new(), |at| record[at].trim().to_owned()));
            let row = || {
                let mut last = record.iter().rev().skip_while(|it| it.is_empty());
                let runs_on = last
                    .next()
                    .is_some_and(|it| it.contains('\n') && text.matches('"').count() % 2 == 1);
                ensure!(
                    !runs_on || Some(&line) != table.lines.last(),
                    "a quotation mark is not closed"
                );
                if record[width..].iter().any(|it| !it.trim().is_empty()) {
                    let is_prose = record[width].starts_with(' ')
                        || record[width - 1].contains(char::is_alphabetic);
                    ensure!(
                        columns[6] == Some(width - 1) && is_prose,
                        "it has more cells than the first row"
                    );
                    let delimiter = char::from(table.delimiter);
                    cells[6] = record[width - 1..]
                        .join(&delimiter.to_string())
                        .trim_end_matches(delimiter)
                        .trim()
                        .to_owned();
                }
                Adjustment::read(line, cells, assignment)
            };
            read.rows
                .push({ row }().with_context(|| format!("line {line}"))?);
        }
        Ok(read)
    }
}

impl Adjustment {
    fn read(line: usize, cells: [String; 7], assignment: &Assignment) -> Result<Adjustment> {
        let comment = cells[6].clone();
        let [student, exercise, mark, due, handed_in, excused, _] = cells.map(|it| plain(&it));
        ensure!(!student.is_empty(), "it names no student");
        let given = |cell: String| Some(cell).filter(|it| !["", "-", "–", "—"].contains(&&**it));
        let item = given(exercise).filter(|it| !it.eq_ignore_ascii_case("total"));
        let item = item.map(|name| item_named(&name, assignment)).transpose()?;
        let time = |cell| {
            given(cell)
                .map(|it| Time::read(&it, assignment.lateness.due))
                .transpose()
        };
        let is_ex = ["ex", "excused"].contains(&&*mark.to_lowercase());
        let most = item.map_or(assignment.points(), |it| it.points);
        // Until it is known which exercises count, there is no maximum to read a total against.
        let has_maximum = item.is_some() || assignment.items.iter().all(|it| !it.if_begun);
        let mark = given(mark)
            .filter(|_| !is_ex && has_maximum)
            .map(|it| mark_of(&it, most))
            .transpose()?;
        let is_excused = match &*excused.to_lowercase() {
            "yes" | "y" | "true" | "x" | "1" | "1.0" | "ex" | "excused" | "✓" => true,
            "" | "-" | "no" | "n" | "false" | "0" | "0.0" => is_ex,
            _ => bail!(
                "`excused` must be yes, no or empty, not `{}`",
                clipped(&excused, 40)
            ),
        };
        ensure!(
            !is_excused || mark.is_none(),
            "it gives a mark and excuses too"
        );
        let due = time(due)?;
        if let Some((due, usual)) = due.zip(assignment.lateness.due) {
            ensure!(
                due >= usual,
                "`due` is {due}, which is before the assignment's own, {usual}"
            );
        }
        Ok(Adjustment {
            line,
            student,
            item: item.map(|it| it.id.clone()),
            mark,
            due,
            handed_in: time(handed_in)?,
            is_excused,
            comment,
        })
    }

    /// Whether it gives a mark or excuses.
    pub fn settles(&self) -> bool {
        self.is_excused || self.mark.is_some()
    }

    /// Whether two rows about one student say different things.
    pub fn contradicts(&self, other: &Adjustment) -> bool {
        fn differ<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
            one.zip(other).is_some_and(|(one, other)| one != other)
        }
        let outcome = |it: &Adjustment| it.settles().then_some(it.mark);
        self.item == other.item
            && (differ(outcome(self), outcome(other))
                || differ(self.due, other.due)
                || differ(self.handed_in, other.handed_in))
    }
}

fn item_named<'a>(name: &str, assignment: &'a Assignment) -> Result<&'a Item> {
    let exercise = find_among(
        name.trim_end_matches(".0"),
        assignment.exercises().collect::<Vec<_>>().into_iter(),
    );
    let with_id = |id: &str| {
        assignment
            .items
            .iter()
            .find(|it| it.id.eq_ignore_ascii_case(id))
    };
    with_id(name)
        .or_else(|| with_id(exercise.ok()?.id))
        .with_context(|| {
            let ids: Vec<&str> = assignment.items.iter().map(|it| &*it.id).collect();
            format!(
                "`{}` is not part of the assignment, which has {}",
                clipped(name, 40),
                ids.join(", ")
            )
        })
}

/// `8`, `8/10` or `80%`. A sign is refused, since `+2` would not mean a mark of 2.
fn mark_of(cell: &str, most: f64) -> Result<f64> {
    let mark = match (cell.strip_suffix('%'), cell.split_once('/')) {
        _ if cell.starts_with(['+', '-']) => None,
        (Some(percent), _) => number(percent).map(|it| it * most / 100.0),
        (_, Some((mark, of))) => number(mark).filter(|_| number(of) == Some(most)),
        _ => number(cell),
    };
    let mark = mark.map(rounded).filter(|it| (0.0..=most).contains(it));
    mark.with_context(|| {
        format!(
            "`mark` must be a number from 0 to {most}, not `{}`",
            clipped(cell, 40)
        )
    })
}
