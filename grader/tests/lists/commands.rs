//! `check`, `solve` and `play` as their users meet them.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};
use std::fs;

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

pub fn hanoi(arguments: &str, input: &str) -> Ran {
    let mut command = cargo_bin_cmd!("hanoi");
    let output = command
        .args(shlex::split(arguments).unwrap())
        .write_stdin(input)
        .output()
        .unwrap();
    Ran {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

#[test]
fn each_verdict_is_explained() {
    let cases = [
        (
            "check",
            "Enter n: 3\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3\nNone\n",
            0,
        ),
        (
            "check",
            "A -> C\nA -> C\nB -> C\nA -> C\nB -> C\nB -> C\nA -> C\n",
            1,
        ),
        (
            "check",
            "left => right\nleft => middle\nright => middle\nleft => right\nmiddle => left\n",
            1,
        ),
        ("check --to C", "AB AC BC AB CA CB AB", 1),
        ("check", "AC\nAB\nCA\nAB\nAC\nBA\nBC\nAC\n", 1),
        ("check", "8\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3\n", 1),
        (
            "check",
            "Move disk 1 from A to B\nMove disk 1 from A to C\nMove disk 1 from B to C\n",
            1,
        ),
        ("check", "[2, 1] [] []\n[] [] [2, 1]\n", 1),
        ("check --rules magnetic", "AB\nBC\nCA\nAB\n", 1),
    ];
    let report = |(arguments, input, status): (&str, &str, i32)| {
        let ran = hanoi(arguments, input);
        assert_eq!((ran.status, ran.stderr.as_str()), (status, ""), "{input}");
        format!("$ hanoi {arguments} < {input:?}\n{}", ran.stdout)
    };
    insta::assert_snapshot!(cases.map(report).join("\n"));
}

#[test]
fn the_help_spells_out_the_sizes_placeholder() {
    assert_eq!(hanoi("check --help", "").stdout.matches("{n}").count(), 2);
}

#[test]
fn json_follows_the_contract() {
    let found = hanoi("check --json", "Hanoi\nAC\nAC\nBC\nAC\nBC\nBC\nAC\n").json();
    let expected = json!({"format": 1, "verdict": "illegal", "disks": 3, "moves": 7, "optimum": "7",
        "fault": {"kind": "larger-on-smaller", "move": 2, "line": 3}});
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&found[key], value);
    }
    let conjectured = hanoi(
        "check --json --pegs 5",
        &hanoi("solve -n 20 --pegs 5", "").stdout,
    );
    let found = conjectured.json();
    assert_eq!(
        (conjectured.status, &found["verdict"]),
        (0, &json!("solved"))
    );
    assert_eq!(
        (&found["optimum"], &found["shortest_known"]),
        (&Value::Null, &json!("111"))
    );
    let empty = hanoi("check --json", "");
    assert_eq!((empty.status, empty.stdout.as_str()), (2, ""));
}

#[test]
fn a_lists_own_text_cannot_act_on_the_terminal() {
    let ran = hanoi("check", "A -> C\nA -> C \x1b]0;title\x07\x08\u{202e}\n");
    assert_eq!(ran.status, 1);
    assert!(
        !ran.stdout.contains(['\x1b', '\x07', '\x08', '\u{202e}']),
        "{:?}",
        ran.stdout
    );
}

#[test]
fn the_page_replaces_only_an_earlier_page() {
    let folder = tempfile::tempdir().unwrap();
    let [list, page] = ["moves.txt", "replay.html"].map(|name| folder.path().join(name));
    let quoted = |path: &std::path::Path| {
        shlex::try_quote(path.to_str().unwrap())
            .unwrap()
            .into_owned()
    };
    fs::write(&list, "<blink>\nA -> C\nA -> C\n").unwrap();
    for _ in 0..2 {
        assert_eq!(
            hanoi(
                &format!("check {} --html {}", quoted(&list), quoted(&page)),
                ""
            )
            .status,
            1
        );
    }
    let html = fs::read_to_string(&page).unwrap();
    assert!(html.contains("Move 2 puts disk 2 on disk 1.") && !html.contains("<blink>"));
    let onto_itself = hanoi(&format!("check {0} --html {0}", quoted(&list)), "");
    assert!(onto_itself.status == 2 && onto_itself.stderr.contains("not a replay page"));
    assert!(fs::read_to_string(&list).unwrap().starts_with("<blink>"));
}

