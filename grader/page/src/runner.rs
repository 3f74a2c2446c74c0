//! What the runners of both languages share. The site carries each exercise's recording.

use anyhow::Result;
use hanoi_engine::exercise::Recording;
use hanoi_engine::run::{Entries, Program, Runner};
use hanoi_engine::source::{CompileError, Sources};
use std::time::Duration;

/// The terminal's time for one call, and its seed, so that both try the same cases.
pub const CPU: Duration = Duration::from_secs(2);
const SEED: u64 = 0;

pub type Built = Result<Result<Box<dyn Program>, CompileError>>;

pub struct PageRunner<'a, B: Fn(&str, &Sources, Entries) -> Built> {
    pub build: B,
    pub recording: &'a Recording,
}

impl<B: Fn(&str, &Sources, Entries) -> Built> Runner for PageRunner<'_, B> {
    fn build(&self, folder: &str, sources: &Sources, entries: Entries) -> Built {
        (self.build)(folder, sources, entries)
    }

    fn cpu(&self) -> Duration {
        CPU
    }

    fn seed(&self) -> u64 {
        SEED
    }

    fn ensure_wanted(&self) -> Result<()> {
        Ok(())
    }

    fn recording(&self, _: &str, _: &dyn Fn() -> Result<Recording>) -> Result<Recording> {
        Ok(self.recording.clone())
    }
}
