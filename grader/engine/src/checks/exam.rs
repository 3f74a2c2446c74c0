//! One piece of work under examination: its program, the calls made of it, and the ruling on each.

use super::case::{Attempt, Case, Flaw, Want};
use super::failure::{Failure, Kind};
use super::{doubts, graph, limits, london, tower, values};
use crate::exercise::{Exercise, JUDGE, Recorded, Recording, Work};
use crate::run::tree::Tree;
use crate::run::wire::{Answer, End, Wire};
use crate::run::{Allowance, Call, Entries, Program, Runner};
use crate::source::{Place, ROOT, Rejection};
use anyhow::{Result, anyhow};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::time::Duration;

/// Why a check does not pass.
pub enum Stop {
    Failed(Box<Finding>),
    NotStarted(Place),
    Fault(anyhow::Error),
}

pub enum Finding {
    Rejected(Rejection),
    /// A failure that already has its line, and the function that it is about.
    Placed(Box<Failure>, &'static str),
    Missed(Box<Attempt>),
}

impl From<Finding> for Stop {
    fn from(finding: Finding) -> Stop {
        Stop::Failed(Box::new(finding))
    }
}

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Stop {
        Stop::Fault(error)
    }
}

pub type Checked<T = ()> = Result<T, Stop>;

pub struct Exam<'a> {
    pub exercise: &'a Exercise,
    pub work: &'a Work,
    pub runner: &'a dyn Runner,
    pub recording: &'a Recording,
    pub remarks: Vec<String>,
    /// What the grader could not settle, in words for the instructor.
    pub doubts: Vec<String>,
    /// Each case that has been run, in order.
    pub tried: Vec<Attempt>,
    /// Compiled when first needed, so that a proof is marked even beside code that does not compile.
    program: Option<Result<Box<dyn Program>, Rejection>>,
    judge: Option<Box<dyn Program>>,
    answers: HashMap<Call, Rc<Answer>>,
    /// The CPU time that this check may still use.
    budget: Duration,
    /// Functions that have run out of time once, and get less from then on.
    slow: HashSet<&'static str>,
}

