//! Whether a student's work is late, and what that costs them.

use super::adjustment::Adjustment;
use crate::class::assignment::items::{Assignment, Item};
use crate::class::assignment::lateness::Lateness;
use crate::class::points::rounded;
use crate::class::row::{Concern, MarkRow};
use crate::class::students::people::Person;
use crate::class::students::sender::{Platform, Sender};
use crate::class::time::{self, Time};
use crate::text;
use std::collections::BTreeMap;

/// Notes on what a Moodle worksheet says of the work, beside when it came.
fn check_is_final(
    row: &mut MarkRow,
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
        let held = not_excused(row).into_iter().filter(|_| !is_settled);
        row.hold(Concern::Owner, text, held);
    }
}

/// The numbers of the items that count.
fn not_excused(row: &MarkRow) -> Vec<usize> {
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

impl<'a> Dates<'a> {
    fn of(
        item: &Item,
        rules: &Lateness,
        sender: &Sender,
        person: Option<&'a Person>,
        adjustments: &[&Adjustment],
    ) -> Dates<'a> {
        let due = person.and_then(|person| person.due).or(rules.due);
        let granted = person.and_then(|person| person.extension);
        let unread = person.and_then(|person| person.unread_date.as_deref());
        let given = |field: fn(&Adjustment) -> Option<Time>| {
            let latest_first = adjustments.iter().rev().copied();
            latest_first
                .filter(|adjustment| adjustment.item.iter().all(|id| *id == item.id))
                .find_map(field)
        };
        let given_due = given(|adjustment| adjustment.due);
        Dates {
            due,
            extension: given_due.or(granted.filter(|_| granted > due)),
            unread: unread.filter(|_| given_due.is_none()),
            handed_in: given(|adjustment| adjustment.handed_in).or(sender.handed_in),
            is_flagged: sender.late || person.is_some_and(|person| person.is_late),
            lacks_worksheet: sender.platform == Platform::Moodle
                && (due.is_some() || person.is_none()),
        }
    }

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
    row: &mut MarkRow,
    assignment: &Assignment,
    sender: &Sender,
    person: Option<&Person>,
    adjustments: &[&Adjustment],
) {
    let rules = &assignment.lateness;
    if let Some(person) = person {
        check_is_final(row, rules, sender, person, adjustments);
    }
    let items = not_excused(row);
    let most: f64 = items.iter().map(|&at| row.answers[at].most).sum();
    // Each sentence on a penalty, with its points.
    let mut costs: BTreeMap<String, f64> = BTreeMap::new();
    for at in items {
        let item = &assignment.items[at];
        let dates = Dates::of(item, rules, sender, person, adjustments);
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
        let points = text::counted(rounded(points), "point");
        row.note(Concern::Decision, format!("{sentence}: {points}"));
    }
}
