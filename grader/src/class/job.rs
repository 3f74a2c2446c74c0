//! One answer to one item, graded in a process that has first shut itself in.

use super::assignment::Task;
use crate::checks::oracle;
use crate::course::{self, Conditions, Exercise, Explained, Kind, Reading, Scored, Status, Work};
use crate::exercise::Package;
use crate::report::exercise::{self, Links};
use crate::report::style;
use crate::runner::system::{self, Cell, Confinement};
use crate::runner::{Cancel, Toolchain};
use crate::text::{clipped, printable};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::io::{self, Read, Write};
use std::time::Duration;

/// All that decides a mark, the grader, its compiler and the exercise aside.
#[derive(Serialize, Deserialize)]
pub struct Job {
    pub id: String,
    pub task: Option<Task>,
    pub work: Work,
    pub cpu: Duration,
    pub seed: u64,
}

/// What a worker reads from its standard input, where the student's code cannot see the seed.
#[derive(Serialize, Deserialize)]
pub struct Order<J, P> {
    pub job: J,
    /// With no recording, the order is to make one from the solution.
    pub exercise: Option<P>,
    pub toolchain: Option<Toolchain>,
    pub cell: Cell,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Mark {
    pub status: Status,
    pub score: u32,
    pub max_score: u32,
    pub checks: Vec<Scored>,
    /// One for each function that is wrong.
    pub mistakes: Vec<Mistake>,
    /// The one small change with which it passes every check.
    pub near_miss: Option<String>,
    /// Where the grader could not tell, and passed the work.
    pub doubts: Vec<String>,
    pub feedback: String,
    /// An object like those of `hanoi test --json`. As text it takes a tenth of the memory.
    pub json: String,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Mistake {
    pub function: Option<String>,
    pub kind: String,
    /// Where the diagnosis puts the fault, such as `base-case`.
    pub part: Option<String>,
    pub message: String,
    pub question: Option<String>,
    pub repair: Option<String>,
    pub reading: Option<Reading>,
}

impl Mark {
    fn of(full: &Explained) -> Mark {
        let (graded, links) = (&full.graded, Links::default());
        let mut feedback = vec![exercise::text(graded, &links)];
        let mut mistakes = Vec::new();
        for (at, failed) in full.failed.iter().enumerate() {
            let failure = &failed.failure;
            if at > 0 {
                let heading = format!("✗ The check `{}`: {}", failed.check, failure.case);
                feedback.push(style::wrapped(&printable(&heading), ""));
                feedback.extend(exercise::explanation(&graded.id, failure, &links));
            }
            let is_compile_error = failure.kind == Kind::CompileError;
            mistakes.extend(failed.is_diagnosed.then(|| {
                Mistake {
                    function: failed
                        .function
                        .filter(|it| !it.is_empty())
                        .map(str::to_owned),
                    kind: failure.kind.name().to_owned(),
                    part: failure.part.map(str::to_owned),
                    message: clipped(&failure.message, 300),
                    question: failure
                        .question
                        .clone()
                        .or(failure.reason.clone().filter(|_| is_compile_error)),
                    repair: failure.repair.as_ref().map(|it| clipped(&it.change, 200)),
                    reading: failure.reading.clone(),
                }
            }));
        }
        let is_compiled = full
            .failed
            .iter()
            .all(|it| it.failure.kind != Kind::CompileError);
        let skipped = graded
            .checks
            .iter()
            .filter(|it| it.status == Status::Skipped && is_compiled);
        feedback.extend(skipped.map(|it| {
            style::wrapped(
                &format!(
                    "– The check `{}` was not tried, since it rests on one that fails.",
                    it.name
                ),
                "",
            )
        }));
        Mark {
            status: graded.status,
            score: graded.score,
            max_score: graded.max_score,
            checks: graded.checks.clone(),
            mistakes,
            near_miss: full.near_miss.as_deref().map(|it| clipped(it, 200)),
            doubts: graded.doubts.clone(),
            feedback: style::plain(&feedback.join("\n\n")),
            json: exercise::json(graded).to_string(),
        }
    }
}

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
