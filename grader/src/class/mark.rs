//! What one answer earned and why, before the assignment's points are applied.

use super::item_json::ItemJson;
use crate::text::{clipped, printable};
use anyhow::Result;
use hanoi_engine::checks::{Edge, Failure, Status};
use hanoi_engine::course::{Explained, Nearness, Scored};
use hanoi_engine::exercise::Reading;
use hanoi_engine::report::exercise::{self, Links};
use hanoi_engine::report::style;
use hanoi_engine::topic::FailureKind;
use serde::{Deserialize, Serialize};

const UNEXPLAINED: &str = "the search for a small repair did not finish";

#[derive(Clone, Serialize, Deserialize)]
pub struct Mark {
    pub status: Status,
    pub score: u32,
    pub max_score: u32,
    pub checks: Vec<Scored>,
    /// One for each function that is wrong.
    pub mistakes: Vec<Mistake>,
    /// The one small change with which it passes every check, or how many cases it gets right.
    pub near_miss: Option<String>,
    /// Why it is a near miss, for the student. Marks from before there were two kinds have none.
    pub near_miss_reason: Option<String>,
    /// The function that keeps it from being a near miss, by doing no real work.
    pub idle_function: Option<String>,
    /// Why the grader cannot tell whether it should count as a near miss.
    pub near_miss_doubt: Option<String>,
    /// Whether it is only what the student was given.
    #[serde(skip)]
    pub is_the_stub: bool,
    /// Whether the diagnosis did not end, so that the feedback has little more than the failing case.
    #[serde(default)]
    pub is_unexplained: bool,
    /// Whether right work could fail in this way on a faulty machine.
    #[serde(default)]
    pub could_be_the_machines: bool,
    /// What the grader could not settle, each as a sentence for the instructor.
    pub doubts: Vec<String>,
    #[serde(default)]
    pub edges: Vec<Edge>,
    pub feedback: String,
    #[serde(with = "super::item_json::quoted")]
    pub json: ItemJson,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Mistake {
    pub function: Option<String>,
    /// The name of a [`FailureKind`], or for a task that of a verdict.
    pub kind: String,
    /// Where the diagnosis puts the fault, such as `base-case`.
    pub part: Option<String>,
    pub message: String,
    pub question: Option<String>,
    pub repair: Option<String>,
    pub reading: Option<Reading>,
}

impl Mark {
    /// One with no diagnosis and no feedback.
    pub fn new(json: ItemJson) -> Mark {
        Mark {
            status: json.status,
            score: json.score,
            max_score: json.max_score,
            checks: json.checks.clone().unwrap_or_default(),
            mistakes: Vec::new(),
            near_miss: None,
            near_miss_reason: None,
            idle_function: None,
            near_miss_doubt: None,
            is_the_stub: false,
            is_unexplained: false,
            could_be_the_machines: false,
            doubts: Vec::new(),
            edges: Vec::new(),
            feedback: String::new(),
            json,
        }
    }

    pub fn of(explained: &Explained) -> Result<Mark> {
        let graded = &explained.graded;
        let (near_miss, idle_function) = match &explained.nearness {
            Nearness::Near(near_miss) => (Some(near_miss), None),
            Nearness::Idle(function) => (None, Some(function.clone())),
            Nearness::Far => (None, None),
        };
        let firsts = explained.failed.iter().filter(|failed| failed.is_first);
        let is_written = graded
            .checks
            .iter()
            .all(|check| check.status != Status::Todo);
        Ok(Mark {
            mistakes: firsts
                .map(|failed| Mistake::of(failed.function.as_deref(), &failed.failure))
                .collect(),
            near_miss: near_miss.map(|near_miss| clipped(&near_miss.summary, 200)),
            near_miss_reason: near_miss.map(|near_miss| near_miss.reason.clone()),
            near_miss_doubt: match near_miss {
                Some(near_miss) => near_miss.doubt.clone(),
                None if idle_function.is_some() => None,
                None => (explained.is_unfinished && is_written).then(|| UNEXPLAINED.into()),
            },
            idle_function,
            is_unexplained: explained.is_unfinished,
            could_be_the_machines: explained
                .failed
                .iter()
                .any(|failed| could_be_the_machines(&failed.failure)),
            doubts: graded.doubts.clone(),
            edges: explained.edges.clone(),
            feedback: feedback(explained),
            ..Mark::new(ItemJson::of(graded)?)
        })
    }

    pub fn has(&self, kind: FailureKind) -> bool {
        self.mistakes.iter().any(|mistake| mistake.is(kind))
    }

    /// Where the exercise is to find a bug, the stub is itself nearly right, and being that near earns nothing.
    pub fn discount_the_stubs_fault(&mut self, stub: Option<&Mark>) {
        let Some(stub) = stub.filter(|stub| !stub.is_unexplained) else {
            self.near_miss_doubt = Some("its stub could not be graded for comparison".into());
            return;
        };
        let Some(own) = self.mistakes.first() else {
            return;
        };
        let given = stub.mistakes.iter().find(|given| {
            given.function == own.function && (given.repair.is_some() || stub.near_miss.is_some())
        });
        match given {
            Some(given) if given.message == own.message => {
                (self.near_miss, self.near_miss_doubt) = (None, None);
            }
            Some(_) => {
                let doubt = "it has another fault than the stub, but the stub too is nearly right";
                self.near_miss_doubt = Some(doubt.into());
            }
            None => {}
        }
    }
}

impl Mistake {
    pub fn is(&self, kind: FailureKind) -> bool {
        self.kind == kind.name()
    }

    fn of(function: Option<&str>, failure: &Failure) -> Mistake {
        let reason = failure
            .reason
            .clone()
            .filter(|_| failure.kind == FailureKind::CompileError);
        Mistake {
            function: function.filter(|name| !name.is_empty()).map(str::to_owned),
            kind: failure.kind.name().to_owned(),
            part: failure.part.map(|part| part.topic().name().to_owned()),
            message: clipped(&failure.message, 300),
            question: failure.question.clone().or(reason),
            repair: failure
                .repair
                .as_ref()
                .map(|repair| clipped(&repair.change, 200)),
            reading: failure.reading.clone(),
        }
    }
}

/// A machine that is short of memory kills a program, or stops the compiler.
fn could_be_the_machines(failure: &Failure) -> bool {
    match failure.kind {
        FailureKind::EarlyExit | FailureKind::OutOfMemory => true,
        FailureKind::CompileError => failure.place.is_none(),
        _ => false,
    }
}

fn feedback(explained: &Explained) -> String {
    let (graded, links) = (&explained.graded, Links::default());
    let prose = |text: &str| style::wrapped(&printable(text), "");
    let mut parts = vec![exercise::text(graded, &links)];
    for failed in explained.distinct().skip(1) {
        parts.push(prose(&format!(
            "✗ The check `{}`: {}",
            failed.check, failed.failure.case
        )));
        parts.extend(exercise::explanation(&graded.id, &failed.failure, &links));
    }
    let is_compiled = explained
        .failed
        .iter()
        .all(|failed| failed.failure.kind != FailureKind::CompileError);
    for check in &graded.checks {
        if check.status == Status::Skipped && is_compiled {
            let name = &check.name;
            parts.push(prose(&format!(
                "– The check `{name}` was not tried, since it rests on one that fails."
            )));
        }
    }
    style::plain(&parts.join("\n\n"))
}
