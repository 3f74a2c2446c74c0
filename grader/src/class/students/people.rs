//! The students of a gradebook, and whom a name, a login or a number means.

use super::sender::{Platform, Sender};
use crate::class::time::Time;
use crate::text;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Person {
    pub id: String,
    /// The sheet's own identifier, where it has no names.
    pub name: String,
    /// Whatever else the sheet knows them by.
    pub logins: Vec<String>,
    pub group: Option<String>,
    /// Only Moodle gives this field and those below it.
    pub handed_in: Option<Time>,
    /// Their own due date, which may be before or after the assignment's.
    pub due: Option<Time>,
    pub extension: Option<Time>,
    /// A due date or an extension, as it is written, that could not be read.
    pub unread_date: Option<String>,
    pub is_late: bool,
    /// Their status, if it is that of a draft.
    pub draft: Option<String>,
}

/// One assignment's part of a gradebook.
#[derive(Default, Serialize, Deserialize)]
pub struct Gradebook {
    /// The column's title, and its id if it has one. Moodle's worksheet has neither.
    pub column: Vec<String>,
    pub people: Vec<Person>,
}

impl Person {
    pub fn name_and_id(&self) -> String {
        format!("{} ({})", self.name, self.id)
    }
}

impl Gradebook {
    /// Whether two sheets may be for the same assignment. Moodle gives the same students other numbers in each.
    pub fn may_be(&self, other: &Gradebook) -> bool {
        if !self.column.is_empty() && !other.column.is_empty() {
            return self.column.iter().any(|part| other.column.contains(part));
        }
        let known = People::new(other.people.clone());
        let namesakes = self
            .people
            .iter()
            .filter(|person| !known.named(&person.name).is_empty());
        let agree: Vec<bool> = namesakes
            .map(|person| known.knows(&person.id, &person.name) == Some(true))
            .collect();
        agree.is_empty() || agree.contains(&true)
    }
}

/// A person's place in the list.
pub type PersonIndex = usize;

#[derive(Default)]
pub struct People {
    pub all: Vec<Person>,
    ids: BTreeMap<String, BTreeSet<PersonIndex>>,
    keys: BTreeMap<String, BTreeSet<PersonIndex>>,
    /// Who has each login, by its letters and digits.
    logins: BTreeMap<String, Groups>,
}

/// The members of each group, by its name.
type Groups = BTreeMap<String, Vec<PersonIndex>>;

fn folded(text: &str) -> String {
    text::printable(text.trim())
        .nfkc()
        .collect::<String>()
        .to_lowercase()
}

