//! Runs one check's cases in order, the smallest first, until one is certainly wrong.

use super::case::{Attempt, Case, Leeway};
use super::exam::Exam;
use super::outcome::{Checked, NotPassed};
use super::pace;
use super::pace::Pace;
use super::{doubts, limits, tower};
use crate::exercise::Doubt;
use crate::language::Scale;
use crate::wire::{Answer, End};
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

/// Work inside the library is stopped only by the clock or the memory. After this many such calls, the large cases are left out.
const MOST_STUCK: usize = 2;

/// A wrong answer that the exercise may not be asking about.
pub struct Doubted {
    pub doubts: BTreeSet<Doubt>,
    pub attempt: Attempt,
}

/// The steps that a case is first given.
pub struct StepLimits {
    /// A call of more steps is slow, and doubling soon makes it a timeout.
    pub usual: u64,
    /// Once a call has been excused, the others that could be are stopped this soon.
    pub brief: u64,
}

impl StepLimits {
    pub fn of(case: &Case, scale: Scale) -> StepLimits {
        StepLimits {
            usual: 10 * scale.steps + 20 * case.steps(),
            brief: scale.steps / 2 + 20 * case.steps(),
        }
    }
}

#[derive(Default)]
struct Trial {
    paces: HashMap<String, Pace>,
    has_excused: bool,
    stuck: usize,
    /// Whether a call that has to finish has needed more than its usual steps.
    is_slow: bool,
    doubted: Vec<Doubted>,
    /// The right answer to the case before.
    last: Option<Rc<Answer>>,
}

/// Gives the first wrong answer for each doubt, if there are no others.
pub fn run(exam: &mut Exam, cases: &[Case]) -> Checked<Vec<Doubted>> {
    let (mut trial, scale) = (Trial::default(), exam.exercise.language.scale());
    for (at, case) in cases.iter().enumerate() {
        if !trial.wants(case) {
            continue;
        }
        if at > 0 {
            let next = cases[at..].iter().filter(|next| trial.wants(next));
            exam.caller
                .send_ahead(next.map(|next| (&next.call, trial.first_steps(next, scale))))?;
        }
        let mut case = case.clone();
        let last = trial
            .last
            .take()
            .filter(|_| cases[at - 1].function.name == case.function.name);
        case.limits
            .extend(last.and_then(|before| limits::after(&case.check.settings, &before)));
        let answer = trial.answer(exam, &case, &cases[at..])?;
        trial.settle(exam, Attempt::wrong(case, answer))?;
    }
    Ok(trial.doubted)
}

impl Trial {
    fn wants(&self, case: &Case) -> bool {
        (case.leeway == Leeway::None || self.stuck < MOST_STUCK)
            && !self.has_failed_within(case, &case.doubts)
    }

    /// Whether the case's function has been wrong already, with no doubts beyond these.
    fn has_failed_within(&self, case: &Case, doubts: &BTreeSet<Doubt>) -> bool {
        self.doubted.iter().any(|earlier| {
            earlier.attempt.case.function.name == case.function.name
                && earlier.doubts.is_subset(doubts)
        })
    }

    fn first_steps(&self, case: &Case, scale: Scale) -> u64 {
        let limits = StepLimits::of(case, scale);
        match case.leeway {
            Leeway::None | Leeway::SlowMoves if self.is_slow => u64::MAX,
            Leeway::Growing | Leeway::Large | Leeway::Far if self.has_excused => limits.brief,
            _ => limits.usual,
        }
    }

    fn excuses(&mut self, case: &Case, answer: &Answer) -> bool {
        let pace = self.paces.entry(case.function.name.clone()).or_default();
        pace.excuses(case, answer)
    }

    /// Runs a case with a limit on its steps, and again with all its time if that decides nothing.
    fn answer(&mut self, exam: &mut Exam, case: &Case, rest: &[Case]) -> Checked<Rc<Answer>> {
        let steps = self.first_steps(case, exam.exercise.language.scale());
        let answer = exam.caller.run(&case.call, steps)?;
        let is_excused = case.leeway != Leeway::SlowMoves && self.excuses(case, &answer);
        if answer.counts.steps <= steps {
            let is_stuck = matches!(answer.end, End::OutOfTime { .. } | End::OutOfMemory);
            self.stuck += usize::from(is_stuck && is_excused);
            return Ok(answer);
        }
        if is_excused || limits::excess(case, &answer).is_some() {
            return Ok(answer);
        }
        let map = exam.caller.program()?.map();
        let is_in_a_loop =
            matches!(&answer.end, End::OutOfTime { hits } if map.busiest_loop(hits).is_some());
        if !std::mem::replace(&mut self.is_slow, true) && !is_in_a_loop {
            look_ahead(exam, rest)?;
        }
        let answer = exam.caller.run(&case.call, u64::MAX)?;
        self.stuck += usize::from(self.excuses(case, &answer));
        Ok(answer)
    }

    fn settle(&mut self, exam: &mut Exam, attempt: Attempt) -> Checked {
        let (case, answer) = (&attempt.case, &attempt.answer);
        let unwritten = exam.caller.unwritten(answer);
        if let Some(place) =
            unwritten.filter(|_| case.is_certain() && tower::is_legal(&case.call, answer))
        {
            exam.log.attempts.push(attempt);
            return Err(NotPassed::NotStarted(place));
        }
        if self.excuses(case, answer) {
            if answer.end.is_exhaustion() && !std::mem::replace(&mut self.has_excused, true) {
                exam.log.remark(pace::remark(case));
            }
            return Ok(());
        }
        let is_right = exam.judge.is_right(case, answer)?;
        exam.log.attempts.push(Attempt {
            is_right,
            ..attempt.clone()
        });
        if is_right {
            let pace = self.paces.entry(case.function.name.clone()).or_default();
            pace.note_right(case, answer);
            self.last = Some(attempt.answer);
            return Ok(());
        }
        let doubts = doubts::of(exam.exercise, &attempt);
        if doubts.is_empty() {
            return Err(NotPassed::wrong_call(attempt));
        }
        if !self.has_failed_within(case, &doubts) {
            self.doubted.push(Doubted { doubts, attempt });
        }
        Ok(())
    }
}

/// Work that doubles with each size would spend its time on the way up, and where it ran out would
/// depend on the machine. The largest cases show it at once, and the same way every time.
fn look_ahead(exam: &mut Exam, cases: &[Case]) -> Checked {
    let must_finish = |case: &&Case| case.leeway == Leeway::None && case.is_certain();
    for case in cases.iter().rev().filter(must_finish).take(4) {
        let answer = exam.caller.run(&case.call, u64::MAX)?;
        if let End::OutOfTime { .. } = answer.end {
            let case = case.clone();
            let attempt = Attempt::wrong(case, answer);
            exam.log.attempts.push(attempt.clone());
            return Err(NotPassed::wrong_call(attempt));
        }
    }
    Ok(())
}
