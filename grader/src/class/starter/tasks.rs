//! A task's folder in a starter, with its instructions.

use crate::class::assignment::items::Assignment;
use crate::class::assignment::task::Task;
use crate::files;
use crate::runner::system::shell;
use crate::workspace::{TASK_FILE, TASKS};
use anyhow::{Result, ensure};
use std::path::Path;

const README: &str = "\
# Your Hanoi assignment

Each folder under `tasks/` has a `README.md` that says what to write there.

| command | does |
|---|---|
| `hanoi test` | builds and checks your programs |
| `hanoi submit` | packs your work into one zip to hand in |
";

/// Writes the starter for an assignment that has only tasks. Returns how many files are new.
pub fn task_starter(folder: &Path, assignment: &Assignment) -> Result<usize> {
    ensure!(
        !folder.is_file(),
        "{} is a file. Name a folder for the starter.",
        folder.display()
    );
    let others = [("README.md", README), (".gitignore", "/submission.zip*\n")];
    Ok(add_tasks(folder, assignment)? + files::add_all(folder, others)?)
}

pub fn add_tasks(folder: &Path, assignment: &Assignment) -> Result<usize> {
    let mut added = 0;
    for (item, task) in assignment.tasks() {
        let files = [
            ("README.md", instructions(&item.id, task)),
            (TASK_FILE, item.to_toml()?),
        ];
        added += files::add_all(&folder.join(TASKS).join(&item.id), files)?;
    }
    Ok(added)
}

fn instructions(id: &str, task: &Task) -> String {
    let puzzle = &task.puzzle;
    let ends = puzzle.from.as_ref().zip(puzzle.to.as_ref());
    let (rules, pegs) = (puzzle.rules.as_ref(), puzzle.pegs.as_ref());
    let clauses = [
        ends.map(|(from, to)| format!(" from {from} to {to}")),
        rules.map(|rules| format!(", under the {rules} rules")),
        pegs.map(|pegs| format!(", with the pegs {pegs}")),
    ];
    let puzzle: String = clauses.into_iter().flatten().collect();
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
    let sizes = sizes.map(|(first, last)| format!("{first}..{last}"));
    let options = [
        ("--run", &Some(run.to_owned())),
        ("--sizes", &sizes),
        ("--from", &puzzle.from),
        ("--to", &puzzle.to),
        ("--rules", &puzzle.rules),
        ("--pegs", &puzzle.pegs),
    ];
    let options = options.iter().filter_map(|(name, value)| {
        let value = shell::quoted(value.as_ref()?);
        Some(format!(" {name} {value}"))
    });
    format!("hanoi check{}", options.collect::<String>())
}
