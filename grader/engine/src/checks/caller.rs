//! Makes calls of a piece of work, within each check's share of time.

use super::failure::{Evidence, Failure};
use super::outcome::{Checked, NotPassed, Undiagnosed};
use crate::exercise::{Exercise, Work};
use crate::run::tree::Tree;
use crate::run::{Allowance, Call, Entries, Program, Runner};
use crate::source::{CompileError, Place};
use crate::topic::FailureKind;
use crate::wire::{Answer, Cause, End};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::time::Duration;

/// An answer with more moves than this is not kept, so that a whole class of endless solvers fits in memory.
const MOST_MOVES_KEPT: usize = 70_000;

pub struct Caller<'a> {
    exercise: &'a Exercise,
    work: &'a Work,
    runner: &'a dyn Runner,
    /// Built when first needed, so that a proof is marked even beside code that does not compile.
    program: Option<Result<Box<dyn Program>, CompileError>>,
    answers: HashMap<Call, Rc<Answer>>,
    time: TimeLeft,
}

struct TimeLeft {
    per_call: Duration,
    in_check: Duration,
    /// Functions that have run out of time once, and get less from then on.
    slow: HashSet<String>,
}

impl TimeLeft {
    fn for_call(&self, call: &Call) -> Duration {
        match self.slow.contains(&call.function) {
            true => self.per_call / 4,
            false => self.per_call,
        }
    }

    fn allowance(&self, call: &Call, steps: u64) -> Allowance {
        Allowance {
            steps,
            ..Allowance::of(self.in_check.min(self.for_call(call)))
        }
    }
}

impl<'a> Caller<'a> {
    pub(super) fn new(exercise: &'a Exercise, work: &'a Work, runner: &'a dyn Runner) -> Self {
        Caller {
            exercise,
            work,
            runner,
            program: None,
            answers: HashMap::new(),
            time: TimeLeft {
                per_call: runner.cpu(),
                in_check: runner.cpu(),
                slow: HashSet::new(),
            },
        }
    }

    /// Takes what has been built from the work already.
    pub fn adopt(&mut self, built: Result<Box<dyn Program>, CompileError>) {
        self.program = Some(built);
    }

    pub(super) fn begin_check(&mut self) {
        self.time.in_check = 10 * self.time.per_call;
    }

    fn first_line(&self) -> Place {
        let file = self.exercise.language.files().root.to_owned();
        Place { file, line: 1 }
    }

    pub fn program(&mut self) -> Checked<&mut dyn Program> {
        if !self
            .work
            .sources
            .contains_key(self.exercise.language.files().root)
        {
            return Err(NotPassed::NotStarted(self.first_line()));
        }
        let built = match self.program.take() {
            Some(built) => built,
            None => {
                let entries = Entries::Functions(&self.exercise.interface);
                self.runner
                    .build(&self.exercise.folder(), &self.work.sources, entries)?
            }
        };
        match self.program.insert(built) {
            Ok(program) => Ok(&mut **program),
            Err(error) => Err(Undiagnosed::DoesNotCompile(error.clone()).into()),
        }
    }

    /// The program, if it has this function as the stub declares it.
    fn program_with(&mut self, function: &str) -> Checked<&mut dyn Program> {
        let compiles = self.exercise.language.words().compiles;
        let program = self.program()?;
        let Some((declaration, why)) = program.lacks(function) else {
            return Ok(program);
        };
        let message = format!(
            "The file {compiles}, but the grader cannot call into it: {}.",
            why.message
        );
        let failure = Failure {
            case: "something that the stub declares is missing or changed".to_owned(),
            place: program.map().declaration(function).cloned(),
            evidence: Evidence::Compiler,
            exhibit: Some(format!("The grader expects\n\n    {declaration}")),
            question: Some("Inside, any helper with any parameters is fine. Can this one keep the stub's name and types, and call yours?".to_owned()),
            ..Failure::new(FailureKind::Signature, message)
        };
        Err(NotPassed::placed(failure, function))
    }

    /// Starts on the calls that will be run next, each with its most steps.
    pub(super) fn send_ahead<'c>(
        &mut self,
        next: impl Iterator<Item = (&'c Call, u64)>,
    ) -> Checked {
        let is_answered = |call: &Call| self.answers.contains_key(call);
        let mut next = next.peekable();
        // Looking past each answer that is known already would take quadratic time.
        if let Some(Ok(program)) = &mut self.program
            && !next.peek().is_some_and(|(call, _)| is_answered(call))
        {
            let next = next.filter(|(call, _)| !is_answered(call));
            program.send_ahead(
                &mut next.map(|(call, steps)| (call, self.time.allowance(call, steps))),
            )?;
        }
        Ok(())
    }

    /// What a call does within so many steps, however it ends. No call that ended is made twice.
    pub fn run(&mut self, call: &Call, steps: u64) -> Checked<Rc<Answer>> {
        if let Some(answer) = self.answers.get(call) {
            return Ok(answer.clone());
        }
        let allowance = self.time.allowance(call, steps);
        let answer = Rc::new(self.program_with(&call.function)?.run(call, allowance)?);
        if !answer.counts.has_threads {
            let used = Duration::from_micros(answer.cpu_micros);
            self.time.in_check = self.time.in_check.saturating_sub(used);
        }
        if answer.counts.steps <= steps {
            if let End::OutOfTime { .. } = answer.end {
                self.time.slow.insert(call.function.clone());
            }
            if answer.moves.len() <= MOST_MOVES_KEPT {
                self.answers.insert(call.clone(), answer.clone());
            }
        }
        Ok(answer)
    }

    /// Makes a call again, with every call and move recorded.
    pub fn trace(&mut self, call: &Call, steps: u64) -> Checked<(Answer, Tree)> {
        let allowance = Allowance {
            steps,
            ..Allowance::of(self.time.for_call(call))
        };
        Ok(self.program_with(&call.function)?.trace(call, allowance)?)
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
            ..Allowance::of(self.time.per_call)
        };
        Ok(self
            .program_with(&call.function)?
            .run_afresh(call, allowance)?)
    }

    /// Where one of the student's functions is declared.
    pub fn declaration(&mut self, function: &str) -> Option<Place> {
        self.program().ok()?.map().declaration(function).cloned()
    }

    /// The stub's placeholder that a call reached, if that is how it ended.
    pub fn unwritten(&mut self, answer: &Answer) -> Option<Place> {
        let End::Panicked {
            cause: Cause::Unwritten,
            file,
            line,
            ..
        } = &answer.end
        else {
            return None;
        };
        let program = self.program().ok()?;
        let last_passed = program.map().place(answer.mark).cloned();
        let place = program.own_place(file, *line).or(last_passed);
        Some(place.unwrap_or(self.first_line()))
    }
}
