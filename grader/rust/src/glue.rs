//! The code appended to a student's file, which calls each function as the stub declares it.

use crate::spelling::{holder, type_name};
use hanoi_engine::interface::{Interface, Parameter, Signature, Type, TypeDefinition, Types};
use hanoi_engine::run::{EXPRESSION, Entries, Guarded, UNMET};
use std::fmt::Write;

/// The calls that a program can be asked to make.
#[derive(Clone, Debug, Default)]
pub struct Glue {
    pub entries: Vec<Entry>,
    /// One line that lets the file's own types cross the pipe.
    types: String,
    /// Whether a trace needs `Debug` added to the file's types and type parameters, to show their values.
    pub wants_debug: bool,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: String,
    /// What the student's file must declare, as the stub words it.
    pub declaration: String,
    /// One line of Rust that takes the arguments, makes the call and gives the result.
    call: String,
    uses_own_types: bool,
}

impl Glue {
    pub fn of(entries: Entries) -> Glue {
        match entries {
            Entries::Functions(Interface {
                functions, types, ..
            }) => {
                let mut glue = Glue::with_types(types);
                glue.wants_debug = functions
                    .iter()
                    .any(|function| !function.instances.is_empty());
                for function in functions {
                    glue.push(&function.name, function, types, at_each_type(function));
                }
                glue
            }
            Entries::Guarded(types, functions) => {
                let mut glue = Glue::with_types(types);
                for Guarded {
                    name,
                    function,
                    condition,
                } in functions
                {
                    let check = condition.map(|condition| assertion(function, types, condition));
                    let call = call(function, &check.unwrap_or_default());
                    glue.push(name, function, types, call);
                }
                glue
            }
            Entries::Judges(judges) => Glue::of_judges(judges),
            Entries::Expression(expression) => Glue::of_expression(expression),
        }
    }

    /// Calls functions of the module `judge`. Each gives what it finds wrong, as an `Option<String>`.
    fn of_judges(judges: &Interface) -> Glue {
        let mut glue = Glue::with_types(&judges.types);
        for function in &judges.functions {
            let (taken, passed) = arguments(function);
            let call = format!("super::judge::{}({})", function.name, passed.concat());
            let call =
                format!("{taken} exchange.result(&::hanoi_harness::Ruling::complaint({call}));");
            glue.push(&function.name, function, &judges.types, call);
        }
        glue
    }

    /// Evaluates one expression, with the file's names in scope, and gives its value as text.
    fn of_expression(expression: &str) -> Glue {
        let expression = expression.replace('\n', " ");
        let call = format!(
            "use super::*; use ::hanoi_harness::{{Opaque as _, Readable as _}}; \
             match ({expression}) {{ ref value => exchange.show((&::hanoi_harness::Shown(value)).__shown()) }};"
        );
        let entry = Entry {
            name: EXPRESSION.to_owned(),
            declaration: expression,
            call,
            uses_own_types: false,
        };
        Glue {
            entries: vec![entry],
            types: String::new(),
            wants_debug: true,
        }
    }

    fn with_types(types: &Types) -> Glue {
        let own = || {
            types
                .definitions
                .iter()
                .filter(|(_, definition)| definition.is_own)
        };
        let mut names: Vec<&str> = own().map(|(_, definition)| &*definition.name).collect();
        names.dedup();
        let mut text: String = names
            .iter()
            .map(|name| format!("use super::{name}; "))
            .collect();
        text.extend(own().map(|(key, definition)| wire_impl(key, definition)));
        Glue {
            entries: Vec::new(),
            types: text,
            wants_debug: false,
        }
    }

    fn push(&mut self, name: &str, function: &Signature, types: &Types, call: String) {
        // A function that is passed in may name any of them.
        let uses_own = |kind: &Type| types.has_own(kind) || kind.function().is_some();
        let mut kinds = function.kinds().chain([&function.returns]);
        self.entries.push(Entry {
            name: name.to_owned(),
            declaration: function.declaration.clone(),
            call,
            uses_own_types: kinds.any(uses_own),
        });
    }

    pub fn is_of_an_expression(&self) -> bool {
        self.entries.iter().any(|entry| entry.name == EXPRESSION)
    }

