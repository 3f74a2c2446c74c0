//! Which columns of a platform's sheet hold the student, the mark and its maximum.

use crate::class::assignment::Assignment;
use crate::class::sender::Platform;
use crate::class::table::{self, number, plain};
use anyhow::{Result, bail, ensure};

#[derive(Default)]
pub struct Layout {
    pub platform: Platform,
    pub id: usize,
    pub name: Vec<usize>,
    /// Other columns by which a student's folder may be named.
    pub logins: Vec<usize>,
    pub grade: usize,
    pub maximum: Option<f64>,
    pub decimal_comma: bool,
    /// These are Moodle's alone.
    pub comment: Option<usize>,
    pub status: Option<usize>,
    pub handed_in: Option<usize>,
    pub can_change: Option<usize>,
}

/// A maximum that cannot be read is refused, since unscaled marks would look right and be wrong.
fn maximum_in(cell: &str) -> Result<Option<f64>> {
    let maximum = number(cell);
    ensure!(
        maximum.is_some() || cell.trim().is_empty(),
        "the column's maximum, `{cell}`, is not a number"
    );
    Ok(maximum)
}

/// Canvas and Blackboard give a maximum two decimals at most, so `1,000` is a thousand.
fn without_thousands(cell: &str) -> String {
    let cell = plain(cell);
    match cell.rsplit_once([',', '.']) {
        Some((whole, last)) if last.len() == 3 && whole != "0" => cell.replace([',', '.'], ""),
        _ => cell,
    }
}

fn has_decimal_comma(cell: &str) -> bool {
    cell.rfind(',') > cell.rfind('.')
}

fn column(header: &[String], name: &str) -> Option<usize> {
    table::column(header, &[name])
}

fn columns(header: &[String], names: &[&str]) -> Vec<usize> {
    names
        .iter()
        .filter_map(|name| column(header, name))
        .collect()
}

/// A Canvas or Blackboard heading without its ` (123)` or ` [Total Pts: 10 Score] |123`.
pub fn title(heading: &str) -> &str {
    let canvas = heading
        .trim()
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once('('));
    let canvas = canvas.filter(|(_, id)| id.parse::<u64>().is_ok());
    let blackboard = heading
        .rsplit_once('|')
        .map(|(rest, _)| rest.rsplit_once('[').map_or(rest, |(title, _)| title));
    blackboard
        .or(canvas.map(|(title, _)| title))
        .unwrap_or(heading)
        .trim()
}

/// The assignment's column: the one asked for, the one of its title, or the only one there is.
fn chosen(
    header: &[String],
    asked: Option<&str>,
    assignment: &Assignment,
) -> Result<Option<usize>> {
    let header: Vec<String> = header.iter().map(|cell| plain(cell)).collect();
    let graded: Vec<usize> = (0..header.len())
        .filter(|&at| title(&header[at]) != header[at])
        .collect();
    let wanted = asked
        .or(assignment.title.as_deref())
        .map(|name| plain(name).to_lowercase());
    let is_wanted = |&at: &usize| {
        [title(&header[at]), &header[at]]
            .iter()
            .any(|name| Some(name.to_lowercase()) == wanted)
    };
    let named: Vec<usize> = (0..header.len()).filter(is_wanted).collect();
    let listed = |list: &[usize]| {
        list.iter()
            .map(|&at| format!("`{}`", header[at]))
            .collect::<Vec<_>>()
            .join(", ")
    };
    match (&named[..], &graded[..]) {
        ([one], _) => Ok(Some(*one)),
        ([], []) => Ok(None),
        ([], [one]) if wanted.is_none() => Ok(Some(*one)),
        ([], _) => bail!(
            "{}. Choose one with --column: {}",
            wanted.map_or(
                "several columns could take the marks".into(),
                |name| format!("no column is called `{name}`")
            ),
            listed(&graded)
        ),
        _ => bail!(
            "several columns have that title. Choose one with --column: {}",
            listed(&named)
        ),
    }
}

impl Layout {
    /// `None` unless the first record is a platform's header. A Canvas sheet may gain a column.
    pub fn of(
        records: &mut Vec<Vec<String>>,
        asked: Option<&str>,
        assignment: &Assignment,
    ) -> Result<Option<Layout>> {
        let header = &records[0];
        if let (Some(id), Some(_)) = (
            column(header, "ID"),
            column(header, "Student").or(column(header, "LastName")),
        ) {
            Layout::canvas(records, id, asked, assignment).map(Some)
        } else if let Some(layout) = Layout::moodle(records)? {
            Ok(Some(layout))
        } else if let Some(id) = column(header, "Username") {
            let Some(grade) = chosen(header, asked, assignment)? else {
                bail!(
                    "it has no column for marks. Download it again with the assignment's column."
                );
            };
            let maximum = header[grade].rsplit_once("Pts:").map_or("", |it| it.1);
            let maximum = maximum.trim_start_matches(|it: char| !it.is_ascii_digit());
            let maximum = without_thousands(
                maximum
                    .split(|it: char| it.is_alphabetic() || it == ']')
                    .next()
                    .unwrap_or_default(),
            );
            let name = Some(columns(header, &["First Name", "Last Name"]))
                .filter(|name| !name.is_empty())
                .unwrap_or(vec![id]);
            Ok(Some(Layout {
                id,
                name,
                logins: columns(header, &["Student ID"]),
                grade,
                platform: Platform::Blackboard,
                maximum: maximum_in(&maximum)?,
                decimal_comma: has_decimal_comma(&maximum),
                ..Layout::default()
            }))
        } else {
            Ok(None)
        }
    }

