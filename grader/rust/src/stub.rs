//! Makes a stub from a solution: its documentation, types and signatures, and none of its working.

use crate::parsing::{parse, with_room_to_parse};
use crate::signatures::helper_types;
use crate::syntax::{is_public, last_name, owner, text_of, with_insertions};
use anyhow::{Context, Result};
use hanoi_engine::source;
use std::collections::BTreeSet;
use syn::spanned::Spanned;
use syn::{FnArg, ImplItem, Item, Visibility};

const PLAIN_TRAITS: [&str; 9] = [
    "Clone",
    "Copy",
    "Debug",
    "Default",
    "Drop",
    "Eq",
    "Ord",
    "PartialEq",
    "PartialOrd",
];

/// A part of the solution that the stub may need.
struct StubPiece {
    text: String,
    /// It is kept if a piece that is kept mentions one of these. With none, it is always kept.
    names: Vec<String>,
    /// Whether a mention in documentation is enough.
    is_constant: bool,
}

pub fn of(id: &str, solution: &str) -> Result<String> {
    let made = with_room_to_parse(|| {
        let helpers = helper_types(&parse(solution)?);
        let text = with_open_types(solution)?;
        let file: syn::File = parse(&text)?;
        // The solution's own heading tends to say how it works.
        let settings = file
            .attrs
            .iter()
            .filter(|attribute| !attribute.path().is_ident("doc"));
        let settings: String = settings
            .map(|attribute| text_of(attribute) + "\n")
            .collect();
        let body = kept_pieces(&text, &file, &helpers)
            .join("\n\n")
            .replace(";\n\nuse ", ";\nuse ");
        Some(format!(
            "{settings}//! The exercise `{id}`. README.md, beside `src`, says what is checked.\n\n{body}\n"
        ))
    });
    made?.context("the solution is not Rust that can be read")
}

/// The source with its types and their fields public, and able to be compared and shown, as tests
/// outside the crate need them to be.
pub fn opened(source: &str) -> Result<String> {
    with_room_to_parse(|| with_open_types(source))?
        .context("the solution is not Rust that can be read")
}

fn with_open_types(source: &str) -> Option<String> {
    let file: syn::File = parse(source)?;
    let kept = kept_pieces(source, &file, &helper_types(&file)).join("\n");
    let mut insertions: Vec<(usize, String)> = Vec::new();
    for item in &file.items {
        let (attributes, name, visibility, word, fields) = match item {
            Item::Struct(record) => (
                &record.attrs,
                &record.ident,
                &record.vis,
                record.struct_token.span,
                Some(&record.fields),
            ),
            Item::Enum(choice) => (
                &choice.attrs,
                &choice.ident,
                &choice.vis,
                choice.enum_token.span,
                None,
            ),
            _ => continue,
        };
        let derived: String = attributes
            .iter()
            .filter(|attribute| attribute.path().is_ident("derive"))
            .map(text_of)
            .collect();
        let lacks = |wanted: &&str| {
            !derived.contains(wanted) && !source.contains(&format!("{wanted} for {name}"))
        };
        let lacking: Vec<&str> = ["Debug", "PartialEq"].into_iter().filter(lacks).collect();
        let is_private = matches!(visibility, Visibility::Inherited);
        let at = if is_private { word } else { visibility.span() }
            .byte_range()
            .start;
        if !lacking.is_empty() && words(&kept, false).any(|word| name == word) {
            insertions.push((at, format!("#[derive({})]\n", lacking.join(", "))));
        }
        let fields = fields
            .into_iter()
            .flatten()
            .filter(|field| matches!(field.vis, Visibility::Inherited));
        let starts = fields.map(|field| {
            field
                .ident
                .as_ref()
                .map_or(field.ty.span(), syn::Ident::span)
        });
        let starts = starts.map(|span| span.byte_range().start);
        for at in is_private.then_some(at).into_iter().chain(starts) {
            insertions.push((at, "pub ".to_owned()));
        }
    }
    Some(with_insertions(source, insertions))
}

