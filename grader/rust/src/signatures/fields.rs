//! Tells how far a struct's fields may be made up.

use crate::syntax::{is_public, owner, text_of};
use hanoi_engine::interface::Fields;
use syn::{ImplItem, Item, ReturnType};

/// `items` are all those of its file.
pub fn fields_of(item: &Item, items: &[Item]) -> Fields {
    let Item::Struct(record) = item else {
        return Fields::Public;
    };
    let mut methods = items.iter().flat_map(|item| match item {
        Item::Impl(block) if owner(block) == Some(&record.ident) => &block.items[..],
        _ => &[],
    });
    if record.fields.iter().all(|field| is_public(&field.vis)) {
        Fields::Public
    } else if methods.any(|method| may_refuse_to_make(method, &record.ident.to_string())) {
        Fields::Validated
    } else {
        Fields::Private
    }
}

/// Whether it takes no `self`, and gives an `Option` or a `Result` of its own type, as `from_str` and `try_from` do.
fn may_refuse_to_make(method: &ImplItem, owner: &str) -> bool {
    let ImplItem::Fn(function) = method else {
        return false;
    };
    let ReturnType::Type(_, returned) = &function.sig.output else {
        return false;
    };
    let text = text_of(returned);
    let words = Vec::from_iter(text.split(['<', '>', ',', ':']).map(str::trim));
    let is_wrapped = |pair: &[&str]| {
        ["Option", "Result"].contains(&pair[0]) && ["Self", owner].contains(&pair[1])
    };
    function.sig.receiver().is_none() && words.windows(2).any(is_wrapped)
}
