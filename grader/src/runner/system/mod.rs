//! Starting and stopping processes. Whatever differs between operating systems stays in this folder.

#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
#[path = "linux/mod.rs"]
mod guards;
#[cfg(not(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
)))]
#[path = "unguarded.rs"]
mod guards;

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod tree;

pub mod shell;

pub use guards::{availability, confine_this_process};

use serde::{Deserialize, Serialize};
use std::io;
use std::path::PathBuf;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command};
use std::time::{Duration, Instant};

/// What a process may use, where the system can enforce it. Callers also keep a clock of their own.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub cpu: Duration,
    /// Bytes of writable memory.
    pub memory: u64,
}

/// What a process is for, which decides how much it may do when confined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// `rustc` and its linker, or the build command of a task.
    Compiler,
    /// A student's compiled exercise: threads, and no other processes.
    Exercise,
    /// A command in any language, which may start other programs.
    Program,
    /// The grader itself, on one job. It confines itself, and starts the other three.
    Worker,
}

/// Whether the processes of a job are shut in.
#[derive(Clone, Debug, Default)]
pub enum Confinement {
    /// People running their own work.
    #[default]
    Off,
    /// Someone else's work.
    On(Sandbox),
}

/// All that a confined job can reach, beside the system's own programs and libraries.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sandbox {
    /// The one place where it may write.
    pub folder: PathBuf,
    /// The toolchain.
    pub readable: Vec<PathBuf>,
    /// Go on without the guards that this system lacks, where otherwise nothing would start.
    pub waived: bool,
    /// Give up root, if the worker has it, for a user who owns nothing.
    pub unprivileged: bool,
}

/// How a process ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Code(i32),
    OutOfCpu,
    Signal(i32),
}

/// A running process. Dropping it ends it, and everything that it started.
pub struct Process {
    tree: tree::Tree,
    pub stdin: Option<ChildStdin>,
    pub stdout: Option<ChildStdout>,
    pub stderr: Option<ChildStderr>,
}

/// Starts a command. A confined one sees only the variables that were set on `command` itself, and
/// ends with the thread that started it.
pub fn spawn(
    mut command: Command,
    role: Role,
    limits: Limits,
    confinement: &Confinement,
) -> io::Result<Process> {
    tree::prepare(&mut command, role, limits);
    if let Confinement::On(sandbox) = confinement {
        if command.get_current_dir().is_none() {
            command.current_dir(&sandbox.folder);
        }
        tree::clear_environment(&mut command, role, &sandbox.folder);
        guards::prepare(&mut command, role, sandbox)?;
    }
    let mut child = command.spawn()?;
    Ok(Process {
        stdin: child.stdin.take(),
        stdout: child.stdout.take(),
        stderr: child.stderr.take(),
        tree: tree::Tree::new(child, role, limits),
    })
}

impl Process {
    /// Waits for the process to end by itself. `None` means that it is still running.
    pub fn wait(&mut self, longest: Duration) -> io::Result<Option<Exit>> {
        let began = Instant::now();
        loop {
            match self.tree.ended()? {
                Some(exit) => return Ok(Some(exit)),
                None if began.elapsed() >= longest => return Ok(None),
                None => std::thread::sleep((began.elapsed() / 50).clamp(SHORTEST_NAP, LONGEST_NAP)),
            }
        }
    }
}

const SHORTEST_NAP: Duration = Duration::from_micros(200);
const LONGEST_NAP: Duration = Duration::from_millis(10);
