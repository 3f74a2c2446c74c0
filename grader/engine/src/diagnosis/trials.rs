//! Runs edits against cases. Every limit that decides anything is a count, so that the same file
//! always gets the same line.

use crate::checks::{Attempt, Case, Exam, Leeway, Pace, excess};
use crate::run::{Allowance, Edited};
use crate::source::Survey;
use crate::topic::FailureKind;
use crate::wire::{Answer, End};
use anyhow::Result;

/// An edit that is stuck in a library, where no steps are counted, is stopped by the clock. After this many, the search ends.
const MOST_STUCK: usize = 4;
/// The first cases are sent one at a time, since most edits fail one of them.
const FIRST_CASES: usize = 12;

/// One edit on one case.
struct EditRun<'a> {
    edit: usize,
    case: &'a Case,
    allowance: Allowance,
}

impl<'a> EditRun<'a> {
    fn new(exam: &Exam, edit: usize, case: &'a Case, least_steps: u64) -> EditRun<'a> {
        let steps = least_steps + 30 * case.steps();
        let allowance = Allowance {
            steps,
            moves: (steps as usize).min(crate::run::MOST_MOVES),
            depth: exam.exercise.language.scale().depth.min(3_000)
                + case.steps().min(20_000) as usize,
            edit: edit as u32 + 1,
            ..Allowance::of(exam.runner.cpu() / 4)
        };
        EditRun {
            edit,
            case,
            allowance,
        }
    }
}

/// A case that an edit gets wrong.
#[derive(Clone, Copy)]
pub struct Miss {
    pub at: usize,
    /// Whether it only passes a limit on work.
    pub is_slow: bool,
}

/// Programs with edits to switch on.
pub struct Trials {
    programs: Vec<Edited>,
    /// The most steps that the work itself has needed for a right answer.
    own_steps: u64,
    /// The steps and the depth that an edit is allowed on a small case, beyond what the solution needs.
    least_steps: u64,
    least_depth: usize,
    stuck: usize,
}

impl Trials {
    pub fn build(
        exam: &mut Exam,
        survey: &Survey,
        failing: Option<&Attempt>,
        mut edits: Vec<usize>,
    ) -> Result<Trials> {
        let (least_steps, least_depth) =
            failing.map_or((0, 0), |failing| least_work(exam, failing));
        let right = exam.log.attempts.iter().filter(|attempt| attempt.is_right);
        let own_steps = right
            .map(|attempt| attempt.answer.counts.steps)
            .max()
            .unwrap_or(0);
        let sources = &exam.work.sources;
        edits.sort_unstable();
        let programs = match exam.caller.program() {
            Ok(program) => program.with_edits(survey, sources, &edits)?,
            Err(_) => Vec::new(),
        };
        Ok(Trials {
            programs,
            own_steps,
            least_steps,
            least_depth,
            stuck: 0,
        })
    }

    /// The edits that compile.
    pub fn edits(&self) -> Vec<usize> {
        self.programs
            .iter()
            .flat_map(|edited| edited.edits.clone())
            .collect()
    }

    /// Whether so many edits have been stopped by the clock that the search should end.
    pub fn is_stuck(&self) -> bool {
        self.stuck >= MOST_STUCK
    }

    /// Makes the run with this index, unless its edit did not compile. With `sends_ahead`, the program
    /// is sent the runs after it too.
    fn answer(&mut self, runs: &[EditRun], at: usize, sends_ahead: bool) -> Result<Option<Answer>> {
        let EditRun {
            edit,
            case,
            allowance,
        } = runs[at];
        let has_edit = |edited: &&mut Edited| edited.edits.binary_search(&edit).is_ok();
        let Some(Edited { program, edits }) = self.programs.iter_mut().find(has_edit) else {
            return Ok(None);
        };
        let has_memory = program.map().has_globals;
        if has_memory && (at == 0 || runs[at - 1].edit != edit) {
            program.forget();
        }
        if sends_ahead && !has_memory {
            let next = runs[at..]
                .iter()
                .take_while(|run| edits.binary_search(&run.edit).is_ok());
            program.send_ahead(&mut next.map(|run| (&run.case.call, run.allowance)))?;
        }
        let answer = program.run(&case.call, allowance)?;
        let is_out_of_time = matches!(answer.end, End::OutOfTime { .. });
        self.stuck += usize::from(is_out_of_time && answer.counts.steps <= allowance.steps);
        Ok(Some(answer))
    }

