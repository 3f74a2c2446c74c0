//! Finds a warning of the compiler's that bears on a failing run.

use super::clue::Clue;
use super::observed::Observed;
use crate::checks::{Checked, Evidence, Exam};
use crate::source::{Diagnostic, Lint, Place};
use crate::topic::Topic;

pub fn clue(exam: &mut Exam, seen: &Observed) -> Checked<Option<Clue>> {
    let warnings = exam.caller.program()?.warnings(&exam.work.sources)?;
    Ok(warnings.iter().find_map(|warning| {
        let place = line_of(warning).filter(|place| bears_on(warning, place, seen))?;
        let about = match warning.lint {
            Some(Lint::UnreachableCode) => "nothing after this line can run",
            _ => &warning.message,
        };
        let why = match warning.lint == Some(Lint::UnusedVariable) && hides_another(place, seen) {
            true => format!("The compiler warns: {about}. This line makes a new variable, and leaves the older one of that name as it was."),
            false => format!("The compiler warns: {about}."),
        };
        Some(Clue {
            evidence: Evidence::Compiler,
            topic: (warning.lint == Some(Lint::UnusedResult)).then_some(Topic::UnusedResult),
            ..Clue::on(Some(place.clone())).because(why)
        })
    }))
}

/// Where code cannot run, the line to look at is the one before it that is the cause.
fn line_of(warning: &Diagnostic) -> Option<&Place> {
    match warning.lint {
        Some(Lint::UnreachableCode | Lint::UnreachableBranch) => warning.places.iter().min(),
        _ => warning.places.first(),
    }
}

fn bears_on(warning: &Diagnostic, place: &Place, seen: &Observed) -> bool {
    let Observed {
        survey, ran, tree, ..
    } = seen;
    let is_beside = |other: &Place| survey.function_at(other) == survey.function_at(place);
    let makes_a_call = || {
        tree.nodes
            .iter()
            .any(|node| node.place.as_ref() == Some(place))
    };
    match warning.lint {
        Some(Lint::UnreachableBranch) => ran.iter().any(is_beside),
        _ if !ran.contains(place) => false,
        Some(Lint::UnusedVariable | Lint::UnusedAssignment)
            if !tree.call(0).is_some_and(|call| call.has_returned) =>
        {
            false
        }
        // A variable that is merely left over does no harm, and nor does a first value that is replaced.
        Some(Lint::UnusedVariable) => {
            hides_another(place, seen) || !survey.line(place).declares.is_empty() && makes_a_call()
        }
        Some(Lint::UnusedAssignment) => !survey.line(place).changes.is_empty(),
        _ => true,
    }
}

/// Whether a line declares a name that an earlier line of its function has declared.
fn hides_another(place: &Place, Observed { survey, .. }: &Observed) -> bool {
    let (names, lines) = (&survey.line(place).declares, survey.lines_beside(place));
    let mut earlier = lines.iter().filter(|(at, _)| *at < place);
    earlier.any(|(_, line)| line.declares.iter().any(|name| names.contains(name)))
}
