//! `watch` in a real terminal, 80 columns wide. These tests need tmux, so `.ci/run` is what runs them.

use crate::student::first_call_wrong;
use crate::student::support::{Scratch, cache};
use hanoi::catalogue;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

pub struct Terminal(tempfile::TempDir);

impl Terminal {
    pub fn running(workspace: &Path, arguments: &str) -> Terminal {
        let terminal = Terminal(tempfile::tempdir().unwrap());
        let script = format!("\"$0\" {arguments}; echo ended with $?; exec cat");
        let root = workspace.to_str().unwrap();
        let new = [
            "new-session",
            "-d",
            "-x",
            "80",
            "-y",
            "40",
            "-c",
            root,
            "sh",
            "-c",
        ];
        terminal.tmux(&[&new[..], &[&script, env!("CARGO_BIN_EXE_hanoi")]].concat());
        terminal
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        tmux.args(["-u", "-f", "/dev/null", "-S"])
            .arg(self.0.path().join("socket"));
        let output = tmux
            .args(arguments)
            .env("HANOI_CACHE", cache())
            .env("VISUAL", "./nano")
            .output()
            .unwrap();
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    pub fn press(&self, key: &str) {
        self.tmux(&["send-keys", key]);
    }

    #[track_caller]
    pub fn shows(&self, text: &str) {
        let began = Instant::now();
        loop {
            let screen = self.tmux(&["capture-pane", "-p"]);
            if screen.contains(text) {
                return;
            }
            assert!(began.elapsed().as_secs() < 60, "no `{text}` in\n{screen}");
            thread::sleep(Duration::from_millis(30));
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
#[ignore = "needs tmux"]
fn each_save_gets_a_verdict_and_each_key_its_page() {
    let workspace = Scratch::new();
    let terminal = Terminal::running(&workspace.root, "");
    terminal.shows("01_puzzle: not started");

    // As an editor does that saves by renaming, and in another exercise than the current one.
    let draft = workspace.root.join("draft");
    fs::write(&draft, first_call_wrong()).unwrap();
    fs::rename(draft, workspace.lib("03_solve")).unwrap();
    terminal.shows("where disk 2 has to go");
    for (key, page) in [
        ("h", "hint 1 of 3"),
        ("t", "at the deepest"),
        ("l", "▸ ✗ 03_solve"),
        ("Escape", "Look at"),
    ] {
        terminal.press(key);
        terminal.shows(page);
    }

    workspace.solve("03_solve");
    terminal.shows("Press s to compare");
    terminal.press("s");
    terminal.shows("// Clear the way");
    terminal.press("n");
    terminal.shows("✗ 04_debug");
    terminal.press("q");
    terminal.shows("ended with 0");

    let again = Terminal::running(&workspace.root, "watch");
    again.shows(&format!(" 1/{}  04_debug", catalogue::course_ids().count()));
}

#[test]
#[ignore = "needs tmux"]
fn watching_goes_on_while_progress_cannot_be_saved() {
    let workspace = Scratch::new();
    let terminal = Terminal::running(&workspace.root, "");
    terminal.shows("01_puzzle: waiting for a save");
    let lock = workspace.root.join(".hanoi/lock");
    fs::remove_file(&lock).unwrap();
    fs::create_dir(&lock).unwrap();
    fs::write(workspace.lib("03_solve"), first_call_wrong()).unwrap();
    terminal.shows("where disk 2 has to go");
    terminal.shows("Progress is not saved: cannot write in");

    fs::remove_dir(&lock).unwrap();
    workspace.solve("03_solve");
    terminal.shows(&format!(" 1/{}  03_solve", catalogue::course_ids().count()));
}

#[test]
#[ignore = "needs tmux"]
fn a_newer_save_replaces_a_run_that_is_still_going() {
    let workspace = Scratch::new();
    let started = workspace.root.join("started");
    // It sleeps, since a loop would be stopped by its count of steps and called again.
    let slow = format!("pub fn solve(_: &mut hanoi_kit::Tower, _: u32, _: hanoi_kit::Peg, _: hanoi_kit::Peg, _: hanoi_kit::Peg) {{
        use std::io::Write;
        std::fs::File::options().create(true).append(true).open({started:?}).unwrap().write_all(b\"x\").unwrap();
        std::thread::sleep(std::time::Duration::MAX); }}");
    workspace.write("03_solve", slow);
    let terminal = Terminal::running(&workspace.root, "watch 3");
    while !started.exists() {
        terminal.shows("03_solve");
    }
    workspace.solve("03_solve");
    terminal.shows("every check passes");
    // Left to finish, the run would have called the function for each of its checks.
    assert_eq!(fs::read(started).unwrap(), b"x");
}

#[test]
#[ignore = "needs tmux"]
fn the_course_ends_in_a_review_and_practice_goes_on_inside() {
    let workspace = Scratch::new();
    let terminal = Terminal::running(&workspace.root, "watch 21");
    terminal.shows("21_memo: not started");
    terminal.press("n");
    terminal.shows("That was the last exercise");
    terminal.press("r");
    terminal.shows("The sum of the decimal digits");
    workspace.write(
        "digit_sum",
        crate::problems::file("digit_sum", "src/lib.rs"),
    );
    terminal.shows("Press s to compare");
    for (key, page) in [
        ("n", "(numbers, 2 of 7)"),
        ("l", "▸ ○ count_sevens"),
        ("v", "(review, 1 of 5)"),
        ("n", "(review, 2 of 5)"),
        ("c", "01_puzzle: not started"),
    ] {
        terminal.press(key);
        terminal.shows(page);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs tmux"]
fn a_key_hands_the_terminal_to_the_editor_at_the_line_at_fault() {
    use std::os::unix::fs::PermissionsExt;
    let workspace = Scratch::new();
    workspace.write("03_solve", first_call_wrong());
    let line = workspace.json("test 3 --json")["exercises"][0]["failure"]["line"].clone();
    let editor = workspace.root.join("nano");
    fs::write(&editor, "#!/bin/sh\necho \"$1 ${2##*/}\"; read -r key\n").unwrap();
    fs::set_permissions(&editor, fs::Permissions::from_mode(0o755)).unwrap();
    let terminal = Terminal::running(&workspace.root, "watch 3");
    terminal.shows("Look at");
    terminal.press("e");
    terminal.shows(&format!("+{line} lib.rs"));
    terminal.press("Enter");
    terminal.shows("Look at");
}
