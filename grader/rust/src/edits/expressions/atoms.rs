//! The edits of a name, a literal or a constant, and those that suit any value.

use super::{Editor, Position};
use crate::edits::confusable::{METHODS, siblings};
use crate::edits::statements::bytes;
use crate::edits::typing::{Kind, last_name};
use syn::{Expr, Lit};

impl Editor<'_, '_> {
    /// The edits that suit any value of a type.
    pub(super) fn any(&mut self, value: &Expr, kind: &Kind, position: Position) {
        let is_simple = matches!(value, Expr::Path(_) | Expr::Lit(_));
        if is_simple
            || position == Position::Free && *kind != Kind::Unknown && bytes(value) != self.whole
        {
            for (name, other) in self.walker.names(kind) {
                let is_sure = other != Kind::Unknown && *kind != Kind::Unknown;
                let cost = match value {
                    Expr::Path(_) => 1,
                    Expr::Lit(_) if is_sure => 3,
                    _ if is_sure && !self.walker.owned.contains(&name) => 3,
                    _ => continue,
                };
                if let Some(edit) = self.change(value, name, cost) {
                    edit.is_risky |= !other.is_certain();
                }
            }
        }
        if position == Position::Target {
            return;
        }
        let text = if matches!(value, Expr::Binary(_) | Expr::Cast(_)) {
            format!("({})", self.text(value))
        } else {
            self.text(value).to_owned()
        };
        let is_stepped = matches!(value, Expr::Binary(it) if matches!(*it.right, Expr::Lit(_)) && ["+", "-"].contains(&self.text(&it.op)));
        if kind.is_integer()
            && !is_stepped
            && !matches!(value, Expr::Lit(_) | Expr::Paren(_) | Expr::Reference(_))
        {
            for step in ["+ 1", "- 1"] {
                let new = if position == Position::Free {
                    format!("{text} {step}")
                } else {
                    format!("({text} {step})")
                };
                self.change(
                    value,
                    new,
                    if matches!(value, Expr::Binary(_)) {
                        3
                    } else {
                        2
                    },
                );
            }
        } else if *kind == Kind::Bool
            && !matches!(value, Expr::Lit(_) | Expr::Binary(_) | Expr::Unary(_))
        {
            self.change(
                value,
                if position == Position::Free {
                    format!("!{text}")
                } else {
                    format!("(!{text})")
                },
                2,
            );
        } else if *kind == Kind::peg() && self.walker.function.text.contains("clockwise") {
            self.change(value, format!("{text}.clockwise()"), 3);
        }
    }

    /// Notes the type that a variable is used as, if that says more than its declaration did.
    pub(super) fn learn(&mut self, variable: &Expr, kind: &Kind) {
        let (name, own) = (self.text(variable), self.walker.kind(variable));
        let is_new = self.walker.scope.iter().any(|it| it.0 == name)
            && self.walker.learned.iter().all(|it| it.0 != name);
        if is_new && !own.is_certain() && kind.is_certain() && own.may_be(kind) {
            self.walker.learned.push((name.to_owned(), kind.clone()));
        }
    }

    /// Where a number of any type would compile, the wrong variable may be of another type.
    pub(super) fn any_integer(&mut self, value: &Expr) {
        if let (Expr::Path(_), Kind::Integer(Some(own))) = (value, self.walker.kind(value)) {
            let others = self.walker.names(&Kind::Integer(None)).into_iter();
            for (name, _) in
                others.filter(|it| it.1.is_certain() && it.1 != Kind::Integer(Some(own)))
            {
                self.change(value, format!("({name} as {own})"), 3);
            }
        }
    }

    pub(super) fn literal(&mut self, value: &Expr, literal: &Lit, kind: &Kind) {
        match literal {
            Lit::Bool(it) => drop(self.change(value, (!it.value).to_string(), 1)),
            Lit::Int(it) => {
                let Ok(number) = it.base10_parse::<i64>() else {
                    return;
                };
                let near = [
                    (number - 1, 1),
                    (number.saturating_add(1), 1),
                    (0, 2),
                    (1, 2),
                    (2, 2),
                ];
                for (new, cost) in near.into_iter().filter(|it| it.0 >= 0) {
                    let suffix = if it.suffix().is_empty() {
                        String::new()
                    } else {
                        format!("_{}", it.suffix())
                    };
                    self.change(value, format!("{new}{suffix}"), cost);
                }
                // The start of a search for the least or the greatest.
                let is_a_start = self.walker.function.text[..self.whole.start]
                    .trim_end()
                    .ends_with(['=', '{', '>', 'n'])
                    && self.whole.len() < 12;
                match kind {
                    _ if number > 1 || !is_a_start => {}
                    Kind::Integer(Some(name)) => {
                        for end in
                            ["MAX", "MIN"]
                                .iter()
                                .take(if name.starts_with('i') { 2 } else { 1 })
                        {
                            self.change(value, format!("{name}::{end}"), 3);
                        }
                    }
                    _ => {
                        if let Some(edit) = self.change(value, "!0", 3) {
                            edit.words = format!(
                                "change `{number}` to the largest value of its type, such as `u64::MAX`"
                            );
                        }
                    }
                }
            }
            _ => {}
        }
    }

    pub(super) fn constant(
        &mut self,
        value: &Expr,
        path: &syn::Path,
        kind: &Kind,
        position: Position,
    ) {
        let (name, declared) = (last_name(path), self.walker.declared);
        let Some(last) = path.segments.last() else {
            return;
        };
        for new in siblings(&METHODS, &name).filter(|_| path.segments.len() > 1) {
            self.change(last, new, 1);
        }
        if let Some(record) = declared.record(path) {
            for other in declared
                .records
                .iter()
                .filter(|it| it.of == record.of && it.fields.is_empty())
            {
                self.change(last, &other.name, 1);
            }
        } else if name == "None" {
            for (name, _) in self.walker.names(&kind.item()).into_iter().chain(
                kind.item()
                    .is_integer()
                    .then(|| ("0".to_owned(), Kind::Unknown)),
            ) {
                self.change(value, format!("Some({name})"), 3);
            }
        } else if position != Position::Target {
            if kind.is_integer() && position == Position::Operand {
                self.change(value, format!("(2 * {name})"), 3);
            }
            if *kind == Kind::peg() && self.walker.function.text.contains("Peg") {
                for (other, _) in self
                    .walker
                    .names(kind)
                    .into_iter()
                    .filter(|it| it.0 != name && it.1.is_certain())
                    .take(2)
                {
                    self.change(value, format!("Peg::third({other}, {name})"), 4);
                }
            }
            let constants: &[&str] = match kind {
                Kind::Integer(_) if position == Position::Free => &["0", "1"],
                _ if *kind == Kind::peg() && self.walker.function.text.contains("Peg::") => {
                    &["Peg::A", "Peg::B", "Peg::C"]
                }
                _ => &[],
            };
            for new in constants {
                self.change(value, new, 3);
            }
        }
    }
}
