//! A student's first build, and their first verdict from the wheel, beside rustlings' first build.
//! It needs the network, and takes minutes.

use crate::measure::{row, time};
use anyhow::{Context, Result, ensure};
use std::env;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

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

/// From a wheel on the disk to the verdict that `hanoi start` gives, with nothing cached.
fn first_verdict(wheel: &Path, language: &str) -> Result<Duration> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    let began = Instant::now();
    time(Command::new("python3").args(["-m", "venv"]).arg(folder))?;
    let mut pip = Command::new(folder.join("bin/pip"));
    time(pip.args(["install", "--no-index"]).arg(wheel))?;
    let mut start = Command::new(folder.join("bin/hanoi"));
    start.args(["start", "--language", language]);
    start
        .current_dir(folder)
        .env("HANOI_CACHE", folder.join("cache"));
    let said = String::from_utf8(start.output()?.stdout)?;
    ensure!(said.contains("not started"), "there was no verdict: {said}");
    Ok(began.elapsed())
}

pub fn run() -> Result<()> {
    let wheel = env::var_os("HANOI_WHEEL");
    let wheel = wheel.context("set HANOI_WHEEL to a wheel from `grader/release`")?;
    let (peer_name, peer) = (
        "`cargo install rustlings` 6.5.0",
        install(&["rustlings@6.5.0"])?,
    );
    let ours = install(&["--path", env!("CARGO_MANIFEST_DIR")])?;
    row("first build", ours, peer_name, peer);
    for language in ["rust", "python"] {
        let ours = first_verdict(Path::new(&wheel), language)?;
        row(
            &format!("wheel to first verdict, {language}"),
            ours,
            peer_name,
            peer,
        );
    }
    Ok(())
}
