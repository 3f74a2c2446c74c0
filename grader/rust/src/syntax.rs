//! Small questions about `syn`'s trees.

use proc_macro2::{Delimiter, Group, TokenTree};
use syn::spanned::Spanned;
use syn::{Expr, GenericArgument, Ident, Lit, PathArguments, Type, Visibility};

/// As the source has it.
pub fn text_of(syntax: &impl Spanned) -> String {
    syntax.span().source_text().unwrap_or_default()
}

/// Insertions at one byte keep their order.
pub fn with_insertions(text: &str, mut insertions: Vec<(usize, String)>) -> String {
    insertions.sort_by_key(|(at, _)| *at);
    let (mut whole, mut copied) = (String::new(), 0);
    for (at, insertion) in insertions {
        whole.extend([&text[copied..at], &insertion]);
        copied = at;
    }
    whole + &text[copied..]
}

pub fn first_name(path: &syn::Path) -> String {
    let first = path.segments.first();
    first.map_or(String::new(), |first| first.ident.to_string())
}

pub fn last_name(path: &syn::Path) -> String {
    let last = path.segments.last();
    last.map_or(String::new(), |last| last.ident.to_string())
}

/// The types between a name's angle brackets.
pub fn type_arguments(segment: &syn::PathSegment) -> Vec<&Type> {
    let PathArguments::AngleBracketed(list) = &segment.arguments else {
        return Vec::new();
    };
    let types = list.args.iter().filter_map(|argument| match argument {
        GenericArgument::Type(kind) => Some(kind),
        _ => None,
    });
    types.collect()
}

/// The name of the type that a block of methods is for.
pub fn owner(block: &syn::ItemImpl) -> Option<&Ident> {
    match &*block.self_ty {
        Type::Path(path) => Some(&path.path.segments.last()?.ident),
        _ => None,
    }
}

pub fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

pub fn as_literal(value: &Expr) -> Option<&Lit> {
    match value {
        Expr::Lit(literal) => Some(&literal.lit),
        _ => None,
    }
}

/// The arguments of a macro such as `vec!`, as an array.
pub fn macro_arguments(call: &syn::Macro) -> Option<Expr> {
    let list = Group::new(Delimiter::Bracket, call.tokens.clone());
    syn::parse2(TokenTree::Group(list).into()).ok()
}
