//! Reads text files, and escapes text for a terminal or a page.

pub use hanoi_engine::text::*;

use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// A file's text, as [`decode`] reads it. `largest` is in bytes, and a whole number of MB.
pub fn read(path: &Path, largest: u64) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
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

/// Text that stays text in an HTML element or a quoted attribute.
pub fn html(text: &str) -> String {
    let mut escaped = String::new();
    pulldown_cmark_escape::escape_html(&mut escaped, text).expect("a string takes any text");
    escaped
}
