//! A student's compiled work, kept running between calls and started again whenever it dies.

use super::compile::{Attempt, Build, Compiled};
use super::instrument::Reach;
use super::interface::Interface;
use super::system::{self, Exit, Limits, Process, Role};
use super::tree::Tree;
use super::wire::{self, Answer, End, Request};
use super::{Call, Complaint, Conditions, Glue, Map, Place, Rejection, Sources};
use anyhow::{Context, Result, bail};
use std::collections::VecDeque;
use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// A call that makes more moves than this is taken never to finish.
pub const MOST_MOVES: usize = 1_000_000;
/// The most bytes of requests that are sent ahead. Every system's pipe holds this many.
const AHEAD: usize = 4_000;

/// What one call may use, and how it is made.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub cpu: Duration,
    pub steps: u64,
    pub depth: usize,
    pub moves: usize,
    pub traced: bool,
    /// The edit to switch on, in a program built with [`Student::with_edits`].
    pub edit: u32,
    pub last_call_only: bool,
    pub cuts_recursion: bool,
}

impl Allowance {
    pub fn of(cpu: Duration) -> Allowance {
        Allowance {
            cpu,
            steps: u64::MAX,
            depth: 100_000,
            moves: MOST_MOVES,
            traced: false,
            edit: 0,
            last_call_only: false,
            cuts_recursion: false,
        }
    }
}

struct Running {
    process: Process,
    answers: Receiver<Answer>,
    /// The requests that have been sent and whose answers have not been taken.
    waiting: VecDeque<Request>,
}

pub struct Student<'a> {
    conditions: &'a Conditions,
    folder: String,
    glue: Glue,
    compiled: Compiled,
    running: Option<Running>,
    scratch: Arc<TempDir>,
}

