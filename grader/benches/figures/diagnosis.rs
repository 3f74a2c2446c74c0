//! How often the line that a report names is the line at fault, and how long finding it takes.

use crate::measure::{program, row, share_row, side_by_side, time};
use crate::mutants::{self, Mutant};
use anyhow::{Context, Result};
use hanoi::catalogue;
use hanoi::languages::LanguageId;
use hanoi::pool;
use hanoi::runner::Conditions;
use hanoi_engine::checks::{Evidence, Failure};
use hanoi_engine::course;
use hanoi_engine::exercise::{Exercise, Work};
use hanoi_engine::topic::FailureKind;
use hanoi_rust::ROOT;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs};

const FAULTS: &str = include_str!("faults.txt");
const MARKER: &str = "// fault";

/// A shorter time than a student gets, since many mutants never finish.
fn conditions() -> Result<Conditions> {
    Ok(Conditions {
        cpu: Duration::from_millis(500),
        ..LanguageId::Rust.conditions()?
    })
}

fn failure(exercise: &Exercise, source: &str, conditions: &Conditions) -> Result<Option<Failure>> {
    let work = Work {
        proof: exercise.solution().proof,
        ..hanoi_rust::work(source)
    };
    let failure = course::grade(exercise, &work, conditions)?.failure;
    Ok(
        failure
            .filter(|it| ![FailureKind::CompileError, FailureKind::Signature].contains(&it.kind)),
    )
}

/// The worked solution, and the right answers in other styles that the tests keep.
fn right_answers(exercise: &Exercise) -> Result<Vec<String>> {
    let mut answers = vec![exercise.solution().sources[ROOT].clone()];
    let mut files: Vec<_> = fs::read_dir(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/exercises/answers"
    ))?
    .flatten()
    .map(|it| it.path())
    .collect();
    files.sort();
    // Its search takes most of the time allowed, so its mutants would fail by the clock.
    files.retain(|it| {
        it.file_name().is_some_and(|it| {
            it.to_string_lossy().starts_with(&exercise.id[..3]) && it != "16_by_search.rs"
        })
    });
    for file in files {
        answers.push(fs::read_to_string(file)?);
    }
    Ok(answers)
}

/// `HANOI_MUTANTS` is how many failing mutants of each answer are tried, and `HANOI_SEED` chooses them.
pub fn mutants() -> Result<()> {
    let number = |name: &str, usual: u64| {
        env::var(name)
            .ok()
            .and_then(|it| it.parse().ok())
            .unwrap_or(usual)
    };
    let (each, seed, conditions) = (
        number("HANOI_MUTANTS", 10) as usize,
        number("HANOI_SEED", 1),
        conditions()?,
    );
    let counts = pool::try_map(&catalogue::course()?, pool::cores(), |exercise| {
        let mut counts = [0; 3];
        for answer in right_answers(exercise)? {
            let wanted = counts[0] + each;
            for Mutant { line, source } in mutants::of(&answer, seed) {
                if counts[0] < wanted
                    && let Some(failure) = failure(exercise, &source, &conditions)?
                {
                    let named = failure.place.as_ref().map(|it| it.line);
                    let is_listed =
                        named == Some(line) || failure.other_lines.iter().any(|it| it.line == line);
                    counts = [
                        counts[0] + 1,
                        counts[1] + usize::from(named == Some(line)),
                        counts[2] + usize::from(is_listed),
                    ];
                    if named != Some(line) {
                        let edited = source
                            .lines()
                            .nth(line as usize - 1)
                            .unwrap_or_default()
                            .trim();
                        let change = failure.repair.map(|it| it.change);
                        eprintln!(
                            "{}: line {line} is `{edited}`; named {named:?} as {:?}, {change:?}",
                            exercise.id, failure.evidence
                        );
                    }
                }
            }
        }
        Ok(counts)
    })?;
    for (exercise, counts) in catalogue::course()?.iter().zip(&counts) {
        share_row(
            &format!("mutants of `{}` whose edited line is named", exercise.id),
            counts[1],
            counts[0],
        );
    }
    let total = |at: usize| counts.iter().map(|it| it[at]).sum();
    share_row("all mutants whose edited line is named", total(1), total(0));
    share_row(
        "all mutants whose edited line is named, or among `other_lines`",
        total(2),
        total(0),
    );
    Ok(())
}

