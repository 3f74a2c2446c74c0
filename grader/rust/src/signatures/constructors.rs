//! Finds the ways to make a value with private fields that are no public function.

use super::function::Written;
use super::is_public;
use super::types::TypeReader;
use hanoi_engine::interface::{Signature, Type, Types};
use syn::spanned::Spanned;
use syn::{ImplItem, Item, PathArguments};

/// Each `Default`, `From` and `FromIterator`, and each private `new`, that takes none of the file's own types.
pub fn constructors(file: &syn::File, types: &Types) -> Vec<Signature> {
    let mut all = Vec::new();
    for item in &file.items {
        match item {
            Item::Struct(record) if derives_default(record) => {
                let definitions = types.definitions.iter();
                let keys = definitions.filter(|(_, definition)| record.ident == definition.name);
                all.extend(keys.map(|(key, _)| {
                    let name = format!("{}::default", record.ident);
                    Signature::new(name, Vec::new(), Type::Named(key.clone()))
                }));
            }
            Item::Impl(block) => {
                all.extend(
                    block
                        .items
                        .iter()
                        .filter_map(|item| written(file, block, item)),
                );
            }
            _ => {}
        }
    }
    all
}

fn derives_default(record: &syn::ItemStruct) -> bool {
    let derives = record
        .attrs
        .iter()
        .filter(|attribute| attribute.path().is_ident("derive"));
    let mut texts = derives.filter_map(|attribute| attribute.span().source_text());
    texts.any(|text| text.contains("Default"))
}

fn written(file: &syn::File, block: &syn::ItemImpl, item: &ImplItem) -> Option<Signature> {
    let ImplItem::Fn(function) = item else {
        return None;
    };
    let heading = match &*function.sig.ident.to_string() {
        "new" | "default" | "from" if !is_public(&function.vis) => &function.sig,
        "from_iter" => &from_a_list(block)?,
        _ => return None,
    };
    let written = Written {
        attributes: &[],
        heading,
        block: Some(block),
    };
    // The types that only this function names are no part of the exercise.
    let mut reader = TypeReader::new(file);
    let constructor = written.signature(&mut reader).ok()?;
    let takes_own = constructor.kinds().any(|kind| reader.types.has_own(kind));
    (!takes_own).then_some(constructor)
}

/// The heading of a `FromIterator`'s function, where its iterator is a `Vec`.
fn from_a_list(block: &syn::ItemImpl) -> Option<syn::Signature> {
    let (_, name, _) = block.trait_.as_ref()?;
    let PathArguments::AngleBracketed(item) = &name.segments.last()?.arguments else {
        return None;
    };
    Some(syn::parse_quote!(fn from_iter(items: Vec #item) -> Self))
}
