//! A fault of the machine or of the diagnosis costs nobody a mark.

use crate::class::support::*;
use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

const GRADE: &str = "grade class --out out --assignment a.toml";
const SHELL: &str = "h() { [ $1 = 0 ] && return; h $(($1-1)) $2 $4 $3; echo \"$2 -> $3\"; h $(($1-1)) $4 $3 $2; }\nh $1 A C B\n";

/// A task whose compiler is the desk's `tools/build.sh`.
fn with_a_task(build: &str) -> Desk {
    let desk = Desk::new();
    let tools = desk.path("tools");
    let task = format!(
        "[[task]]\nid = 'shell'\nfiles = ['hanoi.sh']\nsizes = [1, 2]\nread = [{tools:?}]\n\
         build = 'sh {}/build.sh'\nrun = 'sh hanoi.sh {{n}}'",
        tools.display()
    );
    desk.put("a.toml", task).put("tools/build.sh", build);
    desk
}

/// Grades where a write fails once its file has about a megabyte, as on a disk that is nearly full.
fn grade_with_little_room(desk: &Desk) -> String {
    let grade = desk.command(GRADE);
    let mut limited = Command::new("sh");
    limited
        .args([
            "-c",
            "trap '' XFSZ; ulimit -f 2000; exec \"$0\" \"$@\"",
            HANOI,
        ])
        .args(grade.get_args())
        .current_dir(desk.path(""));
    unwrapped(&succeeded(limited.output().unwrap()))
}

#[test]
fn a_build_that_lacks_room_is_an_error_and_is_tried_again() {
    let desk = with_a_task("head -c 3000000 /dev/zero > object");
    desk.put("class/one/hanoi.sh", SHELL);
    assert_says(&grade_with_little_room(&desk), "no room to work in");
    desk.marks().assert_no_mark("one", "could not be graded");
    assert_says(&desk.run(GRADE), "one: no mark → 10");
}

#[test]
fn a_program_that_only_claims_a_full_disk_keeps_its_zero() {
    let desk = with_a_task("");
    let claim = "echo 'write error: No space left on device' >&2; exit 1";
    desk.put("class/claims/hanoi.sh", claim)
        .put("class/right/hanoi.sh", SHELL);
    assert_says(&desk.run(GRADE), "running 2 new answers");
    let claims = &desk.json("out/results.json")["students"][0];
    assert!(
        claims["total"] == 0.0 && claims["waits_for"].is_null(),
        "{claims}"
    );
    assert_says(&desk.run(GRADE), "running 0 new answers");
}

#[test]
fn a_rust_answer_that_only_claims_a_full_disk_keeps_its_zero() {
    let desk = Desk::new();
    let claim = "compile_error!(\"No space left on device (os error 28)\");";
    desk.put("class/claims/lib.rs", format!("{RIGHT}{claim}"))
        .put("class/exits/lib.rs", right_after("std::process::abort();"));
    let marks = desk.grade("class");
    for student in ["claims", "exits"] {
        assert_eq!(
            [marks.cell(student, "total"), marks.cell(student, "notes")],
            ["0", ""]
        );
    }
}

#[test]
fn a_compiler_that_breaks_gives_no_final_zero() {
    let desk = with_a_task("exit 1");
    desk.put("class/early/hanoi.sh", SHELL);
    assert_says(
        &unwrapped(&desk.run(GRADE)),
        "no answer in its language has printed a move",
    );
    desk.put("tools/build.sh", "");
    assert_says(&desk.run(GRADE), "early: no mark → 10");

    desk.put("class/late/hanoi.sh", format!("{SHELL}# Late."))
        .put("tools/build.sh", "kill -9 $$")
        .run(GRADE);
    desk.marks()
        .assert_no_mark("late", "fails even on an answer that works");
    desk.put("tools/build.sh", "").run(GRADE);
    assert_eq!(desk.marks().full(), ["early", "late"]);
}

/// A Rust compiler that first runs the desk's `rust/bin/before.sh`, which sees its arguments.
fn with_a_compiler(assignment: &str) -> Desk {
    let desk = Desk::new();
    let sysroot = succeeded(
        Command::new("rustc")
            .arg("--print=sysroot")
            .output()
            .unwrap(),
    );
    let rust = desk.path("rust");
    let script = format!(
        "#!/bin/sh\n[ \"$1\" = --print=sysroot ] && exec echo {0}\n. {0}/bin/before.sh\nexec {0}/lib/bin/rustc \"$@\"\n",
        rust.display()
    );
    desk.put("rust/bin/rustc", script)
        .put("rust/bin/before.sh", "")
        .put("a.toml", assignment)
        .put("tmp/.keep", "");
    fs::set_permissions(rust.join("bin/rustc"), Permissions::from_mode(0o755)).unwrap();
    // A confined compiler may read the `lib` beside it.
    symlink(sysroot.trim(), rust.join("lib")).unwrap();
    desk
}

