//! One Run of a reader's Rust, from its first request to its last.

use super::ledger::Wanted;
use super::runner::{LedgerCompiler, Shared, build};
use super::sending::Sent;
use crate::course::Task;
use crate::runner::{CPU, PageRunner};
use anyhow::{Context, Result};
use hanoi_engine::checks::{self, Exam, Leeway, StepLimits, Undiagnosed};
use hanoi_engine::diagnosis;
use hanoi_engine::run::{Allowance, Entries, Runner};
use hanoi_rust::compiling::{CHECK_ONLY, Compiler};
use hanoi_rust::glue::Glue;
use std::rc::Rc;

const MOST_REQUESTS: usize = 3;

pub struct Grading {
    pub task: Task,
    shared: Rc<Shared>,
    requests: usize,
    sent: Option<Sent>,
}

impl Grading {
    pub fn new(task: Task) -> Grading {
        Grading {
            task,
            shared: Rc::default(),
            requests: 0,
            sent: None,
        }
    }

    pub fn runner(&self) -> impl Runner {
        PageRunner {
            build: |folder, sources, entries| build(&self.shared, folder, sources, entries),
            recording: &self.task.recording,
        }
    }

    /// The program to send, unless all is known or no request is left.
    pub fn next_request(&mut self) -> Result<Option<String>> {
        if self.requests == MOST_REQUESTS {
            return Ok(None);
        }
        self.shared.guesses.set(true);
        self.rehearse()?;
        self.shared.guesses.set(false);
        self.requests += 1;
        self.sent = Sent::take_from(&mut self.shared.ledger.borrow_mut());
        self.sent
            .as_ref()
            .map(|sent| sent.program(&self.shared.ledger.borrow()))
            .transpose()
    }

    pub fn receive(&mut self, printed: &str) -> Result<()> {
        let sent = self.sent.take().context("nothing was sent")?;
        sent.record(printed, &mut self.shared.ledger.borrow_mut())
    }

    /// Grades with guesses, so that the ledger notes all that a real grading would ask for.
    fn rehearse(&self) -> Result<()> {
        let (Task { exercise, work, .. }, runner) = (&self.task, self.runner());
        let mut exam = Exam::new(exercise, work, &runner)?;
        self.shared.work.set(None);
        let findings = checks::examine(&mut exam)?.findings;
        // These cost little, and either may otherwise take a request of its own.
        let compiler = LedgerCompiler::new(&self.shared, &exercise.folder());
        drop(compiler.rustc(&work.sources, &CHECK_ONLY)?);
        compiler.warnings(&work.sources)?;

        let Some(number) = self.shared.work.get() else {
            return Ok(());
        };
        if !self.shared.ledger.borrow().builds[number].has_answers() {
            let cases = every_case(&mut exam)?;
            self.shared.ledger.borrow_mut().builds[number].wanted = cases;
            return Ok(());
        }
        // A finding that comes before this one may rest on a guess.
        let mut findings = findings.into_iter();
        if let Some(finding) = findings.find(|finding| matches!(finding, Undiagnosed::WrongCall(_)))
        {
            diagnosis::diagnose(&mut exam, finding, &mut |_| {})?;
        }
        Ok(())
    }
}

/// The cases of every check, with the limits that the engine will give them.
fn every_case(exam: &mut Exam) -> Result<Vec<Wanted>> {
    let exercise = exam.exercise;
    let glue = Glue::of(Entries::Functions(&exercise.interface));
    let entries = Vec::from_iter(glue.entries.into_iter().map(|entry| entry.name));
    let mut wanted = Vec::new();
    for check in 0..exercise.checks.len() {
        for case in checks::cases_of(exam, check)? {
            let program = exam.caller.program();
            if !program.is_ok_and(|program| program.lacks(&case.call.function).is_none()) {
                continue;
            }
            let limits = StepLimits::of(&case, exercise.language.scale());
            let allowance = Allowance {
                steps: limits.usual,
                ..Allowance::of(CPU)
            };
            let request = allowance.request(&case.call, &entries)?;
            let must_finish = matches!(case.leeway, Leeway::None | Leeway::SlowMoves);
            wanted.push(Wanted {
                series: request.function as usize + 1,
                request,
                brief_steps: (!must_finish).then_some(limits.brief),
                may_go_on: must_finish,
            });
        }
    }
    Ok(wanted)
}
