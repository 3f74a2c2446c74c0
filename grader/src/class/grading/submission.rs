//! One submission to one row of marks, before lateness and the instructor's decisions.

use super::grader::Grader;
use crate::class::assignment::items::Item;
use crate::class::intake::found::FoundAnswer;
use crate::class::intake::gathering::SubmittedFiles;
use crate::class::row::{AnswerOutcome, Concern, MarkRow};
use anyhow::Result;
use hanoi_engine::checks::Status;

/// `so_far` is shown the row after each item. Only its errors end the marking.
pub fn mark_submission(
    files: &SubmittedFiles,
    found: &[FoundAnswer],
    grader: &Grader,
    so_far: &mut dyn FnMut(&MarkRow) -> Result<()>,
) -> Result<MarkRow> {
    let answers = || grader.assignment.items.iter().zip(found);
    let mut row = MarkRow::default();
    for problem in &files.problems {
        row.note(Concern::Unreadable, problem.clone());
    }
    let gradable = answers().filter(|(_, found)| found.is_gradable && files.fault.is_none());
    grader.grade_ahead(&Vec::from_iter(
        gradable.map(|(item, found)| (item, &found.code)),
    ))?;
    for (item, found) in answers() {
        add_graded(&mut row, item, found, files, grader);
        note_how_it_was_found(&mut row, &item.id, found, files);
        so_far(&row)?;
    }
    let missing = answers().filter_map(|(item, found)| match found.lacks.as_deref()? {
        _ if found.paths.is_empty() && item.task().is_none() => Some(item.id.clone()),
        file => Some(format!("{file} of {}", item.id)),
    });
    let missing: Vec<String> = missing.collect();
    if files.fault.is_none() {
        if found.iter().all(|found| found.paths.is_empty()) {
            row.hold_as_empty();
        } else if !missing.is_empty() {
            row.note(
                Concern::Missing,
                format!("not found: {}", missing.join(", ")),
            );
        }
    }
    Ok(row)
}

fn add_graded(
    row: &mut MarkRow,
    item: &Item,
    found: &FoundAnswer,
    files: &SubmittedFiles,
    grader: &Grader,
) {
    let at = row.answers.len();
    let outcome = match (&files.fault, &found.lacks) {
        (Some(fault), _) => {
            row.hold(Concern::Ungraded, fault.clone(), [at]);
            AnswerOutcome::Fault(fault.clone())
        }
        (_, Some(file)) if !found.is_gradable => AnswerOutcome::Missing(file.clone()),
        _ => match grader.grade(item, &found.code) {
            Ok(mark) => AnswerOutcome::Marked(mark.into()),
            Err(error) => {
                let text = format!("{} could not be graded: {error:#}", item.id);
                row.hold(Concern::Ungraded, text, [at]);
                AnswerOutcome::Fault(format!("{error:#}"))
            }
        },
    };
    row.add_answer(item, outcome, found.paths.clone());
    row.answers[at].digest_of_words = found.is_begun.then(|| found.code.digest_of_words());
}

/// Holds the last answer's mark if it is not right, and another file may have been meant.
fn note_how_it_was_found(row: &mut MarkRow, id: &str, found: &FoundAnswer, files: &SubmittedFiles) {
    let at = row.answers.len() - 1;
    let is_right = row.answers[at].status() == Some(Status::Pass);
    let is_a_guess = found.is_tied || found.is_later && files.is_one_attempt;
    for choice in &found.choices {
        let held = (is_a_guess && !is_right).then_some(at);
        row.hold(Concern::Choice, format!("{id}: {choice}"), held);
    }
    if found.is_copy {
        let text = format!("{id} is a copy of the worked solution, comments and all");
        row.note(Concern::Copy, text);
    }
    let is_superseded = !files.is_one_attempt && files.unread_attempt > found.attempt;
    if (found.has_gap || is_superseded) && !is_right {
        let documents = (!files.documents.is_empty())
            .then(|| format!("the grader cannot read {}", files.documents.join(" or ")));
        for unread in files.problems.iter().cloned().chain(documents) {
            row.hold(Concern::Unreadable, unread, [at]);
            row.answers[at].points.take_if(|_| !found.is_begun);
        }
    }
}
