//! Wrong answers as learners write them: how often the report's line is one that is labelled as at fault.

use crate::measure::share_row;
use anyhow::{Context, Result};
use hanoi::languages::LanguageId;
use hanoi::{catalogue, pool};
use hanoi_engine::checks::Evidence;
use hanoi_engine::course;
use hanoi_engine::exercise::{Exercise, Work};
use hanoi_engine::report::{exercise, style};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

/// What a line that is at fault holds, in a comment.
const LABEL: &str = "FAULT";

struct Wrong {
    exercise: Arc<Exercise>,
    file: PathBuf,
}

struct Named {
    is_at_fault: bool,
    evidence: Evidence,
}

/// `HANOI_WRONG` names other folders than `learners/`. With `HANOI_REPORTS` set, each report is printed.
pub fn run() -> Result<()> {
    let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/figures/learners");
    for folder in env::split_paths(&env::var_os("HANOI_WRONG").unwrap_or(own.into())) {
        let named = pool::try_map(&answers(&folder)?, pool::cores(), name_a_line)?;
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let row = |what: &str, counts: fn(&Named) -> bool| {
            let count = named.iter().filter(|named| counts(named)).count();
            share_row(&format!("`{name}`: {what}"), count, named.len());
        };
        row("the line is at fault", |named| named.is_at_fault);
        row("it is, and has evidence", |named| {
            named.is_at_fault && named.evidence != Evidence::Symptom
        });
        row("a repair is found", |named| {
            named.evidence == Evidence::Repair
        });
        row("evidence is claimed for another line", |named| {
            !named.is_at_fault && named.evidence != Evidence::Symptom
        });
    }
    Ok(())
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("in {}", folder.display()))?;
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

/// The folder holds answers to the course, each named after its chapter's number, or exercises with a `wrong/` folder.
fn answers(folder: &Path) -> Result<Vec<Wrong>> {
    let mut answers = Vec::new();
    for path in entries(folder)? {
        if path.is_dir() {
            for exercise in catalogue::open(&path)? {
                let mut files = entries(&path.join("wrong"))?;
                files.retain(|file| LanguageId::of_file(file) == Some(LanguageId::of(&exercise)));
                answers.extend(files.into_iter().map(|file| Wrong {
                    exercise: exercise.clone(),
                    file,
                }));
            }
        } else if LanguageId::of_file(&path).is_some() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            answers.push(Wrong {
                exercise: catalogue::find(name.split('_').next().unwrap_or_default())?,
                file: path,
            });
        }
    }
    Ok(answers)
}

fn name_a_line(Wrong { exercise, file }: &Wrong) -> Result<Named> {
    let (language, source) = (LanguageId::of(exercise), fs::read_to_string(file)?);
    let work = Work {
        proof: exercise.solution().proof,
        ..language.work(&source)
    };
    let graded = course::grade(exercise, &work, &language.conditions()?)?;
    let failure = graded.failure.clone().unwrap_or_default();
    let line = failure.source_line.unwrap_or_default();
    let named = Named {
        is_at_fault: line.contains(LABEL),
        evidence: failure.evidence,
    };
    let mut said = format!("{}: {:?} `{}`", file.display(), named.evidence, line.trim());
    if env::var_os("HANOI_REPORTS").is_some() {
        said += &format!("\n{}", exercise::text(&graded, &Default::default()));
    }
    eprintln!("{}", style::plain(&said));
    Ok(named)
}
