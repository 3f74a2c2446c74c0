//! Reads text files, and writes JSON and warnings.

pub use hanoi_engine::text::*;

use crate::files;
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// A file's text, as [`decode`] reads it. `largest` is in bytes, and a whole number of MB.
pub fn read(path: &Path, largest: u64) -> Result<String> {
    let mut bytes = Vec::new();
    files::when_unlocked(|| File::open(path))
        .and_then(|file| file.take(largest + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        bytes.len() as u64 <= largest,
        "{} is larger than the limit of {} MB",
        path.display(),
        largest >> 20
    );
    Ok(decode(&bytes))
}

/// Compact JSON, with the keys of every object in alphabetical order.
pub fn json(value: &impl serde::Serialize) -> String {
    let sorted = serde_json::to_value(value).expect("every key is a string");
    sorted.to_string()
}

/// The same for an object that is left open after one more key. The caller writes its value and `}`.
pub fn open_json(object: &impl serde::Serialize, key: &str) -> String {
    let mut text = json(object);
    text.pop();
    format!("{text},\"{key}\":")
}

/// Writes a line to the standard error. It may hold other people's text.
pub fn warn(message: &str) {
    eprintln!("warning: {}", printable(message));
}
