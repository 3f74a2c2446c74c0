//! Runs each check's cases in order, the smallest first, until one is wrong.

use super::case::{Case, Leeway, Miss, is_in_a_loop};
use super::exam::{Checked, Exam, Finding, Stop};
use super::{graph, library, limits, london, proofs, recursion, tower, values};
use crate::exercise::{Check, CheckKind, Moves};
use crate::runner::Place;
use crate::runner::wire::{Answer, End};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// A call of this many steps is slow: a few hundredths of a second, which doubling soon makes a timeout.
const SLOW: u64 = 2_000_000;
/// After this many cases are forgiven for being slow, no more with leeway are run.
const MOST_FORGIVEN: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Pass,
    Fail,
    /// Nothing is wrong so far, and something is not started.
    Todo,
    /// Only of a check: the one that it rests on failed.
    Skipped,
}

pub struct Examined {
    /// One for each check.
    pub statuses: Vec<Status>,
    /// What each check that failed found.
    pub findings: Vec<Finding>,
    /// The first thing that is not started.
    pub todo: Option<Place>,
}

/// An error is a fault of the grader or its machine, never of the work.
pub fn examine(exam: &mut Exam) -> Result<Examined> {
    let (mut statuses, mut findings, mut todo) = (Vec::<Status>::new(), Vec::new(), None);
    for (number, check) in exam.exercise.checks.iter().enumerate() {
        exam.begin_check();
        statuses.push(match check.after.map(|index| statuses[index]) {
            Some(Status::Todo) => Status::Todo,
            Some(Status::Fail | Status::Skipped) => Status::Skipped,
            Some(Status::Pass) | None => match run_check(exam, number, check) {
                Ok(()) => Status::Pass,
                Err(Stop::Fault(error)) => return Err(error),
                Err(Stop::NotStarted(place)) => {
                    todo.get_or_insert(place);
                    Status::Todo
                }
                Err(Stop::Failed(found)) => {
                    findings.push(*found);
                    Status::Fail
                }
            },
        });
    }
    Ok(Examined {
        statuses,
        findings,
        todo,
    })
}

/// The cases of the check with this number.
pub fn cases_of(exam: &Exam, number: usize) -> Result<Vec<Case>> {
    let check = &exam.exercise.checks[number];
    // Two checks of one solver, for legal moves and for the fewest, must see the same cases.
    let mut random = fastrand::Rng::with_seed(exam.conditions.seed);
    let mut cases = Vec::new();
    for (at, function) in check.functions.iter().enumerate() {
        match check.settings.kind {
            CheckKind::Values => {
                let recorded = exam.recording.checks.get(number).and_then(|it| it.get(at));
                for recorded in
                    recorded.context("the exercise's recorded cases do not fit its checks")?
                {
                    cases.push(values::case(
                        &exam.exercise.interface.types,
                        check,
                        function,
                        recorded,
                    )?);
                }
            }
            CheckKind::Tower => cases.extend(tower::cases(check, at, &mut random)?),
            CheckKind::Neighbours => {
                cases.extend(graph::neighbours_cases(check, function, &mut random))
            }
            CheckKind::Paths => cases.extend(graph::path_cases(check, function, &mut random)),
            CheckKind::Plans => cases.extend(london::cases(check, function)),
            CheckKind::ProofBase | CheckKind::ProofStep => {}
        }
    }
    // Solvers may rest on each other, so all are tried at one size before any at the next.
    if check.settings.kind == CheckKind::Tower {
        cases.sort_by_key(|it| (it.topic == Some(tower::ON_TOP), it.size));
    }
    Ok(cases)
}

fn run_check(exam: &mut Exam, number: usize, check: &'static Check) -> Checked {
    match check.settings.kind {
        CheckKind::ProofBase => return proofs::proves_base(exam),
        CheckKind::ProofStep => return proofs::proves_step(exam),
        _ => {}
    }
    let first = exam.tried.len();
    run_cases(exam, &cases_of(exam, number)?)?;
    for function in &check.functions {
        let tried = exam.tried[first..].iter().map(|it| &it.0);
        let tried: Vec<Miss> = tried
            .filter(|it| it.case.function.name == function.name)
            .cloned()
            .collect();
        library::check(exam, check, function)?;
        recursion::check(exam, check, function, &tried)?;
        if check.settings.kind == CheckKind::Tower && check.settings.moves == Moves::Challenge {
            exam.remark(tower::challenge(function.name, &tried));
        }
    }
    Ok(())
}