fn command(desk: &Desk, arguments: &str) -> Command {
    let mut command = desk.command(arguments);
    command
        .env("RUSTC", desk.path("rust/bin/rustc"))
        .env("HANOI_CACHE", desk.path("cache"))
        .env("TMPDIR", desk.path("tmp"));
    command
}

#[test]
fn a_rust_compiler_that_cannot_write_is_an_error_and_is_tried_again() {
    let desk = with_a_compiler("exercises = [3]");
    let error = r#"{"level":"error","message":"could not write output: No space left on device (os error 28)","spans":[],"children":[]}"#;
    let fails = format!("grep -rqs unlucky exercises && {{ echo '{error}' >&2; exit 1; }}");
    desk.put("rust/bin/before.sh", fails)
        .put("class/one/lib.rs", right_after("let _unlucky = ();"));
    succeeded(command(&desk, GRADE).output().unwrap());
    desk.marks()
        .assert_no_mark("one", "cannot build programs on this machine");
    desk.put("rust/bin/before.sh", "");
    succeeded(command(&desk, GRADE).output().unwrap());
    assert_eq!(desk.marks().full(), ["one"]);
}

/// Only the search for a repair asks for short errors. This stalls it, and leaves the id of its worker.
const STALL: &str =
    "case \"$*\" in *diagnostic-short*) echo $PPID > \"$HOME/stalled\"; exec sleep 100;; esac";

/// The id of the worker whose diagnosis has stalled, or `None` once the run has ended.
fn stalled_worker(run: &mut Child, temporary: &Path) -> Option<i32> {
    let began = Instant::now();
    while run.try_wait().unwrap().is_none() {
        assert!(began.elapsed() < Duration::from_secs(300));
        let mut files = walkdir::WalkDir::new(temporary).into_iter().flatten();
        if let Some(file) = files.find(|file| file.file_name() == "stalled")
            && let Ok(text) = fs::read_to_string(file.path())
            && let Ok(worker) = text.trim().parse()
        {
            fs::remove_file(file.path()).unwrap();
            return Some(worker);
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    None
}

#[test]
fn a_mark_survives_a_worker_that_dies_in_the_diagnosis() {
    let desk = with_a_compiler("exercises = [3]");
    desk.put("rust/bin/before.sh", STALL)
        .put("class/one/lib.rs", wrong());
    let grade_and_kill = || {
        let mut run = command(&desk, GRADE).stdout(Stdio::null()).spawn().unwrap();
        while let Some(worker) = stalled_worker(&mut run, &desk.path("tmp")) {
            // SAFETY: `kill` takes no pointer.
            unsafe { libc::kill(worker, libc::SIGKILL) };
        }
        assert!(run.wait().unwrap().success());
        desk.json("out/results.json")["students"][0].take()
    };
    let one = grade_and_kill();
    assert!(one["total"] == 2.0 && one["waits_for"].is_null(), "{one}");
    let feedback = desk.read("out/feedback/one.txt");
    assert_says(&feedback, "wrong with 2 disks");
    assert!(!feedback.contains("Look at"));

    desk.put("a.toml", "exercises = [3]\nnear_miss = 70");
    assert_says(
        grade_and_kill()["waits_for"].as_str().unwrap(),
        "it may be a near miss",
    );

    desk.put("rust/bin/before.sh", "");
    assert_says(
        &succeeded(command(&desk, GRADE).output().unwrap()),
        "no mark → 7",
    );
    assert_says(&desk.read("out/feedback/one.txt"), "src/lib.rs:4");
}

#[test]
fn gradescope_has_every_mark_before_any_diagnosis_begins() {
    let desk = with_a_compiler("exercises = [3, 2]");
    desk.put("rust/bin/before.sh", STALL)
        .put("work/solve.rs", wrong())
        .put(
            "work/recursion.rs",
            course("solutions/02_recursion/src/lib.rs"),
        );
    let arguments = "gradescope --assignment a.toml --submission work --results results.json";
    let mut run = command(&desk, arguments).spawn().unwrap();
    assert!(stalled_worker(&mut run, &desk.path("tmp")).is_some());
    run.kill().unwrap();
    run.wait().unwrap();
    let results = desk.json("results.json");
    assert!(
        results["score"] == 12.0 && results["output"] == "",
        "{results}"
    );
    assert_says(
        results["tests"][0]["output"].as_str().unwrap(),
        "wrong with 2 disks",
    );
}
