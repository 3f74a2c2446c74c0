//! An exercise, loaded from its folder. The course's own and an instructor's are the same type.

mod advice;
mod bound;
mod check;
mod definition;
mod doubt;
mod package;
mod recurrence;
mod scalar;
mod setting;
mod settings;
mod work;

pub use advice::{Occasion, Reading};
pub use bound::Measure;
pub use check::Check;
pub use definition::Definition;
pub use doubt::Doubt;
pub use package::{
    DRIVERS, EXAMPLES, Effort, HINTS, JUDGE, PAGE, Package, Recorded, Recording, SETTINGS, STUB,
    WRITTEN,
};
pub use setting::Setting;
pub use settings::{CheckKind, Moves, Order, Recursion, Settings, Sizes, Span};
pub use work::{PROOF, Work};

use anyhow::Result;
use std::ops::Deref;
use std::sync::OnceLock;

/// The fields of its [`Definition`] can be read from it. Those of the course's own are loaded on first use.
pub struct Exercise {
    /// The name of its folder, such as `03_solve`.
    pub id: &'static str,
    pub setting: &'static Setting,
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
            let loaded = Definition::load(self.setting, self.id, self.package());
            loaded.unwrap_or_else(|why| panic!("solutions/{}: {why:#}", self.id))
        })
    }
}

impl Exercise {
    /// One of the course's, whose files the setting has.
    pub const fn built_in(setting: &'static Setting, id: &'static str) -> Exercise {
        Exercise {
            id,
            setting,
            is_own: false,
            package: OnceLock::new(),
            definition: OnceLock::new(),
        }
    }

    pub fn load(
        setting: &'static Setting,
        id: &'static str,
        package: Package,
        is_own: bool,
    ) -> Result<Exercise> {
        let package = definition::completed(setting, id, package)?;
        Ok(Exercise {
            id,
            setting,
            is_own,
            definition: Definition::load(setting, id, &package)?.into(),
            package: package.into(),
        })
    }

    /// Whether it is an instructor's, and not the course's.
    pub fn is_own(&self) -> bool {
        self.is_own
    }

    pub fn package(&self) -> &Package {
        self.package.get_or_init(|| (self.setting.package)(self.id))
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
