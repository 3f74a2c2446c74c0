//! Lists what the files define or import, with the names and literals that each item uses.

use crate::files::is_used;
use crate::parsing::parse_file;
use crate::syntax::text_of;
use hanoi_engine::source::{Literal, Manner, NamedItem, Place, Sources, Use, words};
use proc_macro2::{TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::parse::Parser;
use syn::visit::{self, Visit};
use syn::{Expr, Item, Lit};

/// What these macros are given does not, as a rule, go into an answer.
const ASIDES: [&str; 4] = ["assert", "debug_assert", "print", "eprint"];

#[derive(Default)]
struct ItemFinder {
    file: String,
    declared: Vec<NamedItem>,
    /// The item that the walk is inside.
    open: Option<usize>,
    is_aside: bool,
    /// The variables that hold a range, whose methods search nothing.
    ranges: Vec<String>,
}

pub fn named_items(sources: &Sources) -> Vec<NamedItem> {
    let mut names = ItemFinder::default();
    for (file, text) in sources {
        if is_used(file, sources)
            && let Some(syntax) = parse_file(text)
        {
            names.file.clone_from(file);
            names.visit_file(&syntax);
        }
    }
    names.declared
}

impl ItemFinder {
    fn declare(&mut self, name: &syn::Ident, walk: impl FnOnce(&mut Self)) -> &mut NamedItem {
        let at = self.declared.len();
        self.declared.push(NamedItem {
            name: name.unraw().to_string(),
            ..NamedItem::default()
        });
        let outer = self.open.replace(at);
        walk(self);
        self.open = outer;
        &mut self.declared[at]
    }

    fn function(&mut self, signature: &syn::Signature, body: &syn::Block) {
        let declared = self.declare(&signature.ident, |names| {
            names.visit_signature(signature);
            names.visit_block(body);
        });
        declared.is_method = signature.receiver().is_some();
    }

    fn import(&mut self, name: &syn::Ident, original: &syn::Ident) {
        self.declare(name, |names| names.note(original, Manner::Path))
            .is_import = true;
    }

    fn note(&mut self, name: &syn::Ident, manner: Manner) {
        let (file, line) = (self.file.clone(), name.span().start().line as u32);
        if let Some(at) = self.open {
            self.declared[at].uses.push(Use {
                name: name.unraw().to_string(),
                place: Place { file, line },
                manner,
                is_aside: self.is_aside,
            });
        }
    }

    /// Reads a macro's tokens as expressions where they are, and word by word where they are not.
    fn tokens(&mut self, tokens: TokenStream) {
        let list = syn::punctuated::Punctuated::<Expr, syn::Token![,]>::parse_terminated;
        if let Ok(values) = list.parse2(tokens.clone()) {
            return values.iter().for_each(|value| self.visit_expr(value));
        }
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let is_sign = |at: usize, sign| matches!(tokens.get(at), Some(TokenTree::Punct(mark)) if mark.as_char() == sign);
        for (at, token) in tokens.iter().enumerate() {
            let before = at.wrapping_sub(1);
            match token {
                TokenTree::Group(group) => self.tokens(group.stream()),
                TokenTree::Literal(literal) => self.visit_lit(&Lit::new(literal.clone())),
                TokenTree::Ident(name) if is_sign(before, '.') => self.note(name, Manner::Method),
                TokenTree::Ident(name) if is_sign(before, ':') || is_sign(at + 1, ':') => {
                    self.note(name, Manner::Path)
                }
                TokenTree::Ident(name) => self.note(name, Manner::Alone),
                TokenTree::Punct(_) => {}
            }
        }
    }

    fn note_ranges(&mut self, pattern: &syn::Pat) {
        self.ranges
            .extend(words(&text_of(pattern)).map(str::to_owned));
    }

    fn is_range(&self, value: &Expr) -> bool {
        match value {
            Expr::Range(_) => true,
            Expr::Paren(paren) => self.is_range(&paren.expr),
            Expr::Tuple(tuple) => tuple.elems.iter().any(|part| self.is_range(part)),
            _ => self.ranges.contains(&text_of(value)),
        }
    }
}

impl Visit<'_> for ItemFinder {
    fn visit_item(&mut self, item: &Item) {
        let is_for_tests = |attribute| text_of(attribute) == "#[cfg(test)]";
        match item {
            Item::Fn(function) => self.function(&function.sig, &function.block),
            Item::Mod(module) if module.attrs.iter().any(is_for_tests) => {}
            Item::Mod(syn::ItemMod { ident, .. })
            | Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. })
            | Item::Type(syn::ItemType { ident, .. })
            | Item::Const(syn::ItemConst { ident, .. })
            | Item::Static(syn::ItemStatic { ident, .. })
            | Item::Macro(syn::ItemMacro {
                ident: Some(ident), ..
            }) => {
                self.declare(ident, |names| visit::visit_item(names, item));
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        self.function(&method.sig, &method.block);
    }

    fn visit_impl_item_const(&mut self, constant: &syn::ImplItemConst) {
        self.declare(&constant.ident, |names| names.visit_expr(&constant.expr));
    }

    fn visit_trait_item_fn(&mut self, method: &syn::TraitItemFn) {
        if let Some(body) = &method.default {
            self.function(&method.sig, body);
        }
    }

    fn visit_use_name(&mut self, import: &syn::UseName) {
        self.import(&import.ident, &import.ident);
    }

    fn visit_use_rename(&mut self, import: &syn::UseRename) {
        self.import(&import.rename, &import.ident);
    }

    fn visit_local(&mut self, local: &syn::Local) {
        if let Some(init) = &local.init
            && self.is_range(&init.expr)
        {
            self.note_ranges(&local.pat);
        }
        visit::visit_local(self, local);
    }

    fn visit_pat_type(&mut self, typed: &syn::PatType) {
        if text_of(&typed.ty).contains("Range") {
            self.note_ranges(&typed.pat);
        }
        visit::visit_pat_type(self, typed);
    }

    fn visit_expr(&mut self, value: &Expr) {
        match value {
            Expr::MethodCall(call) if !self.is_range(&call.receiver) => {
                self.note(&call.method, Manner::Method)
            }
            Expr::Path(name) if name.qself.is_none() && name.path.segments.len() == 1 => {
                return self.note(&name.path.segments[0].ident, Manner::Alone);
            }
            _ => {}
        }
        visit::visit_expr(self, value);
    }

    fn visit_path_segment(&mut self, segment: &syn::PathSegment) {
        self.note(&segment.ident, Manner::Path);
        visit::visit_path_segment(self, segment);
    }

    fn visit_attribute(&mut self, _: &syn::Attribute) {}

    fn visit_lit(&mut self, literal: &Lit) {
        let literal = match literal {
            Lit::Int(number) => number.base10_parse().ok().map(Literal::Number),
            Lit::Str(text) => Some(Literal::Text(text.value())),
            _ => None,
        };
        if let Some(at) = self.open.filter(|_| !self.is_aside) {
            self.declared[at].literals.extend(literal);
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let Some(name) = call.path.segments.last().map(|last| &last.ident) else {
            return;
        };
        self.note(name, Manner::Alone);
        let is_aside = ASIDES
            .iter()
            .any(|start| name.to_string().starts_with(start));
        let outer = self.is_aside;
        self.is_aside |= is_aside;
        self.tokens(call.tokens.clone());
        self.is_aside = outer;
    }
}

#[test]
fn a_module_is_listed_however_it_is_named_and_an_old_copy_is_not() {
    for (root, is_listed) in [
        ("mod mine;", true),
        ("pub mod  mine ;", true),
        ("#[path = \"mine.rs\"] mod other;", true),
        ("include!(\"mine.rs\");", true),
        ("mod mine_too;", false),
    ] {
        let files = [("src/lib.rs", root), ("src/mine.rs", "fn solve() {}")];
        let items = named_items(&files.map(|(name, text)| (name.into(), text.into())).into());
        assert_eq!(
            items.iter().any(|item| item.name == "solve"),
            is_listed,
            "{root}"
        );
    }
}
