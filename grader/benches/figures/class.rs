//! Grading a class, beside running `cargo test` on each submission.

use crate::measure::{HANOI, row, time};
use anyhow::{Result, ensure};
use hanoi::catalogue::EXERCISES;
use hanoi::workspace;
use hanoi::workspace::files;
use hanoi_engine::exercise::Exercise;
use hanoi_engine::source::ROOT;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const STUDENTS: usize = 300;
/// How many are timed under `cargo test`.
const SAMPLE: usize = 6;

fn exercises() -> &'static [Exercise] {
    &EXERCISES[..10]
}

#[derive(Clone, Copy)]
struct Class {
    students: usize,
    /// Of each thirty students, ten have a slip, one in each exercise, and one has an endless loop.
    is_mixed: bool,
    /// Whether the files differ in their code, so that no mark is reused, or only in a comment.
    is_distinct: bool,
}

fn write_class(folder: &Path, class: Class) -> Result<()> {
    for student in 0..class.students {
        for (at, exercise) in exercises().iter().enumerate() {
            for (name, text) in exercise.solution().files() {
                let mut text = match (name, exercise.id) {
                    _ if !class.is_mixed => text.to_owned(),
                    (ROOT, "03_solve") if student % 30 == 29 => {
                        text.replace("    if n == 0", "    while n > 2 {}\n    if n == 0")
                    }
                    (ROOT, _) if student % 3 == 2 && student / 3 % 10 == at => {
                        text.replacen(" - 1", " - 2", 1)
                    }
                    _ => text.to_owned(),
                };
                text += &match name == ROOT && class.is_distinct {
                    true => format!("\npub const SUBMISSION: u32 = {student};\n"),
                    false => format!("\n// Submission {student}.\n"),
                };
                let path = folder.join(format!("s{student:04}/{}/{name}", exercise.folder()));
                files::replace(&path, text.as_bytes())?;
            }
        }
    }
    Ok(())
}

fn grade(class: &Path, out: &Path) -> Command {
    let mut command = Command::new(HANOI);
    command.arg("grade").arg(class).arg("--out").arg(out);
    command.args(
        exercises()
            .iter()
            .flat_map(|exercise| ["--exercise", exercise.id]),
    );
    command.stdout(Stdio::null());
    command
}

/// The time of a run, and the most megabytes that the grader's own process held, on Linux.
fn watch(mut command: Command) -> Result<(Duration, Option<u64>)> {
    let (began, mut child, mut peak) = (Instant::now(), command.spawn()?, None);
    loop {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let most = status.lines().find_map(|line| {
            line.strip_prefix("VmHWM:")?
                .trim()
                .strip_suffix(" kB")?
                .parse::<u64>()
                .ok()
        });
        peak = peak.max(most.map(|kilobytes| kilobytes.div_ceil(1024)));
        if let Some(status) = child.try_wait()? {
            ensure!(status.success(), "{command:?} ended with {status}");
            return Ok((began.elapsed(), peak));
        }
        thread::sleep(Duration::from_millis(10));
    }
}

/// The mean time of `cargo test` on a submission that is copied into a workspace already built.
fn cargo_test(class: &Path, folder: &Path) -> Result<Duration> {
    let ids: Vec<&str> = exercises().iter().map(|exercise| exercise.id).collect();
    workspace::init(folder, &ids, &[])?;
    let one = |student: usize| {
        for exercise in exercises() {
            let file = format!("{}/{ROOT}", exercise.folder());
            fs::write(
                folder.join(&file),
                fs::read(class.join(format!("s{student:04}/{file}")))?,
            )?;
        }
        let mut cargo = Command::new("cargo");
        cargo
            .args(["test", "--offline"])
            .args(ids.iter().map(|id| format!("--package=ex{id}")));
        time(cargo.current_dir(folder).env_remove("CARGO_TARGET_DIR"))
    };
    one(0)?;
    Ok((1..=SAMPLE).map(one).sum::<Result<Duration>>()? / SAMPLE as u32)
}

pub fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let path = |name: &str| scratch.path().join(name);
    let run = |name: &str, students, is_mixed, is_distinct| {
        write_class(
            &path(name),
            Class {
                students,
                is_mixed,
                is_distinct,
            },
        )?;
        let out = path(&format!("{name}-marks"));
        let measured = watch(grade(&path(name), &out))?;
        let marks = fs::read_to_string(out.join("results.json"))?;
        let count = |words| marks.matches(words).count();
        ensure!(
            count("\"kind\":\"timeout\"") >= usize::from(is_mixed) * students / 30
                && (is_mixed || count("\"total\":100.0") == students)
                && count("\"status\":\"error\"") == 0,
            "the class was not graded as it was written"
        );
        Ok(measured)
    };
    run("first", SAMPLE + 1, false, false)?;
    let peer = cargo_test(&path("first"), &path("peer"))?;
    let beside = |what: &str, students: usize, ours, target| {
        let what = format!("{students} {what}");
        row(
            &what,
            ours,
            "`cargo test` on each, in one warm workspace",
            peer * students as u32,
            target,
        );
    };
    let (right, _) = run("right", STUDENTS, false, false)?;
    beside(
        "right submissions that differ in a comment",
        STUDENTS,
        right,
        0.25,
    );
    let (mixed, peak) = run("mixed", STUDENTS, true, false)?;
    beside(
        "mixed submissions that differ in a comment",
        STUDENTS,
        mixed,
        0.4,
    );
    let few = STUDENTS / 10;
    beside(
        "right submissions that differ in their code",
        few,
        run("few right", few, false, true)?.0,
        0.25,
    );
    let (whole, _) = run("few", few, true, true)?;
    beside(
        "mixed submissions that differ in their code",
        few,
        whole,
        0.4,
    );
    if let Some(peak) = peak {
        let verdict = if peak < 200 { "met" } else { "missed" };
        println!(
            "| the grader's own memory, for {STUDENTS} | {peak} MB | | | under 200 MB, {verdict} |"
        );
    }

    let mut killed = grade(&path("few"), &path("resumed")).spawn()?;
    thread::sleep(whole / 2);
    killed.kill()?;
    killed.wait()?;
    let (rest, _) = watch(grade(&path("few"), &path("resumed")))?;
    ensure!(
        fs::read(path("resumed/grades.csv"))? == fs::read(path("few-marks/grades.csv"))?,
        "a resumed run gave other marks"
    );
    row(
        "resuming the last after a kill half way, with identical marks",
        rest,
        "a whole run",
        whole,
        0.7,
    );
    Ok(())
}
