//! Records the cases of each function, with the solution's answers and what is in doubt about each.

use super::domain::Domain;
use super::entries::{build_solution, checked_by_value, ensure_callable};
use super::fairness::Outside;
use super::gathering::{Gathered, gather};
use super::kept::{KeptCase, Origin, affordable};
use super::probe::Probe;
use super::{assumptions, building, fairness};
use crate::checks::{answers, likeness, nesting};
use crate::exercise::{Exercise, PAGE, Recording};
use crate::run::{Allowance, Program, Runner};
use anyhow::{Result, bail};
use fastrand::Rng;
use std::collections::HashSet;

pub fn record(exercise: &Exercise, runner: &dyn Runner) -> Result<Recording> {
    record_from(&mut *build_solution(exercise, runner)?, exercise, runner)
}

/// The same, from a solution that is built already.
pub fn record_from(
    program: &mut dyn Program,
    exercise: &Exercise,
    runner: &dyn Runner,
) -> Result<Recording> {
    let types = &exercise.interface.types;
    let mentions = exercise
        .language
        .mentions(exercise.package.text(exercise.language.files().root));
    let mut recording = Recording {
        checks: vec![Vec::new(); exercise.checks.len()],
        printing: exercise.interface.printing(),
        ..Recording::default()
    };
    let built = building::built(program, exercise, &mentions, runner)?;
    let mut hidden = HashSet::new();
    for entry in checked_by_value(exercise) {
        let (name, check, number) = (&entry.function.name, entry.check, entry.number);
        ensure_callable(exercise, &*program, &entry)?;
        let mut probe = Probe {
            exercise,
            domain: &Domain::new(types, &entry, &mentions, &built),
            program: &mut *program,
            entry: &entry.name,
            cpu: runner.cpu(),
        };
        let mut random =
            Rng::with_seed(runner.seed().wrapping_mul(101).wrapping_add(number as u64));
        let mut gathered = gather(&mut probe, &mut random)?;
        add_doubts(&probe, &mut gathered);
        let cases = affordable(gathered.kept, exercise.language.scale(), &mut random);
        if check.judge(entry.function, &exercise.judges).is_none() {
            ensure_repeatable(&mut probe, &cases)?;
        }
        if recurses(&mut probe, &cases)? {
            recording.recursive.insert(name.clone());
        }
        let untried = recording.left_out.entry(name.clone()).or_default();
        untried.extend(left_out(probe.domain, &gathered.outside));
        recording.public.insert(name.clone());
        if cases.iter().any(|case| case.origin >= Origin::Drawn) {
            hidden.insert(name);
        }
        recording.checks[number].push(cases.into_iter().map(|case| case.recorded).collect());
    }
    recording.public.retain(|name| !hidden.contains(name));
    Ok(recording)
}

/// The kinds of input that are not tried, each with its reason.
fn left_out(domain: &Domain, outside: &[Outside]) -> Vec<String> {
    let private = domain
        .function
        .kinds()
        .find_map(|kind| domain.built.within(domain.types, kind));
    let unbuilt = private.map(|name| {
format!("any `{name}` but those that the solution's functions build, since it has private fields")
});
    let outside = outside.iter().map(|kind| kind.describe(domain));
    outside.chain(unbuilt).collect()
}

/// Says of each case that the author did not write what is in doubt about it, and whether it is far.
fn add_doubts(
    &Probe {
        exercise, domain, ..
    }: &Probe,
    gathered: &mut Gathered,
) {
    let made = gathered
        .kept
        .iter_mut()
        .filter(|case| case.origin != Origin::Author);
    let made = Vec::from_iter(made);
    let answered = Vec::from_iter(made.iter().map(|case| (&case.values[..], &case.recorded)));
    let task = format!("{} {}", domain.function.task, exercise.package.text(PAGE));
    let doubts = assumptions::doubts(domain, &task, &gathered.outside, &answered);
    let far = fairness::far(domain, &gathered.refusals, &answered);
    for (case, (doubts, is_far)) in made.into_iter().zip(doubts.into_iter().zip(far)) {
        (case.recorded.doubts, case.recorded.is_far) = (doubts, is_far);
    }
}

/// Asks for every answer again, in a new process and in the opposite order.
fn ensure_repeatable(probe: &mut Probe, cases: &[KeptCase]) -> Result<()> {
    let (types, function) = (probe.domain.types, probe.domain.function);
    let allowance = Allowance::of(probe.cpu);
    probe.program.forget();
    let mut changed = None;
    for (at, case) in cases.iter().enumerate().rev() {
        probe.program.send_ahead(
            &mut cases[..=at]
                .iter()
                .rev()
                .map(|case| (&case.call, allowance)),
        )?;
        let again = answers::bytes(&case.call, &probe.program.run(&case.call, allowance)?);
        let is_same = |bytes: &Vec<u8>| {
            likeness::agrees(types, probe.domain.check, function, &case.recorded, bytes)
        };
        if !again.as_ref().is_some_and(is_same) {
            changed = Some((case, again));
        }
    }
    let Some((case, again)) = changed else {
        return Ok(());
    };
    let shown = |bytes: &[u8]| answers::shown(probe.exercise, function, bytes);
    let global = probe.exercise.language.words().global;
    bail!(
        "the solution gives different answers to one case: `{}` gave {}, and then {}. \
         It must not depend on chance, the clock, {global} or the order of a hash table. \
         If only the order of a list differs, sort it, and give the check `order = \"any\"`.",
        probe.shown(&case.call),
        shown(&case.recorded.answer),
        again.map_or("no answer".to_owned(), |bytes| shown(&bytes)),
    )
}

/// Whether the solution's recursion is this function's own, and plain enough to ask of others.
fn recurses(probe: &mut Probe, cases: &[KeptCase]) -> Result<bool> {
    let work: Vec<_> = cases
        .iter()
        .map(|case| (&case.call, case.recorded.effort))
        .collect();
    let Some((small, large)) = nesting::telling(&work) else {
        return Ok(false);
    };
    let mut traced = |call| {
        probe
            .program
            .trace(call, Allowance::of(probe.cpu))
            .map(|(_, tree)| tree)
    };
    let (lesser, tree) = (traced(small)?, traced(large)?);
    Ok(nesting::is_its_own(
        probe.domain.function,
        &probe.exercise.interface,
        [&lesser, &tree],
        probe.program.map(),
    ))
}
