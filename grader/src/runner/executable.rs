//! A piece of work in Rust, as a [`Program`].

use super::conditions::Conditions;
use super::harness::{Harness, Launch};
use super::rustc::Build;
use crate::pool;
use anyhow::Result;
use hanoi_engine::run::{Allowance, Call, Edited, Entries, Program};
use hanoi_engine::source::{CompileError, Diagnostic, Map, Place, Sources, Survey, place_in};
use hanoi_engine::wire::{Answer, Request};
use hanoi_rust::compiling::{Compilation, Compiled, Compiler, program_name};
use hanoi_rust::glue::Glue;
use hanoi_rust::instrument::Reach;
use hanoi_rust::switches;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use tempfile::TempDir;

/// Edits are compiled in two programs at once when there are more than this many.
const ONE_PROGRAM: usize = 40;

pub struct Executable {
    folder: String,
    glue: Glue,
    compiled: Compiled,
    harness: Harness,
}

pub(super) struct ProgramFile {
    pub scratch: Arc<TempDir>,
    pub name: String,
    /// How many arguments choose this exercise, in a program that holds several.
    pub arguments: usize,
}

struct RustLaunch {
    program: PathBuf,
    arguments: usize,
    has_globals: bool,
}

impl Launch for RustLaunch {
    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(vec!["next"; self.arguments]);
        command
    }

    fn outlives(&self, _: &Request, answer: &Answer) -> bool {
        // A panic may leave a `static` half changed.
        answer.has_returned() || answer.end.cause().is_some() && !self.has_globals
    }
}

impl Executable {
    pub fn build(
        folder: &str,
        sources: &Sources,
        entries: Entries,
        conditions: &Conditions,
    ) -> Result<Result<Executable, CompileError>> {
        Executable::made(folder, Glue::of(entries), conditions, |build, glue| {
            build.compile(sources, glue)
        })
    }

    fn made<E>(
        folder: &str,
        glue: Glue,
        conditions: &Conditions,
        compile: impl FnOnce(&Build, &Glue) -> Result<Result<Compiled, E>>,
    ) -> Result<Result<Executable, E>> {
        let scratch = Arc::new(conditions.new_folder()?);
        let build = Build {
            scratch: scratch.path(),
            folder,
            conditions,
        };
        let compiled = compile(&build, &glue)?;
        let file = ProgramFile {
            name: program_name(),
            scratch,
            arguments: 0,
        };
        Ok(compiled.map(|compiled| Executable::of(folder, glue, compiled, file, conditions)))
    }

    pub(super) fn of(
        folder: &str,
        glue: Glue,
        compiled: Compiled,
        file: ProgramFile,
        conditions: &Conditions,
    ) -> Executable {
        let launch = RustLaunch {
            program: file.scratch.path().join(file.name),
            arguments: file.arguments,
            has_globals: compiled.map.has_globals,
        };
        let entries = glue.entries.iter().map(|entry| entry.name.clone());
        Executable {
            harness: Harness::new(launch, entries.collect(), file.scratch, conditions),
            folder: folder.to_owned(),
            glue,
            compiled,
        }
    }
}

impl Program for Executable {
    fn map(&self) -> &Map {
        &self.compiled.map
    }

    fn own_place(&self, file: &str, line: u32) -> Option<Place> {
        place_in(&self.folder, file, line)
    }

    fn lacks(&self, function: &str) -> Option<(&str, &Diagnostic)> {
        self.compiled.lacks(&self.glue, function)
    }

    fn warnings(&self, sources: &Sources) -> Result<Vec<Diagnostic>> {
        let (scratch, folder, conditions) = (
            self.harness.scratch.path(),
            &*self.folder,
            &self.harness.conditions,
        );
        Build {
            scratch,
            folder,
            conditions,
        }
        .warnings(sources)
    }

    fn with_edits(
        &self,
        survey: &Survey,
        sources: &Sources,
        edits: &[usize],
    ) -> Result<Vec<Edited>> {
        let (folder, conditions, missing) = (
            &self.folder,
            &self.harness.conditions,
            &self.compiled.missing,
        );
        let glue = &self.glue;
        let compile = |sources: &Sources| {
            Executable::made(folder, glue.clone(), conditions, |build, glue| {
                Ok(
                    match build.attempt(sources, glue, Reach::Counters, missing)? {
                        Compilation::Built(compiled) => Ok(compiled),
                        Compilation::Errors(errors, _) => Err(errors),
                        Compilation::Refused(_) => Err(Vec::new()),
                    },
                )
            })
        };
        let shares: Vec<&[usize]> = edits
            .chunks(edits.len().div_ceil(2).max(ONE_PROGRAM))
            .collect();
        let built = pool::try_map(&shares, 2, |share| {
            switches::build(survey, sources, share.to_vec(), compile)
        })?;
        let built = built.into_iter().flatten();
        Ok(built
            .map(|(program, edits)| Edited {
                program: Box::new(program),
                edits,
            })
            .collect())
    }

    fn forget(&mut self) {
        self.harness.forget();
    }

    fn send_ahead(&mut self, calls: &mut dyn Iterator<Item = (&Call, Allowance)>) -> Result<()> {
        self.harness.send_ahead(calls)
    }

    fn run(&mut self, call: &Call, allowance: Allowance) -> Result<Answer> {
        let answer = self.harness.run(call, allowance)?;
        Ok(answer.allowing_for_unsafe(self.map()))
    }
}
