//! `hanoi new`.

use crate::author;
use crate::cli::output::say_plainly;
use crate::languages::LanguageId;
use crate::runner::system::shell;
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct New {
    /// The exercise's folder, whose name is its id
    dir: PathBuf,
    /// The worked solution, in Rust or Python. Its public functions are what the student writes [default: a small example]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
}

impl New {
    pub fn run(self) -> Result<()> {
        let language = self.from.as_ref().and_then(LanguageId::of_file);
        let language = language.unwrap_or_default();
        let conditions = language.conditions()?;
        let exercise = author::new(&self.dir, self.from.as_deref(), &conditions)?;
        let functions = exercise.interface.functions.iter();
        let names = Vec::from_iter(functions.map(|function| format!("`{}`", function.name)));
        let (folder, solution) = (self.dir.to_string_lossy(), language.solution());
        Ok(say_plainly(format!(
            "Made the exercise {} in {folder}. A student writes {}.\n\n\
             \x20 {solution:<14} the solution, whose answers are the right ones\n\
             \x20 stub/          what a student starts with: read it for anything that gives too much away\n\
             \x20 exercise.toml  the cases that were chosen, points and more, all optional\n\n\
             Next, `hanoi verify {}`. To set it, put this in an assignment:\n\n\
             \x20 [[exercise]]\n  path = {}",
            exercise.id,
            names.join(", "),
            shell::quoted(&folder),
            toml::Value::from(&*folder),
        ))?)
    }
}
