//! The rough types that the files write down: of constants, fields, parameters and patterns.

use crate::syntax::{last_name, type_arguments};
use hanoi_engine::interface::Integer;
use hanoi_engine::source::{BoundName, NameKind, RoughType};
use std::collections::HashMap;
use syn::{FnArg, Item, Member, Pat, ReturnType, Type};

/// The kit's types, as far as a student's code can take them apart.
const KIT: &str = "
    enum Peg { A, B, C }
    enum Colour { Red, Blue }
    enum Tree { Empty, Node(Box<Tree>, i32, Box<Tree>) }";

/// A struct, or one variant of an enum.
pub struct Constructor {
    pub name: String,
    pub makes: RoughType,
    /// A numbered field is named by its number.
    pub fields: Vec<BoundName>,
}

/// A function's signature.
pub struct Prototype {
    pub name: String,
    pub is_method: bool,
    /// A method's first is its receiver.
    pub parameters: Vec<RoughType>,
    pub returns: RoughType,
}

#[derive(Default)]
pub struct DeclaredItems {
    aliases: HashMap<String, RoughType>,
    pub constants: Vec<BoundName>,
    pub constructors: Vec<Constructor>,
    pub prototypes: Vec<Prototype>,
}

impl DeclaredItems {
    /// Without the functions, which [`DeclaredItems::add_function`] adds.
    pub fn of(items: &[&Item]) -> DeclaredItems {
        let mut declared = DeclaredItems::default();
        for item in items {
            if let Item::Type(alias) = item {
                let meant = declared.written(&alias.ty, None);
                declared.aliases.insert(alias.ident.to_string(), meant);
            }
        }
        let kit = syn::parse_file(KIT).expect("the kit's types parse");
        for item in kit.items.iter().chain(items.iter().copied()) {
            match item {
                Item::Struct(item) => {
                    declared.add_constructor(&item.ident, &item.ident, &item.fields)
                }
                Item::Enum(item) => {
                    for variant in &item.variants {
                        declared.add_constructor(&item.ident, &variant.ident, &variant.fields);
                    }
                }
                Item::Const(item) => declared.constants.push(BoundName {
                    kind: NameKind::Constant,
                    ..BoundName::new(item.ident.to_string(), declared.written(&item.ty, None))
                }),
                _ => {}
            }
        }
        declared
    }

    fn add_constructor(&mut self, makes: &syn::Ident, name: &syn::Ident, fields: &syn::Fields) {
        let field = |(member, field): (Member, &syn::Field)| {
            BoundName::new(member_name(&member), self.written(&field.ty, None))
        };
        self.constructors.push(Constructor {
            name: name.to_string(),
            makes: named(&makes.to_string()),
            fields: fields.members().zip(fields).map(field).collect(),
        });
    }

    pub fn add_function(&mut self, signature: &syn::Signature, owner: Option<&Type>) {
        let parameter = |input: &FnArg| match input {
            FnArg::Receiver(receiver) => self.written(&receiver.ty, owner),
            FnArg::Typed(typed) => self.written(&typed.ty, owner),
        };
        self.prototypes.push(Prototype {
            name: signature.ident.to_string(),
            is_method: signature.receiver().is_some(),
            parameters: signature.inputs.iter().map(parameter).collect(),
            returns: match &signature.output {
                ReturnType::Default => RoughType::UNIT,
                ReturnType::Type(_, returns) => self.written(returns, owner),
            },
        });
    }

