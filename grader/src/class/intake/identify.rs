//! Which items each file of a submission could answer, wherever it lies and whatever its name.

use super::declarations::Declarations;
use super::exercise::{CandidateFile, KnownExercise, Recognition};
use super::found::FoundAnswer;
use super::gathering::{SubmittedFiles, TextFile};
use super::notebook::EXTENSION as NOTEBOOK;
use super::pasted::unpasted;
use super::program::find_program;
use super::{notebook, python};
use crate::catalogue::{self, folded};
use crate::class::assignment::items::Assignment;
use crate::languages::LanguageId;
use crate::paths::{extension, file_name};
use anyhow::Result;
use hanoi_rust::ROOT;
use std::cmp::Reverse;
use std::collections::BTreeMap;

pub struct AnswerFinder<'a> {
    assignment: &'a Assignment,
    /// Every exercise of the course, so that the answer to one is never taken for another's.
    known: Vec<KnownExercise>,
}

impl<'a> AnswerFinder<'a> {
    pub fn new(assignment: &'a Assignment) -> Result<Self> {
        let mut exercises = catalogue::course()?;
        let others = assignment.exercises();
        let others = others.filter(|exercise| !catalogue::is_in_course(&exercise.id));
        exercises.extend(others.cloned());
        let known = exercises.into_iter().map(KnownExercise::new).collect();
        Ok(AnswerFinder { assignment, known })
    }

