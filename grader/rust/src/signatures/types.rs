//! Reads a type, as Rust writes it, into the engine's `Type`.

use super::fields::fields_of;
use super::passed;
use crate::spelling::type_name;
use crate::syntax::{as_literal, text_of, type_arguments};
use anyhow::{Context, Result, anyhow, ensure};
use hanoi_engine::interface::{Float, Integer, Type, TypeDefinition, Types, Variant};
use syn::{Item, PathArguments, PathSegment, ReturnType, TypeParamBound};

/// Words in the names of types that cannot be carried, each with what to write instead.
const WAYS_ROUND: [(&str, &str); 6] = [
    ("Iterator", "Use a `Vec` of its items."),
    (
        "BinaryHeap",
        "Use a `Vec`, and make the heap inside the function.",
    ),
    ("Range", "Take its two ends as numbers."),
    ("Write", "Print with `println!`, or return a `String`."),
    (
        "&mut",
        "A `&mut` can only be a whole parameter. Use a plain value.",
    ),
    ("dyn ", "Use an enum with a variant for each kind."),
];
const CARRIED: &str = "Give the exercise a function that takes and returns plain data, and calls this one. It can use numbers, `bool`, `char`, text, \
    lists, tuples, maps, sets, `Option`, `Result`, `Box`, `Rc`, closures, the kit's types, and the file's own structs and enums.";

/// What each type parameter, and `Self`, stands for.
pub type TypeArguments = [(String, Type)];

pub struct TypeReader<'a> {
    items: &'a [Item],
    pub types: Types,
    depth: usize,
}

pub fn traits<'a>(bounds: impl IntoIterator<Item = &'a TypeParamBound>) -> Vec<&'a PathSegment> {
    let last = |bound: &'a TypeParamBound| match bound {
        TypeParamBound::Trait(bound) => bound.path.segments.last(),
        _ => None,
    };
    bounds.into_iter().filter_map(last).collect()
}

pub fn is_callable(bound: &PathSegment) -> bool {
    ["Fn", "FnMut", "FnOnce"]
        .iter()
        .any(|name| bound.ident == name)
}

impl<'a> TypeReader<'a> {
    pub fn new(file: &'a syn::File) -> Self {
        TypeReader {
            items: &file.items,
            types: Types::default(),
            depth: 0,
        }
    }

    pub fn kind(&mut self, written: &syn::Type, bound: &TypeArguments) -> Result<Type> {
        self.depth += 1;
        let kind = (self.depth < 40).then(|| self.carried(written, bound));
        self.depth -= 1;
        kind.transpose()?.flatten().ok_or_else(|| {
            let text = text_of(written);
            let way_round = WAYS_ROUND.iter().find(|(word, _)| text.contains(word));
            let way_round = way_round.map_or(CARRIED, |(_, way_round)| way_round);
            anyhow!("uses the type `{text}`, which cannot be carried. {way_round}")
        })
    }

    fn pointer(
        &mut self,
        [before, after]: [&str; 2],
        to: &syn::Type,
        bound: &TypeArguments,
    ) -> Result<Type> {
        let inner = self.kind(to, bound)?;
        let written = match (to, &inner) {
            (syn::Type::Slice(_), Type::List(item)) => format!("[{}]", type_name(item)),
            (syn::Type::Path(path), _) if path.path.is_ident("str") => "str".to_owned(),
            (syn::Type::TraitObject(_), _) => type_name(&inner).replacen("fn", "dyn Fn", 1),
            _ => type_name(&inner),
        };
        Ok(Type::Pointer(
            format!("{before}{written}{after}"),
            inner.into(),
        ))
    }

