//! One run of `hanoi grade`: take in the work, mark it, decide each student's mark, and write it all out.

use super::assignment::items::Assignment;
use super::decisions::adjustments::Adjustments;
use super::decisions::notices::about_the_class;
use super::decisions::rows::Class;
use super::grading::entries::{OnProgress, mark_entries};
use super::grading::grader::Grader;
use super::grading::launcher::Guarding;
use super::history::changes::record_marks;
use super::history::file::History;
use super::history::lab::{InstructorFile, KeptWork, Lab};
use super::intake::identify::AnswerFinder;
use super::intake::roster::Roster;
use super::output::folder::{WrittenFiles, write_folder};
use super::output::graded::GradedClass;
use super::sheet::filling::students_to_replace;
use super::sheet::reading::Sheet;
use super::store::Store;
use super::students::groups::assign_groups;
use super::students::people::{People, PersonIndex};
use crate::text;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::path::Path;

const LARGEST_INSTRUCTOR_FILE: u64 = 8 << 20;
const ANOTHER_LAB: &str = "This folder held another assignment. Its work and decisions are kept, and grading it here again brings them back.";

pub struct GradingRun<'a> {
    /// A folder of submissions, or a download.
    pub submissions: &'a Path,
    pub out: &'a Path,
    pub assignment: &'a Assignment,
    pub sheet: Option<&'a Sheet>,
    pub adjust: Option<&'a Path>,
    pub groups: Option<&'a Path>,
    /// The students whose cells in the gradebook may be replaced. An empty list means all.
    pub replace: Option<&'a [String]>,
    /// Whether the submissions replace even later work in the marks folder.
    pub rewind: bool,
    pub guarding: Guarding,
    /// How many submissions are graded at once.
    pub jobs: usize,
}

/// What a run has understood of its inputs.
struct RunInputs {
    /// With only the items that count.
    assignment: Assignment,
    people: People,
    adjustments: Adjustments,
    to_replace: BTreeSet<PersonIndex>,
    ignored: Vec<String>,
}

