//! One answer to one item, graded in a process that has first shut itself in.

use super::job::{Job, Order};
use super::mark::Mark;
use crate::checks::oracle;
use crate::course::{self, Conditions, Exercise};
use crate::exercise::Package;
use crate::runner::Cancel;
use crate::runner::system::{self, Confinement};
use anyhow::{Context, Result};
use serde::Serialize;
use std::io::{self, Read, Write};

/// The worker's whole life: one order in, one mark out.
pub fn serve() -> Result<()> {
    let mut order = Vec::new();
    io::stdin().read_to_end(&mut order)?;
    let Order::<Job, Package> {
        job,
        exercise,
        toolchain,
        cell,
    } = serde_json::from_slice(&order)?;
    system::confine_this_process(&cell).context("cannot confine the job")?;
    let mark = match &job.task {
        Some(task) => super::task::grade(&job, task, cell)?,
        None => {
            let conditions = Conditions {
                toolchain: toolchain.context("the job has no compiler")?,
                scratch: cell.folder.clone(),
                confinement: Confinement::On(cell),
                cpu: job.cpu,
                seed: job.seed,
                cancel: Cancel::default(),
            };
            let exercise = Exercise::packed(&job.id, exercise.context("the job has no exercise")?)?;
            if exercise.package().recording.is_none() {
                return reply(&*oracle::recording(exercise, &conditions)?);
            }
            Mark::of(&course::explain_all(exercise, &job.work, &conditions)?)
        }
    };
    reply(&mark)
}

fn reply(result: &impl Serialize) -> Result<()> {
    Ok(io::stdout().write_all(&serde_json::to_vec(result)?)?)
}
