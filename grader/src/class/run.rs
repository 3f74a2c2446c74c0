//! One run of `hanoi grade`: take in the work, mark it, decide each student's mark, and write it all out.

use super::adjust::Adjustments;
use super::assignment::Assignment;
use super::deciding::Class;
use super::grader::Grader;
use super::history::{Entry, History, Kept, Lab, Typed, changes};
use super::intake::{Files, Finder, Roster, Submission};
use super::output::{self, Filled, Report, Sheet};
use super::people::People;
use super::row::Row;
use super::sender::{Platform, Sender};
use super::store::Store;
use super::{Decisions, Run, Summary, groups, marking};
use crate::pool;
use crate::text::{self, counted};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const LARGEST_TYPED_FILE: u64 = 8 << 20;

pub fn grade(
    run: Run,
    decisions: &Decisions,
    progress: &(dyn Fn(usize, usize) + Sync),
) -> Result<Summary> {
    run.guarding.check()?;
    ensure!(
        run.submissions.exists(),
        "there is no file or folder {}",
        run.submissions.display()
    );
    let store = Store::open(run.out)?;
    let (mut history, is_another_lab) = History::open(&store, run.assignment)?;
    let lab = &mut history.lab;
    let mut notices = Vec::new();

    // Nothing is written until every input has been understood.
    if let Some(sheet) = &run.sheet {
        lab.people = sheet.people();
    }
    let mut people = People::new(lab.people.clone());
    if let Some(file) = latest(&mut lab.groups, decisions.groups, "groups", &mut notices)? {
        let strangers =
            groups::apply(&file.text, &mut people).with_context(|| format!("in {}", file.path))?;
        if !strangers.is_empty() {
            notices.push(format!(
                "These are in {} and not in the sheet: {}.",
                file.path,
                strangers.join(", ")
            ));
        }
    }
    let adjust = latest(
        &mut lab.adjust,
        decisions.adjust,
        "adjustments",
        &mut notices,
    )?;
    let in_adjust = || format!("in {}", adjust.as_ref().map_or("", |it| &it.path));
    let adjustments = adjust
        .as_ref()
        .map(|it| Adjustments::parse(&it.text, run.assignment));
    let adjustments = adjustments
        .transpose()
        .with_context(in_adjust)?
        .unwrap_or_default();
    notices.extend(
        adjustments
            .unread
            .iter()
            .map(|it| format!("The column `{it}` {} was not read.", in_adjust())),
    );
    let replaced = output::replaced(decisions.replace, &people)?;
    let finder = Finder::new(run.assignment);
    let mut roster = Roster::read(
        run.submissions,
        run.out,
        store.scratch(),
        &|name| finder.wants(name),
        &people,
    )?;
    roster.submissions.retain(|it| {
        let is_old = lab.has_later_than(it);
        notices.extend(is_old.then(|| {
            format!(
                "{} is marked on later work from an earlier run.",
                it.sender.student
            )
        }));
        !is_old
    });
    let number = lab.next_run();
    let mut senders: BTreeMap<_, _> = lab
        .entries
        .iter()
        .map(|(key, it)| (key.clone(), (&it.sender, it.run)))
        .collect();
    for Submission { sender, .. } in &roster.submissions {
        senders.entry(sender.key()).or_insert((sender, number)).0 = sender;
    }
    let class = |senders: Vec<(&Sender, u32)>| {
        let owners = people.owners(senders.iter().copied());
        let senders = senders.into_iter().map(|it| it.0.clone()).collect();
        Class::new(&people, senders, owners, &adjustments.rows).with_context(in_adjust)
    };
    class(senders.into_values().collect())?;

    if let Some(sheet) = &run.sheet {
        sheet.inherit(&store, run.assignment, lab);
    }
    take_in(
        lab,
        &roster.submissions,
        &finder,
        &store,
        run.jobs,
        &mut notices,
    )?;
    let mut class = class(
        lab.entries
            .values()
            .map(|it| (&it.sender, it.run))
            .collect(),
    )?;
    if run.sheet.is_some() {
        // The time stays with the work, since a later sheet may speak of a later upload.
        for ((entry, sender), owners) in lab
            .entries
            .values_mut()
            .zip(&mut class.senders)
            .zip(&class.owners)
        {
            let time = owners
                .people
                .iter()
                .filter_map(|&at| people.all[at].handed_in)
                .max();
            sender.handed_in = sender.handed_in.or(time);
            entry.sender.handed_in = sender.handed_in;
        }
    }
    if is_another_lab {
        store.keep_copies(&["grades.csv", "results.json"])?;
        notices.push("This folder held another assignment. Its work and decisions are kept, and grading it here again brings them back.".into());
    }
    history.save(&store)?;

    let entries: Vec<&Entry> = history.lab.entries.values().collect();
    let assignment = &counting(run.assignment, &entries, &adjustments, &store)?;
    let grader = Grader::new(assignment, run.guarding, store.scratch(), Some(&store))?;
    let (finder, done) = (Finder::new(assignment), AtomicUsize::new(0));
    progress(0, entries.len());
    let marked = pool::try_map(&entries, run.jobs, |entry| {
        let row = match Kept::read(&store, entry) {
            Ok(Kept::Files(files)) => marking::mark(&files, &finder, &grader, &mut |_| Ok(()))?,
            Ok(Kept::Marks(marks)) => {
                marking::without_work(assignment, |id| marks.get(id).cloned())
            }
            Err(_) => marking::without_work(assignment, |_| None),
        };
        progress(done.fetch_add(1, Relaxed) + 1, entries.len());
        Ok(row)
    })?;
    let rows = class.rows(assignment, &marked);
    notices.extend(about_the_class(
        assignment,
        &class,
        &rows,
        run.sheet.as_ref(),
    ));

    let sheet = run
        .sheet
        .map(|it| it.fill_keeping(assignment, &rows, &mut history.lab.cells, &replaced))
        .transpose()?;
    // What the upload holds is on record before it exists.
    history.save(&store)?;
    let changes = changes::record(&mut history.lab, assignment, &people, &marked, &rows)?;
    notices.extend(sheet.iter().flat_map(|it: &Filled| it.notices.clone()));
    let report = Report {
        assignment,
        rows: &rows,
        sheet: sheet.as_ref(),
        changes: &changes,
        notices: &notices,
    };
    let returned = report.write(&store, &class, &marked)?;
    history.lab.cells.upload_is_written();
    history.save(&store)?;
    Ok(Summary {
        doubtful: marking::doubtful_tasks(assignment, &rows),
        changes: changes
            .iter()
            .map(|(at, change)| format!("{}: {change}", rows[*at].name))
            .collect(),
        waiting: report
            .waiting()
            .map(|(at, why)| format!("{}: {why}", rows[at].name))
            .collect(),
        maximum: assignment.points(),
        graded: grader.jobs_run(),
        ignored: roster.ignored,
        kept: store.kept(),
        submissions: marked.len(),
        returned,
        notices,
        rows,
        sheet,
    })
}

