//! One student's answers, graded in a process that has first shut itself in.

use super::job::{Job, Order};
use super::mark::Mark;
use crate::checks::oracle;
use crate::course::{self, Conditions, Exercise};
use crate::exercise::Package;
use crate::runner::system::{self, Confinement};
use crate::runner::{Cancel, Glue, Piece, build_together};
use anyhow::{Context, Result};
use serde::Serialize;
use std::io::{self, Read, Write};

/// The worker's whole life: one order in, and a line out for each job. A fault ends it.
pub fn serve() -> Result<()> {
    let mut order = Vec::new();
    io::stdin().read_to_end(&mut order)?;
    let Order::<Job, Package> {
        jobs,
        toolchain,
        sandbox,
    } = serde_json::from_slice(&order)?;
    system::confine_this_process(&sandbox).context("cannot confine the job")?;
    let mut exercises = Vec::new();
    for (job, package) in jobs {
        if let Some(task) = &job.task {
            return reply(&super::task::grade(&job, task, sandbox)?);
        }
        let conditions = Conditions {
            toolchain: toolchain.clone().context("the job has no compiler")?,
            scratch: sandbox.folder.clone(),
            confinement: Confinement::On(sandbox.clone()),
            cpu: job.cpu,
            seed: job.seed,
            cancel: Cancel::default(),
        };
        let exercise = Exercise::packed(&job.id, package.context("the job has no exercise")?)?;
        if exercise.package().recording.is_none() {
            return reply(&*oracle::recording(exercise, &conditions)?);
        }
        exercises.push((exercise, job.work, conditions));
    }
    let pieces = exercises.iter().map(|(exercise, work, conditions)| Piece {
        folder: exercise.folder(),
        sources: &work.sources,
        glue: Glue::of(&exercise.interface),
        conditions,
    });
    let programs = build_together(&pieces.collect::<Vec<_>>())?;
    for ((exercise, work, conditions), built) in exercises.iter().zip(programs) {
        reply(&Mark::of(&course::explain_all(
            exercise, work, conditions, built,
        )?))?;
    }
    Ok(())
}

fn reply(result: &impl Serialize) -> Result<()> {
    let mut line = serde_json::to_vec(result)?;
    line.push(b'\n');
    Ok(io::stdout().write_all(&line)?)
}
