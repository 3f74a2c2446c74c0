//! A marks folder with no history: its rows are taken from `results.json`, and its feedback from the files.

use super::lab::{GivenMark, InheritedMarks, KeptWork, Lab, LabEntry, NO_MARK};
use crate::catalogue;
use crate::class::feedback_names::feedback_stems;
use crate::class::mark::{Mark, Mistake};
use crate::class::row::AnswerOutcome;
use crate::class::store::Store;
use crate::class::students::sender::{Platform, Sender};
use crate::text::{clipped, counted};
use anyhow::{Context, Result};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Deserialize)]
struct EarlierResults {
    title: Option<String>,
    students: Vec<EarlierStudent>,
}

#[derive(Deserialize)]
struct EarlierStudent {
    student: String,
    id: Option<String>,
    late: bool,
    total: Option<f64>,
    /// Each is an [`EarlierItem`], and an `ItemJson` too if it has a mark.
    exercises: Vec<serde_json::Value>,
}

#[derive(Deserialize)]
struct EarlierItem {
    id: String,
    status: String,
    files: Vec<String>,
    error: Option<String>,
    failure: Option<EarlierFailure>,
}

#[derive(Deserialize)]
struct EarlierFailure {
    kind: String,
    message: String,
    question: Option<String>,
    section: Option<String>,
}

pub fn inherited_lab(store: &Store) -> Result<Lab> {
    let results = store.earlier_text("results.json");
    let results = results.and_then(|text| serde_json::from_str(&text).ok());
    // Any other file of that name is kept as a copy when the results are written.
    let Some(EarlierResults { title, students }) = results else {
        return Ok(Lab::default());
    };
    let mut lab = Lab {
        title,
        ..Lab::default()
    };
    let stems = feedback_stems(students.iter().map(|row| &*row.student));
    for (student, stem) in students.into_iter().zip(stems) {
        let feedback = store.earlier_text(&format!("feedback/{stem}.txt"));
        let mut marks = BTreeMap::new();
        for result in student.exercises {
            add_mark(&mut marks, result, feedback.as_deref().unwrap_or_default())
                .context("cannot read the earlier results.json")?;
        }
        lab.items = marks.keys().cloned().collect();
        let sender = Sender {
            platform: student
                .id
                .as_ref()
                .map_or(Platform::Plain, |_| Platform::Forgotten),
            student: student.student,
            id: student.id,
            late: student.late,
            ..Sender::default()
        };
        let (key, work) = (sender.key(), KeptWork::Marks(marks).write(store)?);
        let mark = student
            .total
            .map_or(NO_MARK.into(), |total| total.to_string());
        lab.given.insert(
            key.clone(),
            GivenMark {
                mark,
                ..GivenMark::default()
            },
        );
        lab.entries.insert(
            key,
            LabEntry {
                sender,
                work,
                ..LabEntry::default()
            },
        );
    }
    Ok(lab)
}

fn add_mark(marks: &mut InheritedMarks, result: serde_json::Value, feedback: &str) -> Result<()> {
    let item = EarlierItem::deserialize(&result)?;
    let outcome = match &*item.status {
        "missing" => AnswerOutcome::Missing("answer".into()),
        "error" => AnswerOutcome::Fault(item.error.unwrap_or_default()),
        _ => AnswerOutcome::Marked(Box::new(Mark {
            mistakes: Vec::from_iter(item.failure.map(mistake)),
            feedback: report_on(&item.id, feedback).unwrap_or_default().to_owned(),
            ..Mark::new(serde_json::from_value(result)?)
        })),
    };
    marks.insert(item.id, (outcome, item.files));
    Ok(())
}

fn mistake(failure: EarlierFailure) -> Mistake {
    let section = failure.section.map(|link| link.replace(".html", ""));
    Mistake {
        kind: failure.kind,
        message: clipped(&failure.message, 300),
        question: failure.question,
        reading: section.and_then(|section| catalogue::BOOK.reading(&section)),
        ..Mistake::default()
    }
}

/// One item's part of a student's feedback.
fn report_on<'a>(id: &str, feedback: &'a str) -> Option<&'a str> {
    let mut sections = feedback.split("\n── ");
    let section = sections.find(|section| section.starts_with(&format!("{id}: ")))?;
    let (_, body) = section.split_once("\n\n")?;
    let (report, _) = body.rsplit_once("\n\n  Graded from")?;
    Some(report)
}

impl Lab {
    pub fn notice_of_marks_without_work(&self) -> Option<String> {
        let count = self.entries.values().filter(|entry| entry.run == 0).count();
        (count > 0).then(|| {
            format!(
                "An earlier version marked {} and kept no work, so those marks were not checked. Grade that download again.",
                counted(count, "submission")
            )
        })
    }
}
