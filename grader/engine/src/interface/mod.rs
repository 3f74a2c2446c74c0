//! What a file offers to be called: its public functions, their types, and values of those types.

mod real;
mod types;
mod value;

pub use real::Real;
pub use types::{Fields, Float, FunctionType, Integer, Type, TypeDefinition, Types, Variant};
pub use value::Value;

use anyhow::{Context, Result};
use std::collections::BTreeSet;

/// The most items in a list that a case holds.
pub const LONGEST_LIST: i128 = 10_000;

#[derive(Clone, Debug, Default)]
pub struct Interface {
    pub functions: Vec<Signature>,
    /// The other ways to make a value with private fields, such as Rust's `Default`. No student is asked for them.
    pub constructors: Vec<Signature>,
    pub types: Types,
}

#[derive(Clone, Debug)]
pub struct Signature {
    /// Such as `gcd`, or `Tree::height` or `Tree.height` for a method.
    pub name: String,
    pub parameters: Vec<Parameter>,
    /// For a function that returns a function, what that one returns.
    pub returns: Type,
    /// How many of the last parameters are those of the function that it returns.
    pub applied: usize,
    /// Whether what it prints is its answer, or the first part of that.
    pub prints: bool,
    /// For a generic function, itself at other types whose values cross the pipe alike.
    pub instances: Vec<Signature>,
    /// What the student's file must declare, as the stub words it.
    pub declaration: String,
    /// Its documentation, which says what the student is to write.
    pub task: String,
    /// For a function of the exercise's own, which drives something that cannot be called directly.
    pub driver: Option<Driver>,
}

#[derive(Clone, Debug)]
pub struct Driver {
    /// The whole function, on one line.
    pub code: String,
    /// What it does, for a report.
    pub about: String,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    /// The type that the caller owns: `Vec<T>` for `&[T]`, and `String` for `&str`.
    pub kind: Type,
    pub passing: Passing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    Owned,
    Borrowed,
    Changed,
}

impl Passing {
    pub fn prefix(self) -> &'static str {
        match self {
            Passing::Owned => "",
            Passing::Borrowed => "&",
            Passing::Changed => "&mut ",
        }
    }
}

impl Interface {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.functions.iter().map(|function| &*function.name)
    }

    /// The names of the functions whose answer is what they print.
    pub fn printing(&self) -> BTreeSet<String> {
        let printing = self.functions.iter().filter(|function| function.prints);
        printing.map(|function| function.name.clone()).collect()
    }

    /// A method is found by its own name too, without its type's.
    pub fn find(&self, name: &str) -> Option<&Signature> {
        let all = || self.functions.iter();
        let found = all().find(|function| function.name == name);
        found.or_else(|| all().find(|method| method.short_name() == name))
    }

    /// The same, with an error that lists the functions.
    pub fn function(&self, name: &str) -> Result<&Signature> {
        self.find(name).with_context(|| {
            let names: Vec<&str> = self.names().collect();
            let name = crate::text::clipped(name, 40);
            format!(
                "there is no public function `{name}`. There are {}.",
                names.join(", ")
            )
        })
    }
}

impl Signature {
    /// A plain function, with nothing said of it.
    pub fn new(name: String, parameters: Vec<Parameter>, returns: Type) -> Signature {
        Signature {
            name,
            parameters,
            returns,
            applied: 0,
            prints: false,
            instances: Vec::new(),
            declaration: String::new(),
            task: String::new(),
            driver: None,
        }
    }

    /// Its task in lower case, with single spaces.
    pub fn task_words(&self) -> String {
        let words: Vec<&str> = self.task.split_whitespace().collect();
        words.join(" ").to_lowercase()
    }

    /// Whether its task has one of these phrases, which are parted by `|`.
    pub fn says(&self, phrases: &str) -> bool {
        let task = self.task_words();
        phrases.split('|').any(|phrase| task.contains(phrase))
    }

    /// Whether a parameter is where the function keeps what it has found so far. It starts empty, and is no part of the answer.
    pub fn is_memo(&self, parameter: &Parameter) -> bool {
        let name = parameter.name.to_lowercase();
        let is_named = |words: &str| words.split('|').any(|word| name.contains(word));
        let is_memo = match parameter.kind.pointee() {
            Type::Map(..) if self.says("memo|remember|cache") => true,
            Type::Map(..) | Type::Set(..) => is_named("memo|cache|table|dp|known|seen|visited"),
            Type::List(row) => {
                let slot = if let Type::List(slot) = &**row {
                    slot
                } else {
                    row
                };
                matches!(**slot, Type::Option(_)) && is_named("memo|cache|table|dp|known")
            }
            _ => false,
        };
        is_memo && parameter.passing == Passing::Changed && !self.results().is_empty()
    }

    /// The types of what it gives: the lines that it prints, where those count, and then anything that it returns.
    pub fn results(&self) -> Vec<Type> {
        let returned = Some(self.returns.clone()).filter(|kind| *kind != Type::UNIT);
        self.prints
            .then(|| Type::Text.list())
            .into_iter()
            .chain(returned)
            .collect()
    }

    /// Whether printing by the solution would be part of its answer, and not only a way to watch it work.
    pub fn may_print(&self) -> bool {
        !self.takes_tower() && (self.returns == Type::UNIT || self.says("print"))
    }

    /// The name without its type, as a call tree has it.
    pub fn short_name(&self) -> &str {
        crate::text::last_name(&self.name)
    }

    pub fn parameter(&self, name: &str) -> Option<&Parameter> {
        self.parameters
            .iter()
            .find(|parameter| parameter.name == name)
    }

    /// The type of each parameter.
    pub fn kinds(&self) -> impl Iterator<Item = &Type> {
        self.parameters.iter().map(|parameter| &parameter.kind)
    }

    pub fn takes_tower(&self) -> bool {
        self.kinds().any(|kind| *kind == Type::Tower)
    }

    /// The `&mut` parameters, whose values afterwards are part of the answer. A tower's part is its moves.
    pub fn changed(&self) -> impl Iterator<Item = &Parameter> {
        let is_changed = move |parameter: &&Parameter| {
            let is_data = parameter.kind != Type::Tower && parameter.kind.function().is_none();
            parameter.passing == Passing::Changed && is_data && !self.is_memo(parameter)
        };
        self.parameters.iter().filter(is_changed)
    }

    /// The parts of a call's answer: its results, and then each changed parameter.
    pub fn answer_parts(&self) -> Vec<Type> {
        let changed = self.changed().map(|parameter| parameter.kind.clone());
        self.results().into_iter().chain(changed).collect()
    }

    /// Whether its answer is a list of lists or of texts that it makes up, as subsets are. One that it is
    /// given, to sort say, has an order that matters, and so have printed lines unless they list everything of some kind.
    pub fn makes_a_collection(&self) -> bool {
        if self.prints {
            return self.says("all |every ") && !self.says("order|down to|up to|first|then ");
        }
        let answer = self.answer();
        answer.has_rows() && self.kinds().all(|kind| *kind != answer)
    }

    /// The type of a call's whole answer: its one part, or else a tuple of them.
    pub fn answer(&self) -> Type {
        match <[Type; 1]>::try_from(self.answer_parts()) {
            Ok([only]) => only,
            Err(parts) => Type::Tuple(parts),
        }
    }
}
