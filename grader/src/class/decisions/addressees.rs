//! Whom each row of `--adjust` is about.

use super::adjustment::Adjustment;
use super::adjustments::Adjustments;
use crate::class::students::owners::Ownership;
use crate::class::students::people::{People, PersonIndex, name_keys};
use crate::class::students::sender::Sender;
use crate::text::clipped;
use anyhow::{Result, bail, ensure};
use std::collections::{BTreeMap, BTreeSet};

/// What a row of `--adjust` is about. Someone who handed in alone is known by their submission.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Addressee {
    Submission(usize),
    Person(PersonIndex),
}

pub type Addressed<'a> = BTreeMap<Addressee, Vec<&'a Adjustment>>;

/// Finds what a name in `--adjust` could mean.
struct Directory<'a> {
    people: &'a People,
    owners: &'a [Ownership],
    by_key: BTreeMap<String, BTreeSet<Addressee>>,
    /// The submission of each person who handed in alone.
    alone: BTreeMap<PersonIndex, usize>,
}

impl<'a> Directory<'a> {
    fn new(people: &'a People, owners: &'a [Ownership]) -> Directory<'a> {
        let mut by_key: BTreeMap<String, BTreeSet<Addressee>> = BTreeMap::new();
        let mut alone = BTreeMap::new();
        for (at, owners) in owners.iter().enumerate() {
            let sender = &owners.sender;
            // A student's name means the submission that is marked, and not one that it superseded.
            let is_aside = owners.people.is_empty() && !people.named(&sender.student).is_empty();
            let names = match &owners.group {
                Some(_) if owners.people.is_empty() => Vec::new(),
                Some(group) => vec![group],
                None if is_aside => Vec::new(),
                None => [&sender.student].into_iter().chain(&sender.id).collect(),
            };
            for key in names.into_iter().flat_map(|name| name_keys(name)) {
                by_key
                    .entry(key)
                    .or_default()
                    .insert(Addressee::Submission(at));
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

    fn addressees(&self, name: &str) -> BTreeSet<Addressee> {
        let addressee = |person| match self.alone.get(&person) {
            Some(&at) => Addressee::Submission(at),
            None => Addressee::Person(person),
        };
        let mut found: BTreeSet<_> = self.people.named(name).into_iter().map(addressee).collect();
        for key in name_keys(name) {
            found.extend(self.by_key.get(&key).into_iter().flatten());
        }
        // A sheet's column of groups may be taken for one of logins, which makes a group's name its members'.
        for addressee in found.clone() {
            if let Addressee::Submission(at) = addressee {
                for &member in &self.owners[at].people {
                    found.remove(&Addressee::Person(member));
                }
            }
        }
        found
    }

    fn addressee(&self, adjustment: &Adjustment) -> Result<Addressee> {
        let (line, student) = (adjustment.line, &adjustment.student);
        let shown = clipped(student, 60);
        match Vec::from_iter(self.addressees(student))[..] {
            [one] => Ok(one),
            [] if self.people.all.is_empty() => bail!(
                "line {line}: `{shown}` matches no submission. For a student who handed in nothing, or to use logins, give --sheet"
            ),
            [] => bail!("line {line}: `{shown}` matches no student and no submission"),
            ref several => {
                let names = several
                    .iter()
                    .take(4)
                    .map(|&addressee| self.name(addressee));
                let names = Vec::from_iter(names).join(" or ");
                bail!(
                    "line {line}: `{student}` could mean {names}. Use a login, or an id that is only theirs"
                );
            }
        }
    }

    fn name(&self, addressee: Addressee) -> String {
        match addressee {
            Addressee::Person(at) => self.people.all[at].name_and_id(),
            Addressee::Submission(at) => {
                let Sender { student, id, .. } = &self.owners[at].sender;
                id.as_ref()
                    .map_or(student.clone(), |id| format!("{student} ({id})"))
            }
        }
    }
}

/// Fails unless each adjustment is about exactly one student or group.
pub fn address<'a>(
    adjustments: &'a Adjustments,
    people: &People,
    owners: &[Ownership],
) -> Result<Addressed<'a>> {
    let directory = Directory::new(people, owners);
    for (student, inner) in &adjustments.possible_rows {
        ensure!(directory.addressees(student).is_empty(), inner.swallowed());
    }
    let mut addressed = Addressed::new();
    for adjustment in &adjustments.rows {
        let earlier = addressed
            .entry(directory.addressee(adjustment)?)
            .or_default();
        if let Some(clash) = earlier.iter().find(|other| other.contradicts(adjustment)) {
            let (first, second, student) = (clash.line, adjustment.line, &adjustment.student);
            bail!("lines {first} and {second} say different things about `{student}`");
        }
        earlier.push(adjustment);
    }
    Ok(addressed)
}
