//! What the instructor should know that concerns no one student.

use super::assignment::Assignment;
use super::deciding::Class;
use super::row::Row;
use super::sender::{Platform, Sender};
use crate::text::{self, counted};

pub fn about_the_class(
    assignment: &Assignment,
    class: &Class,
    rows: &[Row],
    has_sheet: bool,
) -> Vec<String> {
    let mut notices = Vec::new();
    let is_from = |platform| class.senders.iter().any(|it| it.platform == platform);
    if rows.iter().any(|row| row.penalty > 0.0)
        && (is_from(Platform::Canvas) || is_from(Platform::Anonymous))
    {
        notices.push("These marks include the late penalty. If the course has a late policy in Canvas, it will deduct again from the upload: use one or the other.".into());
    } else if rows.iter().any(|row| row.penalty > 0.0) && is_from(Platform::Moodle) {
        notices.push("These marks include the late penalty. If the assignment has grade penalties switched on in Moodle, they will deduct again: use one or the other.".into());
    }
    let untimed = class
        .senders
        .iter()
        .filter(|it| it.platform == Platform::Plain)
        .map(Sender::key);
    let untimed: std::collections::BTreeSet<String> = untimed.collect();
    let untimed = rows.iter().filter(|row| {
        row.handed_in.is_none()
            && row
                .submission
                .as_ref()
                .is_some_and(|it| untimed.contains(it))
    });
    if let (true, count @ 1..) = (assignment.lateness.costs(), untimed.count()) {
        notices.push(format!("A plain folder does not say when it was handed in, so {} had no late penalty. Give `handed_in` in --adjust.", counted(count, "submission")));
    }
    // Canvas names a group's files after the group, beside the id of one member.
    let is_renamed = |(sender, owners): (&Sender, &super::people::Owners)| {
        let id = sender
            .id
            .as_deref()
            .filter(|_| sender.platform == Platform::Canvas && owners.group.is_none());
        (class.people.knows(id?, &sender.student) == Some(false)).then(|| sender.student.clone())
    };
    let renamed: Vec<String> = class
        .senders
        .iter()
        .zip(&class.owners)
        .filter_map(is_renamed)
        .collect();
    if has_sheet && !renamed.is_empty() {
        notices.push(format!(
            "The sheet has other names for {}. If these are groups, only one member has the mark: give --groups.",
            text::clipped(&renamed.join(", "), 200)
        ));
    }
    notices
}