    fn canvas(
        records: &mut Vec<Vec<String>>,
        id: usize,
        asked: Option<&str>,
        assignment: &Assignment,
    ) -> Result<Layout> {
        let is_maxima = |record: &Vec<String>| column(record, "Points Possible").is_some();
        let mut maxima = records.iter().position(is_maxima);
        let grade = match chosen(&records[0], asked, assignment)? {
            Some(grade) => grade,
            None => {
                let width = records[0].len();
                let at = *maxima.get_or_insert_with(|| {
                    records.insert(1, vec![String::new(); width]);
                    records[1][0] = "Points Possible".into();
                    1
                });
                records
                    .iter_mut()
                    .for_each(|record| record.push(String::new()));
                records[0][width] = asked
                    .or(assignment.title.as_deref())
                    .unwrap_or("Hanoi")
                    .into();
                records[at][width] = assignment.points().to_string();
                width
            }
        };
        let maximum = &without_thousands(maxima.map_or("", |at| &records[at][grade]));
        Ok(Layout {
            platform: Platform::Canvas,
            id,
            name: columns(&records[0], &["Student", "LastName", "FirstName"]),
            logins: columns(&records[0], &["SIS Login ID", "SIS User ID"]),
            grade,
            maximum: maximum_in(maximum)?,
            decimal_comma: has_decimal_comma(maximum),
            ..Layout::default()
        })
    }

    /// Moodle translates its headings, so its columns are known by what they hold and by their order.
    fn moodle(records: &[Vec<String>]) -> Result<Option<Layout>> {
        let (header, rows) = (&records[0], &records[1..]);
        let is_participant = |cell: &str| {
            plain(cell).ends_with(|sign: char| sign.is_ascii_digit())
                && cell.contains(char::is_alphabetic)
        };
        let id = column(header, "Identifier")
            .or(header.iter().position(|cell| !cell.is_empty()))
            .unwrap_or(0);
        let is_header = header.iter().filter(|cell| !cell.is_empty()).count() >= 3
            && !is_participant(&header[id]);
        let participants: Vec<&Vec<String>> =
            rows.iter().filter(|row| is_participant(&row[id])).collect();
        let Some(first) = participants.first().filter(|_| {
            is_header && (column(header, "Identifier").is_some() || is_participant(&rows[0][id]))
        }) else {
            return Ok(None);
        };
        let is_maximum = |&at: &usize| {
            number(&first[at]).is_some() && participants.iter().all(|row| row[at] == first[at])
        };
        // Only Moodle has a heading like "Last modified (grade)". The comments come after the last.
        let modified = header.iter().rposition(|cell| cell.contains(['(', '（']));
        let maximum =
            column(header, "Maximum Grade").or_else(|| (id + 2..modified?).rfind(is_maximum));
        let Some(grade) = column(header, "Grade").or(maximum.and_then(|at| at.checked_sub(1)))
        else {
            return Ok(None);
        };
        ensure!(
            column(header, "Scale").is_none(),
            "the assignment is graded on a scale. Set it to points in Moodle, and download the worksheet again."
        );
        let maximum = maximum.map_or("", |at| &first[at]);
        // Under blind marking the status comes straight after the identifier.
        let repeats = |at: usize| {
            let values: std::collections::BTreeSet<&str> =
                participants.iter().map(|row| &*row[at]).collect();
            2 * values.len() <= participants.len()
        };
        let is_blind = column(header, "Status") == Some(id + 1)
            || grade <= id + 2 && column(header, "Identifier").is_none()
            || repeats(id + 1);
        let name =
            column(header, "Full name").or(Some(id + 1).filter(|&at| at < grade && !is_blind));
        let is_time = |at: &usize| header[*at].contains(['(', '（']) && Some(*at) != modified;
        Ok(Some(Layout {
            platform: Platform::Moodle,
            id,
            name: vec![name.unwrap_or(id)],
            logins: [id]
                .into_iter()
                .chain(name.unwrap_or(id) + 1..grade)
                .collect(),
            status: column(header, "Status"),
            handed_in: column(header, "Last modified (submission)")
                .or((grade + 1..header.len()).find(is_time)),
            can_change: column(header, "Grade can be changed"),
            grade,
            comment: column(header, "Feedback comments").or(modified
                .map(|at| at + 1)
                .filter(|&at| at + 1 == header.len())),
            maximum: maximum_in(maximum)?,
            decimal_comma: has_decimal_comma(maximum),
        }))
    }

    /// Empty for a row that is nobody's, such as Canvas's row of maxima.
    pub fn id_in(&self, record: &[String]) -> String {
        let id = &plain(&record[self.id]);
        match self.platform == Platform::Moodle {
            // Moodle writes a translated word before the number.
            true => id
                .rsplit(|sign: char| !sign.is_ascii_digit())
                .next()
                .unwrap_or(id)
                .to_owned(),
            // A spreadsheet may have saved 4711 as 4711.0.
            false => id.strip_suffix(".0").unwrap_or(id).to_lowercase(),
        }
    }
}
