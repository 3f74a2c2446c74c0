//! The course's exercises, and an instructor's, by their names and folders.

mod files;

pub use files::{LARGEST_FILE, read_file, read_work};

use crate::{embedded, text};
use anyhow::{Context, Result, bail, ensure};
use hanoi_engine::exercise::{Exercise, Package, Setting};
use hanoi_rust::Rust;
use std::path::Path;

include!(concat!(env!("OUT_DIR"), "/exercises.rs"));

/// Every exercise of the course, in the book's order.
pub static EXERCISES: &[Exercise] = &BUILT_IN;

pub static SETTING: Setting = Setting {
    language: &Rust,
    chapter: |name| embedded::text(&format!("book/src/{name}.md")),
    package: files::embedded_package,
};

const fn built_in(id: &'static str) -> Exercise {
    Exercise::built_in(&SETTING, id)
}

/// An instructor's exercise, whose id is its folder's name.
pub fn open(folder: &Path) -> Result<&'static Exercise> {
    let opened = files::read_package(folder).and_then(|package| own(&id_of(folder)?, package));
    opened.with_context(|| format!("in the exercise {}", folder.display()))
}

pub fn own(id: &str, package: Package) -> Result<&'static Exercise> {
    check_id(id)?;
    packed(id, package)
}

/// An exercise that has been sent to a worker, which may be one of the course's.
pub fn packed(id: &str, package: Package) -> Result<&'static Exercise> {
    let is_own = EXERCISES.iter().all(|exercise| exercise.id != id);
    let exercise = Exercise::load(&SETTING, id.to_owned().leak(), package, is_own)?;
    Ok(Box::leak(Box::new(exercise)))
}

/// The id of the exercise in a folder.
pub fn id_of(folder: &Path) -> Result<String> {
    let whole = folder.canonicalize().unwrap_or(folder.to_owned());
    let name = folder.file_name().or(whole.file_name());
    let id = name.context("the folder needs a name, which becomes the exercise's id")?;
    Ok(id.to_string_lossy().into_owned())
}

/// The columns of `grades.csv` that are not an exercise's or a task's.
pub const OTHER_COLUMNS: [&str; 6] = ["student", "total", "max", "id", "late", "notes"];

/// An id names a folder, a crate and a column of marks.
fn check_id(id: &str) -> Result<()> {
    let is_plain = |sign: char| sign.is_alphanumeric() || "_-".contains(sign);
    ensure!(
        id.starts_with(char::is_alphanumeric) && id.chars().all(is_plain) && id.len() <= 60,
        "`{}` cannot be an exercise's id. Name its folder with at most 60 letters, digits, `_` and `-`.",
        text::clipped(id, 70)
    );
    ensure!(
        id != "kit" && EXERCISES.iter().all(|it| it.id != id),
        "the course already has a folder called `{id}`. Give this one another name."
    );
    ensure!(
        !OTHER_COLUMNS.contains(&id),
        "`{id}` cannot be an exercise's id, since the marks have a column of that name. Give its folder another name."
    );
    Ok(())
}

/// The exercise of the course that `03_solve`, `3`, `solve` or a path to its folder names.
pub fn find(name: &str) -> Result<&'static Exercise> {
    find_among(name, EXERCISES.iter())
}

/// The same, among other exercises too. A whole id wins over a part of one.
pub fn find_among(
    name: &str,
    all: impl Iterator<Item = &'static Exercise> + Clone,
) -> Result<&'static Exercise> {
    let plain = |name: &str| name.to_lowercase().replace('-', "_");
    let wanted = plain(name);
    let names_it = |exercise: &&Exercise| {
        let id = plain(exercise.id);
        let (number, word) = id.split_once('_').unwrap_or_default();
        let number = number.parse::<u32>().ok();
        number.is_some() && (wanted == word || wanted.parse().ok() == number)
            || wanted.strip_prefix("ex") == Some(&id)
            || wanted.split(['/', '\\']).any(|part| part == id)
    };
    let whole = all.clone().find(|it| plain(it.id) == wanted);
    match whole.or_else(|| all.clone().find(names_it)) {
        Some(exercise) => Ok(exercise),
        None => {
            let ids: Vec<&str> = all.map(|exercise| exercise.id).collect();
            let name = text::clipped(name, 40);
            bail!(
                "no exercise is called `{name}`. There are {}.",
                ids.join(", ")
            )
        }
    }
}
