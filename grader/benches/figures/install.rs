//! A student's first build, beside that of rustlings. It needs the network, and takes minutes.

use crate::measure::{row, time};
use anyhow::Result;
use std::process::Command;
use std::time::Duration;

fn install(what: &[&str]) -> Result<Duration> {
    let scratch = tempfile::tempdir()?;
    let mut cargo = Command::new("cargo");
    cargo
        .args(["install", "--locked"])
        .args(what)
        .arg("--root")
        .arg(scratch.path());
    time(cargo.env("CARGO_TARGET_DIR", scratch.path().join("target")))
}

pub fn run() -> Result<()> {
    let peer = install(&["rustlings@6.5.0"])?;
    let ours = install(&["--path", env!("CARGO_MANIFEST_DIR")])?;
    row(
        "first build",
        ours,
        "`cargo install rustlings` 6.5.0",
        peer,
        2.5,
    );
    Ok(())
}
