//! The functions of a piece of work, and which of them can call which.

use hanoi_engine::source::{Graph, Node};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, Signature};

/// Each file's name, text and syntax.
pub type Files<'a> = [(&'a str, &'a str, syn::File)];

pub struct Function<'a> {
    pub file: &'a str,
    pub text: &'a str,
    pub name: String,
    pub signature: &'a Signature,
    pub body: &'a Block,
    /// For a method, the type that it belongs to.
    pub owner: Option<&'a syn::Type>,
    /// Each call that it makes.
    pub calls: Vec<CallSite>,
}

pub struct CallSite {
    pub name: String,
    is_method: bool,
    pub bytes: Range<usize>,
}

pub fn functions<'a>(files: &'a Files) -> Vec<Function<'a>> {
    let mut found = Vec::new();
    for (file, text, syntax) in files {
        let mut finder = Finder {
            file,
            text,
            owner: None,
            open: Vec::new(),
            found: &mut found,
        };
        finder.visit_file(syntax);
    }
    found
}

struct Finder<'a, 'b> {
    file: &'a str,
    text: &'a str,
    owner: Option<&'a syn::Type>,
    /// The functions that the walk is inside.
    open: Vec<usize>,
    found: &'b mut Vec<Function<'a>>,
}

impl<'a> Finder<'a, '_> {
    fn function(
        &mut self,
        signature: &'a Signature,
        body: &'a Block,
        owner: Option<&'a syn::Type>,
    ) {
        self.open.push(self.found.len());
        let (file, text, name) = (self.file, self.text, signature.ident.to_string());
        self.found.push(Function {
            file,
            text,
            name,
            signature,
            body,
            owner,
            calls: Vec::new(),
        });
        self.visit_block(body);
        self.open.pop();
    }

    fn call(&mut self, name: &syn::Ident, is_method: bool, bytes: Range<usize>) {
        if let Some(&caller) = self.open.last() {
            self.found[caller].calls.push(CallSite {
                name: name.to_string(),
                is_method,
                bytes,
            });
        }
    }

    /// In a macro's arguments, a name before brackets is taken for a call.
    fn calls_among(&mut self, tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        for (at, token) in tokens.iter().enumerate() {
            if let TokenTree::Group(group) = token {
                if let Some(TokenTree::Ident(name)) = at.checked_sub(1).map(|it| &tokens[it]) {
                    let is_method = at > 1 && tokens[at - 2].to_string() == ".";
                    self.call(
                        name,
                        is_method,
                        name.span().byte_range().start..group.span().byte_range().end,
                    );
                }
                self.calls_among(group.stream());
            }
        }
    }
}

impl<'a> Visit<'a> for Finder<'a, '_> {
    fn visit_item_fn(&mut self, it: &'a syn::ItemFn) {
        self.function(&it.sig, &it.block, None);
    }

    fn visit_impl_item_fn(&mut self, it: &'a syn::ImplItemFn) {
        self.function(&it.sig, &it.block, self.owner);
    }

    fn visit_item_impl(&mut self, it: &'a syn::ItemImpl) {
        self.owner = Some(&it.self_ty);
        visit::visit_item_impl(self, it);
    }

    fn visit_macro(&mut self, it: &'a syn::Macro) {
        self.calls_among(it.tokens.clone());
    }

    fn visit_expr(&mut self, value: &'a Expr) {
        match value {
            Expr::MethodCall(it) => self.call(&it.method, true, value.span().byte_range()),
            Expr::Call(it) => {
                // `Vec::new` is not the file's own `new`.
                if let Expr::Path(name) = &*it.func
                    && let Some((first, last)) =
                        name.path.segments.first().zip(name.path.segments.last())
                    && !["Vec", "Box", "String", "HashMap", "HashSet", "VecDeque"]
                        .iter()
                        .any(|it| first.ident == it)
                {
                    self.call(&last.ident, false, value.span().byte_range());
                }
            }
            _ => {}
        }
        visit::visit_expr(self, value);
    }
}

impl CallSite {
    pub fn may_be_of(&self, function: &Function) -> bool {
        self.name == function.name && (!self.is_method || function.signature.receiver().is_some())
    }
}

pub fn graph(functions: &[Function]) -> Graph {
    let callees = |caller: &Function| -> Vec<usize> {
        (0..functions.len())
            .filter(|&at| caller.calls.iter().any(|it| it.may_be_of(&functions[at])))
            .collect()
    };
    let callees: Vec<Vec<usize>> = functions.iter().map(callees).collect();
    let node = |(at, it): (usize, &Function)| {
        let (mut reaches, mut waiting) = (BTreeSet::new(), callees[at].clone());
        while let Some(next) = waiting.pop() {
            if reaches.insert(next) {
                waiting.extend(&callees[next]);
            }
        }
        let [first, last] = [it.signature.ident.span(), it.body.brace_token.span.close()]
            .map(|it| it.start().line as u32);
        Node {
            name: it.name.clone(),
            file: it.file.to_owned(),
            lines: first..=last,
            reaches,
        }
    };
    Graph {
        nodes: functions.iter().enumerate().map(node).collect(),
    }
}
