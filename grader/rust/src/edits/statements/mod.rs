//! Walks one function's statements: finds each one's part in the recursion, and keeps the edits.

mod blocks;
mod branching;

use super::structure::Function;
use super::typing::{Declared, Kind, Scope};
use hanoi_core::text::clipped;
use hanoi_engine::source::{Edit, Form, Part, Place, Site, Survey};
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{Expr, FnArg, Pat};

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
}
