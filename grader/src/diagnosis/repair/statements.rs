//! Walks one function's statements: finds each one's part in the recursion, and the edits that
//! remove or replace one.

use super::structure::Function;
use super::typing::{Declared, Kind, Scope};
use super::{Edit, Form, Part, Site, Survey};
use crate::runner::Place;
use crate::text::clipped;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{BinOp, Block, Expr, FnArg, Lit, Pat, Stmt};

/// Statements are moved about only in a block of at most this many.
const LONGEST_BLOCK: usize = 10;

pub struct Walker<'a> {
    pub survey: &'a mut Survey,
    pub declared: &'a Declared,
    pub function: &'a Function<'a>,
    number: usize,
    pub scope: Scope,
    pub returns: Kind,
    /// The bytes of each call that can lead back to this function.
    pub smaller_calls: Vec<Range<usize>>,
    /// The part of the recursion that the walk is in.
    pub part: Option<Part>,
    /// The line of the statement that it is in.
    pub statement: u32,
    is_in_loop: bool,
    pub base_test: Option<u32>,
    /// The types that later lines show variables to have.
    pub learned: &'a mut Scope,
    /// The variables that a call would take away.
    pub owned: Vec<String>,
}

/// A walk may learn the type of a variable from a later line, and is then made again.
pub fn survey(survey: &mut Survey, functions: &[Function], number: usize, declared: &Declared) {
    let (before, mut learned) = (
        (survey.edits.len(), survey.sites.len(), survey.mutable.len()),
        Scope::new(),
    );
    for _ in 0..4 {
        let known = learned.len();
        survey.edits.truncate(before.0);
        survey.sites.truncate(before.1);
        survey.mutable.truncate(before.2);
        walk(survey, functions, number, declared, &mut learned);
        if learned.len() == known {
            break;
        }
    }
}

fn walk(
    survey: &mut Survey,
    functions: &[Function],
    number: usize,
    declared: &Declared,
    learned: &mut Scope,
) {
    let function = &functions[number];
    let mutual = || {
        functions
            .iter()
            .enumerate()
            .filter(|it| survey.graph.are_mutual(number, it.0))
    };
    let smaller_calls = function
        .calls
        .iter()
        .filter(|call| mutual().any(|it| call.may_be_of(it.1)));
    let smaller_calls: Vec<_> = smaller_calls.map(|it| it.bytes.clone()).collect();
    let mut walker = Walker {
        part: (!smaller_calls.is_empty()).then_some(Part::RemainingWork),
        scope: Scope::new(),
        returns: declared.functions[number].2.clone(),
        statement: line(&function.signature.ident),
        is_in_loop: false,
        base_test: None,
        owned: Vec::new(),
        learned,
        survey,
        declared,
        function,
        number,
        smaller_calls,
    };
    for (input, (name, kind)) in function
        .signature
        .inputs
        .iter()
        .zip(&declared.functions[number].1)
    {
        match input {
            FnArg::Typed(input) => walker.bind(&input.pat, kind.clone()),
            FnArg::Receiver(_) => walker.scope.push((name.clone(), kind.clone())),
        }
    }
    // A switch cannot be read at compile time.
    if function.signature.constness.is_none() {
        let form = if walker.returns_nothing() {
            Form::Statement
        } else {
            Form::Returned
        };
        walker.block(function.body, form);
        walker.add_base_cases();
    }
}

pub fn line(syntax: &impl Spanned) -> u32 {
    syntax.span().start().line as u32
}

pub fn bytes(syntax: &impl Spanned) -> Range<usize> {
    syntax.span().byte_range()
}

/// Code on one line, in backquotes, for a hint.
pub fn quoted(code: &str) -> String {
    format!(
        "`{}`",
        clipped(&code.split_whitespace().collect::<Vec<_>>().join(" "), 100)
    )
}

pub fn has_blocks(value: &Expr) -> bool {
    matches!(
        value,
        Expr::If(_)
            | Expr::Match(_)
            | Expr::Block(_)
            | Expr::While(_)
            | Expr::Loop(_)
            | Expr::ForLoop(_)
            | Expr::Unsafe(_)
    )
}

pub fn jumps(value: &Expr) -> bool {
    matches!(value, Expr::Return(_) | Expr::Break(_) | Expr::Continue(_))
}

