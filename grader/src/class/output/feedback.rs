//! What a student is told: as text, as a page, and in a zip that their platform takes back.

use super::page::{document, safe};
use crate::class::assignment::Assignment;
use crate::class::row::{Answer, Concern, Outcome, Row};
use crate::text::printable;
use hanoi_engine::report::style::wrapped;

const WAITS: &str = "The grader cannot settle this mark, so it waits for your instructor.";

pub struct Feedback {
    title: String,
    name: String,
    mark: String,
    remarks: Vec<String>,
    /// Each item's heading, the rules that its points rest on, and its report.
    items: Vec<(String, Vec<String>, String)>,
}

impl Feedback {
    /// `in_gradebook` is a mark of the instructor's own that the upload leaves as it is.
    pub fn new(assignment: &Assignment, row: &Row, in_gradebook: Option<&str>) -> Feedback {
        let most = assignment.points();
        let mark = match (row.total(), row.settled()) {
            (_, Some(total)) => format!("{total} of {most}"),
            _ if row.is_excused => "excused".to_owned(),
            _ if in_gradebook.is_some() => "see the gradebook".to_owned(),
            (Some(total), _) => {
                format!("{total} of {most} so far, until your instructor has looked at it")
            }
            (None, _) => "not yet complete".to_owned(),
        };
        let theirs = in_gradebook
            .map(|it| format!("The gradebook has {it}, and that is the mark that counts."));
        let group = row
            .group
            .iter()
            .filter(|it| **it != row.name)
            .map(|it| format!("Group: {it}"));
        let comments = row
            .comments
            .iter()
            .map(|it| format!("From your instructor: {it}"));
        let notes = row.open_notes().map(|it| format!("Note: {it}."));
        let items = assignment.items.iter().zip(&row.answers).enumerate();
        let items = items.map(|(at, (item, answer))| {
            let points = match answer.points {
                Some(points) if row.waits(at) => format!("{points} of {} so far", item.points),
                Some(points) => format!("{points} of {}", item.points),
                None if answer.is_excused => "excused".to_owned(),
                None => "no mark yet".to_owned(),
            };
            let mut rules = answer.rules.clone();
            rules.extend(
                (row.waits_on(at, Concern::Doubt) && in_gradebook.is_none())
                    .then(|| WAITS.to_owned()),
            );
            (
                format!("{}: {points}", item.id),
                rules,
                report(answer, row.waits(at)),
            )
        });
        Feedback {
            title: assignment.title.as_deref().unwrap_or("Hanoi").to_owned(),
            name: row.name.clone(),
            mark,
            remarks: theirs
                .into_iter()
                .chain(group)
                .chain(comments)
                .chain(notes)
                .collect(),
            items: items.collect(),
        }
    }

    pub fn text(&self) -> String {
        let prose = |text: &String| wrapped(&printable(text), "");
        let mut parts = vec![printable(&format!(
            "{}\n{}\nMark: {}",
            self.title, self.name, self.mark
        ))];
        parts.extend(self.remarks.iter().map(prose));
        for (heading, rules, report) in &self.items {
            parts.push(format!("{:─<79}", format!("── {heading} ")));
            parts.extend(rules.iter().map(prose));
            parts.push(report.clone());
        }
        parts.join("\n\n") + "\n"
    }

    pub fn page(&self) -> String {
        let prose = |texts: &[String]| {
            texts
                .iter()
                .map(|it| format!("<p>{}</p>\n", super::page::with_code(it)))
                .collect::<Vec<_>>()
                .concat()
        };
        let mut body = format!(
            "<p class=\"faint\">{}</p>\n<h1><bdi>{}</bdi></h1>\n<p class=\"mark\">Mark: <b>{}</b></p>\n{}",
            safe(&self.title),
            safe(&self.name),
            safe(&self.mark),
            prose(&self.remarks)
        );
        for (heading, rules, report) in &self.items {
            body += &format!(
                "<h2>{}</h2>\n{}<pre tabindex=\"0\">{}</pre>\n",
                safe(heading),
                prose(rules),
                safe(report)
            );
        }
        document(&format!("{}: {}", self.title, self.name), &body)
    }
}

/// An answer's report. It leaves out the exercise's own score, unless that is the answer's final mark.
pub fn report(answer: &Answer, waits: bool) -> String {
    match &answer.outcome {
        Outcome::Marked(mark) => {
            let is_the_mark = answer.points == Some(mark.score.into())
                && answer.most == f64::from(mark.max_score)
                && !waits;
            let score = format!("\n  {} of {} points:", mark.score, mark.max_score);
            let feedback = match is_the_mark {
                true => mark.feedback.clone(),
                false => mark.feedback.replace(&score, "\n  The checks:"),
            };
            format!(
                "{feedback}\n\n  Graded from {}",
                printable(&answer.paths.join(" and "))
            )
        }
        Outcome::Missing(file) => {
            format!("Nothing that the grader can read looks like its {file}.")
        }
        Outcome::Fault(_) => {
            "The grader could not grade this. That is no fault of the work, and is not a zero."
                .into()
        }
    }
}
