//! Walking one parsed file, and noting what to insert at which byte.

use super::{revealing, signature};
use crate::syntax::with_insertions;
use crate::tokens::flattened;
use hanoi_engine::source::{Function, Map, Place, StatementMark};
use proc_macro2::{Span, TokenStream};
use std::mem;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, Pat, ReturnType, Signature, Stmt};

const HARNESS: &str = "::hanoi_harness";

/// How much is spliced in. When a file that compiles stops compiling, the next is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Everything, and `Debug` is added where a type or a type parameter lacks it.
    Revealing,
    Everything,
    /// Closures, `const` functions and returned values are left alone.
    PlainFunctions,
    /// Only what counts calls and the laps of loops.
    Counters,
    Nothing,
}

pub fn splice(file: &str, text: &str, parsed: &syn::File, reach: Reach, map: &mut Map) -> String {
    let mut splicer = Splicer {
        file,
        text: text.to_owned(),
        reach,
        map,
        insertions: Vec::new(),
        scope: Scope::default(),
    };
    if reach == Reach::Revealing {
        splicer.insertions = revealing::insertions(text, parsed);
    }
    splicer.visit_file(parsed);
    with_insertions(&splicer.text, splicer.insertions)
}

/// The function being walked. The default stands for code that runs at compile time.
#[derive(Default)]
struct Scope {
    is_guarded: bool,
    /// The number of the named function that this is, or is written in.
    owner: Option<usize>,
    /// Its return type, where returned values are recorded.
    returns: Option<String>,
    /// The mark of the statement being walked.
    statement: u32,
}

struct Splicer<'a> {
    file: &'a str,
    /// The file, with spaces in place of the `const` of each function that is guarded.
    text: String,
    reach: Reach,
    map: &'a mut Map,
    insertions: Vec<(usize, String)>,
    scope: Scope,
}

