//! The solution as a program, and the names under which that has each function.

use super::built::Built;
use crate::exercise::{Check, CheckKind, Exercise};
use crate::interface::{Interface, Signature};
use crate::run::{Entries, Guarded, Program, Runner};
use anyhow::{Result, anyhow, bail};

/// One of the solution's functions, as a check calls it.
pub struct Entry<'a> {
    /// Each check calls a function under a name of its own, since each has its own `requires`.
    pub name: String,
    pub function: &'a Signature,
    pub check: &'a Check,
    /// The check's index in the exercise.
    pub number: usize,
}

/// Each function of each check on values.
pub fn checked_by_value(exercise: &Exercise) -> impl Iterator<Item = Entry<'_>> {
    let checks = exercise.checks.iter().enumerate();
    let checks = checks.filter(|(_, check)| check.settings.kind == CheckKind::Values);
    checks.flat_map(|(number, check)| {
        check.functions.iter().map(move |function| Entry {
            name: format!("{}, in check {}", function.name, number + 1),
            function,
            check,
            number,
        })
    })
}

/// Each constructor of a type with private fields. Its arguments are drawn as those of the first check are.
pub fn constructors(exercise: &Exercise) -> impl Iterator<Item = Entry<'_>> {
    let Interface {
        constructors,
        types,
        ..
    } = &exercise.interface;
    let private = Built::nothing(types);
    let all = constructors.iter().enumerate();
    let all = all.filter(move |(_, function)| private.within(types, &function.returns).is_some());
    all.filter_map(|(at, function)| {
        Some(Entry {
            name: format!("constructor {at}"),
            function,
            ..checked_by_value(exercise).next()?
        })
    })
}

pub fn build_solution(exercise: &Exercise, runner: &dyn Runner) -> Result<Box<dyn Program>> {
    let checked = checked_by_value(exercise).map(|entry| Guarded {
        name: entry.name,
        function: entry.function,
        condition: entry.check.settings.requires.as_deref(),
    });
    let unchecked = constructors(exercise).map(|entry| Guarded {
        name: entry.name,
        function: entry.function,
        condition: None,
    });
    let guarded: Vec<Guarded> = checked.chain(unchecked).collect();
    let entries = Entries::Guarded(&exercise.interface.types, &guarded);
    let built = runner.build(&exercise.folder(), &exercise.solution().sources, entries)?;
    built.map_err(|error| {
        let errors = error.in_full().replace(&(exercise.folder() + "/"), "");
        let fails = exercise.language.words().does_not_compile;
        anyhow!("the solution {fails}:\n\n{}", errors.trim_end())
    })
}

pub fn ensure_callable(
    exercise: &Exercise,
    program: &dyn Program,
    Entry { name, check, .. }: &Entry,
) -> Result<()> {
    let Some((declaration, why)) = program.lacks(name) else {
        return Ok(());
    };
    let language = exercise.language.words().name;
    let question = match check.settings.requires {
        Some(_) => {
            &format!("Is the check's `requires` a condition in {language} on those parameters?")
        }
        None if !check.settings.values.is_empty() => {
            "Is each of the check's `values` an expression that needs nothing from the solution, such as a closure?"
        }
        None => "Is the stub out of date? Delete its file in `stub/` to have it written again.",
    };
    bail!(
        "the solution cannot be called as `{declaration}`: {}. {question}",
        why.message
    )
}
