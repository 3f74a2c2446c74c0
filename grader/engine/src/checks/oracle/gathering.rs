//! Runs the solution on candidate cases, and keeps those that lie in its domain.

use super::domain::weight;
use super::fairness::{Outside, Refusals};
use super::kept::{KeptCase, Origin, answered};
use super::probe::Probe;
use super::trivial::Triviality;
use super::{breeding, drawn, edges, rounding, small, typical};
use crate::checks::answers::{self, Given};
use crate::exercise::{Mostly, Recorded};
use crate::interface::{Type, Value};
use crate::run::{Allowance, Call};
use crate::wire::{Answer, End};
use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use std::collections::HashSet;
use std::time::Duration;

const FEWEST_CASES: usize = 5;
/// How many candidates are tried for each case that is wanted.
const CANDIDATES: usize = 16;
/// In bytes. A case with a larger answer is left out.
pub const LARGEST_ANSWER: usize = 100_000;
/// After this many cases have run long, none larger than those kept is tried.
const OVERRUNS: usize = 8;
/// The cases are made again, without the kinds of input found to be outside the domain, at most this often.
const ROUNDS: usize = 3;

pub struct Gathered {
    pub kept: Vec<KeptCase>,
    pub refusals: Refusals,
    pub outside: Vec<Outside>,
}

pub fn gather(probe: &mut Probe, random: &mut Rng) -> Result<Gathered> {
    let mut gatherer = Gatherer {
        probe,
        random,
        tried: HashSet::new(),
        kept: Vec::new(),
        overruns: 0,
        refusals: Refusals::default(),
        outside: Vec::new(),
    };
    gatherer.find_the_domain()?;
    gatherer.drop_unsteady()?;
    Ok(Gathered {
        kept: gatherer.kept,
        refusals: gatherer.refusals,
        outside: gatherer.outside,
    })
}

struct Gatherer<'a, 'p> {
    probe: &'a mut Probe<'p>,
    random: &'a mut Rng,
    tried: HashSet<Vec<Value>>,
    kept: Vec<KeptCase>,
    overruns: usize,
    refusals: Refusals,
    outside: Vec<Outside>,
}

impl Gatherer<'_, '_> {
    fn find_the_domain(&mut self) -> Result<()> {
        for _ in 0..ROUNDS {
            self.one_round()?;
            let (before, mut kept) = (self.kept.len(), std::mem::take(&mut self.kept));
            self.outside = self.refusals.outside();
            kept.retain(|case| case.origin == Origin::Author || !self.is_outside(&case.values));
            self.kept = kept;
            if self.kept.len() == before {
                break;
            }
        }
        let (name, kept, tried) = (
            &self.probe.domain.function.name,
            self.kept.len(),
            self.tried.len(),
        );
        ensure!(
            kept >= FEWEST_CASES || kept == tried && kept > 0,
            "`{name}` leaves too few cases in its domain: it answers {kept} of the {tried} that were tried, and {FEWEST_CASES} are needed. {} \
             Give its check `ranges`, `lengths`, `letters` or `cases` that it can answer.",
            self.refusals
                .first()
                .map_or(String::new(), |why| format!("For example, {why}."))
        );
        Ok(())
    }

    /// Leaves out each case whose answer is mostly rounding, which another right answer would not share.
    fn drop_unsteady(&mut self) -> Result<()> {
        let domain = self.probe.domain;
        if !domain
            .types
            .contains(&domain.function.answer(), &Type::is_float)
        {
            return Ok(());
        }
        for case in std::mem::take(&mut self.kept) {
            let call = self.probe.call(&rounding::nudged(domain, &case.values));
            let allowance = self.allowance(case.origin, &case.values);
            let answer = self.probe.program.run(&call, allowance)?;
            if case.origin == Origin::Author
                || rounding::is_steady(domain, &case.recorded, &call, &answer)
            {
                self.kept.push(case);
            }
        }
        Ok(())
    }

    fn is_outside(&self, case: &[Value]) -> bool {
        !self.outside.is_empty() && {
            let quirks = self.probe.domain.quirks(case);
            self.outside.iter().any(|kind| kind.holds(&quirks))
        }
    }