fn most_steps(case: &Case) -> u64 {
    SLOW + 20 * case.steps()
}

fn run_cases(exam: &mut Exam, cases: &[Case]) -> Checked {
    let (mut forgiven, mut is_slow) = (0, false);
    for (at, case) in cases.iter().enumerate() {
        let may_be_cut = |it: &Case| matches!(it.leeway, Leeway::ManyCalls | Leeway::Far);
        let is_wanted = |it: &&Case| it.leeway == Leeway::None || forgiven < MOST_FORGIVEN;
        let steps = |it: &Case| {
            if is_slow && !may_be_cut(it) {
                u64::MAX
            } else {
                most_steps(it)
            }
        };
        if !is_wanted(&case) {
            continue;
        }
        if at > 0 {
            exam.send_ahead(
                cases[at..]
                    .iter()
                    .filter(is_wanted)
                    .map(|it| (&it.call, steps(it))),
            )?;
        }
        let mut answer = exam.run(&case.call, steps(case))?;
        // A slow solver is forgiven only once it has had all its time.
        if answer.counts.steps > steps(case)
            && (case.leeway == Leeway::SlowMoves || forgiveness(exam, case, &answer)?.is_none())
            && limits::excess(&exam.exercise.interface.types, case, &answer).is_none()
        {
            if !std::mem::replace(&mut is_slow, true)
                && !is_in_a_loop(&answer, exam.student()?.map())
            {
                look_ahead(exam, &cases[at..])?;
            }
            answer = exam.run(&case.call, u64::MAX)?;
        }
        if let Some(place) = exam
            .unwritten(&answer)
            .filter(|_| tower::is_legal(&case.call, &answer))
        {
            exam.tried.push((
                Miss {
                    case: case.clone(),
                    answer,
                },
                false,
            ));
            return Err(Stop::NotStarted(place));
        }
        match forgiveness(exam, case, &answer)? {
            Some(remark) if forgiven == 0 => {
                exam.remark(remark);
                forgiven = 1;
            }
            Some(_) => forgiven += usize::from(!matches!(answer.end, End::Panicked { .. })),
            None => settle(exam, case, answer)?,
        }
    }
    Ok(())
}

/// Work that doubles with each size would spend its time on the way up, and where it ran out would
/// depend on the machine. The largest cases show it at once, and the same way every time.
fn look_ahead(exam: &mut Exam, cases: &[Case]) -> Checked {
    for largest in cases
        .iter()
        .rev()
        .filter(|it| it.leeway == Leeway::None)
        .take(4)
    {
        let answer = exam.run(&largest.call, u64::MAX)?;
        if let End::OutOfTime { .. } = answer.end {
            return settle(exam, largest, answer);
        }
    }
    Ok(())
}

fn settle(exam: &mut Exam, case: &Case, answer: Rc<Answer>) -> Checked {
    let is_right = exam.is_right(case, &answer)?;
    let miss = Miss {
        case: case.clone(),
        answer,
    };
    exam.tried.push((miss.clone(), is_right));
    if is_right {
        Ok(())
    } else {
        Err(Finding::Missed(miss).into())
    }
}

/// The remark for a call that gave no answer, where the case's leeway covers that.
fn forgiveness(exam: &mut Exam, case: &Case, answer: &Answer) -> Checked<Option<String>> {
    let call = &case.call;
    let is_forgiven = case.forgives(answer, most_steps(case), exam.student()?.map());
    Ok(is_forgiven.then(|| match case.leeway {
        Leeway::ManyCalls => format!("`{call}` makes far more calls than it needs to, so larger cases were left out. The exercise sets no limit, so that costs no marks."),
        Leeway::SlowMoves => format!(
            "`{}` was still making moves when its time for {} disks ran out. It is right for smaller towers, so that costs no marks.",
            call.function,
            case.size.unwrap_or_default()
        ),
        Leeway::Far | Leeway::None => {
            let fate = match answer.end {
                End::Panicked { .. } => "panics",
                _ => "takes too much work",
            };
            format!("`{call}` {fate}. The exercise does not ask for inputs so large, so that costs no marks.")
        }
    }))
}
