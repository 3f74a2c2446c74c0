//! `check --run` on real programs.

use crate::lists::commands::{Ran, hanoi};
use crate::support::needs::lacks;
use serde_json::{Value, json};
use std::process::Command;

const HERE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lists/programs");

fn run(command: &str, flags: &str) -> Ran {
    hanoi(
        &format!("check --run {} {flags}", shlex::try_quote(command).unwrap()),
        "",
    )
}

fn python(slip: &str, flags: &str) -> Ran {
    run(&format!("python3 '{HERE}/hanoi.py' {slip}"), flags)
}

/// The exit status, the verdict, the size, and the fault's kind.
fn summary(ran: Ran) -> Value {
    assert_ne!(ran.status, 2, "{}", ran.stderr);
    let json = ran.json();
    json!([
        ran.status,
        json["verdict"],
        json["disks"],
        json["fault"]["kind"]
    ])
}

#[test]
fn a_python_program_is_judged_at_its_smallest_failing_size() {
    if lacks("python3") {
        return;
    }
    let judged = |slip, flags| summary(python(slip, &format!("--json {flags}")));
    assert_eq!(judged("", "--sizes 0..6"), json!([0, "optimal", 6, null]));
    assert_eq!(judged("terse", "-n 4"), json!([0, "optimal", 4, null]));
    assert_eq!(
        judged("second-call", ""),
        json!([1, "illegal", 2, "wrong-disk"])
    );
    assert_eq!(judged("count", ""), json!([1, "miscounted", 3, null]));
    assert_eq!(judged("endless", ""), json!([1, "unfinished", 3, "crash"]));
    assert_eq!(judged("", "--to B"), json!([1, "unfinished", 1, null]));
    assert_eq!(python("count", "--json").json()["passed"], json!([1, 2]));
}

#[test]
fn the_report_says_why_and_how_to_see_it_again() {
    if lacks("python3") {
        return;
    }
    let report = python("second-call", "").stdout.replace(HERE, ".");
    insta::assert_snapshot!(report);
    let endless = python("endless", "").stdout;
    assert!(
        endless.contains("RecursionError") && endless.contains("base case"),
        "{endless}"
    );
}

#[test]
fn a_c_program_must_use_the_same_pegs_at_every_size() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("hanoi");
    let judged = |define: &str| {
        let built = Command::new("cc")
            .args([define, &format!("{HERE}/hanoi.c"), "-o"])
            .arg(&program)
            .status();
        assert!(built.unwrap().success());
        summary(run(&format!("'{}' {{n}}", program.display()), "--json"))
    };
    assert_eq!(judged("-DPARITY"), json!([0, "optimal", 10, null]));
    assert_eq!(judged("-UPARITY"), json!([1, "unfinished", 2, null]));
}

#[test]
fn a_runaway_or_silent_program_fails_with_its_cause() {
    let cases = [
        ("sleep 60", "--timeout 0.2", "timeout"),
        ("yes thinking", "", "too-much-output"),
        ("yes 'A -> C'", "", "empty-peg"),
        ("true", "", "no-moves"),
        ("echo 'A -> C'; exit 3", "", "crash"),
    ];
    for (command, flags, kind) in cases {
        let found = summary(run(command, &format!("--json {flags}")));
        assert_eq!(
            (&found[0], &found[3]),
            (&json!(1), &json!(kind)),
            "{command}"
        );
    }
}

#[test]
fn a_larger_size_shows_how_to_read_a_small_one() {
    let hanoi = env!("CARGO_BIN_EXE_hanoi");
    let command =
        format!("'{hanoi}' solve -n {{n}} --pegs oak,elm,ash --notation '{{from}} {{to}}'");
    assert_eq!(
        summary(run(&command, "--json -n 5")),
        json!([0, "optimal", 5, null])
    );
}

#[test]
fn a_command_that_cannot_start_is_not_judged() {
    let ran = run("./no-such-program {n}", "");
    assert!(
        ran.status == 2 && ran.stderr.contains("could not be started"),
        "{}",
        ran.stderr
    );
}

#[test]
fn a_program_that_waits_for_a_key_is_right() {
    let solve = format!("'{}' solve -n", env!("CARGO_BIN_EXE_hanoi"));
    for command in [
        format!("{solve} {{n}}; read key"),
        format!("read n; {solve} $n; until [ \"$again\" = n ]; do read again || exit 1; done"),
    ] {
        let json = run(&command, "--json -n 3").json();
        assert_eq!(
            (&json["verdict"], &json["waits"]),
            (&json!("optimal"), &json!(true)),
            "{command}"
        );
    }
    let asleep = run(&format!("{solve} {{n}}; sleep 60"), "--timeout 0.5");
    assert!(
        asleep.status == 2 && asleep.stderr.contains("printed a right list"),
        "{}",
        asleep.stderr
    );
}

#[test]
fn a_program_that_ignores_its_size_is_told_so() {
    let ran = run("echo AC AB CB AC BA BC AC # {n}", "");
    assert!(
        ran.status == 1 && ran.stdout.contains("same at every size"),
        "{}",
        ran.stdout
    );
}
