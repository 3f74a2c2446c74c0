//! `exercise.toml`, as it is written.

use super::bound::{Bound, Measure};
use super::scalar::Scalar;
use crate::interface::{Integer, Parameter, Signature, Type, Types};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::{Deref, RangeInclusive};
use toml::Spanned;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SettingsFile {
    pub title: Option<String>,
    /// For each check that does not say.
    pub recursion: Option<Recursion>,
    /// Whether a report leaves the student to find the line, which a hint then names.
    pub hide_line: bool,
    /// Whether a generated stub keeps the first statement of each function.
    pub give_base_case: bool,
    /// The function that `hanoi trace` calls when nothing fails.
    pub trace: Option<String>,
    /// Whether each doubt that the author has settled is part of the task.
    pub counts: BTreeMap<String, bool>,
    pub recurrence: Option<Spanned<WrittenRecurrence>>,
    pub check: Vec<Spanned<Settings>>,
    pub advice: Vec<Spanned<Advice>>,
}

/// What is wrong with a table of the settings.
pub struct BadSetting {
    /// A word on the line where it is. With none, the table's heading is named.
    pub word: String,
    pub why: String,
}

impl BadSetting {
    pub fn new(word: &str, why: impl Display) -> BadSetting {
        BadSetting {
            word: word.to_owned(),
            why: format!("{why:#}"),
        }
    }
}

