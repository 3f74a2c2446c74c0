//! A task in another language: built, then judged size by size as `hanoi check --run` does.

use super::assignment::Task;
use super::job::Job;
use super::language::Language;
use super::mark::{Mark, Mistake};
use crate::course::Status;
use crate::judge::list::ListOptions;
use crate::notation::MOST_DISKS;
use crate::report::{list::ProgramReport, style};
use crate::runner::program::Trial;
use crate::runner::system::{self, Confinement, Exit, Limits, Role, Sandbox, shell};
use crate::text::{self, counted, printable};
use anyhow::{Context, Result, ensure};
use serde_json::json;
use std::io::{Read, Seek};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, io};

const BUILD_CPU: Duration = Duration::from_secs(60);
const USUAL_MEGABYTES: u32 = 4096;
const LONGEST_BUILD: Duration = Duration::from_secs(600);

/// The most moves at a size that is drawn above the stated ones, and the fewest disks to draw among.
const DRAWN: (u32, u32) = (1 << 15, 8);

impl Task {
    /// The task as one answer meets it.
    pub fn answered_in(&self, language: Option<Language>) -> Task {
        let mut task = self.clone();
        task.languages = language.map_or(task.languages, |language| vec![language]);
        task
    }

    fn limits(&self, cpu: Duration) -> Limits {
        let memory = u64::from(self.megabytes.unwrap_or(USUAL_MEGABYTES)) << 20;
        Limits { cpu, memory }
    }

    /// Up to two sizes that are not stated, one of them larger than all that are if that is cheap.
    fn drawn_sizes(&self, seed: u64) -> Vec<u32> {
        let largest = self.sizes.last().copied().unwrap_or(0);
        let is_cheap = |&disks: &u32| {
            let count = self
                .puzzle
                .with_disks(disks)
                .puzzle()
                .and_then(|it| it.count());
            count.is_ok_and(|count| disks < largest || count.moves <= DRAWN.0.into())
        };
        let sizes = 1..=(largest + 3).clamp(DRAWN.1, MOST_DISKS);
        let mut sizes: Vec<u32> = sizes
            .filter(|it| !self.sizes.contains(it))
            .filter(is_cheap)
            .collect();
        fastrand::Rng::with_seed(seed).shuffle(&mut sizes);
        sizes.sort_by_key(|&disks| disks < largest);
        let mut drawn = Vec::from_iter(sizes.first().into_iter().chain(sizes.last()).copied());
        drawn.dedup();
        if drawn.is_empty() && largest < MOST_DISKS {
            drawn.push(largest + 1);
        }
        drawn
    }
}

pub fn grade(job: &Job, task: &Task, sandbox: Sandbox) -> Result<Mark> {
    let (folder, confinement) = (sandbox.folder.clone(), Confinement::On(sandbox));
    let (mut mark, trial) = attempt(job, task, &folder, confinement)?;
    if let Some(mut trial) = trial.filter(|_| mark.status == Status::Pass) {
        trial.sizes = task.drawn_sizes(job.seed);
        if !trial.sizes.is_empty() {
            let report = ProgramReport::of(&trial.examine()?);
            let (disks, message) = (counted(report.disks, "disk"), report.message);
            let message = text::clipped(message.lines().next().unwrap_or_default(), 200);
            let failure = format!(
                "it passes the stated sizes, but not {disks}: {}",
                message.trim_end_matches('.')
            );
            mark.doubts.extend(report.failure.map(|_| failure));
        }
    }
    mark.feedback = style::plain(&mark.feedback);
    Ok(mark)
}

