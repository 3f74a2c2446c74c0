//! Running a command to its end, within a time limit, and keeping what it prints.

use super::process::spawn;
use super::terms::{Confinement, Exit, Limits, ProcessRole};
use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// How long a wait lasts before the limits are looked at.
const BEAT: Duration = Duration::from_millis(20);

/// How much is kept of what a process writes to one stream. Sizes are in bytes.
#[derive(Clone, Copy)]
pub enum Keep {
    Nothing,
    First(usize),
    Last(usize),
    /// Everything, but a process that writes more than this is stopped.
    StopAfter(usize),
}

/// How a command is run.
pub struct Capture<'a> {
    pub role: ProcessRole,
    pub limits: Limits,
    pub confinement: &'a Confinement,
    /// How long it may take by the clock.
    pub patience: Duration,
    /// Asked many times a second. The process is stopped once it says so.
    pub is_cancelled: &'a dyn Fn() -> bool,
    /// All of its standard input.
    pub input: Vec<u8>,
    pub stdout: Keep,
    /// With `None` it goes into `stdout`, in the order written.
    pub stderr: Option<Keep>,
}

pub struct Captured {
    /// `None` if it had to be stopped.
    pub exit: Option<Exit>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Captured {
    pub fn succeeded(&self) -> bool {
        self.exit == Some(Exit::Code(0))
    }
}

/// For one of the user's own tools. The limits are wide, since rustup may first install a compiler.
impl Default for Capture<'_> {
    fn default() -> Self {
        Capture {
            role: ProcessRole::Compiler,
            limits: Limits {
                cpu: Duration::from_secs(10 * 60),
                memory: 16 << 30,
            },
            confinement: &Confinement::Off,
            patience: Duration::from_secs(60 * 60),
            is_cancelled: &|| false,
            input: Vec::new(),
            stdout: Keep::First(8 << 20),
            stderr: Some(Keep::First(8 << 20)),
        }
    }
}

impl Capture<'_> {
    /// An error is the system's: the command could not be started or waited for.
    pub fn run(self, mut command: Command) -> io::Result<Captured> {
        let (stdout, writer) = Drain::start(self.stdout)?;
        let (stderr, error_writer) = match self.stderr {
            Some(keep) => Drain::start(keep)?,
            None => {
                let shared = writer.as_ref().map(io::PipeWriter::try_clone);
                (Drain::default(), shared.transpose()?)
            }
        };
        command.stdin(Stdio::piped());
        command.stdout(writer.map_or_else(Stdio::null, Stdio::from));
        command.stderr(error_writer.map_or_else(Stdio::null, Stdio::from));
        let mut process = spawn(command, self.role, self.limits, self.confinement)?;
        if let Some(mut stdin) = process.stdin.take().filter(|_| !self.input.is_empty()) {
            // A process may end without reading its input.
            thread::Builder::new().spawn(move || stdin.write_all(&self.input))?;
        }
        let began = Instant::now();
        let exit = loop {
            // A process's pipes close as it ends. Waiting for that costs far less than asking after it.
            let is_open = stdout.stays_open(BEAT) || stderr.stays_open(BEAT);
            let exit = process.wait(if is_open { Duration::ZERO } else { BEAT })?;
            let is_flooded = stdout.is_flooded() || stderr.is_flooded();
            let is_late = began.elapsed() > self.patience;
            if exit.is_some() || is_flooded || is_late || (self.is_cancelled)() {
                break exit;
            }
        };
        drop(process);
        Ok(Captured {
            exit,
            stdout: stdout.finish(),
            stderr: stderr.finish(),
        })
    }
}

/// Empties a pipe on a thread of its own, so that the process never waits to write.
#[derive(Default)]
struct Drain {
    kept: Arc<Mutex<Vec<u8>>>,
    stop_after: Option<usize>,
    /// Nothing is sent on this. It is cut off when the thread ends.
    reading: Option<Receiver<()>>,
}

impl Drain {
    /// Also returns the end that the process writes to, if anything is kept.
    fn start(keep: Keep) -> io::Result<(Drain, Option<io::PipeWriter>)> {
        let mut drain = Drain::default();
        match keep {
            Keep::Nothing => return Ok((drain, None)),
            Keep::StopAfter(most) => drain.stop_after = Some(most),
            Keep::First(_) | Keep::Last(_) => {}
        }
        let (mut reader, writer) = io::pipe()?;
        let kept = Arc::clone(&drain.kept);
        let (alive, reading) = mpsc::channel();
        drain.reading = Some(reading);
        thread::Builder::new().spawn(move || {
            let _alive = alive;
            let mut buffer = vec![0; 64 << 10];
            while let (Ok(read @ 1..), Ok(mut kept)) = (reader.read(&mut buffer), kept.lock()) {
                kept.extend(&buffer[..read]);
                let size = kept.len();
                match keep {
                    Keep::First(most) => kept.truncate(most),
                    Keep::Last(most) => drop(kept.drain(..size.saturating_sub(most))),
                    Keep::StopAfter(most) if size > most => break,
                    Keep::StopAfter(_) | Keep::Nothing => {}
                }
            }
        })?;
        Ok((drain, Some(writer)))
    }

    /// Waits this long for the pipe to close.
    fn stays_open(&self, longest: Duration) -> bool {
        let waited = self
            .reading
            .as_ref()
            .map(|reading| reading.recv_timeout(longest));
        waited == Some(Err(RecvTimeoutError::Timeout))
    }

    fn is_flooded(&self) -> bool {
        let size = self.kept.lock().map_or(0, |kept| kept.len());
        self.stop_after.is_some_and(|most| size > most)
    }

    /// A process that has escaped may hold the pipe open for ever, so the wait for its end is short.
    fn finish(self) -> Vec<u8> {
        self.stays_open(Duration::from_secs(2));
        let kept = self.kept.lock();
        kept.map_or(Vec::new(), |mut kept| std::mem::take(&mut *kept))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::runner::system::shell;

    #[test]
    fn each_stream_is_kept_as_asked() {
        let capture = |stdout, stderr| Capture {
            input: b"abcd".to_vec(),
            stdout,
            stderr,
            ..Capture::default()
        };
        let command = || shell::command("cat; printf 1234 >&2; printf ef; exit 3");
        let apart = capture(Keep::First(3), Some(Keep::Last(2)));
        let apart = apart.run(command()).unwrap();
        assert_eq!(apart.exit, Some(Exit::Code(3)));
        assert_eq!(apart.stdout, b"abc");
        assert_eq!(apart.stderr, b"34");
        let together = capture(Keep::First(100), None).run(command()).unwrap();
        assert_eq!(together.stdout, b"abcd1234ef");
    }

    #[test]
    fn a_command_that_outlasts_its_time_is_stopped() {
        let capture = Capture {
            patience: Duration::from_millis(50),
            ..Capture::default()
        };
        assert_eq!(capture.run(shell::command("sleep 60")).unwrap().exit, None);
    }
}
