//! A student who hands in again may send only the file that they mended, and mean the rest to stand.

use super::grader::Grader;
use super::history::Kept;
use super::intake::{Finder, Found};
use super::mark::Mark;
use super::row::{Concern, Outcome, Row};
use anyhow::Result;
use hanoi_engine::checks::Status;

/// Holds each mark that is lower than in an earlier submission, and rests on less work.
pub fn hold_what_is_left_out(
    row: &mut Row,
    latest: &[Found],
    earlier: &Kept,
    finder: &Finder,
    grader: &Grader,
) {
    let found = match earlier {
        Kept::Files(files) => finder.find(files),
        Kept::Marks(_) => Vec::new(),
    };
    for (at, item) in grader.assignment.items.iter().enumerate() {
        let answer = &row.answers[at];
        let Some(points) = answer.points.filter(|&points| points < item.points) else {
            continue;
        };
        let is_unfinished = answer.status() == Some(Status::Todo);
        let mark: Result<Mark> = match (earlier, found.get(at)) {
            _ if row.waits_on(at, Concern::LeftOut) => continue,
            (_, Some(before))
                if before.edited > latest[at].edited || before.edited > 0 && is_unfinished =>
            {
                grader.grade(item, &before.work, &before.language)
            }
            (Kept::Marks(marks), _) if is_unfinished => match marks.get(&item.id) {
                Some((Outcome::Marked(mark), _)) => Ok(mark.clone()),
                _ => continue,
            },
            _ => continue,
        };
        let id = &item.id;
        match mark.map(|mark| item.credit.points(item.points, &mark).points) {
            Ok(earned) if earned <= points => {}
            Ok(earned) => {
                let text = format!(
                    "{id}: the latest submission leaves out work that earned {earned} in an earlier one"
                );
                row.hold(Concern::LeftOut, text, [at]);
            }
            Err(error) => {
                let text = format!("{id} could not be graded in an earlier submission: {error:#}");
                row.hold(Concern::Ungraded, text, [at]);
            }
        }
    }
}
