//! The class as its page shows it: each student's link, and how each answer stands.

use crate::class::output::graded::GradedClass;
use crate::class::points::rounded;
use crate::class::row::{Answer, Concern, MarkRow};
use hanoi_engine::checks::Status;
use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct AnswerStanding {
    /// Its place in the key.
    order: u8,
    /// In the page's style.
    pub class: &'static str,
    pub name: &'static str,
}

impl AnswerStanding {
    pub const RIGHT: AnswerStanding = AnswerStanding::new(0, "pass", "right");
    const WRONG: AnswerStanding = AnswerStanding::new(1, "fail", "wrong");
    const UNFINISHED: AnswerStanding = AnswerStanding::new(2, "part", "unfinished");
    const NOT_STARTED: AnswerStanding = AnswerStanding::new(3, "todo", "not started");
    const NO_FILE: AnswerStanding = AnswerStanding::new(4, "gone", "no file");
    pub const NO_MARK: AnswerStanding = AnswerStanding::new(5, "wait", "no mark");
    pub const ALL: [AnswerStanding; 6] = [
        Self::RIGHT,
        Self::WRONG,
        Self::UNFINISHED,
        Self::NOT_STARTED,
        Self::NO_FILE,
        Self::NO_MARK,
    ];

    const fn new(order: u8, class: &'static str, name: &'static str) -> AnswerStanding {
        AnswerStanding { order, class, name }
    }

    pub fn of(row: &MarkRow, item: usize) -> AnswerStanding {
        let answer = &row.answers[item];
        match answer.mark() {
            _ if answer.points.is_none() || row.waits_on(item, Concern::Doubt) => Self::NO_MARK,
            Some(mark) if mark.status == Status::Pass => Self::RIGHT,
            Some(mark) if mark.status == Status::Fail => Self::WRONG,
            Some(mark) if answer.digest_of_words.is_some() || mark.score > 0 => Self::UNFINISHED,
            Some(_) => Self::NOT_STARTED,
            None => Self::NO_FILE,
        }
    }

    pub fn is_incomplete(self) -> bool {
        [Self::UNFINISHED, Self::NOT_STARTED, Self::NO_FILE].contains(&self)
    }
}

#[derive(Serialize)]
pub struct StudentLink<'a> {
    pub name: &'a str,
    /// The name of their feedback as a URL has it, if they have any.
    pub page: Option<String>,
}

/// One answer of a student who handed something in.
#[derive(Clone, Copy)]
pub struct ShownAnswer<'a> {
    pub row: usize,
    pub item: usize,
    pub answer: &'a Answer,
    pub standing: AnswerStanding,
}

pub struct ClassView<'a> {
    pub graded: &'a GradedClass,
    /// The name of each row's feedback.
    pub stems: &'a [String],
}

impl<'a> ClassView<'a> {
    pub fn id(&self, item: usize) -> &'a str {
        &self.graded.assignment.items[item].id
    }

    pub fn link(&self, row: usize) -> StudentLink<'a> {
        let encoded = |byte: u8| match byte.is_ascii_alphanumeric() || b"._-".contains(&byte) {
            true => char::from(byte).to_string(),
            false => format!("%{byte:02X}"),
        };
        StudentLink {
            name: &self.graded.rows[row].name,
            page: Some(self.stems[row].bytes().map(encoded).collect()),
        }
    }

    pub fn answers(&self) -> impl Iterator<Item = ShownAnswer<'a>> {
        let rows = self.graded.rows.iter().enumerate();
        rows.filter(|(_, marks)| marks.submission.is_some())
            .flat_map(|(row, marks)| {
                let answers = marks.answers.iter().enumerate();
                answers.map(move |(item, answer)| ShownAnswer {
                    row,
                    item,
                    answer,
                    standing: AnswerStanding::of(marks, item),
                })
            })
    }
}

pub fn shown_points(points: Option<f64>) -> String {
    points.map_or("–".to_owned(), |points| rounded(points).to_string())
}

/// An item's points, as a cell of a table has them.
pub fn item_points(row: &MarkRow, item: usize) -> String {
    match row.answers[item].points {
        Some(points) if row.waits(item) => format!("{points} so far"),
        points => shown_points(points),
    }
}
