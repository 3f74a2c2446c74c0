//! What `hanoi verify` says of one exercise.

use crate::author::Verified;
use crate::text::{counted, printable};
use hanoi_engine::checks::Status;
use hanoi_engine::exercise::Exercise;
use hanoi_engine::report::exercise as report;
use hanoi_engine::report::exercise::{Links, sign};
use hanoi_engine::report::style::{FAINT, NOTICE, STRONG, paint, wrapped};

const MOST_LISTED: usize = 20;

fn headline(exercise: &Exercise, verified: &Verified) -> String {
    let (status, verdict) = match verified.problems.is_empty() {
        true => (Status::Pass, "the solution passes, and the stub does not"),
        false => (Status::Fail, "not ready to set"),
    };
    let heading = paint(STRONG, format!("{}: {verdict}", exercise.id));
    let mut parts = vec![format!("{} {heading}", sign(status))];
    for problem in &verified.problems {
        let problem = printable(problem);
        match problem.split_once("\n\n") {
            Some((sentence, output)) => parts.extend([wrapped(sentence, "  "), output.to_owned()]),
            None => parts.push(wrapped(&problem, "  ")),
        }
    }
    parts.join("\n\n")
}

fn item(text: &str) -> String {
    format!("    {}", wrapped(&printable(text), "        ").trim_start())
}

/// The edits that pass: those that are wrong, or the others.
fn survivors(verified: &Verified, are_wrong: bool) -> Vec<String> {
    let mut lines = Vec::new();
    for survivor in &verified.edits.survivors {
        let edit = format!("line {}: {}", survivor.place.line, survivor.change);
        match (&survivor.wrong_for, are_wrong) {
            (Some(call), true) => lines.push(item(&format!("{edit}. It is wrong for `{call}`"))),
            (None, false) => lines.push(item(&edit)),
            _ => {}
        }
    }
    lines
}

pub fn brief(exercise: &Exercise, verified: &Verified) -> String {
    let (id, all) = (&exercise.id, verified.edits.tried);
    let caught = all - verified.edits.survivors.len();
    let mut text = headline(exercise, verified);
    if caught < all {
        let counts =
            format!("\n  {caught} of {all} edits are caught; `hanoi verify {id}` lists the rest.");
        text += &paint(FAINT, counts);
    }
    for line in survivors(verified, true) {
        text += &format!("\n{line}");
    }
    text
}

pub fn in_full(exercise: &Exercise, verified: &Verified, rewritten: &[String]) -> String {
    let mut parts = vec![headline(exercise, verified)];
    for warning in &verified.warnings {
        let warning = format!("Warning: {}", printable(warning));
        parts.push(paint(NOTICE, wrapped(&warning, "  ")));
    }
    for file in rewritten {
        parts.push(format!("  Wrote {file} again, to match the solution."));
    }
    let checks = verified.checks.iter().map(|check| match check.cases {
        0 => item(&check.about),
        cases => item(&format!(
            "{} It has {}.",
            check.about,
            counted(cases, "case")
        )),
    });
    parts.push(format!(
        "  The checks:\n{}",
        Vec::from_iter(checks).join("\n")
    ));
    if !verified.notes.is_empty() {
        let notes: Vec<String> = verified.notes.iter().map(|note| item(note)).collect();
        parts.push(format!("  The cases:\n{}", notes.join("\n")));
    }
    let expected = verified.answers.iter().filter(|tried| tried.as_expected);
    let outcomes: Vec<String> = expected.map(|tried| item(&tried.outcome)).collect();
    if !outcomes.is_empty() {
        parts.push(format!("  Your other answers:\n{}", outcomes.join("\n")));
    }
    if verified.problems.is_empty() {
        parts.extend(edits_in_full(verified));
    }
    parts.join("\n\n")
}

fn edits_in_full(verified: &Verified) -> Vec<String> {
    const WRONG: &str =
        "These are wrong, and would slip through. Add each call to its check's `cases`:";
    const OTHERS: &str = "These pass, and no further case showed one to be wrong. If one is, add a case that shows it:";
    let edits = &verified.edits;
    let tried = counted(edits.tried, "one-edit change");
    let caught = edits.tried - edits.survivors.len();
    let mut parts = vec![format!(
        "  Of {tried} to the solution, the checks catch {caught}."
    )];
    let headings = [paint(NOTICE, wrapped(WRONG, "  ")), wrapped(OTHERS, "  ")];
    for (heading, are_wrong) in headings.iter().zip([true, false]) {
        let mut lines = survivors(verified, are_wrong);
        if let Some(more @ 1..) = lines.len().checked_sub(MOST_LISTED) {
            lines.truncate(MOST_LISTED);
            lines.push(format!("    and {more} more, which `--json` lists"));
        }
        parts.extend((!lines.is_empty()).then(|| format!("{heading}\n{}", lines.join("\n"))));
    }
    if let Some(sample) = &edits.sample {
        let (change, line) = (printable(&sample.change), sample.line);
        let opening = format!("A student whose slip is to {change} on line {line} is told:");
        let report = report::text(&sample.graded, &Links::default());
        let bar = paint(FAINT, "│");
        let quoted = report
            .lines()
            .map(|line| format!("  {bar} {line}").trim_end().to_owned());
        parts.extend([wrapped(&opening, "  "), Vec::from_iter(quoted).join("\n")]);
    }
    parts
}
