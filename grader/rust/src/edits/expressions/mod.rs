//! The small edits that can be made inside one expression.

mod atoms;
mod operations;

use super::confusable::{OPERATORS, siblings};
use super::statements::{Walker, bytes, has_blocks, line, quoted};
use super::typing::{Kind, macro_arguments, member_name};
use hanoi_engine::source::{Edit, Form, Part};
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{Expr, Lit, UnOp};

/// An edit copies its whole expression, so a very long one has none.
const LONGEST: usize = 600;

/// Where a piece of an expression stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Position {
    /// Alone, or between commas or brackets.
    Free,
    /// Beside an operator or before a dot, where a sum needs brackets.
    Operand,
    /// Where it is assigned to.
    Target,
}

struct Editor<'a, 'b> {
    walker: &'b mut Walker<'a>,
    site: usize,
    whole: Range<usize>,
    /// Whether the expression uses a variable whose type the compiler has yet to infer.
    is_risky: bool,
    made: Vec<String>,
    /// The type that an edit must keep, where its own text is all that would tell the compiler so.
    to_keep: Option<Kind>,
}

impl Walker<'_> {
    /// Makes a site of an expression, with its edits.
    pub fn edit_expression(&mut self, value: &Expr, form: Form, expected: Kind) -> usize {
        let (whole, text) = (bytes(value), self.text(value));
        let mut words = text.split(|sign: char| !sign.is_alphanumeric() && sign != '_');
        let is_risky = words.any(|word| {
            self.scope
                .iter()
                .any(|it| it.0 == word && !it.1.is_certain())
        }) || !self.kind(value).or(expected.clone()).is_certain()
            && form == Form::Value;
        let site = self.site(whole.clone(), form);
        let to_keep =
            (form == Form::Value && !self.kind(value).is_certain()).then(|| expected.clone());
        let mut editor = Editor {
            walker: self,
            site,
            whole,
            is_risky,
            made: vec![text.to_owned()],
            to_keep,
        };
        if form == Form::Values
            && !text.contains(".rev()")
            && matches!(value, Expr::Range(it) if it.end.is_some())
        {
            editor.change(value, format!("({text}).rev()"), 3);
        }
        editor.walk(value, expected, Position::Free);
        site
    }

    /// The variables and constants that could be of this type, the latest few first.
    pub fn names(&self, kind: &Kind) -> Vec<(String, Kind)> {
        let (mut seen, all) = (
            Vec::new(),
            self.declared.constants.iter().chain(&self.scope).rev(),
        );
        let visible = all.filter(|it| {
            !seen.contains(&&it.0) && {
                seen.push(&it.0);
                true
            }
        });
        visible
            .filter(|it| it.1.may_be(kind) && !it.0.starts_with('_'))
            .take(8)
            .cloned()
            .collect()
    }
}