    /// Tries the author's cases, every small one, the edges, and others drawn from the seed.
    fn one_round(&mut self) -> Result<()> {
        let usual = self.probe.exercise.language.scale().cases;
        let count = self.probe.domain.check.settings.count.unwrap_or(usual);
        (self.kept, self.tried, self.overruns) = Default::default();
        for values in self
            .probe
            .domain
            .check
            .written_cases(self.probe.domain.function)
        {
            self.offer(vec![values.to_vec()], Origin::Author, usize::MAX)?;
            if let Some(why) = self
                .refusals
                .first()
                .filter(|_| self.kept.len() < self.tried.len())
            {
                bail!("one of the check's `cases` has no answer: {why}");
            }
        }
        let domain = self.probe.domain;
        let mut listed = 0;
        for mut cases in small::by_size(domain) {
            let quota = count * 3 / 5;
            if self.kept.len() >= quota || listed >= CANDIDATES * quota || self.overruns >= OVERRUNS
            {
                break;
            }
            // A size that does not fit is sampled evenly, and the same way for every seed.
            if cases.len() > quota - self.kept.len() {
                Rng::with_seed(0).shuffle(&mut cases);
            }
            listed += cases.len();
            self.offer(cases, Origin::Small, quota)?;
        }
        self.overruns = 0;
        let small: Vec<&[Value]> = self.kept.iter().map(|case| &case.values[..]).collect();
        let edges = edges::cases(domain, &small);
        let borderline = breeding::nested(domain, &answered(&self.kept));
        let corners = (0..drawn::CORNERS).filter_map(|turn| drawn::case(domain, self.random, turn));
        let corners = corners.collect();
        self.offer(corners, Origin::Corner, usize::MAX)?;
        self.offer(edges, Origin::Edge, usize::MAX)?;
        self.offer(borderline, Origin::Edge, self.kept.len() + count / 4)?;
        self.overruns = self.overruns.min(OVERRUNS / 2);
        let quota = self.kept.len() + count * 2 / 5;
        for turns in (drawn::CORNERS..CANDIDATES * count / 2).step_by(50) {
            if self.kept.len() < quota && self.overruns < 4 * OVERRUNS {
                let cases =
                    (turns..turns + 50).filter_map(|turn| drawn::case(domain, self.random, turn));
                let cases = cases.collect();
                self.offer(cases, Origin::Drawn, quota)?;
            }
        }
        self.breed()?;
        match &self.probe.domain.check.settings.mostly {
            Some(mostly) => self.add_typical(mostly, count),
            None => Ok(()),
        }
    }

    /// Adds quick cases that are as `mostly` says, until few of all the cases are trivial.
    fn add_typical(&mut self, mostly: &Mostly, count: usize) -> Result<()> {
        let (exercise, function) = (self.probe.exercise, self.probe.domain.function);
        for text in &mostly.cases {
            let call = exercise.language.read_call(&exercise.interface, text);
            let (called, values) = call.with_context(|| format!("`{text}`, in `mostly.cases`"))?;
            let case = self
                .probe
                .domain
                .admit(values)
                .filter(|_| called.name == function.name);
            self.offer(Vec::from_iter(case), Origin::Corner, usize::MAX)?;
        }
        let (before, cheap) = (self.kept.len(), exercise.language.scale().cheap);
        self.overruns = 0;
        for turn in (0..CANDIDATES * count / 2).step_by(50) {
            let recorded = self.kept.iter().map(|case| &case.recorded);
            let (triviality, known) = (Triviality::of(function, recorded), self.kept.len());
            let wanted = if triviality.is_low() {
                count / 4
            } else {
                2 * count
            };
            if known - before >= wanted || self.overruns >= count / 2 {
                break;
            }
            let cases = typical::cases(self.probe.domain, mostly, self.random, turn..turn + 50);
            self.offer(cases, Origin::Typical, usize::MAX)?;
            let mut added = self.kept.split_off(known);
            added.retain(|case| {
                case.recorded.cost() <= cheap && triviality.is_lessened_by(&case.recorded)
            });
            self.kept.extend(added);
        }
        Ok(())
    }

