//! Makes the values of each type with private fields, by giving the solution's functions what they gave before.

use super::built::Built;
use super::domain::Domain;
use super::drawn;
use super::entries::{checked_by_value, constructors};
use super::probe::Probe;
use crate::checks::answers;
use crate::exercise::Exercise;
use crate::run::{Program, Runner};
use crate::source::Mentions;
use anyhow::Result;
use fastrand::Rng;

/// A value grows by about one item in a round. Negative and large numbers join only in the last few.
const ROUNDS: usize = 30;
const PLAIN_ROUNDS: usize = 26;
/// How many cases each function gets in a round.
const DRAWS: usize = 22;

pub fn built(
    program: &mut dyn Program,
    exercise: &Exercise,
    mentions: &Mentions,
    runner: &dyn Runner,
) -> Result<Built> {
    let types = &exercise.interface.types;
    let (mut built, mut random) = (Built::nothing(types), Rng::with_seed(runner.seed()));
    let mut builders = Vec::from_iter(constructors(exercise).chain(checked_by_value(exercise)));
    builders.retain(|entry| {
        built.within(types, &entry.function.answer()).is_some()
            && program.lacks(&entry.name).is_none()
    });
    for round in 0..ROUNDS {
        for entry in &builders {
            let (function, domain) = (entry.function, Domain::new(types, entry, mentions, &built));
            let turns = drawn::CORNERS..drawn::CORNERS + DRAWS;
            let cases = turns.filter_map(|turn| drawn::case(&domain, &mut random, turn));
            let mut cases = Vec::from_iter(cases);
            cases.dedup();
            let mut probe = Probe {
                exercise,
                domain: &domain,
                program: &mut *program,
                entry: &entry.name,
                cpu: runner.cpu(),
            };
            let answered = probe.answers(&cases, exercise.language.scale().cheap)?;
            for recorded in answered.into_iter().flatten() {
                let given = answers::read(types, function, &recorded.answer).unwrap_or_default();
                for (kind, part) in function.answer_parts().iter().zip(&given.parts) {
                    built.add(types, kind, part, round < PLAIN_ROUNDS);
                }
            }
        }
    }
    built.drop_scarce(types);
    Ok(built)
}