    /// `None` for a type whose values cannot cross the pipe.
    fn carried(&mut self, written: &syn::Type, bound: &TypeArguments) -> Result<Option<Type>> {
        Ok(Some(match written {
            syn::Type::Paren(brackets) => self.kind(&brackets.elem, bound)?,
            syn::Type::Slice(slice) => Type::List(self.kind(&slice.elem, bound)?.into()),
            syn::Type::Reference(reference) if reference.mutability.is_none() => {
                self.pointer(["&", ""], &reference.elem, bound)?
            }
            syn::Type::Tuple(tuple) if tuple.elems.len() <= 8 => {
                let parts = tuple.elems.iter().map(|part| self.kind(part, bound));
                Type::Tuple(parts.collect::<Result<_>>()?)
            }
            syn::Type::Array(array) => {
                match self.length(&array.len).filter(|length| *length <= 1000) {
                    Some(length) => Type::Array(self.kind(&array.elem, bound)?.into(), length),
                    None => return Ok(None),
                }
            }
            syn::Type::Path(path) if path.qself.is_none() => {
                let last = path.path.segments.last().context("has an empty path")?;
                let is_of_library = ["std", "core"]
                    .iter()
                    .any(|name| path.path.segments[0].ident == name);
                return self.named(last, is_of_library, bound);
            }
            syn::Type::BareFn(function) => self.function(
                function.inputs.iter().map(|input| &input.ty),
                &function.output,
                bound,
            )?,
            syn::Type::ImplTrait(syn::TypeImplTrait { bounds, .. })
            | syn::Type::TraitObject(syn::TypeTraitObject { bounds, .. }) => {
                return match traits(bounds).into_iter().find(|bound| is_callable(bound)) {
                    Some(callable) => self.callable(callable, bound),
                    None => Ok(None),
                };
            }
            _ => return Ok(None),
        }))
    }

    /// The function that a bound such as `Fn(u32) -> bool` asks for.
    pub fn callable(
        &mut self,
        written: &PathSegment,
        bound: &TypeArguments,
    ) -> Result<Option<Type>> {
        let PathArguments::Parenthesized(written) = &written.arguments else {
            return Ok(None);
        };
        self.function(written.inputs.iter(), &written.output, bound)
            .map(Some)
    }