impl Splicer<'_> {
    fn insert(&mut self, at: usize, insert: impl Into<String>) {
        self.insertions.push((at, insert.into()));
    }

    fn place(&self, span: Span) -> Place {
        let (file, line) = (self.file.to_owned(), span.start().line as u32);
        Place { file, line }
    }

    /// A new mark, as the statement that passes it.
    fn mark(&mut self, span: Span, lap_of: Option<u32>) -> String {
        let place = self.place(span);
        self.map.marks.push(StatementMark { place, lap_of });
        self.scope.statement = self.map.marks.len() as u32;
        format!(" {HARNESS}::mark({});", self.scope.statement)
    }

    /// A new function, as the statements that guard it.
    fn guard(&mut self, function: Function) -> String {
        let (number, is_closure) = (self.map.functions.len(), function.is_closure);
        let mut guard = format!(" let mut __hanoi = {HARNESS}::enter({number}, {is_closure});");
        if self.reach != Reach::Counters {
            let shown = |name| format!("(&{HARNESS}::Shown(&{name})).__shown(),");
            let arguments: String = function.parameters.iter().map(shown).collect();
            let watch = |&at: &usize| {
                let name = &function.parameters[at];
                format!("__hanoi.watch({at}, (&{HARNESS}::Shown(&*{name})).__watcher());")
            };
            let watches: String = function.changed.iter().map(watch).collect();
            guard += &format!(
                " use {HARNESS}::{{Opaque as _, Readable as _}}; \
                 if __hanoi.is_traced() {{ __hanoi.called_with(&[{arguments}]); {watches} }}"
            );
        }
        self.map.functions.push(function);
        guard
    }

    /// The statement by which the next function returns a blank answer, in a run whose recursion is cut.
    fn cut(&self, output: &ReturnType) -> String {
        let is_cut = format!("{HARNESS}::is_cut({})", self.map.functions.len());
        match (output, &self.scope.returns) {
            (ReturnType::Default, _) if self.reaches_everything() => {
                format!(" if {is_cut} {{ return; }}")
            }
            (_, Some(kind)) => format!(
                " if {is_cut} {{ use {HARNESS}::{{HasBlank as _, LacksBlank as _}}; \
                 if let ::core::option::Option::Some(blank) = (&{HARNESS}::Blank::<{kind}>::TYPE).__blank() {{ return blank; }} }}"
            ),
            _ => String::new(),
        }
    }

    fn reaches_everything(&self) -> bool {
        matches!(self.reach, Reach::Revealing | Reach::Everything)
    }

    fn marks_statements(&self) -> bool {
        self.scope.is_guarded && self.reach != Reach::Counters
    }

    fn within(&mut self, scope: Scope, walk: impl FnOnce(&mut Self)) {
        let outer = mem::replace(&mut self.scope, scope);
        walk(self);
        self.scope = outer;
    }

    fn function(&mut self, signature: &Signature, body: &Block) {
        let everything = self.reaches_everything();
        if let Some(word) = &signature.constness {
            if !everything {
                self.map.has_blind_spot |= calls_a_function(|calls| calls.visit_block(body));
                return;
            }
            self.text.replace_range(word.span.byte_range(), "     ");
        }
        let returns = match &signature.output {
            ReturnType::Type(_, kind) if everything && signature::can_be_declared(kind) => {
                let written = &self.text[kind.span().byte_range()];
                (!written.contains('\n')).then(|| written.to_owned())
            }
            _ => None,
        };
        let scope = Scope {
            is_guarded: true,
            owner: Some(self.map.functions.len()),
            returns,
            statement: 0,
        };
        self.within(scope, |this| {
            let name = signature.ident.span();
            let cut = this.cut(&signature.output);
            let guard = cut + &this.guard(signature::of_function(signature, this.place(name)));
            let mark = this.mark(name, None);
            this.insert(opening(body), guard + &mark);
            for (statement, number) in body.stmts.iter().zip(1..) {
                match statement {
                    Stmt::Expr(value, None) if number == body.stmts.len() => {
                        this.mark_before(statement);
                        this.returned(value);
                    }
                    _ => this.visit_stmt(statement),
                }
            }
        });
    }

    fn mark_before(&mut self, statement: &Stmt) {
        if self.marks_statements() && !matches!(statement, Stmt::Item(_)) {
            let span = statement.span();
            let mark = self.mark(span, None);
            self.insert(span.byte_range().start, mark);
        }
    }

    fn returned(&mut self, value: &Expr) {
        let Some(kind) = self.scope.returns.clone() else {
            return self.visit_expr(value);
        };
        let bytes = value.span().byte_range();
        self.insert(bytes.start, format!(" {{ let __value: {kind} = "));
        self.visit_expr(value);
        let shown = format!("(&{HARNESS}::Shown(&__value)).__shown()");
        self.insert(
            bytes.end,
            format!("; {HARNESS}::returning({shown}); __value }}"),
        );
    }

    /// Puts statements before an expression that has no block of its own.
    fn enclose(&mut self, statements: String, value: &Expr) {
        let bytes = value.span().byte_range();
        self.insert(bytes.start, format!("{{{statements}"));
        self.visit_expr(value);
        self.insert(bytes.end, "}");
    }

    /// Only a closure that calls a function can recurse with no guarded function in between.
    fn closure(&mut self, closure: &syn::ExprClosure) {
        let mut scope = Scope {
            is_guarded: self.reaches_everything() || self.reach == Reach::Counters,
            owner: self.scope.owner,
            returns: None,
            statement: self.scope.statement,
        };
        let calls = calls_a_function(|calls| calls.visit_expr(&closure.body));
        if !calls || !scope.is_guarded {
            scope.is_guarded &= self.scope.is_guarded;
            // A mark makes each lap of an iterator count as a step.
            return self.within(scope, |this| match this.scope.is_guarded {
                true => this.enclose(format!(" {HARNESS}::mark(0);"), &closure.body),
                false => this.visit_expr(&closure.body),
            });
        }
        let parameters = closure.inputs.iter().filter_map(|input| match input {
            Pat::Type(typed) => signature::shown(&typed.pat, &typed.ty),
            _ => None,
        });
        let place = self.place(closure.body.span());
        let guard = self.guard(signature::of_closure(
            place,
            scope.owner,
            parameters.collect(),
        ));
        self.within(scope, |this| this.enclose(guard, &closure.body));
    }

    fn mark_lap(&mut self, word: Span, body: &Block) {
        if self.scope.is_guarded {
            let mark = self.mark(word, Some(self.scope.statement));
            self.insert(opening(body), mark);
        }
    }
}

