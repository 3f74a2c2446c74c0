//! Finds the solution's functions that are like one of the work's, and words their code in the work's names.

use super::spot::Vicinity;
use crate::source::{BoundName, Expr, ExprKind, Model, Routine, Sources, TextSpan};
use crate::text::is_in_a_name;
use std::collections::HashMap;

/// Code to borrow from: the solution's, or the work's own.
pub struct Stock<'a> {
    pub model: &'a Model,
    pub sources: &'a Sources,
}

/// One of the solution's functions, beside one of the work's.
pub struct Lender<'a> {
    stock: &'a Stock<'a>,
    pub routine: &'a Routine,
    /// The work's name for the function and for each of its parameters.
    renamed: HashMap<&'a str, &'a str>,
}

impl<'a> Stock<'a> {
    /// One of the work's functions, as a lender to itself.
    pub fn itself(&'a self, routine: &'a Routine) -> Lender<'a> {
        Lender {
            stock: self,
            routine,
            renamed: renaming(routine, routine),
        }
    }

    /// The function of the same name or, for a helper, each helper with as many parameters.
    /// An inner function also borrows what the one around it does.
    pub fn lenders(&'a self, work: &'a Model, borrower: &'a Routine) -> Vec<Lender<'a>> {
        let has = |model: &Model, name: &str| model.functions_named(name).next().is_some();
        let holds_it = |outer: &&Routine| {
            outer.file == borrower.file && outer.body.inside.holds(borrower.body.inside)
        };
        let mut lenders = Vec::new();
        for own in work.routines.iter().filter(holds_it) {
            for routine in &self.model.routines {
                let are_helpers = !has(self.model, &own.name) && !has(work, &routine.name);
                if (routine.name == own.name || are_helpers)
                    && routine.parameters.len() == own.parameters.len()
                {
                    lenders.push(Lender {
                        stock: self,
                        routine,
                        renamed: renaming(routine, own),
                    });
                }
            }
        }
        lenders
    }
}

/// Parameters are paired by name where both have it, and otherwise in order among those that may be of one type.
fn renaming<'a>(lent: &'a Routine, own: &'a Routine) -> HashMap<&'a str, &'a str> {
    let is_in =
        |routine: &Routine, name: &str| routine.parameters.iter().any(|other| other.name == name);
    let mut free: Vec<&BoundName> = own
        .parameters
        .iter()
        .filter(|parameter| !is_in(lent, &parameter.name))
        .collect();
    let mut renamed = HashMap::from([(&*lent.name, &*own.name)]);
    for BoundName { name, rough, .. } in &lent.parameters {
        if is_in(own, name) {
            renamed.insert(name, name);
        } else if let Some(at) = free.iter().position(|other| other.rough.may_be(rough)) {
            renamed.insert(name, &free.remove(at).name);
        }
    }
    renamed
}

/// The names that these expressions bind.
fn bound<'a>(expressions: impl Iterator<Item = &'a Expr>) -> Vec<&'a BoundName> {
    let of_one = |value: &'a Expr| match &value.kind {
        ExprKind::Let { binds, .. }
        | ExprKind::For { binds, .. }
        | ExprKind::Closure { binds, .. } => binds.iter().collect(),
        ExprKind::Match { arms, .. } => arms.iter().flat_map(|arm| &arm.binds).collect(),
        _ => Vec::new(),
    };
    expressions.flat_map(of_one).collect()
}

impl Lender<'_> {
    fn text(&self, span: TextSpan) -> &str {
        &self.stock.sources[&self.routine.file][span.bytes()]
    }

    /// One of its expressions on one line, unless that needs something that the work does not have here.
    pub fn lend(&self, value: &Expr, here: &Vicinity) -> Option<String> {
        let code = self.text(value.span);

        let (inner, mut lent) = (bound(value.descendants()), String::new());
        for piece in code.split_inclusive(|sign| !is_in_a_name(sign)) {
            let word = piece.trim_end_matches(|sign| !is_in_a_name(sign));
            let is_a_member = lent.ends_with('.') && !lent.ends_with("..");
            lent += match is_a_member || inner.iter().any(|binding| binding.name == word) {
                true => word,
                false => self.name_for(word, here)?,
            };
            lent += &piece[word.len()..];
        }
        let lines: Vec<&str> = lent.lines().map(str::trim).collect();
        Some(lines.join(" "))
    }

    /// A variable that the work does not have is taken to be the one that it binds in the same turn.
    fn name_for<'w>(&'w self, word: &'w str, here: &Vicinity<'w>) -> Option<&'w str> {
        if let Some(name) = self.renamed.get(word) {
            return Some(name);
        }
        let (model, locals) = (self.stock.model, bound(self.routine.expressions()));
        let is_its_own = model.functions_named(word).next().is_some()
            || model
                .constants
                .iter()
                .chain(&self.routine.parameters)
                .chain(locals.iter().copied())
                .any(|binding| binding.name == word);
        let is_known = here.scope.iter().any(|binding| binding.name == word)
            || here.model.functions_named(word).next().is_some();
        if !is_its_own || is_known {
            return Some(word);
        }
        let turn = locals.iter().position(|binding| binding.name == word)?;
        let in_scope = here.scope.iter().skip(here.model.constants.len());
        let mut own =
            in_scope.filter(|binding| self.renamed.values().all(|name| *name != binding.name));
        let own = own
            .nth(turn)
            .filter(|own| own.rough.may_be(&locals[turn].rough))?;
        Some(&own.name)
    }
}
