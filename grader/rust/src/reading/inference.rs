//! Guesses an expression's type from its syntax and the variables in scope.

use super::declarations::{DeclaredItems, member_name, named, type_in};
use crate::syntax::{first_name, last_name, macro_arguments};
use hanoi_engine::source::{BoundName, RoughType};
use syn::{BinOp, Expr, Lit, Stmt};

pub struct Inference<'a> {
    pub declared: &'a DeclaredItems,
    /// The variables in scope, the innermost last.
    pub scope: Vec<BoundName>,
}

impl Inference<'_> {
    pub fn type_of(&self, value: &Expr) -> RoughType {
        match value {
            Expr::Lit(literal) => of_literal(&literal.lit),
            Expr::Path(path) => self.of_path(&path.path),
            Expr::Binary(binary) => self.of_binary(binary),
            Expr::Unary(syn::ExprUnary { expr, .. })
            | Expr::Paren(syn::ExprParen { expr, .. })
            | Expr::Reference(syn::ExprReference { expr, .. }) => self.type_of(expr),
            Expr::Try(tried) => self.type_of(&tried.expr).item(),
            Expr::Cast(cast) => self.declared.written(&cast.ty, None),
            Expr::Index(index) if matches!(*index.index, Expr::Range(_)) => {
                self.type_of(&index.expr)
            }
            Expr::Index(index) => self.type_of(&index.expr).item(),
            Expr::Field(field) => {
                let fields = self.fields_of(&field.base);
                type_in(&fields, &member_name(&field.member)).unwrap_or_default()
            }
            Expr::Tuple(tuple) => {
                RoughType::Tuple(tuple.elems.iter().map(|part| self.type_of(part)).collect())
            }
            Expr::Array(array) => list(self.of_any(&array.elems)),
            Expr::Repeat(repeat) => list(self.type_of(&repeat.expr)),
            Expr::Range(range) => {
                let ends = range.start.iter().chain(&range.end).map(|end| &**end);
                list(self.of_any(ends).or(RoughType::Integer(None)))
            }
            Expr::Macro(call) if call.mac.path.is_ident("vec") => {
                match macro_arguments(&call.mac) {
                    Some(array) => self.type_of(&array),
                    None => list(RoughType::Unknown),
                }
            }
            Expr::Struct(record) => self.made_by(&record.path),
            Expr::Block(block) => self.of_any(tail(&block.block)),
            Expr::If(branching) => {
                let otherwise = branching.else_branch.iter().map(|(_, branch)| &**branch);
                self.of_any(tail(&branching.then_branch).into_iter().chain(otherwise))
            }
            Expr::Match(matching) => self.of_any(matching.arms.iter().map(|arm| &*arm.body)),
            Expr::Call(call) => match &*call.func {
                Expr::Path(callee) => self.of_call(&callee.path, self.of_any(call.args.first())),
                _ => RoughType::Unknown,
            },
            Expr::MethodCall(call) => self.of_method(call),
            _ => RoughType::Unknown,
        }
    }

    /// The fields of a struct, or the parts of a tuple.
    fn fields_of(&self, value: &Expr) -> Vec<BoundName> {
        match self.type_of(value) {
            RoughType::Tuple(parts) => {
                let field = |(at, part): (usize, RoughType)| BoundName::new(at.to_string(), part);
                parts.into_iter().enumerate().map(field).collect()
            }
            RoughType::Named(name) => {
                let found = self
                    .declared
                    .constructors
                    .iter()
                    .rfind(|known| known.name == name);
                found.map_or(Vec::new(), |known| known.fields.clone())
            }
            _ => Vec::new(),
        }
    }

    /// The type that all of these share.
    pub fn of_any<'e>(&self, values: impl IntoIterator<Item = &'e Expr>) -> RoughType {
        let guesses = values.into_iter().map(|value| self.type_of(value));
        guesses.fold(RoughType::Unknown, RoughType::or)
    }

    fn of_binary(&self, binary: &syn::ExprBinary) -> RoughType {
        use BinOp::{And, Eq, Ge, Gt, Le, Lt, Ne, Or, Shl, Shr};
        match binary.op {
            Eq(_) | Ne(_) | Lt(_) | Le(_) | Gt(_) | Ge(_) | And(_) | Or(_) => RoughType::Bool,
            Shl(_) | Shr(_) => self.type_of(&binary.left),
            _ => self.of_any([&*binary.left, &*binary.right]),
        }
    }

    fn made_by(&self, constructor: &syn::Path) -> RoughType {
        let known = self.declared.constructor(constructor);
        known.map_or(RoughType::Unknown, |known| known.makes.clone())
    }

    fn of_path(&self, path: &syn::Path) -> RoughType {
        let (name, owner) = (last_name(path), named(&first_name(path)));
        let known = type_in(&self.scope, &name).or(type_in(&self.declared.constants, &name));
        known.unwrap_or_else(|| match &*name {
            "None" => option(RoughType::Unknown),
            "BITS" => named("u32"),
            "THREE" | "ALL" => list(owner),
            _ if owner.is_integer() => owner,
            _ => self.made_by(path),
        })
    }

    fn of_call(&self, callee: &syn::Path, argument: RoughType) -> RoughType {
        match &*first_name(callee) {
            "Some" => option(argument),
            "Box" | "std" | "cmp" | "min" | "max" => argument,
            "Vec" | "VecDeque" => list(argument.item()),
            owner @ ("String" | "Peg" | "HashMap" | "HashSet" | "BTreeMap" | "BTreeSet") => {
                named(owner)
            }
            owner if named(owner).is_integer() => named(owner),
            _ => match self.declared.prototype(&last_name(callee)) {
                Some(own) => own.returns.clone(),
                None => self.made_by(callee),
            },
        }
    }

    fn of_method(&self, call: &syn::ExprMethodCall) -> RoughType {
        let (name, receiver) = (call.method.to_string(), self.type_of(&call.receiver));
        let mut methods = self.declared.prototypes.iter().filter(|own| own.is_method);
        match methods.find(|own| own.name == name && own.parameters[0].may_be(&receiver)) {
            Some(own) => own.returns.clone(),
            None => result_of_method(&name, receiver, self.of_any(call.args.first())),
        }
    }
}

