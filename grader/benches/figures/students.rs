//! Real students' wrong recursions in Python: each one's verdict, and the line that it is shown.
//!
//! The programs are from the data of TraceDiff (Ryo Suzuki and others, `ryosuzuki/trace-diff`, MIT
//! licence), and are not in this repository. `HANOI_STUDENTS` names a folder that has:
//!
//! - `attempts.jsonl`, with an [`Attempt`] on each line;
//! - for each exercise, `ID/solution.py` and `ID/exercise.toml`.
//!
//! Each miss is listed on the standard error, under its line in `attempts.jsonl`.

use crate::measure::{hanoi, share_row, time};
use anyhow::{Context, Result};
use hanoi::{files, pool};
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

const STARTER: &str = "in a starter";

#[derive(Deserialize)]
struct Attempt {
    /// Its line in the file.
    #[serde(skip)]
    number: usize,
    exercise: String,
    wrong: String,
    mended: String,
    /// The lines of `wrong` that differ in `mended`.
    lines: Vec<u64>,
}

/// An attempt, with an element of `exercises` in the grader's JSON.
type Marked<'a> = (&'a Attempt, Value);

pub fn run() -> Result<()> {
    let Some(data) = env::var_os("HANOI_STUDENTS").map(PathBuf::from) else {
        println!("| real students' programs | not measured: HANOI_STUDENTS is not set | | |");
        return Ok(());
    };
    let attempts = read_attempts(&data.join("attempts.jsonl"))?;
    let scratch = tempfile::tempdir()?;
    let (mut wrong, mut mended, mut at_home) = (Vec::new(), Vec::new(), Vec::new());
    for id in BTreeSet::from_iter(attempts.iter().map(|attempt| &attempt.exercise)) {
        let folder = scratch.path().join(id);
        let own = Vec::from_iter(attempts.iter().filter(|attempt| attempt.exercise == *id));
        make_exercise(&folder, id, &data.join(id))?;
        wrong.extend(graded(&folder, "wrong", &own, |attempt| &attempt.wrong)?);
        mended.extend(graded(&folder, "mended", &own, |attempt| &attempt.mended)?);
        at_home.extend(pool::try_map(&own, pool::cores(), |attempt| {
            Ok((*attempt, tested_in_a_starter(&folder, attempt)?))
        })?);
    }
    report("wrong programs that fail", &wrong, |(_, mark)| {
        mark["status"] == "fail"
    });
    report("mended ones that pass", &mended, |(_, mark)| {
        mark["status"] == "pass"
    });
    for (place, marks) in [("under `hanoi grade`", wrong), (STARTER, at_home)] {
        let what = format!("wrong programs that get a repair, {place}");
        report(&what, &marks, |(_, mark)| {
            mark["failure"]["evidence"] == "repair"
        });
        let what = format!("wrong programs whose line is one that the patch changes, {place}");
        report(&what, &marks, |(attempt, mark)| {
            let named = mark["failure"]["line"].as_u64();
            named.is_some_and(|line| attempt.lines.contains(&line))
        });
    }
    Ok(())
}

fn read_attempts(path: &Path) -> Result<Vec<Attempt>> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {path:?}"))?;
    let attempt = |(line, number)| {
        let attempt = serde_json::from_str(line).with_context(|| format!("line {number}"))?;
        Ok(Attempt { number, ..attempt })
    };
    text.lines().zip(1..).map(attempt).collect()
}

/// Neither of the given files is edited.
fn make_exercise(folder: &Path, id: &str, given: &Path) -> Result<()> {
    let assignment = format!("[[exercise]]\npath = '{id}'\n");
    files::replace(&folder.join("lab.toml"), assignment.as_bytes())?;
    let solution = given.join("solution.py").canonicalize()?;
    time(hanoi(folder, &format!("new {id} --from")).arg(solution))?;
    let settings = fs::read(given.join("exercise.toml"))?;
    fs::write(folder.join(id).join("exercise.toml"), settings)?;
    time(&mut hanoi(folder, &format!("verify {id}")))?;
    time(&mut hanoi(folder, "init starter --assignment lab.toml"))?;
    Ok(())
}

fn graded<'a>(
    folder: &Path,
    class: &str,
    attempts: &[&'a Attempt],
    source: fn(&Attempt) -> &String,
) -> Result<Vec<Marked<'a>>> {
    for attempt in attempts {
        let path = format!("{class}/s{}/{}.py", attempt.number, attempt.exercise);
        files::replace(&folder.join(path), source(attempt).as_bytes())?;
    }
    let arguments = format!("grade {class} --assignment lab.toml --out {class}-marks");
    time(&mut hanoi(folder, &arguments))?;
    let results = fs::read(folder.join(format!("{class}-marks/results.json")))?;
    let results: Value = serde_json::from_slice(&results)?;
    let marked = |attempt: &&'a Attempt| {
        let mut rows = results["students"].as_array().into_iter().flatten();
        let row = rows.find(|row| row["student"] == format!("s{}", attempt.number));
        let row = row.context("a submission has no row")?;
        Ok((*attempt, row["exercises"][0].clone()))
    };
    attempts.iter().map(marked).collect()
}

/// In a copy of the starter, where there is no solution.
fn tested_in_a_starter(folder: &Path, attempt: &Attempt) -> Result<Value> {
    let (id, home) = (&attempt.exercise, tempfile::tempdir_in(folder)?);
    for name in ["hanoi.toml", &format!("exercises/{id}/exercise.json")] {
        let content = fs::read(folder.join("starter").join(name))?;
        files::replace(&home.path().join(name), &content)?;
    }
    let path = home.path().join(format!("exercises/{id}/{id}.py"));
    fs::write(path, &attempt.wrong)?;
    let output = hanoi(home.path(), &format!("test {id} --json")).output()?;
    let said = || String::from_utf8_lossy(&output.stderr).into_owned();
    let results: Value = serde_json::from_slice(&output.stdout).with_context(said)?;
    Ok(results["exercises"][0].clone())
}

fn report(what: &str, marks: &[Marked], holds: fn(&Marked) -> bool) {
    let misses = Vec::from_iter(marks.iter().filter(|marked| !holds(marked)));
    for (attempt, mark) in &misses {
        let (number, id, lines) = (attempt.number, &attempt.exercise, &attempt.lines);
        let [case, line, evidence] = ["case", "line", "evidence"].map(|key| &mark["failure"][key]);
        eprintln!("not among {what}: {number}, {id} {lines:?}: {case}, line {line} as {evidence}");
    }
    share_row(what, marks.len() - misses.len(), marks.len());
}
