//! Runs the solution on candidate cases, and keeps those that lie in its domain.

use super::domain::{Answered, Domain, weight};
use super::entries::{build_solution, checked_by_value, ensure_callable};
use super::fairness;
use super::fairness::{Outside, Refusals};
use super::trivial::Triviality;
use super::{assumptions, breeding, building, drawn, edges, rounding, small, typical};
use crate::checks::answers::Given;
use crate::checks::quirks::quirks;
use crate::checks::{answers, likeness, nesting};
use crate::exercise::{Check, Doubt, Exercise, Mostly, PAGE, Recorded, Recording};
use crate::interface::{Signature, Type, Value};
use crate::language::Scale;
use crate::run::{Allowance, Call, Program, Runner};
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
        let mut recorder = Recorder {
            exercise,
            check,
            domain: Domain::new(types, &entry, &mentions, &built),
            random: Rng::with_seed(runner.seed().wrapping_mul(101).wrapping_add(number as u64)),
            program: &mut *program,
            cpu: runner.cpu(),
            entry: entry.name,
            tried: HashSet::new(),
            kept: Vec::new(),
            overruns: 0,
            refusals: Refusals::default(),
            outside: Vec::new(),
        };
        let cases = recorder.cases()?;
        if recorder.recurses(&cases)? {
            recording.recursive.insert(name.clone());
        }
        let left_out = recording.left_out.entry(name.clone()).or_default();
        left_out.extend(recorder.left_out());
        recording.public.insert(name.clone());
        if cases.iter().any(|case| case.origin >= Origin::Drawn) {
            hidden.insert(name);
        }
        recording.checks[number].push(cases.into_iter().map(|case| case.recorded).collect());
    }
    recording.public.retain(|name| !hidden.contains(name));
    Ok(recording)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Origin {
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

struct KeptCase {
    values: Vec<Value>,
    call: Call,
    origin: Origin,
    weight: u64,
    recorded: Recorded,
}

fn answered(cases: &[KeptCase]) -> Vec<Answered<'_>> {
    let cases = cases.iter();
    cases
        .map(|case| (&case.values[..], &case.recorded))
        .collect()
}

struct Recorder<'a> {
    exercise: &'a Exercise,
    check: &'a Check,
    domain: Domain<'a>,
    random: Rng,
    program: &'a mut dyn Program,
    cpu: Duration,
    entry: String,
    tried: HashSet<Vec<Value>>,
    kept: Vec<KeptCase>,
    overruns: usize,
    refusals: Refusals,
    outside: Vec<Outside>,
}

