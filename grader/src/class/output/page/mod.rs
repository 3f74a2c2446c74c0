//! One page about the whole class.

mod help;
mod html;
mod overview;

pub use html::{document, safe, with_code};

use super::Report;
use crate::class::assignment::Assignment;
use crate::class::row::{Concern, Row};
use crate::text::counted;
use html::{aside, mark, number, table};
use overview::{STANDINGS, key, standing};

struct Page<'a> {
    report: &'a Report<'a>,
    assignment: &'a Assignment,
    rows: &'a [Row],
    /// The name of each row's feedback.
    stems: &'a [String],
}

pub fn class(report: &Report, stems: &[String]) -> String {
    let page = Page {
        report,
        assignment: report.assignment,
        rows: report.rows,
        stems,
    };
    let title = page.assignment.title.as_deref().unwrap_or("Hanoi");
    let mut sections = vec![
        ("changes", "Changed since the last run", page.changes()),
        ("looks", "Submissions that need a look", page.looks()),
        ("gradebook", "The gradebook", page.gradebook()),
        ("spread", "The spread of marks", page.spread()),
        (
            "exercises",
            "Exercise by exercise",
            page.pass_rates() + &unchecked_recursion(page.assignment),
        ),
        ("mistakes", "The commonest mistakes", page.mistakes()),
        ("near", "Near misses", page.near_misses()),
        (
            "unstarted",
            "Not started, or not finished",
            page.not_started(),
        ),
        (
            "same",
            "Answers that are word for word the same",
            page.same_answers(),
        ),
        ("everyone", "Everyone", page.everyone()),
    ];
    sections.retain(|it| !it.2.is_empty());
    let links = sections
        .iter()
        .map(|(id, heading, _)| format!("<a href=\"#{id}\">{heading}</a>"));
    let notices = report
        .notices
        .iter()
        .map(|it| format!("<p class=\"notice\">{}</p>", with_code(it)));
    let mut body = vec![format!("<h1>{}</h1>", safe(title)), page.figures()];
    body.push(format!(
        "<nav>{}</nav>",
        links.collect::<Vec<_>>().join(" ")
    ));
    body.extend(notices);
    body.extend(sections.iter().map(|(id, heading, body)| {
        format!("<section><h2 id=\"{id}\">{heading}</h2>\n{body}</section>")
    }));
    document(&format!("{title}: the class"), &body.join("\n"))
}

/// An item's points, as a cell of a table has them.
fn points(row: &Row, item: usize) -> String {
    match row.answers[item].points {
        Some(points) if row.waits(item) => format!("{points} so far"),
        points => mark(points),
    }
}

fn unchecked_recursion(assignment: &Assignment) -> String {
    let tasks: Vec<String> = assignment
        .tasks()
        .map(|(item, _)| format!("`{}`", item.id))
        .collect();
    let said = format!(
        "Recursion is checked only in Rust exercises. An answer to {} is judged by the moves that it prints, so a loop earns the same marks.",
        tasks.join(" or ")
    );
    match tasks.is_empty() {
        true => String::new(),
        false => format!("<p>{}</p>", with_code(&said)),
    }
}

