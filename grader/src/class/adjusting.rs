//! What the instructor's adjustments, and lateness, do to one student's row.

use super::adjust::Adjustment;
use super::assignment::Assignment;
use super::lateness::Lateness;
use super::people::Person;
use super::rounded;
use super::row::{Concern, Row};
use super::sender::{Platform, Sender};
use super::time;
use super::time::Time;
use std::collections::BTreeMap;

pub fn adjust_items(row: &mut Row, assignment: &Assignment, adjustments: &[&Adjustment]) {
    for (at, item) in assignment.items.iter().enumerate() {
        let own = adjustments
            .iter()
            .filter(|it| it.item.as_ref() == Some(&item.id));
        let Some(decision) = { own }.rfind(|it| it.settles()) else {
            continue;
        };
        let answer = &mut row.answers[at];
        let was = answer
            .points
            .map_or(String::new(), |it| format!(", in place of {it}"));
        (answer.points, answer.is_excused) = (decision.mark, decision.is_excused);
        let text = match decision.mark {
            Some(mark) => format!("the instructor gave {} a mark of {mark}{was}", item.id),
            None => format!(
                "{} is excused, and the other marks are scaled to make up for it",
                item.id
            ),
        };
        for note in &mut row.notes {
            note.holds.retain(|&held| {
                held != at && (decision.is_excused || note.concern != Concern::NothingFound)
            });
        }
        row.note(Concern::Decision, text);
    }
    row.is_excused = row.answers.iter().all(|it| it.is_excused);
}

pub fn adjust_total(row: &mut Row, adjustments: &[&Adjustment]) {
    let whole = adjustments
        .iter()
        .rfind(|it| it.item.is_none() && it.settles());
    if let Some(decision) = whole {
        let was = row
            .settled()
            .map_or(String::new(), |it| format!(", in place of {it}"));
        (row.given, row.is_excused) = (decision.mark, decision.is_excused);
        let text = decision.mark.map_or("excused".to_owned(), |it| {
            format!("the instructor gave a total of {it}{was}")
        });
        row.note(Concern::Decision, text);
    }
    if row.is_excused || row.given.is_some() {
        row.notes.iter_mut().for_each(|note| note.holds.clear());
    }
    for it in adjustments.iter().filter(|it| !it.comment.is_empty()) {
        let comment = it
            .item
            .as_ref()
            .map_or(it.comment.clone(), |id| format!("{id}: {}", it.comment));
        if !row.comments.contains(&comment) {
            row.comments.push(comment);
        }
    }
}

/// Notes on what a Moodle worksheet says of the work, beside when it came.
fn check_is_final(
    row: &mut Row,
    rules: &Lateness,
    sender: &Sender,
    person: &Person,
    adjustments: &[&Adjustment],
) {
    if let Some(status) = &person.draft {
        let text = format!("a draft was marked, since Moodle has it as `{status}`");
        row.note(Concern::Owner, text);
    }
    if let (Some(graded), Some(latest)) = (sender.handed_in, person.handed_in)
        && latest > graded
    {
        let text = format!(
            "the sheet has a change at {latest}, and this work was taken in as of {graded}. Download it again, or if it is the latest give `handed_in` in --adjust"
        );
        let is_settled = !rules.costs()
            || person.due.or(rules.due) >= Some(latest)
            || adjustments.iter().any(|row| row.handed_in.is_some());
        let held = counted(row).into_iter().filter(|_| !is_settled);
        row.hold(Concern::Owner, text, held);
    }
}

/// The items that are not excused.
fn counted(row: &Row) -> Vec<usize> {
    (0..row.answers.len())
        .filter(|&at| !row.answers[at].is_excused)
        .collect()
}

/// What is known of when one item was due, and when it came.
struct Dates<'a> {
    /// Before any extension.
    due: Option<Time>,
    extension: Option<Time>,
    /// One of those two, in a form that the grader cannot read.
    unread: Option<&'a str>,
    handed_in: Option<Time>,
    /// Whether the platform calls it late.
    is_flagged: bool,
    /// Whether there is a time for it that the grader was not given, or could not read.
    lacks_worksheet: bool,
}

enum Timing {
    OnTime,
    /// With a phrase on how late, and the percentage that it costs.
    Late(String, f64),
    /// With what the instructor can do about it.
    Unknown(String),
}

