//! From an edit to its verdict: `hanoi test` beside `cargo test` in the same crate, both warm.

use crate::measure::{program, row, side_by_side, time};
use anyhow::{Context, Result};
use hanoi::catalogue;
use std::cell::Cell;
use std::fs;
use std::process::Command;

pub fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    time(Command::new(program()).arg("init").arg(scratch.path()))?;
    let mut times = Vec::new();
    for exercise in catalogue::course()? {
        let (folder, edits) = (scratch.path().join(exercise.folder()), Cell::new(0));
        let after_an_edit = |program: &str| {
            let comment = format!("// edit {}\n", edits.replace(edits.get() + 1));
            for (file, text) in exercise.solution().files() {
                fs::write(folder.join(file), format!("{text}{comment}"))?;
            }
            let mut test = Command::new(program);
            time(
                test.arg("test")
                    .current_dir(&folder)
                    .env_remove("CARGO_TARGET_DIR"),
            )
        };
        let (ours, peer) = side_by_side(7, || after_an_edit(program()), || after_an_edit("cargo"))?;
        if exercise.id == "03_solve" {
            row("edit to verdict, `03_solve`", ours, "`cargo test`", peer);
        }
        times.push((exercise.id.clone(), ours, peer));
    }
    times.sort_by(|one, other| {
        one.1
            .div_duration_f64(one.2)
            .total_cmp(&other.1.div_duration_f64(other.2))
    });
    let (id, ours, peer) = times.pop().context("there are no exercises")?;
    row(
        &format!("edit to verdict, slowest beside its peer: `{id}`"),
        ours,
        "`cargo test`",
        peer,
    );
    Ok(())
}
