//! A student's commands in a Python workspace, and what they say where Python is lacking.

use super::desk::*;
use crate::support::needs::lacks_python;

fn with_starter() -> Desk {
    let desk = with_digits();
    run(&desk, "", "init starter --assignment lab.toml", 0);
    desk
}

#[test]
fn a_python_workspace_holds_no_rust_and_says_what_it_offers() {
    let desk = Desk::new();
    let offer = "`hanoi practice`";
    assert_says(
        &unwrapped(&run(&desk, "", "init here --language python", 0)),
        offer,
    );
    assert_eq!(
        files_under(&desk, "here"),
        [".gitignore", "README.md", "hanoi.toml"]
    );
    for command in ["test", "test --all", "test 3", "list", "hint"] {
        assert_says(&unwrapped(&run(&desk, "here", command, 2)), offer);
    }
    assert_says(&run(&desk, "here", "init", 0), "has everything");
    assert_says(
        &run(&desk, "here", "init --language rust", 2),
        "is a Python workspace",
    );
    assert_eq!(files_under(&desk, "here").len(), 3);
}

#[test]
fn an_answer_is_tested_traced_handed_in_and_reset() {
    if lacks_python() {
        return;
    }
    let (desk, file) = (with_starter(), format!("starter/{IN_PLACE}"));
    let stub = desk.read(&file);
    assert_says(
        &run(&desk, "starter", "watch", 0),
        &format!("Edit  {IN_PLACE}"),
    );
    assert_says(&run(&desk, "starter", "test", 1), "not started");

    desk.put(&file, wrong());
    assert_says(&run(&desk, "starter", "test", 1), &format!("{IN_PLACE}:3"));
    let failure = &json(&desk, "starter", "test --json", 1)["exercises"][0]["failure"];
    assert_eq!(
        (&failure["file"], &failure["line"]),
        (&"digits.py".into(), &3.into())
    );
    let hints = [(); 2].map(|()| run(&desk, "starter", "hint", 0));
    assert_says(&hints[1], "This makes it pass");
    assert_says(
        &run(&desk, "starter", "trace --html", 0),
        "digit_sum(0)  = 1",
    );
    assert_says(&desk.read("starter/trace.html"), "def digit_sum(n):");

    let in_two_files = format!("from base import TEN\n{}", RIGHT.replace("10", "TEN"));
    desk.put(&file, in_two_files)
        .put("starter/exercises/digits/base.py", "TEN = 10");
    run(&desk, "starter/exercises/digits", "test", 0);
    run(&desk, "starter", "submit --out ../class/one.zip", 0);
    run(&desk, "", "grade class --assignment lab.toml --out out", 0);
    assert_eq!(desk.marks().full(), ["one"]);

    run(&desk, "starter", "reset", 0);
    assert_eq!(desk.read(&file), stub);
    let kept = files_under(&desk, "starter/.hanoi/kept");
    assert_says(
        &desk.read(&format!("starter/.hanoi/kept/{}", kept[0])),
        "TEN",
    );
}

#[test]
#[ignore = "needs tmux"]
fn each_save_gets_a_verdict_in_the_terminal() {
    let (desk, file) = (with_starter(), format!("starter/{IN_PLACE}"));
    let terminal = crate::student::Terminal::running(&desk.path("starter"), "");
    terminal.shows("digits: not started");
    desk.put(&file, wrong());
    terminal.shows(&format!("{IN_PLACE}:3"));
    for (key, page) in [("h", "hint 1 of 2"), ("t", "at the deepest")] {
        terminal.press(key);
        terminal.shows(page);
    }
    desk.put(&file, RIGHT);
    terminal.shows("`hanoi submit` packs");
    terminal.press("q");
    terminal.shows("ended with 0");
}

#[test]
fn the_doctor_says_which_languages_can_be_graded() {
    if lacks_python() {
        return;
    }
    let desk = Desk::new();
    assert_says(&desk.run("doctor"), "can grade Rust and Python");
    assert_says(&run(&desk, "", "doctor", 0), "can grade Python");
    desk.run("init here --language python");
    let mut doctor = desk.command("doctor");
    doctor
        .current_dir(desk.path("here"))
        .env("PYTHON", "no-such-python");
    let output = doctor.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_says(&String::from_utf8_lossy(&output.stdout), "✗ interpreter");
}

#[test]
#[cfg(unix)]
fn an_interpreter_that_is_missing_old_or_broken_is_named() {
    use crate::class::support::refused;
    let desk = with_digits();
    let old = r#"echo '{"version": [3, 9, 18], "program": "/", "folders": []}'"#;
    for (name, script) in [("old", old), ("broken", "echo no such version >&2; exit 1")] {
        // A file that this process has written may be open in a fork of it, and then cannot be run.
        let mut writer = std::process::Command::new("sh");
        writer.args([
            "-c",
            "printf '#!/bin/sh\\n%s' \"$1\" > \"$0\" && chmod +x \"$0\"",
        ]);
        succeeded(writer.arg(desk.path(name)).arg(script).output().unwrap());
    }
    desk.put("class/one.py", RIGHT);
    for (name, words) in [
        ("missing", "there is no such program"),
        ("old", "is Python 3.9.18, which is too old"),
        ("broken", "no such version"),
    ] {
        for arguments in [
            "trace class/one.py 'digit_sum(1)'",
            "grade class --assignment lab.toml --out out",
        ] {
            let mut command = hanoi(&desk, "", arguments);
            let said = unwrapped(&refused(
                command.env("PYTHON", desk.path(name)).output().unwrap(),
            ));
            assert_says(&said, words);
            assert_says(&said, "Install Python 3.10 or later");
        }
    }
}
