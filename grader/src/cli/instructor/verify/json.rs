//! What `hanoi verify --json` prints.

use crate::author::{Tried, Verified};
use crate::languages::LanguageId;
use crate::text;
use hanoi_engine::exercise::Exercise;
use hanoi_engine::report::exercise as report;
use hanoi_engine::report::exercise::Links;
use hanoi_engine::report::style::plain;
use serde::Serialize;
use std::sync::Arc;

#[derive(Serialize)]
struct VerifyJson<'a> {
    format: u32,
    exercises: Vec<VerifiedJson<'a>>,
}

#[derive(Serialize)]
struct VerifiedJson<'a> {
    id: &'a str,
    language: LanguageId,
    sound: bool,
    problems: &'a [String],
    checks: Vec<CheckSummaryJson<'a>>,
    notes: Vec<&'a String>,
    answers: &'a [Tried],
    edits: usize,
    survivors: Vec<SurvivorJson<'a>>,
    sample: Option<String>,
}

#[derive(Serialize)]
struct CheckSummaryJson<'a> {
    name: &'a str,
    points: u32,
    cases: usize,
}

#[derive(Serialize)]
struct SurvivorJson<'a> {
    file: String,
    line: u32,
    change: &'a str,
    wrong_for: Option<&'a str>,
}

pub fn of(exercises: &[Arc<Exercise>], all: &[Verified]) -> String {
    let pairs = exercises.iter().zip(all);
    let exercises = pairs.map(|(exercise, verified)| one(exercise, verified));
    text::json(&VerifyJson {
        format: 1,
        exercises: exercises.collect(),
    })
}

fn one<'a>(exercise: &'a Exercise, verified: &'a Verified) -> VerifiedJson<'a> {
    let (edits, language) = (&verified.edits, LanguageId::of(exercise));
    let survivors = edits.survivors.iter().map(|survivor| SurvivorJson {
        file: language.authors_path(&exercise.id, &survivor.place.file),
        line: survivor.place.line,
        change: &survivor.change,
        wrong_for: survivor.wrong_for.as_deref(),
    });
    let checks = exercise.checks.iter().zip(&verified.checks);
    let checks = checks.map(|(check, summary)| CheckSummaryJson {
        name: &check.name,
        points: check.points,
        cases: summary.cases,
    });
    let sample = edits.sample.as_ref();
    VerifiedJson {
        id: &exercise.id,
        language,
        sound: verified.problems.is_empty(),
        problems: &verified.problems,
        checks: checks.collect(),
        notes: verified.notes.iter().chain(&verified.warnings).collect(),
        answers: &verified.answers,
        edits: edits.tried,
        survivors: survivors.collect(),
        sample: sample.map(|sample| plain(&report::text(&sample.graded, &Links::default()))),
    }
}
