//! Exercises in Python: a verdict, and a class, beside `pytest` on the stubs' examples.

use crate::measure::{hanoi, row, side_by_side, time};
use anyhow::{Context, Result, ensure};
use hanoi::files;
use std::cell::Cell;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

const STUDENTS: usize = 30;
/// What a stub has in place of each answer.
const UNWRITTEN: &str = "raise NotImplementedError";

struct Problem {
    id: &'static str,
    heading: &'static str,
    body: &'static str,
    /// What a student with a slip writes in place of what.
    slip: [&'static str; 2],
}

const PROBLEMS: [Problem; 3] = [
    Problem {
        id: "gcd",
        heading: "def gcd(a: int, b: int) -> int:",
        body: "assert a >= 0 and b >= 0\n    return a if b == 0 else gcd(b, a % b)",
        slip: ["gcd(b, a", "gcd(a, a"],
    },
    Problem {
        id: "quick_sort",
        heading: "def quick_sort(items: list[int]) -> list[int]:",
        body: "if not items:\n        return []\n    pivot, *rest = items\n    \
            low = quick_sort([item for item in rest if item < pivot])\n    \
            return low + [pivot] + quick_sort([item for item in rest if item >= pivot])",
        slip: [">=", ">"],
    },
    Problem {
        id: "palindrome",
        heading: "def is_palindrome(text: str) -> bool:",
        body: "return len(text) < 2 or text[0] == text[-1] and is_palindrome(text[1:-1])",
        slip: ["< 2", "<= 2"],
    },
];

/// Without the plugins that happen to be installed, which would slow it.
fn pytest(folder: &Path) -> Command {
    let mut command = Command::new(env::var_os("PYTHON").unwrap_or("python3".into()));
    command.args(["-m", "pytest", "-q", "--doctest-modules"]);
    command
        .env("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
        .current_dir(folder);
    command
}

pub fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    time(pytest(folder).arg("--version"))
        .context("this needs pytest. Set PYTHON to an interpreter that has it")?;
    let mut assignment = String::new();
    for Problem {
        id, heading, body, ..
    } in PROBLEMS
    {
        fs::write(folder.join("given.py"), format!("{heading}\n    {body}\n"))?;
        time(&mut hanoi(folder, &format!("new {id} --from given.py")))?;
        assignment += &format!("[[exercise]]\npath = '{id}'\n");
    }
    fs::write(folder.join("lab.toml"), assignment)?;
    time(&mut hanoi(folder, "init starter --assignment lab.toml"))?;
    for problem in &PROBLEMS {
        verdict(folder, problem)?;
        diagnosis(folder, problem)?;
    }
    class(folder, "right")?;
    class(folder, "mixed")
}

/// The stub, filled in. No two numbers give the same code, so that no result is reused.
fn answer(folder: &Path, id: &str, body: &str, number: usize) -> Result<String> {
    let stub = fs::read_to_string(folder.join(format!("{id}/stub/{id}.py")))?;
    ensure!(
        stub.contains(UNWRITTEN) && stub.contains(">>>"),
        "the stub of {id} has no gap or no example"
    );
    Ok(stub.replace(UNWRITTEN, body) + &format!("\nEDIT = {number}\n"))
}

fn verdict(folder: &Path, Problem { id, body, .. }: &Problem) -> Result<()> {
    let (place, edits) = (folder.join("starter/exercises").join(id), Cell::new(0));
    let after_an_edit = |mut command: Command| {
        let text = answer(folder, id, body, edits.replace(edits.get() + 1))?;
        fs::write(place.join(format!("{id}.py")), text)?;
        time(&mut command)
    };
    let (ours, peer) = side_by_side(
        7,
        || after_an_edit(hanoi(&place, "test")),
        || after_an_edit(pytest(&place)),
    )?;
    row(
        &format!("edit to verdict in Python, `{id}`"),
        ours,
        "`pytest`",
        peer,
    );
    Ok(())
}

/// The whole report on an answer with a slip. Both commands fail, so their statuses are not asked for.
fn diagnosis(folder: &Path, Problem { id, body, slip, .. }: &Problem) -> Result<()> {
    let (place, edits) = (folder.join("starter/exercises").join(id), Cell::new(100));
    let after_an_edit = |mut command: Command| {
        let text = answer(
            folder,
            id,
            &body.replace(slip[0], slip[1]),
            edits.replace(edits.get() + 1),
        )?;
        fs::write(place.join(format!("{id}.py")), text)?;
        let began = Instant::now();
        command.output()?;
        Ok(began.elapsed())
    };
    let (ours, peer) = side_by_side(
        3,
        || after_an_edit(hanoi(&place, "test")),
        || after_an_edit(pytest(&place)),
    )?;
    row(
        &format!("a whole diagnosis in Python, `{id}`"),
        ours,
        "`pytest`",
        peer,
    );
    Ok(())
}

/// In the mixed class, every third student has a slip in one exercise.
fn class(folder: &Path, kind: &str) -> Result<()> {
    let (mut peer, mut slips) = (Duration::ZERO, 0);
    for student in 0..STUDENTS {
        let own = folder.join(format!("{kind}/s{student:02}"));
        for (at, Problem { id, body, slip, .. }) in PROBLEMS.iter().enumerate() {
            let has_slip =
                kind == "mixed" && student % 3 == 2 && student / 3 % PROBLEMS.len() == at;
            let [right, wrong] = slip;
            let body = body.replace(right, if has_slip { wrong } else { right });
            let path = own.join(format!("exercises/{id}/{id}.py"));
            files::replace(&path, answer(folder, id, &body, student)?.as_bytes())?;
            slips += usize::from(has_slip);
        }
        let began = Instant::now();
        let status = pytest(&own).output()?.status;
        peer += began.elapsed();
        ensure!(
            matches!(status.code(), Some(0 | 1)),
            "pytest ended with {status}"
        );
    }
    let ours = time(&mut hanoi(
        folder,
        &format!("grade {kind} --assignment lab.toml --out {kind}-marks"),
    ))?;
    let marks = fs::read_to_string(folder.join(format!("{kind}-marks/results.json")))?;
    ensure!(
        marks.matches("\"total\":30.0").count() == STUDENTS - slips,
        "the class was not graded as it was written"
    );
    let what = format!(
        "{STUDENTS} {kind} submissions in Python, of {} exercises",
        PROBLEMS.len()
    );
    row(&what, ours, "`pytest` on each", peer);
    Ok(())
}
