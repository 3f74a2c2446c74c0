//! The edits that mend one failing case, and how far each gets on the function's other cases.

use super::trials::{Miss, Trials};
use crate::checks::{Attempt, Case, Exam, Want, cases_of_function};
use crate::source::{Edit, Place, Survey};
use anyhow::Result;
use std::collections::{BTreeSet, HashSet};
use std::ops::RangeInclusive;

const MOST_EDITS: usize = 700;
/// The most edits that are tried on further cases once they have mended the failing one.
const MOST_SURVIVORS: usize = 150;
/// The most edits that mend only some cases and are weighed on a sample of the others.
const MOST_WEIGHED: usize = 16;
/// The most cases in a sample, and the most steps that the solution takes on one.
const SAMPLE: usize = 30;
const MOST_SAMPLED_STEPS: u64 = 2_000;

/// One failing run of a piece of work.
pub struct Failing<'a> {
    pub survey: &'a Survey,
    pub attempt: &'a Attempt,
    /// The lines that it ran.
    pub ran: &'a BTreeSet<Place>,
    /// Of equally small edits, one on these lines comes first.
    pub likely: Vec<&'a Place>,
}

/// The edits of some costs that mend the failing case. Each is an index into the survey's edits.
pub struct Candidates<'a> {
    failing: &'a Failing<'a>,
    trials: Trials,
    /// The function's cases, and those that other functions have passed.
    own: Vec<Case>,
    others: Vec<Case>,
    /// Those not yet tried on further cases, the likeliest last.
    waiting: Vec<usize>,
    partial: Vec<Partial>,
}

/// An edit that mends the failing case and breaks none before it, but fails a later one.
struct Partial {
    edit: usize,
    miss: Miss,
}

/// Such an edit, with how many of some small cases it gets right.
pub struct Progress {
    pub edit: Edit,
    pub right: usize,
    /// Whether the first case that it fails has only passed a limit on work.
    pub is_only_slow: bool,
}

impl<'a> Candidates<'a> {
    pub fn find(
        exam: &mut Exam,
        failing: &'a Failing,
        costs: RangeInclusive<u8>,
    ) -> Result<Candidates<'a>> {
        let Failing {
            survey,
            attempt,
            ran,
            likely,
        } = failing;
        let rank = |&at: &usize| rank(survey, at, likely);
        let is_tried = |edit: &Edit| costs.contains(&edit.cost) && has_run(edit, ran);
        let mut edits =
            Vec::from_iter((0..survey.edits.len()).filter(|&at| is_tried(&survey.edits[at])));
        edits.sort_by_key(rank);
        edits.truncate(MOST_EDITS);
        let mut trials = Trials::build(exam, survey, Some(attempt), edits)?;
        let mut waiting = trials.mending(exam, &trials.edits(), &attempt.case)?;
        waiting.sort_by_key(rank);
        waiting.truncate(MOST_SURVIVORS);
        waiting.reverse();
        Ok(Candidates {
            failing,
            trials,
            own: distinct_cases(exam, &attempt.case)?,
            others: passed_by_other_functions(exam, &attempt.case),
            waiting,
            partial: Vec::new(),
        })
    }

    pub fn is_stuck(&self) -> bool {
        self.trials.is_stuck()
    }

    /// The next edit that gets every case right, of those that are `wanted`.
    pub fn next_whole(
        &mut self,
        exam: &mut Exam,
        wanted: &dyn Fn(&Edit) -> bool,
    ) -> Result<Option<usize>> {
        let Failing {
            survey, attempt, ..
        } = self.failing;
        let failing = self
            .own
            .iter()
            .position(|case| case.call == attempt.case.call);
        while let Some(at) = self.waiting.pop().filter(|_| !self.is_stuck()) {
            let edit = &survey.edits[at];
            if !wanted(edit) {
                continue;
            }
            let affected = self
                .others
                .iter()
                .filter(|case| survey.runs(case.function.short_name(), edit));
            let cases: Vec<&Case> = self.own.iter().chain(affected).collect();
            match self.trials.first_wrong(exam, at, &cases)? {
                None => return Ok(Some(at)),
                Some(miss) if Some(miss.at) > failing && miss.at < self.own.len() => {
                    self.partial.push(Partial { edit: at, miss })
                }
                Some(_) => {}
            }
        }
        Ok(None)
    }

    /// The edits so far that get further than the work did, though not to the end.
    pub fn progress(&mut self, exam: &mut Exam) -> Result<Vec<Progress>> {
        self.partial
            .sort_by_key(|partial| std::cmp::Reverse(partial.miss.at));
        let failing = &self.failing.attempt.case.call;
        let later = self.own.iter().skip_while(|case| case.call != *failing);
        let sample = small_sample(later.take(3 * SAMPLE));
        let mut progress = Vec::new();
        for &Partial { edit, miss } in self.partial.iter().take(MOST_WEIGHED) {
            let right = self
                .trials
                .count_right(exam, edit, sample.iter().copied())?;
            let edit = self.failing.survey.edits[edit].clone();
            progress.push(Progress {
                edit,
                right,
                is_only_slow: miss.is_slow,
            });
        }
        Ok(progress)
    }
}

fn rank(survey: &Survey, at: usize, likely: &[&Place]) -> impl Ord + use<> {
    let edit = &survey.edits[at];
    let likelihood = likely.iter().position(|place| **place == edit.place);
    let is_closing = !edit.adds && survey.closing_value(&edit.place).is_some();
    (edit.cost, is_closing, likelihood.unwrap_or(usize::MAX), at)
}

fn has_run(edit: &Edit, ran: &BTreeSet<Place>) -> bool {
    let (file, line) = (edit.place.file.clone(), edit.statement);
    ran.contains(&Place { file, line })
}

fn passed_by_other_functions(exam: &Exam, like: &Case) -> Vec<Case> {
    let right = exam.log.attempts.iter().filter(|attempt| attempt.is_right);
    let cases = right.map(|attempt| &attempt.case);
    cases
        .filter(|case| case.function.name != like.function.name)
        .cloned()
        .collect()
}

/// The cases of every check of a function. A call that must take the fewest moves need not also be legal.
fn distinct_cases(exam: &Exam, like: &Case) -> Result<Vec<Case>> {
    let mut cases = cases_of_function(exam, &like.function.name)?;
    let strict: HashSet<_> = cases
        .iter()
        .filter(|case| !case.is_lenient())
        .map(|case| case.call.clone())
        .collect();
    let mut seen = HashSet::new();
    cases.retain(|case| {
        !(case.is_lenient() && strict.contains(&case.call))
            && (matches!(case.want, Want::Answer(_)) || seen.insert(case.call.clone()))
    });
    // The order of the checks is not always that of size.
    if !matches!(like.want, Want::Answer(_)) {
        cases.sort_by_key(|case| case.size);
    }
    Ok(cases)
}

/// Quick cases, spread evenly over these.
pub fn small_sample<'a>(cases: impl Iterator<Item = &'a Case>) -> Vec<&'a Case> {
    let quick = Vec::from_iter(cases.filter(|case| case.steps() <= MOST_SAMPLED_STEPS));
    let every = quick.len().div_ceil(SAMPLE).max(1);
    quick.into_iter().step_by(every).collect()
}