impl Dates<'_> {
    fn timing(&self, rules: &Lateness) -> Timing {
        let known = self.extension.or(self.due).zip(self.handed_in);
        let is_late = known.map_or(self.is_flagged, |(due, time)| {
            rules.is_late(time.minutes() - due.minutes())
        });
        let needs_a_time =
            |why: &str| Timing::Unknown(format!("{why}. Give `handed_in` in --adjust"));
        if !is_late {
            return match known.is_none() && self.lacks_worksheet && rules.costs() {
                true if self.due.is_none() => {
                    Timing::Unknown("no worksheet says whether it is late. Give --sheet".into())
                }
                true => needs_a_time("no worksheet gives a time for it that the grader can read"),
                false => Timing::OnTime,
            };
        }
        if let Some(date) = self.unread.filter(|_| rules.costs()) {
            return Timing::Unknown(format!(
                "the worksheet gives it a date that the grader cannot read, `{date}`. Give `due` in --adjust"
            ));
        }
        match (known, self.extension, rules.percent_whenever()) {
            (Some((due, time)), ..) => {
                let after = time.minutes() - due.minutes();
                let mut how_late = format!("handed in at {time}, {} late", time::span(after));
                if self.extension.is_none() && self.due != rules.due {
                    how_late += &format!(" for a due date of {due}");
                }
                Timing::Late(how_late, rules.percent(after))
            }
            (None, Some(_), _) if rules.costs() => needs_a_time(
                "it is late, and the platform does not say whether within the extension",
            ),
            (None, Some(_), _) => Timing::OnTime,
            (None, None, Some(percent)) => Timing::Late("handed in late".into(), percent),
            (None, None, None) => {
                needs_a_time("it is late, and the platform does not say by how much")
            }
        }
    }
}

pub fn penalise(
    row: &mut Row,
    assignment: &Assignment,
    sender: &Sender,
    person: Option<&Person>,
    adjustments: &[&Adjustment],
) {
    let rules = &assignment.lateness;
    if let Some(person) = person {
        check_is_final(row, rules, sender, person, adjustments);
    }
    let counted = counted(row);
    let most: f64 = counted.iter().map(|&at| row.answers[at].most).sum();
    let due = person.and_then(|person| person.due).or(rules.due);
    let granted = person.and_then(|person| person.extension);
    let unread = person.and_then(|person| person.unread_date.as_deref());
    // Each sentence on a penalty, with its points.
    let mut costs: BTreeMap<String, f64> = BTreeMap::new();
    for at in counted {
        let item = &assignment.items[at];
        let given = |field: fn(&Adjustment) -> Option<Time>| {
            let latest_first = adjustments.iter().rev().copied();
            latest_first
                .filter(|adjustment| adjustment.item.iter().all(|id| *id == item.id))
                .find_map(field)
        };
        let given_due = given(|adjustment| adjustment.due);
        let dates = Dates {
            due,
            extension: given_due.or(granted.filter(|_| granted > due)),
            unread: unread.filter(|_| given_due.is_none()),
            handed_in: given(|adjustment| adjustment.handed_in).or(sender.handed_in),
            is_flagged: sender.late || person.is_some_and(|person| person.is_late),
            lacks_worksheet: sender.platform == Platform::Moodle
                && (due.is_some() || person.is_none()),
        };
        row.handed_in = row.handed_in.max(dates.handed_in);
        if let Some(extension) = dates.extension {
            let text = format!("there is an extension to {extension}");
            row.note(Concern::Decision, text);
        }
        match dates.timing(rules) {
            Timing::OnTime => {}
            Timing::Unknown(why) => {
                row.late |= dates.is_flagged && dates.extension.is_none();
                row.hold(Concern::Lateness, why, [at]);
            }
            Timing::Late(how_late, percent) => {
                row.late = true;
                if percent > 0.0 && most > 0.0 {
                    let sentence = format!("{how_late}, which costs {percent}%");
                    *costs.entry(sentence).or_default() +=
                        percent / 100.0 * item.points / most * assignment.points();
                }
            }
        }
    }
    for (sentence, points) in costs {
        row.penalty = rounded(row.penalty + points);
        let points = crate::text::counted(rounded(points), "point");
        row.note(Concern::Decision, format!("{sentence}: {points}"));
    }
}
