//! The edits of an operator, a call, a method or a field.

use super::{Editor, Position};
use crate::edits::confusable::{METHODS, OPERATORS, siblings};
use crate::edits::statements::{bytes, line};
use crate::edits::typing::{Kind, Scope, last_name, member_name};
use hanoi_engine::topic::Topic;
use syn::Expr;

impl Editor<'_, '_> {
    pub(super) fn binary(
        &mut self,
        value: &Expr,
        it: &syn::ExprBinary,
        kind: Kind,
        is_assignment: bool,
    ) {
        let (operator, [left, right]) = (self.text(&it.op), [&*it.left, &*it.right]);
        let (is_shift, is_test) = (
            operator.contains("<<") || operator.contains(">>"),
            OPERATORS[1].contains(&operator),
        );
        let operands = self
            .walker
            .kind(left)
            .or(self.walker.kind(right))
            .or(if is_test { Kind::Unknown } else { kind.clone() });
        let is_ordered = !matches!(&operands, Kind::Named(name) if name != "Peg" && name != "char");
        // `x as u32 < y` reads as the start of a type's arguments.
        let ends_in_cast = self.text(left).rsplit(' ').nth(1) == Some("as")
            && !self.text(left).ends_with([')', ']']);
        for new in siblings(&OPERATORS, operator)
            .filter(|it| is_ordered || it.contains('=') && !it.contains(['<', '>']))
        {
            let is_near = !["*", "/", "%", "*=", "/=", "^=", "|="].contains(&new)
                || ["*", "/", "%"].contains(&operator);
            match ends_in_cast && new.starts_with('<') {
                true => self.splice(
                    line(&it.op),
                    bytes(left).start..bytes(&it.op).end,
                    &format!("({}) {new}", self.text(left)),
                    1,
                ),
                false => self.change(&it.op, new, if is_near { 1 } else { 2 }),
            };
        }
        if !is_test && !is_assignment {
            for kept in [left, right].into_iter().take(if is_shift { 1 } else { 2 }) {
                self.change(
                    value,
                    self.text(kept),
                    if matches!(kept, Expr::Lit(_)) { 3 } else { 2 },
                );
            }
            if ["-", "/", "%", "<<", ">>"].contains(&operator)
                && self.walker.kind(left).may_be(&self.walker.kind(right))
                && (!is_shift || self.walker.kind(left) == self.walker.kind(right))
                && !matches!(left, Expr::Binary(_) | Expr::Cast(_))
                && !matches!(right, Expr::Binary(_) | Expr::Cast(_))
            {
                self.exchange(left, right, 2);
            }
            if matches!(right, Expr::Lit(_)) && OPERATORS[0].contains(&operator) {
                for new in ["- 1", "+ 1", "/ 2"] {
                    self.splice(line(&it.op), bytes(&it.op).start..bytes(right).end, new, 2);
                }
            }
        }
        if is_shift || matches!(right, Expr::Lit(_)) {
            [left, right]
                .into_iter()
                .for_each(|it| self.any_integer(it));
        }
        if operator == "^" && (matches!(left, Expr::Lit(_)) || matches!(right, Expr::Lit(_))) {
            self.power(value, left, right, &kind);
        }
        self.walk(
            left,
            if is_shift { kind } else { operands.clone() },
            if is_assignment {
                Position::Target
            } else {
                Position::Operand
            },
        );
        self.walk(
            right,
            if is_shift {
                Kind::Integer(None)
            } else {
                operands
            },
            if is_assignment {
                Position::Free
            } else {
                Position::Operand
            },
        );
    }

    /// `^` binds more loosely than `-`, where a power binds more tightly.
    fn power(&mut self, value: &Expr, base: &Expr, mut exponent: &Expr, kind: &Kind) {
        while let Expr::Binary(it) = exponent {
            exponent = &it.left;
        }
        if let Kind::Integer(Some(name)) = kind {
            let new = format!(
                "{name}::pow({}, {} as u32)",
                self.text(base),
                self.text(exponent)
            );
            if let Some(edit) = self.splice(
                line(value),
                bytes(value).start..bytes(exponent).end,
                &new,
                1,
            ) {
                edit.topic = Some(Topic::Xor);
            }
        }
    }