/// Where a statement can go at the top of a block: after any inner attributes.
fn opening(block: &Block) -> usize {
    let first = block.stmts.first().map(Spanned::span);
    let span = first.unwrap_or(block.brace_token.span.close());
    span.byte_range().start
}

struct Calls(bool);

impl Visit<'_> for Calls {
    fn visit_expr_call(&mut self, _: &syn::ExprCall) {
        self.0 = true;
    }
}

fn calls_a_function(walk: impl FnOnce(&mut Calls)) -> bool {
    let mut calls = Calls(false);
    walk(&mut calls);
    calls.0
}

/// Whether a macro's tokens hold what looks like a closure that calls this function.
fn closure_calls(tokens: &TokenStream, name: &str) -> bool {
    let text = tokens.to_string().replace(" (", "(");
    let body = text.split_once('|').map_or("", |(_, body)| body);
    let call = format!("{name}(");
    body.match_indices(&call).any(|(at, _)| {
        let before = body[..at].chars().next_back();
        !before.is_some_and(|sign| sign.is_alphanumeric() || sign == '_')
    })
}

impl Visit<'_> for Splicer<'_> {
    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        self.function(&item.sig, &item.block);
    }

    fn visit_impl_item_fn(&mut self, item: &syn::ImplItemFn) {
        self.function(&item.sig, &item.block);
    }

    fn visit_trait_item_fn(&mut self, item: &syn::TraitItemFn) {
        if let Some(body) = &item.default {
            self.function(&item.sig, body);
        }
    }

    fn visit_item(&mut self, item: &syn::Item) {
        if let syn::Item::Static(global) = item {
            let kind = &self.text[global.ty.span().byte_range()];
            let changes = ["Mutex", "Lock", "Cell", "Atomic"];
            self.map.has_globals |= !matches!(global.mutability, syn::StaticMutability::None)
                || changes.iter().any(|word| kind.contains(word));
        }
        self.within(Scope::default(), |this| visit::visit_item(this, item));
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let owner = self
            .scope
            .owner
            .map(|number| &self.map.functions[number].name);
        let tokens = flattened(call.tokens.clone());
        let mentions = |word| tokens.iter().any(|token| token == word);
        self.map.has_blind_spot |=
            mentions("fn") || owner.is_some_and(|name| closure_calls(&call.tokens, name));
        self.map.has_globals |= mentions("static");
        self.map.has_unsafe |= mentions("unsafe");
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        self.mark_before(statement);
        visit::visit_stmt(self, statement);
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        if self.marks_statements() && !matches!(*arm.body, Expr::Block(_)) {
            let mark = self.mark(arm.body.span(), None);
            self.enclose(mark, &arm.body);
        } else {
            self.visit_expr(&arm.body);
        }
    }

    fn visit_expr(&mut self, value: &Expr) {
        self.map.has_unsafe |= matches!(value, Expr::Unsafe(_));
        match value {
            Expr::Closure(closure) => return self.closure(closure),
            Expr::Return(syn::ExprReturn {
                expr: Some(value), ..
            }) => return self.returned(value),
            // A `const` block and an array's length run at compile time.
            Expr::Const(_) => return,
            Expr::Repeat(array) => return self.visit_expr(&array.expr),
            Expr::Loop(looping) => self.mark_lap(looping.loop_token.span, &looping.body),
            Expr::While(looping) => self.mark_lap(looping.while_token.span, &looping.body),
            Expr::ForLoop(looping) => self.mark_lap(looping.for_token.span, &looping.body),
            _ => {}
        }
        visit::visit_expr(self, value);
    }

    fn visit_type(&mut self, _: &syn::Type) {}

    fn visit_generic_argument(&mut self, _: &syn::GenericArgument) {}
}
