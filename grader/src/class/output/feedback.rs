//! What a student is told: as text, as a page, and in a zip that their platform takes back.

use super::page::{document, safe};
use crate::class::assignment::Assignment;
use crate::class::row::{Answer, Outcome, Row};
use crate::report::style::wrapped;
use crate::text::printable;
use std::collections::HashSet;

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
        let items = assignment
            .items
            .iter()
            .zip(&row.answers)
            .map(|(item, answer)| {
                let points = match answer.points {
                    Some(points) => format!("{points} of {}", item.points),
                    None if answer.is_excused => "excused".to_owned(),
                    None => "no mark yet".to_owned(),
                };
                let scaled = answer
                    .mark()
                    .filter(|it| f64::from(it.max_score) != item.points);
                let scaled = scaled.filter(|it| {
                    answer.points
                        == Some(crate::class::rounded(
                            item.points * f64::from(it.score) / f64::from(it.max_score),
                        ))
                });
                let scaled = scaled.map_or(String::new(), |it| {
                    format!(", scaled from {} of {}", it.score, it.max_score)
                });
                (
                    format!("{}: {points}{scaled}", item.id),
                    answer.rules.clone(),
                    report(answer),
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

pub fn report(answer: &Answer) -> String {
    match &answer.outcome {
        Outcome::Marked(mark) => format!(
            "{}\n\n  Graded from {}",
            mark.feedback,
            printable(&answer.paths.join(" and "))
        ),
        Outcome::Missing(file) => {
            format!("Nothing that the grader can read looks like its {file}.")
        }
        Outcome::Fault(_) => {
            "The grader could not grade this. That is no fault of the work, and is not a zero."
                .into()
        }
    }
}

/// A name for each student's feedback that is one file's, and the same, on every system.
pub fn feedback_stems<'a>(students: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |student: &str| {
        let plain = |sign: char| {
            if sign.is_alphanumeric() || " _-.,()'@".contains(sign) {
                sign
            } else {
                '_'
            }
        };
        let mut stem: String = student.chars().take(50).map(plain).collect();
        let device = stem
            .split('.')
            .next()
            .unwrap_or_default()
            .trim_end_matches(char::is_numeric)
            .to_lowercase();
        if !stem.starts_with(char::is_alphanumeric)
            || ["con", "prn", "aux", "nul", "com", "lpt"].contains(&&*device)
        {
            stem.insert(0, '_');
        }
        let mut names = (1..).map(|number| match number {
            1 => stem.clone(),
            _ => format!("{stem}~{number}"),
        });
        names
            .find(|name| taken.insert(name.to_lowercase()))
            .unwrap_or_default()
    };
    students.map(name).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_student_has_a_file_of_their_own_inside_the_folder() {
        let names = super::feedback_stems(
            ["one", "One", "../up", "a/b", "a:b", "NUL", "학생 둘"].into_iter(),
        );
        let stems = ["one", "One~2", "_.._up", "a_b", "a_b~2", "_NUL", "학생 둘"];
        assert_eq!(names, stems);
    }
}
