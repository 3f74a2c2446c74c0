//! A page's Markdown to the commands that it gives.

use crate::support::repository;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};
use std::fs;

/// A fenced block in any other language holds commands.
const NOT_SHELL: [&str; 6] = ["text", "python", "toml", "csv", "json", "markdown"];

/// Code in running text is a command if it starts with one of these, or with a script of the repository.
const PROGRAMS: &str =
    "hanoi cargo rustup mdbook npm node python python3 py pip pipx uv maturin git wsl source";

const PLACEHOLDERS: &str = "AREA CALL CMD DIR FILE FOLDER ID NAME NN PUZZLE SHELL TOPIC URL";

pub struct Page {
    /// Its path from the repository's root.
    pub name: String,
    pub steps: Vec<Step>,
}

pub enum Step {
    Needs(String),
    File { name: String, text: String },
    Command(Command),
}

pub struct Command {
    pub text: String,
    pub place: Place,
    /// The output that the page shows for it.
    pub shown: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// In a comment, which the reader does not see.
    Given,
    Block,
    /// In running text or a table.
    Text,
}

pub fn all() -> Vec<Page> {
    let book = walkdir::WalkDir::new(repository().join("book/src")).sort_by_file_name();
    let paths = book.into_iter().map(|entry| entry.unwrap().into_path());
    let paths = paths.filter(|path| path.extension() == Some("md".as_ref()));
    let readmes = ["README.md", "book/README.md", "grader/README.md"];
    let paths = paths.chain(readmes.map(|name| repository().join(name)));
    let pages = paths.map(|path| {
        let name = path.strip_prefix(repository()).unwrap().to_str().unwrap();
        Page::read(name, &fs::read_to_string(&path).unwrap())
    });
    pages.collect()
}

impl Page {
    pub fn read(name: &str, markdown: &str) -> Page {
        let mut page = Page {
            name: name.to_owned(),
            steps: Vec::new(),
        };
        page.add_markdown(markdown);
        page
    }

    pub fn commands(&self) -> impl Iterator<Item = &Command> {
        self.steps.iter().filter_map(|step| match step {
            Step::Command(command) => Some(command),
            _ => None,
        })
    }

    fn add_markdown(&mut self, markdown: &str) {
        let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES);
        let mut next_file = None;
        while let Some(event) = events.next() {
            match event {
                Event::Html(line) => match comment(&line) {
                    Some(("given", command)) => self.add_command(command, Place::Given),
                    Some(("needs", what)) => self.steps.push(Step::Needs(what.to_owned())),
                    Some(("file", name)) => next_file = Some(name.to_owned()),
                    _ => {}
                },
                Event::Code(code) if is_command(&code) => self.add_commands(&code, Place::Text),
                Event::Start(Tag::CodeBlock(kind)) => {
                    let lines = events.by_ref().map_while(|event| match event {
                        Event::Text(text) => Some(text.into_string()),
                        _ => None,
                    });
                    let text: String = lines.collect();
                    match (next_file.take(), kind) {
                        (Some(name), _) => self.steps.push(Step::File { name, text }),
                        (None, CodeBlockKind::Fenced(info)) => self.add_block(&info, &text),
                        (None, CodeBlockKind::Indented) => {}
                    }
                }
                _ => {}
            }
        }
    }

    fn add_block(&mut self, info: &str, text: &str) {
        match info.split(' ').next().unwrap() {
            "figure" | "question" => self.add_markdown(text),
            language if NOT_SHELL.contains(&language) => {}
            "console" => {
                for line in text.lines() {
                    match (line.strip_prefix("$ "), self.steps.last_mut()) {
                        (Some(command), _) => self.add_commands(command, Place::Block),
                        (None, Some(Step::Command(last))) => last.shown.push(line.to_owned()),
                        (None, _) => panic!("{}: a block must start with a command", self.name),
                    }
                }
            }
            _ => {
                for line in text.lines().filter(|line| !line.is_empty()) {
                    self.add_commands(line, Place::Block);
                }
            }
        }
    }

    fn add_commands(&mut self, line: &str, place: Place) {
        if line.starts_with('(') {
            return self.add_command(line, place);
        }
        for command in line.split(" && ") {
            self.add_command(command, place);
        }
    }

    fn add_command(&mut self, text: &str, place: Place) {
        self.steps.push(Step::Command(Command {
            text: text.replace("cargo run -- ", "hanoi "),
            place,
            shown: Vec::new(),
        }));
    }
}

impl Command {
    pub fn words(&self) -> Vec<String> {
        shlex::split(&self.text).unwrap_or_else(|| panic!("`{}` has an open quote", self.text))
    }

    /// Whether a user of `hanoi` types it. Any other command installs, builds or tests the project.
    pub fn is_for_users(&self) -> bool {
        let starts = ["hanoi ", "cd ", "python ", "source <(hanoi "];
        self.text == "hanoi" || starts.iter().any(|start| self.text.starts_with(start))
    }

    /// Whether it is meant to be typed as it stands. "`hanoi grade` needs Linux" only names a command.
    pub fn is_whole(&self) -> bool {
        if self.place == Place::Given {
            return true;
        }
        let words = self.words();
        let is_name = self.place == Place::Text && words[0] == "hanoi" && words.len() <= 2;
        self.is_for_users() && !is_name && !words.iter().any(|word| is_placeholder(word))
    }
}

pub fn is_placeholder(word: &str) -> bool {
    let mut parts = word.split(|sign: char| !sign.is_ascii_alphabetic());
    word.starts_with('[') || parts.any(|part| PLACEHOLDERS.split(' ').any(|name| name == part))
}

/// The two halves of `<!-- given: COMMAND -->` and the like.
fn comment(line: &str) -> Option<(&str, &str)> {
    let inside = line.trim().strip_prefix("<!-- ")?.strip_suffix(" -->")?;
    inside.split_once(": ")
}

fn is_command(code: &str) -> bool {
    let words = Vec::from_iter(code.split(' ').skip_while(|word| word.contains('=')));
    let Some((first, rest)) = words.split_first() else {
        return false;
    };
    let is_program = PROGRAMS.split(' ').any(|program| program == *first);
    let is_script = first.contains('/')
        && !first.starts_with('/')
        && fs::read(repository().join(first)).is_ok_and(|text| text.starts_with(b"#!"));
    is_script || (is_program && !rest.is_empty())
}
