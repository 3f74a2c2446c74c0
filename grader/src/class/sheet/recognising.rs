//! Telling which platform a sheet is from, and reading the layout of Canvas's and Blackboard's.

use super::layout::{ColumnHeading, SheetLayout, has_decimal_comma, maximum_in};
use super::moodle::moodle_layout;
use crate::class::assignment::items::Assignment;
use crate::class::students::sender::Platform;
use crate::class::table::{column, number, plain};
use anyhow::{Context, Result, bail, ensure};

const USERNAME: [&str; 6] = [
    "Username",
    "Nombre de usuario",
    "Nome do usuário",
    "Nom d'utilisateur",
    "Benutzername",
    "Gebruikersnaam",
];

/// Part of Blackboard's word for a column that shows percentages, in any of its languages.
const PERCENTAGE: &str =
    "percent porcent pourcent procent prozent процент yüzde パーセント 百分 백분 مئوية %";

/// Canvas and Blackboard give a maximum two decimals at most, so `1,000` is a thousand.
fn without_thousands(cell: &str) -> String {
    let cell = plain(cell);
    match cell.rsplit_once([',', '.']) {
        Some((whole, last)) if last.len() == 3 && whole != "0" => cell.replace([',', '.'], ""),
        _ => cell,
    }
}

fn columns(header: &[String], names: &[&str]) -> Vec<usize> {
    names
        .iter()
        .filter_map(|name| column(header, &[name]))
        .collect()
}

/// The assignment's column: the one asked for, the one of its title, or the only one there is.
fn column_for_marks(
    header: &[String],
    asked: Option<&str>,
    assignment: &Assignment,
) -> Result<Option<usize>> {
    let header: Vec<String> = header.iter().map(|cell| plain(cell)).collect();
    let graded: Vec<usize> = (0..header.len())
        .filter(|&at| !ColumnHeading::of(&header[at]).id.is_empty())
        .collect();
    let wanted = asked
        .or(assignment.title.as_deref())
        .map(|name| plain(name).to_lowercase());
    let is_wanted = |&at: &usize| {
        [ColumnHeading::of(&header[at]).title, &header[at]]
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

/// `None` unless the first record is a platform's header. A Canvas sheet may gain a column.
pub fn recognise_layout(
    records: &mut Vec<Vec<String>>,
    asked: Option<&str>,
    assignment: &Assignment,
) -> Result<Option<SheetLayout>> {
    let header = &records[0];
    let student = column(header, &["Student", "LastName"]);
    let is_blackboards = |heading: &String| !ColumnHeading::of(&plain(heading)).details.is_empty();
    let layout = if let Some((id, student)) = column(header, &["ID"]).zip(student) {
        canvas(records, id, student, asked, assignment)?
    } else if header.iter().any(is_blackboards) {
        blackboard(header, asked, assignment)?
    } else if let Some(layout) = moodle_layout(records)? {
        layout
    } else if column(header, &["Username"]).is_some() {
        blackboard(header, asked, assignment)?
    } else {
        return Ok(None);
    };
    ensure!(
        layout.grade != layout.id && !layout.name.contains(&layout.grade),
        "the column `{}` says who each student is, and cannot take marks",
        records[0][layout.grade]
    );
    Ok(Some(layout))
}

/// In any language, the columns begin with two of names and then the user name.
fn blackboard(
    header: &[String],
    asked: Option<&str>,
    assignment: &Assignment,
) -> Result<SheetLayout> {
    let grade = column_for_marks(header, asked, assignment)?
        .context("it has no column for marks. Download it again with the assignment's column.")?;
    let is_ungraded = |heading: &String| ColumnHeading::of(&plain(heading)).id.is_empty();
    let ungraded = header.iter().take_while(|heading| is_ungraded(heading));
    let third = (ungraded.count() > 2).then_some(2);
    let id = column(header, &USERNAME)
        .or(third)
        .context("it has no column `Username`. Download it again.")?;
    let name = match columns(header, &["First Name", "Last Name"]) {
        named if !named.is_empty() => named,
        _ if Some(id) == third => vec![1, 0],
        _ => vec![id],
    };
    let heading = plain(&header[grade]);
    let details = ColumnHeading::of(&heading).details.to_lowercase();
    let from_number = details.trim_start_matches(|sign: char| !sign.is_ascii_digit());
    let mut parts = from_number.split(|sign: char| sign.is_alphabetic() || "]%".contains(sign));
    let written = without_thousands(parts.next().unwrap_or_default());
    let maximum = maximum_in(&written)?;
    // Out of 100 it makes no difference whether an upload is read as points or as a percentage.
    ensure!(
        maximum == Some(100.0) || !PERCENTAGE.split(' ').any(|word| details.contains(word)),
        "the column `{heading}` shows percentages, so Blackboard may take points for those. \
             Set its primary display to Score, and download it again."
    );
    Ok(SheetLayout {
        platform: Platform::Blackboard,
        id,
        name,
        logins: columns(header, &["Student ID"]),
        grade,
        maximum,
        decimal_comma: has_decimal_comma(&written),
        ..SheetLayout::default()
    })
}

fn canvas(
    records: &mut Vec<Vec<String>>,
    id: usize,
    student: usize,
    asked: Option<&str>,
    assignment: &Assignment,
) -> Result<SheetLayout> {
    let is_maxima = |record: &Vec<String>| column(record, &["Points Possible"]).is_some();
    let mut maxima = records.iter().position(is_maxima);
    let grade = match column_for_marks(&records[0], asked, assignment)? {
        Some(grade) => grade,
        None => {
            let width = records[0].len();
            let at = *maxima.get_or_insert_with(|| {
                records.insert(1, vec![String::new(); width]);
                records[1][student] = "Points Possible".into();
                1
            });
            records
                .iter_mut()
                .for_each(|record| record.push(String::new()));
            records[0][width] = asked.unwrap_or(assignment.title()).into();
            records[at][width] = assignment.points().to_string();
            width
        }
    };
    // Under any label, it is the only row with a number and no id.
    let is_nobodys =
        |record: &Vec<String>| record[id].trim().is_empty() && number(&record[grade]).is_some();
    let maxima = maxima.or_else(|| records.iter().take(3).position(is_nobodys));
    let maximum = &without_thousands(maxima.map_or("", |at| &records[at][grade]));
    Ok(SheetLayout {
        platform: Platform::Canvas,
        id,
        name: columns(&records[0], &["Student", "LastName", "FirstName"]),
        logins: columns(&records[0], &["SIS Login ID", "SIS User ID"]),
        grade,
        maximum: maximum_in(maximum)?,
        decimal_comma: has_decimal_comma(maximum),
        ..SheetLayout::default()
    })
}
