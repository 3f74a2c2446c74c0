//! Walks blocks and loops, with the edits that remove or replace a statement.

use super::{LONGEST_BLOCK, Walker, bytes, has_blocks, jumps, line, quoted};
use crate::edits::typing::{Kind, Scope};
use hanoi_engine::source::{Form, Part};
use hanoi_engine::topic::Topic;
use std::ops::Range;
use syn::{Block, Expr, Pat, Stmt};

impl Walker<'_> {
    pub(super) fn block(&mut self, block: &Block, form: Form) {
        self.within(self.part, |this| {
            let mut movable = Vec::new();
            for (at, statement) in block.stmts.iter().enumerate() {
                this.statement = line(statement);
                let is_last = at + 1 == block.stmts.len();
                match statement {
                    Stmt::Local(local) => this.local(local),
                    Stmt::Expr(value, None) if is_last && form != Form::Statement => {
                        this.value(value, form, Kind::Unknown)
                    }
                    Stmt::Expr(value, _) => movable.extend(
                        this.statement(value, is_last, form)
                            .map(|site| (at, value, site)),
                    ),
                    Stmt::Macro(_) | Stmt::Item(_) => {}
                }
            }
            if block.stmts.len() <= LONGEST_BLOCK {
                this.rearrange(block, &movable, form);
            }
        });
    }

    fn local(&mut self, local: &syn::Local) {
        let Some(init) = &local.init else {
            return self
                .declared
                .bind(&local.pat, Kind::Unknown, &mut self.scope);
        };
        let written = if let Pat::Type(it) = &local.pat {
            self.declared.written(&it.ty, self.function.owner)
        } else {
            Kind::Unknown
        };
        let name = self.text(&local.pat).trim_start_matches("mut ");
        let learned = self
            .learned
            .iter()
            .find(|it| it.0 == name && it.1.may_be(&self.kind(&init.expr)));
        let written = learned.map_or(written, |it| it.1.clone());
        let is_copied =
            |kind: &Kind| kind.is_integer() || *kind == Kind::Bool || *kind == Kind::peg();
        if !self.text(&init.expr).starts_with('&') && !is_copied(&self.kind(&init.expr)) {
            self.owned.push(name.to_owned());
        }
        let (kind, mut bound) = (written.clone().or(self.kind(&init.expr)), Scope::new());
        self.declared.bind(&local.pat, kind.clone(), &mut bound);
        let uses = |bytes: Range<usize>| {
            let words = self.function.text[bytes]
                .split(|sign: char| !sign.is_alphanumeric() && sign != '_');
            words
                .filter(|word| bound.iter().any(|it| it.0 == *word))
                .count()
        };
        let (start, end) = (bytes(local).end, bytes(self.function.body).end);
        let passed: usize = self
            .smaller_calls
            .iter()
            .filter(|it| it.start >= start)
            .map(|it| uses(it.clone()))
            .sum();
        let part = match &init.diverge {
            Some(_) if self.may_be_base(local) => Some(Part::BaseCase),
            _ if passed == 0 || self.recurses(local) => self.part,
            _ if passed >= uses(start..end) => Some(Part::SmallerCall),
            _ => None,
        };
        self.within(part, |this| {
            let is_pair = matches!(&local.pat, Pat::Tuple(it) if it.elems.len() == 2)
                && kind.part(0).may_be(&kind.part(1));
            match &*init.expr {
                Expr::Call(_) | Expr::MethodCall(_) if is_pair => {
                    let site = this.leaf(&init.expr, Form::Value, written);
                    let exchanged = format!(
                        "{{ let (one, other) = {}; (other, one) }}",
                        this.text(&init.expr)
                    );
                    this.add(
                        line(local),
                        2,
                        format!(
                            "exchange the two names in {}",
                            quoted(this.text(&local.pat))
                        ),
                        vec![(site, exchanged)],
                    );
                }
                _ if init.diverge.is_some() => this.scrutinee(&init.expr),
                value => this.value(value, Form::Value, written),
            }
            init.diverge
                .iter()
                .for_each(|it| this.value(&it.1, Form::Value, Kind::Unknown));
        });
        self.bind(&local.pat, kind);
    }

    /// Returns the site of a statement that could be moved.
    fn statement(&mut self, value: &Expr, is_last: bool, block: Form) -> Option<usize> {
        if has_blocks(value) {
            self.value(value, Form::Statement, Kind::Unknown);
            return None;
        }
        // A block that stands for a value must not be left to run off its end.
        if jumps(value) && block != Form::Statement {
            self.value(value, Form::Value, Kind::Unknown);
            return None;
        }
        let (text, at) = (self.text(value), line(value));
        let is_call = self.smaller_calls.contains(&bytes(value));
        let site = match jumps(value) {
            true => {
                self.value(value, Form::Value, Kind::Unknown);
                self.site(bytes(value), Form::Statement)
            }
            false => self.leaf(value, Form::Statement, Kind::Unknown),
        };
        let mut change = |cost, new: String, topic, is_risky| {
            let words = if new.is_empty() {
                format!("remove {}", quoted(text))
            } else {
                format!("change {} to {}", quoted(text), quoted(&new))
            };
            let edit = self.add(at, cost, words, vec![(site, new)]);
            (edit.topic, edit.is_risky) = (topic, is_risky);
            edit.part = if is_call {
                Some(Part::SmallerCall)
            } else {
                edit.part
            };
        };
        if !matches!(value, Expr::Macro(_)) {
            change(
                2,
                String::new(),
                None,
                jumps(value) || matches!(value, Expr::Assign(_)),
            );
        }
        match value {
            Expr::Return(it) => it
                .expr
                .iter()
                .for_each(|_| change(2, text["return".len()..].trim().to_owned(), None, true)),
            Expr::Break(it) if it.expr.is_none() => change(1, "continue".to_owned(), None, true),
            Expr::Continue(_) => change(1, "break".to_owned(), None, true),
            _ => {}
        }
        let is_assignment = matches!(value, Expr::Assign(_))
            || matches!(value, Expr::Binary(it) if self.text(&it.op).len() > 1 && self.text(&it.op).ends_with('=') && self.kind(value) != Kind::Bool);
        let kind = self.kind(value);
        if !jumps(value)
            && !is_assignment
            && kind != Kind::Unknown
            && kind != Kind::Tuple(Vec::new())
        {
            if kind.may_be(&self.returns) && is_last {
                self.add(
                    at,
                    1,
                    format!("put `return` before {}", quoted(text)),
                    vec![(site, format!("return {text}"))],
                )
                .topic = Some(Topic::MissingReturn);
            }
            for name in self
                .names(&kind)
                .into_iter()
                .map(|it| it.0)
                .filter(|it| !it.starts_with(char::is_uppercase))
            {
                let words = format!("keep the value: `{name} = …`, with `{name}` declared `mut`");
                self.add(at, 2, words, vec![(site, format!("{name} = {text}"))])
                    .topic = Some(Topic::UnusedResult);
            }
        }
        let takes = |name: &String| {
            ["(", " "].iter().any(|before| {
                [")", ","].iter().any(|after| {
                    text.replace("&mut ", "&")
                        .contains(&format!("{before}{name}{after}"))
                })
            })
        };
        (!jumps(value) && !matches!(value, Expr::Macro(_)) && !self.owned.iter().any(takes))
            .then_some(site)
    }

    /// Walks any expression. Each piece of it that has no blocks becomes a site.
    pub fn value(&mut self, value: &Expr, form: Form, expected: Kind) {
        let expected = if form == Form::Returned {
            self.returns.clone()
        } else {
            expected
        };
        match value {
            Expr::If(it) => self.branches(it, form),
            Expr::Match(it) => self.arms(it, form),
            Expr::Block(syn::ExprBlock { block, .. })
            | Expr::Unsafe(syn::ExprUnsafe { block, .. }) => self.block(block, form),
            Expr::Loop(it) => self.laps(&it.body, |_| {}),
            Expr::While(it) => self.laps(&it.body, |this| this.condition(&it.cond)),
            Expr::ForLoop(it) => self.laps(&it.body, |this| {
                this.leaf(&it.expr, Form::Values, Kind::Unknown);
                this.declared
                    .bind(&it.pat, this.kind(&it.expr).item(), &mut this.scope);
            }),
            Expr::Return(it) => it
                .expr
                .iter()
                .for_each(|it| self.value(it, Form::Returned, Kind::Unknown)),
            Expr::Break(it) => it
                .expr
                .iter()
                .for_each(|it| self.value(it, Form::Value, Kind::Unknown)),
            Expr::Closure(it) => self.within(self.part, |this| {
                let returns = std::mem::take(&mut this.returns);
                it.inputs
                    .iter()
                    .for_each(|it| this.declared.bind(it, expected.clone(), &mut this.scope));
                this.value(&it.body, Form::Value, Kind::Unknown);
                this.returns = returns;
            }),
            Expr::Continue(_) | Expr::Const(_) => {}
            _ => drop(self.leaf(value, form, expected)),
        }
    }

    fn leaf(&mut self, value: &Expr, form: Form, expected: Kind) -> usize {
        self.note(value, false);
        self.edit_expression(value, form, expected)
    }

    fn laps(&mut self, body: &Block, heading: impl FnOnce(&mut Self)) {
        let was_in_loop = std::mem::replace(&mut self.is_in_loop, true);
        self.within(self.part, |this| {
            heading(this);
            this.block(body, Form::Statement);
        });
        self.is_in_loop = was_in_loop;
    }
}
