//! What the instructor's marks, excusals and comments do to one student's row.

use super::adjustment::Adjustment;
use crate::class::assignment::items::Assignment;
use crate::class::row::{Concern, MarkRow};

pub fn adjust_items(row: &mut MarkRow, assignment: &Assignment, adjustments: &[&Adjustment]) {
    for (at, item) in assignment.items.iter().enumerate() {
        let mut own = adjustments
            .iter()
            .filter(|adjustment| adjustment.item.as_ref() == Some(&item.id));
        let Some(decision) = own.rfind(|adjustment| adjustment.settles()) else {
            continue;
        };
        let answer = &mut row.answers[at];
        let was = answer
            .points
            .map_or(String::new(), |points| format!(", in place of {points}"));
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
    row.is_excused = row.answers.iter().all(|answer| answer.is_excused);
}

/// Marks folders keep a digest of this text, so any change to its form would read as a new adjustment.
fn fingerprint(adjustments: &[&Adjustment]) -> String {
    let rows = adjustments.iter().filter(|row| row.bears_on_a_mark());
    let rows = rows.map(|row| (&row.item, row.mark, row.due, row.handed_in, row.is_excused));
    format!("{:?}", Vec::from_iter(rows))
}

pub fn adjust_total(row: &mut MarkRow, adjustments: &[&Adjustment]) {
    row.adjustments = fingerprint(adjustments);
    let whole = adjustments
        .iter()
        .rfind(|adjustment| adjustment.item.is_none() && adjustment.settles());
    if let Some(decision) = whole {
        let was = row
            .settled()
            .map_or(String::new(), |total| format!(", in place of {total}"));
        (row.given_total, row.is_excused) = (decision.mark, decision.is_excused);
        let text = decision.mark.map_or("excused".to_owned(), |total| {
            format!("the instructor gave a total of {total}{was}")
        });
        row.note(Concern::Decision, text);
    }
    if row.is_excused || row.given_total.is_some() {
        row.notes.iter_mut().for_each(|note| note.holds.clear());
    }
    for Adjustment { item, comment, .. } in adjustments
        .iter()
        .filter(|adjustment| !adjustment.comment.is_empty())
    {
        let comment = item
            .as_ref()
            .map_or(comment.clone(), |id| format!("{id}: {comment}"));
        if !row.comments.contains(&comment) {
            row.comments.push(comment);
        }
    }
}
