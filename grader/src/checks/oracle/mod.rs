//! The solution as the oracle: making cases, and recording what it answers.

mod arranging;
mod domain;
mod drawn;
mod edges;
mod fairness;
mod recorder;
mod small;

use crate::exercise::{CheckKind, Exercise, Recording};
use crate::runner::Conditions;
use crate::runner::system::Confinement;
use crate::{files, text};
use anyhow::Result;
use std::borrow::Cow;
use std::{env, fs};

/// The cases for these conditions' seed. A starter has its own, and others are kept in the cache.
pub fn recording<'a>(
    exercise: &'a Exercise,
    conditions: &Conditions,
) -> Result<Cow<'a, Recording>> {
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
    if let Confinement::On(_) = conditions.confinement {
        return recorder::record(exercise, conditions).map(Cow::Owned);
    }
    let program = env::current_exe()
        .and_then(fs::metadata)
        .map(|it| (it.len(), it.modified().ok()));
    let libraries = &conditions.toolchain.libraries;
    let key = (
        exercise.package().digest(),
        conditions.seed,
        libraries,
        program.ok(),
    );
    let path = libraries
        .with_file_name("cases")
        .join(text::digest(format!("{key:?}")));
    if let Some(kept) = fs::read(&path)
        .ok()
        .and_then(|it| serde_json::from_slice(&it).ok())
    {
        return Ok(Cow::Owned(kept));
    }
    let recording = recorder::record(exercise, conditions)?;
    // Without the cache it is only slower.
    let _ = files::replace(&path, &serde_json::to_vec(&recording)?);
    Ok(Cow::Owned(recording))
}
