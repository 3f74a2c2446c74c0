//! The solution as the oracle: making cases, and recording what it answers.

mod arranging;
mod domain;
mod drawn;
mod edges;
mod fairness;
mod recorder;
mod small;

use crate::exercise::{CheckKind, Exercise, Recording};
use crate::run::Runner;
use anyhow::Result;
use std::borrow::Cow;

/// The cases for the runner's seed. A starter has its own.
pub fn recording<'a>(exercise: &'a Exercise, runner: &dyn Runner) -> Result<Cow<'a, Recording>> {
    if let Some(recording) = &exercise.package().recording {
        return Ok(Cow::Borrowed(recording));
    }
    if exercise
        .checks
        .iter()
        .all(|it| it.settings.kind != CheckKind::Values)
    {
        return Ok(Cow::Owned(Recording::default()));
    }
    let record = || recorder::record(exercise, runner);
    runner
        .recording(&exercise.package().digest(), &record)
        .map(Cow::Owned)
}
