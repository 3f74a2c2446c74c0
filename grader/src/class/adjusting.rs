//! What the instructor's adjustments, and lateness, do to one student's row.

use super::adjust::Adjustment;
use super::assignment::Assignment;
use super::people::Person;
use super::rounded;
use super::row::{Concern, Row};
use super::sender::{Platform, Sender};
use super::time::{self, Time};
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

pub fn penalise(
    row: &mut Row,
    assignment: &Assignment,
    sender: &Sender,
    person: Option<&Person>,
    adjustments: &[&Adjustment],
) {
    let rules = &assignment.lateness;
    let counted: Vec<usize> = (0..row.answers.len())
        .filter(|&at| !row.answers[at].is_excused)
        .collect();
    let most: f64 = counted.iter().map(|&at| row.answers[at].most).sum();
    let is_flagged = sender.late || person.is_some_and(|it| it.is_late);
    if let (Some(graded), Some(latest)) = (sender.handed_in, person.and_then(|it| it.handed_in))
        && latest > graded
    {
        let text = format!(
            "the sheet has a change at {latest}, and this work was taken in as of {graded}. Download it again, or if it is the latest give `handed_in` in --adjust"
        );
        let is_settled = !rules.costs()
            || rules.due >= Some(latest)
            || adjustments.iter().any(|it| it.handed_in.is_some());
        row.hold(
            Concern::Owner,
            text,
            counted.iter().copied().filter(|_| !is_settled),
        );
    }
    let flat = rules.percent_whenever();
    // Each sentence on a penalty, with its points.
    let mut costs: BTreeMap<String, f64> = BTreeMap::new();
    for at in counted {
        let item = &assignment.items[at];
        let given = |field: fn(&Adjustment) -> Option<Time>| {
            let mut theirs = adjustments
                .iter()
                .rev()
                .filter(|it| it.item.iter().all(|id| *id == item.id));
            theirs.find_map(|it| field(it))
        };
        let extension = given(|it| it.due).or(person
            .and_then(|it| it.extension)
            .filter(|it| Some(*it) > rules.due));
        let handed_in = given(|it| it.handed_in).or(sender.handed_in);
        row.handed_in = row.handed_in.max(handed_in);
        if let Some(extension) = extension {
            row.note(
                Concern::Decision,
                format!("there is an extension to {extension}"),
            );
        }
        let (how_late, percent) = match (extension.or(rules.due), handed_in, flat) {
            (Some(due), Some(time), _) => match time.minutes() - due.minutes() {
                after if rules.is_late(after) => (
                    format!("handed in at {time}, {} late", time::span(after)),
                    rules.percent(after),
                ),
                _ => continue,
            },
            _ if is_flagged && extension.is_some() => {
                if rules.costs() {
                    row.note(
                        Concern::Lateness,
                        "no time of handing in is known, so it is taken to be within the extension"
                            .into(),
                    );
                }
                continue;
            }
            (.., Some(percent)) if is_flagged => ("handed in late".to_owned(), percent),
            _ if is_flagged
                || rules.costs() && rules.due.is_some() && sender.platform == Platform::Moodle =>
            {
                let why = match is_flagged {
                    true => "it is late, and the platform does not say by how much",
                    false => "no worksheet gives a time for it that the grader can read",
                };
                row.late |= is_flagged;
                row.hold(
                    Concern::Lateness,
                    format!("{why}. Give `handed_in` in --adjust"),
                    [at],
                );
                continue;
            }
            _ => continue,
        };
        row.late = true;
        if percent > 0.0 && most > 0.0 {
            *costs
                .entry(format!("{how_late}, which costs {percent}%"))
                .or_default() += percent / 100.0 * item.points / most * assignment.points();
        }
    }
    for (sentence, points) in costs {
        row.penalty = rounded(row.penalty + points);
        row.note(
            Concern::Decision,
            format!(
                "{sentence}: {}",
                crate::text::counted(rounded(points), "point")
            ),
        );
    }
}