    /// The first of these cases that an edit gets wrong.
    pub fn first_wrong(
        &mut self,
        exam: &mut Exam,
        edit: usize,
        cases: &[&Case],
    ) -> Result<Option<Miss>> {
        let steps = 100_000 + 4 * self.own_steps;
        let runs: Vec<_> = cases
            .iter()
            .map(|case| EditRun::new(exam, edit, case, steps))
            .collect();
        let (mut too_slow, mut pace) = (None, Pace::default());
        for (at, case) in cases.iter().enumerate() {
            // The cases after one that was too slow are left out, since each would cost as much.
            if case.leeway != Leeway::None && too_slow == Some(&case.function.name) {
                continue;
            }
            let Some(answer) = self.answer(&runs, at, at >= FIRST_CASES)? else {
                continue;
            };
            let is_excused = pace.excuses(case, &answer);
            if exam.judge.is_right(case, &answer)? {
                pace.note_right(case, &answer);
            } else if !is_excused {
                let is_slow = excess(case, &answer).is_some()
                    && exam
                        .judge
                        .failure(case, &answer)?
                        .is_some_and(|failure| failure.kind != FailureKind::WrongValue);
                return Ok(Some(Miss { at, is_slow }));
            }
            if is_excused && !matches!(answer.end, End::Panicked { .. }) {
                too_slow = Some(&case.function.name);
            }
        }
        Ok(None)
    }

    /// Those of the edits that get one case right.
    pub fn mending(&mut self, exam: &mut Exam, edits: &[usize], case: &Case) -> Result<Vec<usize>> {
        let runs: Vec<_> = edits
            .iter()
            .map(|&edit| self.brief(exam, edit, case))
            .collect();
        Ok(self
            .right_ones(exam, &runs)?
            .iter()
            .map(|run| run.edit)
            .collect())
    }

    /// How many of these small cases an edit gets right.
    pub fn count_right<'c>(
        &mut self,
        exam: &mut Exam,
        edit: usize,
        cases: impl Iterator<Item = &'c Case>,
    ) -> Result<usize> {
        let runs: Vec<_> = cases.map(|case| self.brief(exam, edit, case)).collect();
        Ok(self.right_ones(exam, &runs)?.len())
    }

    /// Most edits are wrong, and many never end, so they are stopped soon.
    fn brief<'c>(&self, exam: &Exam, edit: usize, case: &'c Case) -> EditRun<'c> {
        let mut run = EditRun::new(exam, edit, case, self.least_steps);
        run.allowance.depth = run
            .allowance
            .depth
            .min(self.least_depth + case.steps().min(20_000) as usize);
        run
    }

    fn right_ones<'r, 'c>(
        &mut self,
        exam: &mut Exam,
        runs: &'r [EditRun<'c>],
    ) -> Result<Vec<&'r EditRun<'c>>> {
        let mut right = Vec::new();
        for share in runs.chunks(16) {
            for (at, run) in share.iter().enumerate() {
                if !self.is_stuck()
                    && let Some(answer) = self.answer(share, at, true)?
                    && (exam.judge.is_right(run.case, &answer)?
                        || Pace::default().excuses(run.case, &answer))
                {
                    right.push(run);
                }
            }
        }
        Ok(right)
    }
}

/// The steps and the depth to allow an edit, from the most that the function has needed.
fn least_work(exam: &Exam, failing: &Attempt) -> (u64, usize) {
    let counts = || {
        let own = exam.log.attempts_of(&failing.case.function.name);
        own.filter(|attempt| attempt.answer.has_ended())
            .map(|attempt| attempt.answer.counts)
    };
    let steps = counts().map(|counts| counts.steps).max().unwrap_or(0);
    let depth = counts().map(|counts| counts.depth).max().unwrap_or(0);
    (5_000 + 10 * steps.min(300_000), 100 + 4 * depth as usize)
}
