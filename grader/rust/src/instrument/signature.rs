//! What a function's signature says about it: how to show a call, and what a call can hand back.

use hanoi_engine::interface::Integer;
use hanoi_engine::source::{Function, Place};
use syn::visit::Visit;
use syn::{FnArg, Pat, ReturnType, Signature, Type};

/// The names that a type is written with. What is not a name, such as a reference, is a `?`.
fn words(kind: &Type) -> Vec<String> {
    struct Words(Vec<String>);
    impl Visit<'_> for Words {
        fn visit_ident(&mut self, name: &syn::Ident) {
            self.0.push(name.to_string());
        }
        fn visit_type(&mut self, kind: &Type) {
            if !matches!(kind, Type::Path(_) | Type::Tuple(_)) {
                self.0.push("?".to_owned());
            }
            syn::visit::visit_type(self, kind);
        }
    }
    let mut words = Words(Vec::new());
    words.visit_type(kind);
    words.0
}

/// Whether a type names only numbers, `bool` and these others.
fn is_made_of(kind: &Type, others: &[&str]) -> bool {
    let is_number =
        |word: &str| Integer::named(word).is_some() || ["bool", "f32", "f64"].contains(&word);
    let words = words(kind);
    words
        .iter()
        .all(|word| is_number(word) || others.contains(&&**word))
}

/// Whether a variable can be declared with this type, so that a returned value can be shown.
pub fn can_be_declared(kind: &Type) -> bool {
    struct Unnameable(bool);
    impl Visit<'_> for Unnameable {
        fn visit_type(&mut self, kind: &Type) {
            self.0 |= matches!(kind, Type::ImplTrait(_) | Type::Never(_) | Type::Macro(_));
            syn::visit::visit_type(self, kind);
        }
    }
    let mut unnameable = Unnameable(false);
    unnameable.visit_type(kind);
    !unnameable.0 && !words(kind).is_empty()
}

/// The name under which a parameter's value is shown, if it is shown.
pub fn shown(pattern: &Pat, kind: &Type) -> Option<String> {
    let is_tower = words(kind).iter().any(|word| word == "Tower");
    match pattern {
        Pat::Ident(name) if !is_tower => Some(name.ident.to_string()),
        _ => None,
    }
}

fn is_memo(name: &str, kind: &Type) -> bool {
    let text = format!("{name} {}", words(kind).join(" ")).to_lowercase();
    ["map", "memo", "cache", "table"]
        .iter()
        .any(|word| text.contains(word))
}

pub(super) fn of_closure(place: Place, owner: Option<usize>, parameters: Vec<String>) -> Function {
    Function {
        name: "closure".to_owned(),
        place,
        is_closure: true,
        owner,
        parameters,
        returns: true,
        carries: true,
        changed: Vec::new(),
        memos: Vec::new(),
        unseen_result: None,
    }
}

pub(super) fn of_function(signature: &Signature, place: Place) -> Function {
    let (mut parameters, mut changed, mut memos) = (Vec::new(), Vec::new(), Vec::new());
    let mut carries = false;
    for input in &signature.inputs {
        let (name, kind) = match input {
            FnArg::Receiver(input) => (Some("self".to_owned()), &*input.ty),
            FnArg::Typed(input) => (shown(&input.pat, &input.ty), &*input.ty),
        };
        let is_tower = words(kind) == ["?", "Tower"];
        carries |= !is_tower && (is_changed(kind) || !is_made_of(kind, &["Peg", "?"]));
        if let Some(name) = name {
            if is_changed(kind) {
                changed.push(parameters.len());
                memos.extend(is_memo(&name, kind).then_some(parameters.len()));
            }
            parameters.push(name);
        }
    }
    let output = match &signature.output {
        ReturnType::Type(_, kind) => Some(kind),
        ReturnType::Default => None,
    };
    Function {
        name: signature.ident.to_string(),
        place,
        is_closure: false,
        owner: None,
        parameters,
        returns: output.is_some(),
        carries: carries || output.is_some_and(|kind| !is_number(kind)),
        changed,
        memos,
        unseen_result: output
            .filter(|kind| words(kind).first().is_some_and(|word| word == "Option"))
            .map(|_| "None".to_owned()),
    }
}

fn is_changed(kind: &Type) -> bool {
    matches!(kind, Type::Reference(reference) if reference.mutability.is_some())
}

fn is_number(kind: &Type) -> bool {
    matches!(kind, Type::Path(_)) && is_made_of(kind, &["Option"])
}
