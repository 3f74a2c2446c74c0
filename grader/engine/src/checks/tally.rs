//! Finds out whether wrong work is right on nine cases in ten, and meets the exercise's other demands.

use super::case::Attempt;
use super::exam::Exam;
use super::listing::cases_of;
use super::outcome::Checked;
use super::running::{Status, check_method};
use super::{canvass, doubts, idleness, limits};
use crate::interface::Signature;
use anyhow::Result;

/// A function may be wrong on one of every so many of a check's cases.
const ONE_IN: usize = 10;

pub struct Tally {
    pub function: String,
    pub right: usize,
    pub cases: usize,
    /// What the grader could not settle about it, in words for the instructor.
    pub doubt: Option<String>,
}

/// A tally for each function that fails a check, unless one of them is not nearly right. `statuses` are the checks'.
pub fn nearly_right(exam: &mut Exam, statuses: &[Status]) -> Result<Option<Vec<Tally>>> {
    let mut tallies = Vec::new();
    for (number, check) in exam.exercise.checks.iter().enumerate() {
        if statuses[number] == Status::Pass {
            continue;
        }
        if check.settings.kind.is_proof() {
            return Ok(None);
        }
        for function in &check.functions {
            // What these runs have to say is no part of the verdict.
            let log = std::mem::take(&mut exam.log);
            let counted = tally(exam, number, function);
            exam.log = log;
            match canvass::unless_failed(counted)? {
                Some(tally) => tallies.push(tally),
                None => return Ok(None),
            }
        }
    }
    Ok(Some(tallies))
}

fn tally(exam: &mut Exam, number: usize, function: &Signature) -> Checked<Option<Tally>> {
    let (exercise, name) = (exam.exercise, &function.name);
    let mut cases = cases_of(exam, number)?;
    cases.retain(|case| case.function.name == *name);
    // Of the cases in doubt, only so many are run once they go wrong, since they may all be slow.
    let in_doubt = cases.split_off(cases.partition_point(|case| case.is_certain()));
    let is_wrong =
        |attempt: &Attempt| !attempt.is_right && doubts::of(exercise, attempt).is_empty();
    let most_wrong = (cases.len() + in_doubt.len()) / ONE_IN;
    let Some(mut attempts) = canvass::attempts(exam, &cases, is_wrong, most_wrong)? else {
        return Ok(None);
    };
    let doubtful = canvass::attempts(exam, &in_doubt, |attempt| !attempt.is_right, most_wrong)?;
    let mut unsettled = in_doubt
        .first()
        .and_then(|case| case.doubts.last().cloned());
    let is_whole = doubtful.is_some();
    attempts.extend(doubtful.unwrap_or_default());
    let is_over_a_limit = |attempt: &Attempt| {
        attempt.case.is_certain() && limits::excess(&attempt.case, &attempt.answer).is_some()
    };
    if attempts.iter().any(is_over_a_limit) {
        return Ok(None);
    }
    let all = attempts.len();
    let mut wrong = attempts.iter().filter(|attempt| !attempt.is_right);
    unsettled = wrong
        .find_map(|attempt| doubts::of(exercise, attempt).pop_last())
        .or(unsettled);
    attempts.retain(|attempt| attempt.is_right || is_wrong(attempt));
    let (settled, is_by_work) = (
        attempts.len(),
        idleness::is_right_by_work(exam, function, &attempts),
    );
    attempts.retain(|attempt| attempt.is_right);
    let is_enough = |cases: usize| (cases - attempts.len()) * ONE_IN <= cases;
    if attempts.is_empty() || !is_enough(settled) || !is_by_work {
        return Ok(None);
    }
    check_method(exam, &exercise.checks[number], function, &attempts)?;
    let doubt = unsettled.filter(|_| !is_whole || !is_enough(all)).map(|doubt| {
        format!(
            "`{name}` is right on nine cases in ten only if this is no part of the task: {doubt}. {}",
            doubt.offer(name)
        )
    });
    Ok(Some(Tally {
        function: name.clone(),
        right: attempts.len(),
        cases: settled,
        doubt: doubt.or(exam.log.doubts.first().cloned()),
    }))
}
