//! The marks: how they are spread, and then by item and by student.

use super::view::{AnswerStanding, ClassView, StudentLink, item_points, shown_points};
use crate::class::points::{mean, rounded};
use serde::Serialize;

/// In pixels.
const TALLEST_BAR: usize = 130;

#[derive(Serialize)]
struct SpreadBar {
    count: usize,
    height: usize,
    label: String,
}

#[derive(Serialize)]
struct ItemsSection<'a> {
    standings: [AnswerStanding; 6],
    items: Vec<ItemLine<'a>>,
    tasks: Vec<&'a str>,
}

#[derive(Serialize)]
struct ItemLine<'a> {
    id: &'a str,
    shares: [StandingShare; 6],
    pass_rate: String,
    mean: String,
    most: String,
}

#[derive(Serialize)]
struct StandingShare {
    class: &'static str,
    count: usize,
}

#[derive(Serialize)]
struct EveryoneSection<'a> {
    standings: [AnswerStanding; 6],
    ids: Vec<&'a str>,
    rows: Vec<StudentLine<'a>>,
}

#[derive(Serialize)]
struct StudentLine<'a> {
    student: StudentLink<'a>,
    tags: String,
    /// `None` while it waits.
    total: Option<String>,
    cells: Vec<PointsCell>,
}

#[derive(Serialize)]
struct PointsCell {
    points: String,
    standing: AnswerStanding,
}

impl ClassView<'_> {
    pub fn spread(&self) -> impl Serialize {
        let (mut counts, most) = ([0usize; 11], self.graded.assignment.points());
        for total in self.graded.totals() {
            counts[(rounded(total / most * 1000.0) as usize / 100).min(10)] += 1;
        }
        let tallest = counts.into_iter().fold(1, usize::max);
        Vec::from_iter(
            counts
                .into_iter()
                .enumerate()
                .map(|(tenth, count)| SpreadBar {
                    count,
                    height: (TALLEST_BAR * count).div_ceil(tallest),
                    label: match tenth * 10 {
                        100 => "100".to_owned(),
                        least => format!("{least}–{}", least + 9),
                    },
                }),
        )
    }

    pub fn exercises(&self) -> impl Serialize {
        let assignment = &self.graded.assignment;
        let items = assignment.items.iter().enumerate().map(|(at, item)| {
            let answers = Vec::from_iter(self.answers().filter(|shown| shown.item == at));
            let count = |standing| {
                answers
                    .iter()
                    .filter(|shown| shown.standing == standing)
                    .count()
            };
            let marked = answers
                .iter()
                .filter(|shown| shown.standing != AnswerStanding::NO_MARK);
            let points: Vec<f64> = marked.filter_map(|shown| shown.answer.points).collect();
            let percent =
                (200 * count(AnswerStanding::RIGHT) + points.len()).checked_div(2 * points.len());
            ItemLine {
                id: &item.id,
                shares: AnswerStanding::ALL.map(|standing| StandingShare {
                    class: standing.class,
                    count: count(standing),
                }),
                pass_rate: percent.map_or("–".into(), |percent| format!("{percent}%")),
                mean: shown_points(mean(&points)),
                most: item.points.to_string(),
            }
        });
        ItemsSection {
            standings: AnswerStanding::ALL,
            items: items.collect(),
            tasks: assignment.tasks().map(|(item, _)| &*item.id).collect(),
        }
    }

    pub fn everyone(&self) -> impl Serialize {
        let items = 0..self.graded.assignment.items.len();
        let rows = self.graded.rows.iter().enumerate().map(|(at, row)| {
            let late = match row.penalty > 0.0 {
                true => format!("late, −{}", row.penalty),
                false => "late".to_owned(),
            };
            let tags = [
                row.group.as_deref(),
                row.late.then_some(&*late),
                row.given_total.map(|_| "total given by you"),
            ];
            let cell = |item| PointsCell {
                points: item_points(row, item),
                standing: AnswerStanding::of(row, item),
            };
            StudentLine {
                student: self.link(at),
                tags: Vec::from_iter(tags.into_iter().flatten()).join(" · "),
                total: match row.is_excused {
                    true => Some("excused".to_owned()),
                    false => row.waits_for().is_none().then(|| shown_points(row.total())),
                },
                cells: items.clone().map(cell).collect(),
            }
        });
        EveryoneSection {
            standings: AnswerStanding::ALL,
            rows: rows.collect(),
            ids: items.map(|item| self.id(item)).collect(),
        }
    }
}