    fn function<'t>(
        &mut self,
        inputs: impl Iterator<Item = &'t syn::Type>,
        output: &ReturnType,
        bound: &TypeArguments,
    ) -> Result<Type> {
        let parameters = inputs
            .map(|input| self.kind(input, bound))
            .collect::<Result<_>>()?;
        let returns = match output {
            ReturnType::Default => Type::UNIT,
            ReturnType::Type(_, kind) => self.kind(kind, bound)?,
        };
        Ok(Type::Function(passed::function(parameters, returns).into()))
    }

    fn length(&self, written: &syn::Expr) -> Option<usize> {
        let constant = self.items.iter().find_map(|item| match (item, written) {
            (Item::Const(constant), syn::Expr::Path(name))
                if name.path.is_ident(&constant.ident) =>
            {
                Some(&*constant.expr)
            }
            _ => None,
        });
        match as_literal(constant.unwrap_or(written))? {
            syn::Lit::Int(number) => number.base10_parse().ok(),
            _ => None,
        }
    }

    fn named(
        &mut self,
        written: &PathSegment,
        is_of_library: bool,
        bound: &TypeArguments,
    ) -> Result<Option<Type>> {
        let name = &*written.ident.to_string();
        let arguments = type_arguments(written);
        if let Some((_, kind)) = bound.iter().find(|(parameter, _)| parameter == name) {
            return Ok(Some(kind.clone()));
        }
        let own = self.items.iter().find_map(|item| match item {
            Item::Struct(record) if record.ident == name => Some((item, &record.generics)),
            Item::Enum(choice) if choice.ident == name => Some((item, &choice.generics)),
            Item::Type(alias) if alias.ident == name => Some((item, &alias.generics)),
            _ => None,
        });
        if let Some((item, generics)) = own.filter(|_| !is_of_library) {
            let mut inner = Vec::new();
            for (parameter, argument) in generics.type_params().zip(arguments) {
                inner.push((parameter.ident.to_string(), self.kind(argument, bound)?));
            }
            let borrows = generics.lifetimes().next().is_some() && !matches!(item, Item::Type(_));
            return (!borrows).then(|| self.own(name, item, inner)).transpose();
        }
        self.of_library(name, &arguments, bound)
    }

    fn of_library(
        &mut self,
        name: &str,
        arguments: &[&syn::Type],
        bound: &TypeArguments,
    ) -> Result<Option<Type>> {
        let float = |name, is_narrow| Type::Float(Float { name, is_narrow });
        let map = |name, key, value| Type::Map(name, Type::Tuple(vec![key, value]).into());
        let mut kind = |written| self.kind(written, bound);
        Ok(Some(match (name, arguments) {
            ("bool", []) => Type::Bool,
            ("char", []) => Type::Char,
            ("f32", []) => float("f32", true),
            ("f64", []) => float("f64", false),
            ("str" | "String", []) => Type::Text,
            ("Vec", [item]) => kind(item)?.list(),
            ("VecDeque", [item]) => {
                let item = kind(item)?;
                Type::Pointer(
                    format!("VecDeque<{}>", type_name(&item)),
                    item.list().into(),
                )
            }
            ("HashSet", [item]) => Type::Set("HashSet", kind(item)?.into()),
            ("BTreeSet", [item]) => Type::Set("BTreeSet", kind(item)?.into()),
            ("HashMap", [key, value]) => map("HashMap", kind(key)?, kind(value)?),
            ("BTreeMap", [key, value]) => map("BTreeMap", kind(key)?, kind(value)?),
            ("Option", [item]) => Type::Option(kind(item)?.into()),
            ("Result", [value, error]) => {
                let (value, error) = (kind(value)?, kind(error)?);
                let key = format!("Result<{}, {}>", type_name(&value), type_name(&error));
                self.types
                    .library(&key, name, &[("Ok", &[value]), ("Err", &[error])])
            }
            ("Ordering", []) => self.types.library(
                name,
                name,
                &[("Less", &[]), ("Equal", &[]), ("Greater", &[])],
            ),
            ("Box" | "Rc" | "RefCell", [item]) => {
                self.pointer([&format!("{name}<"), ">"], item, bound)?
            }
            _ => {
                return Ok(Integer::named(name)
                    .map(Type::Integer)
                    .or_else(|| self.types.kit(name)));
            }
        }))
    }

    fn own(&mut self, name: &str, item: &Item, mut bound: Vec<(String, Type)>) -> Result<Type> {
        let variants: Vec<(&syn::Ident, &syn::Fields)> = match item {
            Item::Type(alias) => return self.kind(&alias.ty, &bound),
            Item::Struct(record) => vec![(&record.ident, &record.fields)],
            Item::Enum(choice) => choice
                .variants
                .iter()
                .map(|variant| (&variant.ident, &variant.fields))
                .collect(),
            _ => Vec::new(),
        };
        ensure!(
            (1..=200).contains(&variants.len()),
            "uses `{name}`, which must have from 1 to 200 variants"
        );
        let arguments: Vec<String> = bound.iter().map(|(_, kind)| type_name(kind)).collect();
        let key = match arguments.is_empty() {
            true => name.to_owned(),
            false => format!("{name}<{}>", arguments.join(", ")),
        };
        let kind = Type::Named(key.clone());
        if self.types.definitions.contains_key(&key) {
            return Ok(kind);
        }
        let mut definition = TypeDefinition {
            name: name.to_owned(),
            is_own: true,
            is_enum: matches!(item, Item::Enum(_)),
            fields: fields_of(item, self.items),
            variants: Vec::new(),
        };
        // It is listed before its fields are read, since they may name it.
        self.types
            .definitions
            .insert(key.clone(), definition.clone());
        bound.push(("Self".to_owned(), kind.clone()));
        for (variant, fields) in variants {
            let names = fields
                .iter()
                .flat_map(|field| &field.ident)
                .map(ToString::to_string)
                .collect();
            let kinds = fields
                .iter()
                .map(|field| self.kind(&field.ty, &bound))
                .collect::<Result<_>>()?;
            definition.variants.push(Variant {
                name: variant.to_string(),
                field_names: names,
                fields: kinds,
            });
        }
        self.types.definitions.insert(key, definition);
        Ok(kind)
    }
}