fn words(text: &str, with_comments: bool) -> impl Iterator<Item = &str> {
    let lines = text
        .lines()
        .filter(move |line| with_comments || !line.trim_start().starts_with("//"));
    lines.flat_map(source::words)
}

/// The text of each piece that the stub keeps.
fn kept_pieces(text: &str, file: &syn::File, helpers: &[syn::Ident]) -> Vec<String> {
    let pieces = Vec::from_iter(
        file.items
            .iter()
            .filter_map(|item| piece(text, item, helpers)),
    );
    let mut is_kept: Vec<bool> = pieces.iter().map(|piece| piece.names.is_empty()).collect();
    loop {
        let kept = || {
            pieces
                .iter()
                .zip(&is_kept)
                .filter(|(_, is_kept)| **is_kept)
                .map(|(piece, _)| &piece.text)
        };
        let [code, all] = [false, true].map(|with_comments| {
            kept()
                .flat_map(|text| words(text, with_comments))
                .collect::<BTreeSet<_>>()
        });
        let is_wanted = |piece: &StubPiece| {
            piece
                .names
                .iter()
                .any(|name| if piece.is_constant { &all } else { &code }.contains(&**name))
        };
        match (0..pieces.len()).find(|&at| !is_kept[at] && is_wanted(&pieces[at])) {
            Some(at) => is_kept[at] = true,
            None => return kept().cloned().collect(),
        }
    }
}

fn piece(text: &str, item: &Item, helpers: &[syn::Ident]) -> Option<StubPiece> {
    let whole = |names: Vec<String>| StubPiece {
        text: text_of(item),
        is_constant: matches!(item, Item::Const(_)),
        names,
    };
    let always = |text| StubPiece {
        text,
        ..whole(Vec::new())
    };
    Some(match item {
        Item::Fn(function) if function.sig.ident == "main" => return None,
        Item::Fn(function) if is_public(&function.vis) => {
            always(unwritten(text, &function.attrs, &function.sig, None))
        }
        Item::Impl(block) if block.trait_.is_none() && helpers.contains(owner(block)?) => {
            return None;
        }
        Item::Impl(block) if block.trait_.is_none() => always(unwritten_methods(text, block)?),
        // Any other trait's methods could hold the answer.
        Item::Impl(block) if PLAIN_TRAITS.contains(&&*last_name(&block.trait_.as_ref()?.1)) => {
            let owner = text_of(&block.self_ty);
            whole(words(&owner, false).take(1).map(str::to_owned).collect())
        }
        Item::Const(constant) if is_public(&constant.vis) => whole(Vec::new()),
        Item::Const(syn::ItemConst { ident, .. })
        | Item::Struct(syn::ItemStruct { ident, .. })
        | Item::Enum(syn::ItemEnum { ident, .. })
        | Item::Type(syn::ItemType { ident, .. }) => whole(vec![ident.to_string()]),
        Item::Use(import) if text_of(import).contains("hanoi_kit") => whole(Vec::new()),
        Item::Use(import) => whole(imported(&import.tree, "")),
        _ => return None,
    })
}

/// A block with its public constants and methods, if it has any.
fn unwritten_methods(text: &str, block: &syn::ItemImpl) -> Option<String> {
    let parts = block.items.iter().filter_map(|item| match item {
        ImplItem::Fn(function) if is_public(&function.vis) => Some(unwritten(
            text,
            &function.attrs,
            &function.sig,
            Some(&block.generics),
        )),
        ImplItem::Const(constant) if is_public(&constant.vis) => {
            Some(format!("    {}", text_of(constant)))
        }
        _ => None,
    });
    let parts: Vec<String> = parts.collect();
    let heading = &text
        [block.impl_token.span.byte_range().start..block.brace_token.span.open().byte_range().end];
    (!parts.is_empty()).then(|| format!("{heading}\n{}\n}}", parts.join("\n\n")))
}

