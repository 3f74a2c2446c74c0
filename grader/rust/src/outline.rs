//! Where a file's items lie, so that the book can list them by name.

use crate::syntax::owner;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Block, Ident, ImplItem, Item, Signature};

/// Attributes that speak to the compiler and would only distract a reader.
const HIDDEN: [&str; 5] = ["allow", "expect", "inline", "must_use", "track_caller"];

/// Where things are in a file, in bytes.
#[derive(Default)]
pub struct Outline {
    /// Each item with the names that select it.
    pub items: Vec<(Vec<String>, Range<usize>)>,
    pub bodies: Vec<Range<usize>>,
    /// The `HIDDEN` ones.
    pub attributes: Vec<Range<usize>>,
}

impl Outline {
    pub fn of(source: &str) -> anyhow::Result<Outline> {
        let mut outline = Outline::default();
        outline.visit_file(&syn::parse_file(source)?);
        Ok(outline)
    }

    fn body(&mut self, signature: &Signature, block: &Block) {
        self.bodies
            .push(signature.span().byte_range().end..block.span().byte_range().end);
    }
}

impl Visit<'_> for Outline {
    fn visit_item(&mut self, item: &Item) {
        if let Some(name) = name(item) {
            self.items
                .push((vec![name.to_string()], item.span().byte_range()));
            let members = match item {
                Item::Impl(block) => block.items.as_slice(),
                _ => &[],
            };
            for member in members {
                if let ImplItem::Fn(method) = member {
                    let own = &method.sig.ident;
                    let names = vec![own.to_string(), format!("{name}::{own}")];
                    self.items.push((names, method.span().byte_range()));
                    self.body(&method.sig, &method.block);
                }
            }
        }
        if let Item::Fn(function) = item {
            self.body(&function.sig, &function.block);
        }
        visit::visit_item(self, item);
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        if HIDDEN.iter().any(|name| attribute.path().is_ident(name)) {
            self.attributes.push(attribute.span().byte_range());
        }
    }
}

/// An `impl` block goes by the name of its type.
fn name(item: &Item) -> Option<&Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Mod(item) => Some(&item.ident),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        Item::Impl(block) => owner(block),
        _ => None,
    }
}