impl<'a> Student<'a> {
    /// Compiles the sources of the exercise in `folder`, to be called as `stub` and `adapters` declare.
    pub fn build(
        folder: &str,
        sources: &Sources,
        (stub, adapters): (&str, &str),
        conditions: &'a Conditions,
    ) -> Result<Result<Student<'a>, Rejection>> {
        let glue = Glue::of(&Interface::read(stub, adapters)?);
        Student::with_glue(folder, sources, glue, conditions)
    }

    pub(crate) fn with_glue(
        folder: &str,
        sources: &Sources,
        glue: Glue,
        conditions: &'a Conditions,
    ) -> Result<Result<Student<'a>, Rejection>> {
        let is_a_trace = glue.entries.iter().any(|it| it.name == super::EXPRESSION);
        let reach = if is_a_trace {
            Reach::Revealing
        } else {
            Reach::Everything
        };
        Student::made(folder, glue, conditions, |build, glue| {
            build.compile(sources, glue, reach)
        })
    }

    /// Compiles, once, a version of this work that has edits to switch on. An error with no
    /// complaints means that the compiler gave up.
    pub(crate) fn with_edits(
        &self,
    ) -> impl Fn(&Sources) -> Result<Result<Student<'a>, Vec<Complaint>>> + Sync + use<'a> {
        let (folder, glue, conditions) = (self.folder.clone(), self.glue.clone(), self.conditions);
        let missing = self.compiled.missing.clone();
        move |sources| {
            Student::made(&folder, glue.clone(), conditions, |build, glue| {
                Ok(
                    match build.attempt(sources, glue, Reach::Counters, &missing)? {
                        Attempt::Built(compiled) => Ok(compiled),
                        Attempt::Errors(errors, _) => Err(errors),
                        Attempt::Refused(_) => Err(Vec::new()),
                    },
                )
            })
        }
    }

    fn made<E>(
        folder: &str,
        glue: Glue,
        conditions: &'a Conditions,
        compile: impl FnOnce(&Build, &Glue) -> Result<Result<Compiled, E>>,
    ) -> Result<Result<Student<'a>, E>> {
        let scratch = Arc::new(conditions.new_folder()?);
        let build = Build {
            scratch: scratch.path(),
            folder,
            conditions,
        };
        let compiled = compile(&build, &glue)?;
        Ok(compiled.map(|compiled| Student::of(folder, glue, compiled, scratch, conditions)))
    }

    pub(super) fn of(
        folder: &str,
        glue: Glue,
        compiled: Compiled,
        scratch: Arc<TempDir>,
        conditions: &'a Conditions,
    ) -> Student<'a> {
        Student {
            conditions,
            folder: folder.to_owned(),
            glue,
            compiled,
            running: None,
            scratch,
        }
    }

    /// What the compiler warns of in the sources that this was built from.
    pub(crate) fn warnings(&self, sources: &Sources) -> Result<Vec<Complaint>> {
        let (scratch, folder, conditions) = (self.scratch.path(), &*self.folder, self.conditions);
        Build {
            scratch,
            folder,
            conditions,
        }
        .warnings(sources)
    }

    pub fn map(&self) -> &Map {
        &self.compiled.map
    }

    /// The place that a panic names, if it is in the student's own files.
    pub fn own_place(&self, file: &str, line: u32) -> Option<Place> {
        super::place_in(&self.folder, file, line)
    }

    /// For a function that cannot be called: how it should be declared, and what the compiler said.
    pub fn lacks(&self, function: &str) -> Option<(&str, &str)> {
        let (declaration, why) = self.complaint(function)?;
        Some((declaration, &why.message))
    }

    pub(crate) fn complaint(&self, function: &str) -> Option<(&str, &Complaint)> {
        let mut missing = self
            .compiled
            .missing
            .iter()
            .map(|(at, why)| (&self.glue.entries[*at], why));
        let (entry, why) = missing.find(|(entry, _)| entry.name == function)?;
        Some((&entry.declaration, why))
    }

    /// Makes the next call start in a new process, with nothing remembered from earlier ones.
    pub fn forget(&mut self) {
        self.running = None;
    }

    pub fn call(&mut self, call: &Call, cpu: Duration, traced: bool) -> Result<Answer> {
        self.run(
            call,
            Allowance {
                traced,
                ..Allowance::of(cpu)
            },
        )
    }

    /// Makes a call as if it were the first, with every call and move recorded.
    pub(crate) fn trace(&mut self, call: &Call, allowance: Allowance) -> Result<(Answer, Tree)> {
        let traced = true;
        self.run_afresh(
            call,
            Allowance {
                traced,
                ..allowance
            },
        )
    }

    /// Makes a call as if it were the first, and leaves nothing of a cut run for later calls to find.
    pub(crate) fn run_afresh(
        &mut self,
        call: &Call,
        allowance: Allowance,
    ) -> Result<(Answer, Tree)> {
        // Only a `static` can carry anything over from one call to another.
        let has_memory = self.map().has_globals || self.map().has_blind_spot;
        if has_memory {
            self.forget();
        }
        let answer = self.run(call, allowance)?;
        if has_memory && allowance.cuts_recursion {
            self.forget();
        }
        let tree = Tree::grow(&answer.events, self.map());
        Ok((answer, tree))
    }

    fn request(&self, call: &Call, allowance: Allowance) -> Result<Request> {
        let function = self
            .glue
            .entries
            .iter()
            .position(|it| it.name == call.function);
        Ok(Request {
            function: function.context("a check calls a function that the stub lacks")? as u32,
            arguments: call.bytes(),
            traced: allowance.traced,
            cpu_millis: allowance.cpu.as_millis() as u64,
            most_moves: allowance.moves,
            most_steps: allowance.steps,
            most_depth: allowance.depth,
            edit: allowance.edit,
            last_call_only: allowance.last_call_only,
            cuts_recursion: allowance.cuts_recursion,
        })
    }

    /// Sends the calls that are about to be run, or the first of them, so that neither side waits
    /// for the other between calls. Does nothing while calls that were sent ahead remain.
    pub(crate) fn send_ahead<'c>(
        &mut self,
        calls: impl Iterator<Item = (&'c Call, Allowance)>,
    ) -> Result<()> {
        let mut running = self.running.take().map_or_else(|| self.start(), Ok)?;
        if running.waiting.is_empty() {
            let mut bytes = Vec::new();
            for (call, allowance) in calls {
                let (request, before) = (self.request(call, allowance)?, bytes.len());
                wire::send(&mut bytes, &request)?;
                if before > 0 && bytes.len() > AHEAD {
                    bytes.truncate(before);
                    break;
                }
                running.waiting.push_back(request);
            }
            // If the process has died, the wait for its answer finds out how.
            let _ = running
                .process
                .stdin
                .as_mut()
                .map(|pipe| pipe.write_all(&bytes));
        }
        self.running = Some(running);
        Ok(())
    }

    pub(crate) fn run(&mut self, call: &Call, allowance: Allowance) -> Result<Answer> {
        let request = self.request(call, allowance)?;
        let next = self.running.as_ref().and_then(|it| it.waiting.front());
        // A check's time shrinks as it goes, which is no reason to send a call again.
        if next.is_some_and(|next| {
            *next
                != Request {
                    cpu_millis: next.cpu_millis,
                    ..request
                }
        }) {
            self.forget();
        }
        self.send_ahead([(call, allowance)].into_iter())?;
        let mut running = self.running.take().context("the exercise is not running")?;
        running.waiting.pop_front();
        let began = Instant::now();
        let end = loop {
            match running.answers.recv_timeout(Duration::from_millis(20)) {
                Ok(answer) => {
                    // A panic may leave a `static` half changed.
                    let is_sound = match answer.end {
                        End::Panicked { .. } => !self.map().has_globals,
                        ref end => matches!(end, End::Returned { .. }),
                    };
                    self.running = is_sound.then_some(running);
                    return Ok(answer);
                }
                Err(RecvTimeoutError::Disconnected) => break vanished(&mut running.process)?,
                // The harness keeps the time, so the clock on the wall is no ground for a verdict.
                Err(_)
                    if began.elapsed() > 30 * self.conditions.cpu.max(Duration::from_secs(1)) =>
                {
                    bail!(
                        "`{call}` neither finished nor used up its time. The machine may be too busy: try again."
                    );
                }
                Err(_) => self.conditions.cancel.check()?,
            }
        };
        Ok(Answer {
            end,
            moves: Vec::new(),
            printed: String::new(),
            mark: 0,
            cpu_micros: 0,
            events: Vec::new(),
            counts: wire::Counts::default(),
            passed: Vec::new(),
        })
    }

    fn start(&self) -> Result<Running> {
        let mut command = Command::new(&self.compiled.program);
        command.args(vec!["next"; self.compiled.arguments]);
        command
            .current_dir(self.scratch.path())
            .stderr(Stdio::null());
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let limits = Limits {
            cpu: 100 * self.conditions.cpu,
            memory: 1 << 30,
        };
        let confinement = &self.conditions.confinement;
        let mut process = system::spawn(command, Role::Exercise, limits, confinement)
            .context("cannot start the compiled exercise")?;
        let pipe = process.stdout.take().context("the exercise has no pipe")?;
        let mut pipe = std::io::BufReader::new(pipe);
        let (sender, answers) = mpsc::sync_channel(4);
        thread::Builder::new().spawn(move || {
            while wire::receive(&mut pipe).is_some_and(|answer| sender.send(answer).is_ok()) {}
        })?;
        Ok(Running {
            process,
            answers,
            waiting: VecDeque::new(),
        })
    }
}

fn vanished(process: &mut Process) -> Result<End> {
    const SEGMENTATION_FAULT: i32 = 11;
    const WINDOWS_STACK_OVERFLOW: i32 = 0xC000_00FD_u32 as i32;
    let how = match process.wait(Duration::from_secs(2))? {
        Some(Exit::OutOfCpu) => return Ok(End::OutOfTime { hits: Vec::new() }),
        // Safe Rust faults only when it overflows a stack that no guard was watching.
        Some(Exit::Signal(SEGMENTATION_FAULT) | Exit::Code(WINDOWS_STACK_OVERFLOW)) => {
            return Ok(End::Runaway { depth: 0 });
        }
        Some(Exit::Code(code)) => format!("ended the whole program, with exit status {code}"),
        Some(Exit::Signal(signal)) => format!("crashed the whole program, with signal {signal}"),
        None => "cut the program off from the grader".to_owned(),
    };
    Ok(End::Vanished { how })
}
