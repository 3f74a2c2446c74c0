//! Writing a workspace, adding what one lacks, and putting a stub back.

use super::folder::{Workspace, is_workspace};
use super::stored::{self, FORMAT, PACKAGE, Packed, SETTINGS};
use crate::catalogue::{self, page};
use crate::languages::LanguageId;
use crate::managed::{Edits, ManagedFolder};
use crate::{embedded, files, text};
use anyhow::{Result, ensure};
use hanoi_engine::exercise::{Exercise, PAGE, Package, Recording, STUB, folder_of};
use hanoi_engine::source::named;
use std::fs;
use std::path::{Path, PathBuf};

const MANIFEST: &str = "\
[workspace]
resolver = \"3\"
members = [\"exercises/*\"]
";

pub const KIT_MANIFEST: &str = concat!(
    "[package]\nname = \"hanoi-kit\"\nversion = \"",
    env!("CARGO_PKG_VERSION"),
    "\"\nedition = \"2024\"\n"
);

const README: &str = "\
# Your Hanoi workspace

Read a chapter of the book, fill in `exercises/ID/src/lib.rs`, and save.

| command | does |
|---|---|
| `hanoi` | grades the current exercise at every save |
| `hanoi book` | opens the book |
| `hanoi practice` | sets the next problem |
| `hanoi hint`, `hanoi trace` | the next hint; your own call tree |
| `hanoi list` | shows where you stand |
| `hanoi submit` | packs your work into one zip to hand in |
| `cargo test`, in an exercise's folder | runs its examples |
";

const PYTHON_README: &str = "\
# Your Hanoi workspace

Each exercise has a folder under `exercises/`. Read its `README.md`, fill in `exercises/ID/ID.py`, and save.

| command | does |
|---|---|
| `hanoi practice` | sets the next problem |
| `hanoi` | grades the current exercise at every save |
| `hanoi hint`, `hanoi trace` | the next hint; your own call tree |
| `hanoi trace FILE.py \"CALL\"` | the call tree of any file |
| `hanoi list` | shows where you stand |
| `hanoi submit` | packs your work into one zip to hand in |
| `python -m doctest ID.py`, in an exercise's folder | runs its examples |
";

/// What Git should leave out of a workspace, beside what a language's own tools write.
const IGNORED: &str = "/book/\n/.hanoi/\n/submission.zip*\n";

pub struct Initialised {
    pub workspace: Workspace,
    pub is_new: bool,
    /// How many files were written that were not there.
    pub added: usize,
    /// Where the old files are, if the kit differed from this version's.
    pub old_kit: Option<PathBuf>,
}

/// Returns whether the workspace is new.
fn check_folder(folder: &Path, language: LanguageId) -> Result<bool> {
    let (is_new, shown) = (!is_workspace(folder), folder.display());
    ensure!(
        !folder.is_file(),
        "{shown} is a file. Name a folder for the workspace."
    );
    ensure!(
        !is_new || language != LanguageId::Rust || !folder.join("Cargo.toml").exists(),
        "{shown} holds another Rust project. Name a new folder for the workspace."
    );
    let own = language_in(folder)?.unwrap_or(language);
    ensure!(
        own == language,
        "{shown} is a {own} workspace. Name a new folder for one in {language}."
    );
    Ok(is_new)
}

/// The language of the workspace in a folder, if there is one.
pub fn language_in(folder: &Path) -> Result<Option<LanguageId>> {
    let settings = is_workspace(folder).then(|| stored::written_settings(folder));
    Ok(settings.transpose()?.map(|settings| settings.language))
}

/// Puts an instructor's exercise in a folder, for [`init`] to find. Returns whether it was not there as it is now.
pub fn add_own(folder: &Path, language: LanguageId, id: &str, package: Package) -> Result<bool> {
    check_folder(folder, language)?;
    let folder = folder.join("exercises").join(id);
    let page = package.text(PAGE).to_owned();
    let packed = serde_json::to_vec(&Packed {
        format: FORMAT,
        files: package.files,
        recording: package.recording,
    })?;
    if fs::read(folder.join(PACKAGE)).is_ok_and(|old| old == packed) {
        return Ok(false);
    }
    files::write_keeping_old(&folder.join("README.md"), page.as_bytes())?;
    files::replace(&folder.join(PACKAGE), &packed).map(|()| true)
}

/// Puts a problem in a folder, in its own language, for [`init`] to find. Returns how many files that adds.
pub fn add_problem(folder: &Path, language: LanguageId, problem: &Exercise) -> Result<usize> {
    check_folder(folder, language)?;
    add_files(&folder.join(problem.folder()), problem)
}

/// An empty list of `exercises` means all of them. A workspace that exists keeps those it has, and
/// goes on withholding what it withheld.
pub fn init(
    folder: &Path,
    language: LanguageId,
    exercises: &[&str],
    withheld: &[&str],
) -> Result<Initialised> {
    let is_new = check_folder(folder, language)?;
    let mut workspace = Workspace::open(folder)?;
    files::remove_drafts(folder, 1);
    files::remove_drafts(&folder.join("exercises"), 3);
    let settings = &mut workspace.settings;
    let before = (settings.exercises.len(), settings.withheld.len());
    let extend = |list: &mut Vec<String>, ids: &[&str]| {
        list.extend(ids.iter().map(|&id| id.to_owned()));
        list.sort();
        list.dedup();
    };
    if is_new || !settings.exercises.is_empty() {
        extend(&mut settings.exercises, exercises);
    }
    extend(&mut settings.withheld, withheld);
    if is_new || before != (settings.exercises.len(), settings.withheld.len()) {
        (settings.format, settings.language) = (FORMAT, language);
        let written = toml::to_string(settings)?;
        files::replace(&folder.join(SETTINGS), written.as_bytes())?;
    }
    let mut added = match language {
        LanguageId::Rust => add_cargo_files(&workspace)?,
        LanguageId::Python => {
            fs::create_dir_all(folder.join("exercises"))?;
            let ignored = format!("__pycache__/\n{IGNORED}");
            files::add_all(
                folder,
                [("README.md", PYTHON_README), (".gitignore", &ignored)],
            )?
        }
    };
    let mut old_kit = None;
    if language == LanguageId::Rust && !workspace.is_clone() {
        const KIT: &str = "exercises/kit/src";
        old_kit = workspace.restore(&folder.join(KIT), "kit", embedded::under(KIT))?;
    }
    for id in workspace.ids_with_newer() {
        added += workspace.add_exercise(id)?;
    }
    Ok(Initialised {
        workspace,
        is_new,
        added,
        old_kit,
    })
}

/// Adds the files at the top of a Rust workspace that it lacks, and returns how many.
fn add_cargo_files(workspace: &Workspace) -> Result<usize> {
    let (folder, ignored) = (workspace.root(), format!("/target/\n{IGNORED}"));
    let top = [
        ("exercises/kit/Cargo.toml", KIT_MANIFEST),
        ("Cargo.toml", MANIFEST),
        ("README.md", README),
        (".gitignore", &ignored),
    ];
    let added = files::add_all(folder, top)?;
    // Cargo takes every folder under `exercises` for a crate, unless it is told otherwise.
    let mut others = workspace.ids_with_newer();
    others.retain(|id| workspace.language_of(id) != LanguageId::Rust);
    if !others.is_empty() {
        let path = folder.join("Cargo.toml");
        let folders = toml::Value::from(Vec::from_iter(others.into_iter().map(folder_of)));
        let old = text::decode(&fs::read(&path)?);
        let rest = old.strip_prefix(MANIFEST);
        if rest.is_some_and(|rest| rest.lines().all(|line| line.starts_with("exclude = "))) {
            files::replace(&path, format!("{MANIFEST}exclude = {folders}\n").as_bytes())?;
        }
    }
    Ok(added)
}

fn add_files(folder: &Path, exercise: &Exercise) -> Result<usize> {
    let (id, package) = (&exercise.id, &exercise.package);
    let is_a_crate = LanguageId::of(exercise) == LanguageId::Rust;
    let manifest = is_a_crate.then(|| crate_manifest(id, exercise.is_own()));
    let manifest = manifest.as_deref().map(|text| ("Cargo.toml", text));
    let page = match exercise.is_own() {
        true => Some(package.text(PAGE).to_owned()),
        false if catalogue::is_in_course(id) => None,
        false => Some(page::of(exercise, &Recording::default())),
    };
    let page = page.as_deref().map(|text| ("README.md", text));
    let all = package.under(STUB).chain(page).chain(manifest);
    files::add_all(folder, all.map(|(name, text)| (named(name, id), text)))
}

fn crate_manifest(id: &str, is_own: bool) -> String {
    // `cargo package` drops any folder with a manifest, so the binary cannot carry the real ones.
    // The examples in an author's comments are written for the solution's own crate.
    let library = if is_own {
        "[lib]\ndoctest = false\n\n"
    } else {
        ""
    };
    format!(
        "[package]\nname = \"ex{id}\"\nedition = \"2024\"\npublish = false\n\n{library}\
         [dependencies]\nhanoi-kit = {{ path = \"../kit\" }}\n\n\
         [features]\n\
         # Set when the whole course is tested at once, where an unsolved stub is no failure.\n\
         skip-examples = []\n"
    )
}

impl Workspace {
    /// Adds the files that an exercise's folder lacks, and returns how many.
    pub(super) fn add_exercise(&self, id: &str) -> Result<usize> {
        add_files(&self.folder(id), &*self.load(id)?)
    }

    /// Writes the stub again. Returns the folder that keeps the old work, if there was any.
    pub fn reset(&self, id: &str) -> Result<Option<PathBuf>> {
        let exercise = self.load(id)?;
        let stub = exercise.stub();
        let files = stub
            .files()
            .map(|(name, text)| (named(name, id), text.as_bytes()));
        let kept = self.restore(&self.folder(id), id, files)?;
        add_files(&self.folder(id), &exercise)?;
        if self.problem(id).is_some() {
            self.update_progress(|progress| progress.start_afresh(id, &self.package(id), &stub))?;
        }
        Ok(kept)
    }

    /// Makes a folder's files as given, first copying any that differ to a new folder for `name`.
    fn restore<'a>(
        &self,
        folder: &Path,
        name: &str,
        files: impl Iterator<Item = (impl AsRef<str>, &'a [u8])>,
    ) -> Result<Option<PathBuf>> {
        let edits = Edits::CopyInto {
            parent: self.own_folder().join("kept"),
            name: name.to_owned(),
        };
        let digest = |bytes: &[u8]| text::digest(text::decode(bytes));
        let managed = ManagedFolder::new(folder, digest, None::<String>, edits);
        for (file, wanted) in files {
            managed.write(file.as_ref(), wanted)?;
        }
        Ok(managed.kept().pop())
    }
}