pub fn require(holds: bool, word: &str, why: impl Display) -> Result<(), BadSetting> {
    match holds {
        true => Ok(()),
        false => Err(BadSetting::new(word, why)),
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenRecurrence {
    pub name: char,
    pub base: Scalar,
    pub step: String,
    pub closed: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Advice {
    /// With none, it fits any fault in the function, and so must assume no cause.
    #[serde(default)]
    pub(super) when: Names,
    /// The functions that the line at fault may be in.
    #[serde(default)]
    pub(super) function: Names,
    /// The checks that may have failed.
    #[serde(default)]
    pub(super) check: Names,
    /// A call and the wrong answer that one misconception gives it, as a report writes them.
    pub(super) gives: Option<String>,
    pub question: String,
    /// Such as `03_solve#clearing-the-way`.
    pub section: Option<String>,
}

/// What one `[[check]]` says. The manual's page "Your own exercises" explains each key.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub name: Option<String>,
    pub points: Option<u32>,
    pub after: Option<String>,
    pub kind: CheckKind,
    pub function: Names,
    pub recursion: Option<Recursion>,
    /// Whether the function fails if it only hands its work to another of the exercise's.
    pub own_work: bool,
    /// The library's functions and types that the answer may not use. A last `*` stands for any ending.
    pub forbid: Names,

    pub ranges: BTreeMap<String, Span>,
    pub lengths: BTreeMap<String, Span>,
    pub letters: Option<String>,
    /// For each parameter, the expressions that it may be.
    pub values: BTreeMap<String, Vec<String>>,
    pub requires: Option<String>,
    pub cases: Vec<String>,
    pub mostly: Option<Mostly>,
    pub rust: InLanguage,
    pub python: InLanguage,
    /// About how many cases to make.
    pub count: Option<usize>,
    pub order: Option<Order>,
    /// How far a float may be off, beyond rounding.
    pub tolerance: Option<f64>,
    /// The whole file's, wherever in it they are written.
    pub counts: BTreeMap<String, bool>,
    pub judge: Option<String>,
    pub most_calls: Option<Bound>,
    pub most_depth: Option<Bound>,
    pub most_levels: Option<Bound>,
    pub most_steps: Option<Bound>,
    /// How many times the steps of the case before it a case may take.
    pub most_growth: Option<u64>,
    /// The parameter that counts, or lists, the disks.
    pub size: Option<String>,

    pub disks: Option<Sizes>,
    pub pegs: Option<Span>,
    pub rules: Option<String>,
    /// For each function, how many pegs clockwise it takes the tower.
    pub clockwise: Vec<usize>,
    pub moves: Moves,
    pub on_top: bool,
    /// Whether only the usual start and goal are tried.
    pub one_order: bool,
    /// From this many disks, a solver that is still making moves when its time ends passes.
    pub slow_from: Option<u32>,
}

/// The keys of a check that hold code, where an exercise's languages write that differently.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct InLanguage {
    requires: Option<String>,
    cases: Vec<String>,
    values: BTreeMap<String, Vec<String>>,
    forbid: Names,
}

impl Settings {
    /// Takes in the keys that are written for one language alone.
    pub(super) fn choose_language(&mut self, name: &str) {
        let own = match name {
            "Rust" => std::mem::take(&mut self.rust),
            "Python" => std::mem::take(&mut self.python),
            _ => return,
        };
        self.requires = own.requires.or(self.requires.take());
        self.cases.extend(own.cases);
        self.values.extend(own.values);
        self.forbid.0.extend(own.forbid.0);
    }

    /// Whether they say how large each parameter may be, so that an answer must keep up that far.
    pub fn bounds(&self, function: &Signature, types: &Types) -> bool {
        function
            .parameters
            .iter()
            .all(|Parameter { name, kind, .. }| match kind {
                _ if self.values.contains_key(name) => true,
                Type::Integer(_) => self.ranges.contains_key(name),
                Type::Tower => true,
                _ => !types.grows(kind) || self.lengths.contains_key(name),
            })
    }

    /// Each limit that is stated, with what it counts.
    pub fn limits(&self) -> impl Iterator<Item = (Measure, &Bound)> {
        let all = [
            (Measure::Levels, &self.most_levels),
            (Measure::Depth, &self.most_depth),
            (Measure::Calls, &self.most_calls),
            (Measure::Steps, &self.most_steps),
        ];
        all.into_iter()
            .filter_map(|(measure, bound)| Some((measure, bound.as_ref()?)))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CheckKind {
    /// The solution's answers are the right ones.
    #[default]
    Values,
    Tower,
    Neighbours,
    Paths,
    Plans,
    ProofBase,
    ProofStep,
}

impl CheckKind {
    pub fn is_proof(self) -> bool {
        matches!(self, CheckKind::ProofBase | CheckKind::ProofStep)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Recursion {
    Required,
    /// Work without it passes, with a remark.
    Preferred,
    Forbidden,
    Allowed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Same,
    Any,
    /// The lists inside the list may be in any order too.
    AnyNested,
}

impl Order {
    /// How many levels of a list may be in any order.
    pub fn free_levels(self) -> usize {
        match self {
            Order::Same => 0,
            Order::Any => 1,
            Order::AnyNested => 2,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Moves {
    Legal,
    #[default]
    Shortest,
    /// Legal, with a remark on how far they are from the shortest.
    Challenge,
}

/// What a check's further cases are like. Unlike `ranges` or `requires`, it demands nothing, settles no doubt and leaves no case out.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Mostly {
    pub ranges: BTreeMap<String, Span>,
    pub lengths: BTreeMap<String, Span>,
    pub letters: Option<String>,
    /// For each parameter, what its items are like.
    pub shapes: BTreeMap<String, Vec<Shape>>,
    /// Calls that are tried, with the same doubts and leeway as any case that is made.
    pub cases: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Sorted,
    Distinct,
    Rectangular,
}

impl Shape {
    pub const ALL: [Shape; 3] = [Shape::Sorted, Shape::Distinct, Shape::Rectangular];

    pub fn name(self) -> &'static str {
        match self {
            Shape::Sorted => "sorted",
            Shape::Distinct => "distinct",
            Shape::Rectangular => "rectangular",
        }
    }
}

impl Mostly {
    /// The parameters that it speaks of.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        let sized = self.ranges.keys().chain(self.lengths.keys());
        sized.chain(self.shapes.keys())
    }
}

/// One name, or a list of them.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "OneOrMore")]
pub struct Names(pub Vec<String>);

impl Deref for Names {
    type Target = [String];

    fn deref(&self) -> &[String] {
        &self.0
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a name in quotes, or a list of them")]
enum OneOrMore {
    One(String),
    More(Vec<String>),
}

impl From<OneOrMore> for Names {
    fn from(names: OneOrMore) -> Names {
        Names(match names {
            OneOrMore::One(name) => vec![name],
            OneOrMore::More(names) => names,
        })
    }
}

/// A range as Rust writes it, or one number. An open end is the type's own.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Scalar")]
pub struct Span {
    /// The whole numbers in it, of which there may be none.
    pub first: i128,
    pub last: i128,
    pub reals: RangeInclusive<f64>,
}

impl TryFrom<Scalar> for Span {
    type Error = String;

    fn try_from(text: Scalar) -> Result<Span, String> {
        let text = String::from(text);
        let (first, last) = text.split_once("..").unwrap_or((&text, &text));
        let is_open = text.contains("..") && !last.starts_with('=');
        let last = last.strip_prefix('=').unwrap_or(last);
        let span = || {
            let (first, least) = Span::end(first, i128::MIN, f64::ceil)?;
            let round = if is_open { f64::ceil } else { f64::floor };
            let (last, most) = Span::end(last, i128::MAX, round)?;
            let last = last.checked_sub(is_open.into())?;
            let reals = least..=if is_open { most.next_down() } else { most };
            let has_something = first <= last || least.fract() != 0.0 && !reals.is_empty();
            (has_something && !text.trim().is_empty()).then_some(Span { first, last, reals })
        };
        span().ok_or(format!(
            "`{text}` is not a range with something in it, such as \"0..=100\""
        ))
    }
}

impl Span {
    /// One end, as a whole number and as it is written. `missing` stands for an end that is left out.
    fn end(text: &str, missing: i128, round: fn(f64) -> f64) -> Option<(i128, f64)> {
        let text = text.trim();
        if let Some(whole) = Integer::read(text).or(text.is_empty().then_some(missing)) {
            return Some((whole, whole as f64));
        }
        let real = text.parse().ok().filter(|real: &f64| real.is_finite())?;
        Some((round(real) as i128, real))
    }

    /// The part of it that lies within `limits`.
    pub fn within(&self, limits: RangeInclusive<i128>) -> RangeInclusive<i128> {
        self.first.max(*limits.start())..=self.last.min(*limits.end())
    }
}

impl From<RangeInclusive<i128>> for Span {
    fn from(range: RangeInclusive<i128>) -> Span {
        let (first, last) = range.into_inner();
        let reals = first as f64..=last as f64;
        Span { first, last, reals }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(
    untagged,
    expecting = "expected a range such as \"0..=10\", or a list of numbers"
)]
pub enum Sizes {
    Range(Span),
    List(Vec<u32>),
}

impl Sizes {
    pub const MOST: u32 = 64;

    pub fn all(&self) -> Vec<u32> {
        match self {
            Sizes::Range(span) => span
                .within(0..=Sizes::MOST.into())
                .map(|disks| disks as u32)
                .collect(),
            Sizes::List(list) => list.clone(),
        }
    }
}