fn imported(tree: &syn::UseTree, parent: &str) -> Vec<String> {
    match tree {
        syn::UseTree::Path(path) => imported(&path.tree, &path.ident.to_string()),
        syn::UseTree::Name(name) if name.ident != "self" => vec![name.ident.to_string()],
        syn::UseTree::Rename(renamed) => vec![renamed.rename.to_string()],
        syn::UseTree::Group(group) => group
            .items
            .iter()
            .flat_map(|tree| imported(tree, parent))
            .collect(),
        _ => vec![parent.to_owned()],
    }
}

/// A function's documentation and signature, with `todo!` for its body. `outer` are the generics of a method's block.
fn unwritten(
    text: &str,
    attributes: &[syn::Attribute],
    signature: &syn::Signature,
    outer: Option<&syn::Generics>,
) -> String {
    let indent = if outer.is_some() { "    " } else { "" };
    let docs = attributes.iter().filter(|attribute| {
        attribute.path().is_ident("doc") && matches!(attribute.style, syn::AttrStyle::Outer)
    });
    let docs: String = docs
        .map(|attribute| format!("{indent}{}\n", text_of(attribute)))
        .collect();
    // `const` would forbid the message, and only the solution needs a `mut`.
    let mut heading = text
        [signature.fn_token.span.byte_range().start..signature.span().byte_range().end]
        .to_owned();
    for input in &signature.inputs {
        if let FnArg::Typed(input) = input
            && let syn::Pat::Ident(pattern) = &*input.pat
        {
            heading = heading.replacen(&text_of(pattern), &pattern.ident.to_string(), 1);
        }
    }
    let is_generic = outer
        .into_iter()
        .chain([&signature.generics])
        .any(|generics| generics.type_params().next().is_some());
    let body = placeholder(signature, is_generic).join(&format!("\n{indent}    "));
    let brace = if signature.generics.where_clause.is_some() {
        format!("\n{indent}")
    } else {
        " ".to_owned()
    };
    format!("{docs}{indent}pub {heading}{brace}{{\n{indent}    {body}\n{indent}}}")
}

/// The lines of a body that uses each parameter, so that the compiler warns of none, and then panics.
fn placeholder(signature: &syn::Signature, is_generic: bool) -> Vec<String> {
    let names = signature.inputs.iter().filter_map(|input| match input {
        FnArg::Receiver(_) => Some("self".to_owned()),
        FnArg::Typed(input) => match &*input.pat {
            syn::Pat::Ident(pattern) => Some(pattern.ident.to_string()),
            _ => None,
        },
    });
    let (name, names): (_, Vec<String>) = (&signature.ident, names.collect());
    let is_closure = |word: &str| ["Fn", "FnMut", "FnOnce"].contains(&word);
    if !is_generic && !words(&text_of(signature), false).any(is_closure) {
        let shown: Vec<String> = names.iter().map(|name| format!("{{{name}:?}}")).collect();
        return vec![format!(
            "todo!(\"work out {name}({})\")",
            shown.join(", ").replace("r#", "")
        )];
    }
    let mut todo = format!("todo!(\"work out {name}\")");
    // `todo!` can stand for any type that has a name, which a closure's has not.
    if let syn::ReturnType::Type(_, kind) = &signature.output
        && let syn::Type::ImplTrait(syn::TypeImplTrait { bounds, .. }) = &**kind
        && let Some(syn::TypeParamBound::Trait(bound)) = bounds.first()
        && let Some(syn::PathArguments::Parenthesized(call)) =
            bound.path.segments.last().map(|last| &last.arguments)
    {
        todo = format!("|{}| {todo}", vec!["_"; call.inputs.len()].join(", "));
    }
    let unused = match &names[..] {
        [] => None,
        [only] => Some(format!("let _ = {only};")),
        _ => Some(format!("let _ = ({});", names.join(", "))),
    };
    unused.into_iter().chain([todo]).collect()
}
