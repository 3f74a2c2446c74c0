//! An instructor's own exercise: making it, and grading a right answer, beside `cargo test`.

use crate::measure::{program, row, side_by_side, time};
use anyhow::Result;
use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::process::Command;

pub fn run() -> Result<()> {
    for id in ["gcd", "quick_sort", "search_tree", "subsets", "fibonacci"] {
        let scratch = tempfile::tempdir()?;
        let solution =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/author/solutions/{id}.rs"));
        let hanoi = |arguments: &[&str]| {
            time(
                Command::new(program())
                    .args(arguments)
                    .current_dir(&scratch),
            )
        };
        let making =
            hanoi(&["new", id, "--from", &solution.to_string_lossy()])? + hanoi(&["verify", id])?;
        fs::write(
            scratch.path().join("lab.toml"),
            format!("[[exercise]]\npath = \"{id}\""),
        )?;
        hanoi(&["init", "starter", "--assignment", "lab.toml"])?;
        let (folder, edits) = (
            scratch.path().join("starter/exercises").join(id),
            Cell::new(0),
        );
        let after_an_edit = |program: &str| {
            let comment = format!("// edit {}\n", edits.replace(edits.get() + 1));
            fs::write(
                folder.join("src/lib.rs"),
                fs::read_to_string(&solution)? + &comment,
            )?;
            time(
                Command::new(program)
                    .arg("test")
                    .current_dir(&folder)
                    .env_remove("CARGO_TARGET_DIR"),
            )
        };
        let (ours, peer) = side_by_side(7, || after_an_edit(program()), || after_an_edit("cargo"))?;
        row(
            &format!("edit to verdict, `{id}`"),
            ours,
            "`cargo test`",
            peer,
        );
        row(
            &format!("`new` and `verify`, `{id}`"),
            making,
            "`cargo test`",
            peer,
        );
    }
    Ok(())
}