    /// The crate root with the glue added, and the line of the glue that [`Glue::entries_at`] counts from.
    /// `no_main` leaves a `main` of the student's own as an ordinary function.
    pub fn append(&self, root: &str, left_out: &[usize]) -> (String, usize) {
        let (module, first_line) = self.after(root, left_out);
        (program(&module, "crate::__hanoi::dispatch"), first_line)
    }

    /// The same with no `main`, to be one module of a program.
    pub fn after(&self, root: &str, left_out: &[usize]) -> (String, usize) {
        let kept = || {
            self.entries
                .iter()
                .enumerate()
                .filter(|(at, _)| !left_out.contains(at))
        };
        let types = if kept().any(|(_, entry)| entry.uses_own_types) {
            &*self.types
        } else {
            ""
        };
        // Whether the file, or a module of it, may print in some way that the harness's macros do not see.
        let is_direct = ["stdout", "::print", "mod "]
            .iter()
            .any(|sign| root.contains(sign));
        let mut text = format!(
            "{root}\npub mod __hanoi {{ extern crate std; use {{std::vec::Vec, ::hanoi_harness::Wire}}; const IS_DIRECT: bool = {is_direct}; {}\n",
            if self.is_of_an_expression() {
                ""
            } else {
                "use ::hanoi_kit::*; use ::hanoi_harness::library::*;"
            }
        );
        let first_line = text.lines().count() + 1;
        let _ = writeln!(
            text,
            "{types} pub fn dispatch(function: u32, exchange: &mut ::hanoi_harness::Exchange) {{ match function {{"
        );
        for (number, entry) in self.entries.iter().enumerate() {
            if !left_out.contains(&number) {
                let _ = write!(text, "{number} => {{ {} }}", entry.call);
            }
            text.push('\n');
        }
        (text + "_ => {} } } }\n", first_line)
    }

    /// The entries that an error on this line of the glue rules out.
    pub fn entries_at(&self, line: usize) -> impl Iterator<Item = usize> {
        let is_on = move |&entry: &usize| {
            line == entry + 1 || line == 0 && self.entries[entry].uses_own_types
        };
        (0..self.entries.len()).filter(is_on)
    }
}

/// A crate root that serves the `dispatch` which an expression gives. That may use `count`, the number of arguments.
pub fn program(root: &str, dispatch: &str) -> String {
    format!(
        "#![no_main] {root}#[macro_use] extern crate hanoi_harness; mod __hanoi_main {{ \
         #[unsafe(export_name = \"main\")] extern \"C\" fn start(count: i32, _: *const *const u8) -> i32 {{ ::hanoi_harness::serve({dispatch}) }} }}\n"
    )
}

/// A generic function's cases are shared among its instances.
fn at_each_type(function: &Signature) -> String {
    let Some(other) = function.instances.first() else {
        return call(function, "");
    };
    let other = Signature {
        prints: function.prints,
        ..other.clone()
    };
    format!(
        "if exchange.is_even() {{ {} }} else {{ {} }}",
        call(function, ""),
        call(&other, "")
    )
}

/// The statements that take a function's arguments, run `check`, make the call and give its answer.
fn call(function: &Signature, check: &str) -> String {
    let (mut code, passed) = arguments(function);
    code += check;
    let path = match &function.driver {
        Some(driver) => {
            code += &driver.code;
            function.name.to_owned()
        }
        None => format!("super::{}", function.name),
    };
    let (own, applied) = passed.split_at(passed.len() - function.applied);
    let mut call = format!("{path}({})", own.concat());
    if !applied.is_empty() {
        call += &format!("({})", applied.concat());
    }
    if function.prints {
        code += "let _listener = ::hanoi_harness::Listener::new(IS_DIRECT);";
    }
    code += &match &function.returns {
        // A function that need return nothing may return what it likes.
        kind if *kind == Type::UNIT => format!("{call};"),
        kind => format!("exchange.result::<{}>(&{call});", type_name(kind)),
    };
    for (number, parameter) in function.parameters.iter().enumerate() {
        if function
            .changed()
            .any(|changed| changed.name == parameter.name)
        {
            let _ = write!(code, "exchange.result(&a{number});");
        }
    }
    code
}

