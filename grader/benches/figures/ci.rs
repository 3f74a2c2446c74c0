//! Every check, with its tools already installed. It has no peer.

use crate::measure::time;
use anyhow::Result;
use std::process::Command;

pub fn run() -> Result<()> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../.ci/run");
    time(Command::new(script).arg("setup"))?;
    let minutes = time(&mut Command::new(script))?.as_secs_f64() / 60.0;
    println!("| `.ci/run` | {minutes:.0} minutes | | |");
    Ok(())
}
