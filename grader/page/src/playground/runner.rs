//! A compiler and a program that answer from the ledger, and note there what the ledger lacks.

use super::ledger::{Build, Ledger, Wanted, is_plain};
use crate::runner::Built;
use anyhow::{Result, bail};
use hanoi_engine::run::{Allowance, Call, Edited, Entries, Program};
use hanoi_engine::source::{CompileError, Diagnostic, Map, Place, Sources, Survey, place_in};
use hanoi_engine::wire::{Answer, End, Request, Wire};
use hanoi_rust::compiling::{Compiled, Compiler, CompilerOutput};
use hanoi_rust::glue::Glue;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const TOO_MUCH: &str = "The Playground could not finish grading this in the time that it allows. It may be busy, \
    or the code may be slow. Try again, or run `hanoi test` on your own computer.";

#[derive(Default)]
pub struct Shared {
    pub ledger: RefCell<Ledger>,
    /// Whether what is not known is guessed. Otherwise it is an error.
    pub guesses: Cell<bool>,
    /// The build of the work's own program, as of the latest grading.
    pub work: Cell<Option<usize>>,
}

pub fn build(shared: &Rc<Shared>, folder: &str, sources: &Sources, entries: Entries) -> Built {
    let (compiler, glue) = (LedgerCompiler::new(shared, folder), Glue::of(entries));
    let compiled = match compiler.compile(sources, &glue)? {
        Ok(compiled) => compiled,
        Err(error) => return Ok(Err(error)),
    };
    let (number, is_a_judge) = (compiler.last.get(), matches!(entries, Entries::Judges(_)));
    shared.ledger.borrow_mut().builds[number].has_globals = compiled.map.has_globals;
    if !is_a_judge && shared.work.get().is_none() {
        shared.work.set(Some(number));
    }
    Ok(Ok(Box::new(LedgerProgram {
        entries: Vec::from_iter(glue.entries.iter().map(|entry| entry.name.clone())),
        ahead: Vec::new(),
        compiler,
        number,
        glue,
        compiled,
        is_a_judge,
    })))
}

pub struct LedgerCompiler {
    shared: Rc<Shared>,
    folder: String,
    /// The latest build that makes a program.
    last: Cell<usize>,
}

impl LedgerCompiler {
    pub fn new(shared: &Rc<Shared>, folder: &str) -> LedgerCompiler {
        LedgerCompiler {
            shared: shared.clone(),
            folder: folder.to_owned(),
            last: Cell::new(0),
        }
    }
}

impl Compiler for LedgerCompiler {
    /// The guess is that the compiler has nothing to say.
    fn rustc(
        &self,
        sources: &Sources,
        options: &[&str],
    ) -> Result<Result<CompilerOutput, CompileError>> {
        let mut ledger = self.shared.ledger.borrow_mut();
        let number = ledger.number(&self.folder, sources, options);
        if options.contains(&"-o") {
            self.last.set(number);
        }
        match &ledger.builds[number].said {
            None if !self.shared.guesses.get() => bail!(TOO_MUCH),
            said => Ok(Ok(CompilerOutput::read(
                said.as_deref().unwrap_or(""),
                &self.folder,
            ))),
        }
    }
}

struct LedgerProgram {
    compiler: LedgerCompiler,
    number: usize,
    glue: Glue,
    entries: Vec<String>,
    compiled: Compiled,
    is_a_judge: bool,
    /// The calls that the engine means to make next, if none of them fails.
    ahead: Vec<Request>,
}

impl LedgerProgram {
    /// Asks for a call, and for those that are likely to follow from it.
    fn want(&mut self, build: &mut Build, request: &Request) {
        if is_plain(request) && !self.is_a_judge {
            let is_next = |next: &Request| {
                next.arguments == request.arguments && next.function == request.function
            };
            let next = self.ahead.iter().position(is_next);
            let later = next.map_or(Vec::new(), |next| self.ahead.split_off(next));
            for request in [request.clone()].into_iter().chain(later) {
                if build.answer(&request).is_none() {
                    let series = request.function as usize + 1;
                    build.wanted.push(Wanted {
                        series,
                        ..Wanted::alone(request)
                    });
                }
            }
            return;
        }
        build.wanted.push(Wanted::alone(request.clone()));
        // Where a check's trace shows recursion, it runs the function's cases with their smaller calls cut out.
        if request.traced && request.most_steps == u64::MAX {
            let is_wanted =
                |cut: &&Request| cut.function == request.function && build.answer(cut).is_none();
            let cuts = Vec::from_iter(build.cuts.iter().filter(is_wanted).cloned());
            build.wanted.extend(cuts.into_iter().map(Wanted::alone));
        }
    }

    /// The guess that takes the engine furthest, so that it asks for all that it may need.
    fn guess(&self, build: &Build, request: &Request) -> Answer {
        let mut accepted = Vec::new();
        None::<String>.put(&mut accepted);
        match build.plain_answer(request) {
            Some(answer) if !is_plain(request) => answer.clone(),
            _ if self.is_a_judge => Answer::only(End::Returned { value: accepted }),
            _ => Answer::only(End::Vanished { how: String::new() }),
        }
    }
}

impl Program for LedgerProgram {
    fn map(&self) -> &Map {
        &self.compiled.map
    }

    fn own_place(&self, file: &str, line: u32) -> Option<Place> {
        place_in(&self.compiler.folder, file, line)
    }

    fn lacks(&self, function: &str) -> Option<(&str, &Diagnostic)> {
        self.compiled.lacks(&self.glue, function)
    }

    fn warnings(&self, sources: &Sources) -> Result<Vec<Diagnostic>> {
        self.compiler.warnings(sources)
    }

    /// The search for a repair would take too many requests.
    fn with_edits(&self, _: &Survey, _: &Sources, _: &[usize]) -> Result<Vec<Edited>> {
        Ok(Vec::new())
    }

    /// The driver makes each call that is not a plain one afresh.
    fn forget(&mut self) {}

    fn send_ahead(&mut self, calls: &mut dyn Iterator<Item = (&Call, Allowance)>) -> Result<()> {
        if self.ahead.is_empty() && self.compiler.shared.guesses.get() {
            let requests = calls.map(|(call, allowance)| allowance.request(call, &self.entries));
            self.ahead = requests.collect::<Result<_>>()?;
        }
        Ok(())
    }

    fn run(&mut self, call: &Call, allowance: Allowance) -> Result<Answer> {
        let request = allowance.request(call, &self.entries)?;
        let shared = self.compiler.shared.clone();
        let build = &mut shared.ledger.borrow_mut().builds[self.number];
        if let Some(answer) = build.answer(&request) {
            match self.ahead.first() {
                Some(next) if next.arguments == request.arguments => drop(self.ahead.remove(0)),
                _ => self.ahead.clear(),
            }
            return Ok(answer.clone().allowing_for_unsafe(self.map()));
        }
        self.want(build, &request);
        if !shared.guesses.get() {
            bail!(TOO_MUCH);
        }
        Ok(self.guess(build, &request))
    }
}
