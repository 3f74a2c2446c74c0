//! What one answer earned and why, before the assignment's points are applied.

use crate::course::{Explained, Kind, Reading, Scored, Status};
use crate::report::exercise::{self, Links};
use crate::report::style;
use crate::text::{clipped, printable};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Mark {
    pub status: Status,
    pub score: u32,
    pub max_score: u32,
    pub checks: Vec<Scored>,
    /// One for each function that is wrong.
    pub mistakes: Vec<Mistake>,
    /// The one small change with which it passes every check.
    pub near_miss: Option<String>,
    /// Whether it passed with nothing said, so that its comments and layout have left no trace here.
    pub is_plain_pass: bool,
    /// Where the grader could not tell, and passed the work.
    pub doubts: Vec<String>,
    pub feedback: String,
    /// An object like those of `hanoi test --json`. As text it takes a tenth of the memory.
    pub json: String,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Mistake {
    pub function: Option<String>,
    pub kind: String,
    /// Where the diagnosis puts the fault, such as `base-case`.
    pub part: Option<String>,
    pub message: String,
    pub question: Option<String>,
    pub repair: Option<String>,
    pub reading: Option<Reading>,
}

impl Mark {
    pub fn of(full: &Explained) -> Mark {
        let (graded, links) = (&full.graded, Links::default());
        let mut feedback = vec![exercise::text(graded, &links)];
        let mut mistakes = Vec::new();
        for (at, failed) in full.failed.iter().enumerate() {
            let failure = &failed.failure;
            if at > 0 {
                let heading = format!("✗ The check `{}`: {}", failed.check, failure.case);
                feedback.push(style::wrapped(&printable(&heading), ""));
                feedback.extend(exercise::explanation(&graded.id, failure, &links));
            }
            let is_compile_error = failure.kind == Kind::CompileError;
            mistakes.extend(failed.is_diagnosed.then(|| {
                Mistake {
                    function: failed
                        .function
                        .filter(|it| !it.is_empty())
                        .map(str::to_owned),
                    kind: failure.kind.name().to_owned(),
                    part: failure.part.map(str::to_owned),
                    message: clipped(&failure.message, 300),
                    question: failure
                        .question
                        .clone()
                        .or(failure.reason.clone().filter(|_| is_compile_error)),
                    repair: failure.repair.as_ref().map(|it| clipped(&it.change, 200)),
                    reading: failure.reading.clone(),
                }
            }));
        }
        let is_compiled = full
            .failed
            .iter()
            .all(|it| it.failure.kind != Kind::CompileError);
        let skipped = graded
            .checks
            .iter()
            .filter(|it| it.status == Status::Skipped && is_compiled);
        feedback.extend(skipped.map(|it| {
            style::wrapped(
                &format!(
                    "– The check `{}` was not tried, since it rests on one that fails.",
                    it.name
                ),
                "",
            )
        }));
        Mark {
            status: graded.status,
            score: graded.score,
            max_score: graded.max_score,
            checks: graded.checks.clone(),
            mistakes,
            near_miss: full.near_miss.as_deref().map(|it| clipped(it, 200)),
            is_plain_pass: graded.status == Status::Pass
                && graded.remarks.is_empty()
                && graded.printed.is_empty(),
            doubts: graded.doubts.clone(),
            feedback: style::plain(&feedback.join("\n\n")),
            json: exercise::json(graded).to_string(),
        }
    }
}