fn of_literal(literal: &Lit) -> RoughType {
    match literal {
        Lit::Int(number) if number.suffix().is_empty() => RoughType::Integer(None),
        Lit::Int(number) => named(number.suffix()),
        Lit::Bool(_) => RoughType::Bool,
        Lit::Char(_) => RoughType::Char,
        Lit::Str(_) => RoughType::Text,
        _ => RoughType::Unknown,
    }
}

/// What a method of the library or of the kit returns.
fn result_of_method(name: &str, receiver: RoughType, argument: RoughType) -> RoughType {
    let pair = |first, second| RoughType::Tuple(vec![first, second]);
    let item = receiver.item();
    match name {
        "len" | "count" | "index" => named("usize"),
        "height" | "trailing_zeros" | "trailing_ones" | "leading_zeros" | "leading_ones"
        | "count_ones" | "count_zeros" | "ilog2" => named("u32"),
        "top" => option(named("u32")),
        "clockwise" => RoughType::Peg,
        "legal_moves" => list(pair(RoughType::Peg, RoughType::Peg)),
        "chars" => list(RoughType::Char),
        "as_bytes" | "bytes" => list(named("u8")),
        "contains" | "contains_key" | "any" | "all" | "starts_with" | "ends_with" => {
            RoughType::Bool
        }
        "min" | "max" if matches!(receiver, RoughType::List(_)) => option(item),
        "min" | "max" => receiver.or(argument),
        "first" | "last" | "get" | "pop" | "pop_front" | "pop_back" | "next" => option(item),
        "unwrap" | "expect" | "unwrap_or" | "unwrap_or_default" | "concat" | "sum" | "product"
        | "remove" => item,
        "split_at" | "split_at_mut" => pair(receiver.clone(), receiver),
        "split_first" | "split_last" => option(pair(item, receiver)),
        "enumerate" => list(pair(named("usize"), item)),
        "zip" => list(pair(item, argument.item())),
        "pow" | "abs" | "div_ceil" | "rem_euclid" | "clone" | "to_vec" | "to_owned" | "iter"
        | "iter_mut" | "into_iter" | "copied" | "cloned" | "rev" | "skip" | "take" | "filter"
        | "collect" | "as_ref" | "as_mut" | "as_deref" | "as_slice" | "as_str" | "after" => {
            receiver
        }
        _ if name.starts_with("is_") => RoughType::Bool,
        _ if name.starts_with("checked_") => option(receiver),
        _ if name.starts_with("saturating_") || name.starts_with("wrapping_") => receiver,
        _ => RoughType::Unknown,
    }
}

/// What a method of the library or of the kit takes. For a closure, it is the type of its parameter.
pub fn argument_of_method(call: &syn::ExprMethodCall, receiver: &RoughType) -> RoughType {
    match &*call.method.to_string() {
        "move_disk" | "top" | "height" | "top_colour" | "after" => RoughType::Peg,
        "pow" | "checked_pow" | "checked_shl" | "checked_shr" => named("u32"),
        "split_at" | "split_at_mut" | "skip" | "take" | "swap" => named("usize"),
        "push" | "push_back" | "push_front" | "contains" | "unwrap_or" => receiver.item(),
        _ if call.args.len() == 1 && matches!(call.args[0], Expr::Closure(_)) => receiver.item(),
        _ if receiver.is_integer() => receiver.clone(),
        _ => RoughType::Unknown,
    }
}

fn list(item: RoughType) -> RoughType {
    RoughType::List(item.into())
}

fn option(item: RoughType) -> RoughType {
    RoughType::Option(item.into())
}

/// The expression that gives a block its value.
pub fn tail(block: &syn::Block) -> Option<&Expr> {
    match block.stmts.last()? {
        Stmt::Expr(last, None) => Some(last),
        _ => None,
    }
}
