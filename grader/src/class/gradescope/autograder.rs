//! The grading that an exported autograder does, for one submission.

use super::results::AutograderResults;
use crate::class::assignment::items::Assignment;
use crate::class::grading::grader::Grader;
use crate::class::grading::launcher::Guarding;
use crate::class::grading::submission::mark_submission;
use crate::class::intake::gathering::SubmittedFiles;
use crate::class::intake::identify::AnswerFinder;
use crate::class::intake::submission::Submission;
use crate::class::points::rounded;
use crate::class::row::{Concern, MarkRow};
use crate::class::time::{self, Time};
use crate::files;
use crate::text::{self, printable};
use anyhow::{Result, ensure};
use serde::Deserialize;
use std::fs;
use std::path::Path;

/// Fails unless this machine can grade the assignment.
pub fn rehearse(assignment: &Assignment) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    Grader::new(assignment, Guarding::Unprivileged, scratch.path(), None).map(drop)
}

/// Writes `results` after each item's mark, so that being stopped loses only the items not yet reached.
/// No diagnosis begins until every mark is written.
pub fn autograde(assignment: &Assignment, submission: &Path, results: &Path) -> Result<()> {
    ensure!(
        submission.is_dir(),
        "there is no folder {}",
        submission.display()
    );
    let scratch = tempfile::tempdir()?;
    let mut grader = Grader::new(assignment, Guarding::Unprivileged, scratch.path(), None)?;
    grader.is_alone = true;
    let metadata = submission.with_file_name("submission_metadata.json");
    let late = minutes_late(&metadata).unwrap_or_default();
    let percent = assignment.lateness.percent(late);
    let write = |row: &MarkRow| {
        let mut row = row.clone();
        if percent > 0.0 {
            row.penalty = rounded(assignment.points() * percent / 100.0);
            let text = format!(
                "handed in {} late, which costs {percent}%",
                time::span(late)
            );
            row.note(Concern::Decision, text);
        }
        files::replace(
            results,
            text::json(&AutograderResults::of(assignment, &row)).as_bytes(),
        )
    };
    let finder = AnswerFinder::new(assignment)?;
    let submission = Submission::in_folder(submission);
    let files = SubmittedFiles::of(&submission, scratch.path(), &|name| finder.wants(name));
    let found = finder.find(&files);
    grader.launcher.diagnoses = false;
    write(&mark_submission(&files, &found, &grader, &mut |row| {
        write(row)
    })?)?;
    grader.launcher.diagnoses = true;
    let row = mark_submission(&files, &found, &grader, &mut |_| Ok(()))?;
    // Gradescope shows this output to the instructor alone.
    for note in &row.notes {
        let waits = if note.holds.is_empty() {
            ""
        } else {
            "Waits for you: "
        };
        eprintln!("{waits}{}", printable(&note.text));
    }
    write(&row)
}

#[derive(Deserialize)]
struct SubmissionMetadata {
    created_at: String,
    assignment: Option<Deadline>,
    users: Option<Vec<Submitter>>,
}

#[derive(Deserialize)]
struct Submitter {
    assignment: Option<Deadline>,
}

#[derive(Deserialize)]
struct Deadline {
    due_date: Option<String>,
}

/// By Gradescope's own due date, which has any extension that was given there.
fn minutes_late(metadata: &Path) -> Option<i64> {
    let metadata: SubmissionMetadata = serde_json::from_slice(&fs::read(metadata).ok()?).ok()?;
    let due = |deadline: Option<Deadline>| utc_minutes(&deadline?.due_date?);
    let users = metadata.users.into_iter().flatten();
    let own = users.filter_map(|user| due(user.assignment)).max();
    Some(utc_minutes(&metadata.created_at)? - own.or(due(metadata.assignment))?)
}

/// Of a time such as `2027-02-08T23:59:00.000000-08:00`.
fn utc_minutes(time: &str) -> Option<i64> {
    let (clock, rest) = time.split_at_checked(16)?;
    let zone = rest.trim_start_matches(|sign: char| sign.is_ascii_digit() || ":.".contains(sign));
    let zone = zone.replace(':', "").parse::<i64>().unwrap_or_default();
    Some(Time::read(clock).ok()?.minutes() - zone / 100 * 60 - zone % 100)
}
