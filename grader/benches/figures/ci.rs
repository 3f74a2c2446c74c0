//! Every check, with its tools already installed. Its target is a time, since it has no peer.

use crate::measure::time;
use anyhow::Result;
use std::process::Command;

const MOST_MINUTES: f64 = 15.0;

pub fn run() -> Result<()> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../.ci/run");
    time(Command::new(script).arg("setup"))?;
    let minutes = time(&mut Command::new(script))?.as_secs_f64() / 60.0;
    let verdict = if minutes <= MOST_MINUTES {
        "met"
    } else {
        "missed"
    };
    println!(
        "| `.ci/run` | {minutes:.0} minutes | | | at most {MOST_MINUTES} minutes, {verdict} |"
    );
    Ok(())
}
