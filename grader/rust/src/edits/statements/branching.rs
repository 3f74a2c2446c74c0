//! Walks `if` and `match`: finds the base case, and edits the tests.

use super::{Walker, bytes, has_blocks, line, quoted};
use crate::edits::typing::Kind;
use hanoi_engine::source::{Form, Part};
use hanoi_engine::topic::Topic;
use syn::spanned::Spanned;
use syn::{BinOp, Expr, Lit, Pat, Stmt};

impl Walker<'_> {
    /// Whether a branch here comes before any smaller call, in a function that makes one.
    pub(super) fn may_be_base(&self, branching: &impl Spanned) -> bool {
        let heading = self.text(branching).split('{').next().unwrap_or_default();
        let is_lookup = ["memo", "cache"].iter().any(|it| heading.contains(it));
        let is_first = self
            .smaller_calls
            .iter()
            .all(|it| it.start > bytes(branching).start + heading.len());
        self.part.is_some() && !self.is_in_loop && is_first && !is_lookup
    }

    /// A switch moves its value, so a variable or a field is switched only if it can be copied.
    pub(super) fn scrutinee(&mut self, value: &Expr) {
        self.note(value, true);
        let is_place = matches!(
            value,
            Expr::Path(_) | Expr::Field(_) | Expr::Index(_) | Expr::Unary(_)
        );
        let kind = self.kind(value);
        if has_blocks(value) {
            self.value(value, Form::Value, Kind::Unknown);
        } else if !is_place
            || kind.is_integer()
            || kind == Kind::peg()
            || kind.item().is_integer() && matches!(kind, Kind::Option(_))
        {
            self.edit_expression(value, Form::Value, Kind::Unknown);
        } else if let Expr::Index(it) = value {
            self.value(&it.index, Form::Value, Kind::Unknown);
        }
    }

    pub(super) fn condition(&mut self, test: &Expr) {
        match test {
            Expr::Let(it) => {
                self.scrutinee(&it.expr);
                self.declared
                    .bind(&it.pat, self.kind(&it.expr), &mut self.scope);
            }
            Expr::Binary(it)
                if matches!(it.op, BinOp::And(_)) && self.text(test).contains("let ") =>
            {
                self.condition(&it.left);
                self.condition(&it.right);
            }
            _ => {
                self.note(test, true);
                let (site, text) = (
                    self.edit_expression(test, Form::Value, Kind::Bool),
                    self.text(test),
                );
                for always in ["true", "false"] {
                    self.add(
                        line(test),
                        3,
                        format!("change {} to `{always}`", quoted(text)),
                        vec![(site, always.to_owned())],
                    );
                }
            }
        }
    }

    /// Notes a test for the base case. Gives the part that a branch is, by whether it recurses.
    fn fork<S: Spanned>(
        &mut self,
        test: &S,
        is_base: bool,
    ) -> impl Fn(bool) -> Option<Part> + use<S> {
        if is_base {
            self.base_test.get_or_insert(line(test));
        }
        let outer = self.part;
        move |recurses| (is_base && !recurses).then_some(Part::BaseCase).or(outer)
    }

    pub(super) fn branches(&mut self, it: &syn::ExprIf, form: Form) {
        let otherwise = it.else_branch.as_ref().map(|it| &*it.1);
        let [first, second] = [
            self.recurses(&it.then_branch),
            otherwise.is_some_and(|it| self.recurses(it)),
        ];
        let is_last = self
            .smaller_calls
            .iter()
            .all(|call| call.start < bytes(it).end);
        let leaves = matches!(
            it.then_branch.stmts.last(),
            Some(Stmt::Expr(Expr::Return(_), _))
        );
        let splits = if is_last {
            first != second
        } else {
            !first && (leaves || otherwise.is_none() && self.base_test.is_none())
        };
        let (is_base, outer) = (self.may_be_base(it) && splits, self.part);
        let part = self.fork(it, is_base);
        self.within(outer, |this| {
            // A test that chooses among smaller calls is none of the three parts.
            this.part = if is_base || !first && !second {
                part(false)
            } else {
                None
            };
            this.condition(&it.cond);
            this.part = part(first);
            this.block(&it.then_branch, form);
            let ends_open = matches!(
                it.then_branch.stmts.last(),
                None | Some(Stmt::Expr(_, Some(_)) | Stmt::Macro(_))
            );
            if otherwise.is_none()
                && !leaves
                && ends_open
                && (this.returns_nothing() || it.then_branch.stmts.is_empty())
            {
                let (at, gap) = this.gap(&it.then_branch, it.then_branch.stmts.len());
                for statement in this.simple_returns() {
                    let words = format!("end this block with {}", quoted(&statement));
                    let is_first = this.may_be_base(it);
                    let edit = this.add(at, 1, words, vec![(gap, statement)]);
                    (edit.topic, edit.part) = (
                        Some(Topic::MissingReturn),
                        is_first.then_some(Part::BaseCase),
                    );
                }
            }
        });
        self.within(part(second), |this| {
            otherwise
                .into_iter()
                .for_each(|it| this.value(it, form, Kind::Unknown))
        });
    }

    pub(super) fn arms(&mut self, it: &syn::ExprMatch, form: Form) {
        let is_base = self.may_be_base(it)
            && self.recurses(it)
            && it.arms.iter().any(|arm| !self.recurses(arm));
        let kind = self.kind(&it.expr);
        let part = self.fork(it, is_base);
        self.within(part(false), |this| this.scrutinee(&it.expr));
        for arm in &it.arms {
            self.within(part(self.recurses(arm)), |this| {
                this.declared.bind(&arm.pat, kind.clone(), &mut this.scope);
                match &arm.guard {
                    Some((_, guard)) => this.condition(guard),
                    None => this.pattern(&arm.pat),
                }
                this.statement = line(&arm.body);
                this.value(&arm.body, form, Kind::Unknown);
            });
        }
    }

    /// Edits the first number in an arm's pattern.
    fn pattern(&mut self, pattern: &Pat) {
        let parts: Vec<&Pat> = match pattern {
            Pat::Tuple(syn::PatTuple { elems, .. })
            | Pat::TupleStruct(syn::PatTupleStruct { elems, .. }) => elems.iter().collect(),
            _ => vec![pattern],
        };
        let number = |part: &&Pat| match part {
            Pat::Lit(syn::PatLit {
                lit: Lit::Int(it), ..
            }) => Some((bytes(it), it.base10_parse::<i128>().ok()?)),
            _ => None,
        };
        if let Some((at, number)) = parts.iter().find_map(number) {
            let site = self.site(at, Form::Pattern(bytes(pattern).end));
            for new in [number - 1, number + 1, number - 2]
                .into_iter()
                .filter(|it| *it >= 0)
            {
                self.add(
                    line(pattern),
                    1,
                    format!("change the pattern's `{number}` to `{new}`"),
                    vec![(site, new.to_string())],
                );
            }
        }
    }
}
