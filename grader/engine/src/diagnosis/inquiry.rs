//! The diagnosis of one wrong call: its trace, the search for a repair, and the report that follows from those.

use super::observed::Observed;
use super::repair::{self, Searched};
use super::{advice, locate};
use crate::checks::{Attempt, Checked, Evidence, Exam, Failure};
use crate::edits::survey_beside;
use crate::text::clipped;
use crate::topic::FailureKind;
use crate::wire::End;

pub struct Inquiry {
    attempt: Attempt,
    /// The failure with its call tree, and with no line yet.
    unplaced: Failure,
    seen: Observed,
    searched: Searched,
}

impl Inquiry {
    /// `early` is shown the failure before its line is searched for.
    pub fn open(
        exam: &mut Exam,
        attempt: Attempt,
        mut failure: Failure,
        early: &mut dyn FnMut(&Failure),
    ) -> Checked<Inquiry> {
        let seen = Observed::of(exam, &attempt, &mut failure)?;
        early(&failure);
        let searched = match seen.is_steady {
            true => repair::search(exam, &seen.failing(&attempt))?,
            false => Searched::default(),
        };
        Ok(Inquiry {
            attempt,
            unplaced: failure,
            seen,
            searched,
        })
    }

    /// The failure with its line, its reason and its advice.
    pub fn failure(&self, exam: &mut Exam) -> Checked<Failure> {
        let Inquiry { attempt, seen, .. } = self;
        let mut failure = self.unplaced.clone();
        let topics = locate::name_the_line(&mut failure, exam, attempt, seen, &self.searched)?;
        if failure.place.is_none() {
            failure.place = exam.caller.declaration(&attempt.case.function.name);
        }
        failure.quote_its_line(exam.work);
        say_where_it_stopped(&mut failure, exam, attempt)?;
        advice::for_an_attempt(&mut failure, exam, attempt, &seen.survey, &topics);
        // A plain sentence on the line's own mistake is worth more than a question that fits any line.
        let mut mistakes = seen.mistakes.iter();
        if let Some(mistake) =
            mistakes.find(|mistake| Some(&mistake.place) == failure.place.as_ref())
        {
            failure.question =
                (failure.evidence == Evidence::Repair).then(|| mistake.sentence.clone());
        }
        failure.hides_line = exam.exercise.hides_line;
        Ok(failure)
    }

    /// Goes on with pieces of the solution, which the exam has been given since, and gives the failure anew if they repair it.
    /// All its text is from the earlier runs, so nothing that the work sees in an edit can reach the report.
    pub fn borrow(mut self, exam: &mut Exam) -> Checked<Option<Failure>> {
        if !self.seen.is_steady {
            return Ok(None);
        }
        self.seen.survey =
            survey_beside(exam.exercise.language, &exam.work.sources, &exam.solution)?;
        self.searched =
            repair::search_borrowed(exam, &self.seen.failing(&self.attempt), self.searched)?;
        let is_repaired = locate::trusted(&self.searched, &self.seen).is_some();
        is_repaired.then(|| self.failure(exam)).transpose()
    }
}

/// A panic's message is about the line that panics, which need not be the one that is shown.
fn say_where_it_stopped(failure: &mut Failure, exam: &mut Exam, attempt: &Attempt) -> Checked {
    if let End::Panicked { file, line, .. } = &attempt.answer.end
        && let Some(stopped) = exam.caller.program()?.own_place(file, *line)
        && failure.place.as_ref() != Some(&stopped)
        && failure.kind == FailureKind::Panic
    {
        let code = exam.work.line_at(&stopped).unwrap_or_default();
        failure.message += &format!(" That happens on line {line}, `{}`.", clipped(&code, 60));
    }
    Ok(())
}
