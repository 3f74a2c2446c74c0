//! Reads a value from text: an author's extra case, or what a trace recorded.

use crate::parsing::{Size, measure, parse};
use crate::spelling::type_name;
use crate::syntax::{as_literal, last_name, macro_arguments, text_of};
use anyhow::{Result, bail, ensure};
use hanoi_engine::interface::{
    Integer, Interface, LONGEST_LIST, Parameter, Signature, Type, Types, Value,
};
use hanoi_kit::{London, Peg};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::{Expr, Lit};

/// Methods that give the same value in another type.
const CONVERSIONS: [&str; 6] = [
    "into",
    "to_string",
    "to_owned",
    "to_vec",
    "into_iter",
    "collect",
];
/// Functions that do the same, or that make an empty one when they are given nothing.
const WRAPPERS: [&str; 10] = [
    "Box", "Rc", "RefCell", "String", "Vec", "VecDeque", "HashMap", "HashSet", "BTreeMap",
    "BTreeSet",
];

/// A call such as `gcd(12, 18)`: its function, and its arguments. A method's first is its receiver.
pub fn read_call<'a>(interface: &'a Interface, text: &str) -> Result<(&'a Signature, Vec<Value>)> {
    let Some(Expr::Call(call)) = parse_value(text) else {
        bail!("a case is written as a call, such as \"gcd(12, 18)\"");
    };
    // The arguments for a function that is returned come last.
    let call = match *call.func {
        Expr::Call(mut inner) => {
            inner.args.extend(call.args);
            inner
        }
        _ => call,
    };
    let name = text_of(&call.func).replace(' ', "");
    let function = interface.function(&name)?;
    let (wanted, given) = (function.parameters.len(), call.args.len());
    ensure!(
        wanted == given,
        "`{name}` takes {}, not {given}",
        hanoi_core::text::counted(wanted, "argument")
    );
    let mut values = Vec::new();
    for (Parameter { name, kind, .. }, written) in function.parameters.iter().zip(&call.args) {
        let Some(value) = read_expression(&interface.types, kind, written) else {
            let (written, wanted) = (text_of(written), type_name(kind));
            match kind.function() {
                Some(_) => bail!("`{written}` is not one of the check's `values` for `{name}`"),
                None => bail!("`{written}` is not a plain value of the type `{wanted}`"),
            }
        };
        values.push(value);
    }
    Ok((function, values))
}

/// Reads a value as `{:?}` writes it, or as Rust code would make it.
pub fn read(types: &Types, kind: &Type, text: &str) -> Option<Value> {
    read_expression(types, kind, &parse_value(text)?)
}

fn read_expression(types: &Types, kind: &Type, written: &Expr) -> Option<Value> {
    let mut value = ValueReader { types }.value(kind, written)?;
    types.tidy(kind, &mut value);
    Some(value)
}

fn parse_value(text: &str) -> Option<Expr> {
    parse(text).or_else(|| parse(&with_lists(text)?))
}

/// The text with each set and map, which `{:?}` writes as no expression, as a list of its items.
fn with_lists(text: &str) -> Option<String> {
    fn rewritten(tokens: TokenStream, is_entries: bool) -> String {
        let (mut text, mut is_after_name) = (String::new(), false);
        for token in tokens {
            text += &match &token {
                TokenTree::Group(group) => match (group.delimiter(), group.stream()) {
                    (Delimiter::Brace, inner) if is_after_name => {
                        format!("{{{}}}", rewritten(inner, false))
                    }
                    (Delimiter::Brace, inner) if inner.is_empty() => "[]".to_owned(),
                    (Delimiter::Brace, inner) => format!("[({})]", rewritten(inner, true)),
                    (Delimiter::Bracket, inner) => format!("[{}]", rewritten(inner, false)),
                    (_, inner) => format!("({})", rewritten(inner, false)),
                },
                TokenTree::Punct(sign) if is_entries && sign.as_char() == ',' => "), (".to_owned(),
                TokenTree::Punct(sign) if is_entries && sign.as_char() == ':' => ",".to_owned(),
                other => other.to_string(),
            };
            is_after_name = matches!(token, TokenTree::Ident(_));
        }
        text
    }
    let tokens = text.parse().ok()?;
    (!matches!(measure(&tokens), Size::TooDeep(_))).then(|| rewritten(tokens, false))
}

struct ValueReader<'a> {
    types: &'a Types,
}

