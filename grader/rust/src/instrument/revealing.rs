//! Adds `Debug` to a file's types and type parameters, so that a trace can show their values.

use syn::spanned::Spanned;
use syn::visit::{self, Visit};

/// What to insert at which byte.
pub fn insertions(text: &str, parsed: &syn::File) -> Vec<(usize, String)> {
    let insertions = Vec::new();
    let mut finder = Finder { text, insertions };
    finder.visit_file(parsed);
    finder.insertions
}

struct Finder<'a> {
    text: &'a str,
    insertions: Vec<(usize, String)>,
}

impl Finder<'_> {
    fn derive(&mut self, item: &impl Spanned, attributes: &[syn::Attribute], name: &syn::Ident) {
        let derives = |attribute: &syn::Attribute| {
            attribute.path().is_ident("derive")
                && self.text[attribute.span().byte_range()].contains("Debug")
        };
        if !attributes.iter().any(derives) && !self.text.contains(&format!("Debug for {name}")) {
            let at = item.span().byte_range().start;
            self.insertions.push((at, "#[derive(Debug)] ".to_owned()));
        }
    }

    fn add_bounds(&mut self, generics: &syn::Generics) {
        for parameter in generics.type_params() {
            // A closure has no `Debug`.
            let is_closure = self.text.contains(&format!("{}: Fn", parameter.ident));
            let (at, insert) = match &parameter.colon_token {
                _ if is_closure => continue,
                Some(colon) => (colon.span.byte_range().end, " ::core::fmt::Debug +"),
                None => (
                    parameter.ident.span().byte_range().end,
                    ": ::core::fmt::Debug",
                ),
            };
            self.insertions.push((at, insert.to_owned()));
        }
    }
}

impl Visit<'_> for Finder<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        match item {
            syn::Item::Struct(record) => self.derive(record, &record.attrs, &record.ident),
            syn::Item::Enum(choice) => self.derive(choice, &choice.attrs, &choice.ident),
            syn::Item::Fn(function) => self.add_bounds(&function.sig.generics),
            syn::Item::Impl(block) => self.add_bounds(&block.generics),
            _ => {}
        }
        visit::visit_item(self, item);
    }
}
