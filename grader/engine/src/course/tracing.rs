//! One call of a student's function, traced for them to look at.

use crate::checks::{Attempt, Case, Checked, Exam, Failure, NotPassed, Undiagnosed};
use crate::exercise::{Exercise, Work};
use crate::run::outline::Note;
use crate::run::tree::Tree;
use crate::run::{Call, Runner};
use crate::wire::Answer;
use crate::{checks, diagnosis};
use anyhow::{Context, Result, anyhow};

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

impl Traced {
    pub(super) fn new(call: Call, answer: Answer, tree: Tree) -> Traced {
        Traced {
            call,
            answer,
            tree,
            notes: Vec::new(),
            failure: None,
            remark: None,
            shown: None,
        }
    }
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
    let mut exam = Exam::new(exercise, work, runner)?;
    let findings = checks::examine(&mut exam)?.findings;
    let is_asked = |name: &str| asked.is_none_or(|function| function.name == name);
    let finding = findings
        .into_iter()
        .find(|finding| function_of(finding).is_some_and(is_asked));
    let name = asked.map(|function| &*function.name);
    let name = name.or(finding.as_ref().and_then(function_of));
    let function = exercise
        .interface
        .function(name.unwrap_or(function_in_hand(&exam)))?;
    let traced = match finding {
        Some(Undiagnosed::WrongCall(attempt)) if size.is_none() || size == attempt.case.size => {
            let attempt = diagnosis::plainest(&mut exam, *attempt);
            failing(&mut exam, attempt)
        }
        Some(finding @ Undiagnosed::Placed { .. }) if size.is_none() => placed(&mut exam, finding),
        _ => {
            let (call, case) = checks::sample(&exam, function, size)?;
            sampled(&mut exam, call, case)
        }
    };
    concluded(&mut exam, traced)
}

/// Traces a call that the student has written, and judges it if a check makes that call too.
/// `None` if the text is neither a call as a report writes it, nor one with plain values for arguments.
pub fn trace_call(
    exercise: &Exercise,
    work: &Work,
    runner: &dyn Runner,
    text: &str,
) -> Result<Option<Result<Traced, Box<Failure>>>> {
    let mut exam = Exam::new(exercise, work, runner)?;
    let read = exercise.language.read_call(&exercise.interface, text).ok();
    let read = read.map(|(function, values)| Call::of(exercise, function, &values));
    let unspaced = |text: &str| text.replace(' ', "");
    let case = checks::all_cases(&exam)?
        .into_iter()
        .find(|case| match &read {
            Some(call) => case.call == *call,
            None => unspaced(&case.call.to_string()) == unspaced(text),
        });
    let Some(call) = read.or(case.as_ref().map(|case| case.call.clone())) else {
        return Ok(None);
    };
    let traced = sampled(&mut exam, call, case);
    concluded(&mut exam, traced).map(Some)
}

/// The run that a report is about, without grading again. `None` if its failure is not that of one call.
pub fn trace_failure(exam: &mut Exam, failure: &Failure) -> Option<Traced> {
    let call = &failure.scene.as_ref()?.call;
    let run = exam.caller.trace(call, diagnosis::ENDLESS).ok()?;
    Some(with_failure(call.clone(), run, failure.clone()))
}

fn concluded(exam: &mut Exam, traced: Checked<Traced>) -> Result<Result<Traced, Box<Failure>>> {
    match traced {
        Ok(traced) => Ok(Ok(traced)),
        Err(NotPassed::Failed(finding)) => {
            Ok(Err(diagnosis::diagnose(exam, *finding, &mut |_| {})?
                .failure
                .into()))
        }
        Err(NotPassed::Error(error)) => Err(error),
        Err(NotPassed::NotStarted(place)) => Err(anyhow!("{} is missing", place.file)),
    }
}

/// The function whose call shows a failure, if any call does.
fn function_of(finding: &Undiagnosed) -> Option<&str> {
    match finding {
        Undiagnosed::WrongCall(attempt) => Some(&attempt.case.function.name),
        Undiagnosed::Placed { failure, .. } => Some(&failure.scene.as_ref()?.call.function),
        Undiagnosed::DoesNotCompile(_) => None,
    }
}

/// With nothing wrong, the function to look at is the one being written, or else the main one.
fn function_in_hand<'a>(exam: &'a Exam) -> &'a str {
    let is_begun = |Attempt {
                        answer, is_right, ..
                    }: &&Attempt| {
        !is_right && (!answer.printed.is_empty() || !answer.moves.is_empty())
    };
    let begun = exam.log.attempts.iter().find(is_begun);
    begun.map_or(&exam.exercise.traced, |attempt| &attempt.case.function.name)
}

fn placed(exam: &mut Exam, finding: Undiagnosed) -> Checked<Traced> {
    let failure = diagnosis::diagnose(exam, finding, &mut |_| {})?.failure;
    let scene = failure.scene.as_ref().context("the failure has no call")?;
    let run = exam.caller.trace(&scene.call, u64::MAX)?;
    Ok(with_failure(scene.call.clone(), run, failure))
}

fn with_failure(call: Call, (answer, tree): (Answer, Tree), failure: Failure) -> Traced {
    let notes = failure.scene.iter().flat_map(|scene| &scene.notes);
    let notes = notes.filter(|(node, _)| *node < tree.nodes.len());
    Traced {
        notes: notes.cloned().collect(),
        failure: Some(failure),
        ..Traced::new(call, answer, tree)
    }
}

fn failing(exam: &mut Exam, attempt: Attempt) -> Checked<Traced> {
    let (run, call) = (
        diagnosis::retraced(exam, &attempt)?,
        attempt.case.call.clone(),
    );
    let shown = checks::drawing(&attempt.case, &attempt.answer);
    let failure = diagnosis::diagnose_call(exam, attempt, &mut |_| {})?.failure;
    Ok(Traced {
        shown,
        ..with_failure(call, run, failure)
    })
}

fn sampled(exam: &mut Exam, call: Call, case: Option<Case>) -> Checked<Traced> {
    let answer = exam.caller.run(&call, u64::MAX)?;
    let is_unwritten = exam.caller.unwritten(&answer).is_some();
    let (is_judged, shown) = (
        case.is_some(),
        case.as_ref()
            .and_then(|case| checks::drawing(case, &answer)),
    );
    if let Some(case) = case.filter(|_| !is_unwritten)
        && !exam.judge.is_right(&case, &answer)?
    {
        return failing(exam, Attempt::wrong(case, answer));
    }
    let (answer, tree) = exam.caller.trace(&call, u64::MAX)?;
    let has_returned = answer.has_returned();
    let failure = (!has_returned && !is_unwritten)
        .then(|| diagnosis::did_not_return(exam.exercise.language.words(), &call, &answer));
    let note = tree.unfinished().pop().filter(|_| !has_returned);
    let words = match is_unwritten {
        true => "is not written yet",
        false => "stops here",
    };
    let note = note.map(|node| (node, words.to_owned()));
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
