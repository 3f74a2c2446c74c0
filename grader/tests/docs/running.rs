//! Runs a page's commands in order, as its reader would.

use super::pages::{Command, Page, Place, Step};
use crate::support::{Scratch, cache, needs};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{self, Output};
use std::{env, fs};
use tempfile::TempDir;

/// What each command prints, where the page says otherwise or the command fails.
pub fn complaints(pages: &[Page]) -> Vec<String> {
    let programs = programs();
    let commands = pages.iter().flat_map(Page::commands);
    let in_blocks = commands.filter(|command| command.place == Place::Block);
    // Running text may repeat a command that is run elsewhere, with the files that it needs.
    let mut covered = BTreeSet::from_iter(in_blocks.map(|command| &command.text));
    let mut complaints = Vec::new();
    for page in pages {
        let mut terminal = None;
        for step in &page.steps {
            let open = || Terminal::open(page, programs.path());
            match step {
                Step::Needs(what) if lacks(what) => break,
                Step::File { name, text } => {
                    fs::write(terminal.get_or_insert_with(open).folder.join(name), text).unwrap();
                }
                Step::Command(command)
                    if command.is_whole()
                        && (command.place != Place::Text || covered.insert(&command.text)) =>
                {
                    if let Err(printed) = terminal.get_or_insert_with(open).run(command) {
                        let (name, text) = (&page.name, &command.text);
                        complaints.push(format!("{name}: `{text}` prints\n{printed}"));
                    }
                }
                _ => {}
            }
        }
    }
    complaints
}

fn lacks(what: &str) -> bool {
    match what {
        "python" => needs::lacks_python(),
        "confinement" => needs::lacks_confinement(),
        _ => panic!("a page cannot need {what}"),
    }
}

/// A folder for `PATH` with `hanoi`, and with `python`, which many systems have only as `python3`.
fn programs() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let link = |program: &Path, name: &str| {
        std::os::unix::fs::symlink(program, folder.path().join(name)).unwrap();
    };
    link(env!("CARGO_BIN_EXE_hanoi").as_ref(), "hanoi");
    if let Ok(python) = hanoi::runner::Interpreter::find_with_cache(&cache()) {
        link(python.command().get_program().as_ref(), "python");
    }
    folder
}

struct Terminal {
    folder: PathBuf,
    path: String,
    _scratch: Scratch,
}

impl Terminal {
    /// A lesson is read in a workspace. The reader of any other page has none yet.
    fn open(page: &Page, programs: &Path) -> Terminal {
        let scratch = Scratch::new();
        let is_lesson = Path::new(&page.name).parent() == Some("book/src".as_ref());
        let folder = match is_lesson {
            true => scratch.root.clone(),
            false => scratch.root.with_file_name("no workspace"),
        };
        fs::create_dir_all(&folder).unwrap();
        Terminal {
            folder,
            path: format!("{}:{}", programs.display(), env::var("PATH").unwrap()),
            _scratch: scratch,
        }
    }

    fn run(&mut self, command: &Command) -> Result<(), String> {
        if let Some(name) = command.text.strip_prefix("cd ") {
            let folder = self.folder.join(name).canonicalize();
            self.folder = folder.map_err(|error| error.to_string())?;
            return Ok(());
        }
        let output = self.output(&command.text);
        let printed = String::from_utf8_lossy(&output.stdout);
        let is_right = match output.status.code() {
            _ if !command.shown.is_empty() => {
                matches(&command.shown, &Vec::from_iter(printed.lines()))
            }
            Some(0) => true,
            // The work is wrong or unfinished, which is no fault of the command.
            Some(1) => command.text.starts_with("hanoi "),
            _ => command.place == Place::Text && lacks_an_argument(&printed),
        };
        is_right.then_some(()).ok_or_else(|| printed.into_owned())
    }

    fn output(&self, line: &str) -> Output {
        let mut shell = process::Command::new("bash");
        shell.args(["-c", &format!("exec 2>&1; {line}")]);
        shell.current_dir(&self.folder);
        shell.env("PATH", &self.path).env("HANOI_CACHE", cache());
        // With no desktop, `hanoi book` opens no browser.
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"] {
            shell.env_remove(name);
        }
        shell.env("SSH_CONNECTION", "none").output().unwrap()
    }
}

/// Running text may name a flag without its value, as in "run `hanoi init --assignment` again".
fn lacks_an_argument(printed: &str) -> bool {
    printed.starts_with("error: a value is required for")
        || printed.starts_with("error: the following required arguments were not provided")
}

fn matches(shown: &[String], printed: &[&str]) -> bool {
    match shown {
        [] => printed.iter().all(|line| line.is_empty()),
        [gap, rest @ ..] if gap.trim() == "…" => {
            (0..=printed.len()).any(|at| matches(rest, &printed[at..]))
        }
        [line, rest @ ..] => {
            printed.first() == Some(&line.as_str()) && matches(rest, &printed[1..])
        }
    }
}