    fn breed(&mut self) -> Result<()> {
        let recorded = self.kept.iter().map(|case| &case.recorded);
        let Some(usual) = Triviality::of(self.probe.domain.function, recorded).usual_answer()
        else {
            return Ok(());
        };
        for _ in 0..breeding::GENERATIONS {
            let (parents, count) = (answered(&self.kept), self.kept.len());
            let brood = breeding::brood(self.probe.domain, &parents, &usual, self.random);
            self.offer(brood, Origin::Edge, usize::MAX)?;
            let brood = self.kept.split_off(count);
            let fittest = breeding::fittest(&answered(&brood), &usual);
            let brood = brood.into_iter().enumerate();
            self.kept
                .extend(brood.filter_map(|(at, case)| fittest.contains(&at).then_some(case)));
        }
        Ok(())
    }

    fn allowance(&self, origin: Origin, case: &[Value]) -> Allowance {
        let is_large = || {
            self.probe
                .domain
                .unstated(case)
                .iter()
                .any(|quirk| quirk.is_of_size())
        };
        let is_stated = origin == Origin::Author || self.probe.domain.is_bounded() && !is_large();
        let scale = self.probe.exercise.language.scale();
        Allowance {
            steps: match origin {
                Origin::Typical => scale.cheap,
                _ if is_stated => scale.stated_steps,
                _ => scale.steps,
            },
            depth: if is_stated {
                scale.stated_depth
            } else {
                scale.depth
            },
            ..Allowance::of(if is_stated {
                self.probe.cpu
            } else {
                self.probe.cpu.min(Duration::from_millis(200))
            })
        }
    }

    /// Runs new candidates until `quota` cases are kept.
    fn offer(&mut self, candidates: Vec<Vec<Value>>, origin: Origin, quota: usize) -> Result<()> {
        let mut seen = HashSet::new();
        let fresh = candidates
            .into_iter()
            .filter(|case| !self.tried.contains(case) && seen.insert(case.clone()))
            .filter(|case| origin == Origin::Author || !self.is_outside(case));
        let candidates: Vec<_> = fresh
            .map(|values| {
                (
                    self.probe.call(&values),
                    self.allowance(origin, &values),
                    values,
                )
            })
            .collect();
        for (at, (call, allowance, values)) in candidates.iter().enumerate() {
            let weight = weight(values);
            if self.kept.len() >= quota
                || self.overruns >= OVERRUNS && self.kept.iter().all(|case| case.weight < weight)
            {
                continue;
            }
            self.tried.insert(values.clone());
            self.probe.program.send_ahead(
                &mut candidates[at..]
                    .iter()
                    .map(|(call, allowance, _)| (call, *allowance)),
            )?;
            let answer = self.probe.program.run(call, *allowance)?;
            // A case that is only too slow to be typical says nothing of the domain.
            if origin == Origin::Typical && answer.end.is_exhaustion() {
                self.overruns += 1;
                continue;
            }
            self.keep_or_note(values, call, origin, &answer);
        }
        Ok(())
    }

    /// Keeps a case that the solution answers, and notes any other.
    fn keep_or_note(&mut self, values: &[Value], call: &Call, origin: Origin, answer: &Answer) {
        let (types, function) = (self.probe.domain.types, self.probe.domain.function);
        let bytes = answers::bytes(call, answer).filter(|bytes| bytes.len() <= LARGEST_ANSWER);
        let given = bytes.and_then(|bytes| answers::read(types, function, &bytes));
        let has_numbers = |given: &Given| {
            given
                .parts
                .iter()
                .flat_map(Value::floats)
                .all(f64::is_finite)
        };
        let Some(given) = given.filter(has_numbers) else {
            self.overruns += usize::from(!matches!(
                answer.end,
                End::Panicked { .. } | End::Runaway { .. } | End::Misfit { .. }
            ));
            let shown = self.probe.shown(call);
            self.refusals.note(
                self.probe.domain,
                values,
                &shown,
                &answer.end,
                self.probe.exercise.language.words().panics,
            );
            return;
        };
        let mut arguments = Vec::new();
        for (parameter, value) in function.parameters.iter().zip(values) {
            types.put(&parameter.kind, value, &mut arguments);
        }
        let recorded = Recorded {
            arguments,
            answer: given.bytes(types, function),
            effort: answer.counts.effort(),
            ..Recorded::default()
        };
        self.kept.push(KeptCase {
            values: values.to_vec(),
            call: call.clone(),
            origin,
            weight: weight(values),
            recorded,
        });
    }
}
