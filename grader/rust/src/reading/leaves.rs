//! Reads the leaves of the tree: spans, names, literals, and the calls in opaque code.

use super::declarations::DeclaredItems;
use super::library;
use crate::syntax::last_name;
use hanoi_engine::source::{Callee, Expr, ExprKind, Placement, RoughType, TextSpan, Word};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::Lit;
use syn::spanned::Spanned;

pub fn span_of(syntax: &impl Spanned) -> TextSpan {
    let span = syntax.span();
    TextSpan {
        start: span.byte_range().start,
        end: span.byte_range().end,
        line: span.start().line as u32,
        last_line: span.end().line as u32,
    }
}

pub fn inside_of(block: &syn::Block) -> TextSpan {
    let braces = span_of(&block.brace_token.span.join());
    TextSpan {
        start: braces.start + 1,
        end: braces.end - 1,
        ..braces
    }
}

/// Takes each name that comes before round brackets for a call.
pub fn calls_among(tokens: TokenStream) -> Vec<Callee> {
    let (tokens, mut calls) = (Vec::from_iter(tokens), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        if let [before @ .., TokenTree::Ident(name)] = &tokens[..at]
            && group.delimiter() == Delimiter::Parenthesis
        {
            let is_method =
                matches!(before.last(), Some(TokenTree::Punct(mark)) if mark.as_char() == '.');
            calls.push(Callee {
                name: name.to_string(),
                is_method,
            });
        }
        calls.extend(calls_among(group.stream()));
    }
    calls
}

pub fn untyped(syntax: &impl Spanned, kind: ExprKind) -> Expr {
    Expr {
        span: span_of(syntax),
        rough: RoughType::Unknown,
        placement: Placement::Free,
        kind,
    }
}

pub fn literal(literal: &Lit) -> ExprKind {
    match literal {
        Lit::Bool(flag) => ExprKind::Bool(flag.value),
        Lit::Int(number) => {
            let suffix = match number.suffix() {
                "" => String::new(),
                integer => format!("_{integer}"),
            };
            let value = number.base10_parse();
            value.map_or(ExprKind::OtherLiteral, |value| ExprKind::Number {
                value,
                suffix,
            })
        }
        _ => ExprKind::OtherLiteral,
    }
}

/// The last name of a path. A variant's rivals are the other variants of its enum.
pub fn word(declared: &DeclaredItems, path: &syn::Path) -> Word {
    let rivals = match declared.constructor(path) {
        Some(own) if own.fields.is_empty() => {
            let all = declared.constructors.iter();
            let alike = all.filter(|other| other.makes == own.makes && other.fields.is_empty());
            alike.map(|other| other.name.clone()).collect()
        }
        None if path.segments.len() > 1 => library::rivals(&last_name(path)),
        _ => Vec::new(),
    };
    let span = path.segments.last().map_or(span_of(path), span_of);
    Word {
        span,
        rivals,
        is_of_a_type: path.segments.len() > 1,
    }
}
