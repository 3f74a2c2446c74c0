//! The engine's types and signatures, to and from the forms of `harness/hanoi_harness/kinds.py`.

use hanoi_engine::interface::{
    self, Fields, Float, FunctionType, Integer, Interface, Passing, Signature, Type,
    TypeDefinition, Types,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;

const FLOAT: Float = Float {
    name: "float",
    is_narrow: false,
};
/// How a value begins that stands for an exception, as in `raise ValueError`.
pub const RAISE: &str = "raise ";
/// A `str` that the task means to be of one letter.
const LETTER: &str = "letter";
/// A tuple of any length.
pub const ANY_TUPLE: &str = "tuple...";
/// These are lists to the engine.
const LIKE_LISTS: [&str; 3] = [ANY_TUPLE, "Sequence", "Iterable"];

/// A type in the shape of an annotation: `dict[str, int]` has a name and two parts.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Kind {
    name: String,
    parts: Vec<Kind>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Variant {
    name: String,
    field_names: Vec<String>,
    fields: Vec<Kind>,
}

pub type Definitions = BTreeMap<String, Vec<Variant>>;

#[derive(Clone, Serialize, Deserialize)]
struct Parameter {
    name: String,
    kind: Kind,
    is_changed: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Function {
    name: String,
    parameters: Vec<Parameter>,
    returns: Kind,
    applied: usize,
    prints: bool,
    pub declaration: String,
    task: String,
}

#[derive(Deserialize)]
pub struct ReadInterface {
    functions: Vec<Function>,
    definitions: Definitions,
    stock: Vec<Stock>,
    /// The stock function whose result depends on the order in which it combines things.
    lopsided: String,
}

/// The functions that a case may pass for a parameter of one type.
#[derive(Deserialize)]
struct Stock {
    kind: Kind,
    choices: Vec<String>,
}

impl Kind {
    pub fn of(kind: &Type) -> Kind {
        let (name, parts): (&str, Vec<&Type>) = match kind {
            Type::Integer(_) => ("int", Vec::new()),
            Type::Float(_) => ("float", Vec::new()),
            Type::Bool => ("bool", Vec::new()),
            Type::Text => ("str", Vec::new()),
            Type::Char => (LETTER, Vec::new()),
            Type::List(item) | Type::Array(item, _) => ("list", vec![item]),
            Type::Set(name, item) => (name, vec![item]),
            Type::Option(item) => ("Optional", vec![item]),
            Type::Tuple(parts) => ("tuple", parts.iter().collect()),
            Type::Function(function) => {
                let all = function.parameters.iter().chain([&function.returns]);
                ("Callable", all.collect())
            }
            Type::Map(_, inner) => return Kind::of(inner).renamed("dict"),
            Type::Pointer(name, inner) => return Kind::of(inner).renamed(name),
            Type::Named(key) => (key, Vec::new()),
            Type::London | Type::Board | Type::Tower => ("object", Vec::new()),
        };
        Kind {
            name: name.to_owned(),
            parts: parts.into_iter().map(Kind::of).collect(),
        }
    }

    fn renamed(self, name: &str) -> Kind {
        let name = name.to_owned();
        Kind { name, ..self }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parts = Vec::from_iter(self.parts.iter().map(Kind::to_string));
        match (&*self.name, &parts[..]) {
            (LETTER, _) => write!(f, "str"),
            ("tuple", []) => write!(f, "None"),
            (name, []) => write!(f, "{name}"),
            ("Optional", [item]) => write!(f, "{item} | None"),
            (ANY_TUPLE, [item]) => write!(f, "tuple[{item}, ...]"),
            ("Callable", [taken @ .., given]) => {
                write!(f, "Callable[[{}], {given}]", taken.join(", "))
            }
            (name, _) => write!(f, "{name}[{}]", parts.join(", ")),
        }
    }
}

impl Function {
    /// A memo is not among the parameters that are changed, since it is no part of the answer.
    pub fn of(function: &Signature) -> Function {
        let parameter = |own: &interface::Parameter| Parameter {
            name: own.name.clone(),
            kind: Kind::of(&own.kind),
            is_changed: function.changed().any(|changed| changed.name == own.name),
        };
        Function {
            name: function.name.clone(),
            parameters: function.parameters.iter().map(parameter).collect(),
            returns: Kind::of(&function.returns),
            applied: function.applied,
            prints: function.prints,
            declaration: function.declaration.clone(),
            task: String::new(),
        }
    }
}

pub fn definitions(types: &Types) -> Definitions {
    let variant = |own: &interface::Variant| Variant {
        name: own.name.clone(),
        field_names: own.field_names.clone(),
        fields: own.fields.iter().map(Kind::of).collect(),
    };
    let all = types.definitions.iter();
    all.map(|(key, own)| (key.clone(), own.variants.iter().map(variant).collect()))
        .collect()
}

impl From<ReadInterface> for Interface {
    fn from(read: ReadInterface) -> Interface {
        let definitions = read.definitions.iter();
        let definitions =
            definitions.map(|(key, variants)| (key.clone(), read.definition(key, variants)));
        Interface {
            functions: read
                .functions
                .iter()
                .map(|function| read.signature(function))
                .collect(),
            constructors: Vec::new(),
            types: Types {
                definitions: definitions.collect(),
            },
        }
    }
}

impl ReadInterface {
    fn signature(&self, function: &Function) -> Signature {
        let parameter = |own: &Parameter| interface::Parameter {
            name: own.name.clone(),
            kind: self.kind(&own.kind),
            passing: match own.is_changed {
                true => Passing::Changed,
                false => Passing::Owned,
            },
        };
        let parameters = function.parameters.iter().map(parameter).collect();
        Signature {
            applied: function.applied,
            prints: function.prints,
            declaration: function.declaration.clone(),
            task: function.task.clone(),
            ..Signature::new(
                function.name.clone(),
                parameters,
                self.kind(&function.returns),
            )
        }
    }

    fn definition(&self, key: &str, variants: &[Variant]) -> TypeDefinition {
        let variant = |own: &Variant| interface::Variant {
            name: own.name.clone(),
            field_names: own.field_names.clone(),
            fields: own.fields.iter().map(|field| self.kind(field)).collect(),
        };
        TypeDefinition {
            name: key.to_owned(),
            is_own: true,
            is_enum: variants.len() > 1,
            fields: Fields::Public,
            variants: variants.iter().map(variant).collect(),
        }
    }

    fn kind(&self, kind: &Kind) -> Type {
        let mut parts = Vec::from_iter(kind.parts.iter().map(|part| self.kind(part)));
        let mut last = || Box::new(parts.pop().unwrap_or(Type::UNIT));
        match &*kind.name {
            "int" => Type::Integer(Integer::UNBOUNDED),
            "float" => Type::Float(FLOAT),
            "bool" => Type::Bool,
            "str" => Type::Text,
            LETTER => Type::Char,
            "list" => Type::List(last()),
            "set" => Type::Set("set", last()),
            "frozenset" => Type::Set("frozenset", last()),
            "Optional" => Type::Option(last()),
            "dict" => Type::Map("dict", Type::Tuple(parts).into()),
            "tuple" => Type::Tuple(parts),
            "Callable" => {
                let stock = self.stock.iter().find(|stock| stock.kind == *kind);
                let choices = stock.map_or(Vec::new(), |stock| stock.choices.clone());
                Type::Function(Box::new(FunctionType {
                    returns: *last(),
                    parameters: parts,
                    lopsided: choices.iter().position(|choice| *choice == self.lopsided),
                    choices,
                }))
            }
            name if LIKE_LISTS.contains(&name) => {
                Type::Pointer(name.to_owned(), Type::List(last()).into())
            }
            key => Type::Named(key.to_owned()),
        }
    }
}
