//! Python as the worker offers it. `hanoi_harness/page.py` is the other side.

use crate::host::{Topic, ask};
use crate::runner::PageRunner;
use anyhow::{Context, Result};
use hanoi_engine::exercise::Recording;
use hanoi_engine::run::{Allowance, Call, Runner};
use hanoi_engine::text;
use hanoi_engine::wire::{Answer, End, Request, Wire};
use hanoi_python::script::{self, Host};
use hanoi_python::setup::Setup;
use hanoi_python::{Python, Reader};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::{AtomicU32, Ordering};

pub static PYTHON: Python<Pyodide> = Python(Pyodide);

#[derive(Clone)]
pub struct Pyodide;

impl Reader for Pyodide {
    fn answer(&self, question: &str) -> Result<String> {
        Ok(String::from_utf8(ask(Topic::Read, 0, question.as_bytes()))?)
    }
}

pub struct Harness {
    number: u32,
    /// Stands for its setup, in any worker.
    digest: String,
    entries: Vec<String>,
    must_forget: bool,
}

impl Drop for Harness {
    fn drop(&mut self) {
        ask(Topic::Close, self.number, &[]);
    }
}

impl Host for Pyodide {
    type Harness = Harness;

    fn start(&self, setup: &Setup) -> Result<(Harness, String)> {
        static STARTED: AtomicU32 = AtomicU32::new(0);
        let message = setup.message()?;
        let harness = Harness {
            digest: text::digest(&message),
            number: STARTED.fetch_add(1, Ordering::Relaxed),
            entries: setup.entry_names(),
            must_forget: false,
        };
        let reply = ask(Topic::Open, harness.number, message.as_bytes());
        Ok((harness, String::from_utf8(reply)?))
    }

    fn forget(&self, harness: &mut Harness) {
        harness.must_forget = true;
    }

    /// Nothing runs beside the engine, so there is no one to send to.
    fn send_ahead(
        &self,
        _: &mut Harness,
        _: &mut dyn Iterator<Item = (&Call, Allowance)>,
    ) -> Result<()> {
        Ok(())
    }

    fn run(&self, harness: &mut Harness, call: &Call, allowance: Allowance) -> Result<Answer> {
        let request = Request {
            afresh: std::mem::take(&mut harness.must_forget),
            ..allowance.request(call, &harness.entries)?
        };
        // The worker knows a call by this name, whatever its limits.
        let mut name = DefaultHasher::new();
        (
            &harness.digest,
            call,
            allowance.edit,
            allowance.cuts_recursion,
        )
            .hash(&mut name);
        let mut message = format!("{:016x}", name.finish()).into_bytes();
        request.put(&mut message);
        // One letter stands for a call that took the whole of Python down, in an earlier worker.
        let end = match &ask(Topic::Call, harness.number, &message)[..] {
            b"t" => End::OutOfTime { hits: Vec::new() },
            b"s" => End::Runaway { depth: 0 },
            b"x" => End::Vanished {
                how: "ended the whole program".to_owned(),
            },
            answer => {
                return Answer::take(&mut &answer[..]).context("Python's answer cannot be read");
            }
        };
        Ok(Answer::only(end))
    }
}

pub fn runner(recording: &Recording) -> impl Runner {
    PageRunner {
        build: |folder, sources, entries| script::build(&Pyodide, folder, sources, entries),
        recording,
    }
}
