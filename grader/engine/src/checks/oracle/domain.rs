//! The values that one function's cases may have, and how large a case is.

use super::built::Built;
use super::entries::Entry;
use crate::checks::quirks::{Quirk, QuirkKind, Quirks, USUAL_LENGTH, USUAL_NUMBER, quirks};
use crate::exercise::{Check, Recorded, Settings, Span};
use crate::interface::{Float, Integer, Parameter, Signature, Type, Types, Value};
use crate::source::Mentions;
use std::ops::RangeInclusive;

#[derive(Clone)]
pub struct Domain<'a> {
    pub types: &'a Types,
    pub function: &'a Signature,
    pub check: &'a Check,
    pub settings: &'a Settings,
    /// The few letters that small texts are made of, and all that larger ones are.
    pub few_letters: Vec<char>,
    pub letters: Vec<char>,
    /// The numbers that the solution mentions, around which it may change its behaviour.
    pub numbers: Vec<i128>,
    pub built: &'a Built,
}

/// A case's arguments, and what the solution made of them.
pub type Answered<'a> = (&'a [Value], &'a Recorded);

/// What is stated of one parameter.
#[derive(Clone, Copy)]
pub struct Stated<'a> {
    pub range: Option<&'a Span>,
    pub lengths: Option<&'a Span>,
    /// All that the whole parameter may be.
    pub values: Option<&'a [Value]>,
}

impl Stated<'_> {
    pub fn numbers(self, kind: Integer) -> RangeInclusive<i128> {
        let stated = self
            .range
            .map(|span| span.within(kind.range()))
            .filter(|range| !range.is_empty());
        stated.unwrap_or(kind.range())
    }

    /// The float, if it lies in the range.
    pub fn float(self, kind: Float, number: f64) -> Option<Value> {
        let is_within = self.range.is_none_or(|span| span.reals.contains(&number));
        is_within.then(|| Value::float(kind.rounded(number)))
    }
}

impl<'a> Domain<'a> {
    pub fn new(
        types: &'a Types,
        &Entry {
            function, check, ..
        }: &Entry<'a>,
        mentions: &Mentions,
        built: &'a Built,
    ) -> Self {
        let settings = &check.settings;
        let (mentioned, numbers) = (mentions.letters.clone(), mentions.numbers.clone());
        let mut few_letters: Vec<char> = distinct(mentioned.iter().copied()).take(6).collect();
        let room = 3_usize.saturating_sub(few_letters.len()).max(1);
        few_letters.extend(
            ['a', 'b', 'c', 'd']
                .into_iter()
                .filter(|letter| !mentioned.contains(letter))
                .take(room),
        );
        let mut letters: Vec<char> =
            distinct(mentioned.into_iter().chain("abcdexyzABZ019 ,".chars())).collect();
        // A solution that works in bytes has no answer worth comparing for other letters.
        if mentions.reads_letters {
            letters.extend(['é', '日']);
        }
        if let Some(stated) = &settings.letters {
            letters = distinct(stated.chars()).collect();
            few_letters = letters.iter().copied().take(6).collect();
        }
        Domain {
            types,
            function,
            check,
            settings,
            few_letters,
            letters,
            numbers,
            built,
        }
    }

