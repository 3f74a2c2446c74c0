//! Finding the answer to an exercise, and gathering what belongs with it.

use super::declarations::Declarations;
use super::found::{FoundAnswer, folder_of_modules, same_words};
use super::gathering::TextFile;
use super::python;
use crate::catalogue;
use crate::languages::LanguageId;
use crate::paths::file_name;
use hanoi_engine::exercise::{Exercise, PROOF, Work};
use hanoi_engine::source::named;
use std::collections::BTreeMap;
use std::convert::Infallible;
use std::sync::Arc;

const MOST_MODULES: usize = 50;

/// An exercise, as its answers are recognised.
pub struct KnownExercise {
    pub exercise: Arc<Exercise>,
    pub language: LanguageId,
    pub stub: Work,
    pub solution: Work,
    pub declared: Declarations,
}

/// A file, and the exercises that it could answer.
pub struct CandidateFile<'a> {
    pub file: &'a TextFile,
    /// A proof has none.
    pub language: Option<LanguageId>,
    /// By the id of each exercise.
    pub answers: BTreeMap<&'a str, Recognition>,
}

/// What shows that a file answers an exercise, the weaker first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Recognition {
    Contents,
    Path,
}

impl KnownExercise {
    pub fn new(exercise: Arc<Exercise>) -> KnownExercise {
        let (stub, solution) = (exercise.stub(), exercise.solution());
        let language = LanguageId::of(&exercise);
        let declared =
            Declarations::in_text(stub.text(language.root()).unwrap_or_default(), language);
        KnownExercise {
            exercise,
            language,
            stub,
            solution,
            declared,
        }
    }

    pub fn id(&self) -> &str {
        &self.exercise.id
    }

    pub fn find(&self, candidates: &[CandidateFile], files: &[TextFile]) -> FoundAnswer {
        let mut found = FoundAnswer::default();
        let needs_proof = self.exercise.theorem.is_some();
        let main = self.language.root();
        let root = self.choose(main, candidates, &mut found);
        let proof = needs_proof.then(|| self.choose(PROOF, candidates, &mut found));
        let work = &mut found.code.work;
        work.proof = proof.flatten().map(|proof| proof.text.clone());
        match root {
            Some(root) => {
                work.sources.extend(match self.language {
                    LanguageId::Rust => modules(root, files),
                    LanguageId::Python => imports(root, files),
                });
                work.sources.insert(main.to_owned(), root.text.clone());
                found.is_copy = self.is_copy(&root.text);
                found.lacks = (needs_proof && work.proof.is_none()).then(|| PROOF.to_owned());
            }
            None => {
                // A proof alone still earns its marks.
                work.sources = self.stub.sources.clone();
                found.lacks = Some(named(main, self.id()));
            }
        }
        let is_changed = |(name, stub)| {
            work.text(name)
                .is_some_and(|text| !self.is_unedited(text, stub))
        };
        found.is_begun = self.stub.files().any(is_changed);
        found.has_gap = !self.stub.files().all(is_changed);
        let is_edited = |&(name, text): &(&str, &str)| {
            self.stub
                .text(name)
                .is_none_or(|stub| !self.is_unedited(text, stub))
        };
        found.edited = work.files().filter(is_edited).count();
        found.is_gradable = !found.paths.is_empty();
        found
    }

    /// A starter adds examples to the docstrings of a Python stub, so those do not count as edits.
    fn is_unedited(&self, text: &str, stub: &str) -> bool {
        match self.language {
            LanguageId::Rust => same_words(text, stub),
            LanguageId::Python => python::is_same_code(text, stub),
        }
    }

    /// The file that stands for the stub's file `name`. An edited one is taken before any other, and then the latest.
    fn choose<'f>(
        &self,
        name: &str,
        candidates: &[CandidateFile<'f>],
        found: &mut FoundAnswer,
    ) -> Option<&'f TextFile> {
        let stub = self.stub.text(name).unwrap_or_default();
        let is_edited = |candidate: &&CandidateFile| !self.is_unedited(&candidate.file.text, stub);
        let fits = |candidate: &&CandidateFile| {
            candidate.language == (name != PROOF).then_some(self.language)
                && candidate.answers.contains_key(self.id())
        };
        let mut fitting: Vec<_> = candidates.iter().filter(fits).collect();
        if fitting.iter().any(is_edited) {
            fitting.retain(is_edited);
        }
        let name = named(name, self.id());
        let usual_path = format!("{}/{name}", self.exercise.folder());
        let ranked = fitting
            .into_iter()
            .map(|CandidateFile { file, answers, .. }| {
                let ends = |end: &str| file.path.ends_with(end);
                let rank = (
                    file.attempt,
                    ends(&usual_path),
                    answers[self.id()],
                    ends(&name),
                    LanguageId::of_file(&file.path).is_some(),
                );
                (rank, *file)
            });
        found.take(ranked.collect())
    }

    fn is_copy(&self, text: &str) -> bool {
        let stub = self.stub.text(self.language.root()).unwrap_or_default();
        let solution = self.solution.text(self.language.root()).unwrap_or_default();
        let mut comments = solution
            .lines()
            .map(str::trim)
            .filter(|line| line.starts_with("//") || line.starts_with("# "));
        same_words(text, solution) && comments.any(|comment| !stub.contains(comment))
    }
}

/// The Rust files beside and below a root that has modules, under their paths in an exercise.
fn modules(root: &TextFile, files: &[TextFile]) -> Vec<(String, String)> {
    let folder = folder_of_modules(root);
    let plain = |name: &&str| {
        name.len() < 200
            && !name.contains(|sign: char| sign.is_control() || "\\:".contains(sign))
            && !name.contains(".rs/")
    };
    let beside = files.iter().filter_map(|file| {
        let name = file
            .path
            .strip_prefix(folder?)
            .filter(|name| name.ends_with(".rs"))
            .filter(plain)?;
        (file.path != root.path).then(|| (format!("src/{name}"), file.text.clone()))
    });
    beside.take(MOST_MODULES).collect()
}

/// The files beside a Python file that it imports.
fn imports(root: &TextFile, files: &[TextFile]) -> Vec<(String, String)> {
    let folder = &root.path[..root.path.len() - file_name(&root.path).len()];
    let read = |name: &str| {
        let is_it = |file: &&TextFile| {
            file.path.strip_prefix(folder) == Some(name) && file.path != root.path
        };
        let latest = files.iter().filter(is_it).max_by_key(|file| file.attempt);
        Ok::<_, Infallible>(latest.map(|file| file.text.clone()))
    };
    let Ok(modules) = catalogue::modules_of(&root.text, LanguageId::Python, read);
    modules.into_iter().collect()
}
