//! From each submission's marks to each student's: groups, lateness and the instructor's adjustments.

use super::adjust::{Adjustment, Adjustments};
use super::adjusting::{adjust_items, adjust_total, penalise};
use super::assignment::Assignment;
use super::marking;
use super::people;
use super::people::{Owners, People, Someone};
use super::row::{Concern, Outcome, Row};
use super::sender::Sender;
use crate::text::clipped;
use anyhow::{Result, bail, ensure};
use std::collections::{BTreeMap, BTreeSet};

/// What a row of `--adjust` is about. Someone who handed in alone is known by their submission.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    Submission(usize),
    Person(Someone),
}

pub struct Class<'a> {
    pub people: &'a People,
    pub senders: Vec<Sender>,
    pub owners: Vec<Owners>,
    adjustments: BTreeMap<Subject, Vec<&'a Adjustment>>,
}

/// Finds what a name in `--adjust` could mean.
struct Directory<'a> {
    people: &'a People,
    owners: &'a [Owners],
    by_key: BTreeMap<String, BTreeSet<Subject>>,
    /// The submission of each person who handed in alone.
    alone: BTreeMap<Someone, usize>,
}

impl<'a> Directory<'a> {
    fn new(people: &'a People, senders: &[Sender], owners: &'a [Owners]) -> Directory<'a> {
        let mut by_key: BTreeMap<String, BTreeSet<Subject>> = BTreeMap::new();
        let mut alone = BTreeMap::new();
        for (at, (sender, owners)) in senders.iter().zip(owners).enumerate() {
            // Work that is known to be someone else's, or superseded, is nobody's subject.
            let is_aside = owners.people.is_empty() && !people.named(&sender.student).is_empty();
            let names = match &owners.group {
                Some(_) if owners.people.is_empty() => Vec::new(),
                Some(group) => vec![group],
                None if is_aside => Vec::new(),
                None => [&sender.student].into_iter().chain(&sender.id).collect(),
            };
            for key in names.into_iter().flat_map(|name| people::keys(name)) {
                by_key
                    .entry(key)
                    .or_default()
                    .insert(Subject::Submission(at));
            }
            if owners.group.is_none() {
                alone.extend(owners.people.iter().map(|&person| (person, at)));
            }
        }
        Directory {
            people,
            owners,
            by_key,
            alone,
        }
    }

    fn subjects(&self, name: &str) -> BTreeSet<Subject> {
        let subject = |person| match self.alone.get(&person) {
            Some(&at) => Subject::Submission(at),
            None => Subject::Person(person),
        };
        let mut found: BTreeSet<_> = self.people.named(name).into_iter().map(subject).collect();
        for key in people::keys(name) {
            found.extend(self.by_key.get(&key).into_iter().flatten());
        }
        // A sheet's column of groups may be taken for one of logins, which makes a group's name its members'.
        for subject in found.clone() {
            if let Subject::Submission(at) = subject {
                for &member in &self.owners[at].people {
                    found.remove(&Subject::Person(member));
                }
            }
        }
        found
    }
}

