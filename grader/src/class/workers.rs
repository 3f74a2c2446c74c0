//! Starting confined workers, and reading their replies.

use super::job::{Job, Order, Reply};
use crate::runner::system::{Confinement, Exit, Limits, Role, Sandbox};
use crate::runner::{Toolchain, system};
use crate::text;
use anyhow::{Context, Result, bail};
use hanoi_engine::exercise::Package;
use serde::de::DeserializeOwned;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// For the worker's own part, which is parsing and judging. What it starts has limits of its own.
const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(300),
    memory: 4 << 30,
};
const PATIENCE: Duration = Duration::from_secs(2 * 60 * 60);

/// What to do where the system cannot confine.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guarding {
    Required,
    Waived,
    /// In a container that is thrown away: go on, as a user who owns nothing.
    Unprivileged,
}

impl Guarding {
    pub(super) fn check(self) -> Result<()> {
        match system::availability() {
            Err(why) if self == Guarding::Required => bail!(
                "students' code cannot be confined here, since {why}.\n\
                 Grade on Linux: the book's page \"Teaching a class\" (`hanoi book`) shows how to get it on Windows and macOS.\n\
                 Or pass --unconfined, which lets every submission do whatever you can do on this machine."
            ),
            _ => Ok(()),
        }
    }
}

pub struct Workers<'a> {
    pub scratch: &'a Path,
    pub guarding: Guarding,
    /// The grader's own binary.
    pub program: PathBuf,
    pub toolchain: Option<Toolchain>,
    /// Whether they search for the line at fault, once they have sent a mark.
    pub diagnoses: bool,
}

impl Workers<'_> {
    pub fn sandbox(&self, folder: &Path, readable: Vec<PathBuf>) -> Sandbox {
        Sandbox {
            folder: folder.to_owned(),
            readable,
            waived: self.guarding != Guarding::Required,
            unprivileged: self.guarding == Guarding::Unprivileged
                && system::availability().is_err(),
        }
    }

    pub fn run<T: DeserializeOwned>(&self, job: &Job, exercise: Option<&Package>) -> Result<T> {
        let (mut replies, fault) = self.run_all(vec![(job, exercise)])?;
        replies.pop().context(fault)
    }

    /// Fails if a job that began now would have too little room to build a program.
    pub fn check_room(&self) -> Result<()> {
        let written = self.run_all::<()>(Vec::new());
        let written = written.and_then(|(mut replies, fault)| replies.pop().context(fault));
        written.with_context(|| {
            let temporary = self.scratch.parent().unwrap_or(self.scratch).display();
            format!("there is no room to work in {temporary}. Free some, or set TMPDIR to another folder")
        })
    }

    /// A worker's last reply to each job that it reached, and why it gave no more.
    pub fn run_all<T: DeserializeOwned>(
        &self,
        jobs: Vec<(&Job, Option<&Package>)>,
    ) -> Result<(Vec<T>, String)> {
        let folder =
            tempfile::tempdir_in(self.scratch).context("cannot make a folder for the job")?;
        let task = jobs.first().and_then(|(job, _)| job.task.as_ref());
        let readable = match (task, &self.toolchain) {
            (Some(task), _) => task.read.clone(),
            (None, toolchain) => toolchain
                .iter()
                .flat_map(|it| {
                    [
                        it.sysroot.join("bin"),
                        it.sysroot.join("lib"),
                        it.libraries.clone(),
                    ]
                })
                .collect(),
        };
        let order = Order {
            jobs,
            diagnoses: self.diagnoses,
            toolchain: self.toolchain.clone(),
            sandbox: self.sandbox(folder.path(), readable),
        };
        // Nothing but the worker can open a file that has no name.
        let mut input = tempfile::tempfile_in(self.scratch)?;
        input.write_all(&serde_json::to_vec(&order)?)?;
        input.rewind()?;
        let mut command = Command::new(&self.program);
        command
            .arg("worker")
            .stdin(input)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut worker = system::spawn(
            command,
            Role::Worker,
            LIMITS,
            &Confinement::On(order.sandbox),
        )
        .context("cannot start a worker")?;
        // Through pipes, a mark arrives even from a job that has filled the disk.
        let (output, errors) = (
            read_aside(worker.stdout.take()),
            read_aside(worker.stderr.take()),
        );
        let exit = worker.wait(PATIENCE)?;
        drop(worker);
        let (output, errors) = (output.join().unwrap(), errors.join().unwrap());
        let how = match exit {
            Some(Exit::Code(code)) => format!("the worker ended with status {code}"),
            Some(Exit::Signal(signal)) => format!("the worker was stopped by signal {signal}"),
            Some(Exit::OutOfCpu) | None => "the worker ran out of time".to_owned(),
        };
        let errors = text::clipped(String::from_utf8_lossy(&errors).trim(), 1000);
        let fault = errors
            .strip_prefix("error: ")
            .map_or(format!("{how}. {errors}"), str::to_owned);
        let replies = serde_json::Deserializer::from_slice(&output).into_iter();
        let mut results = Vec::new();
        for Reply { job, result } in replies.map_while(Result::ok) {
            results.truncate(job);
            results.push(result);
        }
        Ok((results, fault.trim().to_owned()))
    }
}

/// Empties a pipe on a thread of its own. What was read before an error still counts.
fn read_aside(pipe: Option<impl Read + Send + 'static>) -> JoinHandle<Vec<u8>> {
    thread::spawn(move || {
        let mut bytes = Vec::new();
        if let Some(pipe) = pipe {
            let _ = pipe.take(64 << 20).read_to_end(&mut bytes);
        }
        bytes
    })
}