/// The file that is given, or else the copy of the last one, so that forgetting a flag undoes no decision.
fn latest(
    kept: &mut Option<Typed>,
    given: Option<&Path>,
    what: &str,
    notices: &mut Vec<String>,
) -> Result<Option<Typed>> {
    match (given, &kept) {
        (Some(path), _) => {
            let text = text::read(path, LARGEST_TYPED_FILE)?;
            *kept = Some(Typed {
                path: path.display().to_string(),
                text,
            });
        }
        (None, Some(file)) => notices.push(format!(
            "The {what} last read from {} still hold. To change them, give the file again.",
            file.path
        )),
        (None, None) => {}
    }
    Ok(kept.clone())
}

/// Keeps each submission's files in the marks folder.
fn take_in(
    lab: &mut Lab,
    submissions: &[Submission],
    finder: &Finder,
    store: &Store,
    jobs: usize,
    notices: &mut Vec<String>,
) -> Result<()> {
    let kept = pool::try_map(submissions, jobs, |submission| {
        let files = Files::of(submission, store.scratch(), &|name| finder.wants(name));
        Ok((files.fault.clone(), Kept::Files(files).write(store)?))
    })?;
    let number = lab.next_run();
    for (submission, (fault, work)) in submissions.iter().zip(kept) {
        let earlier = lab
            .entries
            .get(&submission.sender.key())
            .map(|it| Kept::read(store, it));
        let is_sound = |earlier| {
            !matches!(
                earlier,
                Err(_) | Ok(Kept::Files(Files { fault: Some(_), .. }))
            )
        };
        match fault {
            Some(fault) if earlier.is_some_and(is_sound) => {
                notices.push(format!(
                    "{} is marked on the work of an earlier run: {fault}.",
                    submission.sender.student
                ));
            }
            _ => lab.enter(submission, work, number),
        }
    }
    Ok(())
}

