//! `check` beside `wc -l`, and `solve` beside the textbook recursion in C.

use crate::measure::{program, row, side_by_side, time};
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

const DISKS: &str = "24";
const RUNS: usize = 7;

const TEXTBOOK: &str = r#"
#include <stdio.h>
#include <stdlib.h>

static void hanoi(int n, char from, char to, char spare) {
    if (n == 0) return;
    hanoi(n - 1, from, spare, to);
    PRINT;
    hanoi(n - 1, spare, to, from);
}

int main(int argc, char **argv) {
    hanoi(atoi(argv[argc - 1]), 'A', 'C', 'B');
    return 0;
}
"#;

pub fn run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let list = folder.path().join("moves.txt");
    let solve = |notation| {
        let mut command = Command::new(program());
        command.args(["solve", "-n", DISKS, "--notation", notation]);
        command
    };
    let lists = [
        ("arrow", "`A -> C`"),
        ("cses", "`1 3`"),
        ("sentence", "`Move disk 1 from A to C`"),
        ("numbered", "`1. A -> C`"),
        ("pair", "`AC`"),
        ("disk {disk} to {to}", "`disk 1 to C`"),
    ];
    for (notation, example) in lists {
        ensure!(
            solve(notation)
                .stdout(File::create(&list)?)
                .status()?
                .success()
        );
        let check = || time(Command::new(program()).arg("check").arg(&list));
        let count = || time(Command::new("wc").arg("-l").arg(&list));
        let (ours, peer) = side_by_side(RUNS, check, count)?;
        row(
            &format!("`check`, {DISKS} disks as {example}"),
            ours,
            "`wc -l`",
            peer,
        );
        memory_row(&list, example)?;
    }

    let prints = [
        ("arrow", lists[0].1, r#"printf("%c -> %c\n", from, to)"#),
        (
            "sentence",
            lists[2].1,
            r#"printf("Move disk %d from %c to %c\n", n, from, to)"#,
        ),
    ];
    for (notation, example, print) in prints {
        let [source, program] = ["hanoi.c", "hanoi"].map(|name| folder.path().join(name));
        fs::write(&source, TEXTBOOK.replace("PRINT", print))?;
        time(
            Command::new("cc")
                .arg("-O2")
                .arg(&source)
                .arg("-o")
                .arg(&program),
        )?;
        let textbook = || time(Command::new(&program).arg(DISKS));
        let (ours, peer) = side_by_side(RUNS, || time(&mut solve(notation)), textbook)?;
        row(
            &format!("`solve`, {DISKS} disks as {example}"),
            ours,
            "C with `printf`",
            peer,
        );
    }
    Ok(())
}

/// The most resident memory that checking a list takes, beside the list's own size.
fn memory_row(list: &Path, example: &str) -> Result<()> {
    let mut command = Command::new("time");
    let output = command
        .args(["-f", "%M", program(), "check"])
        .arg(list)
        .output();
    let output = output.context("measuring memory needs GNU time")?;
    let kilobytes: f64 = String::from_utf8(output.stderr)?.trim().parse()?;
    let (ours, size) = (
        kilobytes * 1024.0 / 1e6,
        fs::metadata(list)?.len() as f64 / 1e6,
    );
    println!(
        "| memory of `check`, as {example} | {ours:.1} MB | the list: {size:.0} MB | {:.2} |",
        ours / size
    );
    Ok(())
}
