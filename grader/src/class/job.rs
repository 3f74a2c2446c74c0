//! What a worker is asked to do.

use super::assignment::Task;
use crate::runner::Toolchain;
use crate::runner::system::Sandbox;
use hanoi_engine::exercise::Work;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// All that decides a mark, the grader, its compiler and the exercise aside.
#[derive(Clone, Serialize, Deserialize)]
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
    /// Each with its exercise. Where that has no recording, the job is to make one from the solution.
    /// There are several only for one student's exercises.
    /// With none at all, the worker only shows that it has room to write.
    pub jobs: Vec<(J, Option<P>)>,
    /// Whether to search for the line at fault, once a mark has been sent.
    pub diagnoses: bool,
    pub toolchain: Option<Toolchain>,
    pub sandbox: Sandbox,
}

/// One line of a worker's output. It replaces any earlier reply to the same job.
#[derive(Serialize, Deserialize)]
pub struct Reply<T> {
    pub job: usize,
    pub result: T,
}
