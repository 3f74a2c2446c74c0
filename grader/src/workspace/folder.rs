//! Finding a workspace, its exercises, and the student's work in it.

use super::stored::{self, SETTINGS, WorkspaceSettings};
use crate::catalogue::problems;
use crate::languages::LanguageId;
use crate::{catalogue, files, text};
use anyhow::{Context, Result, bail, ensure};
use hanoi_engine::exercise::{Exercise, PROOF, Package, Work, folder_of};
use hanoi_engine::practice::Problem;
use hanoi_engine::report::exercise::Links;
use hanoi_engine::source::named;
use std::borrow::Cow;
use std::collections::HashSet;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The name of a new workspace, unless another is given.
pub const USUAL_NAME: &str = "my-hanoi";

#[derive(Clone, Debug)]
pub struct Workspace {
    root: PathBuf,
    pub(super) settings: WorkspaceSettings,
    /// The instructors' exercises that are here.
    own: Vec<Arc<Exercise>>,
}

impl Workspace {
    /// The nearest workspace.
    pub fn around() -> Result<Option<Workspace>> {
        let root = possible_roots()?
            .into_iter()
            .find(|root| is_workspace(root));
        root.map(|root| Workspace::open(&root)).transpose()
    }

    /// The same, for a command that cannot do without one.
    pub fn find() -> Result<Workspace> {
        Workspace::around()?.context(
            "this folder is not in a Hanoi workspace. Change to yours, or make one with `hanoi start`.",
        )
    }

    pub fn open(root: &Path) -> Result<Workspace> {
        let own = stored::own_exercises(root)?;
        let settings = stored::settings(root, &own)?;
        let root = std::path::absolute(root)?;
        Ok(Workspace {
            root,
            settings,
            own,
        })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// A Python workspace holds no Rust, and so none of the book's exercises.
    pub fn language(&self) -> LanguageId {
        self.settings.language
    }

    /// What an instructor has set may be in another language than its workspace.
    pub fn language_of(&self, id: &str) -> LanguageId {
        if let Some(exercise) = self.own_exercise(id) {
            return LanguageId::of(exercise);
        }
        let has_file_in =
            |language: &LanguageId| self.folder(id).join(named(language.root(), id)).exists();
        let written = [self.language()]
            .into_iter()
            .chain(LanguageId::ALL)
            .find(has_file_in);
        written
            .filter(|_| self.problem(id).is_some())
            .unwrap_or(self.language())
    }

    /// The problem with this id, begun or not, unless an instructor's exercise has its place.
    pub fn problem(&self, id: &str) -> Option<&'static Problem> {
        problems::named(id).filter(|problem| self.own_exercise(&problem.id).is_none())
    }

    /// Whether this is a problem that the student has chosen, and no assignment has set.
    pub fn is_practice(&self, id: &str) -> bool {
        self.problem(id).is_some() && !self.is_listed(id)
    }

    /// In an instructor's starter, practice is not part of the work.
    pub fn is_asked_for(&self, id: &str) -> bool {
        !(self.is_a_starter() && self.is_practice(id))
    }

    fn is_listed(&self, id: &str) -> bool {
        self.settings.exercises.iter().any(|listed| listed == id)
    }

    pub fn is_a_starter(&self) -> bool {
        !self.settings.exercises.is_empty()
    }

    /// Its own language, and any other that one of its exercises is in.
    pub fn languages(&self) -> HashSet<LanguageId> {
        let languages = self
            .ids_with_newer()
            .into_iter()
            .map(|id| self.language_of(id));
        languages.chain([self.language()]).collect()
    }

