//! The verdict on a program that was run over a range of sizes.

use super::{body, heading, prose};
use crate::runner::program::{Ending, Examination, Run};
use crate::runner::system::{Exit, shell};
use crate::text::{clipped, counted, printable};
use hanoi_engine::report::style::{FAINT, PLACE, paint};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const QUOTED_LINES: usize = 6;
const WAITS: &str = "The program waits for a key before it ends, so Enter was pressed for it.";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ProgramReport {
    /// How many sizes were to be tried, and how many passed before the first that did not.
    pub sizes: u32,
    pub passed: u32,
    /// The size that failed, or else the largest.
    pub disks: u32,
    /// None if every size passed. Else a verdict, or one of `no-moves`, `crash`, `timeout`,
    /// `too-much-output` and [`ProgramReport::UNJUDGED`].
    pub failure: Option<String>,
    /// What happened, in a sentence or two.
    pub message: String,
    /// The whole report, with the terminal's styles.
    pub text: String,
    /// What `check --run --json` prints.
    pub json: Value,
}

impl ProgramReport {
    /// The output could not be read, or the command could not be started.
    pub const UNJUDGED: &str = "unjudged";

    pub fn of(
        Examination {
            sizes,
            passed,
            last,
        }: &Examination,
    ) -> ProgramReport {
        let (kind, message) = outcome(last);
        let right = format!("right with {}", listed(&sizes[..*passed]));
        let puzzle = match &last.ending {
            Ending::Judged(checked) => checked.judgement.puzzle.to_string(),
            _ => counted(last.disks, "disk"),
        };
        let subject = match passed {
            _ if last.is_right() => right,
            _ if !last.same_with.is_empty() && matches!(last.ending, Ending::Judged(_)) => {
                "the same output at every size".to_owned()
            }
            0 => puzzle,
            _ => format!("{puzzle} ({right})"),
        };
        let mut paragraphs = vec![heading(last.is_right(), kind, &subject)];
        let mut json = match &last.ending {
            // What is wrong with the list at this one size would only mislead.
            Ending::Judged(checked) if !last.same_with.is_empty() => {
                paragraphs.push(prose(&message));
                let mut json = super::json(checked);
                (json["message"], json["slip"]) = (message.as_str().into(), Value::Null);
                json
            }
            Ending::Judged(checked) => {
                paragraphs.extend(body(checked, None));
                if last.is_right() {
                    paragraphs[1] = prose(&format!("With {}: {message}", checked.judgement.puzzle));
                }
                super::json(checked)
            }
            ending => {
                paragraphs.push(prose(&message));
                if let Ending::NoMoves(printed) = ending {
                    paragraphs.extend(quoted("It printed:", printed));
                }
                let fault = json!({"kind": kind, "move": null, "line": null});
                json!({"format": 1, "verdict": "unfinished", "disks": last.disks, "moves": null, "optimum": null, "fault": fault, "message": message})
            }
        };
        paragraphs.extend(last.waited.then(|| prose(WAITS)));
        json["waits"] = last.waited.into();
        if !last.is_right() {
            paragraphs.extend(quoted("Its standard error ends:", &last.stderr));
            let input = if last.piped {
                format!("echo {} | ", last.disks)
            } else {
                String::new()
            };
            let again = paint(PLACE, printable(&format!("{input}{}", last.command)));
            paragraphs.push(format!("  To see it again: {again}"));
        }
        json["sizes"] = sizes.as_slice().into();
        json["passed"] = sizes[..*passed].into();
        ProgramReport {
            sizes: sizes.len() as u32,
            passed: *passed as u32,
            disks: last.disks,
            failure: (!last.is_right()).then(|| kind.to_owned()),
            message,
            text: paragraphs.join("\n\n"),
            json,
        }
    }
}

fn listed(sizes: &[u32]) -> String {
    match sizes {
        [] => String::new(),
        [only] => counted(only, "disk"),
        [first, _, .., last] if (last - first) as usize == sizes.len() - 1 => {
            format!("{first} to {last} disks")
        }
        [others @ .., last] => {
            let others: Vec<String> = others.iter().map(u32::to_string).collect();
            format!("{} and {last} disks", others.join(", "))
        }
    }
}

fn outcome(run: &Run) -> (&'static str, String) {
    let how = match run.piped {
        true => {
            "The size was written to its standard input; to pass it as an argument, put {n} in the command."
        }
        false => {
            "The size replaced {n} in the command; without {n}, it goes to the standard input."
        }
    };
    match &run.ending {
        Ending::Judged(checked) if !run.same_with.is_empty() => {
            let mut sizes = [&run.same_with[..], &[run.disks]].concat();
            sizes.sort_unstable();
            let message = format!(
                "The output is the same at every size that was tried, {}, so the program does not seem to use the number of disks. {how}",
                listed(&sizes)
            );
            (checked.judgement.verdict.name(), message)
        }
        Ending::Judged(checked) => (checked.judgement.verdict.name(), super::message(checked)),
        Ending::NoMoves(_) => ("no-moves", format!("The program printed no moves. {how}")),
        Ending::OutOfTime(limit) => (
            "timeout",
            format!("The program was still running after {limit:?}, and was stopped."),
        ),
        Ending::Flooded(bytes) => (
            "too-much-output",
            format!(
                "The program printed more than {} MiB, far more than this size needs, and was stopped. A loop or a recursion may never end.",
                bytes >> 20
            ),
        ),
        Ending::Unjudged(error) => (ProgramReport::UNJUDGED, format!("{error:#}")),
        &Ending::Crashed { exit, right } => {
            let ended = match exit {
                Exit::Code(code) => format!("ended with status {code}"),
                _ => "crashed".to_owned(),
            };
            let overflows = [
                "RecursionError",
                "StackOverflow",
                "stack overflow",
                "overflowed its stack",
                "call stack size",
            ];
            let advice = if overflows.iter().any(|sign| run.stderr.contains(sign))
                || shell::may_be_stack_overflow(exit)
            {
                " Its stack may have overflowed: does every call get a smaller number of disks, and is there a base case that it reaches?".to_owned()
            } else if right {
                " Its moves are right.".to_owned()
            } else if run.disks <= 1 {
                format!(" {how}")
            } else {
                String::new()
            };
            ("crash", format!("The program {ended}.{advice}"))
        }
    }
}

fn quoted(title: &str, text: &str) -> Option<String> {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let last = &lines[lines.len().saturating_sub(QUOTED_LINES)..];
    let shown = last.iter().map(|line| {
        format!(
            "\n    {} {}",
            paint(FAINT, '│'),
            printable(&clipped(line, 160))
        )
    });
    (!last.is_empty()).then(|| format!("  {title}{}", shown.collect::<String>()))
}