    /// A type as it is written. `Self` stands for `owner`.
    pub fn written(&self, written: &Type, owner: Option<&Type>) -> RoughType {
        let read = |inner| self.written(inner, owner);
        let last = match written {
            Type::Reference(reference) => return read(&reference.elem),
            Type::Paren(paren) => return read(&paren.elem),
            Type::Slice(slice) => return RoughType::List(read(&slice.elem).into()),
            Type::Array(array) => return RoughType::List(read(&array.elem).into()),
            Type::Tuple(tuple) => return RoughType::Tuple(tuple.elems.iter().map(read).collect()),
            Type::Path(path) => path.path.segments.last(),
            _ => None,
        };
        let Some(last) = last else {
            return RoughType::Unknown;
        };
        let inner = || {
            type_arguments(last)
                .first()
                .copied()
                .map(read)
                .unwrap_or_default()
        };
        match &*last.ident.to_string() {
            "Self" => owner.map_or(RoughType::Unknown, |owner| self.written(owner, None)),
            "Box" => inner(),
            "Vec" | "VecDeque" => RoughType::List(inner().into()),
            "Option" => RoughType::Option(inner().into()),
            name => self.aliases.get(name).cloned().unwrap_or(named(name)),
        }
    }

    pub fn constructor(&self, path: &syn::Path) -> Option<&Constructor> {
        let name = last_name(path);
        self.constructors.iter().rfind(|known| known.name == name)
    }

    pub fn prototype(&self, name: &str) -> Option<&Prototype> {
        self.prototypes.iter().find(|known| known.name == name)
    }

    /// The variables that a pattern binds when it matches a value of this type.
    pub fn bound(&self, pattern: &Pat, matched: &RoughType) -> Vec<BoundName> {
        let each = |parts: &mut dyn Iterator<Item = &Pat>, type_of: &dyn Fn(usize) -> RoughType| {
            let parts = parts.enumerate();
            Vec::from_iter(parts.flat_map(|(at, part)| self.bound(part, &type_of(at))))
        };
        match pattern {
            Pat::Ident(name) if !name.ident.to_string().starts_with(char::is_uppercase) => {
                let rough = match name.subpat.as_ref().map(|(_, inner)| &**inner) {
                    Some(Pat::Rest(_)) => RoughType::List(matched.clone().into()),
                    _ => matched.clone(),
                };
                vec![BoundName::new(name.ident.to_string(), rough)]
            }
            Pat::Type(typed) => self.bound(
                &typed.pat,
                &self.written(&typed.ty, None).or(matched.clone()),
            ),
            Pat::Reference(reference) => self.bound(&reference.pat, matched),
            Pat::Paren(paren) => self.bound(&paren.pat, matched),
            Pat::Or(or) => each(&mut or.cases.iter().take(1), &|_| matched.clone()),
            Pat::Tuple(tuple) => each(&mut tuple.elems.iter(), &|at| matched.part(at)),
            Pat::Slice(slice) => each(&mut slice.elems.iter(), &|_| matched.item()),
            Pat::TupleStruct(tuple) => each(&mut tuple.elems.iter(), &|at| {
                let constructor = self.constructor(&tuple.path);
                constructor.map_or(matched.item(), |known| known.field(&at.to_string()))
            }),
            Pat::Struct(record) => {
                each(&mut record.fields.iter().map(|field| &*field.pat), &|at| {
                    let (constructor, field) = (self.constructor(&record.path), &record.fields[at]);
                    constructor.map_or(RoughType::Unknown, |known| {
                        known.field(&member_name(&field.member))
                    })
                })
            }
            _ => Vec::new(),
        }
    }
}

impl Constructor {
    pub fn field(&self, name: &str) -> RoughType {
        type_in(&self.fields, name).unwrap_or_default()
    }
}

/// The type of this name, where it has no arguments.
pub fn named(name: &str) -> RoughType {
    match name {
        "bool" => RoughType::Bool,
        "char" => RoughType::Char,
        "str" | "String" => RoughType::Text,
        "Peg" => RoughType::Peg,
        "Tower" => RoughType::Tower,
        _ if Integer::named(name).is_some() => RoughType::Integer(Some(name.to_owned())),
        _ => RoughType::Named(name.to_owned()),
    }
}

/// The type of the last binding of this name.
pub fn type_in(bindings: &[BoundName], name: &str) -> Option<RoughType> {
    let found = bindings.iter().rfind(|binding| binding.name == name);
    found.map(|binding| binding.rough.clone())
}

pub fn member_name(member: &Member) -> String {
    match member {
        Member::Named(name) => name.to_string(),
        Member::Unnamed(number) => number.index.to_string(),
    }
}
