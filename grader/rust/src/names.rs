//! The names and literals that a function uses, itself or through the file's other items.

use crate::parsing::{parse_file, with_room_to_parse};
use anyhow::Result;
use hanoi_engine::source::{Literal, Place, ROOT, Reached, Sources, Use};
use proc_macro2::{TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::parse::Parser;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Item, Lit};

/// What these macros are given does not, as a rule, go into an answer.
const ASIDES: [&str; 4] = ["assert", "debug_assert", "print", "eprint"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    Method,
    /// After or before a `::`, or as a type.
    Path,
    /// A variable, or something that is in scope.
    Alone,
}

/// A function, a type, a constant, a macro or an import.
#[derive(Default)]
struct Declared {
    name: String,
    is_method: bool,
    is_import: bool,
    uses: Vec<(Use, Manner)>,
    literals: Vec<Literal>,
}

#[derive(Default)]
struct Names {
    file: String,
    declared: Vec<Declared>,
    /// The item that the walk is inside.
    open: Option<usize>,
    is_aside: bool,
    /// The variables that hold a range, whose methods search nothing.
    ranges: Vec<String>,
}

pub fn reached_by(sources: &Sources, function: &str) -> Result<Reached> {
    Ok(with_room_to_parse(|| {
        Names::of(sources).reached_by(function)
    })?)
}

impl Names {
    fn of(sources: &Sources) -> Names {
        let mut names = Names::default();
        for (file, text) in sources {
            let module = file.trim_end_matches(".rs").trim_end_matches("/mod");
            let declaration = format!("mod {};", module.rsplit('/').next().unwrap_or(module));
            if file == ROOT || sources.values().any(|it| it.contains(&declaration)) {
                names.file.clone_from(file);
                parse_file(text).iter().for_each(|it| names.visit_file(it));
            }
        }
        names
    }

    fn named(&self, name: &str, manner: Manner) -> Vec<usize> {
        let is_it = |it: &Declared| it.name == name && (it.is_method || manner != Manner::Method);
        let all = 0..self.declared.len();
        all.filter(|&at| is_it(&self.declared[at])).collect()
    }

    fn reached_by(&self, function: &str) -> Reached {
        let (mut reached, mut items, mut next) =
            (Reached::default(), self.named(function, Manner::Path), 0);
        while let Some(item) = items.get(next).map(|&at| &self.declared[at]) {
            reached.literals.extend(item.literals.iter().cloned());
            for (used, manner) in &item.uses {
                let mut meant = self.named(&used.name, *manner);
                let is_own = meant.iter().any(|&at| !self.declared[at].is_import);
                if !is_own && *manner != Manner::Alone {
                    reached.foreign.push(used.clone());
                }
                meant.retain(|at| !items.contains(at));
                items.extend(meant);
            }
            next += 1;
        }
        reached
    }

    fn declare(&mut self, name: &syn::Ident, walk: impl FnOnce(&mut Self)) -> &mut Declared {
        let at = self.declared.len();
        self.declared.push(Declared {
            name: name.unraw().to_string(),
            ..Declared::default()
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
            self.declared[at].uses.push((
                Use {
                    name: name.unraw().to_string(),
                    place: Place { file, line },
                    is_aside: self.is_aside,
                },
                manner,
            ));
        }
    }

    /// Reads a macro's tokens as expressions where they are, and word by word where they are not.
    fn tokens(&mut self, tokens: TokenStream) {
        let list = syn::punctuated::Punctuated::<Expr, syn::Token![,]>::parse_terminated;
        if let Ok(values) = list.parse2(tokens.clone()) {
            return values.iter().for_each(|value| self.visit_expr(value));
        }
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let is_sign = |at: usize, sign| matches!(tokens.get(at), Some(TokenTree::Punct(it)) if it.as_char() == sign);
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

    fn is_range(&self, value: &Expr) -> bool {
        match value {
            Expr::Range(_) => true,
            Expr::Paren(it) => self.is_range(&it.expr),
            Expr::Tuple(it) => it.elems.iter().any(|it| self.is_range(it)),
            _ => self.ranges.contains(&text(value)),
        }
    }
}

fn text(syntax: &impl Spanned) -> String {
    let text = syntax.span().source_text().unwrap_or_default();
    text.trim_start_matches("mut ").to_owned()
}

impl Visit<'_> for Names {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Fn(it) => self.function(&it.sig, &it.block),
            Item::Mod(it) if it.attrs.iter().any(|it| text(it) == "#[cfg(test)]") => {}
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

    fn visit_impl_item_fn(&mut self, it: &syn::ImplItemFn) {
        self.function(&it.sig, &it.block);
    }

    fn visit_impl_item_const(&mut self, it: &syn::ImplItemConst) {
        self.declare(&it.ident, |names| names.visit_expr(&it.expr));
    }

    fn visit_trait_item_fn(&mut self, it: &syn::TraitItemFn) {
        it.default
            .iter()
            .for_each(|body| self.function(&it.sig, body));
    }

    fn visit_use_name(&mut self, it: &syn::UseName) {
        self.import(&it.ident, &it.ident);
    }

    fn visit_use_rename(&mut self, it: &syn::UseRename) {
        self.import(&it.rename, &it.ident);
    }

    fn visit_local(&mut self, it: &syn::Local) {
        if it.init.as_ref().is_some_and(|it| self.is_range(&it.expr)) {
            let names = text(&it.pat);
            let names = names.split(|it: char| !it.is_alphanumeric() && it != '_');
            self.ranges.extend(names.map(str::to_owned));
        }
        visit::visit_local(self, it);
    }

    fn visit_pat_type(&mut self, it: &syn::PatType) {
        if text(&it.ty).contains("Range") {
            self.ranges.push(text(&it.pat));
        }
        visit::visit_pat_type(self, it);
    }

    fn visit_expr(&mut self, value: &Expr) {
        match value {
            Expr::MethodCall(it) if !self.is_range(&it.receiver) => {
                self.note(&it.method, Manner::Method)
            }
            Expr::Path(it) if it.qself.is_none() && it.path.segments.len() == 1 => {
                return self.note(&it.path.segments[0].ident, Manner::Alone);
            }
            _ => {}
        }
        visit::visit_expr(self, value);
    }

    fn visit_path_segment(&mut self, it: &syn::PathSegment) {
        self.note(&it.ident, Manner::Path);
        visit::visit_path_segment(self, it);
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
        let Some(name) = call.path.segments.last().map(|it| &it.ident) else {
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
