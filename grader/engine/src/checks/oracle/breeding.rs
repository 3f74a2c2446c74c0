//! Where most cases get one answer, such as `false` or `None`, the others are the telling ones. More are bred from them.

use super::domain::{Answered, Domain};
use crate::interface::{Type, Value};
use fastrand::Rng;
use std::collections::BTreeMap;

pub const GENERATIONS: usize = 4;
/// How many cases are tried in each generation.
const BROOD: usize = 400;
/// Only a case that takes at most this many steps is bred from, so that the breeding is quick.
const MOST_STEPS: u64 = 200;
/// How many of a generation are kept with the usual answer, and how many with another.
const KEPT: [usize; 2] = [10, 40];
/// How many of the smallest cases with the rarer answer are put inside each other.
const SEEDS: usize = 8;

/// Cases that each differ a little from one with an unusual answer. What is new in them comes from
/// other cases, so it keeps to what is stated.
pub fn brood(
    domain: &Domain,
    cases: &[Answered],
    usual: &[u8],
    random: &mut Rng,
) -> Vec<Vec<Value>> {
    let is_cheap = |(_, recorded): &&Answered| recorded.effort.steps <= MOST_STEPS;
    let donors: Vec<&Answered> = cases.iter().filter(is_cheap).collect();
    let mut parents_by_steps: BTreeMap<u64, Vec<&[Value]>> = BTreeMap::new();
    for (values, recorded) in donors
        .iter()
        .filter(|(_, recorded)| recorded.answer != usual)
    {
        let alike = parents_by_steps.entry(recorded.effort.steps).or_default();
        alike.push(values);
    }
    let parameters = &domain.function.parameters;
    let child = |_| {
        let alike = random.choice(parents_by_steps.values())?;
        let mut child = random.choice(alike)?.to_vec();
        for _ in 0..random.usize(1..=2) {
            let at = random.choice(0..child.len())?;
            let (donor, _) = random.choice(&donors)?;
            cross(&parameters[at].kind, &mut child[at], &donor[at], random);
        }
        domain.admit(child)
    };
    (0..BROOD).filter_map(child).collect()
}

/// Gives a list one item of the donor's, or takes one away. Any other value becomes the donor.
fn cross(kind: &Type, value: &mut Value, donor: &Value, random: &mut Rng) {
    let (Value::List(items), Type::List(_) | Type::Text) = (&mut *value, kind.pointee()) else {
        *value = donor.clone();
        return;
    };
    let Some(at) = random.choice(0..items.len()) else {
        return;
    };
    // A list's own items suit it best: its letters are those that match, and its rows have its width.
    let source = if random.bool() {
        &items[..]
    } else {
        donor.parts()
    };
    let Some(gift) = random.choice(source).cloned() else {
        return;
    };
    match (random.u8(..4), kind.pointee()) {
        (0, _) => drop(items.remove(at)),
        (1 | 2, _) => items.insert(at + random.usize(..2), gift),
        (_, Type::List(item)) => cross(item, &mut items[at], &gift, random),
        _ => items[at] = gift,
    }
}

/// Which of a brood to keep: a few with each kind of answer, as different as can be in the work that they take.
pub fn fittest(brood: &[Answered], usual: &[u8]) -> Vec<usize> {
    let mut seen: BTreeMap<(bool, u64), usize> = BTreeMap::new();
    let mut ranked: [Vec<(usize, usize)>; 2] = Default::default();
    for (at, (_, recorded)) in brood.iter().enumerate() {
        let is_unusual = recorded.answer != usual;
        let earlier = seen.entry((is_unusual, recorded.effort.steps)).or_default();
        ranked[usize::from(is_unusual)].push((*earlier, at));
        *earlier += 1;
    }
    let best = ranked.into_iter().zip(KEPT).flat_map(|(mut cases, most)| {
        cases.sort_unstable();
        cases.into_iter().take(most)
    });
    best.map(|(_, at)| at).collect()
}

/// For a question with a yes or a no, cases made by nesting and joining those that get the rarer answer.
/// `small` are cases that the solution answers, from the smallest up, each with its answer.
pub fn nested(domain: &Domain, small: &[Answered]) -> Vec<Vec<Value>> {
    let parameters = &domain.function.parameters;
    let list = parameters
        .iter()
        .position(|parameter| matches!(parameter.kind, Type::List(_) | Type::Text));
    let Some(at) = list.filter(|_| domain.function.answer() == Type::Bool) else {
        return Vec::new();
    };
    let several = small.iter().filter(|(case, _)| case[at].parts().len() > 1);
    let (yes, no): (Vec<_>, Vec<_>) = several.partition(|(_, recorded)| recorded.answer == [1]);
    let rare = if yes.len() < no.len() { yes } else { no };
    let seeds = || rare.iter().take(SEEDS).map(|(case, _)| case);
    let mut all = Vec::new();
    for (outer, inner) in seeds().flat_map(|outer| seeds().map(move |inner| (outer, inner))) {
        let (around, within) = (outer[at].parts(), inner[at].parts());
        let (before, after) = around.split_at(around.len() / 2);
        let nested = [before, within, after].concat();
        let mut swapped = nested.clone();
        swapped.swap(nested.len() - 2, nested.len() - 1);
        for items in [nested, swapped, [around, within].concat()] {
            let mut case = outer.to_vec();
            case[at] = Value::List(items);
            all.extend(domain.admit(case));
        }
    }
    Rng::with_seed(0).shuffle(&mut all);
    all
}