impl<'a> Editor<'a, '_> {
    fn text(&self, syntax: &impl Spanned) -> &'a str {
        self.walker.text(syntax)
    }

    /// Adds an edit that puts new text for some bytes, and returns it unless it was made already.
    fn splice(&mut self, at: u32, range: Range<usize>, new: &str, cost: u8) -> Option<&mut Edit> {
        let source = self.walker.function.text;
        let text = [
            &source[self.whole.start..range.start],
            new,
            &source[range.end..self.whole.end],
        ]
        .concat();
        (self.whole.len() <= LONGEST && !self.made.contains(&text)).then_some(())?;
        self.made.push(text.clone());
        if let Some(kind) = &self.to_keep {
            self.walker
                .kind(&syn::parse_str(&text).ok()?)
                .may_be(kind)
                .then_some(())?;
        }
        let [old, new] = if self.whole.len() <= 60 {
            [&source[self.whole.clone()], &text]
        } else {
            [&source[range.clone()], new]
        };
        let words = format!("change {} to {}", quoted(old), quoted(new));
        let is_passed = self
            .walker
            .smaller_calls
            .iter()
            .any(|it| it.start <= range.start && range.end <= it.end && *it != range);
        let edit = self.walker.add(at, cost, words, vec![(self.site, text)]);
        edit.is_risky = self.is_risky;
        edit.part = if is_passed {
            Some(Part::SmallerCall)
        } else {
            edit.part
        };
        Some(edit)
    }

    fn change(&mut self, old: &impl Spanned, new: impl AsRef<str>, cost: u8) -> Option<&mut Edit> {
        self.splice(line(old), bytes(old), new.as_ref(), cost)
    }

    fn exchange(&mut self, one: &Expr, other: &Expr, cost: u8) {
        let (first, second) = (bytes(one), bytes(other));
        let new = [
            self.text(other),
            &self.walker.function.text[first.end..second.start],
            self.text(one),
        ]
        .concat();
        self.splice(line(one), first.start..second.end, &new, cost);
    }

    /// A list of arguments or items, each with the type that is expected of it if that is known.
    fn list<'e>(
        &mut self,
        values: impl IntoIterator<Item = &'e Expr>,
        expected: impl Fn(usize) -> Kind,
    ) {
        let values = values.into_iter().enumerate();
        let values: Vec<(&Expr, Kind)> = values
            .map(|(at, it)| (it, expected(at).or(self.walker.kind(it))))
            .collect();
        for (at, (value, kind)) in values.iter().enumerate() {
            for (other, _) in values[at + 1..]
                .iter()
                .take(5)
                .filter(|it| it.1.may_be(kind))
            {
                self.exchange(value, other, 1);
            }
            self.walk(value, kind.clone(), Position::Free);
        }
    }

    fn walk(&mut self, value: &Expr, expected: Kind, position: Position) {
        if has_blocks(value) || matches!(value, Expr::Closure(_) | Expr::Return(_)) {
            return self.walker.value(value, Form::Value, expected);
        }
        let is_assignment = matches!(value, Expr::Binary(it) if OPERATORS[5..].iter().any(|group| group.contains(&self.text(&it.op))));
        let kind = if is_assignment {
            Kind::Unknown
        } else {
            self.walker.kind(value).or(expected)
        };
        if bytes(value) != self.whole || self.walker.survey.sites[self.site].form != Form::Statement
        {
            self.any(value, &kind, position);
        }
        match value {
            Expr::Lit(it) => self.literal(value, &it.lit, &kind),
            Expr::Path(it) => {
                self.learn(value, &kind);
                self.constant(value, &it.path, &kind, position);
            }
            Expr::Binary(it) => self.binary(value, it, kind, is_assignment),
            Expr::Call(it) => self.call(value, it, &kind),
            Expr::MethodCall(it) => self.method(value, it, &kind),
            Expr::Assign(it) => {
                let kind = self.walker.kind(&it.left).or(self.walker.kind(&it.right));
                for new in siblings(&OPERATORS, "=").filter(|_| kind.is_integer()) {
                    self.change(&it.eq_token, new, 2);
                }
                self.walk(&it.left, kind.clone(), Position::Target);
                self.walk(&it.right, kind, Position::Free);
            }
            Expr::Unary(it) => {
                if !matches!(it.op, UnOp::Deref(_)) {
                    self.change(&it.op, "", 1);
                    self.walk(&it.expr, kind, Position::Operand);
                } else {
                    self.walk(&it.expr, kind, Position::Target);
                }
            }
            Expr::Paren(it) => self.walk(
                &it.expr,
                kind,
                if position == Position::Target {
                    position
                } else {
                    Position::Free
                },
            ),
            Expr::Reference(it) => self.walk(
                &it.expr,
                kind,
                if it.mutability.is_some() {
                    Position::Target
                } else {
                    Position::Operand
                },
            ),
            Expr::Cast(syn::ExprCast { expr, .. }) | Expr::Try(syn::ExprTry { expr, .. }) => {
                self.any_integer(expr);
                self.walk(expr, Kind::Unknown, Position::Operand)
            }
            Expr::Index(it) => {
                let is_list = matches!(self.walker.kind(&it.expr), Kind::List(_))
                    && !matches!(*it.index, Expr::Range(_));
                self.walk(&it.expr, Kind::Unknown, Position::Target);
                self.walk(
                    &it.index,
                    if is_list {
                        Kind::Integer(Some("usize"))
                    } else {
                        Kind::Unknown
                    },
                    Position::Free,
                );
            }
            Expr::Field(it) => self.field(it, &kind),
            Expr::Range(it) => {
                it.start
                    .iter()
                    .chain(&it.end)
                    .for_each(|end| self.any_integer(end));
                if it.end.is_some() {
                    self.change(
                        &it.limits,
                        if self.text(&it.limits) == ".." {
                            "..="
                        } else {
                            ".."
                        },
                        1,
                    );
                }
                if it.start.is_none() {
                    self.change(&it.limits, format!("1{}", self.text(&it.limits)), 2);
                }
                it.start
                    .iter()
                    .chain(&it.end)
                    .for_each(|end| self.walk(end, kind.item(), Position::Free));
            }
            Expr::Tuple(it) if position == Position::Target => it
                .elems
                .iter()
                .for_each(|it| self.walk(it, Kind::Unknown, position)),
            Expr::Tuple(it) => self.list(&it.elems, |at| kind.part(at)),
            Expr::Array(it) => self.list(&it.elems, |_| kind.item()),
            Expr::Repeat(it) => self.walk(&it.expr, kind.item(), Position::Free),
            Expr::Struct(it) => {
                for field in &it.fields {
                    match field.colon_token {
                        Some(_) => self.walk(&field.expr, Kind::Unknown, Position::Free),
                        None => {
                            for (name, _) in self
                                .walker
                                .names(&self.walker.kind(&field.expr))
                                .into_iter()
                                .filter(|it| it.0 != member_name(&field.member))
                            {
                                self.change(field, format!("{}: {name}", self.text(field)), 2);
                            }
                        }
                    }
                }
            }
            Expr::Macro(it) if it.mac.path.is_ident("vec") || it.mac.path.is_ident("format") => {
                match macro_arguments(&it.mac) {
                    Some(Expr::Array(it)) => self.list(
                        it.elems.iter().filter(
                            |it| !matches!(it, Expr::Lit(it) if matches!(it.lit, Lit::Str(_))),
                        ),
                        |_| kind.item(),
                    ),
                    Some(Expr::Repeat(it)) => {
                        self.walk(&it.expr, kind.item(), Position::Free);
                        self.walk(&it.len, Kind::Integer(Some("usize")), Position::Free);
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }
}
