//! What went wrong, where, why, and what to try.

use crate::exercise::{Reading, Work};
use crate::run::outline::{Note, Row};
use crate::run::tree::Tree;
use crate::run::{Call, outline};
use crate::source::{Part, Place, Sources};
use crate::topic::FailureKind;
use crate::wire::Answer;
use serde::{Deserialize, Serialize};

/// How far a failure's line can be trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Evidence {
    /// A change to this line makes the function pass, by itself or with the other faults mended too.
    Repair,
    /// The calls show it. One was wrong though every call that it made was right, and this line gave its answer.
    /// Or this line drops a result or an item, leaves an argument changed, or mixes up the entries of a memo.
    FirstWrongCall,
    /// An error or a warning of the compiler's is on this line.
    Compiler,
    /// It goes wrong here, and the cause may be elsewhere.
    #[default]
    Symptom,
}

/// One small change that makes the function pass, and is not the solution's. It is kept for the last hint.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Repair {
    /// Such as "change `n` to `n - 1`".
    pub change: String,
}

/// Its texts may quote the student, so whoever shows them must make them safe to show.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Failure {
    pub kind: FailureKind,
    /// The failing case, such as "wrong with 2 disks, from A to C (right with 0 and 1)".
    pub case: String,
    pub disks: Option<u32>,
    pub move_number: Option<u64>,
    /// Where to look first.
    pub place: Option<Place>,
    /// The text of that line.
    pub source_line: Option<String>,
    #[serde(default)]
    pub evidence: Evidence,
    /// The other lines where a small change makes the function pass.
    #[serde(default)]
    pub other_lines: Vec<Place>,
    pub repair: Option<Repair>,
    /// Whether the exercise has the student find the line, so that only a hint names it.
    #[serde(default)]
    pub hides_line: bool,
    pub message: String,
    /// What the evidence says of the line.
    pub reason: Option<String>,
    /// Text to show as it stands: a board, two transcripts, the compiler's errors.
    pub exhibit: Option<String>,
    /// The part of the call tree that matters.
    pub calls: Vec<Row>,
    /// What the failing call printed.
    pub printed: Option<String>,
    /// A question that leads to the fix.
    pub question: Option<String>,
    pub reading: Option<Reading>,
    #[serde(skip)]
    pub scene: Option<Scene>,
    /// The part of the recursion that the evidence puts the fault in.
    #[serde(skip)]
    pub part: Option<Part>,
    /// The sources with the repair made, or with the compiler's own suggestions.
    #[serde(skip)]
    pub mended: Option<Sources>,
    /// Whether the diagnosis failed, so that there may be a repair that it did not find.
    #[serde(skip)]
    pub is_cut_short: bool,
}

/// The failing call, so that `hanoi trace` can show the whole of it.
#[derive(Clone, Debug)]
pub struct Scene {
    pub call: Call,
    /// What the report says of the nodes of its tree, the one at fault first.
    pub notes: Vec<Note>,
}

impl Failure {
    pub fn new(kind: FailureKind, message: impl Into<String>) -> Failure {
        Failure {
            kind,
            message: message.into(),
            ..Failure::default()
        }
    }

    pub fn showing(self, exhibit: String) -> Failure {
        let exhibit = Some(exhibit);
        Failure { exhibit, ..self }
    }

    pub fn quote_its_line(&mut self, work: &Work) {
        self.source_line = self.place.as_ref().and_then(|place| work.line_at(place));
    }

    /// Adds what the call did: its tree, opened at the notes, and what it printed. The first note
    /// is on the node at fault.
    pub fn set_scene(&mut self, call: &Call, answer: &Answer, tree: &Tree, notes: &[Note]) {
        self.calls = if tree.nodes.len() > 1 {
            outline::focused(tree, notes)
        } else {
            Vec::new()
        };
        self.printed = Some(answer.printed.clone()).filter(|text| !text.trim().is_empty());
        self.scene = Some(Scene {
            call: call.clone(),
            notes: notes.to_vec(),
        });
    }
}
