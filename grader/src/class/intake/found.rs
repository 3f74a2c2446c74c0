//! A student's answer to one item, and the choice among the files that could be it.

use super::gathering::TextFile;
use super::pasted::unpasted;
use super::python;
use crate::class::assignment::task::TaskLanguage;
use crate::languages::LanguageId;
use crate::paths::{extension, file_name};
use crate::text::digest;
use hanoi_engine::exercise::Work;
use hanoi_rust::tokens::tokens;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// What is built and run.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct AnswerCode {
    pub work: Work,
    /// For a task, the commands that build and run these very files.
    pub language: Option<TaskLanguage>,
}

/// A student's answer to one item.
#[derive(Default)]
pub struct FoundAnswer {
    pub code: AnswerCode,
    /// Whether enough of it was found to grade.
    pub is_gradable: bool,
    /// Where it was in the submission. Empty if nothing was found.
    pub paths: Vec<String>,
    /// Each choice between files that could both be the answer.
    pub choices: Vec<String>,
    /// A file that the item needs and the submission lacks.
    pub lacks: Option<String>,
    /// Whether it is the worked solution, down to comments that the stub does not have.
    pub is_copy: bool,
    /// Whether the file that was taken ranks no higher than another.
    pub is_tied: bool,
    /// Whether it was taken over another for having come later.
    pub is_later: bool,
    /// The latest attempt among the files taken.
    pub attempt: u64,
    /// Whether any of the stub's files has been changed.
    pub is_begun: bool,
    /// Whether one of them is missing or unchanged.
    pub has_gap: bool,
    /// How many of its files are the student's own work. It is 0 for a task that lacks a file.
    pub edited: usize,
}

impl From<Work> for AnswerCode {
    fn from(work: Work) -> AnswerCode {
        AnswerCode {
            work,
            language: None,
        }
    }
}

impl AnswerCode {
    /// Without what pasting may have done to it.
    pub fn unpasted(&self) -> AnswerCode {
        let mut plain = self.clone();
        for text in plain.work.sources.values_mut().chain(&mut plain.work.proof) {
            *text = unpasted(text);
        }
        plain
    }

    /// For a task, the extension of its program.
    pub fn kind_of_program(&self) -> Option<String> {
        Some(extension(&self.language.as_ref()?.files[0]))
    }

    /// The same for answers that differ only in their spaces.
    pub fn digest_of_words(&self) -> String {
        let words = self
            .work
            .files()
            .flat_map(|(_, text)| text.split_whitespace());
        digest(Vec::from_iter(words).join(" "))
    }
}

pub fn same_words(a: &str, b: &str) -> bool {
    a.split_whitespace().eq(b.split_whitespace())
}

/// Whether two pieces of work differ only in their comments and layout.
pub fn is_the_same_code(work: &Work, other: &Work) -> bool {
    // To the compiler, a doc comment is code.
    let code = |text: &str| tokens(&text.replace("//", "// ").replace("/*", "/* "));
    let is_same = |text: &str, other: &str| match LanguageId::of_work(work) {
        LanguageId::Rust => {
            same_words(text, other) || code(text).is_some_and(|own| Some(own) == code(other))
        }
        LanguageId::Python => python::is_same_code(text, other),
    };
    work.files()
        .all(|(name, text)| other.text(name).is_some_and(|other| is_same(text, other)))
}

impl FoundAnswer {
    /// Takes the file of highest rank, the shallowest among equals, and notes what it passed over.
    pub fn take<'f>(
        &mut self,
        mut ranked: Vec<(impl Ord + Copy, &'f TextFile)>,
    ) -> Option<&'f TextFile> {
        ranked.sort_by_key(|(rank, file)| {
            (
                Reverse(*rank),
                file.path.matches('/').count(),
                file.path.len(),
            )
        });
        let (best, taken) = *ranked.first()?;
        let modules = folder_of_modules(taken);
        let is_its_module =
            |file: &TextFile| modules.is_some_and(|folder| file.path.starts_with(folder));
        let is_python = ["py", "ipynb"].contains(&&*extension(&taken.path));
        let differs = |file: &TextFile| {
            !same_words(&file.text, &taken.text)
                || is_python && python::is_reindented(&file.text, &taken.text)
        };
        let others = ranked
            .iter()
            .filter(|(_, file)| differs(file) && !is_its_module(file));
        self.attempt = self.attempt.max(taken.attempt);
        self.is_later |= others.clone().any(|(_, file)| file.attempt < taken.attempt);
        self.is_tied |= others.clone().any(|(rank, _)| *rank == best);
        let names = others.map(|(_, file)| match file.path == taken.path {
            true => "an earlier one",
            false => &file.path,
        });
        let others: Vec<&str> = names.take(3).collect();
        if !others.is_empty() {
            self.choices
                .push(format!("took {}, not {}", taken.path, others.join(" or ")));
        }
        self.paths.push(taken.path.clone());
        Some(taken)
    }
}

/// The folder of a Rust file, if it has modules there.
pub fn folder_of_modules(root: &TextFile) -> Option<&str> {
    let declares_one =
        |line: &str| line.contains("mod ") && line.contains(';') || line.contains("include!");
    let folder = root.path.strip_suffix(file_name(&root.path));
    let is_python = LanguageId::of_file(&root.path) == Some(LanguageId::Python);
    folder.filter(|_| !is_python && root.text.lines().any(declares_one))
}
