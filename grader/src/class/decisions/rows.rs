//! From each submission's marks to each student's: groups, lateness and the instructor's adjustments.

use super::addressees::{Addressed, Addressee, address};
use super::adjustment::Adjustment;
use super::adjustments::Adjustments;
use super::overrides::{adjust_items, adjust_total};
use super::penalty::penalise;
use crate::class::assignment::items::{Assignment, Item};
use crate::class::grouping::tally;
use crate::class::history::lab::Lab;
use crate::class::intake::submission::Submission;
use crate::class::row::{AnswerOutcome, Concern, MarkRow};
use crate::class::students::owners::Ownership;
use crate::class::students::people::{People, Person, PersonIndex};
use crate::class::students::sender::Sender;
use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};

/// The submissions, whose each is, and what the instructor has decided about them.
pub struct Class<'a> {
    pub people: &'a People,
    /// One for each submission.
    pub owners: Vec<Ownership>,
    adjustments: Addressed<'a>,
}

impl<'a> Class<'a> {
    /// The lab's entries in their order, with any submissions that are about to join them.
    pub fn new(
        lab: &Lab,
        joining: &[Submission],
        people: &'a People,
        adjustments: &'a Adjustments,
    ) -> Result<Class<'a>> {
        let entries = lab.entries.iter();
        let entries = entries.map(|(key, entry)| (key.clone(), (&entry.sender, entry.run)));
        let (mut senders, next_run) = (BTreeMap::from_iter(entries), lab.next_run());
        for Submission { sender, .. } in joining {
            let run = lab
                .entries
                .get(&sender.key())
                .map_or(next_run, |entry| entry.run);
            senders.insert(sender.key(), (sender, run));
        }
        let owners = people.owners(senders.into_values());
        let addressed = address(adjustments, people, &owners);
        Ok(Class {
            people,
            adjustments: addressed.context(adjustments.place.clone())?,
            owners,
        })
    }

    pub fn senders(&self) -> impl Iterator<Item = &Sender> {
        self.owners.iter().map(|owners| &owners.sender)
    }

    /// Gives the sheet's time to work that has none. The lab keeps it, since a later sheet may speak of a later upload.
    pub fn date_from_the_sheet(&mut self, lab: &mut Lab) {
        for (entry, owners) in lab.entries.values_mut().zip(&mut self.owners) {
            let times = owners
                .people
                .iter()
                .map(|&at| self.people.all[at].handed_in);
            entry.sender.handed_in = entry.sender.handed_in.or(times.flatten().max());
            owners.sender.handed_in = entry.sender.handed_in;
        }
    }

    /// A row for each student, in the order of their names. `marked` has one for each submission.
    pub fn rows(&self, assignment: &Assignment, marked: &[MarkRow]) -> Vec<MarkRow> {
        let mut rows = Vec::new();
        for (at, owners) in self.owners.iter().enumerate() {
            let people = owners.people.iter().copied().map(Some);
            let people = people.chain(owners.people.is_empty().then_some(None));
            rows.extend(people.map(|person| self.row(assignment, marked, at, person)));
        }
        let have_rows: BTreeSet<PersonIndex> = rows.iter().filter_map(|row| row.person).collect();
        // An extension alone is no reason to give a mark.
        let decides =
            |adjustment: &&Adjustment| adjustment.settles() || !adjustment.comment.is_empty();
        for (addressee, adjustments) in &self.adjustments {
            if let &Addressee::Person(person) = addressee
                && !have_rows.contains(&person)
                && adjustments.iter().any(decides)
            {
                rows.push(self.row_without_submission(assignment, person));
            }
        }
        let namesakes = tally(rows.iter().map(|row| row.student.clone()));
        for row in rows.iter_mut().filter(|row| namesakes[&row.student] > 1) {
            if let Some(id) = &row.id {
                row.student = format!("{} ({id})", row.student);
            }
        }
        rows.sort_by_cached_key(|row| (row.student.to_lowercase(), row.student.clone()));
        rows
    }

    /// One student's row. With no `person` it is the group's, without any one member's adjustments.
    pub fn row(
        &self,
        assignment: &Assignment,
        marked: &[MarkRow],
        submission: usize,
        person: Option<PersonIndex>,
    ) -> MarkRow {
        let owners = &self.owners[submission];
        let known = person.map(|at| &self.people.all[at]);
        let (sender, mut row) = (&owners.sender, marked[submission].clone());
        (row.submission, row.group, row.person) =
            (Some(sender.key()), owners.group.clone(), person);
        (row.student, row.id) = match known.filter(|_| row.group.is_some()) {
            Some(member) => (member.name.clone(), Some(member.id.clone())),
            None => (sender.student.clone(), sender.id.clone()),
        };
        let name = known.map(|person| &person.name).or(row.group.as_ref());
        row.name = name.unwrap_or(&row.student).clone();
        if let Some(why) = owners.why_not.as_ref().filter(|_| owners.people.is_empty()) {
            row.note(
                Concern::Owner,
                format!("it fills no row of the sheet: {why}"),
            );
        }
        let adjustments = self.adjustments(Some(submission), person);
        adjust_items(&mut row, assignment, &adjustments);
        let members = owners.people.iter().map(|&at| &self.people.all[at]);
        let first_due = members.min_by_key(|member| member.extension.or(member.due));
        penalise(
            &mut row,
            assignment,
            sender,
            known.or(first_due),
            &adjustments,
        );
        adjust_total(&mut row, &adjustments);
        row
    }

    fn row_without_submission(&self, assignment: &Assignment, person: PersonIndex) -> MarkRow {
        let missing = |_: &Item| (AnswerOutcome::Missing("answer".into()), Vec::new());
        let Person { name, id, .. } = &self.people.all[person];
        let mut row = MarkRow {
            student: name.clone(),
            name: name.clone(),
            id: Some(id.clone()),
            person: Some(person),
            ..MarkRow::without_work(assignment, missing)
        };
        let adjustments = self.adjustments(None, Some(person));
        adjust_items(&mut row, assignment, &adjustments);
        adjust_total(&mut row, &adjustments);
        row.notes
            .retain(|note| note.concern == Concern::Decision || !note.holds.is_empty());
        if row.is_excused || row.given_total.is_some() {
            for answer in &mut row.answers {
                answer.points = None;
            }
        }
        row
    }

    /// The later wins: one item's over the whole assignment's, and a member's over their group's.
    fn adjustments(
        &self,
        submission: Option<usize>,
        person: Option<PersonIndex>,
    ) -> Vec<&Adjustment> {
        let addressees = [
            submission.map(Addressee::Submission),
            person.map(Addressee::Person),
        ];
        let lists = addressees
            .iter()
            .flatten()
            .filter_map(|addressee| self.adjustments.get(addressee));
        let mut adjustments: Vec<&Adjustment> = lists.flatten().copied().collect();
        adjustments.sort_by_key(|adjustment| adjustment.item.is_some());
        adjustments
    }
}