impl<'a> Exam<'a> {
    pub fn new(
        exercise: &'a Exercise,
        work: &'a Work,
        runner: &'a dyn Runner,
        recording: &'a Recording,
    ) -> Exam<'a> {
        Exam {
            exercise,
            work,
            runner,
            recording,
            remarks: Vec::new(),
            doubts: Vec::new(),
            tried: Vec::new(),
            program: None,
            judge: None,
            answers: HashMap::new(),
            budget: runner.cpu(),
            slow: HashSet::new(),
        }
    }

    /// Takes a program that has been built from the work already.
    pub fn adopt(&mut self, program: Option<Box<dyn Program>>) {
        self.program = program.map(Ok);
    }

    pub(super) fn begin_check(&mut self) {
        self.budget = 10 * self.runner.cpu();
    }

    /// Says something that costs no marks.
    pub fn remark(&mut self, remark: impl Into<String>) {
        let remark = remark.into();
        if !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    pub(super) fn doubt(&mut self, doubt: String) {
        if !self.doubts.contains(&doubt) {
            self.doubts.push(doubt.clone());
        }
        self.remark(doubt);
    }

    pub fn program(&mut self) -> Checked<&mut dyn Program> {
        if !self.work.sources.contains_key(ROOT) {
            let file = ROOT.to_owned();
            return Err(Stop::NotStarted(Place { file, line: 1 }));
        }
        let built = match self.program.take() {
            Some(built) => built,
            None => {
                let entries = Entries::Functions(&self.exercise.interface);
                self.runner
                    .build(&self.exercise.folder(), &self.work.sources, entries)?
            }
        };
        let built = self.program.insert(built).as_mut();
        match built {
            Ok(program) => Ok(&mut **program),
            Err(rejection) => Err(Finding::Rejected(rejection.clone()).into()),
        }
    }

    /// The student's program, if it has this function as the stub declares it.
    fn having(&mut self, function: &'static str) -> Checked<&mut dyn Program> {
        let program = self.program()?;
        let Some((declaration, why)) = program.lacks(function) else {
            return Ok(program);
        };
        let message = format!(
            "The file compiles, but the grader cannot call into it: {}.",
            why.message
        );
        let failure = Failure {
            case: "something that the stub declares is missing or changed".to_owned(),
            place: program.map().declaration(function).cloned(),
            evidence: super::Evidence::Compiler,
            exhibit: Some(format!("The grader expects\n\n    {declaration}")),
            question: Some("Inside, any helper with any parameters is fine. Can this one keep the stub's name and types, and call yours?".to_owned()),
            ..Failure::new(Kind::Signature, message)
        };
        Err(Finding::Placed(Box::new(failure), function).into())
    }

    fn allowance(&self, call: &Call, steps: u64) -> Allowance {
        let share = if self.slow.contains(call.function) {
            4
        } else {
            1
        };
        Allowance {
            steps,
            ..Allowance::of(self.budget.min(self.runner.cpu() / share))
        }
    }

    /// Starts on the calls that will be run next, each with its most steps.
    pub(super) fn send_ahead<'c>(
        &mut self,
        next: impl Iterator<Item = (&'c Call, u64)>,
    ) -> Checked {
        let mut next = next.peekable();
        // Looking past each answer that is known already would take quadratic time.
        if next
            .peek()
            .is_some_and(|it| self.answers.contains_key(it.0))
        {
            return Ok(());
        }
        let mut program = self.program.take();
        let sent = program.iter_mut().flatten().next().map(|program| {
            let next = next.filter(|(call, _)| !self.answers.contains_key(call));
            program.send_ahead(&mut next.map(|(call, steps)| (call, self.allowance(call, steps))))
        });
        self.program = program;
        Ok(sent.unwrap_or(Ok(()))?)
    }

    /// What a call does within so many steps, however it ends. No call that ended is made twice.
    pub fn run(&mut self, call: &Call, steps: u64) -> Checked<Rc<Answer>> {
        if let Some(answer) = self.answers.get(call) {
            return Ok(answer.clone());
        }
        let allowance = self.allowance(call, steps);
        let answer = Rc::new(self.having(call.function)?.run(call, allowance)?);
        if !answer.counts.has_threads {
            self.budget = self
                .budget
                .saturating_sub(Duration::from_micros(answer.cpu_micros));
        }
        if answer.counts.steps <= steps {
            if let End::OutOfTime { .. } = answer.end {
                self.slow.insert(call.function);
            }
            // Small answers only, so that a whole class of endless solvers fits in memory.
            if answer.moves.len() <= 70_000 {
                self.answers.insert(call.clone(), answer.clone());
            }
        }
        Ok(answer)
    }

    /// Makes a call again, with every call and move recorded.
    pub fn run_traced(&mut self, call: &Call, steps: u64) -> Checked<(Answer, Tree)> {
        let share = if self.slow.contains(call.function) {
            4
        } else {
            1
        };
        let allowance = Allowance {
            steps,
            ..Allowance::of(self.runner.cpu() / share)
        };
        Ok(self.having(call.function)?.trace(call, allowance)?)
    }

    /// Makes a call in which each function that is already in progress returns a blank answer at once.
    pub(super) fn run_cut(
        &mut self,
        call: &Call,
        steps: u64,
        traced: bool,
    ) -> Checked<(Answer, Tree)> {
        let allowance = Allowance {
            steps,
            traced,
            cuts_recursion: true,
            ..Allowance::of(self.runner.cpu())
        };
        Ok(self.having(call.function)?.run_afresh(call, allowance)?)
    }

    /// Where one of the student's functions is declared.
    pub fn declaration(&mut self, function: &str) -> Option<Place> {
        self.program().ok()?.map().declaration(function).cloned()
    }

    /// The `todo!()` that a call reached, if that is how it ended.
    pub fn unwritten(&mut self, answer: &Answer) -> Option<Place> {
        let End::Panicked {
            message,
            file,
            line,
        } = &answer.end
        else {
            return None;
        };
        ["not yet implemented", "not implemented"]
            .iter()
            .find(|it| message.starts_with(*it))?;
        let program = self.program().ok()?;
        let place = program
            .own_place(file, *line)
            .or(program.map().place(answer.mark).cloned());
        Some(place.unwrap_or(Place {
            file: ROOT.to_owned(),
            line: 1,
        }))
    }

    pub fn is_right(&mut self, case: &Case, answer: &Answer) -> Result<bool> {
        Ok(matches!(answer.end, End::Returned { .. })
            && match &case.want {
                Want::Moves(puzzle, demand, fewest) => {
                    tower::is_right(puzzle, *demand, *fewest, &answer.moves)
                }
                _ => self.flaw(case, answer)?.is_none(),
            })
    }

    /// What is wrong with a call's moves or its answer. A call that gave neither has none, unless it passed a limit.
    pub fn flaw(&mut self, case: &Case, answer: &Answer) -> Result<Option<Flaw>> {
        let excess = limits::excess(case, answer);
        let excess = excess.map(|it| it.flaw(case, answer));
        let mut value = match (&case.want, &answer.end) {
            (Want::Moves(puzzle, ..), _) => return Ok(tower::flaw(puzzle, answer)),
            (_, End::Returned { value }) => &value[..],
            _ => return Ok(excess),
        };
        let flaw = match &case.want {
            Want::Answer(recorded) => {
                let got = values::answer_bytes(&case.call, answer).unwrap_or_default();
                return Ok(self.wrong_value(case, recorded, &got)?.or(excess));
            }
            Want::Neighbours(here) => {
                Wire::take(&mut value).map(|found: Vec<_>| graph::neighbours_flaw(here, &found))
            }
            Want::Path(ends, demand) => {
                Wire::take(&mut value).map(|path: Vec<_>| graph::path_flaw(ends, *demand, &path))
            }
            Want::Plan(ends, demand, shortest) => Wire::take(&mut value)
                .map(|plan: Vec<_>| london::flaw(*ends, *demand, shortest, &plan)),
            Want::Moves(..) => None,
        };
        Ok(flaw.unwrap_or_else(|| {
            Some(Flaw::new(
                Kind::EarlyExit,
                "The call's answer cannot be read.",
            ))
        }))
    }

    /// Holds an answer against the solution's and, where they differ, asks the author's judge if there is one.
    pub fn wrong_value(
        &mut self,
        case: &Case,
        recorded: &Recorded,
        got: &[u8],
    ) -> Result<Option<Flaw>> {
        let (types, function, wanted) = (
            &self.exercise.interface.types,
            case.function,
            &recorded.answer,
        );
        if values::agree(types, function, case.check.order(function), got, wanted) {
            return Ok(None);
        }
        if case.check.judge(function, &self.exercise.judges).is_none() {
            let doubt = doubts::difference(types, case, got, wanted);
            if doubt.is_some_and(|doubt| case.counts(&doubt) == Some(false)) {
                return Ok(None);
            }
            let exhibit = values::trees(types, function, [&recorded.arguments, got, wanted]);
            return Ok(Some(Flaw {
                exhibit,
                ..values::difference(types, case, got, wanted)
            }));
        }
        let [got_shown, example] = [got, wanted].map(|it| values::shown(types, function, it));
        Ok(self.ruling(case, recorded, got)?.map(|why| {
            let why = if why.is_empty() {
                why
            } else {
                format!(": {}", why.trim_end_matches('.'))
            };
            let message = format!(
                "`{}` gives {got_shown}, which is not right{why}. One right answer is {example}.",
                case.call
            );
            Flaw::new(Kind::WrongValue, message)
        }))
    }

    /// What the author's judge finds wrong with an answer. It runs in a process of its own.
    pub fn ruling(
        &mut self,
        case: &Case,
        recorded: &Recorded,
        got: &[u8],
    ) -> Result<Option<String>> {
        let Some(judge) = case.check.judge(case.function, &self.exercise.judges) else {
            return Ok(None);
        };
        let program = match self.judge.take() {
            Some(program) => program,
            None => self.build_judge()?,
        };
        let call = Call::to(judge.name)
            .with_bytes(&recorded.arguments)
            .with_bytes(got)
            .with_bytes(&recorded.answer);
        let answer = self
            .judge
            .insert(program)
            .run(&call, Allowance::of(self.runner.cpu()))?;
        match answer.end {
            End::Returned { value } => Wire::take(&mut &value[..])
                .ok_or_else(|| anyhow!("the judge's ruling cannot be read")),
            // An index that is out of range, say, is a wrong answer that the judge did not foresee.
            End::Panicked { .. } => Ok(Some(String::new())),
            _ => Err(anyhow!(
                "`{}` in {JUDGE} does not finish on an answer to `{}`",
                judge.name,
                case.call
            )),
        }
    }

    fn build_judge(&self) -> Result<Box<dyn Program>> {
        let (exercise, folder) = (self.exercise, self.exercise.folder());
        let sources = exercise
            .setting
            .language
            .with_judge(exercise.stub().sources, exercise.package().text(JUDGE));
        let program = self
            .runner
            .build(&folder, &sources, Entries::Judges(&exercise.judges))?;
        let program = program.map_err(|why| {
            anyhow!(
                "{JUDGE} does not compile:\n\n{}",
                why.rendered.concat().replace(&format!("{folder}/src/"), "")
            )
        })?;
        match self
            .exercise
            .judges
            .functions
            .iter()
            .find(|it| program.lacks(it.name).is_some())
        {
            Some(judge) => Err(anyhow!(
                "`{}` in {JUDGE} must return `bool` or `Result<(), String>`",
                judge.name
            )),
            None => Ok(program),
        }
    }
}
