//! Cases that are as a check's `mostly` says.

use super::domain::Domain;
use super::drawn;
use crate::exercise::{Mostly, Shape};
use crate::interface::{Type, Types, Value};
use fastrand::Rng;
use std::collections::BTreeSet;
use std::ops::Range;

/// A case for each of these turns, unless it came out beyond what is stated. What is stated of a parameter comes first.
pub fn cases(
    domain: &Domain,
    mostly: &Mostly,
    random: &mut Rng,
    turns: Range<usize>,
) -> Vec<Vec<Value>> {
    let mut settings = domain.settings.clone();
    settings.ranges = mostly
        .ranges
        .clone()
        .into_iter()
        .chain(settings.ranges)
        .collect();
    settings.lengths = mostly
        .lengths
        .clone()
        .into_iter()
        .chain(settings.lengths)
        .collect();
    let mut narrowed = Domain {
        settings: &settings,
        ..domain.clone()
    };
    if let Some(letters) = mostly
        .letters
        .as_ref()
        .filter(|_| settings.letters.is_none())
    {
        narrowed.letters = letters.chars().collect();
        narrowed.few_letters = letters.chars().take(3).collect();
    }
    let draw = |turn| {
        let mut case = drawn::case(&narrowed, random, drawn::CORNERS + turn)?;
        for (parameter, value) in domain.function.parameters.iter().zip(&mut case) {
            let shapes = mostly.shapes.get(&parameter.name);
            for &shape in shapes.into_iter().flatten() {
                impose(domain.types, &parameter.kind, value, shape);
                (has(domain.types, &parameter.kind, value, shape) != Some(false)).then_some(())?;
            }
        }
        domain.admit(case)
    };
    turns.filter_map(draw).collect()
}

/// The items of a list, or the numbers and letters of a tree from left to right.
fn items<'a>(types: &'a Types, kind: &'a Type, value: &'a mut Value) -> Vec<&'a mut Value> {
    if let Type::Named(_) | Type::Option(_) = kind.pointee() {
        let leaves = types.leaves(kind, value);
        let is_uniform = leaves.windows(2).all(|pair| pair[0].0 == pair[1].0);
        let leaves = leaves.into_iter().filter(|_| is_uniform);
        return leaves.map(|(_, leaf)| leaf).collect();
    }
    match (kind.pointee(), value) {
        (Type::List(_) | Type::Text, Value::List(items)) => items.iter_mut().collect(),
        _ => Vec::new(),
    }
}

/// Whether a value has a shape, unless it has too few items to show that.
pub fn has(types: &Types, kind: &Type, value: &Value, shape: Shape) -> Option<bool> {
    let mut value = value.clone();
    let items = items(types, kind, &mut value);
    let holds = match shape {
        Shape::Sorted => items.is_sorted(),
        Shape::Distinct => items.iter().collect::<BTreeSet<_>>().len() == items.len(),
        Shape::Rectangular if kind.has_rows() && items.len() > 1 => {
            let width = items[0].parts().len();
            return Some(items.iter().all(|row| row.parts().len() == width));
        }
        Shape::Rectangular => return None,
    };
    (!holds || items.len() > 2).then_some(holds)
}

/// Chance makes enough rectangles, and enough trees with nothing twice.
fn impose(types: &Types, kind: &Type, value: &mut Value, shape: Shape) {
    match (shape, kind.pointee(), &mut *value) {
        (Shape::Sorted, ..) => {
            let places = items(types, kind, value);
            let mut sorted: Vec<Value> = places.iter().map(|item| (**item).clone()).collect();
            sorted.sort();
            for (place, item) in places.into_iter().zip(sorted) {
                *place = item;
            }
        }
        (Shape::Distinct, Type::List(_) | Type::Text, Value::List(items)) => {
            let mut seen = BTreeSet::new();
            items.retain(|item| seen.insert(item.clone()));
        }
        _ => {}
    }
}