impl GradingRun<'_> {
    pub fn grade(&self, progress: OnProgress) -> Result<(GradedClass, WrittenFiles)> {
        self.guarding.check()?;
        let (exists, shown) = (self.submissions.exists(), self.submissions.display());
        ensure!(exists, "there is no file or folder {shown}");
        let (store, mut notices) = (Store::open(self.out)?, Vec::new());
        let mut history = History::open(&store)?;
        let is_another_lab = history.turn_to(self.assignment, self.sheet.map(Sheet::gradebook))?;
        let finder = AnswerFinder::new(self.assignment)?;
        let inputs = self.take_in(&mut history.lab, &finder, &store, &mut notices)?;
        let (assignment, people) = (&inputs.assignment, &inputs.people);
        let mut class = Class::new(&history.lab, &[], people, &inputs.adjustments)?;
        if self.sheet.is_some() {
            class.date_from_the_sheet(&mut history.lab);
        }
        if is_another_lab {
            store.keep_copies(&["grades.csv", "results.json"])?;
            notices.push(ANOTHER_LAB.into());
        }
        notices.extend(history.lab.notice_of_marks_without_work());
        history.save(&store)?;

        let mut grader = Grader::new(assignment, self.guarding, store.scratch(), Some(&store))?;
        let (lab, finder) = (&history.lab, finder.narrowed_to(assignment));
        let marked = mark_entries(lab, &finder, &mut grader, &store, self.jobs, progress)?;
        notices.extend(grader.public_notes());
        let rows = class.rows(assignment, &marked);
        let has_sheet = self.sheet.is_some();
        notices.extend(about_the_class(assignment, &class, &rows, has_sheet));
        let fill = |sheet: &Sheet| {
            sheet.fill(
                assignment,
                &rows,
                &mut history.lab.cells,
                &inputs.to_replace,
            )
        };
        let upload = self.sheet.map(fill).transpose()?;
        notices.extend(upload.iter().flat_map(|upload| upload.notices.clone()));
        // What the upload holds is on record before it exists.
        history.save(&store)?;

        let graded = GradedClass {
            changes: record_marks(&mut history.lab, assignment, people, &marked, &rows)?,
            answers_run: grader.jobs_run(),
            submissions: marked.len(),
            assignment: inputs.assignment,
            ignored: inputs.ignored,
            rows,
            upload,
            notices,
        };
        let written = write_folder(&store, &graded, &class, &marked)?;
        history.lab.cells.upload_is_written();
        history.save(&store)?;
        Ok((graded, written))
    }

    /// Adds the submissions to the lab. Nothing is written until every input has been understood.
    fn take_in(
        &self,
        lab: &mut Lab,
        finder: &AnswerFinder,
        store: &Store,
        notices: &mut Vec<String>,
    ) -> Result<RunInputs> {
        keep_latest(&mut lab.groups, self.groups, "groups", notices)?;
        let people = people_in_groups(lab, notices)?;
        keep_latest(&mut lab.adjust, self.adjust, "adjustments", notices)?;
        let adjustments = Adjustments::read(lab.adjust.as_ref(), self.assignment)?;
        for heading in &adjustments.unread {
            notices.push(format!(
                "The column `{heading}` {} was not read.",
                adjustments.place
            ));
        }
        let to_replace = students_to_replace(self.replace, &people)?;
        let wanted = |name: &str| finder.wants(name);
        let Roster {
            submissions,
            ignored,
        } = Roster::read(
            self.submissions,
            self.out,
            store.scratch(),
            &wanted,
            &people,
        )?;
        Class::new(lab, &submissions, &people, &adjustments)?;

        if let Some(sheet) = self.sheet {
            sheet.inherit(store, self.assignment, lab);
        }
        notices.extend(lab.take_in(&submissions, finder, store, self.jobs, self.rewind)?);
        let assignment = self.counted_items(lab, &adjustments, finder, store);
        // Only now is the maximum certain, which a total is read against.
        let adjustments = Adjustments::read(lab.adjust.as_ref(), &assignment)?;
        Ok(RunInputs {
            assignment,
            people,
            adjustments,
            to_replace,
            ignored,
        })
    }

    /// The assignment without the exercises that count only once someone has begun them, where nobody has.
    fn counted_items(
        &self,
        lab: &Lab,
        adjustments: &Adjustments,
        finder: &AnswerFinder,
        store: &Store,
    ) -> Assignment {
        let mut counted = self.assignment.clone();
        let adjusted = || adjustments.rows.iter().filter_map(|row| row.item.as_ref());
        for item in &mut counted.items {
            item.is_optional &= adjusted().all(|id| *id != item.id);
        }
        for entry in lab.entries.values() {
            if counted.items.iter().all(|item| !item.is_optional) {
                break;
            }
            let latest = KeptWork::read(store, &entry.work).into_iter();
            for kept in latest.chain(entry.replaced(store)) {
                if let KeptWork::Files(files) = kept {
                    let items = counted.items.iter_mut().zip(finder.find(&files));
                    items.for_each(|(item, found)| item.is_optional &= !found.is_begun);
                }
            }
        }
        counted.without_optional()
    }
}

/// Copies the file that is given over the kept one. With none the copy holds, so that forgetting a flag undoes no decision.
fn keep_latest(
    kept: &mut Option<InstructorFile>,
    given: Option<&Path>,
    what: &str,
    notices: &mut Vec<String>,
) -> Result<()> {
    if let Some(path) = given {
        let text = text::read(path, LARGEST_INSTRUCTOR_FILE)?;
        let path = path.display().to_string();
        *kept = Some(InstructorFile { path, text });
    } else if let Some(InstructorFile { path, .. }) = kept {
        notices.push(format!(
            "The {what} last read from {path} still hold. To change them, give the file again."
        ));
    }
    Ok(())
}

fn people_in_groups(lab: &Lab, notices: &mut Vec<String>) -> Result<People> {
    let mut people = People::new(lab.gradebook.people.clone());
    if let Some(InstructorFile { path, text }) = &lab.groups {
        let strangers = assign_groups(text, &mut people).with_context(|| format!("in {path}"))?;
        if !strangers.is_empty() {
            let strangers = strangers.join(", ");
            notices.push(format!(
                "These are in {path} and not in the sheet: {strangers}."
            ));
        }
    }
    Ok(people)
}
