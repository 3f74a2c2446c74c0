//! What the Rust Playground is sent. It compiles a reader's work with the Playground's own `rustc`, as the
//! terminal would, makes a batch of calls and prints their answers. It judges nothing.

#![allow(dead_code)]

mod batch;
mod packing;

use batch::{BRIEF, Outcome, OutcomeKind, Step, UNLIMITED, USUAL};
use std::collections::HashSet;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

/// The page writes its batch here.
const BATCH: &str = "";
/// The Playground allows ten seconds, of which compiling this file takes some.
const SECONDS: u64 = 7;
const MOST_PRINTED: usize = 600_000;

/// An answer's first byte says how the call ended.
const PANICKED: u8 = 1;
const OUT_OF_TIME: u8 = 3;
const VANISHED: u8 = 6;

/// Whatever is not done in time, or does not fit, is left for the next request.
fn main() {
    // The tests' stand-in shares its machine, and allows longer.
    let seconds = env::var("HANOI_SECONDS").map_or(SECONDS, |text| text.parse().unwrap());
    let deadline = Instant::now() + Duration::from_secs(seconds);
    let (sender, outcomes) = mpsc::channel();
    thread::spawn(move || work(&sender).unwrap());
    let mut room = MOST_PRINTED;
    while let Ok(outcome) =
        outcomes.recv_timeout(deadline.saturating_duration_since(Instant::now()))
    {
        let line = outcome.line();
        if line.len() < room {
            room -= line.len() + 1;
            println!("{line}");
        }
    }
}

fn work(outcomes: &Sender<Outcome>) -> io::Result<()> {
    fs::create_dir_all("hanoi")?;
    env::set_current_dir("hanoi")?;
    for (number, step) in batch::read(BATCH).unwrap().iter().enumerate() {
        let report = |job, request, kind, bytes| {
            let _ = outcomes.send(Outcome {
                step: number,
                job,
                request,
                kind,
                bytes,
            });
        };
        for file in step.files.chunks(2) {
            fs::create_dir_all(Path::new(&file[0]).parent().unwrap())?;
            fs::write(&file[0], &file[1])?;
        }
        match Command::new("rustc").args(&step.arguments).output() {
            Ok(output) if output.status.code().is_some_and(|code| code <= 1) => {
                report(0, 0, OutcomeKind::Compiled, output.stderr);
                if output.status.success() {
                    make_calls(step, &report)?;
                }
            }
            Ok(output) => report(0, 0, OutcomeKind::Failed, output.status.to_string().into()),
            Err(error) => report(0, 0, OutcomeKind::Failed, error.to_string().into()),
        }
    }
    Ok(())
}

fn make_calls(step: &Step, report: &dyn Fn(usize, usize, OutcomeKind, Vec<u8>)) -> io::Result<()> {
    let mut from_output = step.arguments.iter().skip_while(|word| *word != "-o");
    let mut program = Program {
        file: from_output.nth(1),
        running: None,
    };
    let (mut slowed, mut ended) = (HashSet::new(), HashSet::new());
    for (number, job) in step.jobs.iter().enumerate() {
        let (series, requests) = (&job.series, &job.requests);
        if *series != 0 && ended.contains(series) {
            continue;
        }
        if job.is_afresh {
            program.stop();
        }
        let mut ask = |request: usize| -> io::Result<u8> {
            let (kind, bytes) = program.ask(&requests[request])?;
            let end = if kind == OutcomeKind::Answered {
                bytes[0]
            } else {
                VANISHED
            };
            if end > PANICKED || step.has_globals && (end == PANICKED || job.is_afresh) {
                program.stop();
            }
            report(number, request, kind, bytes);
            Ok(end)
        };
        let can_be_brief = !requests[BRIEF].is_empty();
        let is_brief = can_be_brief && slowed.contains(series);
        let mut end = ask(if is_brief { BRIEF } else { USUAL })?;
        if end == OUT_OF_TIME && !requests[UNLIMITED].is_empty() {
            end = ask(UNLIMITED)?;
        }
        if end > PANICKED {
            match can_be_brief {
                true => slowed.insert(*series),
                false => ended.insert(*series),
            };
        }
    }
    program.stop();
    Ok(())
}

/// The program that was compiled last.
struct Program<'a> {
    file: Option<&'a String>,
    running: Option<Child>,
}

impl Program<'_> {
    fn ask(&mut self, request: &[u8]) -> io::Result<(OutcomeKind, Vec<u8>)> {
        let child = match &mut self.running {
            Some(child) => child,
            None => {
                let mut command = Command::new(Path::new(".").join(self.file.unwrap()));
                command.stdin(Stdio::piped()).stdout(Stdio::piped());
                self.running.insert(command.stderr(Stdio::null()).spawn()?)
            }
        };
        if let Ok(answer) = exchange(child, request) {
            return Ok((OutcomeKind::Answered, answer));
        }
        let status = child.wait()?;
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            return Ok((OutcomeKind::Signalled, vec![signal as u8]));
        }
        Ok((OutcomeKind::Exited, vec![status.code().unwrap_or(0) as u8]))
    }

    fn stop(&mut self) {
        if let Some(mut child) = self.running.take() {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

fn exchange(child: &mut Child, request: &[u8]) -> io::Result<Vec<u8>> {
    child.stdin.as_mut().unwrap().write_all(request)?;
    let (answers, mut length) = (child.stdout.as_mut().unwrap(), [0; 4]);
    answers.read_exact(&mut length)?;
    let mut answer = vec![0; u32::from_le_bytes(length) as usize];
    answers.read_exact(&mut answer)?;
    Ok(answer)
}
