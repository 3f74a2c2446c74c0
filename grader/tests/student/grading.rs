//! `test`, `list`, `doctor`, and `watch` without a terminal.

use crate::student::first_call_wrong;
use crate::student::support::{Scratch, hanoi_in};
use hanoi::catalogue;
use insta::assert_snapshot;
use predicates::prelude::*;
use predicates::str::contains;
use serde_json::json;
use std::fs;

#[test]
fn the_exit_status_tells_right_from_wrong_from_unjudged() {
    let workspace = Scratch::new();
    workspace
        .hanoi("test 3")
        .assert()
        .code(1)
        .stdout(contains("not started"));
    workspace.write("03_solve", first_call_wrong());
    workspace.hanoi("test 3").assert().code(1);
    workspace.solve("03_solve");
    for name in [
        "3",
        "03",
        "solve",
        "03_solve",
        "ex03_solve",
        "exercises/03_solve/src/lib.rs",
    ] {
        workspace
            .hanoi("test")
            .arg(name)
            .assert()
            .code(0)
            .stdout(contains("✓ 03_solve"));
    }
    workspace.hanoi("test 3 4").assert().code(1);
    workspace
        .hanoi("test 99")
        .assert()
        .code(2)
        .stderr(contains("no exercise is called `99`"));
}

#[test]
fn json_has_the_fields_of_the_contract() {
    let workspace = Scratch::new();
    workspace.write("03_solve", first_call_wrong());
    let results = workspace.json("test solve --json");
    let result = &results["exercises"][0];
    assert_eq!(results["format"], 1);
    assert_eq!(
        json!([
            result["id"],
            result["status"],
            result["score"],
            result["max_score"]
        ]),
        json!(["03_solve", "fail", 2, 10])
    );
    let failure = ["kind", "disks", "move", "file", "line"].map(|field| &result["failure"][field]);
    assert_eq!(
        json!(failure),
        json!(["illegal-move", 2, 2, "src/lib.rs", 11])
    );
    assert_eq!(result["checks"][0]["status"], "pass");
}

#[test]
fn a_file_saved_on_windows_gets_the_same_report() {
    let workspace = Scratch::new();
    let source = first_call_wrong() + "// café\n";
    workspace.write("03_solve", &source);
    let clean = workspace.stdout("test 3");
    assert!(!clean.contains('\x1b'));
    let crlf = source.replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{crlf}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let latin = crlf.chars().map(|letter| letter as u8).collect();
    for bytes in [format!("\u{feff}{crlf}").into_bytes(), utf16, latin] {
        workspace.write("03_solve", bytes);
        assert_eq!(workspace.stdout("test 3"), clean);
    }
}

#[test]
fn the_current_exercise_is_the_folders_or_else_the_next_unsolved() {
    let workspace = Scratch::new();
    workspace.solve("01_puzzle");
    workspace
        .hanoi("test")
        .assert()
        .success()
        .stdout(contains("Next: book/02_recursion.html"));
    workspace
        .hanoi("test")
        .assert()
        .stdout(contains("○ 02_recursion"));
    workspace.write(
        "03_solve",
        catalogue::find("3").unwrap().solution().sources["src/lib.rs"]
            .replace("from, spare, to", "from, to, spare"),
    );
    let mut inside = hanoi_in(&workspace.root.join("exercises/03_solve/src"));
    inside
        .arg("test")
        .assert()
        .stdout(contains("Look at ../../../exercises/03_solve/src/lib.rs"));
}

#[test]
fn what_is_missing_is_named_with_what_to_do() {
    let workspace = Scratch::new();
    let mut no_compiler = workspace.hanoi("test 1 --json");
    no_compiler.env("PATH", "").env_remove("RUSTC");
    no_compiler
        .assert()
        .code(2)
        .stdout("")
        .stderr(contains("rustup.rs"));

    fs::remove_file(workspace.lib("02_recursion")).unwrap();
    let advice = contains("hanoi reset 02_recursion");
    workspace
        .hanoi("test 1 2")
        .assert()
        .code(2)
        .stdout(contains("01_puzzle"))
        .stderr(advice);

    workspace.write("03_solve", " ".repeat(2 << 20));
    workspace
        .hanoi("test 3")
        .assert()
        .code(2)
        .stderr(contains("larger than the limit"));

    let elsewhere = tempfile::tempdir().unwrap();
    hanoi_in(elsewhere.path())
        .arg("test")
        .assert()
        .code(2)
        .stderr(contains("hanoi start"));
}

#[test]
fn a_missing_proof_is_added_and_counts_as_not_started() {
    let workspace = Scratch::new();
    workspace.solve("05_induction");
    let proof = workspace.root.join("exercises/05_induction/proof.txt");
    fs::remove_file(&proof).unwrap();
    assert_eq!(
        workspace.json("test 5 --json")["exercises"][0]["status"],
        "todo"
    );
    assert!(fs::read_to_string(proof).unwrap().contains("claim:"));
}

#[test]
fn the_list_follows_the_files_and_not_old_verdicts() {
    let workspace = Scratch::new();
    workspace.solve("01_puzzle");
    workspace.solve("03_solve");
    workspace.hanoi("test 1 3").assert().success();
    workspace.write("03_solve", first_call_wrong());
    let list = workspace.stdout("list");
    assert_snapshot!(list.lines().take(4).collect::<Vec<_>>().join("\n"));
    assert!(list.contains("\n\n1 of "));
    assert_eq!(workspace.json("list --json")["current"], "02_recursion");
}

#[test]
fn without_a_terminal_watch_says_where_things_stand_and_succeeds() {
    let workspace = Scratch::new();
    for command in ["", "watch"] {
        let stands = contains("Edit  exercises/01_puzzle/src/lib.rs").and(contains("not started"));
        workspace.hanoi(command).assert().success().stdout(stands);
    }
}

#[test]
fn the_doctor_says_what_is_there_and_what_is_not() {
    let workspace = Scratch::new();
    let healthy = contains("✓ grading").and(contains("confinement"));
    workspace.hanoi("doctor").assert().success().stdout(healthy);
    let mut no_compiler = workspace.hanoi("doctor");
    no_compiler.env("RUSTC", "no-such-compiler");
    no_compiler.assert().code(1).stdout(contains("✗ compiler"));
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let mut completions = hanoi_in(&std::env::temp_dir());
        completions
            .args(["completions", shell])
            .assert()
            .success()
            .stdout(contains("trace"));
    }
}
