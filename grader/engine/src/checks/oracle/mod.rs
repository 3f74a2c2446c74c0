//! The solution as the oracle: making cases, and recording what it answers.

mod arranging;
mod assumptions;
mod breeding;
mod building;
mod built;
mod domain;
mod drawn;
mod edges;
mod entries;
mod fairness;

mod gathering;
mod kept;
mod probe;
mod recorder;
mod rounding;
mod small;
mod trivial;
mod tuning;
mod typical;
mod wording;

pub use gathering::LARGEST_ANSWER;
pub use trivial::Triviality;
pub use tuning::{Tuning, tune};

use crate::exercise::{CheckKind, Exercise, PAGE, Recording};
use crate::run::Runner;
use crate::text;
use anyhow::Result;
use std::borrow::Cow;

/// The cases for the runner's seed. A starter has its own.
pub fn recording<'a>(exercise: &'a Exercise, runner: &dyn Runner) -> Result<Cow<'a, Recording>> {
    if let Some(recording) = &exercise.package.recording {
        return Ok(Cow::Borrowed(recording));
    }
    if exercise
        .checks
        .iter()
        .all(|check| check.settings.kind != CheckKind::Values)
    {
        return Ok(Cow::Owned(Recording::default()));
    }
    let record = || recorder::record(exercise, runner);
    // The page's words may raise a doubt.
    let digest = exercise.package.digest() + &text::digest(exercise.package.text(PAGE));
    runner.recording(&digest, &record).map(Cow::Owned)
}