fn words(name: &str) -> Vec<String> {
    let is_gap = |sign: char| {
        !sign.is_alphanumeric() && !unicode_normalization::char::is_combining_mark(sign)
    };
    folded(name)
        .split(is_gap)
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// A login or a number as it is compared. A spreadsheet may have saved 007 as 7 or 7.0.
fn login(text: &str) -> String {
    let text = folded(text);
    let digits = text.strip_suffix(".0").unwrap_or(&text);
    digits
        .parse::<u128>()
        .map_or(text.clone(), |number| number.to_string())
}

/// "Test, One" is `testone` as it stands, and `onetest` with its words in order.
fn spellings(name: &str) -> [String; 2] {
    let mut words = words(name);
    let written = words.concat();
    words.sort_unstable();
    [written, words.concat()].map(|letters| format!("name {letters}"))
}

/// Two texts that share one of these could mean the same student.
pub fn name_keys(text: &str) -> Vec<String> {
    let is_name = text.contains(char::is_alphabetic);
    let names = spellings(text).into_iter().filter(|_| is_name);
    names
        .chain([login(text)])
        .filter(|key| !key.is_empty())
        .collect()
}

impl People {
    pub fn new(all: Vec<Person>) -> People {
        let mut people = People::default();
        for (at, person) in all.iter().enumerate() {
            let logins = person.logins.iter();
            let logins =
                logins.flat_map(|login| [&**login, login.split('@').next().unwrap_or_default()]);
            let logins = logins.chain([&*person.id]).map(login);
            for key in logins
                .chain(name_keys(&person.name))
                .filter(|key| !key.is_empty())
            {
                people.keys.entry(key).or_default().insert(at);
            }
            for login in BTreeSet::from_iter(&person.logins) {
                let alike = people.logins.entry(words(login).concat()).or_default();
                alike.entry(login.clone()).or_default().push(at);
            }
            people.ids.entry(folded(&person.id)).or_default().insert(at);
        }
        People { all, ..people }
    }

    /// Everyone whom a name, a login or a number could mean.
    pub fn named(&self, text: &str) -> BTreeSet<PersonIndex> {
        let keys = name_keys(text).into_iter();
        keys.filter_map(|key| self.keys.get(&key))
            .flatten()
            .copied()
            .collect()
    }

    pub fn with_id(&self, id: &str) -> BTreeSet<PersonIndex> {
        self.ids.get(&folded(id)).cloned().unwrap_or_default()
    }

    /// Whether the sheet has this id, and then whether under this name.
    pub fn knows(&self, id: &str, name: &str) -> Option<bool> {
        let at = self.with_id(id).pop_first()?;
        Some(self.named(name).contains(&at))
    }

    /// The name and the members of the group that a submission is named after.
    pub fn group_of(&self, sender: &Sender) -> Option<(String, Vec<PersonIndex>)> {
        let is_moodle = sender.platform == Platform::Moodle;
        let mut names = vec![sender.student.clone()];
        if is_moodle {
            // Moodle escapes a group's name as HTML, and then drops each `&` from the folder's name.
            let signs = [("amp;", "&"), ("lt;", "<"), ("gt;", ">")];
            let restore =
                |name: String, &(escaped, sign): &(&str, &str)| name.replace(escaped, sign);
            names.push(signs.iter().fold(sender.student.clone(), restore));
        }
        let mut letters: BTreeSet<String> = names.iter().map(|name| words(name).concat()).collect();
        letters.remove("");
        let mut groups = Groups::new();
        for (at, person) in self.all.iter().enumerate() {
            if let Some(group) = &person.group
                && letters.contains(&words(group).concat())
            {
                groups.entry(group.clone()).or_default().push(at);
            }
        }
        // Moodle translates the heading of its column of groups, which then counts among the logins.
        let is_a_persons =
            (spellings(&sender.student).iter()).any(|key| self.keys.contains_key(key));
        if is_moodle && groups.is_empty() && !is_a_persons {
            let alike = letters.iter().filter_map(|key| self.logins.get(key));
            groups.extend(alike.flat_map(Groups::clone));
        }
        // `Group 1.1` is not `Group 11`, though a download may drop other signs from a name.
        if groups.len() > 1 {
            groups.retain(|group, _| names.iter().any(|name| folded(name) == folded(group)));
        }
        groups.pop_first().filter(|_| groups.is_empty())
    }

    /// Whether a name is a student's id or a group's.
    pub fn has_id_or_group(&self, name: &str) -> bool {
        let is_member = |person: &Person| person.group.as_deref() == Some(name);
        !self.with_id(name).is_empty() || self.all.iter().any(is_member)
    }

    /// Moodle numbers participants afresh for each assignment, and groups apart from them, so a
    /// number counts only beside a name that fits it.
    pub fn fits(&self, sender: &Sender, at: PersonIndex) -> bool {
        let person = &self.all[at];
        let (theirs, given) = (words(&person.name), words(&sender.student));
        let is_hidden = |name: &String| words(name).concat() == given.concat() + &person.id;
        let has_no_name = person.name.ends_with(&person.id);
        let is_anothers = !self.named(&sender.student).is_empty();
        sender.student == person.id
            || person.logins.iter().any(is_hidden)
            || self.named(&sender.student).contains(&at)
            || theirs.iter().all(|word| given.contains(word))
            || person.group.is_none()
                && !is_anothers
                && (has_no_name || theirs.iter().any(|word| given.contains(word)))
    }
}