impl<'a> Walker<'a> {
    pub fn text(&self, syntax: &impl Spanned) -> &'a str {
        &self.function.text[bytes(syntax)]
    }

    pub fn kind(&self, value: &Expr) -> Kind {
        self.declared.kind(value, &self.scope)
    }

    fn returns_nothing(&self) -> bool {
        self.returns == Kind::Tuple(Vec::new())
    }

    pub fn recurses(&self, syntax: &impl Spanned) -> bool {
        let within = bytes(syntax);
        self.smaller_calls
            .iter()
            .any(|it| within.contains(&it.start))
    }

    /// Whether a function is public and no part of this one's recursion, so that calling it in place of a smaller call would only borrow its work.
    pub fn is_another_answer(&self, name: &str) -> bool {
        let graph = &self.survey.graph;
        let is_mutual =
            |at: usize| graph.nodes[at].name == name && graph.are_mutual(self.number, at);
        self.function.text.contains(&format!("pub fn {name}("))
            && !(0..graph.nodes.len()).any(is_mutual)
    }

    pub fn bind(&mut self, pattern: &Pat, kind: Kind) {
        let plain = if let Pat::Type(typed) = pattern {
            &*typed.pat
        } else {
            pattern
        };
        if matches!(plain, Pat::Ident(it) if it.mutability.is_none() && it.by_ref.is_none() && it.subpat.is_none() && !it.ident.to_string().starts_with(char::is_uppercase))
        {
            self.survey
                .mutable
                .push((self.function.file.to_owned(), bytes(plain).start));
        }
        self.declared.bind(pattern, kind, &mut self.scope);
    }

    pub fn site(&mut self, bytes: Range<usize>, form: Form) -> usize {
        let (file, function) = (self.function.file.to_owned(), self.number);
        self.survey.sites.push(Site {
            file,
            bytes,
            form,
            function,
        });
        self.survey.sites.len() - 1
    }

    fn place(&self, line: u32) -> Place {
        Place {
            file: self.function.file.to_owned(),
            line,
        }
    }

    pub fn add(
        &mut self,
        line: u32,
        cost: u8,
        words: String,
        changes: Vec<(usize, String)>,
    ) -> &mut Edit {
        self.survey.edits.push(Edit {
            place: self.place(line),
            statement: self.statement,
            function: self.number,
            changes,
            cost,
            words,
            part: self.part,
            adds: false,
            undoes: false,
            topic: None,
            is_risky: false,
        });
        let last = self.survey.edits.len() - 1;
        &mut self.survey.edits[last]
    }

    fn within(&mut self, part: Option<Part>, walk: impl FnOnce(&mut Self)) {
        let (outer, statement, names) = (self.part, self.statement, self.scope.len());
        self.part = if outer == Some(Part::BaseCase) {
            outer
        } else {
            part
        };
        walk(self);
        (self.part, self.statement) = (outer, statement);
        self.scope.truncate(names);
    }

    /// Notes what an expression with no blocks in it does.
    fn note(&mut self, value: &Expr, is_test: bool) {
        let is_call = self.smaller_calls.contains(&bytes(value));
        let part = if is_call && self.part == Some(Part::RemainingWork) {
            Some(Part::SmallerCall)
        } else {
            self.part
        };
        let known = self
            .survey
            .lines
            .entry(Place {
                file: self.function.file.to_owned(),
                line: line(value),
            })
            .or_default();
        known.part = known.part.or(part);
        known.works |= !(is_call || is_test && self.part == Some(Part::BaseCase));
    }

    fn block(&mut self, block: &Block, form: Form) {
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

    /// Whether a branch here comes before any smaller call, in a function that makes one.
    fn may_be_base(&self, branching: &impl Spanned) -> bool {
        let heading = self.text(branching).split('{').next().unwrap_or_default();
        let is_lookup = ["memo", "cache"].iter().any(|it| heading.contains(it));
        let is_first = self
            .smaller_calls
            .iter()
            .all(|it| it.start > bytes(branching).start + heading.len());
        self.part.is_some() && !self.is_in_loop && is_first && !is_lookup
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
                .topic = Some("missing-return");
            }
            for name in self
                .names(&kind)
                .into_iter()
                .map(|it| it.0)
                .filter(|it| !it.starts_with(char::is_uppercase))
            {
                let words = format!("keep the value: `{name} = …`, with `{name}` declared `mut`");
                self.add(at, 2, words, vec![(site, format!("{name} = {text}"))])
                    .topic = Some("unused-result");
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

    /// A switch moves its value, so a variable or a field is switched only if it can be copied.
    fn scrutinee(&mut self, value: &Expr) {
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

    fn condition(&mut self, test: &Expr) {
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

    fn branches(&mut self, it: &syn::ExprIf, form: Form) {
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
                    (edit.topic, edit.part) =
                        (Some("missing-return"), is_first.then_some(Part::BaseCase));
                }
            }
        });
        self.within(part(second), |this| {
            otherwise
                .into_iter()
                .for_each(|it| this.value(it, form, Kind::Unknown))
        });
    }

    fn arms(&mut self, it: &syn::ExprMatch, form: Form) {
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
