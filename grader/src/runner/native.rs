//! The engine's [`Runner`] on this machine.

use super::conditions::{Conditions, Tools};
use super::executable::Executable;
use super::script::PythonHost;
use super::system::Confinement;
use crate::{files, pool, text};
use anyhow::Result;
use hanoi_engine::checks::{self, Exam};
use hanoi_engine::exercise::{Exercise, Recording, Work};
use hanoi_engine::run::{Entries, Program, Runner};
use hanoi_engine::source::{CompileError, Sources};
use std::time::Duration;
use std::{env, fs, panic, thread};

impl Conditions {
    /// An exam that is ready to begin. The compiler takes most of a verdict's time, so the rest is prepared while it works.
    pub fn exam<'a>(&'a self, exercise: &'a Exercise, work: &'a Work) -> Result<Exam<'a>> {
        if !work.sources.contains_key(hanoi_rust::ROOT) {
            return Exam::new(exercise, work, self);
        }
        let entries = Entries::Functions(&exercise.interface);
        let build = || Executable::build(&exercise.folder(), &work.sources, entries, self);
        thread::scope(|scope| {
            let building = thread::Builder::new().stack_size(pool::STACK);
            let building = building.spawn_scoped(scope, build)?;
            let mut exam = Exam::new(exercise, work, self)?;
            checks::prepare(&mut exam);
            let built = building
                .join()
                .unwrap_or_else(|why| panic::resume_unwind(why))?;
            exam.caller
                .adopt(built.map(|program| Box::new(program) as _));
            Ok(exam)
        })
    }
}

impl Runner for Conditions {
    fn build(
        &self,
        folder: &str,
        sources: &Sources,
        entries: Entries,
    ) -> Result<Result<Box<dyn Program>, CompileError>> {
        match &self.tools {
            Tools::Rust(_) => {
                let built = Executable::build(folder, sources, entries, self)?;
                Ok(built.map(|program| Box::new(program) as _))
            }
            Tools::Python(interpreter) => {
                let host = PythonHost {
                    interpreter: interpreter.clone(),
                    conditions: self.clone(),
                };
                hanoi_python::script::build(&host, folder, sources, entries)
            }
        }
    }

    fn cpu(&self) -> Duration {
        self.cpu
    }

    fn seed(&self) -> u64 {
        self.seed
    }

    fn ensure_wanted(&self) -> Result<()> {
        self.cancel.check()
    }

    fn recording(&self, digest: &str, record: &dyn Fn() -> Result<Recording>) -> Result<Recording> {
        if let Confinement::On(_) = self.confinement {
            return record();
        }
        let program = env::current_exe().and_then(fs::metadata);
        let edition = program.ok().map(|file| (file.len(), file.modified().ok()));
        let libraries = self.tools.libraries();
        let key = text::digest(format!("{:?}", (digest, self.seed, libraries, edition)));
        let path = libraries.with_file_name("cases").join(key);
        if let Some(kept) = fs::read(&path)
            .ok()
            .and_then(|bytes| serde_json::from_slice(&bytes).ok())
        {
            return Ok(kept);
        }
        let recording = record()?;
        // Without the cache it is only slower.
        let _ = files::replace(&path, &serde_json::to_vec(&recording)?);
        Ok(recording)
    }
}
