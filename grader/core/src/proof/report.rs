//! The verdict on a proof, with what there is to say about it.

use super::fault::Fault;
use super::form::Index;
use super::induction::{Base, Proof, Step};
use super::layout::Layout;
use super::words::Heading;
use super::{Review, budget};
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Proved,
    Flawed,
    /// It cannot be read, or is beyond the checker. It may be right.
    Refused,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    pub verdict: Verdict,
    pub review: Review,
    /// What has been proved, or else the flaw with its refutation.
    pub message: String,
    /// Sentences that do not change the verdict.
    pub remarks: Vec<String>,
    /// Whether some part is beyond the checker and may be right, even if an earlier part is flawed.
    pub has_refused_part: bool,
}

impl Report {
    /// For a proof that was not read as far as its base case.
    pub(super) fn stopped(fault: Fault, layout: &Layout) -> Report {
        Report::failed(fault, layout, true, [false; 3])
    }

    fn failed(
        fault: Fault,
        layout: &Layout,
        started: bool,
        [claim, base, step]: [bool; 3],
    ) -> Report {
        // What is missing may lie in a line that could not be followed.
        let is_gap = fault.flaw.refutation.is_none();
        let fault = match layout.inequality {
            Some((line, _)) if is_gap && (!fault.is_beyond || layout.claim.is_none()) => {
                Fault::inequality(line)
            }
            _ if is_gap && !fault.is_beyond && budget::has_overflowed() => {
                let message = "The algebra here is too large to check.";
                Fault::beyond(fault.flaw.line, message, "Can it be done in smaller steps?")
            }
            _ => fault,
        };
        let Fault { flaw, is_beyond } = fault;
        let sentences = [&flaw.message].into_iter().chain(&flaw.refutation);
        Report {
            verdict: if is_beyond {
                Verdict::Refused
            } else {
                Verdict::Flawed
            },
            message: sentences.cloned().collect::<Vec<_>>().join(" "),
            review: Review {
                started,
                claim,
                base,
                step,
                flaw: Some(flaw),
            },
            remarks: Vec::new(),
            has_refused_part: is_beyond,
        }
    }

    pub(super) fn of(
        proof: &Proof,
        claim: Result<(), Fault>,
        mut base: Result<Base, Fault>,
        mut step: Result<Step, Fault>,
    ) -> Report {
        let Proof { recurrence, layout } = proof;
        if let Some((line, true)) = layout.inequality {
            match layout
                .heading(Heading::Step)
                .is_some_and(|step| line < step)
            {
                true => base = Err(Fault::inequality(line)),
                false => step = Err(Fault::inequality(line)),
            }
        }
        let parts = [claim.is_ok(), base.is_ok(), step.is_ok()];
        let is_step_refused = claim.is_ok() && step.as_ref().is_err_and(|fault| fault.is_beyond);
        let (base, step) = match claim.and_then(|()| Ok((base?, step?))) {
            Ok(both) => both,
            Err(fault) => {
                let started =
                    !layout.chains.is_empty() || layout.has_prose || layout.dangling.is_some();
                let mut report = Report::failed(fault, layout, started, parts);
                report.has_refused_part |= is_step_refused;
                return report;
            }
        };
        let claim = &recurrence.claim;
        let [left, right] = claim.sides.each_ref().map(|side| side.typed());
        let first = base.shown.start.max(recurrence.start);
        let at = |more| {
            claim
                .variable
                .spelled(Index::Fixed(first + more - claim.shift))
        };
        let letter = claim.variable.letter;
        let range = match claim.variable.is_size {
            true => format!("{letter} = {}, {}, {} and so on", at(0), at(1), at(2)),
            false => format!("every {letter} ≥ {}", at(0)),
        };
        Report {
            verdict: Verdict::Proved,
            review: Review {
                started: true,
                claim: true,
                base: true,
                step: true,
                flaw: None,
            },
            message: format!("{left} = {right} for {range}."),
            remarks: remarks(proof, &base, &step),
            has_refused_part: false,
        }
    }

    /// The object that `hanoi prove --json` prints, and that the book's pages read.
    pub fn json(&self) -> Value {
        let Review {
            claim,
            base,
            step,
            flaw,
            ..
        } = &self.review;
        json!({
            "format": 1,
            "verdict": self.verdict,
            "line": flaw.as_ref().and_then(|flaw| flaw.line),
            "message": self.message,
            "question": flaw.as_ref().map(|flaw| &flaw.question),
            "parts": { "claim": claim, "base": base, "step": step },
            "remarks": self.remarks,
        })
    }
}

fn remarks(proof: &Proof, base: &Base, step: &Step) -> Vec<String> {
    let Proof { recurrence, layout } = proof;
    let mut remarks = Vec::new();
    let reaches = base.reaches.iter().chain(&step.reaches);
    let mut inferred: Vec<String> = reaches
        .filter_map(|(reach, line)| Some(format!("line {line} by {}", reach.inferred?)))
        .collect();
    inferred.dedup();
    if !inferred.is_empty() {
        let inferred = inferred.join(", ");
        remarks.push(format!(
            "Where the proof leaves out a reason, it was inferred: {inferred}."
        ));
    }
    if base.shown.start > recurrence.start {
        let call = recurrence.call(Index::Fixed(recurrence.start), 'n');
        remarks.push(format!(
            "The base case is at 1, so the proof does not cover 0. A base case at {call} would."
        ));
    }
    if let Some((line, _)) = layout.inequality {
        remarks.push(format!(
            "The inequality on line {line} was not checked. The proof does not need it."
        ));
    }
    remarks
}
