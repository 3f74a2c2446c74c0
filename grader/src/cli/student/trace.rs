//! `trace`: the calls of an exercise, or of any source file.

use super::views;
use super::which::{Which, workspace};
use crate::cli::output::{Conclusion, say};
use crate::languages::LanguageId;
use crate::report::{replay, trace};
use crate::text::printable;
use crate::workspace::Workspace;
use crate::{catalogue, files};
use anyhow::{Result, bail};
use hanoi_engine::course;
use hanoi_engine::course::Traced;
use hanoi_engine::exercise::Work;
use hanoi_engine::report::exercise;
use hanoi_engine::report::exercise::Links;
use hanoi_engine::report::style::{PLACE, paint, plain};
use hanoi_engine::report::trace_replay;
use hanoi_engine::source::{Place, named};
use std::path::{Path, PathBuf};

const USUAL_PAGE: &str = "trace.html";

#[derive(clap::Args)]
pub struct Trace {
    /// An exercise, such as `03_solve`, or any Rust or Python file [default: the current exercise]
    #[arg(value_name = "ID|FILE")]
    id: Option<String>,
    /// The call to draw, such as "merge_sort(&[3, 1, 2])" [default: the smallest that fails]
    #[arg(conflicts_with_all = ["size", "function"])]
    call: Option<String>,
    /// The size of the problem [default: the smallest that fails, or else 3]
    #[arg(short = 'n', long = "disks", value_name = "N", value_parser = clap::value_parser!(u32).range(..=16))]
    size: Option<u32>,
    /// The function to call, where the exercise has several
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// Fold nothing
    #[arg(long)]
    all: bool,
    /// Write a page that steps through the run [default: trace.html]
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = USUAL_PAGE)]
    html: Option<PathBuf>,
    /// Print the calls as JSON
    #[arg(long)]
    json: bool,
}

fn is_a_file(name: &str) -> bool {
    LanguageId::of_file(name).is_some() || Path::new(name).is_file()
}

impl Trace {
    pub fn run(mut self) -> Result<Conclusion> {
        // In `hanoi trace --html fib.rs 'fib(4)'`, the file is not the page to write.
        let is_source = |path: &mut PathBuf| LanguageId::of_file(path).is_some();
        if let Some(file) = self.html.take_if(is_source) {
            anyhow::ensure!(
                self.call.is_none(),
                "the page would replace {}. Name an HTML file.",
                file.display()
            );
            self.call = self.id.replace(file.to_string_lossy().into_owned());
            self.html = Some(USUAL_PAGE.into());
        }
        match (&self.id, &self.call) {
            (Some(file), Some(call)) if is_a_file(file) => {
                let work = catalogue::read_file(Path::new(file))?;
                self.of_file(Path::new(file), &work, call)
            }
            (Some(file), None)
                if LanguageId::of_file(file).is_some()
                    && workspace()
                        .and_then(|workspace| workspace.exercise(file))
                        .is_err() =>
            {
                bail!("name the call to draw too, as in `hanoi trace {file} \"fib(5)\"`")
            }
            _ => self.of_exercise(&workspace()?),
        }
    }

    fn rows(&self) -> usize {
        if self.all {
            usize::MAX
        } else {
            views::TRACE_ROWS
        }
    }

    fn of_exercise(mut self, workspace: &Workspace) -> Result<Conclusion> {
        // In `hanoi trace --html 3`, the 3 is an exercise and no file.
        let page = self.html.as_ref().filter(|page| page.extension().is_none());
        let named = page
            .filter(|_| self.id.is_none())
            .and_then(|page| workspace.exercise(page.to_str()?).ok());
        let exercise = match named {
            Some(exercise) => {
                self.html = Some(USUAL_PAGE.into());
                exercise
            }
            None => Which { id: self.id.take() }.or_current(workspace)?,
        };
        let work = workspace.work(&exercise.id)?;
        let language = LanguageId::of(&exercise);
        let conditions = language.conditions()?;
        let wanted = (self.function.as_deref(), self.size);
        let traced = match &self.call {
            None => course::trace(&exercise, &work, &conditions, wanted)?,
            Some(call) => match course::trace_call(&exercise, &work, &conditions, call)? {
                Some(traced) => traced,
                // A call of a helper, or one with code for an argument, is traced as in any file.
                None => {
                    let file = workspace.links().file(&exercise.id, language.root());
                    return self.of_file(Path::new(&file), &work, call);
                }
            },
        };
        let text = views::trace(workspace, &exercise, &traced, self.rows());
        match traced {
            Ok(traced) => self.show(
                text,
                &traced,
                format!("{}: {}", exercise.id, traced.call),
                &work,
            )?,
            Err(_) if self.json => bail!("{}", plain(&text)),
            Err(_) => return Ok(say(text).map(|()| Conclusion::Wrong)?),
        }
        Ok(Conclusion::Right)
    }

    fn of_file(&self, file: &Path, work: &Work, call: &str) -> Result<Conclusion> {
        let language = LanguageId::of_work(work);
        let path = |name: &str| match name == language.root() {
            true => file.display().to_string(),
            false => file
                .with_file_name(name.trim_start_matches(language.source_folder()))
                .display()
                .to_string(),
        };
        let call = &match language {
            LanguageId::Rust => hanoi_rust::pasted::qualified(call, &work.sources[language.root()]),
            LanguageId::Python => call.to_owned(),
        };
        let traced = course::trace_file(
            language.language(),
            catalogue::BOOK,
            work,
            call,
            &language.conditions()?,
        )?
        .map_err(|failure| {
            if let (Some(why), None) = (&failure.reason, &failure.exhibit) {
                return anyhow::anyhow!("{} cannot be traced: {why}", file.display());
            }
            let why = exercise::explanation("", &failure, &Links::default()).join("\n\n");
            let why = work.sources.keys().fold(why, |why, name| {
                why.replace(&named(&format!("file/{name}"), "file"), &path(name))
            });
            anyhow::anyhow!("{} {}.\n\n{}", file.display(), failure.case, plain(&why))
        })?;
        let link = |place: &Place| {
            paint(
                PLACE,
                printable(&format!("{}:{}", path(&place.file), place.line)),
            )
        };
        let text = trace::text(&traced, self.rows(), link);
        self.show(
            text,
            &traced,
            format!("{}: {}", file.display(), traced.call.function),
            work,
        )?;
        Ok(Conclusion::right_if(traced.failure.is_none()))
    }

    fn show(&self, text: String, traced: &Traced, title: String, work: &Work) -> Result<()> {
        let json = || trace::json(traced, LanguageId::of_work(work).language());
        say(if self.json { json() } else { text })?;
        if let Some(path) = &self.html {
            let root = LanguageId::of_work(work).root();
            let page = replay::page(&trace_replay::replay(title, traced, work, root));
            let mut wrote = format!("Wrote {}.", path.display());
            if let Some(old) = files::write_keeping_old(path, page.as_bytes())? {
                wrote += &format!(" The old file is now {}.", old.display());
            }
            let wrote = printable(&wrote);
            match self.json {
                true => eprintln!("{wrote}"),
                false => say(format!("\n{wrote}"))?,
            }
        }
        Ok(())
    }
}