impl Recorder<'_> {
    fn function(&self) -> &Signature {
        self.domain.function
    }

    fn shown(&self, call: &Call) -> String {
        call.to_string()
            .replacen(&self.entry, &self.function().name, 1)
    }

    /// The kinds of input that are not tried, each with its reason.
    fn left_out(&self) -> Vec<String> {
        let domain = &self.domain;
        let private = domain
            .function
            .kinds()
            .filter_map(|kind| domain.built.within(domain.types, kind));
        let unbuilt = private.take(1).map(|name| {
            format!("any `{name}` but those that the solution's functions build, since it has private fields")
        });
        let outside = self.outside.iter().map(|kind| kind.describe(domain));
        outside.chain(unbuilt).collect()
    }

    fn cases(&mut self) -> Result<Vec<KeptCase>> {
        for _ in 0..ROUNDS {
            self.gather()?;
            let (before, mut kept) = (self.kept.len(), std::mem::take(&mut self.kept));
            self.outside = self.refusals.outside();
            kept.retain(|case| case.origin == Origin::Author || !self.is_outside(&case.values));
            self.kept = kept;
            if self.kept.len() == before {
                break;
            }
        }
        let (name, kept, tried) = (&self.function().name, self.kept.len(), self.tried.len());
        ensure!(
            kept >= FEWEST_CASES || kept == tried && kept > 0,
            "`{name}` leaves too few cases in its domain: it answers {kept} of the {tried} that were tried, and {FEWEST_CASES} are needed. {} \
             Give its check `ranges`, `lengths`, `letters` or `cases` that it can answer.",
            self.refusals
                .first()
                .map_or(String::new(), |why| format!("For example, {why}."))
        );
        self.drop_unsteady()?;
        self.qualify();
        let cases = self.affordable();
        if self
            .check
            .judge(self.function(), &self.exercise.judges)
            .is_none()
        {
            self.repeat(&cases)?;
        }
        Ok(cases)
    }

    /// Leaves out each case whose answer is mostly rounding, which another right answer would not share.
    fn drop_unsteady(&mut self) -> Result<()> {
        let (types, function) = (self.domain.types, self.domain.function);
        if !types.contains(&function.answer(), &Type::is_float) {
            return Ok(());
        }
        for case in std::mem::take(&mut self.kept) {
            let mut call = Call::of(
                self.exercise,
                function,
                &rounding::nudged(&self.domain, &case.values),
            );
            call.function = self.entry.clone();
            let answer = self
                .program
                .run(&call, self.allowance(case.origin, &case.values))?;
            if case.origin == Origin::Author
                || rounding::is_steady(&self.domain, &case.recorded, &call, &answer)
            {
                self.kept.push(case);
            }
        }
        Ok(())
    }

    /// Says of each case that the author did not write what is in doubt about it, and whether it is far.
    fn qualify(&mut self) {
        let is_made = |case: &KeptCase| case.origin != Origin::Author;
        let made = self.kept.iter().filter(|case| is_made(case));
        let made: Vec<_> = made
            .map(|case| (&case.values[..], &case.recorded))
            .collect();
        let task = format!(
            "{} {}",
            self.function().task,
            self.exercise.package.text(PAGE)
        );
        let doubts = assumptions::doubts(&self.domain, &task, &self.outside, &made);
        let far = fairness::far(&self.domain, &self.refusals, &made);
        let made = self.kept.iter_mut().filter(|case| is_made(case));
        for (case, (doubts, is_far)) in made.zip(doubts.into_iter().zip(far)) {
            (case.recorded.doubts, case.recorded.is_far) = (doubts, is_far);
        }
    }

    fn is_outside(&self, case: &[Value]) -> bool {
        let quirks = || quirks(self.domain.types, self.domain.function, case);
        !self.outside.is_empty() && {
            let quirks = quirks();
            self.outside.iter().any(|kind| kind.holds(&quirks))
        }
    }

    /// Tries the author's cases, every small one, the edges, and others drawn from the seed.
    fn gather(&mut self) -> Result<()> {
        let usual = self.exercise.language.scale().cases;
        let count = self.check.settings.count.unwrap_or(usual);
        (self.kept, self.tried, self.overruns) = Default::default();
        for values in self.check.written_cases(self.domain.function) {
            self.offer(vec![values.to_vec()], Origin::Author, usize::MAX)?;
            if let Some(why) = self
                .refusals
                .first()
                .filter(|_| self.kept.len() < self.tried.len())
            {
                bail!("one of the check's `cases` has no answer: {why}");
            }
        }
        let domain = self.domain.clone();
        let mut listed = 0;
        for mut cases in small::by_size(&domain) {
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
        let edges = edges::cases(&domain, &small);
        let borderline = breeding::nested(&domain, &answered(&self.kept));
        let corners =
            (0..drawn::CORNERS).filter_map(|turn| drawn::case(&domain, &mut self.random, turn));
        let corners = corners.collect();
        self.offer(corners, Origin::Corner, usize::MAX)?;
        self.offer(edges, Origin::Edge, usize::MAX)?;
        self.offer(borderline, Origin::Edge, self.kept.len() + count / 4)?;
        self.overruns = self.overruns.min(OVERRUNS / 2);
        let quota = self.kept.len() + count * 2 / 5;
        for turns in (drawn::CORNERS..CANDIDATES * count / 2).step_by(50) {
            if self.kept.len() < quota && self.overruns < 4 * OVERRUNS {
                let cases = (turns..turns + 50)
                    .filter_map(|turn| drawn::case(&domain, &mut self.random, turn));
                let cases = cases.collect();
                self.offer(cases, Origin::Drawn, quota)?;
            }
        }
        self.breed()?;
        match &self.check.settings.mostly {
            Some(mostly) => self.add_typical(mostly, count),
            None => Ok(()),
        }
    }

    /// Adds quick cases that are as `mostly` says, until few of all the cases are trivial.
    fn add_typical(&mut self, mostly: &Mostly, count: usize) -> Result<()> {
        let (exercise, function) = (self.exercise, self.domain.function);
        for text in &mostly.cases {
            let call = exercise.language.read_call(&exercise.interface, text);
            let (called, values) = call.with_context(|| format!("`{text}`, in `mostly.cases`"))?;
            let case = self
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
            let cases = typical::cases(&self.domain, mostly, &mut self.random, turn..turn + 50);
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
        let Some(usual) = breeding::usual_answer(&answered(&self.kept)) else {
            return Ok(());
        };
        for _ in 0..breeding::GENERATIONS {
            let (parents, count) = (answered(&self.kept), self.kept.len());
            let brood = breeding::brood(&self.domain, &parents, &usual, &mut self.random);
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
        let quirks = || quirks(self.domain.types, self.domain.function, case);
        let is_large = || {
            self.domain
                .unstated(quirks())
                .iter()
                .any(|quirk| quirk.is_of_size())
        };
        let is_stated = origin == Origin::Author || self.domain.is_bounded() && !is_large();
        let scale = self.exercise.language.scale();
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
                self.cpu
            } else {
                self.cpu.min(Duration::from_millis(200))
            })
        }
    }

    /// Runs new candidates until `quota` cases are kept.
    fn offer(&mut self, candidates: Vec<Vec<Value>>, origin: Origin, quota: usize) -> Result<()> {
        let function = self.domain.function;
        let mut seen = HashSet::new();
        let fresh = candidates
            .into_iter()
            .filter(|case| !self.tried.contains(case) && seen.insert(case.clone()))
            .filter(|case| origin == Origin::Author || !self.is_outside(case));
        let candidates: Vec<_> = fresh
            .map(|values| {
                let mut call = Call::of(self.exercise, function, &values);
                call.function = self.entry.clone();
                (call, self.allowance(origin, &values), values)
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
            self.program.send_ahead(
                &mut candidates[at..]
                    .iter()
                    .map(|(call, allowance, _)| (call, *allowance)),
            )?;
            let answer = self.program.run(call, *allowance)?;
            // A case that is only too slow to be typical says nothing of the domain.
            if origin == Origin::Typical && answer.end.is_exhaustion() {
                self.overruns += 1;
                continue;
            }
            self.sort_out(values, call, origin, &answer);
        }
        Ok(())
    }

    /// Keeps a case that the solution answers, and notes any other.
    fn sort_out(&mut self, values: &[Value], call: &Call, origin: Origin, answer: &Answer) {
        let (types, function) = (self.domain.types, self.domain.function);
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
            let shown = self.shown(call);
            self.refusals.note(
                &self.domain,
                values,
                &shown,
                &answer.end,
                self.exercise.language.words().panics,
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
            is_far: false,
            doubts: Default::default(),
        };
        self.kept.push(KeptCase {
            values: values.to_vec(),
            call: call.clone(),
            origin,
            weight: weight(values),
            recorded,
        });
    }

    /// The cheap cases, the author's, and as many of the costly ones as the budget holds, in order of size.
    fn affordable(&mut self) -> Vec<KeptCase> {
        let Scale { cheap, budget, .. } = self.exercise.language.scale();
        let mut cases = std::mem::take(&mut self.kept);
        let cost = |case: &KeptCase| case.recorded.cost();
        self.random.shuffle(&mut cases);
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
            spent += if is_kept && !is_needed && cost(case) > cheap {
                cost(case)
            } else {
                0
            };
            is_kept
        });
        cases.sort_by(|one, other| {
            let is_large = |case: &KeptCase| case.recorded.doubts.contains(&Doubt::Large);
            let key =
                |case: &KeptCase| (is_large(case), case.weight, case.origin != Origin::Author);
            key(one)
                .cmp(&key(other))
                .then_with(|| one.values.cmp(&other.values))
        });
        cases
    }

    /// Asks for every answer again, in a new process and in the opposite order.
    fn repeat(&mut self, cases: &[KeptCase]) -> Result<()> {
        let (types, function) = (self.domain.types, self.domain.function);
        let allowance = Allowance::of(self.cpu);
        self.program.forget();
        let mut changed = None;
        for (at, case) in cases.iter().enumerate().rev() {
            self.program.send_ahead(
                &mut cases[..=at]
                    .iter()
                    .rev()
                    .map(|case| (&case.call, allowance)),
            )?;
            let again = answers::bytes(&case.call, &self.program.run(&case.call, allowance)?);
            let is_same = |bytes: &Vec<u8>| {
                likeness::agrees(types, self.check, function, &case.recorded, bytes)
            };
            if !again.as_ref().is_some_and(is_same) {
                changed = Some((case, again));
            }
        }
        let Some((case, again)) = changed else {
            return Ok(());
        };
        let shown = |bytes: &[u8]| answers::shown(self.exercise, function, bytes);
        let global = self.exercise.language.words().global;
        bail!(
            "the solution gives different answers to one case: `{}` gave {}, and then {}. \
             It must not depend on chance, the clock, {global} or the order of a hash table. \
             If only the order of a list differs, sort it, and give the check `order = \"any\"`.",
            self.shown(&case.call),
            shown(&case.recorded.answer),
            again.map_or("no answer".to_owned(), |bytes| shown(&bytes)),
        )
    }

    /// Whether the solution's recursion is this function's own, and plain enough to ask of others.
    fn recurses(&mut self, cases: &[KeptCase]) -> Result<bool> {
        let work: Vec<_> = cases
            .iter()
            .map(|case| (&case.call, case.recorded.effort))
            .collect();
        let Some((small, large)) = nesting::telling(&work) else {
            return Ok(false);
        };
        let mut traced = |call| {
            self.program
                .trace(call, Allowance::of(self.cpu))
                .map(|(_, tree)| tree)
        };
        let (lesser, tree) = (traced(small)?, traced(large)?);
        Ok(nesting::is_its_own(
            self.function(),
            &self.exercise.interface,
            [&lesser, &tree],
            self.program.map(),
        ))
    }
}
