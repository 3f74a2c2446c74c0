//! Limits on how much work an answer may do, counted and never timed.

use super::scalar::Scalar;
use serde::Deserialize;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// How deep the outermost recursive function goes, whatever its helpers do.
    Levels,
    Depth,
    Calls,
    Steps,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Scalar")]
pub enum Bound {
    /// A sum of products, such as `2 * log(sorted) + 4`.
    Formula(Vec<Vec<Factor>>),
    /// A multiple of the solution's count on the same case, such as `3x`.
    Times(f64),
}

#[derive(Clone, Debug)]
pub enum Factor {
    Number(u64),
    /// A parameter's value, or its length.
    Size(String),
    /// How many halvings take that size to 0.
    Log(String),
}

impl Factor {
    fn read(text: &str) -> Option<Factor> {
        let name = |text: &str| {
            let is_name = text.starts_with(|letter: char| letter.is_alphabetic() || letter == '_')
                && text.chars().all(crate::text::is_in_a_name);
            is_name.then(|| text.to_owned())
        };
        let text = text.trim();
        match text.strip_prefix("log(") {
            Some(rest) => name(rest.strip_suffix(')')?.trim()).map(Factor::Log),
            None => (text.parse().ok().map(Factor::Number)).or(name(text).map(Factor::Size)),
        }
    }
}

impl TryFrom<Scalar> for Bound {
    type Error = String;

    fn try_from(text: Scalar) -> Result<Bound, String> {
        let text = String::from(text);
        let bound = match text
            .strip_suffix('x')
            .and_then(|times| times.trim().parse().ok())
        {
            Some(times) => (1.0..1e9).contains(&times).then_some(Bound::Times(times)),
            None => {
                let product = |term: &str| term.split('*').map(Factor::read).collect();
                let terms: Option<_> = text.split('+').map(product).collect();
                terms.map(Bound::Formula)
            }
        };
        bound.ok_or(format!(
            "`{text}` is neither a number nor a multiple of at least 1, such as \"3x\", nor a formula, such as \"2 * n * log(n) + 8\""
        ))
    }
}

impl Bound {
    /// What a multiple allows on top, so that the smallest cases leave room for another base case.
    const SLACK: u64 = 8;

    /// The parameters that it names.
    pub fn names(&self) -> impl Iterator<Item = &String> {
        let terms = match self {
            Bound::Formula(terms) => &terms[..],
            Bound::Times(_) => &[],
        };
        terms.iter().flatten().filter_map(|factor| match factor {
            Factor::Size(name) | Factor::Log(name) => Some(name),
            Factor::Number(_) => None,
        })
    }

    /// The limit for a case, from the solution's count and the size of each parameter.
    pub fn of(&self, solutions: u64, size: impl Fn(&str) -> u128) -> u64 {
        let factor = |factor: &Factor| match factor {
            Factor::Number(number) => *number,
            Factor::Size(name) => size(name).try_into().unwrap_or(u64::MAX),
            Factor::Log(name) => (u128::BITS - size(name).leading_zeros()).into(),
        };
        match self {
            Bound::Times(times) => (times * solutions as f64) as u64 + Bound::SLACK,
            Bound::Formula(terms) => {
                let product = |term: &Vec<_>| term.iter().map(factor).fold(1, u64::saturating_mul);
                terms.iter().map(product).fold(0, u64::saturating_add)
            }
        }
    }
}

impl fmt::Display for Bound {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let factor = |factor: &Factor| match factor {
            Factor::Number(number) => number.to_string(),
            Factor::Size(name) => format!("`{name}`"),
            Factor::Log(name) => format!("log₂(`{name}`)"),
        };
        match self {
            Bound::Times(times) => write!(f, "about {times} times the worked solution's"),
            Bound::Formula(terms) => {
                let product =
                    |term: &Vec<_>| term.iter().map(factor).collect::<Vec<_>>().join(" × ");
                f.write_str(&terms.iter().map(product).collect::<Vec<_>>().join(" + "))
            }
        }
    }
}

#[test]
fn a_formula_is_worked_out_from_the_sizes() {
    let read = |text: &str| Bound::try_from(Scalar::Words(text.to_owned()));
    let size = |name: &str| if name == "max" { u128::MAX } else { 1000 };
    for (text, limit) in [
        ("12", 12),
        ("3x", 38),
        ("2 * n*log(n) + n + 4", 21_004),
        ("log(max)", 128),
        ("max * max + 1", u64::MAX),
    ] {
        assert_eq!(read(text).unwrap().of(10, size), limit, "{text}");
    }
    for text in [
        "",
        "0.5x",
        "n - 1",
        "2n",
        "(n + 1) * 2",
        "log(2 * n)",
        "n +",
    ] {
        assert!(read(text).is_err(), "{text}");
    }
}
