//! The cases of an exercise, with the answers recorded from its solution.

use super::doubt::Doubt;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The cases that one seed gives, with what the solution made of each.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Recording {
    /// For each check, the cases of each of its functions, the smallest first.
    pub checks: Vec<Vec<Vec<Recorded>>>,
    /// The functions whose answers the solution finds by recursion.
    pub recursive: BTreeSet<String>,
    /// For each function, the kinds of input that are outside its domain, each with the reason.
    #[serde(default)]
    pub left_out: BTreeMap<String, BTreeSet<String>>,
    /// The functions whose cases are the same for every seed, so that students have them all.
    #[serde(default)]
    pub public: BTreeSet<String>,
    /// The functions whose answer is what they print.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub printing: BTreeSet<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Recorded {
    /// As they cross the pipe.
    #[serde(with = "in_hex")]
    pub arguments: Vec<u8>,
    /// The answer as it crosses the pipe, and then the moves if the function takes a tower.
    #[serde(with = "in_hex")]
    pub answer: Vec<u8>,
    #[serde(rename = "work")]
    pub effort: Effort,
    /// Whether it is so large that the solution fails on some cases like it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_far: bool,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub doubts: BTreeSet<Doubt>,
}

/// As `hex::serde` does it. That is generic throughout, so it would be compiled into its caller, which is not optimised.
mod in_hex {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    #[inline(never)]
    fn encode(bytes: &[u8]) -> String {
        let mut digits = vec![0; 2 * bytes.len()];
        hex::encode_to_slice(bytes, &mut digits).expect("there are two digits for each byte");
        String::from_utf8(digits).expect("digits are ASCII")
    }

    #[inline(never)]
    fn decode(digits: &str) -> Result<Vec<u8>, hex::FromHexError> {
        let mut bytes = vec![0; digits.len() / 2];
        hex::decode_to_slice(digits, &mut bytes).map(|()| bytes)
    }

    pub fn serialize<S: Serializer>(bytes: &[u8], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&encode(bytes))
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Vec<u8>, D::Error> {
        decode(&String::deserialize(from)?).map_err(Error::custom)
    }
}

impl Recorded {
    /// About how long the case takes to send, run and compare, in steps.
    pub fn cost(&self) -> u64 {
        self.effort.steps + (self.arguments.len() + self.answer.len()) as u64 * 4
    }
}

/// The work that one call took. A starter stores it as a list of three numbers.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(from = "[u64; 3]", into = "[u64; 3]")]
pub struct Effort {
    pub steps: u64,
    /// Its recursive calls, and how deep those went.
    pub calls: u64,
    pub depth: u64,
}

impl Effort {
    /// The greater of each count.
    pub fn max(self, other: Effort) -> Effort {
        Effort {
            steps: self.steps.max(other.steps),
            calls: self.calls.max(other.calls),
            depth: self.depth.max(other.depth),
        }
    }
}

impl From<[u64; 3]> for Effort {
    fn from([steps, calls, depth]: [u64; 3]) -> Effort {
        Effort {
            steps,
            calls,
            depth,
        }
    }
}

impl From<Effort> for [u64; 3] {
    fn from(effort: Effort) -> [u64; 3] {
        [effort.steps, effort.calls, effort.depth]
    }
}

impl Recording {
    /// A sentence for the instructor on each function whose cases students have in full.
    pub fn public_notes(&self) -> impl Iterator<Item = String> {
        self.public.iter().map(|function| format!(
            "No case of `{function}` is hidden from students, since it has so few. An answer that lists them in its code waits for you, but one that disguises the list would pass."
        ))
    }
}
