//! An exercise, loaded from its folder. The course's own and an instructor's are the same type.

mod advice;
mod bound;
mod check;
mod definition;
mod doubt;
mod package;
mod recurrence;
mod scalar;
mod settings;
pub mod stub;
mod work;

pub use advice::{Occasion, Reading};
pub use bound::Measure;
pub use check::Check;
pub use definition::Definition;
pub use doubt::Doubt;
pub use package::{EXAMPLES, JUDGE, PAGE, Package, Recorded, Recording, SETTINGS, STUB, WRITTEN};
pub use settings::{CheckKind, Moves, Order, Recursion, Settings, Sizes, Span};
pub use work::{LARGEST_FILE, PROOF, Work};

use crate::text;
use anyhow::{Context, Result, bail, ensure};
use std::ops::Deref;
use std::path::Path;
use std::sync::OnceLock;

include!(concat!(env!("OUT_DIR"), "/exercises.rs"));

/// Every exercise of the course, in the book's order.
pub static EXERCISES: &[Exercise] = &BUILT_IN;

/// The fields of its [`Definition`] can be read from it. Those of the course's own are loaded on first use.
pub struct Exercise {
    /// The name of its folder, such as `03_solve`.
    pub id: &'static str,
    is_own: bool,
    package: OnceLock<Package>,
    definition: OnceLock<Definition>,
}

impl std::fmt::Debug for Exercise {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.id)
    }
}

impl Deref for Exercise {
    type Target = Definition;

    fn deref(&self) -> &Definition {
        self.definition.get_or_init(|| {
            let loaded = Definition::load(self.id, self.package());
            loaded.unwrap_or_else(|why| panic!("solutions/{}: {why:#}", self.id))
        })
    }
}

impl Exercise {
    const fn built_in(id: &'static str) -> Exercise {
        Exercise {
            id,
            is_own: false,
            package: OnceLock::new(),
            definition: OnceLock::new(),
        }
    }

    /// An instructor's exercise, whose id is its folder's name.
    pub fn open(folder: &Path) -> Result<&'static Exercise> {
        let opened = Package::read(folder).and_then(|it| Exercise::own(&id_of(folder)?, it));
        opened.with_context(|| format!("in the exercise {}", folder.display()))
    }

    pub(crate) fn own(id: &str, package: Package) -> Result<&'static Exercise> {
        check_id(id)?;
        Exercise::packed(id, package)
    }

    /// An exercise that has been sent to a worker, which may be one of the course's.
    pub(crate) fn packed(id: &str, package: Package) -> Result<&'static Exercise> {
        let id = &*id.to_owned().leak();
        let package = definition::completed(id, package)?;
        Ok(Box::leak(Box::new(Exercise {
            id,
            is_own: EXERCISES.iter().all(|it| it.id != id),
            definition: Definition::load(id, &package)?.into(),
            package: package.into(),
        })))
    }

    /// Whether it is an instructor's, and not the course's.
    pub fn is_own(&self) -> bool {
        self.is_own
    }

    pub(crate) fn package(&self) -> &Package {
        self.package.get_or_init(|| Package::embedded(self.id))
    }

    /// Its folder in a workspace.
    pub fn folder(&self) -> String {
        format!("exercises/{}", self.id)
    }

    pub fn max_score(&self) -> u32 {
        self.checks.iter().map(|check| check.points).sum()
    }

    /// The work as a student first finds it.
    pub fn stub(&self) -> Work {
        self.package().work(STUB)
    }

    /// It has no files in a starter, which holds only the solution's answers.
    pub fn solution(&self) -> Work {
        self.package().work("")
    }

    /// Each hint's heading and text, the gentlest first.
    pub fn hints(&self) -> Vec<(&'static str, &'static str)> {
        self.hints.clone()
    }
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
