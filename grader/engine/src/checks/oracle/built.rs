//! The values that a type with private fields may have. Its fields may have to agree, as a tree and its size do.

use crate::checks::quirks::USUAL_NUMBER;
use crate::interface::{Fields, Type, Types, Value};
use fastrand::Rng;
use std::collections::{BTreeMap, BTreeSet};

/// Functions that give fewer values than this, or none so large of a type that grows, are not how the type is made.
const FEWEST: usize = 10;
const LEAST_SIZE: usize = 5;

/// Under each such type's key, the values that the solution's own functions gave, by their size.
#[derive(Clone, Default)]
pub struct Built(BTreeMap<String, BTreeMap<usize, BTreeSet<Value>>>);

impl Built {
    /// With no value yet of any type that has private fields.
    pub fn nothing(types: &Types) -> Built {
        let all = types.definitions.iter();
        let private = all.filter(|(_, definition)| definition.fields != Fields::Public);
        Built(
            private
                .map(|(key, _)| (key.clone(), BTreeMap::new()))
                .collect(),
        )
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// The name of a type of these that is part of this one.
    pub fn within<'a>(&self, types: &'a Types, kind: &'a Type) -> Option<&'a str> {
        match types.find(
            kind,
            &|part| matches!(part, Type::Named(key) if self.has(key)),
        ) {
            Some(Type::Named(key)) => Some(&types.get(key).name),
            _ => None,
        }
    }

    /// One value for each rank, the smaller first.
    pub fn ranked(&self, key: &str, rank: usize) -> Option<&Value> {
        // A few of each size, so that the small cases are not all of one.
        let mut few = self.0[key].values().flat_map(|alike| alike.iter().take(3));
        few.nth(rank)
    }

    /// One of the largest values that are no larger than `size`, or else one of the smallest.
    pub fn drawn(&self, key: &str, size: usize, random: &mut Rng) -> Option<&Value> {
        let sizes = &self.0[key];
        let (_, alike) = sizes
            .range(..=size)
            .next_back()
            .or(sizes.first_key_value())?;
        random.choice(alike)
    }

    /// Whether each part of a value that is of such a type is one of its values.
    pub fn admits(&self, types: &Types, kind: &Type, value: &Value) -> bool {
        let parts = self.outermost(types, kind, value);
        parts.into_iter().all(|(key, part)| {
            let mut sizes = self.0[key].values();
            sizes.any(|alike| alike.contains(part))
        })
    }

    /// Adds the values in an answer. If `is_plain`, only those whose numbers raise no doubt.
    pub fn add(&mut self, types: &Types, kind: &Type, answer: &Value, is_plain: bool) {
        for (key, part) in self.outermost(types, kind, answer) {
            let kind = Type::Named(key.to_owned());
            let is_usual = |number: &i128| (0..=USUAL_NUMBER).contains(number);
            if !is_plain || types.numbers(&kind, part).iter().all(is_usual) {
                let size = types.leaves(&kind, &mut part.clone()).len();
                let sizes = self.0.entry(key.to_owned()).or_default();
                sizes.entry(size).or_default().insert(part.clone());
            }
        }
    }

    /// Forgets each type of which too little was built, so that its values are made from its fields.
    pub fn drop_scarce(&mut self, types: &Types) {
        self.0.retain(|key, sizes| {
            let has_large = sizes.keys().any(|size| *size >= LEAST_SIZE);
            sizes.values().flatten().count() >= FEWEST
                && (has_large || !types.grows(&Type::Named(key.clone())))
        });
    }

    fn outermost<'a>(
        &self,
        types: &'a Types,
        kind: &'a Type,
        value: &'a Value,
    ) -> Vec<(&'a str, &'a Value)> {
        let (mut found, mut waiting) = (Vec::new(), vec![(kind, value)]);
        while let Some((kind, value)) = waiting.pop() {
            match kind.pointee() {
                Type::Named(key) if self.has(key) => found.push((&**key, value)),
                _ => waiting.extend(types.parts(kind, value.tag()).zip(value.parts())),
            }
        }
        found
    }
}
