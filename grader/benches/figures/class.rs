//! Grading a class, beside running `cargo test` on each submission.

use crate::measure::{program, row, time};
use anyhow::{Result, ensure};
use hanoi::catalogue;
use hanoi::files;
use hanoi::workspace;
use hanoi_engine::exercise::Exercise;
use hanoi_rust::ROOT;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

/// The sizes of the class that is timed, and of the one whose memory is measured.
const TIMED: usize = 30;
const LARGE: usize = 300;
/// How many are timed under `cargo test`.
const SAMPLE: usize = 6;

fn exercises() -> Vec<Arc<Exercise>> {
    let course = catalogue::course().expect("the course loads");
    course[..10].to_vec()
}

/// Of each thirty students in a mixed class, ten have a slip, one in each exercise, and one has an endless loop.
/// No two answers are the same, so that no mark is reused.
fn write_class(folder: &Path, students: usize, is_mixed: bool) -> Result<()> {
    for student in 0..students {
        for (at, exercise) in exercises().iter().enumerate() {
            for (name, text) in exercise.solution().files() {
                let mut text = match (name, &*exercise.id) {
                    _ if !is_mixed => text.to_owned(),
                    (ROOT, "03_solve") if student % 30 == 29 => {
                        text.replace("    if n == 0", "    while n > 2 {}\n    if n == 0")
                    }
                    (ROOT, _) if student % 3 == 2 && student / 3 % 10 == at => {
                        text.replacen(" - 1", " - 2", 1)
                    }
                    _ => text.to_owned(),
                };
                if name == ROOT {
                    text += &format!("\npub const SUBMISSION: u32 = {student};\n");
                }
                let path = folder.join(format!("s{student:04}/{}/{name}", exercise.folder()));
                files::replace(&path, text.as_bytes())?;
            }
        }
    }
    Ok(())
}

fn grade(class: &Path, out: &Path) -> Command {
    let mut command = Command::new(program());
    command.arg("grade").arg(class).arg("--out").arg(out);
    command.args(
        exercises()
            .iter()
            .flat_map(|exercise| ["--exercise", &exercise.id]),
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
    let ids: Vec<&str> = catalogue::course_ids().take(exercises().len()).collect();
    workspace::init(folder, hanoi::languages::LanguageId::Rust, &ids, &[])?;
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
    let run = |name: &str, students, is_mixed| {
        write_class(&path(name), students, is_mixed)?;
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
    let (right, _) = run("right", TIMED, false)?;
    let peer = cargo_test(&path("right"), &path("peer"))? * TIMED as u32;
    let (whole, _) = run("mixed", TIMED, true)?;
    for (kind, ours) in [("right", right), ("mixed", whole)] {
        let peer_name = "`cargo test` on each, in one warm workspace";
        row(
            &format!("{TIMED} {kind} submissions"),
            ours,
            peer_name,
            peer,
        );
    }
    if let (_, Some(peak)) = run("large", LARGE, true)? {
        println!("| the grader's own memory, for {LARGE} | {peak} MB | | |");
    }

    let mut killed = grade(&path("mixed"), &path("resumed")).spawn()?;
    thread::sleep(whole / 2);
    killed.kill()?;
    killed.wait()?;
    let (rest, _) = watch(grade(&path("mixed"), &path("resumed")))?;
    ensure!(
        fs::read(path("resumed/grades.csv"))? == fs::read(path("mixed-marks/grades.csv"))?,
        "a resumed run gave other marks"
    );
    row(
        "resuming the last after a kill half way, with identical marks",
        rest,
        "a whole run",
        whole,
    );
    Ok(())
}
