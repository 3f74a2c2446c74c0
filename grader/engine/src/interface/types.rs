//! The types whose values can be passed to a student's function and read back.

use hanoi_kit::{Ball, Peg, Rules};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Integer(Integer),
    Float(Float),
    Bool,
    Char,
    /// `String`, or `str` behind a pointer.
    Text,
    /// `Vec<T>`, or `[T]` behind a pointer.
    List(Box<Type>),
    Array(Box<Type>, usize),
    /// The language's name for it, such as `HashSet`, and its item.
    Set(&'static str, Box<Type>),
    /// The same, where an item is a tuple of a key and a value.
    Map(&'static str, Box<Type>),
    Option(Box<Type>),
    Tuple(Vec<Type>),
    /// A `Box`, a `&` or the like inside another type, as Rust writes it, and what it holds.
    Pointer(String, Box<Type>),
    /// A struct or an enum, of the file's own or of a library's, by its key in [`Types`].
    Named(String),
    /// Only a parameter can be one. Its value is a variant with the number of one of its choices.
    Function(Box<FunctionType>),
    London,
    Board,
    Tower,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Integer {
    /// Such as `u32`.
    pub name: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Float {
    /// Such as `f64`.
    pub name: &'static str,
    /// Whether it has 32 bits, and not 64.
    pub is_narrow: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FunctionType {
    pub parameters: Vec<Type>,
    pub returns: Type,
    /// The functions that a case may pass, each an expression on one line. It crosses the pipe as that text.
    pub choices: Vec<String>,
    /// The choice whose result depends on the order in which it combines things, as a sum's does not.
    pub lopsided: Option<usize>,
}

/// The structs and enums that a file's functions use. A generic one is here once for each use of it.
#[derive(Clone, Debug, Default)]
pub struct Types {
    pub definitions: BTreeMap<String, TypeDefinition>,
}

/// How far a type's fields may be made up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fields {
    Public,
    Private,
    /// Private, and a way to make the type can refuse. So some values of the fields are surely invalid.
    Validated,
}

#[derive(Clone, Debug)]
pub struct TypeDefinition {
    /// Without any type arguments.
    pub name: String,
    pub is_own: bool,
    pub is_enum: bool,
    pub fields: Fields,
    /// A struct has one, under its own name.
    pub variants: Vec<Variant>,
}

#[derive(Clone, Debug, Default)]
pub struct Variant {
    pub name: String,
    /// Empty where the fields are numbered.
    pub field_names: Vec<String>,
    pub fields: Vec<Type>,
}

impl TypeDefinition {
    /// Whether it is a `Result`, whose second variant is an error.
    pub fn is_result(&self) -> bool {
        !self.is_own && self.name == "Result"
    }

    /// The fields of all its variants.
    fn fields(&self) -> impl Iterator<Item = &Type> {
        self.variants.iter().flat_map(|variant| &variant.fields)
    }
}

impl Integer {
    /// The type of an index or a length.
    pub const INDEX: Integer = Integer { name: "usize" };
    /// A type with no width. Its cases stay within 64 bits, and its answers need not.
    pub const UNBOUNDED: Integer = Integer { name: "int" };
    const ALL: [&'static str; 12] = [
        "u8", "u16", "u32", "u64", "u128", "usize", "i8", "i16", "i32", "i64", "i128", "isize",
    ];

    pub fn named(name: &str) -> Option<Integer> {
        let name = Integer::ALL.into_iter().find(|known| *known == name)?;
        Some(Integer { name })
    }

    /// A number such as `-5`, `1_000`, `0xFF`, `7u8` or `u64::MAX`.
    pub fn read(text: &str) -> Option<i128> {
        let text = text.trim();
        if let Ok(number) = text.parse() {
            return Some(number);
        }
        if let Some(magnitude) = text.strip_prefix('-') {
            return Integer::read(magnitude)?.checked_neg();
        }
        match text.split_once("::") {
            Some((name, "MIN")) => return Some(*Integer::named(name)?.range().start()),
            Some((name, "MAX")) => return Some(*Integer::named(name)?.range().end()),
            _ => {}
        }
        if let [b'b', b'\'', byte, b'\''] = *text.as_bytes() {
            return Some(byte.into());
        }
        let digits = Integer::ALL
            .iter()
            .find_map(|suffix| text.strip_suffix(suffix));
        let digits = digits.unwrap_or(text).replace('_', "");
        let prefixed = |(prefix, radix)| Some((digits.strip_prefix(prefix)?, radix));
        let based = [("0x", 16), ("0o", 8), ("0b", 2)]
            .into_iter()
            .find_map(prefixed);
        let (digits, radix) = based.unwrap_or((&digits, 10));
        i128::from_str_radix(digits, radix).ok()
    }

    /// The values that a case may hold, which for `u128` is the lower half of them.
    pub fn range(self) -> RangeInclusive<i128> {
        if self == Integer::UNBOUNDED {
            return i64::MIN.into()..=i64::MAX.into();
        }
        let unused = 128 - self.name[1..].parse().unwrap_or(usize::BITS);
        match self.name.starts_with('i') {
            true => i128::MIN >> unused..=i128::MAX >> unused,
            false => 0..=i128::MAX >> unused.saturating_sub(1),
        }
    }
}

impl Float {
    /// The type of the whole numbers that a case's floats lie near.
    pub const WHOLE: Integer = Integer { name: "i16" };

    /// The nearest number that it can hold.
    pub fn rounded(self, number: f64) -> f64 {
        match self.is_narrow {
            true => f64::from(number as f32),
            false => number,
        }
    }

    /// The share of a result by which two sound ways of working it out may differ.
    pub fn rounding(self) -> f64 {
        if self.is_narrow { 1e-4 } else { 1e-9 }
    }
}

impl Type {
    pub const UNIT: Type = Type::Tuple(Vec::new());

    /// The type behind any pointers.
    pub fn pointee(&self) -> &Type {
        match self {
            Type::Pointer(_, inner) => inner.pointee(),
            kind => kind,
        }
    }

    pub fn function(&self) -> Option<&FunctionType> {
        match self.pointee() {
            Type::Function(function) => Some(function),
            _ => None,
        }
    }

    pub fn is_float(&self) -> bool {
        matches!(self, Type::Float(_))
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Type::Integer(_) | Type::Float(_))
    }

    /// Whether it is a list or a text, behind any pointers.
    pub fn is_sequence(&self) -> bool {
        matches!(self.pointee(), Type::List(_) | Type::Text)
    }

    /// Whether it is a list of lists or of texts.
    pub fn has_rows(&self) -> bool {
        matches!(self.pointee(), Type::List(row) if row.is_sequence())
    }

    /// Whether it is a set or a map.
    pub fn is_unordered(&self) -> bool {
        matches!(self, Type::Set(..) | Type::Map(..))
    }

    pub fn tree() -> Type {
        Type::Named("Tree".to_owned())
    }

    pub fn peg() -> Type {
        Type::Named("Peg".to_owned())
    }

    /// A list of this type.
    pub fn list(self) -> Type {
        Type::List(self.into())
    }

    pub fn is_peg(&self) -> bool {
        matches!(self, Type::Named(key) if key == "Peg")
    }
}

impl Types {
    pub fn get(&self, key: &str) -> &TypeDefinition {
        &self.definitions[key]
    }

    /// Whether the type, or any part of it however deep, is one that is `wanted`.
    pub fn contains(&self, kind: &Type, wanted: &dyn Fn(&Type) -> bool) -> bool {
        self.find(kind, wanted).is_some()
    }

    pub fn find<'a>(&'a self, kind: &'a Type, wanted: &dyn Fn(&Type) -> bool) -> Option<&'a Type> {
        let (mut waiting, mut seen) = (vec![kind], Vec::new());
        while let Some(kind) = waiting.pop() {
            match kind {
                _ if wanted(kind) => return Some(kind),
                Type::List(inner)
                | Type::Array(inner, _)
                | Type::Set(_, inner)
                | Type::Map(_, inner)
                | Type::Option(inner)
                | Type::Pointer(_, inner) => {
                    waiting.push(inner);
                }
                Type::Tuple(parts) => waiting.extend(parts),
                Type::Named(key) if !seen.contains(&key) => {
                    seen.push(key);
                    waiting.extend(self.get(key).fields());
                }
                _ => {}
            }
        }
        None
    }

    pub fn has_own(&self, kind: &Type) -> bool {
        self.contains(
            kind,
            &|part| matches!(part, Type::Named(key) if self.get(key).is_own),
        )
    }

    /// Whether values of the type come in any size: it is a list, a text, or made of itself.
    pub fn grows(&self, kind: &Type) -> bool {
        self.contains(kind, &|kind| match kind {
            Type::List(_) | Type::Text | Type::Board | Type::Tower => true,
            Type::Set(..) | Type::Map(..) => true,
            Type::Named(key) => {
                let mut fields = self.get(key).fields();
                fields.any(|field| self.contains(field, &|part| part == kind))
            }
            _ => false,
        })
    }

    /// Adds an enum of the language's own library, whose variants have numbered fields.
    pub fn library(&mut self, key: &str, name: &str, variants: &[(&str, &[Type])]) -> Type {
        let variant = |(name, fields): &(&str, &[Type])| Variant {
            name: (*name).to_owned(),
            field_names: Vec::new(),
            fields: fields.to_vec(),
        };
        let definition = TypeDefinition {
            name: name.to_owned(),
            is_own: false,
            is_enum: true,
            fields: Fields::Public,
            variants: variants.iter().map(variant).collect(),
        };
        self.definitions.insert(key.to_owned(), definition);
        Type::Named(key.to_owned())
    }

    /// One of the kit's types, which is added here with those that it is made of.
    pub fn kit(&mut self, name: &str) -> Option<Type> {
        fn listed<T: std::fmt::Debug>(all: &[T]) -> Vec<Variant> {
            all.iter()
                .map(|value| variant(&format!("{value:?}"), &[], Vec::new()))
                .collect()
        }
        fn variant(name: &str, field_names: &[&str], fields: Vec<Type>) -> Variant {
            Variant {
                name: name.to_owned(),
                field_names: field_names.iter().map(|&name| name.to_owned()).collect(),
                fields,
            }
        }
        let integer = |name| Type::Integer(Integer { name });
        let variants = match name {
            "London" => return Some(Type::London),
            "Board" => return Some(Type::Board),
            "Tower" => return Some(Type::Tower),
            "Peg" => listed(&Peg::ALL),
            "Ball" => listed(&Ball::ALL),
            "Rules" => listed(&Rules::ALL),
            "Colour" => listed(&[hanoi_kit::Colour::Red, hanoi_kit::Colour::Blue]),
            "Move" => vec![variant(name, &["from", "to"], vec![self.kit("Peg")?; 2])],
            "Disk" => {
                let colour = Type::Option(self.kit("Colour")?.into());
                vec![variant(
                    name,
                    &["size", "colour"],
                    vec![integer("u32"), colour],
                )]
            }
            "Tree" => {
                let branch = Type::Pointer("Box<Tree>".to_owned(), Type::tree().into());
                let fields = vec![branch.clone(), integer("i32"), branch];
                vec![
                    variant("Empty", &[], Vec::new()),
                    variant("Node", &[], fields),
                ]
            }
            _ => return None,
        };
        let definition = TypeDefinition {
            name: name.to_owned(),
            is_own: false,
            is_enum: variants.len() > 1,
            fields: Fields::Public,
            variants,
        };
        self.definitions.insert(name.to_owned(), definition);
        Some(Type::Named(name.to_owned()))
    }
}

#[test]
fn a_number_is_read_as_it_is_written_in_code() {
    for (text, number) in [
        (" -5", -5),
        ("1_000", 1000),
        ("- 0xFF", -255),
        ("7_u8", 7),
        ("b'a'", 97),
        ("i8::MIN", -128),
        ("u16::MAX", 65_535),
    ] {
        assert_eq!(Integer::read(text), Some(number), "{text}");
    }
    for text in ["", "n", "1.5", "f64::MAX", "1 + 1"] {
        assert_eq!(Integer::read(text), None, "{text}");
    }
}
