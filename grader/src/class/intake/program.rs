//! Finding the answer to a task, under the student's own names, and fitting the commands to it.

use super::found::FoundAnswer;
use super::gathering::TextFile;
use super::java::JavaSource;
use crate::class::assignment::task::{Task, TaskLanguage};
use crate::paths::{self, extension, file_name};
use crate::workspace::TASKS;
use hanoi_engine::source::Sources;
use std::cmp::Reverse;
use std::collections::HashSet;

const MOST_FILES: usize = 100;
/// In these a program starts at a function, and in any other at the top of its file.
const HAVE_MAIN: [&str; 9] = ["java", "c", "cpp", "cc", "cxx", "cs", "go", "rs", "kt"];

/// The answer in whichever of the task's languages it is most complete.
pub fn find_program(id: &str, task: &Task, files: &[TextFile]) -> FoundAnswer {
    // Two tasks may ask for one name, and a starter keeps them in folders of their own.
    let is_anothers = |file: &TextFile| {
        let parts: Vec<&str> = file.path.split('/').collect();
        parts
            .windows(3)
            .any(|parts| parts[0] == TASKS && parts[1] != id)
    };
    let find = |language: &TaskLanguage| {
        let wanted = |file: &&TextFile| language.wants(file_name(&file.path)) && !is_anothers(file);
        let mut files: Vec<&TextFile> = files.iter().filter(wanted).collect();
        files.sort_by_key(|file| (Reverse(file.attempt), !is_named(file, &language.files[0])));
        files.truncate(MOST_FILES);
        ProgramFiles::new(language, files).find()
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
        let names: Vec<&str> = task
            .languages
            .iter()
            .map(|language| &*language.files[0])
            .collect();
        found.lacks = Some(names.join(" or "));
    }
    for other in answers.filter(|other| other.lacks.is_none() && other.paths[0] != found.paths[0]) {
        let choice = format!("took {}, not {}", found.paths[0], other.paths[0]);
        found.choices.push(choice);
    }
    (found.is_begun, found.has_gap) = (!found.paths.is_empty(), found.lacks.is_some());
    found.is_gradable = !found.has_gap;
    found.edited = if found.has_gap { 0 } else { found.paths.len() };
    found
}

/// A file's name without its extension, or the `-1` that Canvas adds to a second upload.
fn stem(path: &str) -> &str {
    let stem = paths::stem(path);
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

/// How surely a file is the program.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct ProgramRank {
    is_entry_point: bool,
    attempt: u64,
    is_named: bool,
}

/// The files that could belong to an answer in one language, the latest first.
struct ProgramFiles<'a> {
    language: &'a TaskLanguage,
    files: Vec<&'a TextFile>,
    /// For each file, the others that it names.
    uses: Vec<Vec<usize>>,
}

