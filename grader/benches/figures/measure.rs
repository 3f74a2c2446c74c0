//! Timing two things side by side, and printing the row.

use anyhow::{Context, Result, ensure};
use std::env;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// The binary that is timed: the one that `$HANOI` names, such as a wheel's, or else the one built with this.
pub fn program() -> &'static str {
    static NAMED: LazyLock<Option<String>> = LazyLock::new(|| env::var("HANOI").ok());
    NAMED.as_deref().unwrap_or(env!("CARGO_BIN_EXE_hanoi"))
}

/// `hanoi` in a folder, with arguments that hold no spaces.
pub fn hanoi(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(program());
    command.args(arguments.split(' ')).current_dir(folder);
    command
}

/// How long a command takes. It must succeed. Its output is dropped.
pub fn time(command: &mut Command) -> Result<Duration> {
    let began = Instant::now();
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status();
    let status = status.with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} ended with {status}");
    Ok(began.elapsed())
}

/// The median times of two jobs, run in turn so that a busy moment costs both alike.
pub fn side_by_side(
    runs: usize,
    mut ours: impl FnMut() -> Result<Duration>,
    mut peer: impl FnMut() -> Result<Duration>,
) -> Result<(Duration, Duration)> {
    // The first run of each fills the caches.
    ours()?;
    peer()?;
    let pairs = (0..runs).map(|_| Ok((ours()?, peer()?)));
    let (mut ours, mut peer): (Vec<_>, Vec<_>) = pairs.collect::<Result<_>>()?;
    ours.sort();
    peer.sort();
    Ok((ours[runs / 2], peer[runs / 2]))
}

pub fn row(what: &str, ours: Duration, peer_name: &str, peer: Duration) {
    let ratio = ours.div_duration_f64(peer);
    println!("| {what} | {ours:.0?} | {peer_name}: {peer:.0?} | {ratio:.2} |");
}

pub fn share_row(what: &str, found: usize, of: usize) {
    let percentage = 100.0 * found as f64 / of as f64;
    println!("| {what} | {found} | of {of} | {percentage:.0}% |");
}
