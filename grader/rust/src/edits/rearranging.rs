//! The edits that move a statement, or add one.

use super::statements::{Walker, has_blocks, jumps, line, quoted};
use super::typing::Kind;
use hanoi_engine::source::{Form, Part};
use hanoi_engine::topic::Topic;
use syn::spanned::Spanned;
use syn::{Block, Expr, Stmt};

impl Walker<'_> {
    /// The place before a block's statement, or after its last, and the line for what is added there.
    pub fn gap(&mut self, block: &Block, before: usize) -> (u32, usize) {
        let brace = block.brace_token.span;
        let next = block.stmts.get(before).map_or(brace.close(), Spanned::span);
        let previous = before
            .checked_sub(1)
            .map_or(brace.open(), |it| block.stmts[it].span());
        let (after, until, at) = (
            previous.end().line,
            next.start().line,
            next.byte_range().start,
        );
        // An empty line is where a statement is missed. With none, the line that it must follow will do.
        let between = self.function.text[previous.byte_range().end..at]
            .split('\n')
            .enumerate();
        let empty = between
            .skip(1)
            .take((until - after).saturating_sub(1))
            .find(|it| it.1.trim().is_empty());
        let line = empty.map_or(
            if before == 0 && !block.stmts.is_empty() {
                until
            } else {
                after
            },
            |it| after + it.0,
        );
        (line as u32, self.site(at..at, Form::Gap))
    }

    /// Moves each statement to each other place in its block, copies it there, or adds a likely one.
    pub fn rearrange(&mut self, block: &Block, movable: &[(usize, &Expr, usize)], form: Form) {
        let is_open = |it: &Stmt| !matches!(it, Stmt::Expr(value, semicolon) if jumps(value) || semicolon.is_none() && !(has_blocks(value) && form == Form::Statement));
        let places = block.stmts.len() + usize::from(block.stmts.last().is_none_or(is_open));
        let gaps: Vec<(u32, usize)> = (0..places).map(|before| self.gap(block, before)).collect();
        let last_let = |before: usize| {
            block.stmts[..before]
                .iter()
                .rposition(|it| matches!(it, Stmt::Local(_)))
                .map_or(0, |it| it + 1)
        };
        let position = |before: usize| {
            block
                .stmts
                .get(before)
                .map_or("at the end of the block".to_owned(), |it| {
                    format!("before line {}", line(it))
                })
        };
        self.add_undoing(block, &gaps);
        let mut likely = Vec::new();
        for &(at, value, site) in movable {
            let text = self.text(value);
            self.statement = line(value);
            for before in (last_let(at)..places).filter(|it| *it != at && *it != at + 1) {
                let words = format!(
                    "move {} so that it comes {}",
                    quoted(text),
                    position(before)
                );
                let cost = if before + 1 == at || before == at + 2 {
                    2
                } else {
                    3
                };
                self.add(
                    line(value),
                    cost,
                    words,
                    vec![(site, String::new()), (gaps[before].1, format!("{text};"))],
                )
                .part = None;
            }
            likely.push((4, last_let(at), text.to_owned(), self.recurses(value)));
            likely.extend(
                self.with_pegs_reordered(value)
                    .into_iter()
                    .map(|it| (5, last_let(block.stmts.len()), it, self.recurses(value))),
            );
        }
        if self.recurses(block) || block.stmts.is_empty() {
            likely.extend(
                self.likely_statements()
                    .into_iter()
                    .map(|it| (5, last_let(block.stmts.len()), it, false)),
            );
        }
        for &(_, value, site) in movable
            .iter()
            .filter(|it| matches!(it.1, Expr::MethodCall(it) if it.method == "move_disk"))
        {
            self.statement = line(value);
            for (.., call, _) in likely.iter().filter(|it| it.3 && it.0 == 5) {
                let words = format!("change {} to {}", quoted(self.text(value)), quoted(call));
                let edit = self.add(line(value), 4, words, vec![(site, call.clone())]);
                (edit.topic, edit.part) = (Some(Topic::OneMove), None);
            }
        }
        let mut seen = std::collections::HashSet::new();
        for (cost, first, text, is_call) in
            likely.into_iter().filter(|it| seen.insert(it.2.clone()))
        {
            for (before, &(at, gap)) in gaps.iter().enumerate().skip(first) {
                self.statement = block
                    .stmts
                    .get(before.saturating_sub(1))
                    .map_or(self.statement, line);
                let edit = self.add(
                    at,
                    cost,
                    format!("add {} {}", quoted(&format!("{text};")), position(before)),
                    vec![(gap, format!("{text};"))],
                );
                edit.adds = true;
                edit.part = if is_call {
                    Some(Part::SmallerCall)
                } else {
                    edit.part.filter(|it| *it != Part::BaseCase)
                };
            }
        }
    }

    /// A call with each other choice of pegs, where it has two or three.
    fn with_pegs_reordered(&self, value: &Expr) -> Vec<String> {
        let Expr::Call(call) = value else {
            return Vec::new();
        };
        let pegs: Vec<String> = self
            .names(&Kind::peg())
            .into_iter()
            .filter(|it| it.1.is_certain())
            .map(|it| it.0)
            .take(3)
            .collect();
        let mut lists: Vec<Vec<&str>> = vec![Vec::new()];
        for argument in &call.args {
            let is_peg = self.kind(argument) == Kind::peg();
            let choices = if is_peg {
                pegs.iter().map(String::as_str).collect()
            } else {
                vec![self.text(argument)]
            };
            let longer = lists.iter().flat_map(|list| {
                choices
                    .iter()
                    .filter(|it| !is_peg || !list.contains(it))
                    .map(move |it| [list, &[*it][..]].concat())
            });
            lists = longer.collect();
        }
        lists
            .iter()
            .map(|it| format!("{}({})", self.text(&call.func), it.join(", ")))
            .collect()
    }

    /// What a recursive function often does beside its calls: moves a disk, or pushes a number.
    fn likely_statements(&self) -> Vec<String> {
        let certain = |kind: &Kind| {
            self.names(kind)
                .into_iter()
                .filter(|it| it.1.is_certain())
                .map(|it| it.0)
                .take(4)
                .collect::<Vec<_>>()
        };
        let mut statements = Vec::new();
        for (name, kind) in &self.scope {
            if *kind == Kind::Named("Tower".to_owned()) {
                let pegs = certain(&Kind::peg());
                let pairs = pegs.iter().flat_map(|from| {
                    pegs.iter()
                        .filter(move |to| from != *to)
                        .map(move |to| (from, to))
                });
                statements
                    .extend(pairs.map(|(from, to)| format!("{name}.move_disk({from}, {to})")));
            } else if self
                .text(self.function.signature)
                .contains(&format!("{name}: &mut Vec"))
            {
                statements.extend(
                    certain(&kind.item())
                        .iter()
                        .map(|item| format!("{name}.push({item})")),
                );
                statements.push(format!("{name}.pop()"));
            }
        }
        statements
    }

    /// The statements that a base case is likeliest to be.
    pub fn simple_returns(&self) -> Vec<String> {
        let mut answers: Vec<String> = self
            .names(&self.returns)
            .into_iter()
            .filter(|it| it.1.is_integer())
            .map(|it| it.0)
            .collect();
        let usual: &[&str] = match &self.returns {
            Kind::Integer(_) => &["0", "1"],
            Kind::Bool => &["true", "false"],
            Kind::Option(_) => &["None"],
            Kind::List(item) if matches!(**item, Kind::List(_)) => {
                &["Vec::new()", "vec![Vec::new()]"]
            }
            Kind::Tuple(parts) if parts.is_empty() => &[""],
            _ => &["Default::default()"],
        };
        answers.extend(usual.iter().map(|&it| it.to_owned()));
        answers
            .iter()
            .map(|it| format!("return {it}").trim_end().to_owned() + ";")
            .collect()
    }

    /// Gives a recursive function a new first base case. It counts as a change to the one that it has.
    pub fn add_base_cases(&mut self) {
        let Some(first) = self
            .function
            .body
            .stmts
            .first()
            .filter(|_| !self.smaller_calls.is_empty())
        else {
            return;
        };
        let (_, gap) = self.gap(self.function.body, 0);
        (self.statement, self.part) = (line(first), Some(Part::BaseCase));
        let returns = self.simple_returns();
        for (name, kind) in self.scope.clone() {
            let test = match kind {
                Kind::Integer(_) => format!("{name} == 0"),
                _ if kind == Kind::Named("str".to_owned()) || matches!(kind, Kind::List(_)) => {
                    format!("{name}.is_empty()")
                }
                _ => continue,
            };
            for statement in &returns {
                let added = format!("if {test} {{ {statement} }}");
                let words = format!("begin the function with {}", quoted(&added));
                let test = self.base_test;
                let edit = self.add(test.unwrap_or(line(first)), 3, words, vec![(gap, added)]);
                (edit.topic, edit.adds) = (Some(Topic::PastZero), test.is_none());
            }
        }
    }
}
