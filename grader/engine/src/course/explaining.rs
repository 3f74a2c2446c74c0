//! Grading for a student who cannot save and try again: first the verdict, and then every failed check explained.

use super::grading::{Graded, marked};
use super::near_miss::Nearness;
use crate::checks::{Edge, Exam, Failure, NotPassed, Status, Undiagnosed};
use crate::diagnosis::{Diagnosis, Inquiry};
use crate::language::Words;
use crate::topic::FailureKind;
use crate::{checks, diagnosis};
use anyhow::Result;

pub struct Explained {
    pub graded: Graded,
    /// The first is that of `graded`. Checks that one function fails in the very same way count once.
    pub failed: Vec<FailedCheck>,
    pub nearness: Nearness,
    /// The edges, such as an empty list, away from which a wrong function is right.
    pub edges: Vec<Edge>,
    /// Whether the diagnosis has not ended, or has failed.
    pub is_unfinished: bool,
}

pub struct FailedCheck {
    pub check: String,
    pub function: Option<String>,
    pub failure: Failure,
    /// Only a function's first failure has its line searched for.
    pub is_first: bool,
    /// Kept only if the work's own edits gave no small repair.
    inquiry: Option<Inquiry>,
}

impl Explained {
    /// Runs the checks, which settles the marks. Also returns what each of `failed` rests on.
    pub fn verdict(exam: &mut Exam) -> Result<(Explained, Vec<Undiagnosed>)> {
        let examined = checks::examine(exam)?;
        let mut graded = marked(exam, &examined);
        let failing = exam.exercise.checks.iter().zip(&examined.statuses);
        let failing = failing.filter(|(_, status)| **status == Status::Fail);
        let mut failed = Vec::<FailedCheck>::new();
        for ((check, _), finding) in failing.zip(&examined.findings) {
            let (function, failure) = undiagnosed(exam.exercise.language.words(), finding);
            failed.push(FailedCheck {
                check: check.name.clone(),
                is_first: failed.iter().all(|other| other.function != function),
                function,
                failure,
                inquiry: None,
            });
        }
        graded.failure = failed.first().map(|first| first.failure.clone());
        let explained = Explained {
            graded,
            is_unfinished: !failed.is_empty(),
            failed,
            nearness: Nearness::Far,
            edges: Vec::new(),
        };
        Ok((explained, examined.findings))
    }

    /// Says what each wrong call did, and in an instructor's exercise whether it is wrong only at an edge.
    pub fn describe(&mut self, exam: &mut Exam, findings: &[Undiagnosed]) -> Result<()> {
        for (failed, finding) in self.failed.iter_mut().zip(findings) {
            if let Undiagnosed::WrongCall(attempt) = finding {
                failed.failure = diagnosis::what_is_wrong(exam, attempt)?;
                if failed.is_first && exam.exercise.is_own() {
                    self.edges.extend(checks::only_edges(exam, &attempt.case)?);
                }
            }
        }
        self.graded.failure = self.failed.first().map(|first| first.failure.clone());
        Ok(())
    }

    /// Searches for the line at fault in each wrong function, and for a near miss. It changes no score.
    pub fn diagnose(&mut self, exam: &mut Exam, findings: Vec<Undiagnosed>) -> Result<()> {
        let wrong = findings.iter().filter_map(|finding| match finding {
            Undiagnosed::WrongCall(attempt) => Some(attempt.case.function.name.clone()),
            _ => None,
        });
        let mut wrong: Vec<String> = wrong.collect();
        wrong.dedup();
        for (at, (failed, finding)) in self.failed.iter_mut().zip(findings).enumerate() {
            if !failed.is_first && matches!(finding, Undiagnosed::WrongCall(_)) {
                continue;
            }
            let Diagnosis { failure, inquiry } = diagnosis::diagnose(exam, finding, &mut |_| {})?;
            if at == 0 {
                self.graded = self.graded.with_failure(&failure);
                self.graded.remarks = exam.log.remarks.clone();
            }
            failed.inquiry = inquiry.filter(|_| failure.repair.is_none());
            failed.failure = failure;
        }
        self.nearness = Nearness::of(exam, &self.graded, &wrong)?;
        self.is_unfinished = self.failed.iter().any(|failed| failed.failure.is_cut_short);
        Ok(())
    }

    /// Whether pieces of the solution might find a line where the work's own edits have not.
    pub fn could_borrow(&self) -> bool {
        self.failed.iter().any(|failed| failed.inquiry.is_some())
    }

    /// Searches on, with the exam's solution. The work's processes may see pieces of it and pass them to each
    /// other, so this must come after every run whose result counts for a mark or is shown.
    pub fn borrow(&mut self, exam: &mut Exam) -> Result<()> {
        for failed in &mut self.failed {
            match failed.inquiry.take().map(|inquiry| inquiry.borrow(exam)) {
                Some(Ok(Some(failure))) => failed.failure = failure,
                Some(Err(NotPassed::Error(error))) => return Err(error),
                _ => {}
            }
        }
        self.graded.failure = self.failed.first().map(|first| first.failure.clone());
        Ok(())
    }

    /// The failures, without those in which a function only fails again in the very same way.
    pub fn distinct(&self) -> impl Iterator<Item = &FailedCheck> {
        let mut seen = std::collections::HashSet::new();
        self.failed
            .iter()
            .filter(move |failed| seen.insert((&failed.function, &failed.failure.message)))
    }
}

/// The function that a finding is about, and what can be said of it with no diagnosis at all.
fn undiagnosed(words: &Words, finding: &Undiagnosed) -> (Option<String>, Failure) {
    match finding {
        Undiagnosed::DoesNotCompile(error) => {
            let failure = Failure {
                case: words.does_not_compile.to_owned(),
                place: error.place.clone(),
                exhibit: Some(crate::text::clipped(
                    error.clone().in_full().trim_end(),
                    8_000,
                )),
                ..Failure::new(FailureKind::CompileError, &error.message)
            };
            (None, failure)
        }
        Undiagnosed::Placed { failure, function } => (Some(function.clone()), (**failure).clone()),
        Undiagnosed::WrongCall(attempt) => {
            let call = &attempt.case.call;
            let failure = Failure {
                case: format!("wrong for `{call}`"),
                ..Failure::new(
                    FailureKind::WrongValue,
                    format!("`{call}` does not do what it should."),
                )
            };
            (Some(attempt.case.function.short_name().to_owned()), failure)
        }
    }
}
