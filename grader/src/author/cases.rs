//! An exercise's cases for its author: each with its answer, and what there is to know of them all.

use crate::runner::Conditions;
use crate::text::counted;
use anyhow::Result;
use hanoi_engine::checks::oracle::Triviality;
use hanoi_engine::checks::{self, Case, Exam, Want, answers};
use hanoi_engine::edits;
use hanoi_engine::exercise::{Exercise, Recording};
use std::collections::{BTreeSet, HashSet};

/// The cases of every check, each call once.
pub fn all(exam: &Exam) -> Result<Vec<Case>> {
    let (mut cases, mut seen) = (checks::all_cases(exam)?, HashSet::new());
    cases.retain(|case| seen.insert(case.call.clone()));
    Ok(cases)
}

/// Each case as a call with its answer.
pub fn listed(exercise: &Exercise, conditions: &Conditions) -> Result<Vec<String>> {
    let solution = exercise.solution();
    let mut exam = Exam::new(exercise, &solution, conditions)?;
    let mut lines = Vec::new();
    for case in all(&exam)? {
        let answer = match &case.want {
            Want::Answer(recorded) => answers::in_full(exercise, &case.function, &recorded.answer),
            Want::Moves(.., fewest) => counted(*fewest, "move"),
            // Any answer that keeps to the rules will do, so the solution's is one of several.
            _ => {
                let answer = exam.caller.run(&case.call, u64::MAX).ok();
                let bytes = answer.and_then(|answer| answers::bytes(&case.call, &answer));
                bytes.map_or("no answer".to_owned(), |bytes| {
                    answers::in_full(exercise, &case.function, &bytes)
                })
            }
        };
        lines.push(format!("{:#} = {answer}", case.call));
    }
    Ok(lines)
}

/// A sentence on each function whose cases are mostly trivial, or all known to students.
pub fn warnings(exam: &Exam) -> Result<Vec<String>> {
    const REMEDY: &str =
        "Give its check `ranges`, `lengths` or `cases` at which the solution has more to do.";
    let (exercise, cases, mut warnings) = (exam.exercise, all(exam)?, Vec::new());
    let survey = edits::survey(exercise.language, &exam.work.sources)?;
    for function in &exercise.interface.functions {
        let name = &function.name;
        let recorded = cases.iter().filter_map(|case| match &case.want {
            Want::Answer(recorded) if case.function.name == *name => Some(recorded),
            _ => None,
        });
        let triviality = Triviality::of(function, recorded);
        let Triviality {
            cases,
            unrecursed,
            alike,
            ..
        } = triviality;
        let opening = format!("The cases of `{name}` are mostly trivial");
        if triviality.is_one_sided() {
            let answer = answers::shown(exercise, function, &triviality.commonest);
            warnings.push(format!(
                "{opening}: {alike} of {cases} have the answer {answer}. {REMEDY}"
            ));
        } else if triviality.seldom_recurses()
            && (unrecursed < cases || survey.is_recursive(function.short_name()))
        {
            warnings.push(format!(
                "{opening}: the solution does not recurse on {unrecursed} of {cases}. {REMEDY}"
            ));
        }
    }
    warnings.extend(exam.recording.public_notes());
    Ok(warnings)
}

/// What the author should know of the cases: the kinds left out, and those in doubt.
pub fn notes(recording: &Recording, cases: &[Case]) -> Vec<String> {
    let mut notes = Vec::new();
    for (function, kinds) in &recording.left_out {
        notes.extend(
            kinds
                .iter()
                .map(|kind| format!("`{function}` is not tried with {kind}.")),
        );
    }
    let mut doubted = BTreeSet::new();
    for case in cases {
        let function = &case.function.name;
        for doubt in case
            .doubts
            .iter()
            .filter(|doubt| doubted.insert((function.clone(), *doubt)))
        {
            notes.push(format!(
                "Is a case like `{}` ({doubt}) part of the task? An answer that is wrong only there will wait for you. {}",
                case.call,
                doubt.offer(function)
            ));
        }
    }
    notes
}