/// A block that panics unless the condition holds of the arguments. Only a method can name `self`, so there it becomes `this`.
fn assertion(function: &Signature, types: &Types, condition: &str) -> String {
    let mut names = String::new();
    for (number, Parameter { name, kind, .. }) in function.parameters.iter().enumerate() {
        let is_copied =
            !types.grows(kind) && !types.has_own(kind) && !matches!(kind, Type::Pointer(..));
        let _ = write!(
            names,
            "let {name} = {}a{number};",
            if is_copied { "" } else { "&" }
        );
    }
    let block = format!(
        "{{ use super::*; {names} assert!({{ {} }}, {UNMET:?}); }}",
        condition.replace('\n', " ")
    );
    let is_in_a_name = |sign: char| sign.is_alphanumeric() || sign == '_';
    let pieces = block.split_inclusive(|sign| !is_in_a_name(sign));
    let renamed = pieces.map(|piece| match piece.strip_prefix("self") {
        Some(rest) if !rest.starts_with(is_in_a_name) => format!("this{rest}"),
        _ => piece.to_owned(),
    });
    renamed.collect()
}

/// The statements that take a call's arguments, the tower first, and how each is then passed.
fn arguments(function: &Signature) -> (String, Vec<String>) {
    let (mut taken, mut passed) = (String::new(), Vec::new());
    for (number, parameter) in function.parameters.iter().enumerate() {
        match &parameter.kind {
            Type::Tower => taken.insert_str(0, &format!("let mut a{number} = exchange.tower();")),
            kind => {
                taken += &format!(
                    "let mut a{number}: {} = {};",
                    type_name(kind),
                    argument(kind)
                )
            }
        }
        passed.push(format!("{}a{number},", parameter.passing.prefix()));
    }
    (taken, passed)
}

/// The expression that takes the next argument. A function is looked up by its text.
fn argument(kind: &Type) -> String {
    let Some(function) = kind.function() else {
        return "exchange.argument()".to_owned();
    };
    let arm = |code: &String| format!("{code:?} => ({code}), ");
    let arms: String = function.choices.iter().map(arm).collect();
    let plain = type_name(kind.pointee());
    let chosen = format!(
        "{{ let chosen: {plain} = match &*exchange.argument::<String>() {{ {arms} _ => unreachable!() }}; chosen }}"
    );
    match kind {
        Type::Pointer(written, _) => format!("{}::new({chosen})", holder(written)),
        _ => chosen,
    }
}

/// The `impl Wire` of one of the file's types. Fields are named or numbered in braces, which suits every kind of struct and variant.
fn wire_impl(key: &str, definition: &TypeDefinition) -> String {
    let (mut put, mut take) = (String::new(), String::new());
    for (tag, variant) in definition.variants.iter().enumerate() {
        let (path, mut body) = match definition.is_enum {
            true => (
                format!("Self::{}", variant.name),
                format!("out.push({tag});"),
            ),
            false => ("Self".to_owned(), String::new()),
        };
        let (mut bound, mut made) = (String::new(), String::new());
        for (number, kind) in variant.fields.iter().enumerate() {
            let name = variant
                .field_names
                .get(number)
                .cloned()
                .unwrap_or(number.to_string());
            let _ = write!(bound, "{name}: f{number},");
            let _ = write!(body, "Wire::put(f{number}, out);");
            let _ = write!(made, "{name}: <{} as Wire>::take(bytes)?,", type_name(kind));
        }
        let _ = write!(put, "{path} {{ {bound} }} => {{ {body} }}");
        let _ = write!(take, "{tag} => Some({path} {{ {made} }}),");
    }
    let tag = if definition.is_enum {
        "u8::take(bytes)?"
    } else {
        "0"
    };
    format!(
        "impl Wire for {key} {{ fn put(&self, out: &mut Vec<u8>) {{ match self {{ {put} }} }} \
         fn take(bytes: &mut &[u8]) -> Option<Self> {{ match {tag} {{ {take} _ => None }} }} }} "
    )
}