impl<'a> ProgramFiles<'a> {
    fn new(language: &'a TaskLanguage, files: Vec<&'a TextFile>) -> ProgramFiles<'a> {
        let uses = |user: &&TextFile| {
            // Java names a class wherever it uses it. Elsewhere a function may share a file's name.
            let loads = [
                "import", "include", "require", "use ", "mod ", "source ", ". ", "load",
            ];
            let is_java = extension(&user.path) == "java";
            let lines = user
                .text
                .lines()
                .filter(|line| is_java || loads.iter().any(|word| line.contains(word)));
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
        ProgramFiles {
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
    fn is_entry_point(&self, at: usize) -> bool {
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

    fn find(&self) -> (FoundAnswer, ProgramRank) {
        let (mut found, listed) = (FoundAnswer::default(), &self.language.files);
        let all = 0..self.files.len();
        let is_listed = |at: usize| {
            listed[1..]
                .iter()
                .any(|name| is_named(self.files[at], name))
        };
        let rank = |at: usize| {
            (
                self.is_entry_point(at),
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
            let files = among.iter().map(|&at| self.files[at]);
            let file = found.take(files.map(|file| (file.attempt, file)).collect())?;
            self.files
                .iter()
                .position(|other| std::ptr::eq(*other, file))
        };
        let mut taken = vec![take(&programs)];
        for name in &listed[1..] {
            let named = all.clone().filter(|&at| is_named(self.files[at], name));
            taken.push(take(&Vec::from_iter(named)));
        }
        if let Some(lacking) = taken.iter().position(Option::is_none) {
            found.lacks = Some(listed[lacking].clone());
            return (found, Default::default());
        }
        let taken: Vec<usize> = taken.into_iter().flatten().collect();
        self.lay_out(&taken, &mut found);
        let ((is_entry_point, is_named, _), attempt) =
            (rank(taken[0]), self.files[taken[0]].attempt);
        (
            found,
            ProgramRank {
                is_entry_point,
                attempt,
                is_named,
            },
        )
    }

    /// Where a file goes: as it lay beside the program, or for Java where its package says.
    fn place(&self, at: usize, program: usize) -> Option<String> {
        let TextFile { path, text, .. } = self.files[at];
        let (kind, home) = (extension(path), &self.files[program].path);
        let place = if kind == "java" {
            JavaSource::of(text).path(stem(path))
        } else {
            let inside = path.strip_prefix(home.strip_suffix(file_name(home))?)?;
            let name = file_name(inside);
            // A name with a number is Canvas's doing, unless another file asks for it by that.
            let whole = paths::stem(name);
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
    fn lay_out(&self, taken: &[usize], found: &mut FoundAnswer) {
        let (program, mut language) = (taken[0], self.language.clone());
        let (listed, kind) = (&self.language.files[0], extension(&self.language.files[0]));
        let sources = &mut found.code.work.sources;
        for (&at, name) in taken.iter().zip(&self.language.files).skip(1) {
            let place = self.place(at, program).filter(|_| kind == "java");
            let place = place.unwrap_or(name.clone());
            language.replace_in_build(name, &[&place]);
            sources.insert(place, self.files[at].text.clone());
        }
        let used = self.reach(program);
        let own = self.place(program, program).unwrap_or(listed.clone());
        let mut linked = Vec::new();
        for at in (0..self.files.len()).filter(|at| !taken.contains(at)) {
            // A second `main` would break a build, and so would a Java test whose library is missing.
            let is_part =
                kind != "java" && !(self.is_entry_point(at) && HAVE_MAIN.contains(&&*kind));
            let place = self
                .place(at, program)
                .filter(|_| used.contains(&at) || is_part);
            if let Some(place) = place.filter(|place| *place != own && !sources.contains_key(place))
            {
                sources.insert(place.clone(), self.files[at].text.clone());
                found.paths.push(self.files[at].path.clone());
                linked.extend((used.contains(&at) && !self.is_entry_point(at)).then_some(place));
            }
        }

        // Some tools name what they make after the source, or find it without being told.
        let names_output = language
            .build
            .as_ref()
            .is_none_or(|build| build.contains(" -o "));
        let keeps_name = kind == "java"
            || sources.contains_key(listed)
            || names_output && language.has_word(listed);
        let place = if keeps_name { own } else { listed.clone() };
        let text = &self.files[program].text;
        // The compilers of C, its kin and Java must be told each file that the program uses and does not include.
        linked.retain(|name| {
            (kind.starts_with('c') || kind == "java")
                && extension(name) == kind
                && !text.contains(&format!("{name}\""))
        });
        sources.insert(place.clone(), text.clone());
        found.code.language = Some(with_own_names(language, sources, &place, &linked));
    }
}

/// The language with its commands naming the student's own files. `program` is the name of the one that starts.
fn with_own_names(
    mut language: TaskLanguage,
    sources: &Sources,
    program: &str,
    linked: &[String],
) -> TaskLanguage {
    let (listed, kind) = (&language.files[0].clone(), extension(&language.files[0]));
    let compiled = [program]
        .into_iter()
        .chain(linked.iter().map(String::as_str));
    language.replace_in_build(listed, &Vec::from_iter(compiled));
    language.replace_in_run(listed, program);
    if kind == "java" {
        let class = JavaSource::of(&sources[program]).class(stem(program));
        let class = if is_safe(&class) {
            &class
        } else {
            stem(listed)
        };
        language.replace_in_run(stem(listed), class);
    }
    let mut all: Vec<&str> = sources.keys().map(String::as_str).collect();
    all.retain(|name| extension(name) == kind);
    language.replace_in_build(&format!("*.{kind}"), &all);
    language
}