impl ValueReader<'_> {
    fn values<'a>(
        &self,
        kind: &Type,
        tag: usize,
        parts: impl IntoIterator<Item = &'a Expr>,
    ) -> Option<Vec<Value>> {
        let mut kinds = self.types.parts(kind, tag);
        let values = parts
            .into_iter()
            .map(|part| self.value(kinds.next()?, part));
        let values: Vec<Value> = values.collect::<Option<_>>()?;
        let is_whole = match kind {
            Type::Array(_, length) => values.len() == *length,
            Type::Option(_) => values.len() == tag,
            Type::List(_) | Type::Set(..) | Type::Map(..) => true,
            _ => kinds.next().is_none(),
        };
        is_whole.then_some(values)
    }

    fn variant(&self, kind: &Type, path: &syn::Path) -> Option<usize> {
        let name = last_name(path);
        match kind {
            Type::Option(_) => ["None", "Some"].iter().position(|variant| *variant == name),
            Type::Named(key) => self
                .types
                .get(key)
                .variants
                .iter()
                .position(|variant| variant.name == name),
            _ => None,
        }
    }

    fn value(&self, kind: &Type, written: &Expr) -> Option<Value> {
        let kind = kind.pointee();
        let is_wrapper = |name: &Expr| {
            let name = text_of(name);
            let is_maker = name.ends_with("::new") || name.ends_with("::from");
            is_maker
                && name
                    .rsplit("::")
                    .nth(1)
                    .is_some_and(|owner| WRAPPERS.contains(&owner))
        };
        let is_sequence = matches!(kind, Type::List(_) | Type::Array(..)) || kind.is_unordered();
        match (kind, written) {
            (_, Expr::Reference(reference)) => self.value(kind, &reference.expr),
            (_, Expr::Paren(brackets)) => self.value(kind, &brackets.expr),
            (_, Expr::Call(call)) if is_wrapper(&call.func) => match call.args.first() {
                Some(inner) => self.value(kind, inner),
                None => (is_sequence || *kind == Type::Text).then(|| Value::List(Vec::new())),
            },
            (_, Expr::Struct(cell)) if cell.path.is_ident("RefCell") => {
                self.value(kind, &cell.fields.first()?.expr)
            }
            (Type::Function(function), _) => function.choice(&text_of(written)),
            // A set of one item or of none reads as a block.
            (_, Expr::Block(_)) if is_sequence => {
                self.value(kind, &parse(&with_lists(&text_of(written))?)?)
            }
            (_, Expr::MethodCall(call)) if CONVERSIONS.iter().any(|name| call.method == name) => {
                self.value(kind, &call.receiver)
            }
            (Type::Integer(integer), _) => number(written)
                .filter(|number| integer.range().contains(number))
                .map(Value::Integer),
            (Type::Float(float), _) => {
                let text = text_of(written).replace([' ', '_'], "");
                Some(Value::float(
                    float.rounded(text.trim_end_matches(float.name).parse().ok()?),
                ))
            }
            (_, Expr::Lit(written)) => literal(kind, &written.lit),
            (_, Expr::Array(array)) if is_sequence => {
                self.values(kind, 0, &array.elems).map(Value::List)
            }
            (Type::List(item), Expr::Range(range)) => numbers_in(item, range),
            (Type::List(_), Expr::MethodCall(call)) if call.method == "rev" => {
                let items = self.value(kind, &call.receiver)?;
                Some(Value::List(items.parts().iter().rev().cloned().collect()))
            }
            (Type::List(item), Expr::Repeat(repeated)) => {
                let (item, times) = (self.value(item, &repeated.expr)?, number(&repeated.len)?);
                (times.checked_mul(size(&item))? <= LONGEST_LIST)
                    .then(|| Some(Value::List(vec![item; times.try_into().ok()?])))?
            }
            (_, Expr::Macro(listed)) if is_sequence => {
                self.value(kind, &macro_arguments(&listed.mac)?)
            }
            (Type::Tuple(_), Expr::Tuple(tuple)) => {
                self.values(kind, 0, &tuple.elems).map(Value::List)
            }
            _ => self.constructed(kind, written),
        }
    }

    /// An `Option`, or a value of a struct or an enum.
    fn constructed(&self, kind: &Type, written: &Expr) -> Option<Value> {
        let (tag, fields) = match (kind, written) {
            (_, Expr::Path(name)) => (self.variant(kind, &name.path)?, Vec::new()),
            (_, Expr::Call(call)) => match &*call.func {
                Expr::Path(name) => (self.variant(kind, &name.path)?, call.args.iter().collect()),
                _ => return None,
            },
            (Type::Named(key), Expr::Struct(record)) => {
                let tag = self.variant(kind, &record.path)?;
                let field = |name: &String| {
                    let is_named = |field: &&syn::FieldValue| matches!(&field.member, syn::Member::Named(own) if own == name);
                    Some(&record.fields.iter().find(is_named)?.expr)
                };
                let names = self.types.get(key).variants[tag].field_names.iter();
                (tag, names.map(field).collect::<Option<_>>()?)
            }
            _ => return None,
        };
        Some(Value::Variant(tag, self.values(kind, tag, fields)?))
    }
}

fn number(written: &Expr) -> Option<i128> {
    match as_literal(written) {
        Some(Lit::Byte(byte)) => Some(byte.value().into()),
        _ => Integer::read(&text_of(written)),
    }
}

fn literal(kind: &Type, written: &Lit) -> Option<Value> {
    Some(match (kind, written) {
        (Type::Bool, Lit::Bool(truth)) => Value::Integer(truth.value.into()),
        (Type::Char, Lit::Char(letter)) => Value::Char(letter.value()),
        (Type::Text, Lit::Str(text)) => Value::of_text(&text.value()),
        (Type::London, Lit::Str(text)) => {
            let wanted = London::parse(&text.value())?;
            Value::Variant(
                London::all().iter().position(|one| *one == wanted)?,
                Vec::new(),
            )
        }
        (Type::Board | Type::Tower, Lit::Str(text)) => {
            let peg = |letter| {
                Peg::from_letter(letter)
                    .filter(|peg| peg.index() < 3)
                    .map(Value::peg)
            };
            Value::List(text.value().chars().map(peg).collect::<Option<_>>()?)
        }
        _ => return None,
    })
}

/// How many plain values it holds, or 1 if it holds none.
fn size(value: &Value) -> i128 {
    value.parts().iter().map(size).sum::<i128>().max(1)
}

fn numbers_in(item: &Type, range: &syn::ExprRange) -> Option<Value> {
    let Type::Integer(integer) = item else {
        return None;
    };
    let [first, last] = [&range.start, &range.end].map(|end| number(end.as_ref()?));
    let is_open = matches!(range.limits, syn::RangeLimits::HalfOpen(_));
    let (first, last) = (first?, last?.checked_sub(is_open.into())?);
    let fits = integer.range().contains(&first) && integer.range().contains(&last);
    (fits && last.checked_sub(first)? < LONGEST_LIST)
        .then(|| Value::List((first..=last).map(Value::Integer).collect()))
}