    pub(super) fn call(&mut self, value: &Expr, it: &syn::ExprCall, kind: &Kind) {
        let declared = self.walker.declared;
        let Expr::Path(path) = &*it.func else {
            return self.list(&it.args, |_| Kind::Unknown);
        };
        let (name, last) = (last_name(&path.path), path.path.segments.last());
        let own = declared
            .function(&name)
            .filter(|own| own.1.len() == it.args.len());
        let kinds =
            |parameters: &Scope| parameters.iter().map(|it| it.1.clone()).collect::<Vec<_>>();
        let alike = declared.functions.iter().filter(|other| {
            own.is_some_and(|own| kinds(&own.1) == kinds(&other.1) && own.2 == other.2)
        });
        let is_smaller = self.walker.smaller_calls.contains(&bytes(value));
        let alike: Vec<_> = alike
            .filter(|it| !(is_smaller && self.walker.is_another_answer(&it.0)))
            .collect();
        for other in alike.iter().map(|it| &*it.0).chain(
            siblings(&METHODS, &name).filter(|_| own.is_none() && path.path.segments.len() > 1),
        ) {
            if let Some(last) = last {
                self.change(last, other, 1);
            }
        }
        // An index into a part of a list may lack the index at which that part begins.
        let index = Kind::Integer(Some("usize"));
        if is_smaller && *kind == Kind::Option(index.clone().into()) {
            for (start, _) in self.walker.names(&index) {
                for more in ["", " + 1"] {
                    let moved = format!("{}.map(|index| index + {start}{more})", self.text(value));
                    self.change(value, moved, 3);
                }
            }
        }
        if name == "Some" {
            self.change(value, "None", 2);
        }
        let fields = own
            .map(|it| &it.1)
            .or(declared.record(&path.path).map(|it| &it.fields));
        let usual = if name == "Some" {
            kind.item()
        } else if name == "third" {
            Kind::peg()
        } else {
            Kind::Unknown
        };
        self.list(&it.args, |at| {
            fields
                .and_then(|it| it.get(at))
                .map_or(usual.clone(), |it| it.1.clone())
        });
    }

    pub(super) fn method(&mut self, value: &Expr, it: &syn::ExprMethodCall, kind: &Kind) {
        let (name, on, declared) = (
            it.method.to_string(),
            self.walker.kind(&it.receiver),
            self.walker.declared,
        );
        for new in siblings(&METHODS, &name) {
            self.change(&it.method, new, 1);
        }
        let own = declared
            .function(&name)
            .filter(|own| own.1.len() == it.args.len() + 1);
        for other in declared
            .functions
            .iter()
            .filter(|other| own.is_some_and(|own| own.1 == other.1 && own.2 == other.2))
        {
            self.change(&it.method, &other.0, 1);
        }
        self.any_integer(&it.receiver);
        if let Some(item) = it.args.first().filter(|_| name.starts_with("push")) {
            self.learn(&it.receiver, &Kind::List(self.walker.kind(item).into()));
        }
        let is_optional = [
            "rev",
            "clockwise",
            "abs",
            "min",
            "max",
            "skip",
            "take",
            "filter",
            "pow",
        ]
        .contains(&&*name)
            && *kind == on;
        if is_optional {
            self.change(value, self.text(&it.receiver), 2);
        }
        if let ("min" | "max", Some(other)) = (&*name, it.args.first()) {
            self.change(value, self.text(other), 2);
        }
        self.walk(
            &it.receiver,
            Kind::Unknown,
            if on.is_integer() || on == Kind::peg() {
                Position::Operand
            } else {
                Position::Target
            },
        );
        let expected = match &*name {
            "move_disk" | "top" | "height" | "top_colour" | "after" => Kind::peg(),
            "pow" | "checked_pow" | "checked_shl" | "checked_shr" => Kind::Integer(Some("u32")),
            "split_at" | "split_at_mut" | "skip" | "take" | "swap" => Kind::Integer(Some("usize")),
            "push" | "push_back" | "push_front" | "contains" | "unwrap_or" => on.item(),
            _ if matches!(it.args.first(), Some(Expr::Closure(_))) && it.args.len() == 1 => {
                on.item()
            }
            _ if on.is_integer() => on,
            _ => Kind::Unknown,
        };
        self.list(&it.args, |at| {
            own.map_or(expected.clone(), |own| own.1[at + 1].1.clone())
        });
    }

    pub(super) fn field(&mut self, it: &syn::ExprField, kind: &Kind) {
        let (name, base) = (member_name(&it.member), self.walker.kind(&it.base));
        let others: Vec<String> = match &base {
            Kind::Tuple(parts) => (0..parts.len())
                .filter(|&at| parts[at].may_be(kind))
                .map(|it| it.to_string())
                .collect(),
            _ => {
                let record = self.walker.declared.records.iter().find(|record| {
                    record.fields.iter().any(|it| it.0 == name) && record.name == record.of
                });
                record
                    .iter()
                    .flat_map(|it| &it.fields)
                    .filter(|it| it.1.may_be(kind))
                    .map(|it| it.0.clone())
                    .collect()
            }
        };
        for new in others {
            self.change(&it.member, new, 1);
        }
        self.walk(&it.base, Kind::Unknown, Position::Target);
    }
}
