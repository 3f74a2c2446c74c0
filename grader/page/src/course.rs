//! The course as the site carries it. `grader/src/book/graded.rs` writes these files.

use anyhow::{Context, Result};
use hanoi_engine::exercise::{Author, Book, Exercise, Package, Recording, Work};
use hanoi_engine::language::Language;
use hanoi_engine::source::Sources;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::OnceLock;

pub const BOOK: Book = Book {
    chapter: |name| Some(COURSE.get()?.headings.get(name)?),
};

static COURSE: OnceLock<Course> = OnceLock::new();

#[derive(Deserialize)]
pub struct Course {
    /// Of each page of the book, only the lines that are headings.
    headings: BTreeMap<String, String>,
    /// The kit and Rust's harness, under their paths in the repository.
    pub libraries: Sources,
}

impl Course {
    pub fn keep(self) {
        let _ = COURSE.set(self);
    }

    pub fn get() -> Result<&'static Course> {
        COURSE.get().context("the course has not been loaded")
    }
}

/// An exercise, and what a reader has written for it.
#[derive(Deserialize)]
pub struct Submitted {
    id: String,
    package: Package,
    recording: Recording,
    code: String,
    proof: Option<String>,
}

pub struct Task {
    pub exercise: Exercise,
    pub recording: Recording,
    pub work: Work,
}

impl Submitted {
    pub fn load(self, language: &'static dyn Language) -> Result<Task> {
        let exercise = Exercise::load(&self.id, Author::Course, self.package, language, BOOK)?;
        let work = Work {
            proof: self.proof.or(exercise.stub().proof),
            ..one_file(language, &self.code)
        };
        Ok(Task {
            exercise,
            recording: self.recording,
            work,
        })
    }
}

pub fn one_file(language: &dyn Language, code: &str) -> Work {
    let text = hanoi_engine::text::decode(code.as_bytes());
    Work {
        sources: Sources::from([(language.files().root.to_owned(), text)]),
        proof: None,
    }
}
