//! Asking `harness/hanoi_reader` about a piece of source.

use anyhow::{Context, Result};
use hanoi_engine::interface::{Type, Types, Value};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;

/// Some Python in which the reader is loaded.
pub trait Reader: Sync {
    /// What `hanoi_reader.questions.answer` gives. An error is a fault of that Python, and not of a source.
    fn answer(&self, question: &str) -> Result<String>;

    /// The same, for a question about an exercise, whose answer may be kept for the next piece of work.
    fn lasting_answer(&self, question: &str) -> Result<String> {
        self.answer(question)
    }
}

/// The reader's functions that are asked only about an exercise's own files.
const LASTING: [&str; 3] = ["interface.of", "interface.of_judges", "literals.call"];

#[derive(Deserialize)]
pub struct ReadCall {
    pub function: String,
    /// The bytes of each, in hexadecimal.
    pub arguments: Vec<String>,
}

/// `topic` names one of the reader's functions, and `given` has its arguments.
pub fn ask<T: DeserializeOwned>(
    reader: &impl Reader,
    topic: &str,
    given: serde_json::Value,
) -> Result<T> {
    let question = json!({ "topic": topic, "given": given }).to_string();
    let answer = match LASTING.contains(&topic) {
        true => reader.lasting_answer(&question)?,
        false => reader.answer(&question)?,
    };
    let answer: Result<T, String> =
        serde_json::from_str(&answer).context("Python's reading of the file is not understood")?;
    answer.map_err(anyhow::Error::msg)
}

/// The values whose bytes these are, in hexadecimal.
pub fn unpacked<'a>(
    types: &Types,
    kinds: impl Iterator<Item = &'a Type>,
    packed: &[String],
) -> Option<Vec<Value>> {
    let value = |(kind, packed)| types.take(kind, &mut &hex::decode(packed).ok()?[..]);
    kinds.zip(packed).map(value).collect()
}
