//! A student's work in any language, kept running between calls and started again whenever it dies.

use super::channel::{Channel, Received};
use super::conditions::Conditions;
use super::system::{Exit, Limits, ProcessRole};
use anyhow::{Context, Result, bail};
use hanoi_engine::run::{Allowance, Call};
use hanoi_engine::wire::{self, Answer, End, Request};
use std::collections::VecDeque;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// The most bytes of requests that are sent ahead. Every system's pipe holds this many.
const AHEAD: usize = 4_000;
/// More than all of a request's bytes beside its arguments.
const HEADING: usize = 40;

/// Answers that are no longer wanted are waited for, until they have cost as much as starting again would.
const WORTH_A_START: Duration = Duration::from_millis(50);

const STALLED: &str =
    "neither finished nor used up its time. The machine may be too busy: try again.";

/// What differs between the languages' harnesses.
pub trait Launch: Send {
    fn command(&self) -> Command;

    /// The message that the harness needs, and answers with one of its own, before any request.
    fn greeting(&self) -> Option<&str> {
        None
    }

    /// Whether it heeds [`Request::afresh`]. Any other forgets by being started again.
    fn can_start_afresh(&self) -> bool {
        false
    }

    /// Whether it may go on to the next request before it has sent an answer, which is lost if it dies.
    fn holds_answers_back(&self) -> bool {
        false
    }

    /// Where nothing else can stop a call, how long by the clock one with this much CPU time may take.
    fn longest_silence(&self, _cpu: Duration) -> Option<Duration> {
        None
    }

    /// Whether the process can take another request after this one.
    fn outlives(&self, request: &Request, answer: &Answer) -> bool;
}

struct Running {
    channel: Channel,
    /// The requests that have been sent and whose answers have not been taken.
    waiting: VecDeque<Request>,
}

pub struct Harness {
    launch: Box<dyn Launch>,
    /// The names of what can be called, in the order of their numbers.
    entries: Vec<String>,
    pub conditions: Conditions,
    /// Where the process works.
    pub scratch: Arc<TempDir>,
    running: Option<Running>,
    /// Whether the next request is to start afresh.
    must_forget: bool,
    /// Whether requests are sent one at a time, so that the one that ends the process is known.
    is_wary: bool,
}

impl Harness {
    pub fn new(
        launch: impl Launch + 'static,
        entries: Vec<String>,
        scratch: Arc<TempDir>,
        conditions: &Conditions,
    ) -> Harness {
        Harness {
            launch: Box::new(launch),
            entries,
            conditions: conditions.clone(),
            scratch,
            running: None,
            must_forget: false,
            is_wary: false,
        }
    }

    /// Starts the process, and gives its reply to any greeting.
    pub fn start(&mut self) -> Result<String> {
        let mut command = self.launch.command();
        command.current_dir(self.scratch.path());
        let limits = Limits {
            cpu: 100 * self.conditions.cpu,
            memory: 1 << 30,
        };
        let confinement = &self.conditions.confinement;
        let mut channel = Channel::start(command, ProcessRole::Exercise, limits, confinement)
            .context("cannot start the exercise")?;
        let mut reply = String::new();
        if let Some(greeting) = self.launch.greeting() {
            channel.send(&[greeting]);
            reply = match self.receive(&channel, self.patience())? {
                Received::Message(reply) => reply,
                Received::Closed => bail!("the harness ended before it had loaded the file"),
                Received::NothingYet => bail!("loading the file {STALLED}"),
            };
        }
        let waiting = VecDeque::new();
        self.running = Some(Running { channel, waiting });
        Ok(reply)
    }

    /// Only CPU time can fail a call, so a wait this long is an error.
    fn patience(&self) -> Duration {
        30 * self.conditions.cpu.max(Duration::from_secs(1))
    }

    fn receive<T: wire::Wire>(&self, channel: &Channel, longest: Duration) -> Result<Received<T>> {
        let began = Instant::now();
        loop {
            match channel.receive(Duration::from_millis(20)) {
                Received::NothingYet if began.elapsed() < longest => {
                    self.conditions.cancel.check()?
                }
                received => return Ok(received),
            }
        }
    }

