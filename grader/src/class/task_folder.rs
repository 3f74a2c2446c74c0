//! A task's folder in a starter: writing it, and trying the answer in it as the grader will.

use super::assignment::{Assignment, Item, Set, Task};
use super::intake::{TextFile, find_task, is_clutter};
use super::job::Job;
use super::task;
use crate::catalogue::LARGEST_FILE;
use crate::workspace::{TASK_FILE, TASKS};
use crate::{files, text};
use anyhow::{Context, Result, ensure};
use hanoi_engine::checks::Status;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const README: &str = "\
# Your Hanoi assignment

Each folder under `tasks/` has a `README.md` that says what to write there.

| command | does |
|---|---|
| `hanoi test` | builds and checks your programs |
| `hanoi submit` | packs your work into one zip to hand in |
";

/// Writes the starter for an assignment that has no exercise in Rust. Returns how many files are new.
pub fn task_starter(folder: &Path, assignment: &Assignment) -> Result<usize> {
    ensure!(
        !folder.is_file(),
        "{} is a file. Name a folder for the starter.",
        folder.display()
    );
    let mut added = add_tasks(folder, assignment)?;
    for (name, text) in [("README.md", README), (".gitignore", "/submission.zip*\n")] {
        added += usize::from(files::add(&folder.join(name), text.as_bytes())?);
    }
    Ok(added)
}

pub(super) fn add_tasks(folder: &Path, assignment: &Assignment) -> Result<usize> {
    let mut added = 0;
    for (item, task) in assignment.tasks() {
        let mut table = toml::Table::try_from(task)?;
        table.insert("id".into(), item.id.clone().into());
        table.insert("seconds".into(), item.cpu.as_secs_f64().into());
        let alone = toml::to_string(&toml::Table::from_iter([(
            "task".into(),
            vec![table].into(),
        )]))?;
        let folder = folder.join(TASKS).join(&item.id);
        for (name, text) in [
            ("README.md", instructions(&item.id, task)),
            (TASK_FILE, alone),
        ] {
            added += usize::from(files::add(&folder.join(name), text.as_bytes())?);
        }
    }
    Ok(added)
}

fn instructions(id: &str, task: &Task) -> String {
    let puzzle = &task.puzzle;
    let ends = puzzle.from.as_ref().zip(puzzle.to.as_ref());
    let ends = ends.map(|(from, to)| format!(" from {from} to {to}"));
    let rules = puzzle
        .rules
        .as_ref()
        .map(|rules| format!(", under the {rules} rules"));
    let pegs = puzzle
        .pegs
        .as_ref()
        .map(|pegs| format!(", with the pegs {pegs}"));
    let puzzle: String = [ends, rules, pegs].into_iter().flatten().collect();
    let ways = task.languages.iter().map(|language| {
        let size = if language.run.contains("{n}") { "in place of `{n}`" } else { "on its standard input" };
        let build = language.build.as_ref().map(|build| format!("{build}\n"));
        format!(
            "\n## `{}`\n\nIt is given the number of disks {size}. To check it by hand, run this here:\n\n```sh\n{}{}\n```\n",
            language.files.join("`, `"),
            build.unwrap_or_default(),
            check_command(task, &language.run)
        )
    });
    format!(
        "# {id}\n\n\
         Write a program in this folder that prints a shortest solution{puzzle},\n\
         one move a line, such as `A -> C`. `hanoi test {id}` builds and checks it.\n\
         You may give it another name, and add modules of your own.{}\n{}",
        if task.languages.len() > 1 {
            " Any one of these will do."
        } else {
            ""
        },
        ways.collect::<String>()
    )
}

