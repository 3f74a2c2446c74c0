//! One submission to one row of marks, before lateness and the instructor's decisions.

use super::assignment::{Assignment, Item, Set};
use super::grader::Grader;
use super::history::{Entry, Kept};
use super::intake::{Files, Finder, Found};
use super::resubmission::hold_what_is_left_out;
use super::row::{Answer, Concern, Outcome, Row};
use super::store::Store;
use crate::text;
use anyhow::Result;
use hanoi_engine::checks::Status;
use hanoi_engine::source::ROOT;
use std::collections::BTreeMap;

const NOTHING_FOUND: &str = "no work for this assignment was found in the submission";

const NOT_KEPT: &str = "the work was not kept, so grade its download again";

/// The row for a student's latest submission in the marks folder.
pub(super) fn mark_entry(
    entry: &Entry,
    store: &Store,
    finder: &Finder,
    grader: &Grader,
) -> Result<Row> {
    let files = match Kept::read(store, &entry.work) {
        Ok(Kept::Files(files)) => files,
        Ok(Kept::Marks(marks)) => return Ok(inherited(grader.assignment, &marks)),
        Err(_) => return Ok(without_work(grader.assignment, |_| None)),
    };
    let mut row = mark(&files, finder, grader, &mut |_| Ok(()))?;
    for earlier in entry.replaced(store) {
        hold_what_is_left_out(&mut row, &finder.find(&files), &earlier, finder, grader);
    }
    Ok(row)
}

/// The row of a student whose marks come from a version that kept no work, and sought no near miss.
fn inherited(assignment: &Assignment, marks: &BTreeMap<String, (Outcome, Vec<String>)>) -> Row {
    without_work(assignment, |id| {
        let mut known = marks.get(id).cloned()?;
        if let (Outcome::Marked(mark), _) = &mut known {
            mark.near_miss_doubt = (mark.status == Status::Fail).then(|| NOT_KEPT.into());
        }
        Some(known)
    })
}

/// `so_far` is shown the row after each item. Only its errors end the marking.
pub(super) fn mark(
    files: &Files,
    finder: &Finder,
    grader: &Grader,
    so_far: &mut dyn FnMut(&Row) -> Result<()>,
) -> Result<Row> {
    let items = &grader.assignment.items;
    let found = finder.find(files);
    let mut row = Row::default();
    for problem in &files.problems {
        row.note(Concern::Unreadable, problem.clone());
    }
    let is_empty = found.iter().all(|found| found.paths.is_empty());
    let mut missing = Vec::new();
    let answers = items
        .iter()
        .zip(&found)
        .filter(|it| !it.1.paths.is_empty() && files.fault.is_none());
    grader.grade_ahead(answers.map(|(item, found)| (item, &found.work)))?;
    for (at, (item, found)) in items.iter().zip(found).enumerate() {
        let id = &item.id;
        let is_task = matches!(item.set, Set::Task(_));
        let outcome = match (&files.fault, &found.lacks) {
            (Some(fault), _) => {
                row.hold(Concern::Ungraded, fault.clone(), [at]);
                Outcome::Fault(fault.clone())
            }
            (_, Some(file)) if found.paths.is_empty() || is_task => Outcome::Missing(file.clone()),
            _ => graded(&mut row, at, &found, grader),
        };
        missing.extend(found.lacks.as_ref().map(|file| {
            match file == ROOT && found.paths.is_empty() {
                true => id.clone(),
                false => format!("{file} of {id}"),
            }
        }));
        add_answer(&mut row, item, outcome, found.paths.clone());
        let is_right = row.answers[at].status() == Some(Status::Pass);
        for choice in &found.choices {
            let held = ((found.is_toss_up || found.is_later && files.is_one_attempt) && !is_right)
                .then_some(at);
            row.hold(Concern::Choice, format!("{id}: {choice}"), held);
        }
        if found.is_copy {
            row.note(
                Concern::Copy,
                format!("{id} is a copy of the worked solution, comments and all"),
            );
        }
        let documents = (!files.documents.is_empty())
            .then(|| format!("the grader cannot read {}", files.documents.join(" or ")));
        for unread in files.problems.iter().cloned().chain(documents) {
            let is_superseded = !files.is_one_attempt && files.unread_attempt > found.attempt;
            if (found.has_gap || is_superseded) && !is_right {
                row.hold(Concern::Unreadable, unread, [at]);
                row.answers[at].points.take_if(|_| !found.is_begun);
            }
        }
        let words = found
            .work
            .files()
            .flat_map(|(_, text)| text.split_whitespace());
        row.answers[at].words = found
            .is_begun
            .then(|| text::digest(words.collect::<Vec<_>>().join(" ")));
        so_far(&row)?;
    }
    match (is_empty, &files.fault) {
        (true, None) => row.hold(Concern::NothingFound, NOTHING_FOUND.into(), 0..items.len()),
        (false, None) if !missing.is_empty() => row.note(
            Concern::Missing,
            format!("not found: {}", missing.join(", ")),
        ),
        _ => {}
    }
    Ok(row)
}

