//! `hanoi worker`: a process that confines itself, and then grades one student's answers.

use super::job::{ItemBrief, Job, Reply, WorkOrder};
use super::task::TaskAnswer;
use crate::catalogue;
use crate::class::mark::Mark;
use crate::runner::system::{self, Confinement};
use crate::runner::{BuildPiece, Cancel, Conditions, PythonReader, Tools, build_together};
use anyhow::{Context, Result};
use hanoi_engine::checks::{Exam, oracle};
use hanoi_engine::course::Explained;
use hanoi_engine::run::Entries;
use hanoi_rust::glue::Glue;
use serde::Serialize;
use std::fs;
use std::io::{self, Read, Write};

/// In bytes. With less room than this, a sound program may fail to build.
const ROOM: usize = 4 << 20;

/// Reads one order, and writes a line for each reply. A fault ends it.
pub fn serve() -> Result<()> {
    let mut order = Vec::new();
    io::stdin().read_to_end(&mut order)?;
    let WorkOrder {
        jobs,
        diagnoses,
        tools,
        readings,
        sandbox,
    } = serde_json::from_slice(&order)?;
    system::confine_this_process(&sandbox).context("cannot confine the job")?;
    if jobs.is_empty() {
        fs::write(sandbox.folder.join("room"), vec![1; ROOM])?;
        return reply(0, ());
    }
    if let Some(Tools::Python(interpreter)) = &tools {
        interpreter.adopt();
        *PythonReader::readings() = readings;
    }
    let (mut exercises, mut solutions) = (Vec::new(), Vec::new());
    for job in jobs {
        let package = match &*job.brief {
            ItemBrief::Exercise(package) => package.clone(),
            ItemBrief::Task(task) => {
                let Job { id, code, cpu, .. } = &job;
                let answer = TaskAnswer {
                    id,
                    task,
                    code,
                    cpu: *cpu,
                };
                return reply(0, answer.grade(job.seed, sandbox)?);
            }
        };
        let conditions = Conditions {
            tools: tools.clone().context("the job has no tools")?,
            scratch: sandbox.folder.clone(),
            confinement: Confinement::On(sandbox.clone()),
            cpu: job.cpu,
            seed: job.seed,
            cancel: Cancel::default(),
        };
        let exercise = catalogue::load(&job.id, package)?;
        if exercise.package.recording.is_none() {
            return reply(0, &*oracle::recording(&exercise, &conditions)?);
        }
        exercises.push((exercise, job.code.work, conditions));
        solutions.push(job.solution);
    }
    let pieces = exercises
        .iter()
        .map(|(exercise, work, conditions)| BuildPiece {
            folder: exercise.folder(),
            sources: &work.sources,
            glue: Glue::of(Entries::Functions(&exercise.interface)),
            conditions,
        });
    let programs = build_together(&pieces.collect::<Vec<_>>())?;
    let mut unmended = Vec::new();
    for (job, built) in programs.into_iter().enumerate() {
        let (exercise, work, conditions) = &exercises[job];
        let mut exam = Exam::new(exercise, work, conditions)?;
        if let Some(program) = built {
            exam.caller.adopt(Ok(program));
        }
        let explained = grade(job, &mut exam, diagnoses)?;
        if diagnoses && explained.could_borrow() {
            unmended.push((job, exam, explained));
        }
    }
    // No program has a piece of a solution until all the marks, and all the text of their feedback, are settled.
    for (job, mut exam, mut explained) in unmended {
        exam.solution = solutions[job].clone();
        explained.borrow(&mut exam)?;
        reply(job, Mark::of(&explained)?)?;
    }
    Ok(())
}

/// Sends the mark as soon as it is settled, and again as its feedback grows, so that no later fault can lose it.
fn grade(job: usize, exam: &mut Exam, diagnoses: bool) -> Result<Explained> {
    let (mut explained, findings) = Explained::verdict(exam)?;
    reply(job, Mark::of(&explained)?)?;
    if findings.is_empty() {
        return Ok(explained);
    }
    explained.describe(exam, &findings)?;
    reply(job, Mark::of(&explained)?)?;
    if diagnoses {
        explained.diagnose(exam, findings)?;
        reply(job, Mark::of(&explained)?)?;
    }
    Ok(explained)
}

fn reply(job: usize, result: impl Serialize) -> Result<()> {
    let mut line = serde_json::to_vec(&Reply { job, result })?;
    line.push(b'\n');
    Ok(io::stdout().write_all(&line)?)
}
