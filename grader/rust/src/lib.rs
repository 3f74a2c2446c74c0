//! Rust as a [`Language`]. No other crate parses it.

pub mod beginners;
pub mod compiling;
mod constructs;
mod diagnostics;
mod files;
pub mod glue;
pub mod instrument;
mod literal;
mod mentions;
mod names;
pub mod outline;
mod parsing;
pub mod pasted;
mod reading;
mod signatures;
pub mod spelling;
pub mod stub;
pub mod switches;
mod syntax;
pub mod tokens;

pub use files::{DRIVERS, EXAMPLES, JUDGE, ROOT, work};

use anyhow::{Context, Result};
use hanoi_engine::interface::{Interface, Signature, Type, Types, Value};
use hanoi_engine::language::{FileNames, Language, Scale, Words};
use hanoi_engine::source::{
    CompileError, Construct, Explanation, Mentions, Model, NamedItem, Sources,
};
use hanoi_engine::text::clipped;
use hanoi_engine::wire::TracedValue;
use parsing::{parse, with_room_to_parse};
use syn::Expr;

/// In bytes.
const LONGEST_CALL: usize = 10_000;

pub struct Rust;

impl Language for Rust {
    fn files(&self) -> FileNames {
        FileNames {
            root: ROOT,
            judge: JUDGE,
            drivers: DRIVERS,
        }
    }

    fn words(&self) -> &'static Words {
        &Words {
            name: "Rust",
            panics: "panics",
            before_a_panic: "The code panics:",
            does_not_compile: "does not compile",
            compiles: "compiles",
            stack_overflows: "the stack overflows",
            asks_too_much: "asks for more than 256 MB",
            global: "a `static`",
            on_powers: "In Rust `^` is not a power: it is the exclusive or of two numbers' bits. A power is written `base.pow(exponent)`, as in `2_u64.pow(n)`.",
            to_publish: "Write `pub fn` for each one that the student is to write.",
            to_hide: "take away its `pub`",
        }
    }

    fn scale(&self) -> Scale {
        Scale {
            cases: 400,
            steps: 200_000,
            depth: 20_000,
            stated_steps: 20_000_000,
            stated_depth: 20_000,
            cheap: 1_500,
            budget: 400_000,
        }
    }

    fn interface(&self, stub: &str, drivers: &str) -> Result<Interface> {
        with_room_to_parse(|| signatures::interface(stub, drivers))?
    }

    fn judges(&self, stub: &str, judge: &str) -> Result<Interface> {
        with_room_to_parse(|| signatures::judges(stub, judge))?
    }

    fn with_judge(&self, mut stub: Sources, judge: &str) -> Sources {
        *stub.entry(ROOT.to_owned()).or_default() += "\nmod judge;\n";
        let module = format!("{judge}\n#[allow(unused_imports)] use super::*;\n");
        stub.insert(format!("src/{JUDGE}"), module);
        stub
    }

    fn stub(&self, id: &str, solution: &str) -> Result<String> {
        stub::of(id, solution)
    }

    fn read_call<'a>(
        &self,
        interface: &'a Interface,
        text: &str,
    ) -> Result<(&'a Signature, Vec<Value>)> {
        literal::read_call(interface, text)
    }

    fn type_name(&self, kind: &Type) -> String {
        spelling::type_name(kind)
    }

    fn show(&self, types: &Types, kind: &Type, value: &Value) -> String {
        spelling::debug(types, kind, value)
    }

    fn read_values(&self, types: &Types, shown: &[(&Type, &TracedValue)]) -> Option<Vec<Value>> {
        let read = |(kind, value): &(&Type, &TracedValue)| literal::read(types, kind, &value.text);
        with_room_to_parse(|| shown.iter().map(read).collect()).ok()?
    }

    fn last_called(&self, expression: &str) -> Result<Option<String>> {
        let read = || {
            let parsed = parse(expression).filter(|_| expression.len() <= LONGEST_CALL)?;
            Some(last_called(&parsed))
        };
        with_room_to_parse(read)?.with_context(|| {
            let shown = clipped(expression, 80);
            format!("`{shown}` is not a Rust expression. Write the call as you would in code, in quotes, such as \"fib(5)\".")
        })
    }

    fn mentions(&self, solution: &str) -> Mentions {
        mentions::of(solution)
    }

    fn named_items(&self, sources: &Sources) -> Result<Vec<NamedItem>> {
        Ok(with_room_to_parse(|| names::named_items(sources))?)
    }

    fn read(&self, sources: &Sources) -> Result<Model> {
        Ok(with_room_to_parse(|| reading::model(sources))?)
    }

    fn spell(&self, construct: Construct) -> String {
        constructs::spell(construct)
    }

    fn explain(&self, rejection: &CompileError, sources: &Sources) -> Explanation {
        beginners::explain(rejection, sources)
    }
}

/// The name of the function that an expression calls last.
fn last_called(expression: &Expr) -> Option<String> {
    match expression {
        Expr::MethodCall(call) => Some(call.method.to_string()),
        Expr::Call(call) => match &*call.func {
            Expr::Path(name) => Some(syntax::last_name(&name.path)),
            _ => None,
        },
        _ => None,
    }
}
