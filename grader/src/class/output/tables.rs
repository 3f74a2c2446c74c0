//! The marks as a table, and as JSON.

use super::spreadsheet::Format;
use crate::class::assignment::{Assignment, Item, OTHER_COLUMNS};
use crate::class::row::{Answer, Outcome, Row};
use crate::text::printable;
use anyhow::Result;
use serde_json::{Value, json};

pub fn table(assignment: &Assignment, rows: &[Row]) -> Result<Vec<u8>> {
    let ids = assignment.items.iter().map(|item| &*item.id);
    let (first, last) = OTHER_COLUMNS.split_at(1);
    let header = first.iter().copied().chain(ids).chain(last.iter().copied());
    let mut records: Vec<Vec<String>> = vec![header.map(str::to_owned).collect()];
    for row in rows {
        let points = row
            .answers
            .iter()
            .map(|answer| answer.points)
            .chain([row.total(), Some(assignment.points())]);
        let notes = row.notes.iter().map(|note| &*note.text);
        let notes: Vec<&str> = notes
            .chain(row.comments.iter().map(String::as_str))
            .collect();
        let mut record = vec![row.student.clone()];
        record
            .extend(points.map(|points| points.map_or(String::new(), |points| points.to_string())));
        record.extend([
            row.id.clone().unwrap_or_default(),
            if row.late { "late" } else { "" }.to_owned(),
            // A spreadsheet set to split at semicolons would start a new cell at one.
            notes.join(". ").replace(';', ","),
        ]);
        records.push(record);
    }
    for cell in records.iter_mut().flatten() {
        *cell = printable(cell).replace(['\n', '\t'], " ");
    }
    let format = Format {
        delimiter: b',',
        quotes_all: false,
        exact: Vec::new(),
    };
    format.write(&records)
}

/// One student a line, so that two runs can be compared with `diff`.
pub fn results(assignment: &Assignment, rows: &[Row]) -> Result<Vec<u8>> {
    let title = serde_json::to_string(&assignment.title)?;
    let mut results = format!(
        r#"{{"format":1,"title":{title},"max":{},"students":["#,
        assignment.points()
    )
    .into_bytes();
    for (at, row) in rows.iter().enumerate() {
        let answers = assignment
            .items
            .iter()
            .zip(&row.answers)
            .map(|(item, answer)| result(item, answer));
        let student = json!({
            "student": row.student,
            "id": row.id,
            "name": row.name,
            "group": row.group,
            "late": row.late,
            "handed_in": row.handed_in.map(|it| it.to_string()),
            "late_penalty": row.penalty,
            "excused": row.is_excused,
            "waits_for": row.waits_for(),
            "comments": row.comments,
            "total": row.total(),
            "needs_a_look": row.needs_a_look(),
            "notes": row.notes.iter().map(|note| &note.text).collect::<Vec<_>>(),
            "exercises": answers.collect::<Result<Vec<_>>>()?,
        });
        results.extend(if at == 0 { "\n" } else { ",\n" }.bytes());
        serde_json::to_writer(&mut results, &student)?;
    }
    results.extend(b"\n]}\n");
    Ok(results)
}

fn result(item: &Item, answer: &Answer) -> Result<Value> {
    let mut result = match &answer.outcome {
        Outcome::Marked(mark) => serde_json::from_str(&mark.json)?,
        Outcome::Missing(_) => json!({"id": item.id, "status": "missing", "failure": null}),
        Outcome::Fault(why) => {
            json!({"id": item.id, "status": "error", "failure": null, "error": why})
        }
    };
    result["points"] = json!(answer.points);
    result["near_miss"] = json!(answer.mark().and_then(|it| it.near_miss.as_ref()));
    result["max_points"] = json!(item.points);
    result["files"] = json!(answer.paths);
    Ok(result)
}
