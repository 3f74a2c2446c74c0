//! What one failing run shows by itself, before any experiment.

use super::suspect::Suspect;
use super::{mishap, moves, waste, wrong_call};
use crate::checks::{Attempt, Exam, Excess, Failure, Kind, Stop, Want};
use crate::run::tree::Tree;
use crate::run::wire::{Answer, End};
use crate::source::{Place, Survey};
use crate::topic::Topic;

pub fn suspect(
    exam: &mut Exam,
    survey: &Survey,
    attempt: &Attempt,
    (failure, excess): (&Failure, Option<&Excess>),
    (again, tree): (&Answer, &Tree),
) -> Result<Suspect, Stop> {
    let has_returned = matches!(attempt.answer.end, End::Returned { .. });
    let is_about_moves =
        failure.exhibit.is_some() || has_returned || failure.kind == Kind::IllegalMove;
    let mut suspect = match (&attempt.case.want, excess) {
        _ if tree.nodes.is_empty() => Suspect::default(),
        (Want::Moves(puzzle, ..), _) if is_about_moves => {
            moves::suspect(attempt, puzzle, tree, survey)
        }
        (_, Some(excess)) => waste::suspect(exam, attempt, excess, tree)?,
        _ if has_returned => match waste::stale_answer(exam, tree) {
            Some(suspect) => suspect,
            None => wrong_call::suspect(exam, survey, attempt, tree)?,
        },
        _ => mishap::suspect(exam.program()?, survey, &attempt.answer, again, tree),
    };
    if attempt.case.topic == Some(Topic::WrittenIn) && !suspect.is_proved {
        let (work, map) = (exam.work, exam.program()?.map());
        let lines = again.passed.iter().filter_map(|mark| map.place(*mark));
        let written_in = lines
            .filter(|it| work.line_at(it).is_some_and(|it| names_a_peg(&it)))
            .min();
        (suspect.place, suspect.topic) = written_in.map_or((suspect.place, suspect.topic), |it| {
            (Some(it.clone()), None)
        });
    }
    if let Some(place) = printing(exam, attempt, again, tree)? {
        let why = "The call prints, and does nothing else that the grader can see.".to_owned();
        suspect = Suspect {
            place: Some(place),
            why,
            notes: suspect.notes,
            ..Suspect::default()
        }
        .about(Topic::Printed);
        suspect.is_about_the_run = true;
    }
    Ok(suspect)
}

pub fn names_a_peg(line: &str) -> bool {
    ["Peg::A", "Peg::B", "Peg::C"]
        .iter()
        .any(|it| line.contains(it))
}

/// The first line that printed, in a call that should have moved or pushed and only printed.
fn printing(
    exam: &mut Exam,
    attempt: &Attempt,
    again: &Answer,
    tree: &Tree,
) -> Result<Option<Place>, Stop> {
    let function = attempt.case.function;
    let acts = function.takes_tower() || function.changed().next().is_some();
    let is_idle = matches!(again.end, End::Returned { .. })
        && again.moves.is_empty()
        && tree.changes(0).is_empty();
    if !acts || !is_idle || again.printed.is_empty() {
        return Ok(None);
    }
    let (work, map) = (exam.work, exam.program()?.map());
    let lines = again.passed.iter().filter_map(|mark| map.place(*mark));
    let text = |it: &Place| work.line_at(it).unwrap_or_default();
    // A file that also moves or pushes is only printing to see what it does.
    let tries = work.sources.values().any(|it| {
        it.lines()
            .any(|it| !it.trim_start().starts_with("//") && it.contains(".move_disk("))
    });
    let pushes = lines.clone().any(|it| text(it).contains(".push("));
    Ok(lines
        .filter(|it| text(it).contains("print") && !tries && !pushes)
        .min()
        .cloned())
}
