//! Finds where a function, or a helper of it, uses something of the library's that its check forbids.

use super::exam::{Checked, Exam, Finding};
use super::failure::{Failure, Kind};
use crate::exercise::Check;
use crate::runner::interface::Signature;
use crate::runner::{Place, ROOT, Sources, parse, with_room_to_parse};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Item};

pub fn check(exam: &mut Exam, check: &Check, function: &'static Signature) -> Checked {
    let (forbidden, sources) = (&check.settings.forbid.0, &exam.work.sources);
    if forbidden.is_empty() {
        return Ok(());
    }
    let found = with_room_to_parse(|| Names::of(sources).first(function.short_name(), forbidden));
    let Some((name, place)) = found.map_err(anyhow::Error::from)? else {
        return Ok(());
    };
    let message = format!(
        "The answers are right, but the library's `{name}` does work that this exercise asks for in code of its own."
    );
    let failure = Failure {
        case: format!("`{}` uses `{name}`", function.name),
        place: Some(place),
        ..Failure::new(Kind::Borrowed, message)
    };
    Err(Finding::Placed(Box::new(failure), function.name).into())
}

/// What the files declare, and the names that each function uses. Macros, such as `assert!`, are not read.
#[derive(Default)]
struct Names {
    file: String,
    functions: Vec<Function>,
    types: Vec<String>,
    /// The functions that the walk is inside.
    open: Vec<usize>,
    /// The variables that hold a range, whose methods search nothing.
    ranges: Vec<String>,
}

struct Function {
    name: String,
    is_method: bool,
    uses: Vec<Use>,
}

struct Use {
    name: String,
    manner: Manner,
    place: Place,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Manner {
    Method,
    /// After or before a `::`, or as a type.
    Path,
    /// A variable, or a function that is in scope.
    Alone,
}

impl Names {
    fn of(sources: &Sources) -> Names {
        let mut names = Names::default();
        for (file, text) in sources {
            let module = file.trim_end_matches(".rs").trim_end_matches("/mod");
            let declaration = format!("mod {};", module.rsplit('/').next().unwrap_or(module));
            if file == ROOT || sources.values().any(|it| it.contains(&declaration)) {
                names.file.clone_from(file);
                parse(text).iter().for_each(|it| names.visit_file(it));
            }
        }
        names
    }

    fn first(&self, function: &str, forbidden: &[String]) -> Option<(String, Place)> {
        let is_forbidden = |name: &str| {
            forbidden.iter().any(|it| match it.strip_suffix('*') {
                Some(start) => name.starts_with(start),
                None => name == it,
            })
        };
        let named = |name: &str, manner: Manner| -> Vec<usize> {
            let is_it =
                |it: &Function| it.name == name && (it.is_method || manner != Manner::Method);
            (0..self.functions.len())
                .filter(|&at| is_it(&self.functions[at]))
                .collect()
        };
        let (mut reached, mut next) = (named(function, Manner::Path), 0);
        while let Some(&at) = reached.get(next) {
            for it in &self.functions[at].uses {
                let mut own = named(&it.name, it.manner);
                let is_own = !own.is_empty() || self.types.contains(&it.name);
                if !is_own && it.manner != Manner::Alone && is_forbidden(&it.name) {
                    return Some((it.name.clone(), it.place.clone()));
                }
                own.retain(|it| !reached.contains(it));
                reached.extend(own);
            }
            next += 1;
        }
        None
    }

    fn function(&mut self, signature: &syn::Signature, body: &syn::Block) {
        self.open.push(self.functions.len());
        self.functions.push(Function {
            name: signature.ident.to_string(),
            is_method: signature.receiver().is_some(),
            uses: Vec::new(),
        });
        self.visit_signature(signature);
        self.visit_block(body);
        self.open.pop();
    }

    fn note(&mut self, name: &syn::Ident, manner: Manner) {
        let (file, line) = (self.file.clone(), name.span().start().line as u32);
        if let Some(&at) = self.open.last() {
            let (name, place) = (name.to_string(), Place { file, line });
            self.functions[at].uses.push(Use {
                name,
                manner,
                place,
            });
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
            Item::Fn(it) => return self.function(&it.sig, &it.block),
            Item::Mod(it) if it.attrs.iter().any(|it| text(it) == "#[cfg(test)]") => return,
            Item::Mod(syn::ItemMod { ident, .. })
            | Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. }) => self.types.push(ident.to_string()),
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_impl_item_fn(&mut self, it: &syn::ImplItemFn) {
        self.function(&it.sig, &it.block);
    }

    fn visit_trait_item_fn(&mut self, it: &syn::TraitItemFn) {
        it.default
            .iter()
            .for_each(|body| self.function(&it.sig, body));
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

    fn visit_macro(&mut self, _: &syn::Macro) {}
}