    /// The same finder, for an assignment that has only some of this one's items.
    pub fn narrowed_to(self, assignment: &Assignment) -> AnswerFinder<'_> {
        let known = self.known;
        AnswerFinder { assignment, known }
    }

    /// Whether a file of this name could be anyone's work.
    pub fn wants(&self, path: &str) -> bool {
        let (name, kind) = (file_name(path).to_lowercase(), extension(path));
        ["rs", "txt", "md"].contains(&&*kind)
            || ["py", NOTEBOOK].contains(&&*kind)
                && self.sets_python()
                && !python::is_installed(path)
            || kind.is_empty() && name.contains("proof")
            || self.assignment.tasks().any(|(_, task)| task.wants(&name))
    }

    fn sets_python(&self) -> bool {
        self.known_in(LanguageId::Python).next().is_some()
    }

    fn known_in(&self, language: LanguageId) -> impl DoubleEndedIterator<Item = &KnownExercise> {
        self.known
            .iter()
            .filter(move |known| known.language == language)
    }

    /// One answer for each item of the assignment.
    pub fn find(&self, files: &SubmittedFiles) -> Vec<FoundAnswer> {
        let files = &files.files;
        let notebooks: Vec<TextFile> = files.iter().filter_map(as_python).collect();
        let plain = files
            .iter()
            .filter(|file| extension(&file.path) != NOTEBOOK);
        let candidates = plain.chain(&notebooks).filter_map(|file| {
            self.python_candidate(file)
                .or_else(|| self.rust_or_proof_candidate(file))
        });
        let candidates: Vec<CandidateFile> = candidates.collect();
        let found = self.assignment.items.iter().map(|item| match item.task() {
            Some(task) => find_program(&item.id, task, files),
            None => {
                let versions = self.known.iter().filter(|known| known.id() == item.id);
                one_of(
                    versions
                        .map(|known| known.find(&candidates, files))
                        .collect(),
                )
            }
        });
        found.collect()
    }

    /// A class often hands in one file for all its exercises, so a Python file answers each whose
    /// functions it has, unless it lies where a workspace keeps one exercise.
    fn python_candidate<'f>(&'f self, file: &'f TextFile) -> Option<CandidateFile<'f>> {
        let (path, kind) = (folded(&file.path), extension(&file.path));
        let (name, is_source) = (file_name(&path), ["py", NOTEBOOK].contains(&&*kind));
        let is_text =
            ["txt", "md"].contains(&&*kind) && !name.contains("proof") && name != "readme.md";
        if !is_source && !is_text {
            return None;
        }
        let text = format!("{}\n{}", file.text, unpasted(&file.text));
        let declared = Declarations::in_text(&text, LanguageId::Python);
        let by_contents = self.exercises_in(&declared, LanguageId::Python).into_iter();
        let mut answers = BTreeMap::from_iter(by_contents.map(|id| (id, Recognition::Contents)));
        let is_named = |known: &&KnownExercise| {
            let has_only_a_name =
                answers.is_empty() && is_source && !python::is_named_as_tests(name);
            let holds_its_id = |part: &str| has_word(part, &folded(known.id()));
            match declared.shares_a_name_with(&known.declared) {
                true => path.rsplit('/').take(2).any(holds_its_id),
                false => has_only_a_name && holds_its_id(name),
            }
        };
        let named = self.known_in(LanguageId::Python).filter(is_named);
        if let Some(known) = named.max_by_key(|known| known.id().len()) {
            answers.retain(|_, _| !path.ends_with(&format!("{0}/{0}.py", folded(known.id()))));
            answers.insert(known.id(), Recognition::Path);
        }
        let language = Some(LanguageId::Python);
        (!answers.is_empty()).then_some(CandidateFile {
            file,
            language,
            answers,
        })
    }

    fn rust_or_proof_candidate<'f>(&'f self, file: &'f TextFile) -> Option<CandidateFile<'f>> {
        let (path, kind) = (file.path.to_lowercase(), extension(&file.path));
        let name = file_name(&path);
        let is_aside = path
            .split('/')
            .any(|part| ["tests", "benches", "examples"].contains(&part))
            || name == "build.rs";
        if is_aside && !path.ends_with(ROOT) || !["rs", "txt", "md", ""].contains(&&*kind) {
            return None;
        }
        let names = |part: &str| {
            // Of `sum` and `sum_digits`, a name that holds both means the longer.
            let holds = |known: &&KnownExercise| folded(part).contains(&folded(known.id()));
            self.known
                .iter()
                .filter(holds)
                .max_by_key(|known| known.id().len())
        };
        // An archive's name may speak of one exercise and hold several.
        let named = path.rsplit('/').take(3).find_map(names);
        let declared = Declarations::in_text(
            &format!("{}\n{}", file.text, unpasted(&file.text)),
            LanguageId::Rust,
        );
        let by_contents = self.exercises_in(&declared, LanguageId::Rust);
        let is_proof = kind != "rs"
            && (by_contents.is_empty() || name.contains("proof") || name == "readme.md");
        // An instructor's exercise comes with a page that speaks of its proof.
        if name == "readme.md" && named.is_some_and(|known| known.exercise.is_own()) {
            return None;
        }
        let (by_contents, has_usual_name) = match is_proof {
            true => (
                self.exercise_proved_in(name, &file.text),
                name.contains("proof"),
            ),
            false => (by_contents, path.ends_with(ROOT)),
        };
        let in_place = named.filter(|known| {
            let id = known.id();
            let in_its_folder = has_usual_name
                && path
                    .rsplit('/')
                    .skip(1)
                    .take(2)
                    .any(|part| folded(part) == folded(id));
            let called_after_it = folded(name).contains(&folded(id))
                && !is_proof
                && (by_contents.is_empty() || declared.shares_a_name_with(&known.declared));
            in_its_folder || called_after_it || by_contents == [id]
        });
        let (answers, recognition) = match in_place {
            Some(known) => (vec![known.id()], Recognition::Path),
            None => (by_contents, Recognition::Contents),
        };
        Some(CandidateFile {
            file,
            language: (!is_proof).then_some(LanguageId::Rust),
            answers: answers.into_iter().map(|id| (id, recognition)).collect(),
        })
    }

    /// The exercise that a file is most like, and any others that it answers too. For those a Rust file must have
    /// every function, and a Python file one.
    fn exercises_in(&self, declared: &Declarations, language: LanguageId) -> Vec<&str> {
        let likeness = |known: &KnownExercise| declared.likeness(&known.declared);
        let fit = |known: &&KnownExercise| {
            // A problem or an instructor's exercise may share its functions' names with a chapter's.
            let has_no_chapter = !catalogue::is_in_course(known.id());
            let is_set = self.assignment.has(known.id());
            (
                likeness(known),
                has_no_chapter,
                Reverse(known.declared.whole()),
                is_set,
            )
        };
        let best = self.known_in(language).rev().max_by_key(fit);
        let Some(best) = best.filter(|best| likeness(best) > 0) else {
            return Vec::new();
        };
        let beside = self.known_in(language).filter(|known| {
            let least = match language {
                LanguageId::Rust => known.declared.whole(),
                LanguageId::Python => 1,
            };
            likeness(known) >= least && !best.declared.shares_a_name_with(&known.declared)
        });
        [best]
            .into_iter()
            .chain(beside)
            .map(KnownExercise::id)
            .collect()
    }

    /// The exercise whose recurrence a text speaks of most, if the text reads like a proof.
    fn exercise_proved_in(&self, name: &str, text: &str) -> Vec<&str> {
        let lower = text.to_lowercase();
        let reads_like_one = name.contains("proof")
            || lower.contains("base") && lower.contains("step") && lower.contains('=');
        let mentions = self.known.iter().rev().filter_map(|known| {
            let call = format!("{}(", known.exercise.theorem.as_ref()?.name.to_lowercase());
            let alone = |&(at, _): &(usize, &str)| !lower[..at].ends_with(char::is_alphabetic);
            let count = lower.match_indices(&call).filter(alone).count();
            (reads_like_one && count > 0).then_some((count, known.id()))
        });
        let best = mentions.max_by_key(|&(count, id)| (count, self.assignment.has(id)));
        Vec::from_iter(best.map(|(_, id)| id))
    }
}

/// A notebook, with its code cells for its text.
fn as_python(file: &TextFile) -> Option<TextFile> {
    let text = (extension(&file.path) == NOTEBOOK).then(|| notebook::code_cells(&file.text))??;
    let (path, attempt) = (file.path.clone(), file.attempt);
    Some(TextFile {
        path,
        attempt,
        text,
    })
}

/// Of the answers to one exercise in each of its languages, the one that was begun, and then the latest.
fn one_of(mut answers: Vec<FoundAnswer>) -> FoundAnswer {
    answers.sort_by_key(|found| Reverse((found.is_begun, found.is_gradable, found.attempt)));
    let mut answers = answers.into_iter();
    let mut taken = answers.next().unwrap_or_default();
    for other in answers.filter(|other| other.is_begun && other.paths != taken.paths) {
        let (own, others) = (taken.paths.join(" and "), other.paths.join(" and "));
        taken.choices.push(format!("took {own}, not {others}"));
        taken.is_tied |= other.attempt == taken.attempt;
        taken.is_later |= other.attempt < taken.attempt;
    }
    taken
}

/// Whether a word is in a name with no letter next to it.
fn has_word(name: &str, word: &str) -> bool {
    name.match_indices(word).any(|(at, _)| {
        !name[..at].ends_with(char::is_alphabetic)
            && !name[at + word.len()..].starts_with(char::is_alphabetic)
    })
}