/// Builds an answer in an empty folder and runs the stated sizes, in the task's first language.
/// The feedback has the terminal's styles. There is no trial if the build fails.
pub(super) fn attempt(
    job: &Job,
    task: &Task,
    folder: &Path,
    confinement: Confinement,
) -> Result<(Mark, Option<Trial>)> {
    let language = &task.languages[0];
    for (name, text) in &job.work.sources {
        let path = folder.join(name);
        path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(path, text).with_context(|| format!("cannot write {name}"))?;
    }
    if let Some(build) = &language.build {
        let (exit, said) = finish(shell::command(build), task, folder, &confinement)?;
        ensure!(
            !exit.is_some_and(shell::found_no_program),
            "`{build}` could not be started: {said}"
        );
        if exit != Some(Exit::Code(0)) {
            let message = format!("`{build}` failed.");
            let feedback = printable(&format!("✗ {message}\n\n{said}"));
            let failure = Some(("compile-error".into(), message));
            return Ok((mark(job, task, 0, failure, feedback), None));
        }
    }
    let trial = Trial {
        command: language.run.clone(),
        folder: folder.to_owned(),
        told: ListOptions {
            options: task.puzzle.clone(),
            shape: None,
        },
        sizes: task.sizes.clone(),
        limits: task.limits(job.cpu),
        // Only a program that sleeps or waits should meet this, however busy the machine.
        patience: 10 * job.cpu.max(Duration::from_secs(1)),
        confinement,
    };
    let report = ProgramReport::of(&trial.examine()?);
    // Output that can be read in two ways is for a person to judge, and is no zero.
    ensure!(
        report.failure.as_deref() != Some(ProgramReport::UNJUDGED),
        "with {}, {}",
        counted(report.disks, "disk"),
        report.message
    );
    let failure = report.failure.map(|kind| (kind, report.message));
    Ok((
        mark(job, task, report.passed, failure, report.text),
        Some(trial),
    ))
}

/// One point a size. A failure is its kind and its message.
fn mark(
    job: &Job,
    task: &Task,
    score: u32,
    failure: Option<(String, String)>,
    feedback: String,
) -> Mark {
    let status = if failure.is_some() {
        Status::Fail
    } else {
        Status::Pass
    };
    let max_score = task.sizes.len() as u32;
    let json = json!({
        "id": job.id,
        "status": status,
        "score": score,
        "max_score": max_score,
        "failure": failure.as_ref().map(|(kind, message)| json!({"kind": kind, "message": message})),
    });
    let mistakes = failure.map(|(kind, message)| Mistake {
        kind,
        message: text::clipped(&message, 300),
        ..Mistake::default()
    });
    Mark {
        status,
        score,
        max_score,
        mistakes: mistakes.into_iter().collect(),
        checks: Vec::new(),
        near_miss: None,
        is_plain_pass: false,
        doubts: Vec::new(),
        feedback,
        json: json.to_string(),
    }
}

/// Runs a tool to its end, and returns the start of what it said.
fn finish(
    mut command: Command,
    task: &Task,
    folder: &Path,
    confinement: &Confinement,
) -> io::Result<(Option<Exit>, String)> {
    let mut log = tempfile::tempfile_in(folder)?;
    command
        .current_dir(folder)
        .stdin(Stdio::null())
        .stdout(log.try_clone()?)
        .stderr(log.try_clone()?);
    let exit = system::spawn(command, Role::Compiler, task.limits(BUILD_CPU), confinement)?
        .wait(LONGEST_BUILD)?;
    let mut said = Vec::new();
    log.rewind()?;
    log.take(1 << 16).read_to_end(&mut said)?;
    Ok((exit, text::clipped(text::decode(&said).trim(), 4000)))
}

/// Starts the first program of each command. One that cannot start would give everyone a zero.
pub fn try_its_tools(task: &Task, sandbox: Sandbox) -> Result<()> {
    let (folder, confinement) = (sandbox.folder.clone(), Confinement::On(sandbox));
    let commands = task
        .languages
        .iter()
        .flat_map(|it| it.commands().map(move |command| (it, command)));
    for (language, command) in commands {
        let words =
            shlex::split(command).with_context(|| format!("`{command}` has an unclosed quote"))?;
        let tool = words
            .iter()
            .find(|word| !word.contains('='))
            .with_context(|| format!("`{command}` names no program"))?;
        if tool.starts_with("./") {
            ensure!(
                language.build.is_some(),
                "`{tool}` needs a `build` command to make it, or an interpreter before it"
            );
            continue;
        }
        let (exit, said) = finish(
            shell::command(&format!("\"{tool}\" --version")),
            task,
            &folder,
            &confinement,
        )?;
        ensure!(
            exit.is_some_and(|exit| matches!(exit, Exit::Code(_)) && !shell::found_no_program(exit)),
            "`{tool}` does not run ({said}). Install it, or if it lives outside /usr, add its folder to the task's `read`."
        );
    }
    Ok(())
}
