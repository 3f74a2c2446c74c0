//! Whose each submission is.

use super::people::{People, Person, PersonIndex};
use super::sender::{Platform, Sender};
use crate::class::grouping::grouped;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// Whom a submission earns a mark for.
#[derive(Default)]
pub struct Ownership {
    pub sender: Sender,
    pub people: Vec<PersonIndex>,
    pub group: Option<String>,
    /// Why the sheet gets no mark from it, where that can be said.
    pub why_not: Option<String>,
}

/// Whose a submission would be if there were no others.
#[derive(Default)]
struct SubmissionClaim {
    /// The one who handed it in, if it is one person's.
    author: Option<PersonIndex>,
    people: Vec<PersonIndex>,
    group: Option<String>,
    why_not: Option<String>,
}

impl SubmissionClaim {
    fn refused(why: String) -> SubmissionClaim {
        SubmissionClaim {
            why_not: Some(why),
            ..SubmissionClaim::default()
        }
    }
}

/// Of a person's submissions, the one of the highest rank is marked.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SubmissionRank {
    /// Whether it is theirs, and not their group's.
    is_own: bool,
    run: u32,
}

impl People {
    /// Each submission comes with the number of the run that brought it. Someone with two gets their
    /// own before their group's, and the later of two; if that leaves two, they get neither.
    pub fn owners<'a>(&self, senders: impl Iterator<Item = (&'a Sender, u32)>) -> Vec<Ownership> {
        let (mut owners, mut claims) = (Vec::new(), Vec::new());
        for (submission, (sender, run)) in senders.enumerate() {
            let claim = self.claim(sender);
            for person in claim.people {
                let is_own = claim.author == Some(person);
                claims.push((person, (SubmissionRank { is_own, run }, submission)));
            }
            owners.push(Ownership {
                sender: sender.clone(),
                people: Vec::new(),
                group: claim.group,
                why_not: claim.why_not,
            });
        }
        for (person, mut claims) in grouped(claims) {
            claims.sort_by_key(|&(rank, _)| Reverse(rank));
            let (ranks, submissions): (Vec<_>, Vec<usize>) = claims.into_iter().unzip();
            let is_clear = ranks.get(1) < ranks.first();
            let how = if is_clear {
                "is marked on"
            } else {
                "could equally be marked on"
            };
            for (place, &submission) in submissions.iter().enumerate() {
                if place == 0 && is_clear {
                    owners[submission].people.push(person);
                } else {
                    let other = &owners[submissions[usize::from(place == 0)]].sender.student;
                    owners[submission].why_not =
                        Some(format!("{} {how} {other}", self.all[person].name));
                }
            }
        }
        owners
    }

    fn claim(&self, sender: &Sender) -> SubmissionClaim {
        if let Some(other) = &sender.other_id {
            let id = sender.id.as_deref().unwrap_or_default();
            return SubmissionClaim::refused(format!(
                "its files' names could mean user {id} or user {other}"
            ));
        }
        let named_group = match sender.platform {
            Platform::Plain | Platform::Moodle | Platform::Blackboard => self.group_of(sender),
            Platform::Canvas | Platform::Forgotten => None,
            Platform::Anonymous => {
                let why = "Canvas's anonymous ids are in no gradebook. Post the marks to lift anonymity, and download again";
                return SubmissionClaim::refused(why.into());
            }
        };
        let found = match &sender.id {
            _ if sender.platform == Platform::Moodle && named_group.is_some() => BTreeSet::new(),
            Some(id) => self.with_id(id),
            None => self.named(&sender.student),
        };
        match Vec::from_iter(found)[..] {
            [] => {
                let (group, members) = named_group.unzip();
                SubmissionClaim {
                    people: members.unwrap_or_default(),
                    group,
                    ..SubmissionClaim::default()
                }
            }
            [person] => self.claim_for(sender, person),
            ref several => {
                let names = several.iter().take(4).map(|&at| self.all[at].name_and_id());
                SubmissionClaim::refused(format!(
                    "it could be from {}",
                    Vec::from_iter(names).join(" or ")
                ))
            }
        }
    }

    /// The claim of a submission whose names lead to one person. It is their whole group's.
    fn claim_for(&self, sender: &Sender, person: PersonIndex) -> SubmissionClaim {
        let Person { name, group, .. } = &self.all[person];
        if matches!(sender.platform, Platform::Moodle | Platform::Forgotten)
            && !self.fits(sender, person)
        {
            return SubmissionClaim::refused(format!(
                "the sheet has its number for {name}. Is it a group's, or another assignment's sheet?"
            ));
        }
        // Canvas puts a group's name on its files, beside any one member's id.
        let is_author = sender.platform != Platform::Canvas
            || group.is_none()
            || self.named(&sender.student).contains(&person);
        let members = (0..self.all.len()).filter(|&other| self.all[other].group == *group);
        SubmissionClaim {
            author: is_author.then_some(person),
            people: group.as_ref().map_or(vec![person], |_| members.collect()),
            group: group.clone(),
            why_not: None,
        }
    }
}
