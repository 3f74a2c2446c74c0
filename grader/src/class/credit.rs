//! From the checks that an answer passed to its points: weights, required checks and near misses.

use super::mark::Mark;
use super::rounded;
use crate::course::{Exercise, Status};
use anyhow::{Result, ensure};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Credit {
    /// In place of the named checks' own points.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub weights: BTreeMap<String, f64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub require: Vec<String>,
    /// The greatest percentage that an answer earns without a required check.
    pub unmet: Option<f64>,
    /// The least percentage that a near miss earns.
    pub near_miss: Option<f64>,
}

pub fn check_percentage(key: &str, value: Option<f64>) -> Result<()> {
    let value = value.unwrap_or_default();
    ensure!(
        value == 0.0 || (1.0..=100.0).contains(&value),
        "`{key}` is a percentage, 0 or from 1 to 100, and cannot be {value}"
    );
    Ok(())
}

impl Credit {
    pub fn check(&self, exercise: &Exercise) -> Result<()> {
        let names: Vec<&str> = exercise.checks.iter().map(|it| it.name).collect();
        for name in self.weights.keys().chain(&self.require) {
            ensure!(
                names.contains(&&**name),
                "it has no check called `{name}`. Its checks are `{}`",
                names.join("`, `")
            );
        }
        let weights = exercise
            .checks
            .iter()
            .map(|it| self.weight(it.name, it.points));
        ensure!(
            weights.clone().all(|it| (0.0..=1e6).contains(&it)) && weights.sum::<f64>() > 0.0,
            "`weights` must be from 0 to 1000000, and not all 0"
        );
        check_percentage("unmet", self.unmet)?;
        check_percentage("near_miss", self.near_miss)
    }

    fn weight(&self, check: &str, usual: u32) -> f64 {
        self.weights.get(check).copied().unwrap_or(usual.into())
    }

    /// The points out of `most`, and a sentence on each rule that changed them.
    pub fn points(&self, most: f64, mark: &Mark) -> (f64, Vec<String>) {
        let (mut earned, mut all) = (f64::from(mark.score), f64::from(mark.max_score));
        let mut rules = Vec::new();
        if !self.weights.is_empty() {
            let mut each = Vec::new();
            (earned, all) = (0.0, 0.0);
            for check in &mark.checks {
                let weight = self.weight(&check.name, check.max_score);
                all += weight;
                earned += if check.status == Status::Pass {
                    weight
                } else {
                    0.0
                };
                each.push(format!("{} {weight}", check.name));
            }
            rules.push(format!(
                "In this assignment the checks weigh: {}. Those that pass weigh {} of {}.",
                each.join(", "),
                rounded(earned),
                rounded(all)
            ));
        }
        let mut points = rounded(most * earned / all);
        let mut required = mark
            .checks
            .iter()
            .filter(|it| self.require.contains(&it.name));
        let cap = rounded(most * self.unmet.unwrap_or_default() / 100.0);
        if let Some(check) = required.find(|it| it.status != Status::Pass && points > cap) {
            points = cap;
            rules.push(format!(
                "The check `{}` is required, and without it an answer earns at most {cap}.",
                check.name
            ));
        }
        // Once mended, a near miss passes every check, so it is an answer of the kind required.
        let floor = rounded(most * self.near_miss.unwrap_or_default() / 100.0);
        if mark.near_miss.is_some() && points < floor {
            points = floor;
            rules.push(format!(
                "This is a near miss: one small change makes it right, so it earns {floor}."
            ));
        }
        (points, rules)
    }
}