fn graded(row: &mut Row, at: usize, found: &Found, grader: &Grader) -> Outcome {
    let item = &grader.assignment.items[at];
    match grader.grade(item, &found.work, &found.language) {
        Ok(mark) => Outcome::Marked(mark),
        Err(error) => {
            row.hold(
                Concern::Ungraded,
                format!("{} could not be graded: {error:#}", item.id),
                [at],
            );
            Outcome::Fault(format!("{error:#}"))
        }
    }
}

fn add_answer(row: &mut Row, item: &Item, outcome: Outcome, paths: Vec<String>) {
    let at = row.answers.len();
    let (points, rules) = match &outcome {
        Outcome::Marked(mark) => {
            let earned = item.credit.points(item.points, mark);
            for doubt in mark.doubts.iter().chain(&earned.doubt) {
                row.hold(Concern::Doubt, format!("{}: {doubt}", item.id), [at]);
            }
            (Some(earned.points), earned.rules)
        }
        Outcome::Missing(_) => (Some(0.0), Vec::new()),
        Outcome::Fault(_) => (None, Vec::new()),
    };
    row.answers.push(Answer {
        outcome,
        points,
        most: item.points,
        is_excused: false,
        rules,
        paths,
        words: None,
    });
}

/// The row of a student whose work is not at hand. `known` gives an item's outcome and files, if they are.
pub(super) fn without_work(
    assignment: &Assignment,
    known: impl Fn(&str) -> Option<(Outcome, Vec<String>)>,
) -> Row {
    let mut row = Row::default();
    for (at, item) in assignment.items.iter().enumerate() {
        let (outcome, paths) =
            known(&item.id).unwrap_or((Outcome::Fault(NOT_KEPT.into()), Vec::new()));
        if let Outcome::Fault(why) = &outcome {
            row.hold(Concern::Ungraded, why.clone(), [at]);
        }
        add_answer(&mut row, item, outcome, paths);
    }
    if row
        .answers
        .iter()
        .all(|it| matches!(it.outcome, Outcome::Missing(_)))
    {
        row.hold(
            Concern::NothingFound,
            NOTHING_FOUND.into(),
            0..row.answers.len(),
        );
    }
    row
}

pub(super) fn doubtful_tasks(assignment: &Assignment, rows: &[Row]) -> Vec<String> {
    let is_doubtful = |(at, item): &(usize, &Item)| {
        let scores = rows
            .iter()
            .filter_map(|row| Some(row.answers[*at].mark()?.score));
        matches!(item.set, Set::Task(_)) && scores.max() == Some(0)
    };
    let items = assignment.items.iter().enumerate();
    items
        .filter(is_doubtful)
        .map(|(_, item)| item.id.clone())
        .collect()
}
