//! Finding the answer to a task, under the student's own names, and fitting the commands to it.

use super::answer::Found;
use super::files::TextFile;
use super::{extension, file_name, java};
use crate::class::assignment::Task;
use crate::class::language::{Language, replaced};
use crate::workspace::TASKS;
use std::cmp::Reverse;
use std::collections::HashSet;

const MOST_FILES: usize = 100;
/// In these a program starts at a function, and in any other at the top of its file.
const HAVE_MAIN: [&str; 9] = ["java", "c", "cpp", "cc", "cxx", "cs", "go", "rs", "kt"];

/// The answer in whichever of the task's languages it is most complete.
pub fn find_task(id: &str, task: &Task, files: &[&TextFile]) -> Found {
    // Two tasks may ask for one name, and a starter keeps them in folders of their own.
    let is_anothers = |file: &TextFile| {
        let parts: Vec<&str> = file.path.split('/').collect();
        parts
            .windows(3)
            .any(|parts| parts[0] == TASKS && parts[1] != id)
    };
    let find = |language: &Language| {
        let wanted = |file: &&TextFile| language.wants(file_name(&file.path)) && !is_anothers(file);
        let mut files: Vec<&TextFile> = files.iter().copied().filter(wanted).collect();
        files.sort_by_key(|file| (Reverse(file.attempt), !is_named(file, &language.files[0])));
        files.truncate(MOST_FILES);
        Answer::new(language, files).find()
    };
    let mut answers: Vec<_> = task.languages.iter().map(find).collect();
    answers.sort_by_key(|(found, rank)| {
        (
            found.paths.is_empty(),
            found.lacks.is_some(),
            Reverse(*rank),
        )
    });
    let mut answers = answers.into_iter().map(|(found, _)| found);
    let mut found = answers.next().unwrap_or_default();
    if found.paths.is_empty() {
        let names: Vec<&str> = task.languages.iter().map(|it| &*it.files[0]).collect();
        found.lacks = Some(names.join(" or "));
    }
    for other in answers.filter(|other| other.lacks.is_none() && other.paths[0] != found.paths[0]) {
        let choice = format!("took {}, not {}", found.paths[0], other.paths[0]);
        found.choices.push(choice);
    }
    (found.is_begun, found.has_gap) = (!found.paths.is_empty(), found.lacks.is_some());
    found.edited = if found.has_gap { 0 } else { found.paths.len() };
    found
}

/// A file's name without its extension, or the `-1` that Canvas adds to a second upload.
fn stem(path: &str) -> &str {
    let name = file_name(path);
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let numbered = stem.rsplit_once('-');
    let numbered = numbered.filter(|(_, number)| number.parse::<u32>().is_ok());
    numbered.map_or(stem, |(stem, _)| stem)
}

fn is_named(file: &TextFile, name: &str) -> bool {
    stem(&file.path).to_lowercase() == stem(name).to_lowercase()
        && extension(&file.path) == extension(name)
}

/// Whether a path can be written to and put in a command as it is.
fn is_safe(path: &str) -> bool {
    let is_plain = |sign: char| sign.is_alphanumeric() || "_-.+ ()".contains(sign);
    let is_safe = |part: &str| {
        !part.is_empty() && !part.starts_with(['.', '-']) && part.chars().all(is_plain)
    };
    path.len() < 200 && path.split('/').all(is_safe)
}

/// The files that could belong to an answer in one language, the latest first.
struct Answer<'a> {
    language: &'a Language,
    files: Vec<&'a TextFile>,
    /// For each file, the others that it names.
    uses: Vec<Vec<usize>>,
}

