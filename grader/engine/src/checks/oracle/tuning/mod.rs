//! Chooses a new exercise's settings, from its author's examples and from what its solution makes of cases.
//!
//! A stated range would make every case in it compulsory, and leave out all others. So sizes and shapes go under
//! `mostly`, which only adds cases. A kind of case is left out only if the task plainly rules it out, or hints at that and
//! the examples agree.

mod examples;
mod floors;
mod ruled_out;
mod sizes;

use super::domain::{Answered, Domain};
use super::fairness::LARGE_ANSWER;
use super::probe::Probe;
use super::{assumptions, building, entries, recorder, typical};
use crate::checks::answers;

use crate::exercise::{Doubt, Exercise, Mostly, Recorded, Shape};
use crate::interface::Value;
use crate::run::Runner;
use anyhow::Result;
use examples::Example;
use std::collections::BTreeSet;

const MOST_EXAMPLES: usize = 20;

/// What is chosen for one function.
#[derive(Default)]
pub struct Tuning {
    pub function: String,
    /// The author's examples that any right answer can manage.
    pub cases: Vec<String>,
    pub mostly: Mostly,
    /// The kinds of case that are no part of the task.
    pub left_out: Vec<Doubt>,
}

/// For an exercise that has no settings yet.
pub fn tune(exercise: &Exercise, runner: &dyn Runner) -> Result<Vec<Tuning>> {
    let mut program = entries::build_solution(exercise, runner)?;
    // A solution that answers too few cases may answer enough that are like its examples.
    let recording = recorder::record_from(&mut *program, exercise, runner).unwrap_or_default();
    let solution = exercise.package.text(exercise.language.files().root);
    let (types, mentions) = (
        &exercise.interface.types,
        exercise.language.mentions(solution),
    );
    let built = building::built(&mut *program, exercise, &mentions, runner)?;
    let mut tunings = Vec::new();
    for entry in entries::checked_by_value(exercise) {
        let function = entry.function;
        let recorded = recording
            .checks
            .get(entry.number)
            .into_iter()
            .flatten()
            .flatten();
        let arguments = recorded
            .clone()
            .map(|case| answers::arguments(types, function, case));
        let arguments = arguments.collect::<Result<Vec<_>>>()?;
        let cases: Vec<Answered> = arguments.iter().map(Vec::as_slice).zip(recorded).collect();
        let mut probe = Probe {
            exercise,
            domain: &Domain::new(types, &entry, &mentions, &built),
            program: &mut *program,
            entry: &entry.name,
            cpu: runner.cpu(),
        };
        let mut tuning = Tuning {
            function: function.name.clone(),
            ..Tuning::default()
        };
        if probe.program.lacks(probe.entry).is_none() {
            // Where every case is set already, there are no more to add.
            let has_more = !recording.public.contains(&function.name);
            tuning.choose(&mut probe, &cases, has_more)?;
        }
        tunings.push(tuning);
    }
    Ok(tunings)
}

impl Tuning {
    fn choose(&mut self, probe: &mut Probe, cases: &[Answered], has_more: bool) -> Result<()> {
        let domain = probe.domain;
        let answered = answered_examples(probe)?;
        for (example, recorded) in answered.iter().take(MOST_EXAMPLES) {
            match is_large(domain, &example.arguments, recorded) {
                true => self.mostly.cases.push(example.text.clone()),
                false => self.cases.push(example.text.clone()),
            }
        }
        let examples = answered.iter();
        let examples: Vec<Answered> = examples
            .map(|(example, recorded)| (&example.arguments[..], recorded))
            .collect();
        self.left_out = left_out(domain, cases, &examples);
        if !has_more {
            return Ok(());
        }
        let certain = cases
            .iter()
            .filter(|(_, recorded)| recorded.doubts.is_empty());
        let certain: Vec<Answered> = certain.chain(&examples).copied().collect();
        for (at, parameter) in domain.function.parameters.iter().enumerate() {
            // One example may have a shape by chance.
            let is_shown = |shape: &Shape| {
                showing(domain, &certain, at, *shape) > 0
                    || showing(domain, &examples, at, *shape) > 1
            };
            let shapes: Vec<Shape> = Shape::ALL.into_iter().filter(is_shown).collect();
            if !shapes.is_empty() {
                self.mostly.shapes.insert(parameter.name.clone(), shapes);
            }
        }
        self.mostly.letters = letters(&examples);
        sizes::choose(probe, cases, &examples, &mut self.mostly)
    }
}

/// The examples that the solution answers soon. A test that expects a panic gives none.
fn answered_examples(probe: &mut Probe) -> Result<Vec<(Example, Recorded)>> {
    let examples = examples::of(probe.exercise, probe.domain.function);
    let cases = Vec::from_iter(examples.iter().map(|example| example.arguments.clone()));
    let answers = probe.answers(&cases, probe.exercise.language.scale().steps)?;
    let pairs = examples.into_iter().zip(answers);
    Ok(pairs
        .filter_map(|(example, answer)| Some((example, answer?)))
        .collect())
}

/// Whether a right answer in another style might go too deep on a case, or overflow.
fn is_large(domain: &Domain, case: &[Value], recorded: &Recorded) -> bool {
    let mut quirks = domain.quirks(case).into_iter();
    let mut numbers = domain.numbers_of_answer(recorded).into_iter();
    quirks.any(|quirk| quirk.is_of_size())
        || numbers.any(|number| number.unsigned_abs() >= LARGE_ANSWER)
}

/// How many cases show that a parameter has a shape, or 0 if any shows that it need not.
fn showing(domain: &Domain, cases: &[Answered], parameter: usize, shape: Shape) -> usize {
    let kind = &domain.function.parameters[parameter].kind;
    let values: BTreeSet<&Value> = cases.iter().map(|(values, _)| &values[parameter]).collect();
    let shown = values
        .into_iter()
        .filter_map(|value| typical::has(domain.types, kind, value, shape));
    let shown: Vec<bool> = shown.collect();
    if shown.contains(&false) {
        0
    } else {
        shown.len()
    }
}

/// The letters of the examples, if they have more than one.
fn letters(examples: &[Answered]) -> Option<String> {
    let mut waiting: Vec<&Value> = examples.iter().flat_map(|(values, _)| *values).collect();
    let mut letters = BTreeSet::new();
    while let Some(value) = waiting.pop() {
        if let Value::Char(letter) = value {
            letters.insert(*letter);
        }
        waiting.extend(value.parts());
    }
    (letters.len() > 1).then(|| letters.into_iter().collect())
}

/// The doubts about the shape of the input that the task's words raise, and that every example keeps clear of.
fn left_out(domain: &Domain, cases: &[Answered], examples: &[Answered]) -> Vec<Doubt> {
    let task = &domain.function.task;
    let doubts = assumptions::doubts(domain, task, &[], &[cases, examples].concat());
    let (of_cases, of_examples) = doubts.split_at(cases.len());
    let has_items = |(values, _): &Answered| {
        let mut parameters = domain.function.kinds().zip(*values);
        parameters.any(|(kind, value)| {
            domain.types.length(kind, value) > 2
                || typical::has(domain.types, kind, value, Shape::Rectangular).is_some()
        })
    };
    let is_shown = examples.iter().any(has_items);
    let raised: BTreeSet<&Doubt> = of_cases.iter().flatten().collect();
    let is_left_out = |doubt: &&Doubt| {
        ruled_out::is_ruled_out(domain, doubt, is_shown)
            && of_examples.iter().all(|doubts| !doubts.contains(doubt))
    };
    raised.into_iter().filter(is_left_out).cloned().collect()
}
