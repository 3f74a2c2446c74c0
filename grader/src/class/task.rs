//! A task in another language: built, then judged size by size as `hanoi check --run` does.

use super::assignment::Task;
use super::job::Job;
use super::language::Language;
use super::mark::{Mark, Mistake};
use crate::report::list::ProgramReport;
use crate::runner::program::{Ending, Examination, Trial};
use crate::runner::system;
use crate::runner::system::{Confinement, Exit, Limits, Role, Sandbox, shell};
use crate::text;
use crate::text::{counted, printable};
use anyhow::{Context, Result, ensure};
use hanoi_core::judge::list::ListOptions;
use hanoi_core::notation::MOST_DISKS;
use hanoi_engine::checks::Status;
use hanoi_engine::report::style;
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

/// Builds an answer, and judges it at the stated sizes and then at drawn ones.
pub fn grade(job: &Job, task: &Task, sandbox: Sandbox) -> Result<Mark> {
    let (folder, confinement) = (sandbox.folder.clone(), Confinement::On(sandbox));
    let mut trial = match build(job, task, &folder, confinement)? {
        Ok(trial) => trial,
        Err(mark) => return Ok(mark),
    };
    let examination = trial.examine()?;
    let mut mark = match despite_its_status(job, task, &mut trial, &examination)? {
        Some(mark) => mark,
        None => judged(job, task, &examination)?,
    };
    trial.sizes = task.drawn_sizes(job.seed);
    if mark.status == Status::Pass && !trial.sizes.is_empty() {
        let examination = trial.examine()?;
        if !examination.last.is_right() {
            let report = ProgramReport::of(&examination);
            let message = text::clipped(report.message.lines().next().unwrap_or_default(), 200);
            mark.doubts.push(format!(
                "it passes the stated sizes, but not {}: {}",
                counted(report.disks, "disk"),
                message.trim_end_matches('.')
            ));
            mark.could_be_the_machines |= could_be_the_machines(&examination);
        }
    }
    mark.feedback = style::plain(&mark.feedback);
    Ok(mark)
}

/// The mark that a program's output earns, where it ends badly and the output says more than that.
/// C's `void main` leaves any status, and whether that should cost marks is for the instructor to say.
fn despite_its_status(
    job: &Job,
    task: &Task,
    trial: &mut Trial,
    strict: &Examination,
) -> Result<Option<Mark>> {
    let Ending::Crashed { exit, .. } = strict.last.ending else {
        return Ok(None);
    };
    trial.ignores_status = true;
    let lenient = trial.examine()?;
    let gets_further = lenient.passed > strict.passed;
    let is_no_crash = matches!(exit, Exit::Code(_))
        && strict.last.stderr.trim().is_empty()
        && !matches!(lenient.last.ending, Ending::NoMoves(_));
    if !gets_further && !is_no_crash {
        return Ok(None);
    }
    let mut mark = judged(job, task, &lenient)?;
    if gets_further {
        mark.could_be_the_machines = true;
        let ended = match exit {
            Exit::Code(code) => format!("ends with status {code}"),
            _ => "crashes".to_owned(),
        };
        let disks = counted(strict.last.disks, "disk");
        let fault = format!("with {disks}, the program prints the right moves and then {ended}");
        let advice = format!("But {fault}. It should end with status 0.");
        mark.feedback += &format!("\n\n{}", style::wrapped(&advice, "  "));
        mark.doubts
            .push(format!("{fault}. The mark so far is for its moves alone"));
    }
    Ok(Some(mark))
}

/// The mark for the stated sizes, as a student sees it at home. The feedback has the terminal's styles.
pub(super) fn attempt(job: &Job, task: &Task, folder: &Path) -> Result<Mark> {
    match build(job, task, folder, Confinement::Off)? {
        Ok(trial) => judged(job, task, &trial.examine()?),
        Err(mark) => Ok(mark),
    }
}

/// Builds an answer in an empty folder, in the task's first language. A build that fails gives the mark.
fn build(
    job: &Job,
    task: &Task,
    folder: &Path,
    confinement: Confinement,
) -> Result<Result<Trial, Mark>> {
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
            return Ok(Err(Mark {
                could_be_the_machines: true,
                ..mark(job, task, 0, failure, feedback)
            }));
        }
    }
    Ok(Ok(Trial {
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
        ignores_status: false,
    }))
}

/// A program that lacks memory, room or a library stops short. It does not print wrong moves.
fn could_be_the_machines(examination: &Examination) -> bool {
    !matches!(
        examination.last.ending,
        Ending::Judged(_) | Ending::Flooded(_)
    )
}

fn judged(job: &Job, task: &Task, examination: &Examination) -> Result<Mark> {
    let report = ProgramReport::of(examination);
    // Output that can be read in two ways is for a person to judge, and is no zero.
    ensure!(
        report.failure.as_deref() != Some(ProgramReport::UNJUDGED),
        "with {}, {}",
        counted(report.disks, "disk"),
        report.message
    );
    let failure = report.failure.map(|kind| (kind, report.message));
    Ok(Mark {
        could_be_the_machines: could_be_the_machines(examination),
        ..mark(job, task, report.passed, failure, report.text)
    })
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
        mistakes: mistakes.into_iter().collect(),
        feedback,
        json: json.to_string(),
        ..Mark::new(status, score, max_score)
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
