//! For a question with a yes or a no, the cases next to those that get the rarer answer. Chance finds few of them.

use super::breeding::Answered;
use super::domain::Domain;
use crate::interface::{Type, Value};
use fastrand::Rng;

/// How many of the smallest cases with the rarer answer are put inside each other.
const SEEDS: usize = 8;

/// `small` are cases that the solution answers, from the smallest up, each with its answer.
pub fn cases(domain: &Domain, small: &[Answered]) -> Vec<Vec<Value>> {
    let parameters = &domain.function.parameters;
    let list = parameters
        .iter()
        .position(|it| matches!(it.kind, Type::List(_) | Type::Text));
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