fn check_command(task: &Task, run: &str) -> String {
    let (puzzle, sizes) = (&task.puzzle, task.sizes.first().zip(task.sizes.last()));
    let options = [
        ("--run", &Some(run.to_owned())),
        (
            "--sizes",
            &sizes.map(|(first, last)| format!("{first}..{last}")),
        ),
        ("--from", &puzzle.from),
        ("--to", &puzzle.to),
        ("--rules", &puzzle.rules),
        ("--pegs", &puzzle.pegs),
    ];
    let options = options.iter().filter_map(|(name, value)| {
        Some(format!(
            " {name} {}",
            shlex::try_quote(value.as_ref()?).ok()?
        ))
    });
    options.fold("hanoi check".to_owned(), |command, option| {
        command + &option
    })
}

pub struct TaskFolder {
    pub path: PathBuf,
    item: Item,
}

/// What became of the answer in a task's folder.
pub struct Tried {
    pub passed: bool,
    /// With the terminal's styles.
    pub text: String,
    /// An object like an exercise's in `hanoi test --json`.
    pub json: Value,
}

impl TaskFolder {
    /// The tasks of the starter at `root`, which has none if it is no starter.
    pub fn all(root: &Path) -> Result<Vec<TaskFolder>> {
        let walk = WalkDir::new(root.join(TASKS)).min_depth(1).max_depth(1);
        let mut all = Vec::new();
        for entry in walk.sort_by_file_name().into_iter().flatten() {
            let (file, path) = (entry.path().join(TASK_FILE), entry.into_path());
            if file.is_file() {
                let items = Assignment::read(&file)?.items.into_iter();
                let tasks = items.filter(|item| matches!(item.set, Set::Task(_)));
                all.extend(tasks.map(|item| TaskFolder {
                    path: path.clone(),
                    item,
                }));
            }
        }
        Ok(all)
    }

    pub fn id(&self) -> &str {
        &self.item.id
    }

    /// Builds and runs a copy of the answer, so that nothing is left beside it.
    pub fn try_answer(&self) -> Result<Tried> {
        let (id, Set::Task(task)) = (self.id(), &self.item.set) else {
            unreachable!("only tasks are kept")
        };
        let files = self.files(task)?;
        let found = find_task(id, task, &Vec::from_iter(&files));
        if let Some(file) = found.lacks {
            return Ok(Tried {
                passed: false,
                text: text::printable(&format!(
                    "· {id} is not started: write {file} in {TASKS}/{id}."
                )),
                json: json!({"id": id, "status": Status::Todo, "score": 0, "max_score": task.sizes.len(), "failure": null}),
            });
        }
        let task = task.answered_in(found.language);
        let job = Job {
            id: id.to_owned(),
            task: None,
            work: found.work,
            cpu: self.item.cpu,
            seed: 0,
        };
        let folder = tempfile::tempdir().context("cannot make a folder to build in")?;
        let mark = task::attempt(&job, &task, folder.path())
            .with_context(|| format!("{id} could not be judged"))?;
        let choices = found
            .choices
            .iter()
            .map(|choice| format!("\nNote: {choice}."));
        let heading = format!(
            "{id}: {} of {} sizes{}",
            mark.score,
            mark.max_score,
            choices.collect::<String>()
        );
        Ok(Tried {
            passed: mark.status == Status::Pass,
            text: format!("{}\n\n{}", text::printable(&heading), mark.feedback),
            json: serde_json::from_str(&mark.json)?,
        })
    }

    fn files(&self, task: &Task) -> Result<Vec<TextFile>> {
        let walk = WalkDir::new(&self.path)
            .min_depth(1)
            .sort_by_file_name()
            .into_iter();
        let mut files = Vec::new();
        for entry in walk
            .filter_entry(|entry| !is_clutter(&entry.file_name().to_string_lossy()))
            .flatten()
        {
            let name = entry.file_name().to_string_lossy();
            if entry.file_type().is_file() && task.languages.iter().any(|it| it.wants(&name)) {
                let path = entry.path().strip_prefix(&self.path)?.to_string_lossy();
                files.push(TextFile {
                    path: path.replace('\\', "/"),
                    attempt: 0,
                    text: text::read(entry.path(), LARGEST_FILE)?,
                });
            }
        }
        Ok(files)
    }
}
