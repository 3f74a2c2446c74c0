//! The assignment: which exercises and tasks count, for how much, and under what limits.

use super::credit::Credit;
use super::lateness::Lateness;
use super::task::Task;
use crate::class::points::rounded;
use crate::languages::LanguageId;
use hanoi_engine::exercise::Exercise;
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone)]
pub struct Assignment {
    pub title: Option<String>,
    pub seed: u64,
    pub items: Vec<Item>,
    /// The items of its file that `--exercise` has left out.
    pub left_out: Vec<String>,
    pub lateness: Lateness,
    /// The exercises whose worked solutions a starter shows.
    pub shown: Vec<String>,
}

/// One column of marks.
#[derive(Clone)]
pub struct Item {
    pub id: String,
    pub points: f64,
    pub cpu: Duration,
    pub kind: ItemKind,
    pub credit: Credit,
    /// Whether it counts only once some student has begun it, as a later exercise does where there is no assignment.
    pub is_optional: bool,
}

#[derive(Clone)]
pub enum ItemKind {
    /// Once for each language in which it is offered, and so at least once.
    Exercise(Vec<Arc<Exercise>>),
    Task(Box<Task>),
}

impl Assignment {
    /// Without the exercises that count only once someone has begun them.
    pub fn without_optional(mut self) -> Assignment {
        self.items.retain(|item| !item.is_optional);
        self
    }

    pub fn points(&self) -> f64 {
        rounded(self.items.iter().map(|item| item.points).sum())
    }

    pub fn title(&self) -> &str {
        self.title.as_deref().unwrap_or("Hanoi")
    }

    pub fn has(&self, id: &str) -> bool {
        self.items.iter().any(|item| item.id == id)
    }

    /// Each in every language in which it is offered.
    pub fn exercises(&self) -> impl Iterator<Item = &Arc<Exercise>> {
        self.items.iter().flat_map(Item::versions)
    }

    /// Those that are the instructor's, and not the course's.
    pub fn own_exercises(&self) -> impl Iterator<Item = &Arc<Exercise>> {
        self.exercises().filter(|exercise| exercise.is_own())
    }

    pub fn tasks(&self) -> impl Iterator<Item = (&Item, &Task)> {
        self.items
            .iter()
            .filter_map(|item| Some((item, item.task()?)))
    }
}

impl Item {
    /// Its exercise, in each language. A task has none.
    pub fn versions(&self) -> &[Arc<Exercise>] {
        match &self.kind {
            ItemKind::Exercise(versions) => versions,
            ItemKind::Task(_) => &[],
        }
    }

    pub fn exercise_in(&self, language: LanguageId) -> Option<&Exercise> {
        let mut versions = self.versions().iter().map(|exercise| &**exercise);
        versions.find(|exercise| LanguageId::of(exercise) == language)
    }

    pub fn task(&self) -> Option<&Task> {
        match &self.kind {
            ItemKind::Exercise(_) => None,
            ItemKind::Task(task) => Some(task),
        }
    }
}