impl<'a> Answer<'a> {
    fn new(language: &'a Language, files: Vec<&'a TextFile>) -> Answer<'a> {
        let uses = |user: &&TextFile| {
            // Java names a class wherever it uses it. Elsewhere a function may share a file's name.
            let loads = [
                "import", "include", "require", "use ", "mod ", "source ", ". ", "load",
            ];
            let is_java = extension(&user.path) == "java";
            let lines = user
                .text
                .lines()
                .filter(|line| is_java || loads.iter().any(|it| line.contains(it)));
            let words: HashSet<&str> = lines
                .flat_map(|line| {
                    line.split(|sign: char| !sign.is_alphanumeric() && !"_-".contains(sign))
                })
                .collect();
            let is_used = |&at: &usize| {
                let name = stem(&files[at].path);
                words.contains(name)
                    && (name != stem(&user.path)
                        || extension(&files[at].path) != extension(&user.path))
            };
            (0..files.len()).filter(is_used).collect()
        };
        let uses = files.iter().map(uses).collect();
        Answer {
            language,
            files,
            uses,
        }
    }

    fn is_used(&self, at: usize) -> bool {
        let is_test = |user: &TextFile| stem(&user.path).to_lowercase().contains("test");
        let mut users = self.files.iter().zip(&self.uses);
        users.any(|(user, uses)| uses.contains(&at) && !is_test(user))
    }

    /// Whether it is a program, and not only a part of one.
    fn starts(&self, at: usize) -> bool {
        let TextFile { path, text, .. } = self.files[at];
        match HAVE_MAIN.contains(&&*extension(path)) {
            true => ["main(", "main (", "Main("]
                .iter()
                .any(|main| text.contains(main)),
            false => !self.is_used(at) && stem(path) != "__init__" || text.contains("__main__"),
        }
    }

    /// A file, and all that it uses at any remove.
    fn reach(&self, from: usize) -> Vec<usize> {
        let (mut reached, mut next) = (vec![from], 0);
        while let Some(&user) = reached.get(next) {
            let new: Vec<usize> = self.uses[user]
                .iter()
                .copied()
                .filter(|at| !reached.contains(at))
                .collect();
            reached.extend(new);
            next += 1;
        }
        reached
    }

    /// The answer, and how surely it is one.
    fn find(&self) -> (Found, (bool, u64, bool)) {
        let (mut found, listed) = (Found::default(), &self.language.files);
        let all = 0..self.files.len();
        let is_listed = |at: usize| {
            listed[1..]
                .iter()
                .any(|name| is_named(self.files[at], name))
        };
        let rank = |at: usize| {
            (
                self.starts(at),
                is_named(self.files[at], &listed[0]),
                !self.is_used(at),
            )
        };
        let is_of_its_kind = |&at: &usize| {
            extension(&self.files[at].path) == extension(&listed[0]) && !is_listed(at)
        };
        let mut programs: Vec<usize> = all.clone().filter(is_of_its_kind).collect();
        let best = programs.iter().map(|&at| rank(at)).max();
        programs.retain(|&at| Some(rank(at)) == best);
        let mut take = |among: &[usize]| {
            let file = found.take(
                among
                    .iter()
                    .map(|&at| (self.files[at].attempt, self.files[at]))
                    .collect(),
            )?;
            self.files
                .iter()
                .position(|other| std::ptr::eq(*other, file))
        };
        let mut taken = vec![take(&programs)];
        for name in &listed[1..] {
            taken.push(take(&Vec::from_iter(
                all.clone().filter(|&at| is_named(self.files[at], name)),
            )));
        }
        if let Some(lacking) = taken.iter().position(Option::is_none) {
            found.lacks = Some(listed[lacking].clone());
            return (found, Default::default());
        }
        let taken: Vec<usize> = taken.into_iter().flatten().collect();
        self.lay_out(&taken, &mut found);
        let (starts, named, _) = rank(taken[0]);
        (found, (starts, self.files[taken[0]].attempt, named))
    }

    /// Where a file goes: as it lay beside the program, or for Java where its package says.
    fn place(&self, at: usize, program: usize) -> Option<String> {
        let TextFile { path, text, .. } = self.files[at];
        let (kind, home) = (extension(path), &self.files[program].path);
        let place = if kind == "java" {
            java::Source::of(text).path(stem(path))
        } else {
            let inside = path.strip_prefix(home.strip_suffix(file_name(home))?)?;
            let name = file_name(inside);
            // A name with a number is Canvas's doing, unless another file asks for it by that.
            let whole = name.rsplit_once('.').map_or(name, |(whole, _)| whole);
            match self.files.iter().any(|user| user.text.contains(whole)) {
                true => inside.to_owned(),
                false => {
                    inside.strip_suffix(name)?.to_owned() + &name.replacen(whole, stem(name), 1)
                }
            }
        };
        Some(place).filter(|place| is_safe(place))
    }

    /// `taken` has a file for each that the language lists.
    fn lay_out(&self, taken: &[usize], found: &mut Found) {
        let (program, mut language) = (taken[0], self.language.clone());
        let (listed, kind) = (&self.language.files[0], extension(&self.language.files[0]));
        let sources = &mut found.work.sources;
        for (&at, name) in taken.iter().zip(&self.language.files).skip(1) {
            let place = self.place(at, program).filter(|_| kind == "java");
            let place = place.unwrap_or(name.clone());
            language.build = language
                .build
                .map(|build| replaced(&build, name, &[&place]));
            sources.insert(place, self.files[at].text.clone());
        }
        let used = self.reach(program);
        let own = self.place(program, program).unwrap_or(listed.clone());
        let mut helpers = Vec::new();
        for at in (0..self.files.len()).filter(|at| !taken.contains(at)) {
            // A second `main` would break a build, and so would a Java test whose library is missing.
            let is_part = kind != "java" && !(self.starts(at) && HAVE_MAIN.contains(&&*kind));
            let place = self
                .place(at, program)
                .filter(|_| used.contains(&at) || is_part);
            if let Some(place) = place.filter(|place| *place != own && !sources.contains_key(place))
            {
                sources.insert(place.clone(), self.files[at].text.clone());
                found.paths.push(self.files[at].path.clone());
                helpers.push((place, used.contains(&at) && !self.starts(at)));
            }
        }

        // Some tools name what they make after the source, or find it without being told.
        let names_output = language
            .build
            .as_ref()
            .is_none_or(|build| build.contains(" -o "));
        let keeps_name =
            kind == "java" || sources.contains_key(listed) || names_output && language.says(listed);
        let place = if keeps_name { own } else { listed.clone() };
        let text = &self.files[program].text;
        let included = |name: &str| text.contains(&format!("{name}\""));
        let linked = helpers
            .iter()
            .filter(|(name, used)| *used && extension(name) == kind && !included(name));
        let linked = linked
            .filter(|_| kind.starts_with('c') || kind == "java")
            .map(|(name, _)| &**name);
        let compiled: Vec<&str> = [&*place].into_iter().chain(linked).collect();
        language.build = language
            .build
            .map(|build| replaced(&build, listed, &compiled));
        language.run = replaced(&language.run, listed, &[&place]);
        sources.insert(place.clone(), text.clone());
        if kind == "java" {
            let class = java::Source::of(text).class(stem(&place));
            let class = Some(&*class)
                .filter(|class| is_safe(class))
                .unwrap_or(stem(listed));
            language.run = replaced(&language.run, stem(listed), &[class]);
        }
        let all: Vec<&str> = sources
            .keys()
            .map(String::as_str)
            .filter(|name| extension(name) == kind)
            .collect();
        language.build = language
            .build
            .map(|build| replaced(&build, &format!("*.{kind}"), &all));
        found.language = Some(language);
    }
}
