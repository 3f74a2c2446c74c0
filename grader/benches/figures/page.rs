//! Python in the published site, beside the terminal. A script does the work, since it needs a browser.

use crate::measure::program;
use anyhow::{Context, Result, ensure};
use std::process::Command;

pub fn run() -> Result<()> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../book/tests/speed.mjs");
    let mut node = Command::new("node");
    node.arg(script)
        .env("HANOI", program())
        .env("PROFILE", "wasm");
    let status = node.status().context("cannot start node")?;
    ensure!(status.success(), "{script} ended with {status}");
    Ok(())
}
