//! Completes code that was copied from a web page, which leaves out what its site supplies. No line moves.

use crate::files::work;
use crate::names::named_items;
use crate::parsing::{parse, with_room_to_parse};
use crate::spelling::LIBRARY;
use crate::syntax::{owner, with_insertions};
use crate::tokens::tokens;
use hanoi_engine::source::NamedItem;
use proc_macro2::{TokenStream, TokenTree};
use syn::{ImplItem, Item};

/// What puzzle sites define for a solution, under the names that they use.
const SUPPLIED: [(&str, &str); 3] = [
    ("Solution", "pub struct Solution;"),
    (
        "TreeNode",
        "#[derive(Debug, PartialEq, Eq)]
pub struct TreeNode {
    pub val: i32,
    pub left: Option<Rc<RefCell<TreeNode>>>,
    pub right: Option<Rc<RefCell<TreeNode>>>,
}

impl TreeNode {
    pub(crate) fn new(val: i32) -> Self {
        TreeNode { val, left: None, right: None }
    }
}",
    ),
    (
        "ListNode",
        "#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListNode {
    pub val: i32,
    pub next: Option<Box<ListNode>>,
}

impl ListNode {
    pub(crate) fn new(val: i32) -> Self {
        ListNode { val, next: None }
    }
}",
    ),
];

/// A file that is whole comes back as it is.
pub fn completed(text: &str) -> String {
    let complete = || {
        let mut code = match parse::<syn::File>(text) {
            Some(_) => text.to_owned(),
            None => between_fences(text),
        };
        code = with_raw_names(&without_outer_imports(&code));
        for (name, definition) in SUPPLIED {
            if lacks(&code, name) {
                code += &format!("\n{definition}\n");
            }
        }
        for (module, name) in LIBRARY {
            if lacks(&code, name) && !code.contains(&format!("{module}::*")) {
                code += &format!("\nuse std::{module}::{name};\n");
            }
        }
        code
    };
    with_room_to_parse(complete).unwrap_or(text.to_owned())
}

/// The lines inside Markdown's fences, with every other line blank. A text with none is all code.
fn between_fences(text: &str) -> String {
    let is_fence = |line: &str| line.starts_with("```");
    let mut is_code = !text.lines().any(is_fence);
    let line = |line: &'_ str| {
        is_code ^= is_fence(line);
        if is_code && !is_fence(line) {
            line.to_owned()
        } else {
            "\n".to_owned()
        }
    };
    text.split_inclusive('\n').map(line).collect()
}

/// Blanks each import from the crate that the file was a module of.
fn without_outer_imports(code: &str) -> String {
    let has_modules = code
        .lines()
        .any(|line| line.trim_start_matches("pub ").starts_with("mod ") && !line.contains("test"));
    let is_outer = |line: &str| {
        let is_supplied = SUPPLIED.iter().any(|(name, _)| line.contains(name));
        let is_import = line.starts_with("use super::")
            || line.starts_with("use crate::") && is_supplied && !has_modules;
        is_import && line.trim_end().ends_with(';')
    };
    let lines = code.split_inclusive('\n');
    lines
        .map(|line| if is_outer(line) { "\n" } else { line })
        .collect()
}

/// Escapes `gen`, which was a plain name before the edition of 2024.
fn with_raw_names(code: &str) -> String {
    let (mut escapes, mut waiting) = (Vec::new(), Vec::from_iter(code.parse::<TokenStream>()));
    while let Some(stream) = waiting.pop() {
        for token in stream {
            match token {
                TokenTree::Group(group) => waiting.push(group.stream()),
                TokenTree::Ident(name) if name == "gen" => {
                    escapes.push((name.span().byte_range().start, "r#".to_owned()))
                }
                _ => {}
            }
        }
    }
    with_insertions(code, escapes)
}

/// Whether the code uses a name with no path before it, and neither defines nor imports it.
fn lacks(code: &str, name: &str) -> bool {
    let words = tokens(code).unwrap_or_default();
    let is_declared = |pair: &[String]| pair[1] == name && ["trait", "union"].contains(&&*pair[0]);
    let is_used =
        |at: usize| words[at] == name && !words[..at].ends_with(&[":".to_owned(), ":".to_owned()]);
    (0..words.len()).any(is_used) && !words.windows(2).any(is_declared) && {
        let items = named_items(&work(code).sources);
        let is_a_type = |item: &NamedItem| item.uses.iter().any(|used| used.name == name);
        let is_implemented = words.windows(2).any(|pair| pair == ["impl", name]);
        (is_implemented || items.iter().any(is_a_type))
            && items.iter().all(|item| item.name != name)
    }
}

/// A call such as `stairs(4)` as `Solution::stairs(4)`, where that is the only function that it can mean.
pub fn qualified(call: &str, source: &str) -> String {
    let call = with_raw_names(call);
    let name = call.split('(').next().unwrap_or_default().trim();
    let path = || {
        let file: syn::File = parse(source)?;
        let is_free =
            |item: &Item| matches!(item, Item::Fn(function) if function.sig.ident == name);
        let has_it =
            |item: &ImplItem| matches!(item, ImplItem::Fn(function) if function.sig.ident == name);
        let owners = file.items.iter().filter_map(|item| match item {
            Item::Impl(block) if block.items.iter().any(has_it) => owner(block),
            _ => None,
        });
        match owners.collect::<Vec<_>>()[..] {
            [only] if !file.items.iter().any(is_free) => Some(format!("{only}::")),
            _ => None,
        }
    };
    with_room_to_parse(path).ok().flatten().unwrap_or_default() + call.trim_start()
}
