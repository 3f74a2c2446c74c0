//! Python's harness, as a process on this machine.

use super::conditions::Conditions;
use super::harness::{Harness, Launch};
use super::interpreter::Interpreter;
use anyhow::Result;
use hanoi_engine::run::{Allowance, Call};
use hanoi_engine::wire::{Answer, End, Request};
use hanoi_python::script::Host;
use hanoi_python::setup::Setup;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

/// What the harness's `session.py` allows for loading the files.
const LOADING: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct PythonHost {
    pub interpreter: Interpreter,
    pub conditions: Conditions,
}

struct PythonLaunch {
    interpreter: Interpreter,
    greeting: String,
}

impl Launch for PythonLaunch {
    fn command(&self) -> Command {
        self.interpreter.serving("hanoi_harness.serving")
    }

    fn greeting(&self) -> Option<&str> {
        Some(&self.greeting)
    }

    fn can_start_afresh(&self) -> bool {
        true
    }

    fn holds_answers_back(&self) -> bool {
        true
    }

    /// One long operation of the library keeps the harness from watching the time, and Windows has no limit
    /// that the harness could set for one call. The files may also have to be loaded first.
    fn longest_silence(&self, cpu: Duration) -> Option<Duration> {
        cfg!(windows).then_some(2 * cpu + LOADING)
    }

    /// A call that passes a count is unwound. Only one that the clock stops ends the process.
    fn outlives(&self, request: &Request, answer: &Answer) -> bool {
        let is_counted_out = answer.counts.steps > request.most_steps;
        let is_in_time = answer.cpu_micros < 1_000 * request.cpu_millis;
        !matches!(answer.end, End::OutOfTime { .. }) || is_counted_out && is_in_time
    }
}

impl Host for PythonHost {
    type Harness = Harness;

    fn start(&self, setup: &Setup) -> Result<(Harness, String)> {
        let launch = PythonLaunch {
            interpreter: self.interpreter.clone(),
            greeting: setup.message()?,
        };
        let scratch = Arc::new(self.conditions.new_folder()?);
        let mut harness = Harness::new(launch, setup.entry_names(), scratch, &self.conditions);
        let reply = harness.start()?;
        Ok((harness, reply))
    }

    fn forget(&self, harness: &mut Harness) {
        harness.forget();
    }

    fn send_ahead(
        &self,
        harness: &mut Harness,
        calls: &mut dyn Iterator<Item = (&Call, Allowance)>,
    ) -> Result<()> {
        harness.send_ahead(calls)
    }

    fn run(&self, harness: &mut Harness, call: &Call, allowance: Allowance) -> Result<Answer> {
        harness.run(call, allowance)
    }
}
