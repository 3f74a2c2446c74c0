//! The course's exercises, its problems and an instructor's exercises, by their names and folders.

mod files;
mod modules;
pub mod page;
pub mod problems;

pub use files::{
    LARGEST_FILE, authors_files, course_package, ensure_it_can_be_set, read_file, read_work,
};

pub use modules::modules_of;

use crate::languages::LanguageId;
use crate::{embedded, text};
use anyhow::{Context, Result, bail, ensure};
use hanoi_engine::exercise::{Author, Book, Exercise, Package, SETTINGS};
use hanoi_engine::practice::Problem;
use std::path::Path;
use std::sync::{Arc, LazyLock};

pub const BOOK: Book = Book {
    chapter: |name| embedded::text(&format!("book/src/{name}.md")),
};

/// How many exercises the first release had. Every workspace has these, and with no assignment they count for
/// everyone, so that a class keeps its maximum as the course grows.
pub const FIRST_EXERCISES: usize = 17;

/// The page that ends the book.
pub const CLOSING_PAGE: &str = "closing";

/// The ids of the course's exercises, in the book's order.
pub fn course_ids() -> impl Iterator<Item = &'static str> {
    static IDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let files = embedded::under("solutions");
        let folders = files.filter_map(|(path, _)| path.strip_suffix(SETTINGS)?.strip_suffix('/'));
        folders.filter(|folder| !folder.contains('/')).collect()
    });
    IDS.iter().copied()
}

pub fn is_in_course(id: &str) -> bool {
    course_ids().any(|known| known == id)
}

/// Every exercise of the course, in the book's order.
pub fn course() -> Result<Vec<Arc<Exercise>>> {
    course_ids().map(find).collect()
}

/// The exercise of the course that `03_solve`, `3`, `solve` or a path to its folder names.
pub fn find(name: &str) -> Result<Arc<Exercise>> {
    let id = find_among(name, &Vec::from_iter(course_ids()))?;
    load(id, course_package(id))
}

/// An exercise of the course, or a problem once in each language.
pub fn versions(name: &str) -> Result<Vec<Arc<Exercise>>> {
    let id = find_id(name, [])?;
    match problems::named(id) {
        Some(problem) => LanguageId::ALL
            .into_iter()
            .map(|language| load_problem(problem, language))
            .collect(),
        None => Ok(vec![find(id)?]),
    }
}

pub fn load_problem(problem: &Problem, language: LanguageId) -> Result<Arc<Exercise>> {
    let package = problems::package(problem, language);
    load_as(Author::Course, &problem.id, package)
}

/// An instructor's exercise, or a problem in the course's repository, once for each language in which it has a
/// solution. Its id is its folder's name.
pub fn open(folder: &Path) -> Result<Vec<Arc<Exercise>>> {
    let opened = files::offered(folder).and_then(|languages| {
        let id = id_of(folder)?;
        let is_a_problem = folder.join("..").join(problems::TOPICS).is_file();
        let open_in = |language| match files::read_package(folder, &id, language)? {
            package if is_a_problem => load_as(Author::Course, &id, package),
            package => own(&id, package),
        };
        languages.into_iter().map(open_in).collect()
    });
    opened.with_context(|| format!("in the exercise {}", folder.display()))
}

pub fn own(id: &str, package: Package) -> Result<Arc<Exercise>> {
    check_id(id)?;
    load(id, package)
}

/// An exercise from its files. It may be one of the course's.
pub fn load(id: &str, package: Package) -> Result<Arc<Exercise>> {
    let author = match is_in_course(id) {
        true => Author::Course,
        false => Author::Instructor,
    };
    load_as(author, id, package)
}

fn load_as(author: Author, id: &str, package: Package) -> Result<Arc<Exercise>> {
    let language = LanguageId::of_package(&package).language();
    Exercise::load(id, author, package, language, BOOK).map(Arc::new)
}

/// The id of the exercise in a folder.
pub fn id_of(folder: &Path) -> Result<String> {
    let whole = folder.canonicalize().unwrap_or(folder.to_owned());
    let name = folder.file_name().or(whole.file_name());
    let id = name.context("the folder needs a name, which becomes the exercise's id")?;
    Ok(id.to_string_lossy().into_owned())
}

/// The columns of `grades.csv` that are not an exercise's or a task's.
pub const OTHER_COLUMNS: [&str; 6] = ["student", "total", "max", "id", "late", "notes"];

/// An id names a folder, a crate and a column of marks.
fn check_id(id: &str) -> Result<()> {
    let is_plain = |sign: char| sign.is_alphanumeric() || "_-".contains(sign);
    ensure!(
        id.starts_with(char::is_alphanumeric) && id.chars().all(is_plain) && id.len() <= 60,
        "`{}` cannot be an exercise's id. Name its folder with at most 60 letters, digits, `_` and `-`.",
        text::clipped(id, 70)
    );
    ensure!(
        id != "kit" && !is_in_course(id),
        "the course already has a folder called `{id}`. Give this one another name."
    );
    ensure!(
        !OTHER_COLUMNS.contains(&id),
        "`{id}` cannot be an exercise's id, since the marks have a column of that name. Give its folder another name."
    );
    Ok(())
}

/// The id that a name stands for, among these, then the course's, and then the problems.
pub fn find_id<'a>(name: &str, own: impl IntoIterator<Item = &'a str>) -> Result<&'a str> {
    let mut ids: Vec<&str> = own.into_iter().collect();
    course_ids().for_each(|id| ids.push(id));
    find_among(name, &ids).or_else(|error| match problems::named(name) {
        Some(problem) => Ok(&problem.id),
        None => bail!("{error} `hanoi practice --list` shows the problems."),
    })
}

/// The id that a name stands for. A whole id wins over a part of one.
pub fn find_among<'a>(name: &str, ids: &[&'a str]) -> Result<&'a str> {
    let wanted = folded(name);
    let is_named = |id: &&&str| {
        let id = folded(id);
        let (number, word) = id.split_once('_').unwrap_or_default();
        let number = number.parse::<u32>().ok();
        number.is_some() && (wanted == word || wanted.parse().ok() == number)
            || wanted.strip_prefix("ex") == Some(&id)
            || wanted.split(['/', '\\']).any(|part| part == id)
    };
    let whole = ids.iter().find(|id| folded(id) == wanted);
    let found = whole.or_else(|| ids.iter().find(is_named));
    found.copied().with_context(|| {
        let name = text::clipped(name, 40);
        format!(
            "no exercise is called `{name}`. There are {}.",
            ids.join(", ")
        )
    })
}

/// A name as it is compared with an id: in lower case, and with `_` for `-`.
pub fn folded(name: &str) -> String {
    name.to_lowercase().replace('-', "_")
}
