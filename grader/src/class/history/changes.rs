//! Whose marks differ from the last run's, and why.

use super::Lab;
use crate::class::assignment::Assignment;
use crate::class::people::People;
use crate::class::row::Row;
use crate::text::digest;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A student's mark, and what it rested on.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Given {
    pub mark: String,
    maximum: Option<f64>,
    /// These are digests, and empty where they are not known.
    work: String,
    assignment: String,
    earned: String,
    decisions: String,
    penalty: f64,
}

impl Given {
    pub fn inherited(total: Option<f64>) -> Given {
        Given {
            mark: total.map_or("no mark".into(), |it| it.to_string()),
            ..Given::default()
        }
    }

    fn why_not(&self, old: &Given) -> Vec<&'static str> {
        let is_new_work = self.work != old.work;
        let is_regraded = !is_new_work && self.earned != old.earned;
        let reasons = [
            (is_new_work, "new work"),
            (
                is_regraded && self.assignment != old.assignment,
                "the assignment changed",
            ),
            (
                is_regraded && self.assignment == old.assignment,
                "graded again",
            ),
            (self.decisions != old.decisions, "adjusted"),
            (self.penalty != old.penalty, "the late penalty changed"),
        ];
        let reasons: Vec<_> = reasons
            .into_iter()
            .filter(|it| it.0)
            .map(|it| it.1)
            .collect();
        match reasons.is_empty() || old.assignment.is_empty() {
            true => vec!["graded again"],
            false => reasons,
        }
    }
}

/// Records the marks in the lab, and returns a row's number and a phrase for each that changed.
/// `marked` has a row for each of the lab's entries.
pub fn record(
    lab: &mut Lab,
    assignment: &Assignment,
    people: &People,
    marked: &[Row],
    rows: &[Row],
) -> Result<Vec<(usize, String)>> {
    let rules = digest(assignment.to_toml()?);
    let marked: BTreeMap<&String, _> = lab
        .entries
        .iter()
        .zip(marked)
        .map(|((key, entry), row)| (key, (entry, row)))
        .collect();
    let (mut given, mut changes) = (BTreeMap::new(), Vec::new());
    for (at, row) in rows.iter().enumerate() {
        let handed_in = row.submission.as_ref().and_then(|key| marked.get(key));
        let points = |row: &Row| {
            row.answers
                .iter()
                .map(|it| (it.points, it.most))
                .collect::<Vec<_>>()
        };
        let new = Given {
            mark: match row.settled() {
                Some(total) => total.to_string(),
                None if row.is_excused => "excused".into(),
                None => "no mark".into(),
            },
            maximum: Some(assignment.points()),
            work: handed_in.map(|it| it.0.work.clone()).unwrap_or_default(),
            assignment: rules.clone(),
            earned: digest(serde_json::to_vec(&handed_in.map(|it| points(it.1)))?),
            decisions: digest(&row.adjustments),
            penalty: row.penalty,
        };
        let own = row.person.map(|at| format!("id {}", people.all[at].id));
        let keys: Vec<&String> = own.iter().chain(&row.submission).collect();
        match keys.iter().find_map(|key| lab.given.get(*key)) {
            Some(old) if old.mark != new.mark => {
                changes.push((
                    at,
                    format!(
                        "{} → {} ({})",
                        old.mark,
                        new.mark,
                        new.why_not(old).join(", ")
                    ),
                ));
            }
            Some(Given {
                maximum: Some(most),
                ..
            }) if *most != assignment.points() && row.settled().is_some() => {
                let (mark, now) = (&new.mark, assignment.points());
                changes.push((
                    at,
                    format!("{mark} of {most} → {mark} of {now} (the assignment changed)"),
                ));
            }
            None if !lab.given.is_empty() => {
                let why = if handed_in.is_some() {
                    "new work"
                } else {
                    "adjusted"
                };
                changes.push((at, format!("nothing → {} ({why})", new.mark)));
            }
            _ => {}
        }
        given.extend(keys.first().map(|&key| (key.clone(), new)));
    }
    lab.given = given;
    Ok(changes)
}
