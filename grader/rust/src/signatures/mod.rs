//! Reads a file's public functions, and the types that they use, from its syntax.

mod constructors;
mod fields;
mod function;
mod generics;
mod passed;
mod types;

use crate::files::work;
use crate::names::named_items;
use crate::parsing::parse;
use crate::syntax::{as_literal, is_public, owner, text_of};
use anyhow::{Context, Result};
use function::Written;
use hanoi_engine::interface::{Driver, Interface, Signature};
use hanoi_engine::source::{Reached, words};
use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::{ImplItem, Item, ReturnType};
use types::TypeReader;

/// The names by which a function writes to standard output.
const PRINTING: [&str; 3] = ["print", "println", "stdout"];

fn file(text: &str) -> Result<syn::File> {
    parse(text).context("the file is not Rust that can be read")
}

fn one_line(text: &str, span: Span) -> String {
    let lines = text[span.byte_range()].lines();
    let code = lines.flat_map(|line| line.split("//").next());
    code.flat_map(str::split_whitespace)
        .collect::<Vec<_>>()
        .join(" ")
}

fn documentation(attributes: &[syn::Attribute]) -> String {
    let line = |attribute: &syn::Attribute| match as_literal(
        &attribute.meta.require_name_value().ok()?.value,
    )? {
        syn::Lit::Str(text) => Some(text.value() + "\n"),
        _ => None,
    };
    attributes.iter().filter_map(line).collect()
}

/// The private types that no public function takes or gives, whose methods only help the solution. There are none if
/// those methods are all that it offers.
pub fn helper_types(file: &syn::File) -> Vec<syn::Ident> {
    let private = file.items.iter().filter_map(|item| match item {
        Item::Struct(syn::ItemStruct { vis, ident, .. })
        | Item::Enum(syn::ItemEnum { vis, ident, .. }) => (!is_public(vis)).then(|| ident.clone()),
        _ => None,
    });
    let private: Vec<syn::Ident> = private.collect();
    let offered = public_functions(file, &private);
    let headings = String::from_iter(offered.iter().map(|function| text_of(function.heading)));
    let is_named = |name: &syn::Ident| words(&headings).any(|word| name == word);
    let is_a_helper = |name: &syn::Ident| !offered.is_empty() && !is_named(name);
    private.into_iter().filter(is_a_helper).collect()
}

fn public_functions<'a>(file: &'a syn::File, helpers: &[syn::Ident]) -> Vec<Written<'a>> {
    let mut functions = Vec::new();
    for item in &file.items {
        match item {
            Item::Fn(function) if is_public(&function.vis) && function.sig.ident != "main" => {
                functions.push(Written::free(function));
            }
            Item::Impl(block)
                if block.trait_.is_none()
                    && !owner(block).is_some_and(|name| helpers.contains(name)) =>
            {
                functions.extend(block.items.iter().filter_map(|item| match item {
                    ImplItem::Fn(method) if is_public(&method.vis) => Some(Written {
                        attributes: &method.attrs,
                        heading: &method.sig,
                        block: Some(block),
                    }),
                    _ => None,
                }));
            }
            _ => {}
        }
    }
    functions
}

pub fn interface(source: &str, drivers: &str) -> Result<Interface> {
    let (parsed, mut functions) = (file(source)?, Vec::new());
    let mut reader = TypeReader::new(&parsed);
    for written in public_functions(&parsed, &helper_types(&parsed)) {
        if written.block.is_none() || drivers.is_empty() {
            let mut function = Signature {
                task: documentation(written.attributes),
                declaration: format!("pub {}", one_line(source, written.heading.span())),
                ..written.signature(&mut reader)?
            };
            function.prints = prints(&function, source);
            functions.push(function);
        }
    }
    for item in &file(drivers)?.items {
        let Item::Fn(function) = item else { continue };
        let doc = |line: &syn::Attribute| drivers[line.span().byte_range()].replacen("///", "", 1);
        let mut lines = function.attrs.iter().map(doc);
        let code =
            one_line(drivers, function.sig.span()) + &one_line(drivers, function.block.span());
        functions.push(Signature {
            declaration: lines.next().unwrap_or_default().trim().to_owned(),
            driver: Some(Driver {
                code,
                about: lines.collect::<String>().trim().to_owned(),
            }),
            ..Written::free(function).signature(&mut reader)?
        });
    }
    let types = reader.types;
    Ok(Interface {
        functions,
        constructors: constructors::constructors(&parsed, &types),
        types,
    })
}

/// Whether a function answers by printing, by itself or through its helpers.
fn prints(function: &Signature, source: &str) -> bool {
    function.may_print() && {
        let items = named_items(&work(source).sources);
        let names = Reached::by(function.short_name(), &items).names;
        PRINTING.iter().any(|name| names.contains(*name))
    }
}

/// The public functions of a judge, which uses the stub's types.
pub fn judges(stub: &str, judge: &str) -> Result<Interface> {
    let (parsed, mut functions) = (file(stub)?, Vec::new());
    let mut reader = TypeReader::new(&parsed);
    for item in &mut file(judge)?.items {
        if let Item::Fn(function) = item
            && is_public(&function.vis)
        {
            let declaration = one_line(judge, function.sig.span());
            function.sig.output = ReturnType::Default;
            functions.push(Signature {
                declaration,
                ..Written::free(function).signature(&mut reader)?
            });
        }
    }
    Ok(Interface {
        functions,
        constructors: Vec::new(),
        types: reader.types,
    })
}