/// Each fault's exercise, and its whole file: the solution with the fault's functions in place of its own.
fn all_faults() -> Result<Vec<(Arc<Exercise>, String)>> {
    let one = |text: &str| {
        let (id, functions) = text.split_once('\n').context("a fault has a heading")?;
        let exercise = catalogue::find(id)?;
        let mut source = exercise.solution().sources[ROOT].clone();
        for heading in functions
            .lines()
            .filter(|it| it.starts_with("fn ") || it.starts_with("pub fn "))
        {
            let name = &heading[..=heading.find('(').context("a function has parameters")?];
            if let Some(start) = source.find(&format!("\n{name}")) {
                let end = start + source[start..].find("\n}\n").context("a function ends")? + 2;
                source.replace_range(start..end, "\nconst _: () = ();");
            }
        }
        Ok((exercise, source + functions))
    };
    FAULTS.split("\n== ").skip(1).map(one).collect()
}

pub fn faults() -> Result<()> {
    let conditions = conditions()?;
    let results = pool::try_map(&all_faults()?, pool::cores(), |(exercise, source)| {
        let failure = failure(exercise, source, &conditions)?
            .with_context(|| format!("this passes, or does not compile:\n{source}"))?;
        let named = failure
            .place
            .as_ref()
            .and_then(|it| source.lines().nth(it.line as usize - 1))
            .unwrap_or_default();
        if !named.contains(MARKER) {
            eprintln!(
                "{}: {}; named `{}` as {:?}",
                exercise.id,
                failure.case,
                named.trim(),
                failure.evidence
            );
        }
        Ok((named.contains(MARKER), failure.evidence))
    })?;
    let count =
        |wanted: fn(&(bool, Evidence)) -> bool| results.iter().filter(|it| wanted(it)).count();
    share_row(
        "faults whose line is at fault, or is labelled `symptom`",
        count(|it| it.0 || it.1 == Evidence::Symptom),
        results.len(),
    );
    share_row(
        "faults whose line is at fault",
        count(|it| it.0),
        results.len(),
    );
    share_row(
        "faults that one of the search's edits mends after all",
        count(|it| it.1 == Evidence::Repair),
        results.len(),
    );
    let beyond = count(|it| it.1 != Evidence::Repair);
    share_row(
        "the others whose line is at fault",
        count(|it| it.0 && it.1 != Evidence::Repair),
        beyond,
    );
    Ok(())
}

/// `hanoi test` on a wrong answer, beside `cargo test` on the same answer.
pub fn speed() -> Result<()> {
    let (scratch, conditions) = (tempfile::tempdir()?, conditions()?);
    time(Command::new(program()).arg("init").arg(scratch.path()))?;
    let timed = |exercise: &Exercise, source: &str| {
        let (folder, edits) = (
            scratch.path().join(exercise.folder()),
            std::cell::Cell::new(0),
        );
        let after_an_edit = |program: &str| {
            fs::write(
                folder.join(ROOT),
                format!("{source}// edit {}\n", edits.replace(edits.get() + 1)),
            )?;
            let began = std::time::Instant::now();
            Command::new(program)
                .arg("test")
                .current_dir(&folder)
                .env_remove("CARGO_TARGET_DIR")
                .output()?;
            Ok(began.elapsed())
        };
        side_by_side(1, || after_an_edit(program()), || after_an_edit("cargo"))
    };
    // `cargo test` has no time limit, so an answer that never finishes has no peer.
    let ends = |it: &Failure| ![FailureKind::Timeout, FailureKind::OutOfMemory].contains(&it.kind);
    let (mut mended, mut others) = (Vec::new(), Vec::new());
    for exercise in catalogue::course()? {
        let mut all = mutants::of(&exercise.solution().sources[ROOT], 1).into_iter();
        let first = all.find(|it| {
            failure(&exercise, &it.source, &conditions)
                .is_ok_and(|it| it.is_some_and(|it| ends(&it)))
        });
        mended.push(timed(&exercise, &first.context("no mutant fails")?.source)?);
    }
    for (exercise, source) in all_faults()?.into_iter().step_by(5) {
        if failure(&exercise, &source, &conditions)?.is_some_and(|it| ends(&it)) {
            others.push(timed(&exercise, &source)?);
        }
    }
    for (what, mut times) in [
        ("one mutant of each solution", mended),
        ("every fifth of the harder faults", others),
    ] {
        times.sort_by(|one, other| {
            one.0
                .div_duration_f64(one.1)
                .total_cmp(&other.0.div_duration_f64(other.1))
        });
        for (which, (ours, peer)) in [
            ("median", times[times.len() / 2]),
            ("slowest", times[times.len() - 1]),
        ] {
            row(
                &format!("a whole diagnosis, {what}: the {which}"),
                ours,
                "`cargo test`",
                peer,
            );
        }
    }
    Ok(())
}