    pub fn stated(&self, parameter: &Parameter) -> Stated<'a> {
        Stated {
            range: self.settings.ranges.get(&parameter.name),
            lengths: self.settings.lengths.get(&parameter.name),
            values: self.check.values(self.function, parameter),
        }
    }

    /// How many variants of a type cases use. A board has three pegs.
    pub fn variants(&self, key: &str) -> usize {
        let definition = self.types.get(key);
        if key == "Peg" && !definition.is_own {
            3
        } else {
            definition.variants.len()
        }
    }

    /// The case as it is to be run, unless it is outside what is stated.
    pub fn admit(&self, mut case: Vec<Value>) -> Option<Vec<Value>> {
        for (parameter, value) in self.function.parameters.iter().zip(&mut case) {
            if self.function.is_memo(parameter) {
                continue;
            }
            self.types.tidy(&parameter.kind, value);
            let Stated {
                lengths, values, ..
            } = self.stated(parameter);
            let length = || self.types.length(&parameter.kind, value) as i128;
            if lengths.is_some_and(|span| !(span.first..=span.last).contains(&length()))
                || values.is_some_and(|values| !values.contains(value))
                || self.is_built(&parameter.kind) && !self.admits_built(parameter, value)
            {
                return None;
            }
        }
        self.with_tower(self.with_memo(case)?)
    }

    /// Whether a type holds one whose values are built by the solution's functions.
    pub fn is_built(&self, kind: &Type) -> bool {
        self.built.within(self.types, kind).is_some()
    }

    /// Such a value is not drawn from the parameter's range, so it may lie outside.
    fn admits_built(&self, parameter: &Parameter, value: &Value) -> bool {
        let Stated { range, values, .. } = self.stated(parameter);
        let is_within = |span: &Span| {
            let numbers = self.types.numbers(&parameter.kind, value);
            numbers
                .iter()
                .all(|number| (span.first..=span.last).contains(number))
        };
        values.is_some()
            || range.is_none_or(is_within) && self.built.admits(self.types, &parameter.kind, value)
    }

    /// A memo that is a list has an empty slot for each number up to the case's largest, and so has each of its rows.
    fn with_memo(&self, mut case: Vec<Value>) -> Option<Vec<Value>> {
        let parameters = &self.function.parameters;
        let is_memo = |at: &usize| self.function.is_memo(&parameters[*at]);
        for at in (0..case.len()).filter(is_memo) {
            let Type::List(row) = &parameters[at].kind else {
                continue;
            };
            let size = |other: usize| match &case[other] {
                Value::Integer(number) => usize::try_from(*number).unwrap_or(0),
                value => value.parts().len(),
            };
            let largest = (0..case.len()).filter(|at| !is_memo(at)).map(size).max();
            let has_rows = matches!(**row, Type::List(_));
            let most = if has_rows {
                USUAL_LENGTH
            } else {
                USUAL_NUMBER as usize
            };
            let slots = largest.filter(|largest| *largest <= most)? + 1;
            let list = |item| Value::List(vec![item; slots]);
            let empty = list(Value::Variant(0, Vec::new()));
            case[at] = if has_rows { list(empty) } else { empty };
        }
        Some(case)
    }

    /// Puts a tower under the other arguments: on the first peg that they name, as high as the first number says.
    fn with_tower(&self, mut case: Vec<Value>) -> Option<Vec<Value>> {
        let parameters = || self.function.parameters.iter();
        let Some(at) = parameters().position(|parameter| parameter.kind == Type::Tower) else {
            return Some(case);
        };
        let of_kind = |wanted: fn(&Type) -> bool| {
            parameters()
                .zip(&case)
                .filter(move |(parameter, _)| wanted(&parameter.kind))
                .map(|(_, value)| value)
        };
        let pegs: Vec<&Value> = of_kind(Type::is_peg).collect();
        (distinct(pegs.iter()).count() == pegs.len()).then_some(())?;
        let height = match of_kind(|kind| matches!(kind, Type::Integer(_))).next() {
            Some(Value::Integer(height)) => usize::try_from(*height).ok()?,
            _ => case[at].parts().len(),
        };
        let peg = pegs
            .first()
            .map_or(Value::peg(hanoi_kit::Peg::A), |peg| (*peg).clone());
        let position = of_kind(|kind| matches!(kind, Type::List(item) if item.is_peg()))
            .next()
            .cloned();
        case[at] = position.or((height <= 12).then(|| Value::List(vec![peg; height])))?;
        Some(case)
    }

    /// Whether the function is given a set or a map.
    pub fn has_keys(&self) -> bool {
        let mut parameters = self.function.parameters.iter();
        parameters.any(|parameter| {
            self.types.contains(&parameter.kind, &Type::is_unordered)
                && !self.function.is_memo(parameter)
        })
    }

    pub fn is_bounded(&self) -> bool {
        self.settings.bounds(self.function, self.types)
    }

    pub fn numbers_of_answer(&self, recorded: &Recorded) -> Vec<i128> {
        let kind = self.function.answer();
        let answer = self.types.take(&kind, &mut &recorded.answer[..]);
        answer.map_or(Vec::new(), |answer| self.types.numbers(&kind, &answer))
    }

    pub fn quirks(&self, case: &[Value]) -> Quirks {
        quirks(self.types, self.function, case)
    }

    /// A case's quirks of which the check's settings say nothing.
    pub fn unstated(&self, case: &[Value]) -> Quirks {
        let mut quirks = self.quirks(case);
        quirks.retain(|&Quirk { parameter, kind }| {
            let stated = self.stated(&self.function.parameters[parameter]);
            match kind {
                _ if stated.values.is_some() => false,
                QuirkKind::Negative | QuirkKind::Large => stated.range.is_none(),
                QuirkKind::Long => stated.lengths.is_none(),
                QuirkKind::NotAscii => self.settings.letters.is_none(),
                _ => self.settings.requires.is_none(),
            }
        });
        quirks
    }
}

/// Orders cases from the easiest to read. A number counts for more alone than in a list.
pub fn weight(case: &[Value]) -> u64 {
    fn of(value: &Value, linear: u128) -> u64 {
        match value {
            Value::Integer(number) => {
                let size = number.unsigned_abs();
                (size.min(linear) + u128::from(*number < 0)) as u64
                    + u64::from((size / linear).max(1).ilog2())
            }
            Value::Float(number) => {
                of(&Value::Integer(number.whole()), linear) + 2 * u64::from(number.0.fract() != 0.0)
            }
            _ => value.parts().iter().map(|part| 3 + of(part, 4)).sum(),
        }
    }
    case.iter().map(|value| of(value, 128)).sum()
}

fn distinct<T: PartialEq + Clone>(items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    let mut seen = Vec::new();
    items.filter(move |item| {
        !seen.contains(item) && {
            seen.push(item.clone());
            true
        }
    })
}