/// The assignment without the exercises that count only once someone has begun them.
fn counting(
    assignment: &Assignment,
    entries: &[&Entry],
    adjustments: &Adjustments,
    store: &Store,
) -> Result<Assignment> {
    let is_adjusted = |id: &String| {
        adjustments
            .rows
            .iter()
            .any(|it| it.item.as_ref() == Some(id))
    };
    let mut counts: Vec<bool> = assignment
        .items
        .iter()
        .map(|it| !it.if_begun || is_adjusted(&it.id))
        .collect();
    let finder = Finder::new(assignment);
    for entry in entries {
        if counts.contains(&false)
            && let Ok(Kept::Files(files)) = Kept::read(store, entry)
        {
            counts
                .iter_mut()
                .zip(finder.find(&files))
                .for_each(|(counts, found)| *counts |= found.is_begun);
        }
    }
    let (mut narrowed, mut counts) = (assignment.clone(), counts.into_iter());
    narrowed.items.retain(|_| counts.next() == Some(true));
    let most = narrowed.points();
    if let Some(it) = adjustments.rows.iter().find(|it| it.mark > Some(most)) {
        anyhow::bail!(
            "line {} of the adjustments gives more than the maximum, which is {most}",
            it.line
        );
    }
    Ok(narrowed)
}

/// What the instructor should know that concerns no one student.
fn about_the_class(
    assignment: &Assignment,
    class: &Class,
    rows: &[Row],
    sheet: Option<&Sheet>,
) -> Vec<String> {
    let mut notices = Vec::new();
    let is_from = |platform| class.senders.iter().any(|it| it.platform == platform);
    if rows.iter().any(|row| row.penalty > 0.0)
        && (is_from(Platform::Canvas) || is_from(Platform::Anonymous))
    {
        notices.push("These marks include the late penalty. If the course has a late policy in Canvas, it will deduct again from the upload: use one or the other.".into());
    } else if rows.iter().any(|row| row.penalty > 0.0) && is_from(Platform::Moodle) {
        notices.push("These marks include the late penalty. If the assignment has grade penalties switched on in Moodle, they will deduct again: use one or the other.".into());
    }
    let untimed = class
        .senders
        .iter()
        .filter(|it| it.platform == Platform::Plain)
        .map(Sender::key);
    let untimed: std::collections::BTreeSet<String> = untimed.collect();
    let untimed = rows.iter().filter(|row| {
        row.handed_in.is_none()
            && row
                .submission
                .as_ref()
                .is_some_and(|it| untimed.contains(it))
    });
    if let (true, count @ 1..) = (assignment.lateness.costs(), untimed.count()) {
        notices.push(format!("A plain folder does not say when it was handed in, so {} had no late penalty. Give `handed_in` in --adjust.", counted(count, "submission")));
    }
    // Canvas names a group's files after the group, beside the id of one member.
    let is_renamed = |(sender, owners): (&Sender, &super::people::Owners)| {
        let id = sender
            .id
            .as_deref()
            .filter(|_| sender.platform == Platform::Canvas && owners.group.is_none());
        (class.people.knows(id?, &sender.student) == Some(false)).then(|| sender.student.clone())
    };
    let renamed: Vec<String> = class
        .senders
        .iter()
        .zip(&class.owners)
        .filter_map(is_renamed)
        .collect();
    if sheet.is_some() && !renamed.is_empty() {
        notices.push(format!(
            "The sheet has other names for {}. If these are groups, only one member has the mark: give --groups.",
            text::clipped(&renamed.join(", "), 200)
        ));
    }
    notices
}
