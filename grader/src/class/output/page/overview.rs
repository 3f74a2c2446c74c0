//! The class in figures.

use super::Page;
use super::html::{mark, number, safe, table};
use crate::class::rounded;
use crate::class::row::{Concern, Outcome, Row};
use hanoi_engine::checks::Status;

/// How an answer stands: its class in the page's style, and its name in the key.
pub const STANDINGS: [(&str, &str); 6] = [
    ("pass", "right"),
    ("fail", "wrong"),
    ("part", "unfinished"),
    ("todo", "not started"),
    ("gone", "no file"),
    ("wait", "no mark"),
];

/// An index into [`STANDINGS`].
pub fn standing(row: &Row, item: usize) -> usize {
    let answer = &row.answers[item];
    match &answer.outcome {
        _ if answer.points.is_none() || row.waits_on(item, Concern::Doubt) => 5,
        Outcome::Marked(mark) if mark.status == Status::Pass => 0,
        Outcome::Marked(mark) if mark.status == Status::Fail => 1,
        Outcome::Marked(mark) if answer.words.is_some() || mark.score > 0 => 2,
        Outcome::Marked(_) => 3,
        _ => 4,
    }
}

pub fn key() -> String {
    let entries = STANDINGS.map(|(class, name)| format!("<li><i class=\"{class}\"></i>{name}"));
    format!("<ul class=\"key\">{}</ul>\n", entries.concat())
}

fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

impl Page<'_> {
    /// A mark that waits is in none of the figures.
    fn totals(&self) -> Vec<f64> {
        let mut totals: Vec<f64> = self.rows.iter().filter_map(Row::settled).collect();
        totals.sort_by(f64::total_cmp);
        totals
    }

    pub fn figures(&self) -> String {
        let (totals, most) = (self.totals(), self.assignment.points());
        let median = mean(
            &totals[totals.len().saturating_sub(1) / 2..totals.len().min(totals.len() / 2 + 1)],
        );
        let figures = [
            (
                self.rows
                    .iter()
                    .filter(|it| it.submission.is_some())
                    .count()
                    .to_string(),
                "handed in".to_owned(),
            ),
            (mark(median), format!("median, of {most}")),
            (mark(mean(&totals)), format!("mean, of {most}")),
            (
                totals
                    .iter()
                    .filter(|&&total| total == most)
                    .count()
                    .to_string(),
                "with full marks".into(),
            ),
            (
                self.rows
                    .iter()
                    .filter(|row| row.needs_a_look())
                    .count()
                    .to_string(),
                "<a href=\"#looks\">to look at</a>".into(),
            ),
        ];
        let figures = figures.map(|(value, label)| format!("<div><b>{value}</b> {label}</div>"));
        format!("<div class=\"figures\">{}</div>", figures.concat())
    }

    pub fn spread(&self) -> String {
        let mut bins = [0usize; 11];
        for total in self.totals() {
            bins[(rounded(total / self.assignment.points() * 1000.0) as usize / 100).min(10)] += 1;
        }
        let tallest = bins.into_iter().max().unwrap_or(0).max(1);
        let bar = |(tenth, count): (usize, usize)| {
            let label = if tenth == 10 {
                "100".to_owned()
            } else {
                format!("{}–{}", tenth * 10, tenth * 10 + 9)
            };
            format!(
                "<li>{count}<i style=\"height:{}px\"></i><small>{label}</small></li>",
                (130 * count).div_ceil(tallest)
            )
        };
        let bars: String = bins.into_iter().enumerate().map(bar).collect();
        format!(
            "<p class=\"faint\">Students, by percentage of the points.</p>\n<ol class=\"spread\">{bars}</ol>"
        )
    }

    pub fn pass_rates(&self) -> String {
        let rows = self.assignment.items.iter().enumerate().map(|(at, item)| {
            let rows = || self.rows.iter().filter(|row| row.submission.is_some());
            let mut counts = [0; STANDINGS.len()];
            rows().for_each(|row| counts[standing(row, at)] += 1);
            let shares = STANDINGS.iter().zip(counts).filter(|(_, count)| *count > 0);
            let shares = shares.map(|((class, _), count)| {
                format!("<i class=\"{class}\" style=\"flex:{count}\"></i>")
            });
            let marked = rows().filter(|row| !row.waits_on(at, Concern::Doubt));
            let points: Vec<f64> = marked.filter_map(|row| row.answers[at].points).collect();
            let rate = (200 * counts[0] + points.len()).checked_div(2 * points.len());
            format!(
                "<th>{}</th><td style=\"width:25%\"><div class=\"share\">{}</div></td>{}{}{}",
                safe(&item.id),
                shares.collect::<Vec<_>>().concat(),
                number(rate.map_or("–".into(), |rate| format!("{rate}%"))),
                counts.map(number).concat(),
                number(format!("{} of {}", mark(mean(&points)), item.points)),
            )
        });
        let counts = STANDINGS.map(|it| format!("#{}", it.1));
        let headings = ["exercise", "share", "#pass rate"]
            .into_iter()
            .chain(counts.iter().map(String::as_str))
            .chain(["#mean"]);
        key() + &table(&headings.collect::<Vec<_>>(), rows)
    }
}
