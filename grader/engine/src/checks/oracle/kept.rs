//! The cases that the solution has answered, and which of them a verdict has time for.

use super::domain::Answered;
use crate::exercise::{Doubt, Recorded};
use crate::interface::Value;
use crate::language::Scale;
use crate::run::Call;
use fastrand::Rng;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Author,
    /// At the ends of what is stated.
    Corner,
    Small,
    /// At the ends of a type, or on the border between two answers.
    Edge,
    Drawn,
    /// Drawn as `mostly` says.
    Typical,
}

pub struct KeptCase {
    pub values: Vec<Value>,
    pub call: Call,
    pub origin: Origin,
    pub weight: u64,
    pub recorded: Recorded,
}

pub fn answered(cases: &[KeptCase]) -> Vec<Answered<'_>> {
    let cases = cases.iter();
    cases
        .map(|case| (&case.values[..], &case.recorded))
        .collect()
}

/// The cheap cases, the author's, and as many of the costly ones as the budget holds, in order of size.
pub fn affordable(
    mut cases: Vec<KeptCase>,
    Scale { cheap, budget, .. }: Scale,
    random: &mut Rng,
) -> Vec<KeptCase> {
    let cost = |case: &KeptCase| case.recorded.cost();
    random.shuffle(&mut cases);
    cases.sort_by_key(|case| match case.origin {
        Origin::Edge | Origin::Drawn => (Origin::Drawn, 0),
        Origin::Corner => (case.origin, u64::MAX - case.weight),
        _ => (case.origin, case.weight),
    });
    let (mut spent, mut corners) = (0, 0);
    cases.retain(|case| {
        corners += usize::from(case.origin == Origin::Corner);
        let is_needed =
            case.origin == Origin::Author || case.origin == Origin::Corner && corners == 1;
        // Corners leave room for the cases in between.
        let room = if case.origin == Origin::Corner {
            budget / 2
        } else {
            budget
        };
        let is_kept = is_needed || cost(case) <= cheap || spent + cost(case) <= room;
        if is_kept && !is_needed && cost(case) > cheap {
            spent += cost(case);
        }
        is_kept
    });
    cases.sort_by(|one, other| {
        let is_large = |case: &KeptCase| case.recorded.doubts.contains(&Doubt::Large);
        let key = |case: &KeptCase| (is_large(case), case.weight, case.origin != Origin::Author);
        key(one)
            .cmp(&key(other))
            .then_with(|| one.values.cmp(&other.values))
    });
    cases
}
