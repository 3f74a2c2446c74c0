//! One row of `--adjust`: an override, a comment, an extension or an excusal.

use crate::catalogue;
use crate::class::assignment::items::{Assignment, Item};
use crate::class::points::rounded;
use crate::class::table::{number, plain};
use crate::class::time::Time;
use crate::text::clipped;
use anyhow::{Context, Result, bail, ensure};

#[derive(Clone, Debug, Default)]
pub struct Adjustment {
    pub line: usize,
    pub student: String,
    /// The id of an item. With none, the row is about the whole assignment.
    pub item: Option<String>,
    pub mark: Option<f64>,
    pub due: Option<Time>,
    pub handed_in: Option<Time>,
    pub is_excused: bool,
    pub comment: String,
}

impl Adjustment {
    /// There is a cell for each column that the file may have.
    pub fn read(line: usize, cells: [String; 7], assignment: &Assignment) -> Result<Adjustment> {
        let [cells @ .., comment] = cells;
        let [student, exercise, mark, due, handed_in, excused] = cells.map(|cell| plain(&cell));
        ensure!(!student.is_empty(), "it names no student");
        let given =
            |cell: String| Some(cell).filter(|cell| !["", "-", "–", "—"].contains(&&**cell));
        let item = given(exercise).filter(|name| !name.eq_ignore_ascii_case("total"));
        let item = item.map(|name| item_named(&name, assignment)).transpose()?;
        let time = |cell, days_early| {
            given(cell)
                .map(|cell| Time::read_near(&cell, assignment.lateness.due, days_early))
                .transpose()
        };
        let is_ex = ["ex", "excused"].contains(&&*mark.to_lowercase());
        let most = item.map_or(assignment.points(), |item| item.points);
        // Until it is known which exercises count, there is no maximum to read a total against.
        let has_maximum = item.is_some() || assignment.items.iter().all(|item| !item.is_optional);
        let mark = given(mark)
            .filter(|_| !is_ex && has_maximum)
            .map(|mark| mark_of(&mark, most))
            .transpose()?;
        let is_excused = match &*excused.to_lowercase() {
            "yes" | "y" | "true" | "x" | "1" | "1.0" | "ex" | "excused" | "✓" => true,
            "" | "-" | "no" | "n" | "false" | "0" | "0.0" => is_ex,
            _ => bail!(
                "`excused` must be yes, no or empty, not `{}`",
                clipped(&excused, 40)
            ),
        };
        ensure!(
            !is_excused || mark.is_none(),
            "it gives a mark and excuses too"
        );
        let due = time(due, 0)?;
        if let Some((due, usual)) = due.zip(assignment.lateness.due) {
            ensure!(
                due >= usual,
                "`due` is {due}, which is before the assignment's own, {usual}"
            );
        }
        Ok(Adjustment {
            line,
            student,
            item: item.map(|item| item.id.clone()),
            mark,
            due,
            handed_in: time(handed_in, 90)?,
            is_excused,
            comment,
        })
    }

    /// Whether it gives a mark or excuses.
    pub fn settles(&self) -> bool {
        self.is_excused || self.mark.is_some()
    }

    /// Whether it says more than a comment.
    pub fn bears_on_a_mark(&self) -> bool {
        self.settles() || self.due.or(self.handed_in).is_some()
    }

    /// Whether two rows about one student say different things.
    pub fn contradicts(&self, other: &Adjustment) -> bool {
        fn differ<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
            one.zip(other).is_some_and(|(one, other)| one != other)
        }
        let outcome = |row: &Adjustment| row.settles().then_some(row.mark);
        self.item == other.item
            && (differ(outcome(self), outcome(other))
                || differ(self.due, other.due)
                || differ(self.handed_in, other.handed_in))
    }
}

fn item_named<'a>(name: &str, assignment: &'a Assignment) -> Result<&'a Item> {
    let exercises: Vec<&str> = assignment
        .exercises()
        .map(|exercise| &*exercise.id)
        .collect();
    let exercise = catalogue::find_among(name.trim_end_matches(".0"), &exercises);
    let with_id = |id: &str| {
        assignment
            .items
            .iter()
            .find(|item| item.id.eq_ignore_ascii_case(id))
    };
    let found = with_id(name).or_else(|| with_id(exercise.ok()?));
    found.with_context(|| {
        let ids: Vec<&str> = assignment.items.iter().map(|item| &*item.id).collect();
        let (name, ids) = (clipped(name, 40), ids.join(", "));
        format!("`{name}` is not part of the assignment, which has {ids}")
    })
}

/// `8`, `8/10` or `80%`. A sign is refused, since `+2` would not mean a mark of 2.
fn mark_of(cell: &str, most: f64) -> Result<f64> {
    let mark = match (cell.strip_suffix('%'), cell.split_once('/')) {
        _ if cell.starts_with(['+', '-']) => None,
        (Some(percent), _) => number(percent).map(|percent| percent * most / 100.0),
        (_, Some((mark, of))) => number(mark).filter(|_| number(of) == Some(most)),
        _ => number(cell),
    };
    let mark = mark.map(rounded).filter(|mark| (0.0..=most).contains(mark));
    mark.with_context(|| {
        format!(
            "`mark` must be a number from 0 to {most}, not `{}`",
            clipped(cell, 40)
        )
    })
}