impl Page<'_> {
    fn link(&self, at: usize) -> String {
        let encoded = self.stems[at].bytes().map(|byte| {
            match byte.is_ascii_alphanumeric() || b"/._-".contains(&byte) {
                true => char::from(byte).to_string(),
                false => format!("%{byte:02X}"),
            }
        });
        format!(
            "<a href=\"pages/{}.html\"><bdi>{}</bdi></a>",
            encoded.collect::<String>(),
            safe(&self.rows[at].name)
        )
    }

    fn changes(&self) -> String {
        let rows = self.report.changes.iter();
        let rows = rows
            .map(|(at, change)| format!("<th>{}</th><td>{}</td>", self.link(*at), safe(change)));
        self.listed("", &["student", "the change, and why"], rows.collect())
    }

    fn looks(&self) -> String {
        let mut flagged: Vec<usize> = (0..self.rows.len())
            .filter(|&at| self.rows[at].needs_a_look())
            .collect();
        flagged.sort_by_key(|&at| {
            (
                self.rows[at].waits_for().is_none(),
                self.rows[at].notes[0].concern,
            )
        });
        let rows = flagged.iter().map(|&at| {
            let row = &self.rows[at];
            let notes = row
                .notes
                .iter()
                .filter(|note| note.concern != Concern::Missing);
            let notes: Vec<String> = notes.map(|note| with_code(&note.text)).collect();
            let standing = match (self.report.in_gradebook(row), row.settled()) {
                (Some(theirs), _) => format!("{}, in the gradebook", safe(theirs)),
                (_, Some(total)) => total.to_string(),
                _ if row.is_excused => "excused".to_owned(),
                _ => "<b>waits for you</b>".to_owned(),
            };
            format!(
                "<th>{}</th>{}<td>{}</td>",
                self.link(at),
                number(standing),
                notes.join("<br>")
            )
        });
        let about = "A mark that waits for you is in no upload. Give it with `--adjust`, or in the gradebook. A copy costs no marks.";
        match flagged.is_empty() {
            true => "<p>None.</p>".to_owned(),
            false => self.listed(about, &["student", "#mark", "why"], rows.collect()),
        }
    }

    fn gradebook(&self) -> String {
        let Some(sheet) = self.report.sheet else {
            return String::new();
        };
        let lists = [
            (
                "Left as the gradebook has them; `--replace` would change them",
                &sheet.differences,
            ),
            ("Replaced, as you asked", &sheet.replaced),
            ("To see to in the gradebook", &sheet.by_hand),
            ("Handed in, but matching no single row", &sheet.not_in_sheet),
        ];
        let lists = lists
            .into_iter()
            .filter(|it| !it.1.is_empty())
            .map(|(heading, lines)| {
                let items: Vec<String> = lines.iter().map(|it| safe(it)).collect();
                format!(
                    "<h3>{} ({})</h3><ul><li>{}</ul>",
                    with_code(heading),
                    lines.len(),
                    items.join("<li>")
                )
            });
        format!(
            "<p><a href=\"{0}\">{0}</a> has {1} in the column “{2}”.</p>\n{3}",
            sheet.name,
            counted(sheet.matched, "mark"),
            safe(&sheet.column),
            lists.collect::<Vec<_>>().concat()
        )
    }

    fn everyone(&self) -> String {
        let ids: Vec<String> = self
            .assignment
            .items
            .iter()
            .map(|item| format!("#{}", item.id))
            .collect();
        let headings: Vec<&str> = ["student", "#total"]
            .into_iter()
            .chain(ids.iter().map(String::as_str))
            .collect();
        let rows = self.rows.iter().enumerate().map(|(at, row)| {
            let cells = (0..row.answers.len()).map(|item| {
                let (class, name) = STANDINGS[standing(row, item)];
                number(format!(
                    "{} <i class=\"{class}\" role=\"img\" aria-label=\"{name}\"></i>",
                    points(row, item)
                ))
            });
            let penalty = if row.penalty > 0.0 {
                format!("late, −{}", row.penalty)
            } else {
                "late".to_owned()
            };
            let tags = [
                row.group.as_deref(),
                row.late.then_some(&*penalty),
                row.given.map(|_| "total given by you"),
            ];
            let tags: Vec<&str> = tags.into_iter().flatten().collect();
            let total = if row.is_excused {
                "excused".to_owned()
            } else if row.waits_for().is_some() {
                "<b>waits</b>".to_owned()
            } else {
                mark(row.total())
            };
            format!(
                "<th>{} <span class=\"faint\">{}</span></th>{}{}",
                self.link(at),
                safe(&tags.join(" · ")),
                number(total),
                cells.collect::<Vec<_>>().concat()
            )
        });
        aside("Each name leads to that student's feedback.") + &key() + &table(&headings, rows)
    }
}