    pub fn forget(&mut self) {
        self.must_forget = true;
        let Some(running) = &mut self.running else {
            return;
        };
        let mut dropped = Duration::ZERO;
        while self.launch.can_start_afresh()
            && dropped < WORTH_A_START
            && let Some(request) = running.waiting.front()
            && let Received::Message(answer) = running.channel.receive(4 * WORTH_A_START)
            && self.launch.outlives(request, &answer)
        {
            running.waiting.pop_front();
            dropped += Duration::from_micros(answer.cpu_micros);
        }
        if !self.launch.can_start_afresh() || !running.waiting.is_empty() {
            self.running = None;
        }
    }

    pub fn send_ahead(
        &mut self,
        calls: &mut dyn Iterator<Item = (&Call, Allowance)>,
    ) -> Result<()> {
        match &self.running {
            Some(running) if !running.waiting.is_empty() => return Ok(()),
            Some(_) => {}
            None => drop(self.start()?),
        }
        let (mut requests, mut bytes) = (Vec::new(), 0);
        for (call, allowance) in calls {
            let request = allowance.request(call, &self.entries)?;
            bytes += request.arguments.len() + HEADING;
            if (bytes > AHEAD || self.is_wary) && !requests.is_empty() {
                break;
            }
            let afresh = std::mem::take(&mut self.must_forget);
            requests.push(Request { afresh, ..request });
        }
        let running = self
            .running
            .as_mut()
            .context("the exercise is not running")?;
        running.channel.send(&requests);
        running.waiting.extend(requests);
        Ok(())
    }

    pub fn run(&mut self, call: &Call, allowance: Allowance) -> Result<Answer> {
        let request = allowance.request(call, &self.entries)?;
        // A check's time shrinks as it goes, which is no reason to send a call again.
        let is_another = |next: &Request| {
            let (cpu_millis, afresh) = (next.cpu_millis, next.afresh);
            *next
                != Request {
                    cpu_millis,
                    afresh,
                    ..request
                }
        };
        let next = self
            .running
            .as_ref()
            .and_then(|running| running.waiting.front());
        if next.is_some_and(is_another) {
            self.forget();
        }
        self.send_ahead(&mut [(call, allowance)].into_iter())?;
        let mut running = self.running.take().context("the exercise is not running")?;
        let sent = running.waiting.pop_front().context("no call was sent")?;
        let silence = self.launch.longest_silence(allowance.cpu);
        match self.receive(&running.channel, silence.unwrap_or(self.patience()))? {
            Received::Message(answer) => {
                self.running = self.launch.outlives(&sent, &answer).then_some(running);
                Ok(answer)
            }
            Received::NothingYet if silence.is_none() => bail!("`{call}` {STALLED}"),
            _ if self.launch.holds_answers_back() && !running.waiting.is_empty() => {
                drop(running);
                self.is_wary = true;
                self.run(call, allowance)
            }
            Received::NothingYet => Ok(unanswered(Some(Exit::OutOfCpu), allowance)),
            Received::Closed => {
                let exit = running.channel.process.wait(Duration::from_secs(2))?;
                Ok(unanswered(exit, allowance))
            }
        }
    }
}

/// The answer of a process that went away without giving one.
fn unanswered(exit: Option<Exit>, allowance: Allowance) -> Answer {
    let end = match exit {
        Some(Exit::OutOfCpu) => End::OutOfTime { hits: Vec::new() },
        Some(Exit::Code(status)) => End::exited(status),
        Some(Exit::Signal(signal)) => End::signalled(signal),
        None => End::Vanished {
            how: "cut the program off from the grader".to_owned(),
        },
    };
    let cpu_micros = match exit {
        Some(Exit::OutOfCpu) => allowance.cpu.as_micros() as u64,
        _ => 0,
    };
    Answer {
        cpu_micros,
        ..Answer::only(end)
    }
}