#[test]
fn the_page_of_a_long_list_leads_up_to_its_fault() {
    let list = hanoi("solve -n 15", "").stdout + "A -> B\n";
    let replay =
        hanoi::report::list::replay(&crate::lists::reports::checked(list, Some(15)).unwrap());
    assert_eq!(replay.moves_before + replay.events.len() as u64, 1 << 15);
    assert_eq!(replay.fault, Some(replay.events.len() - 1));
}

#[test]
fn solve_prints_what_is_asked_and_no_more() {
    let cases = [
        ("-n 2", "A -> B\nA -> C\nB -> C\n"),
        ("-n 0", ""),
        (
            "-n 2 --method gray --pegs x,y,z --to y",
            "x -> z\nx -> y\nz -> y\n",
        ),
        ("-n 2 --notation cses", "3\n1 2\n1 3\n2 3\n"),
        (
            "-n 1 --notation geeksforgeeks",
            "move disk 1 from rod 1 to rod 3\n1\n",
        ),
        (
            "-n 2 --notation '{step}/{disk} {direction}'",
            "1/1 right\n2/2 left\n3/1 right\n",
        ),
        ("-n 64 --count", "18446744073709551615\n"),
        (
            "-n 64 --move 9223372036854775808 --notation sentence",
            "Move disk 64 from A to C\n",
        ),
        ("-n 8 --after 216", "CCABBAAA\n"),
        (
            "-n 2 --rules bicolor --after 10",
            "A: 2b 1b  B: 2r 1r  C:\n",
        ),
    ];
    for (arguments, expected) in cases {
        let ran = hanoi(&format!("solve {arguments}"), "");
        assert_eq!(
            (ran.status, ran.stdout.as_str(), ran.stderr.as_str()),
            (0, expected, "")
        );
    }
    let object = hanoi("solve -n 2 --json", "").json();
    assert_eq!(
        (&object["count"], &object["moves"]),
        (&json!("3"), &json!([["A", "B"], ["A", "C"], ["B", "C"]]))
    );
    let conjectured = hanoi("solve -n 64 --pegs 5 --count", "");
    assert!(conjectured.stdout == "1535\n" && conjectured.stderr.contains("conjecture"));
}

#[test]
fn solve_refuses_what_it_cannot_do() {
    let cases = [
        ("-n 3 --move 0", "count from 1"),
        ("-n 3 --move 8", "only 7 moves"),
        ("-n 3 --after 8", "only 7 moves"),
        ("-n 3 --notation morse", "no notation `morse`"),
        (
            "-n 3 --rules cyclic --method binary",
            "under the classic rules",
        ),
        (
            "-n 30 --rules magnetic --pegs 4",
            "the magnetic rules on 4 pegs",
        ),
    ];
    for (arguments, cause) in cases {
        let ran = hanoi(&format!("solve {arguments}"), "");
        assert!(
            ran.status == 2 && ran.stdout.is_empty() && ran.stderr.contains(cause),
            "{}",
            ran.stderr
        );
    }
}

#[test]
fn check_reads_every_notation_that_solve_writes() {
    for (notation, _) in hanoi_core::notation::NOTATIONS {
        for puzzle in [
            "-n 1",
            "-n 12",
            "-n 5 --rules cyclic",
            "-n 7 --pegs 4",
            "--start BCAAB --goal ABBCA",
        ] {
            let list = hanoi(&format!("solve {puzzle} --notation {notation}"), "").stdout;
            let ran = hanoi(&format!("check {puzzle}"), &list);
            assert_eq!(
                ran.status, 0,
                "{notation} {puzzle}: {}{}",
                ran.stdout, ran.stderr
            );
        }
    }
}

#[test]
fn a_closed_pipe_ends_solve_quietly() {
    use std::process::{Command, Stdio};
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command
        .args(["solve", "-n", "64"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn the_game_can_be_played_line_by_line() {
    let ran = hanoi(
        "play -n 2",
        "ac\nA C\nwhat\nundo\nhint\n1 -> 3\ncb\nac bc\n",
    );
    assert_eq!(ran.status, 0);
    insta::assert_snapshot!(ran.stdout);
}
