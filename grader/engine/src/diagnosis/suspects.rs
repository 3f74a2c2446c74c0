//! Chooses a line where nothing has shown which is at fault, and says how little that choice rests on.

use super::candidates::{Progress, small_sample};
use super::clue::Clue;
use super::observed::Observed;
use super::symptom::lines_run;
use crate::checks::{Attempt, Checked, Exam, cases_of_function};
use crate::source::{Edit, Family, Part, Place, names_a_memo};
use std::collections::HashMap;

/// The cases that are traced are among those before the failing one, and this many after it.
const MOST_AFTER: usize = 80;
/// A line that scores this share of the best is as likely. A smaller gap may be down to one case.
const ALIKE: f64 = 0.85;

/// How many cases passed, and how many failed.
#[derive(Clone, Copy, Default)]
struct Verdicts {
    right: usize,
    wrong: usize,
}

pub fn likeliest(
    exam: &mut Exam,
    attempt: &Attempt,
    seen: &Observed,
    progress: &[Progress],
) -> Checked<Clue> {
    let Observed { survey, clue, .. } = seen;
    let is_closing = |place: &Place| survey.closing_value(place).is_some();
    let as_it_is = || {
        let why = format!(
            "{} It goes wrong at this line, but the cause may be elsewhere.",
            clue.why
        );
        clue.clone().because(why)
    };
    if let Some(clue) = progress.iter().find_map(|made| by_its_family(&made.edit)) {
        return Ok(clue);
    }
    if clue.topic.is_some() || !clue.is_vague && !clue.place.as_ref().is_some_and(is_closing) {
        return Ok(as_it_is());
    }
    let lines = most_often_wrong(exam, attempt, seen)?;
    if clue
        .place
        .as_ref()
        .is_some_and(|place| lines.contains(place))
    {
        return Ok(as_it_is());
    }
    let improved = progress
        .iter()
        .filter(|made| !made.is_only_slow && !made.edit.family.switches_off());
    // With no smaller call, so few lines have run that a small edit is seldom right by chance.
    let is_likely = |edit: &&Edit| {
        lines.contains(&edit.place)
            || !seen.has_recursed() && edit.cost == 1 && does_work(exam, seen, &edit.place)
    };
    let improved = improved
        .map(|made| &made.edit)
        .find(is_likely)
        .map(|edit| &edit.place);
    let busiest = lines
        .iter()
        .rev()
        .max_by_key(|place| survey.model.on_line(place).count());
    let why = match lines.len() {
        0 => {
            return Ok(Clue::default().because("Nothing that the grader tried points to one line."));
        }
        1 | 2 => {
            "Of the lines that it runs, this one goes most closely with the cases that fail. The cause may still be elsewhere."
        }
        _ => {
            "Nothing that the grader tried points to one line, so this one is only a place to start."
        }
    };
    let place = improved.or(busiest).cloned();
    Ok(Clue::on(place).because(format!("{} {why}", clue.why)))
}

/// Some edits that mend only the first cases still show something of their line, whatever else is wrong.
fn by_its_family(edit: &Edit) -> Option<Clue> {
    let why = match edit.family {
        Family::KeepResult => "This line throws away an answer that this case needs.",
        Family::Undo => {
            "Something is changed before the smaller call here, and is not changed back."
        }
        _ => return None,
    };
    let clue = Clue::on(Some(edit.place.clone()))
        .because(format!("{why} There is more to mend after that."));
    Some(Clue {
        topic: edit.family.topic(),
        ..clue.proved()
    })
}

/// Whether a line has a part in working out the answer, and is not known to be right.
fn does_work(exam: &Exam, seen: &Observed, place: &Place) -> bool {
    let Observed { survey, tree, .. } = seen;
    let line = survey.line(place);
    let calls = Vec::from_iter(
        tree.nodes
            .iter()
            .filter(|node| node.place.as_ref() == Some(place)),
    );
    let only_starts_a_helper = !seen
        .survey
        .is_recursive(survey.function_at(place).unwrap_or_default())
        && matches!(calls[..], [only] if only.depth == 1 && tree.nodes[0].children.len() == 1);
    let only_uses_a_memo =
        calls.is_empty() && names_a_memo(&exam.work.line_at(place).unwrap_or_default());
    let only_hands_on = survey.closing_value(place).is_some()
        || line.hands_on.len() == 1 && line.part != Some(Part::BaseCase);
    let mut attempts = exam
        .log
        .attempts
        .iter()
        .filter(|attempt| Some(attempt.case.function.short_name()) == survey.function_at(place))
        .peekable();
    let has_passed = attempts.peek().is_some() && attempts.all(|attempt| attempt.is_right);
    (line.works || line.part == Some(Part::SmallerCall))
        && !(only_starts_a_helper || only_uses_a_memo || only_hands_on || has_passed)
}

/// The lines of the failing run that best tell the small cases that fail from those that pass, in order.
fn most_often_wrong(exam: &mut Exam, attempt: &Attempt, seen: &Observed) -> Checked<Vec<Place>> {
    let working = seen.ran.iter().filter(|place| does_work(exam, seen, place));
    let mut runs: HashMap<&Place, Verdicts> = working
        .map(|place| (place, Verdicts { right: 0, wrong: 1 }))
        .collect();
    let mut near = cases_of_function(exam, &attempt.case.function.name)?;
    let at = near.iter().position(|case| case.call == attempt.case.call);
    near.truncate(at.unwrap_or(0) + MOST_AFTER);
    for case in small_sample(near.iter().filter(|case| case.call != attempt.case.call)) {
        let (answer, _) = exam.caller.trace(&case.call, 3_000 + 20 * case.steps())?;
        let is_right = exam.judge.is_right(case, &answer)?;
        for place in lines_run(exam, &answer)? {
            if let Some(verdicts) = runs.get_mut(&place) {
                verdicts.right += usize::from(is_right);
                verdicts.wrong += usize::from(!is_right);
            }
        }
    }
    // Ochiai's coefficient, less the factor that is the same for every line.
    let score =
        |Verdicts { right, wrong }: Verdicts| wrong as f64 / ((right + wrong) as f64).sqrt();
    let best = runs.values().copied().map(score).fold(0.0, f64::max);
    runs.retain(|_, verdicts| score(*verdicts) >= ALIKE * best);
    let mut lines: Vec<Place> = runs.into_keys().cloned().collect();
    lines.sort();
    Ok(lines)
}
