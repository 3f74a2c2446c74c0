//! From a failing run to a line, the evidence for it, and a reason. It names no exercise, and its
//! advice comes from the exercise's data.

mod advice;
mod candidates;
mod clue;
mod first_look;
mod inquiry;
mod locate;
mod memo;
mod mishap;
mod mistakes;
mod moves;
mod observed;
mod plainest;
mod repair;
mod restoring;
mod stages;
mod suspects;
mod symptom;
mod traced_call;
mod traced_moves;
pub mod trials;
mod values;
mod warning;
mod waste;
mod wrong_call;

pub use inquiry::Inquiry;
pub use plainest::plainest;
pub use symptom::{ENDLESS, did_not_return, retraced, what_is_wrong};

use crate::checks::{Attempt, Checked, Evidence, Exam, Failure, Undiagnosed};
use crate::exercise::{Book, Occasion, Work};
use crate::language::Language;
use crate::run::outline::Note;
use crate::run::tree::Tree;
use crate::run::{Call, Program};
use crate::source::{CompileError, Sources};
use crate::topic::FailureKind;
use crate::wire::Answer;
use anyhow::Result;
use std::panic::{self, AssertUnwindSafe};

const SEARCH_FAILED: &str =
    "The grader's search for the line at fault broke down. The case above is wrong all the same.";

pub struct Diagnosis {
    pub failure: Failure,
    /// For a wrong call, what the failure rests on, unless the search broke down.
    pub inquiry: Option<Inquiry>,
}

/// Explains what a check found. `early` is shown the failure before its line is searched for.
pub fn diagnose(
    exam: &mut Exam,
    finding: Undiagnosed,
    early: &mut dyn FnMut(&Failure),
) -> Result<Diagnosis> {
    let (exercise, sources) = (exam.exercise, &exam.work.sources);
    let mut failure = match finding {
        Undiagnosed::DoesNotCompile(error) => Failure {
            mended: error.mend(sources),
            ..not_compiled(exercise.language, exercise.book, &error, sources)
        },
        Undiagnosed::Placed {
            mut failure,
            function,
        } => {
            if failure.question.is_none() {
                let occasion = Occasion {
                    kind: Some(failure.kind),
                    function: &function,
                    ..Occasion::default()
                };
                advice::give(&mut failure, exercise, &occasion);
            }
            *failure
        }
        Undiagnosed::WrongCall(attempt) => {
            let attempt = plainest(exam, *attempt);
            return diagnose_call(exam, attempt, early);
        }
    };
    failure.quote_its_line(exam.work);
    Ok(Diagnosis {
        failure,
        inquiry: None,
    })
}

/// The same for this very call, even where a plainer one fails too.
pub fn diagnose_call(
    exam: &mut Exam,
    attempt: Attempt,
    early: &mut dyn FnMut(&Failure),
) -> Result<Diagnosis> {
    let mut so_far = what_is_wrong(exam, &attempt)?;
    let searched = panic::catch_unwind(AssertUnwindSafe(|| -> Checked<Diagnosis> {
        let inquiry = Inquiry::open(exam, attempt, so_far.clone(), &mut |failure| {
            so_far = failure.clone();
            early(failure);
        })?;
        Ok(Diagnosis {
            failure: inquiry.failure(exam)?,
            inquiry: Some(inquiry),
        })
    }));
    if let Ok(Ok(diagnosis)) = searched {
        return Ok(diagnosis);
    }
    // The verdict is settled already, and no fault in the search may cost it.
    exam.runner.ensure_wanted()?;
    exam.log.remark(SEARCH_FAILED);
    so_far.is_cut_short = true;
    Ok(Diagnosis {
        failure: so_far,
        inquiry: None,
    })
}

pub fn not_compiled(
    language: &dyn Language,
    book: Book,
    error: &CompileError,
    sources: &Sources,
) -> Failure {
    let explained = language.explain(error, sources);
    Failure {
        case: language.words().does_not_compile.to_owned(),
        place: explained.place,
        evidence: Evidence::Compiler,
        reason: explained.sentence,
        reading: explained.section.and_then(|section| book.reading(section)),
        exhibit: Some(explained.errors).filter(|errors| !errors.is_empty()),
        ..Failure::new(FailureKind::CompileError, &error.message)
    }
}

/// Explains a call that did not return, from its trace alone, and gives the notes for its tree.
pub fn stopped(
    language: &dyn Language,
    program: &dyn Program,
    work: &Work,
    call: &Call,
    answer: &Answer,
    tree: &Tree,
) -> Result<(Failure, Vec<Note>)> {
    let mut clue = mishap::clue(
        language.words(),
        program,
        &crate::edits::survey(language, &work.sources)?,
        answer,
        answer,
        tree,
    );
    let run = mistakes::FailingRun {
        case: call.to_string(),
        end: &answer.end,
        again: answer,
        tree,
        is_steady: true,
    };
    // With no answer to hold the run against, only a panic shows that a mistake has had an effect.
    if answer.end.cause().is_some()
        && let Some(mistake) = mistakes::find(language, &work.sources, program.map(), run)?.first()
    {
        (clue.place, clue.why) = (Some(mistake.place.clone()), mistake.sentence.clone());
    }
    let mut failure = Failure {
        place: clue.place,
        reason: Some(clue.why).filter(|why| !why.is_empty()),
        ..did_not_return(language.words(), call, answer)
    };
    failure.quote_its_line(work);
    Ok((failure, clue.notes))
}
