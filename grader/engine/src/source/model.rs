//! A piece of work as its language reads it: the functions, each with its tree.

use super::place::Place;
use super::rough::RoughType;
use super::syntax::{Block, BoundName, Callee, Expr, ExprKind, Purpose, TextSpan};
use serde::Deserialize;

/// A language makes no tree deeper than this, so that the engine can recurse over one.
pub const DEEPEST_TREE: usize = 100;

#[derive(Default, Deserialize)]
pub struct Model {
    /// An inner function comes after the one that it is in.
    pub routines: Vec<Routine>,
    pub constants: Vec<BoundName>,
}

/// A function or a method.
#[derive(Deserialize)]
pub struct Routine {
    pub name: String,
    pub file: String,
    /// The line of its name.
    pub line: u32,
    pub is_method: bool,
    /// Whether the language can run it with an edit.
    pub is_editable: bool,
    pub parameters: Vec<BoundName>,
    pub returns: RoughType,
    pub body: Block,
}

impl Model {
    /// The index of the innermost function that holds a line.
    pub fn function_at(&self, place: &Place) -> Option<usize> {
        self.routines.iter().rposition(|routine| {
            let lines = routine.line..=routine.body.inside.last_line;
            routine.file == place.file && lines.contains(&place.line)
        })
    }

    /// The expressions that begin on a line.
    pub fn on_line<'a>(&'a self, place: &'a Place) -> impl Iterator<Item = &'a Expr> {
        let routines = self
            .routines
            .iter()
            .filter(|routine| routine.file == place.file);
        let all = routines.flat_map(Routine::expressions);
        all.filter(|value| value.span.line == place.line)
    }

    pub fn line_does(&self, place: &Place, purpose: Purpose) -> bool {
        self.on_line(place)
            .any(|value| value.purpose() == Some(purpose))
    }

    pub fn any_line_does(&self, purpose: Purpose) -> bool {
        let mut all = self.routines.iter().flat_map(Routine::expressions);
        all.any(|value| value.purpose() == Some(purpose))
    }

    /// Whether a line names one particular peg.
    pub fn names_a_peg(&self, place: &Place) -> bool {
        self.on_line(place).any(|value| {
            value.rough == RoughType::Peg
                && matches!(&value.kind, ExprKind::Name(word) if word.is_of_a_type)
        })
    }

    /// Whether the function that a line is in is written inside another.
    pub fn is_inner(&self, place: &Place) -> bool {
        let holds = |routine: &&Routine| {
            routine.file == place.file
                && (routine.line..=routine.body.inside.last_line).contains(&place.line)
        };
        self.routines.iter().filter(holds).count() > 1
    }

    pub fn functions_named(&self, name: &str) -> impl Iterator<Item = usize> {
        (0..self.routines.len()).filter(move |&at| self.routines[at].name == name)
    }
}

impl Routine {
    /// Every expression in it, each before its children.
    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        self.body.statements.iter().flat_map(Expr::descendants)
    }

    /// Each call that it makes. One in opaque code has the span of that code.
    pub fn calls(&self) -> impl Iterator<Item = (&Callee, TextSpan)> {
        self.expressions().flat_map(|value| {
            let callees = match &value.kind {
                ExprKind::Call(call) => std::slice::from_ref(&call.callee),
                ExprKind::Opaque { calls, .. } => calls,
                _ => &[],
            };
            callees.iter().map(|callee| (callee, value.span))
        })
    }

    pub fn may_be(&self, callee: &Callee) -> bool {
        callee.name == self.name && (self.is_method || !callee.is_method)
    }
}

/// The words in a piece of code, among which are the variables that it uses.
pub fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|sign| !crate::text::is_in_a_name(sign))
}

/// Whether code has one of the usual names for a table of answers.
pub fn names_a_memo(code: &str) -> bool {
    ["memo", "cache"]
        .iter()
        .any(|name| code.to_lowercase().contains(name))
}
