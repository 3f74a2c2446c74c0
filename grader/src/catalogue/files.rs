//! Reads an exercise, or a piece of work, from its files.

use super::modules::{MOST_FILES, modules_of};
use crate::languages::LanguageId;
use crate::paths::files_under;
use crate::{embedded, text};
use anyhow::{Result, bail, ensure};
use hanoi_engine::exercise::{HINTS, PAGE, PROOF, Package, SETTINGS, STUB, WRITTEN, Work};
use hanoi_engine::source::named;
use hanoi_rust::EXAMPLES;
use std::collections::BTreeMap;
use std::path::Path;

/// In bytes. The longest worked solution has a few thousand.
pub const LARGEST_FILE: u64 = 1 << 20;

/// The files of one of the course's exercises.
pub fn course_package(id: &str) -> Package {
    let folders = [("solutions", ""), ("exercises", STUB)];
    let files = folders.into_iter().flat_map(|(folder, prefix)| {
        let files = embedded::under(&format!("{folder}/{id}"));
        let files = files.filter(move |(name, _)| prefix == STUB || !name.starts_with("tests/"));
        files.map(move |(name, bytes)| (format!("{prefix}{name}"), text::decode(bytes)))
    });
    Package {
        files: files.collect(),
        recording: None,
    }
}

/// The languages in which an author's folder has a solution.
pub fn offered(folder: &Path) -> Result<Vec<LanguageId>> {
    ensure!(folder.is_dir(), "there is no such folder");
    let mut languages = LanguageId::ALL.to_vec();
    languages.retain(|language| folder.join(language.solution()).is_file());
    ensure!(
        folder.join(SETTINGS).is_file() && !languages.is_empty(),
        "an exercise needs {SETTINGS} and a solution, {}. `hanoi new` makes both.",
        LanguageId::ALL.map(LanguageId::solution).join(" or ")
    );
    Ok(languages)
}

/// The files of an author's folder that make the exercise in one language.
pub fn read_package(folder: &Path, id: &str, language: LanguageId) -> Result<Package> {
    let mut files = BTreeMap::new();
    let solution = read_sources(folder, language.solution(), language)?;
    let stub = read_work(&folder.join(STUB), id, language)?;
    for (prefix, work) in [("", solution), (STUB, stub)] {
        ensure_it_can_be_set(&work)?;
        files.extend(
            work.files()
                .map(|(name, text)| (format!("{prefix}{name}"), text.to_owned())),
        );
    }
    let own = language.language().files();
    let examples = (language == LanguageId::Rust).then(|| format!("{STUB}{EXAMPLES}"));
    let names = [SETTINGS, HINTS, PAGE, own.judge, own.drivers, WRITTEN];
    for name in names.into_iter().chain(examples.as_deref()) {
        if let Some(text) = read_if_there(&folder.join(name))? {
            files.insert(name.to_owned(), text);
        }
    }
    let written = files.remove(WRITTEN).unwrap_or_default();
    files.retain(|name, text| {
        !name.starts_with(STUB) || !written.contains(&text::digest(text.trim_end()))
    });
    Ok(Package {
        files,
        recording: None,
    })
}

/// A starter has only one Python file, so the solution and the stub can need no other.
pub fn ensure_it_can_be_set(work: &Work) -> Result<()> {
    let language = LanguageId::of_work(work);
    let mut others = work.sources.keys().filter(|name| *name != language.root());
    match others.next().filter(|_| language == LanguageId::Python) {
        Some(name) => bail!(
            "it imports {name}, and an exercise in Python is one file. Copy in what it needs, with names that begin with `_`."
        ),
        None => Ok(()),
    }
}

/// A package's files, each under its path in an author's folder.
pub fn authors_files(id: &str, package: &Package) -> BTreeMap<String, String> {
    let (language, files) = (LanguageId::of_package(package), package.files.iter());
    files
        .map(|(name, text)| (language.authors_path(id, name), text.clone()))
        .collect()
}

/// Reads any file as if it were a work's main source, with the modules beside it that it uses.
pub fn read_file(path: &Path) -> Result<Work> {
    let language = LanguageId::of_file(path).unwrap_or_default();
    let mut root = text::read(path, LARGEST_FILE)?;
    if language == LanguageId::Rust {
        root = hanoi_rust::pasted::completed(&root);
    }
    let mut work = language.work(&root);
    let read = |file: &str| match path.with_file_name(file) {
        beside if beside == path => Ok(None),
        beside => read_if_there(&beside),
    };
    for (name, text) in modules_of(&root, language, read)? {
        work.sources.entry(name).or_insert(text);
    }
    Ok(work)
}

/// Reads a student's folder for the exercise `id`. A file that is not there is simply left out.
pub fn read_work(folder: &Path, id: &str, language: LanguageId) -> Result<Work> {
    read_sources(folder, &named(language.root(), id), language)
}

/// `root` is the path of the main source in the folder.
fn read_sources(folder: &Path, root: &str, language: LanguageId) -> Result<Work> {
    let mut work = match language {
        LanguageId::Rust => read_crate(folder)?,
        LanguageId::Python if folder.join(root).is_file() => read_file(&folder.join(root))?,
        LanguageId::Python => Work::default(),
    };
    work.proof = read_if_there(&folder.join(PROOF))?;
    Ok(work)
}

fn read_crate(folder: &Path) -> Result<Work> {
    let mut work = Work::default();
    for (name, path) in files_under(&folder.join("src"), |name| name.starts_with('.')) {
        if name.ends_with(".rs") {
            let text = text::read(&path, LARGEST_FILE)?;
            work.sources.insert(format!("src/{name}"), text);
            ensure!(
                work.sources.len() <= MOST_FILES,
                "{} has more than {MOST_FILES} source files",
                folder.display()
            );
        }
    }
    Ok(work)
}

fn read_if_there(path: &Path) -> Result<Option<String>> {
    let text = path.is_file().then(|| text::read(path, LARGEST_FILE));
    text.transpose()
}