    /// The course's exercises that there are in this workspace's language.
    fn course_ids(&self) -> impl Iterator<Item = &'static str> {
        catalogue::course_ids().filter(|_| self.language() == LanguageId::Rust)
    }

    /// Whether this is the course's own repository, where the exercises can be done too.
    pub fn is_clone(&self) -> bool {
        self.root.join("book/book.toml").exists()
    }

    pub fn book_folder(&self) -> PathBuf {
        self.root.join(if self.is_clone() {
            "target/book"
        } else {
            "book"
        })
    }

    /// The ids of the exercises that are here, in order.
    pub fn ids(&self) -> Vec<&str> {
        let (mut ids, newer) = (self.ids_with_newer(), self.newer());
        ids.retain(|id| !newer.contains(id));
        ids
    }

    /// The same, for a command that needs at least one.
    pub(super) fn nonempty_ids(&self) -> Result<Vec<&str>> {
        let ids = self.ids();
        ensure!(
            !ids.is_empty(),
            "this workspace has no exercise yet. `hanoi practice` sets the first problem."
        );
        Ok(ids)
    }

    pub fn exercises(&self) -> Result<Vec<Arc<Exercise>>> {
        self.nonempty_ids()?
            .into_iter()
            .map(|id| self.exercise(id))
            .collect()
    }

    /// The exercises that the course has gained since this workspace was written.
    pub fn newer(&self) -> Vec<&'static str> {
        let is_absent = |id: &&str| !self.is_a_starter() && !self.folder(id).exists();
        let later = self.course_ids().skip(catalogue::FIRST_EXERCISES);
        later.filter(is_absent).collect()
    }

    /// Those of [`Workspace::ids`], and those of [`Workspace::newer`] in their places.
    pub(super) fn ids_with_newer(&self) -> Vec<&str> {
        let belongs = |id: &&str| !self.is_a_starter() || self.is_listed(id);
        let mut ids: Vec<&str> = self.course_ids().filter(belongs).collect();
        ids.extend(self.own.iter().map(|exercise| &*exercise.id));
        let problems = problems::ALL.iter().map(|problem| &*problem.id);
        let begun = problems.filter(|id| self.is_listed(id) || self.folder(id).is_dir());
        for id in begun.filter(|id| self.problem(id).is_some()) {
            ids.push(id);
        }
        ids
    }

    pub(super) fn own_exercise(&self, id: &str) -> Option<&Arc<Exercise>> {
        self.own.iter().find(|exercise| exercise.id == id)
    }

    /// An exercise's files, which are much quicker to get than the exercise. A problem's lack its stub.
    pub(super) fn package(&self, id: &str) -> Cow<'_, Package> {
        match (self.own_exercise(id), self.problem(id)) {
            (Some(exercise), _) => Cow::Borrowed(&exercise.package),
            (None, Some(problem)) => Cow::Owned(problems::package(problem, self.language_of(id))),
            (None, None) => Cow::Owned(catalogue::course_package(id)),
        }
    }

    /// The exercise with this very id, whether or not it is here yet.
    pub(super) fn load(&self, id: &str) -> Result<Arc<Exercise>> {
        match (self.own_exercise(id), self.problem(id)) {
            (Some(exercise), _) => Ok(exercise.clone()),
            (None, Some(problem)) => catalogue::load_problem(problem, self.language_of(id)),
            (None, None) => catalogue::find(id),
        }
    }

    /// The exercises whose worked solutions an assignment keeps back.
    pub fn withheld(&self) -> Vec<&str> {
        self.settings.withheld.iter().map(String::as_str).collect()
    }

    pub fn exercise(&self, name: &str) -> Result<Arc<Exercise>> {
        let id = match self.language() {
            LanguageId::Python if problems::named(name).is_none() => {
                let found = catalogue::find_among(name, &self.nonempty_ids()?);
                if let (Err(_), Ok(id)) = (&found, catalogue::find_id(name, [])) {
                    bail!(
                        "{id} is in Rust only. Its chapter ends by naming problems for Python, which `hanoi practice ID` sets."
                    );
                }
                found?
            }
            _ => catalogue::find_id(name, self.own.iter().map(|own| &*own.id))?,
        };
        ensure!(
            self.problem(id).is_none() || self.ids_with_newer().contains(&id),
            "{id} is not in this workspace yet. `hanoi practice {id}` sets it."
        );
        ensure!(
            !self.newer().contains(&id),
            "{id} is not in this workspace yet. `hanoi init` adds it, and leaves your work as it is."
        );
        ensure!(
            self.ids_with_newer().contains(&id),
            "{id} is not part of this workspace's assignment"
        );
        self.load(id)
    }

    pub fn folder(&self, id: &str) -> PathBuf {
        self.root.join(folder_of(id))
    }

    /// What there is to read for an exercise: its chapter, or else its own page.
    pub fn page(&self, id: &str) -> PathBuf {
        match catalogue::is_in_course(id) {
            true => self.book_folder().join(format!("{id}.html")),
            false => self.folder(id).join("README.md"),
        }
    }

    /// The exercise whose folder holds the current one.
    pub fn id_here(&self) -> Option<&str> {
        let here = env::current_dir().ok()?;
        self.ids()
            .into_iter()
            .find(|id| here.starts_with(self.folder(id)))
    }

    /// The student's files that are there now.
    pub fn saved_work(&self, id: &str) -> Result<Work> {
        catalogue::read_work(&self.folder(id), id, self.language_of(id))
    }

    /// The student's work. A proof that is not there is added, as its stub.
    pub fn work(&self, id: &str) -> Result<Work> {
        let (folder, root) = (self.folder(id), self.language_of(id).root());
        let mut work = self.saved_work(id)?;
        ensure!(
            work.sources.contains_key(root),
            "{} is missing. `hanoi reset {id}` writes the stub again.",
            self.links().file(id, root)
        );
        if let (None, Some(stub)) = (&work.proof, self.package(id).stub().proof) {
            // Where it cannot be written, the proof still counts as not started.
            let _ = files::add(&folder.join(PROOF), stub.as_bytes());
            work.proof = Some(stub);
        }
        Ok(work)
    }

    /// Where the grader keeps its own files.
    pub(super) fn own_folder(&self) -> PathBuf {
        self.root.join(".hanoi")
    }

    /// A path as short as it can be written from the current folder, and safe to print.
    pub fn shown(&self, path: &Path) -> String {
        let here = env::current_dir().unwrap_or_default();
        let mut steps_up = here
            .ancestors()
            .enumerate()
            .take_while(|(up, folder)| *up == 0 || folder.starts_with(&self.root));
        let relative = steps_up.find_map(|(up, folder)| {
            Some("../".repeat(up) + &path.strip_prefix(folder).ok()?.to_string_lossy())
        });
        let shown = relative.unwrap_or_else(|| path.display().to_string());
        text::printable(&shown.replace(std::path::MAIN_SEPARATOR, "/"))
    }

    pub fn links(&self) -> Links {
        let way_to = |path: &Path| match self.shown(path) {
            way if way.is_empty() || way.ends_with('/') => way,
            way => way + "/",
        };
        Links {
            workspace: way_to(&self.root),
            book: way_to(&self.book_folder()),
        }
    }
}

/// The current folder, each one above it, and then a `my-hanoi` just inside it.
pub fn possible_roots() -> Result<Vec<PathBuf>> {
    let here = env::current_dir().context("cannot tell which folder this is")?;
    let folders = here.ancestors().map(Path::to_owned);
    Ok(folders.chain([here.join(USUAL_NAME)]).collect())
}

pub(crate) fn is_workspace(folder: &Path) -> bool {
    let has = |path: &str| folder.join(path).exists();
    has("exercises/kit/Cargo.toml") || has(SETTINGS) && has("exercises")
}
