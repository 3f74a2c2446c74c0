//! `hanoi verify`.

mod json;
mod text;

use crate::author::{OtherAnswer, Verified};
use crate::cli::output::{Conclusion, say, say_plainly};
use crate::languages::LanguageId;
use crate::{author, catalogue, pool};
use anyhow::{Context, Result};
use hanoi_engine::exercise::Exercise;
use hanoi_engine::report::style::{STRONG, paint};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use text::{brief, in_full};

#[derive(clap::Args)]
pub struct Verify {
    /// The exercise's folder [default: every exercise of the course]
    dir: Option<PathBuf>,
    /// Print only the cases, each as a call with its answer
    #[arg(long, requires = "dir", conflicts_with = "json")]
    cases: bool,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

impl Verify {
    pub fn run(self) -> Result<Conclusion> {
        let exercises = match &self.dir {
            Some(folder) => opened(folder)?,
            None => catalogue::course()?,
        };
        if self.cases {
            return list_cases(&exercises);
        }
        let (mut others, mut rewritten) = (Vec::new(), Vec::new());
        if let Some(folder) = &self.dir {
            let place = || format!("in the exercise {}", folder.display());
            if exercises[0].is_own() {
                rewritten = author::refresh(folder, &exercises).with_context(place)?;
            }
            others = author::other_answers(folder).with_context(place)?;
        }
        LanguageId::of(&exercises[0]).tools()?;
        let mut all = pool::try_map(&exercises, pool::cores(), |exercise| {
            let verified =
                author::verify(exercise, &others, &LanguageId::of(exercise).conditions()?);
            verified.with_context(|| format!("in the exercise {}", exercise.id))
        })?;
        all[0].warnings.extend(untried(&others, &exercises));
        let mut pairs = exercises.iter().zip(&all);
        if self.json {
            say(json::of(&exercises, &all))?;
        } else if let [verified] = &all[..] {
            say(in_full(&exercises[0], verified, &rewritten))?;
        } else if self.dir.is_some() {
            for (exercise, verified) in pairs {
                let heading = paint(STRONG, format!("In {}", LanguageId::of(exercise)));
                let report = in_full(exercise, verified, &std::mem::take(&mut rewritten));
                say(format!("{heading}\n\n{report}\n"))?;
            }
        } else {
            pairs.try_for_each(|(exercise, verified)| say(brief(exercise, verified)))?;
        }
        let is_sound = |verified: &Verified| verified.problems.is_empty();
        Ok(Conclusion::right_if(all.iter().all(is_sound)))
    }
}

fn list_cases(versions: &[Arc<Exercise>]) -> Result<Conclusion> {
    for exercise in versions {
        let lines = author::listed_cases(exercise, &LanguageId::of(exercise).conditions()?);
        let lines = lines.with_context(|| format!("in the exercise {}", exercise.id))?;
        lines.iter().try_for_each(say_plainly)?;
    }
    Ok(Conclusion::Right)
}

/// A sentence on each of the author's other answers that is in none of the exercise's languages.
fn untried(others: &[OtherAnswer], versions: &[Arc<Exercise>]) -> Vec<String> {
    let languages = Vec::from_iter(versions.iter().map(|exercise| LanguageId::of(exercise)));
    let why_not = |other: &OtherAnswer| match other.language() {
        Some(language) if languages.contains(&language) => None,
        Some(language) => Some(format!(
            "{} is not tried, since the exercise has no solution in {language}.",
            other.file
        )),
        None => Some(format!(
            "{} is not tried, since an answer is one file that ends in `.{}`.",
            other.file,
            languages[0].extension()
        )),
    };
    others.iter().filter_map(why_not).collect()
}

/// An exercise of the course or a problem can be named in place of a folder. An instructor's may share a problem's id.
fn opened(folder: &Path) -> Result<Vec<Arc<Exercise>>> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let is_a_name = !folder.exists() && folder.components().count() == 1;
    match catalogue::find_id(&name, []) {
        Ok(id) if is_a_name || catalogue::is_in_course(&name) => catalogue::versions(id),
        _ => catalogue::open(folder),
    }
}
