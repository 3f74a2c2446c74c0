//! One call of a student's function, traced for them to look at.

use crate::checks::{Attempt, Case, Exam, Failure, Finding, Stop, oracle};
use crate::exercise::{Exercise, Work};
use crate::run::outline::Note;
use crate::run::tree::Tree;
use crate::run::wire::{Answer, End};
use crate::run::{Call, Runner};
use crate::{checks, diagnosis};
use anyhow::{Result, anyhow};

pub struct Traced {
    pub call: Call,
    pub answer: Answer,
    pub tree: Tree,
    /// The node at fault comes first.
    pub notes: Vec<Note>,
    /// What is wrong with this very call, if anything is.
    pub failure: Option<Failure>,
    /// What else there is to say of the run as a whole.
    pub remark: Option<String>,
    /// The answer drawn in full, under a heading, where it is a path of positions or a plan.
    pub shown: Option<(String, String)>,
}

/// Traces the smallest failing call or, given a size or a function or nothing to fault, a sample.
/// The inner error is a failure that leaves nothing to trace, such as a compile error.
pub fn trace(
    exercise: &Exercise,
    work: &Work,
    runner: &dyn Runner,
    (function, size): (Option<&str>, Option<u32>),
) -> Result<Result<Traced, Box<Failure>>> {
    let asked = function.map(|name| {
        exercise
            .interface
            .function(name)
            .map_err(|why| anyhow!("{} has nothing to trace: {why}", exercise.id))
    });
    let asked = asked.transpose()?;
    let recording = oracle::recording(exercise, runner)?;
    let mut exam = Exam::new(exercise, work, runner, &recording);
    let findings = checks::examine(&mut exam)?.findings;
    let about = |finding: &Finding| match finding {
        Finding::Missed(attempt) => Some(attempt.case.function.name),
        Finding::Placed(failure, _) => failure.scene.as_ref().map(|it| it.call.function),
        Finding::Rejected(_) => None,
    };
    let finding = findings
        .into_iter()
        .find(|it| about(it).is_some_and(|name| asked.is_none_or(|it| it.name == name)));
    // With nothing wrong, the function to look at is the one being written, or else the main one.
    let unfinished = exam
        .tried
        .iter()
        .find(|it| !it.is_right && (!it.answer.printed.is_empty() || !it.answer.moves.is_empty()));
    let name = asked
        .map(|it| it.name)
        .or(finding.as_ref().and_then(about))
        .or(unfinished.map(|it| it.case.function.name));
    let function = exercise
        .interface
        .function(name.unwrap_or(exercise.traced))?;
    let traced = match finding {
        Some(Finding::Missed(attempt)) if size.is_none() || size == attempt.case.size => {
            failing(&mut exam, *attempt)
        }
        Some(Finding::Placed(failure, name)) if size.is_none() => {
            let failure =
                diagnosis::diagnose(&mut exam, Finding::Placed(failure, name), &mut |_| {})?;
            let call = failure
                .scene
                .as_ref()
                .map(|it| it.call.clone())
                .ok_or_else(|| anyhow!("the failure has no call"))?;
            exam.run_traced(&call, u64::MAX)
                .map(|run| with_failure(call, run, failure))
        }
        _ => {
            let (call, case) = checks::sample(&exam, function, size)?;
            sampled(&mut exam, call, case)
        }
    };
    match traced {
        Ok(traced) => Ok(Ok(traced)),
        Err(Stop::Failed(finding)) => {
            Ok(Err(
                diagnosis::diagnose(&mut exam, *finding, &mut |_| {})?.into()
            ))
        }
        Err(Stop::Fault(error)) => Err(error),
        Err(Stop::NotStarted(place)) => Err(anyhow!("{} is missing", place.file)),
    }
}

fn with_failure(call: Call, (answer, tree): (Answer, Tree), failure: Failure) -> Traced {
    let notes = failure
        .scene
        .iter()
        .flat_map(|it| it.blamed.iter().chain(&it.others));
    let notes = notes
        .filter(|note| note.0 < tree.nodes.len())
        .cloned()
        .collect();
    Traced {
        call,
        answer,
        tree,
        notes,
        failure: Some(failure),
        remark: None,
        shown: None,
    }
}

fn failing(exam: &mut Exam, attempt: Attempt) -> Result<Traced, Stop> {
    let (run, call) = (
        diagnosis::retraced(exam, &attempt)?,
        attempt.case.call.clone(),
    );
    let shown = checks::drawing(&attempt.case, &attempt.answer);
    let failure = diagnosis::diagnose(exam, Finding::Missed(attempt.into()), &mut |_| {})?;
    Ok(Traced {
        shown,
        ..with_failure(call, run, failure)
    })
}

fn sampled(exam: &mut Exam, call: Call, case: Option<Case>) -> Result<Traced, Stop> {
    let answer = exam.run(&call, u64::MAX)?;
    let is_unwritten = exam.unwritten(&answer).is_some();
    let (is_judged, shown) = (
        case.is_some(),
        case.as_ref().and_then(|it| checks::drawing(it, &answer)),
    );
    if let Some(case) = case.filter(|_| !is_unwritten)
        && !exam.is_right(&case, &answer)?
    {
        return failing(
            exam,
            Attempt {
                case,
                answer,
                is_right: false,
            },
        );
    }
    let (answer, tree) = exam.run_traced(&call, u64::MAX)?;
    let has_returned = matches!(answer.end, End::Returned { .. });
    let failure =
        (!has_returned && !is_unwritten).then(|| diagnosis::describe_mishap(&call, &answer));
    let note = tree.unfinished().pop().filter(|_| !has_returned);
    let note = note.map(|node| {
        (
            node,
            if is_unwritten {
                "is not written yet"
            } else {
                "stops here"
            }
            .to_owned(),
        )
    });
    let remark = (!is_judged && has_returned)
        .then(|| "No check makes this call, so its answer is not judged.".to_owned());
    Ok(Traced {
        call,
        answer,
        tree,
        notes: Vec::from_iter(note),
        failure,
        remark,
        shown,
    })
}
