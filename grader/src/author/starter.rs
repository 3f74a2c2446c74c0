//! An exercise as students get it.

use super::{doctests, examples, soundness};
use crate::catalogue::page;
use crate::languages::LanguageId;
use crate::runner::Conditions;
use anyhow::{Result, bail};
use hanoi_engine::checks::oracle;
use hanoi_engine::exercise::{Exercise, PAGE, Package, STUB};
use hanoi_rust::EXAMPLES;

/// The seed of the cases that students are given. An assignment's seed cannot be written this large.
const STARTER_SEED: u64 = u64::MAX - 1;

/// The exercise as students get it, unless its own solution fails it.
pub fn for_students(exercise: &Exercise, conditions: &Conditions) -> Result<Package> {
    ensure_solved(exercise, conditions)?;
    packaged(exercise, conditions)
}

/// Refuses an exercise that its own solution does not pass.
pub fn ensure_solved(exercise: &Exercise, conditions: &Conditions) -> Result<()> {
    match soundness::solution_problem(exercise, &for_a_starter(conditions))? {
        Some(problem) => bail!(problem),
        None => Ok(()),
    }
}

fn for_a_starter(conditions: &Conditions) -> Conditions {
    Conditions {
        seed: STARTER_SEED,
        ..conditions.clone()
    }
}

/// The solution's answers in place of the solution, with a page and examples.
pub fn packaged(exercise: &Exercise, conditions: &Conditions) -> Result<Package> {
    let recording = oracle::recording(exercise, &for_a_starter(conditions))?.into_owned();
    let mut files = exercise.package.files.clone();
    files.insert(PAGE.to_owned(), page::of(exercise, &recording));
    match LanguageId::of(exercise) {
        LanguageId::Rust => {
            let examples = examples::of(exercise, &recording)?;
            files.entry(format!("{STUB}{EXAMPLES}")).or_insert(examples);
        }
        language @ LanguageId::Python => {
            let solution = exercise.package.text(language.root());
            let generated = exercise.language.stub(&exercise.id, solution)?;
            let stub = files.get_mut(&format!("{STUB}{}", language.root()));
            if let Some(stub) = stub.filter(|stub| **stub == generated) {
                *stub = doctests::add_to(stub, exercise, &recording)?;
            }
        }
    }
    let whole = Package {
        files,
        recording: None,
    };
    whole.withheld(recording)
}
