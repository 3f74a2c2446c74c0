//! Chooses the types at which a generic function is tried.

use super::types::{TypeArguments, TypeReader, is_callable, traits};
use anyhow::{Result, bail};
use hanoi_engine::interface::{Integer, Type};
use syn::{PathSegment, WherePredicate};

/// The traits that a box of an integer has, and the further ones that an integer has.
const OF_A_BOX: &str =
    "Ord PartialOrd Eq PartialEq Hash Clone Default Debug Display ToString Sized Send Sync";
const OF_AN_INTEGER: &str =
    "Copy Add Sub Mul Div Rem Neg AddAssign SubAssign MulAssign Sum Product From Into";

/// A function is tried at two types whose values cross the pipe alike, so that it cannot be written for one alone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Instance {
    /// `i32`.
    First,
    /// `i64`.
    Wider,
    /// `Box<i32>`, which cannot be copied, unless the bounds ask for a number.
    Boxed,
}

/// What each type parameter stands for.
pub fn bind(
    reader: &mut TypeReader,
    all: &[&syn::Generics],
    instance: Instance,
) -> Result<Vec<(String, Type)>> {
    if let Some(constant) = all
        .iter()
        .flat_map(|generics| generics.const_params())
        .next()
    {
        bail!(
            "is generic over the constant `{}`. Take a slice, or give the array a fixed length.",
            constant.ident
        );
    }
    let parameters = all.iter().flat_map(|generics| generics.type_params());
    let mut parameters: Vec<_> = parameters
        .map(|parameter| (&parameter.ident, traits_of(parameter, all)))
        .collect();
    // A function's bound names the other parameters.
    parameters.sort_by_key(|(_, traits)| traits.iter().any(|bound| is_callable(bound)));
    let mut bound = Vec::new();
    for (name, traits) in parameters {
        let Some(kind) = type_with(reader, &traits, &bound, instance)? else {
            let unknown = traits
                .iter()
                .find(|bound| !is_in(OF_A_BOX, bound) && !is_in(OF_AN_INTEGER, bound));
            let unknown = unknown.map_or(String::new(), |bound| bound.ident.to_string());
            bail!(
                "asks that `{name}` be `{unknown}`, and the grader has no such type to try it with. Write it for one type that is."
            );
        };
        bound.push((name.to_string(), kind));
    }
    Ok(bound)
}

fn traits_of<'a>(parameter: &'a syn::TypeParam, all: &[&'a syn::Generics]) -> Vec<&'a PathSegment> {
    let clauses = all.iter().flat_map(|generics| &generics.where_clause);
    let predicates = clauses.flat_map(|clause| &clause.predicates);
    let later = predicates.filter_map(|predicate| match predicate {
        WherePredicate::Type(syn::PredicateType {
            bounded_ty: syn::Type::Path(name),
            bounds,
            ..
        }) if name.path.is_ident(&parameter.ident) => Some(bounds),
        _ => None,
    });
    traits(parameter.bounds.iter().chain(later.flatten()))
}

fn is_in(names: &str, bound: &PathSegment) -> bool {
    names.split(' ').any(|name| bound.ident == name)
}

/// A type that has all these traits.
fn type_with(
    reader: &mut TypeReader,
    traits: &[&PathSegment],
    bound: &TypeArguments,
    instance: Instance,
) -> Result<Option<Type>> {
    if let Some(callable) = traits.iter().find(|bound| is_callable(bound)) {
        return reader.callable(callable, bound);
    }
    let is_boxable = traits.iter().all(|bound| is_in(OF_A_BOX, bound));
    let is_number = |bound: &&PathSegment| is_in(OF_A_BOX, bound) || is_in(OF_AN_INTEGER, bound);
    // What turns into another type may do so from an `i32` and not from an `i64`.
    let is_converted = traits.iter().any(|bound| bound.ident == "Into");
    let integer = |name| Type::Integer(Integer { name });
    Ok(traits.iter().all(is_number).then(|| match instance {
        Instance::Boxed if is_boxable => {
            Type::Pointer("Box<i32>".to_owned(), integer("i32").into())
        }
        Instance::Boxed | Instance::Wider if !is_converted => integer("i64"),
        _ => integer("i32"),
    }))
}
