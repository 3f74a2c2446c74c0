//! What a site needs beside its pages in order to grade in them. `grader/page` and the theme's scripts read it.

use crate::catalogue::{self, page, problems};
use crate::languages::LanguageId;
use crate::{embedded, files, pool, text, workspace};
use anyhow::{Context, Result};
use hanoi_engine::checks::oracle;
use hanoi_engine::exercise::{Exercise, Package, Reading, Recording, STUB};
use hanoi_engine::practice::Problem;
use hanoi_engine::source::named;
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

/// The theme's own file of this name says that there is no grader.
const LIST: &str = "theme/shared/grader-files.js";
const RUST_LIBRARIES: [&str; 2] = ["exercises/kit/src", "grader/rust/harness"];
const WIRE: &str = "grader/engine/src/wire.rs";

/// Each text under its path.
type Texts = BTreeMap<String, String>;

#[derive(Serialize)]
struct CourseJson {
    headings: Texts,
    libraries: Texts,
}

#[derive(Serialize)]
struct ExerciseJson<'a> {
    id: &'a str,
    package: &'a Package,
    recording: Recording,
}

/// All of Python is one file, so that once it has loaded every problem works with no network.
#[derive(Serialize)]
struct PythonJson<'a> {
    harness: Texts,
    exercises: BTreeMap<&'a str, ExerciseJson<'a>>,
}

#[derive(Serialize)]
struct ProblemJson {
    problem: &'static Problem,
    title: String,
    reading: Option<Reading>,
    /// Under each language's name.
    #[serde(flatten)]
    versions: BTreeMap<String, VersionJson>,
}

#[derive(Serialize)]
struct VersionJson {
    /// The path of the reader's file in a workspace.
    file: String,
    stub: String,
    checks: String,
}

/// What `hanoi init` writes, and what `hanoi practice` adds for each problem.
#[derive(Serialize)]
struct WorkspaceJson {
    files: Texts,
    problems: BTreeMap<String, Texts>,
}

/// Adds the grader to a built site. `parts` holds what `book/build-site` has compiled and bundled.
pub fn add(site: &Path, parts: &Path) -> Result<()> {
    let read =
        files::read_all(parts).with_context(|| format!("cannot read {}", parts.display()))?;
    let mut all = BTreeMap::from_iter(read);
    let mut put = |name: &str, json: String| all.insert(format!("{name}.json"), json.into_bytes());
    let [rust, python] = [LanguageId::Rust, LanguageId::Python].map(|language| {
        let load = |problem: &Problem| catalogue::load_problem(problem, language);
        problems::ALL.iter().map(load).collect::<Result<Vec<_>>>()
    });
    let (rust, python) = (rust?, python?);
    put("course", text::json(&course()));
    put("problems", text::json(&listed([&rust, &python])));
    for (name, language, problems) in [
        ("workspace-rust", LanguageId::Rust, &rust),
        ("workspace-python", LanguageId::Python, &python),
    ] {
        put(name, text::json(&workspace(language, problems)?));
    }
    for exercise in recorded(LanguageId::Rust, &[catalogue::course()?, rust].concat())? {
        put(&format!("rust/{}", exercise.id), text::json(&exercise));
    }
    let exercises = recorded(LanguageId::Python, &python)?.into_iter();
    let python = PythonJson {
        harness: texts(embedded::under("grader/python/harness")),
        exercises: exercises.map(|exercise| (exercise.id, exercise)).collect(),
    };
    put("python", text::json(&python));

    let sizes = BTreeMap::from_iter(all.iter().map(|(name, bytes)| (name, bytes.len())));
    let list = format!("const GRADER_FILES = {};\n", text::json(&sizes));
    files::replace(&site.join(LIST), list.as_bytes())?;
    files::add_all(&site.join("theme/grader"), &all).map(drop)
}

fn texts<N: Into<String>, B: AsRef<[u8]>>(files: impl IntoIterator<Item = (N, B)>) -> Texts {
    let files = files.into_iter();
    files
        .map(|(name, bytes)| (name.into(), text::decode(bytes.as_ref())))
        .collect()
}

fn course() -> CourseJson {
    let headings = embedded::under("book/src").filter_map(|(name, bytes)| {
        let lines = str::from_utf8(bytes).ok()?.lines();
        let headings = Vec::from_iter(lines.filter(|line| line.starts_with("##")));
        Some((name.strip_suffix(".md")?, headings.join("\n")))
    });
    let mut libraries = texts(embedded::text(WIRE).map(|wire| (WIRE, wire)));
    for folder in RUST_LIBRARIES {
        let files = embedded::under(folder);
        libraries.extend(texts(
            files.map(|(name, bytes)| (format!("{folder}/{name}"), bytes)),
        ));
    }
    CourseJson {
        headings: texts(headings),
        libraries,
    }
}

fn recorded(language: LanguageId, exercises: &[Arc<Exercise>]) -> Result<Vec<ExerciseJson<'_>>> {
    let conditions = language.conditions()?;
    let recordings = pool::try_map(exercises, pool::cores(), |exercise| {
        Ok(oracle::recording(exercise, &conditions)?.into_owned())
    })?;
    let pairs = exercises.iter().zip(recordings);
    Ok(Vec::from_iter(pairs.map(|(exercise, recording)| {
        ExerciseJson {
            id: &exercise.id,
            package: &exercise.package,
            recording,
        }
    })))
}

/// Each list of exercises is in the order of the problems.
fn listed(languages: [&[Arc<Exercise>]; 2]) -> Vec<ProblemJson> {
    let version = |exercise: &Exercise| {
        let language = LanguageId::of(exercise);
        let file = named(language.root(), &exercise.id);
        let stub = exercise.package.text(&format!("{STUB}{}", language.root()));
        let version = VersionJson {
            file: format!("{}/{file}", exercise.folder()),
            stub: stub.to_owned(),
            checks: page::about_all_checks(exercise),
        };
        (language.to_string().to_lowercase(), version)
    };
    let problem = |(at, problem): (usize, &'static Problem)| ProblemJson {
        problem,
        title: problems::title(problem),
        reading: catalogue::BOOK.reading(&problem.section),
        versions: languages.iter().map(|all| version(&all[at])).collect(),
    };
    problems::ALL.iter().enumerate().map(problem).collect()
}

fn workspace(language: LanguageId, exercises: &[Arc<Exercise>]) -> Result<WorkspaceJson> {
    let scratch = tempfile::tempdir()?;
    workspace::init(scratch.path(), language, &[], &[])?;
    let mut written = WorkspaceJson {
        files: texts(files::read_all(scratch.path())?),
        problems: BTreeMap::new(),
    };
    for exercise in exercises {
        workspace::add_problem(scratch.path(), language, exercise)?;
        let own = files::read_all(&scratch.path().join(exercise.folder()))?;
        written.problems.insert(exercise.id.clone(), texts(own));
    }
    Ok(written)
}
