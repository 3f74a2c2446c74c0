//! Writes an exercise's folder from its solution.

use super::{settings, soundness, starter};
use crate::languages::LanguageId;
use crate::managed::{Edits, FileState, ManagedFolder};
use crate::runner::Conditions;
use crate::{catalogue, files, text};
use anyhow::{Context, Result, ensure};
use hanoi_engine::checks::oracle;
use hanoi_engine::exercise::{Exercise, Package, SETTINGS, STUB, WRITTEN};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::Arc;

const EXAMPLE: &str = include_str!("example.rs.txt");

/// Nothing is written unless the solution makes a sound exercise.
pub fn new(
    folder: &Path,
    solution: Option<&Path>,
    conditions: &Conditions,
) -> Result<Arc<Exercise>> {
    let id = catalogue::id_of(folder)?;
    let is_in_the_way = |name: &&str| folder.join(name).symlink_metadata().is_ok();
    ensure!(
        !folder.is_file(),
        "{} is a file. Name a new folder for the exercise.",
        folder.display()
    );
    if let Some(name) = [SETTINGS, "src", "stub", LanguageId::Python.solution()]
        .into_iter()
        .find(is_in_the_way)
    {
        anyhow::bail!(
            "{} is already there, and `hanoi new` overwrites nothing. Name another folder.",
            folder.join(name).display()
        );
    }
    let work = solution.map_or(Ok(hanoi_rust::work(EXAMPLE)), catalogue::read_file)?;
    let name = solution.map_or("the example".to_owned(), |path| path.display().to_string());
    let made = || {
        catalogue::ensure_it_can_be_set(&work)?;
        soundness::compiles(&work, &name, conditions)?;
        let mut package = Package {
            files: work.sources.clone(),
            recording: None,
        };
        let untuned = catalogue::own(&id, package.clone())?;
        // The example is there to be rewritten, so no setting should be about its function.
        let tunings = match solution {
            Some(_) => oracle::tune(&untuned, conditions)?,
            None => Vec::new(),
        };
        let settings = settings::written(&untuned, &tunings);
        package.files.insert(SETTINGS.to_owned(), settings);
        let exercise = catalogue::own(&id, package.clone())?;
        let for_students = starter::for_students(&exercise, conditions)?;
        anyhow::Ok((package, exercise, for_students))
    };
    let (package, exercise, for_students) =
        made().with_context(|| format!("{name} cannot be made an exercise"))?;
    files::add_all(folder, &catalogue::authors_files(&id, &package))?;
    write_stub(folder, &catalogue::authors_files(&id, &for_students))?;
    Ok(exercise)
}

/// Brings the files of `stub/` that the author has not edited up to date with the solution. Returns those that changed.
pub fn refresh(folder: &Path, versions: &[Arc<Exercise>]) -> Result<Vec<String>> {
    let mut files = BTreeMap::new();
    for exercise in versions {
        let package = starter::packaged(exercise, &LanguageId::of(exercise).conditions()?)?;
        files.extend(catalogue::authors_files(&exercise.id, &package));
    }
    write_stub(folder, &files)
}

fn write_stub(folder: &Path, wanted: &BTreeMap<String, String>) -> Result<Vec<String>> {
    let digest = |bytes: &[u8]| text::digest(text::decode(bytes).trim_end());
    let record = folder.join(WRITTEN);
    let before = text::decode(&fs::read(&record).unwrap_or_default());
    let managed = ManagedFolder::new(folder, digest, before.split_whitespace(), Edits::Stay);
    let (mut written, mut changed) = (String::new(), Vec::new());
    for (name, text) in wanted.iter().filter(|(name, _)| name.starts_with(STUB)) {
        match managed.state(name, Some(text.as_bytes())) {
            FileState::Missing | FileState::Outdated => changed.push(name.clone()),
            FileState::Current if managed.wrote(text.as_bytes()) => {}
            FileState::Current | FileState::Edited => continue,
        }
        written += &(digest(text.as_bytes()) + "\n");
    }
    if !changed.is_empty() {
        // Both editions are listed while the files are replaced, so that a crash leaves none looking edited.
        files::replace(&record, (before + &written).as_bytes())?;
        for name in &changed {
            managed.write(name, wanted[name].as_bytes())?;
        }
        files::replace(&record, written.as_bytes())?;
    }
    Ok(changed)
}
