//! What one failing run shows by itself, before any experiment.

use super::clue::Clue;

use super::{mishap, moves, restoring, values, waste, wrong_call};
use crate::checks::{Attempt, Checked, Exam, Excess, Failure, Want};
use crate::run::tree::Tree;
use crate::source::{Model, Place, Purpose, Survey};
use crate::topic::FailureKind;
use crate::topic::Topic;
use crate::wire::Answer;
use std::collections::BTreeSet;

pub fn clue(
    exam: &mut Exam,
    survey: &Survey,
    attempt: &Attempt,
    (failure, excess): (&Failure, Option<&Excess>),
    (again, tree): (&Answer, &Tree),
    ran: &BTreeSet<Place>,
) -> Checked<Clue> {
    let has_returned = attempt.answer.has_given_a_value();
    let is_about_moves =
        failure.exhibit.is_some() || has_returned || failure.kind == FailureKind::IllegalMove;
    let mut clue = match (&attempt.case.want, excess) {
        _ if tree.nodes.is_empty() => Clue::default(),
        (Want::Moves(puzzle, ..), _) if is_about_moves => {
            moves::clue(attempt, is_smallest(exam, attempt), puzzle, tree, survey)
        }
        (_, Some(excess)) => waste::clue(exam, attempt, excess, tree)?,
        _ if has_returned => {
            // A function may pass its answer on through a global variable, which no trace shows.
            let is_all_seen = !exam.caller.program()?.map().has_globals;
            let dropped =
                values::dropped_result(survey, tree).or_else(|| values::changed_copy(survey, tree));
            let dropped = dropped.filter(|_| is_all_seen && again.printed.is_empty());
            match dropped.or_else(|| restoring::clue(survey, tree)) {
                Some(clue) => clue,
                None => wrong_call::clue(exam, survey, attempt, tree, ran)?,
            }
        }
        _ => mishap::clue(
            exam.exercise.language.words(),
            exam.caller.program()?,
            survey,
            &attempt.answer,
            again,
            tree,
        ),
    };
    if attempt.case.topic == Some(Topic::WrittenIn) && !clue.is_proved() {
        let mut naming = clue.place.iter().chain(ran);
        if let Some(place) = naming
            .find(|place| survey.model.names_a_peg(place))
            .cloned()
        {
            let why = "This line names one particular peg, and the call is right only with the pegs in their usual order.";
            clue = Clue {
                notes: clue.notes,
                ..Clue::on(Some(place)).because(why).proved()
            };
        }
    }
    let function = &attempt.case.function;
    let should_act =
        function.takes_tower() || !function.prints && function.changed().next().is_some();
    let is_idle = again.has_returned() && again.moves.is_empty() && tree.changes(0).is_empty();
    if should_act
        && is_idle
        && !again.printed.is_empty()
        && let Some(place) = only_printing(&survey.model, ran)
    {
        clue = Clue {
            notes: clue.notes,
            is_about_the_run: true,
            ..Clue::on(Some(place.clone()))
                .because("The call prints, and does nothing else that the grader can see.")
                .about(Topic::Printed)
        };
    }
    Ok(clue)
}

/// Whether no smaller case of the same function has failed.
fn is_smallest(exam: &Exam, Attempt { case, .. }: &Attempt) -> bool {
    let mut attempts = exam.log.attempts_of(&case.function.name);
    attempts.all(|other| other.is_right || other.case.size >= case.size)
}

/// The first line that printed. Work that also moves or adds to a list prints only to see what it does, and has none.
fn only_printing<'a>(model: &Model, ran: &'a BTreeSet<Place>) -> Option<&'a Place> {
    let first_that = |purpose| ran.iter().find(|place| model.line_does(place, purpose));
    let acts = model.any_line_does(Purpose::MoveDisk) || first_that(Purpose::Append).is_some();
    first_that(Purpose::Print).filter(|_| !acts)
}