impl<'a> Class<'a> {
    /// Fails unless each adjustment is about exactly one student or group.
    pub fn new(
        people: &'a People,
        senders: Vec<Sender>,
        owners: Vec<Owners>,
        adjustments: &'a Adjustments,
    ) -> Result<Class<'a>> {
        let mut class = Class {
            people,
            senders,
            owners,
            adjustments: BTreeMap::new(),
        };
        let directory = Directory::new(people, &class.senders, &class.owners);
        for (student, inner) in &adjustments.possible_rows {
            ensure!(directory.subjects(student).is_empty(), inner.is_a_row());
        }
        for adjustment in &adjustments.rows {
            let (line, student) = (adjustment.line, &adjustment.student);
            let found = directory.subjects(student);
            let subject = match Vec::from_iter(found)[..] {
                [one] => one,
                [] if people.all.is_empty() => bail!(
                    "line {line}: `{}` matches no submission. For a student who handed in nothing, or to use logins, give --sheet",
                    clipped(student, 60)
                ),
                [] => bail!(
                    "line {line}: `{}` matches no student and no submission",
                    clipped(student, 60)
                ),
                ref several => {
                    let names: Vec<String> =
                        several.iter().take(4).map(|&it| class.name(it)).collect();
                    bail!(
                        "line {line}: `{student}` could mean {}. Use a login, or an id that is only theirs",
                        names.join(" or ")
                    );
                }
            };
            let earlier = class.adjustments.entry(subject).or_default();
            let clash = earlier
                .iter()
                .find(|it| it.contradicts(adjustment))
                .map_or(0, |it| it.line);
            ensure!(
                clash == 0,
                "lines {clash} and {line} say different things about `{student}`"
            );
            earlier.push(adjustment);
        }
        Ok(class)
    }

    fn name(&self, subject: Subject) -> String {
        let (name, id) = match subject {
            Subject::Submission(at) => (&self.senders[at].student, self.senders[at].id.as_ref()),
            Subject::Person(at) => (&self.people.all[at].name, Some(&self.people.all[at].id)),
        };
        id.map_or(name.clone(), |id| format!("{name} ({id})"))
    }

    /// A row for each student, in the order of their names. `marked` has one for each submission.
    pub fn rows(&self, assignment: &Assignment, marked: &[Row]) -> Vec<Row> {
        let mut rows = Vec::new();
        for (at, owners) in self.owners.iter().enumerate() {
            let people = owners.people.iter().map(|&it| Some(it));
            let people = people.chain(owners.people.is_empty().then_some(None));
            rows.extend(people.map(|person| self.row(assignment, marked, Some(at), person)));
        }
        let have_rows: BTreeSet<Someone> = rows.iter().filter_map(|row| row.person).collect();
        for (subject, adjustments) in &self.adjustments {
            // An extension alone is no reason to give a mark.
            let decides = adjustments
                .iter()
                .any(|it| it.settles() || !it.comment.is_empty());
            if let (&Subject::Person(at), true) = (subject, decides)
                && !have_rows.contains(&at)
            {
                rows.push(self.row(assignment, marked, None, Some(at)));
            }
        }
        let mut namesakes: BTreeMap<String, usize> = BTreeMap::new();
        rows.iter()
            .for_each(|row| *namesakes.entry(row.student.clone()).or_default() += 1);
        for row in rows.iter_mut().filter(|row| namesakes[&row.student] > 1) {
            if let Some(id) = &row.id {
                row.student = format!("{} ({id})", row.student);
            }
        }
        rows.sort_by_cached_key(|row| (row.student.to_lowercase(), row.student.clone()));
        rows
    }

    /// With a submission and no person, it has nothing that concerns only one member of a group.
    pub fn row(
        &self,
        assignment: &Assignment,
        marked: &[Row],
        at: Option<usize>,
        person: Option<Someone>,
    ) -> Row {
        let (sender, owners) = (
            at.map(|at| &self.senders[at]),
            at.map(|at| &self.owners[at]),
        );
        let mut row = match at {
            Some(at) => marked[at].clone(),
            None => marking::without_work(assignment, |_| {
                Some((Outcome::Missing("answer".into()), Vec::new()))
            }),
        };
        row.submission = sender.map(Sender::key);
        row.group = owners.and_then(|it| it.group.clone());
        row.person = person;
        let known = person.map(|at| &self.people.all[at]);
        (row.student, row.id) = match (sender, known) {
            (Some(sender), _) if row.group.is_none() || known.is_none() => {
                (sender.student.clone(), sender.id.clone())
            }
            _ => (
                known.map(|it| it.name.clone()).unwrap_or_default(),
                known.map(|it| it.id.clone()),
            ),
        };
        row.name = known
            .map(|it| &it.name)
            .or(row.group.as_ref())
            .unwrap_or(&row.student)
            .clone();
        if let (None, Some(why)) = (
            person,
            owners
                .and_then(|it| it.why_not.as_ref())
                .filter(|_| owners.is_some_and(|it| it.people.is_empty())),
        ) {
            row.note(
                Concern::Owner,
                format!("it fills no row of the sheet: {why}"),
            );
        }
        let subjects = at
            .map(Subject::Submission)
            .into_iter()
            .chain(person.map(Subject::Person));
        let adjustments = subjects
            .filter_map(|it| self.adjustments.get(&it))
            .flatten();
        // The later wins: one item's over the whole assignment's, and a member's over their group's.
        let mut adjustments: Vec<&Adjustment> = adjustments.copied().collect();
        adjustments.sort_by_key(|it| it.item.is_some());
        let deciding = adjustments
            .iter()
            .map(|it| (&it.item, it.mark, it.due, it.handed_in, it.is_excused));
        let deciding = deciding.filter(|it| *it != (it.0, None, None, None, false));
        row.adjustments = format!("{:?}", deciding.collect::<Vec<_>>());
        adjust_items(&mut row, assignment, &adjustments);
        if let Some(sender) = sender {
            let members = owners
                .iter()
                .flat_map(|it| &it.people)
                .map(|&at| &self.people.all[at]);
            let shared = members.min_by_key(|member| member.extension.or(member.due));
            penalise(&mut row, assignment, sender, known.or(shared), &adjustments);
        }
        adjust_total(&mut row, &adjustments);
        if at.is_none() {
            row.notes
                .retain(|it| it.concern == Concern::Decision || !it.holds.is_empty());
            if row.is_excused || row.given.is_some() {
                row.answers
                    .iter_mut()
                    .for_each(|answer| answer.points = None);
            }
        }
        row
    }
}
