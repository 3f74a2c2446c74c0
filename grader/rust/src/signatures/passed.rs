//! The closures that a case passes for a parameter that is a function, where the author lists none.

use crate::spelling::type_name;
use hanoi_engine::interface::{FunctionType, Type};

/// There are no choices for a shape that is not one of the usual ones.
pub fn function(parameters: Vec<Type>, returns: Type) -> FunctionType {
    let names: &[&str] = if parameters.len() == 1 {
        &["x"]
    } else {
        &["a", "b"]
    };
    let pattern = |(kind, name): (&Type, &&str)| match kind {
        Type::Pointer(written, inner) if written.starts_with('&') && is_copied(inner) => {
            format!("&{name}")
        }
        _ => (*name).to_owned(),
    };
    let patterns: Vec<String> = parameters.iter().zip(names).map(pattern).collect();
    let kinds: Vec<&Type> = parameters.iter().map(Type::pointee).collect();
    let bodies = match kinds[..] {
        [only] => of_one(only, &returns),
        [one, other] => of_two(one, other, &returns),
        _ => None,
    };
    let closure = |body: &String| format!("|{}| {body}", patterns.join(", "));
    let choices: Vec<String> = bodies.iter().flatten().map(closure).collect();
    let combines = kinds.len() == 2 && matches!(returns, Type::Integer(_) | Type::Float(_));
    FunctionType {
        lopsided: choices.len().checked_sub(1).filter(|_| combines),
        choices,
        parameters,
        returns,
    }
}

fn is_copied(kind: &Type) -> bool {
    matches!(
        kind,
        Type::Integer(_) | Type::Float(_) | Type::Char | Type::Bool
    )
}

/// A variable as a number of the wanted type.
fn number(name: &str, kind: &Type, wanted: &Type) -> Option<String> {
    let target = type_name(wanted);
    match kind {
        _ if kind == wanted => Some(name.to_owned()),
        Type::Integer(_) | Type::Float(_) => Some(format!("({name} as {target})")),
        Type::Char | Type::Bool => Some(format!("({name} as u8 as {target})")),
        Type::Text | Type::List(_) => Some(format!("({name}.len() as {target})")),
        _ => None,
    }
}

/// Texts in which each `X` stands for one expression, and each `Y` for another.
fn filled(texts: &[&str], first: &str, second: &str) -> Option<Vec<String>> {
    let fill = |text: &&str| text.replace('X', first).replace('Y', second);
    Some(texts.iter().map(fill).collect())
}

fn of_one(kind: &Type, returns: &Type) -> Option<Vec<String>> {
    let bodies: &[&str] = match (kind, returns) {
        (_, Type::Integer(_)) => {
            return filled(
                &["X + 1", "X * X", "2 * X", "X / 2"],
                &number("x", kind, returns)?,
                "",
            );
        }
        (_, Type::Float(_)) => {
            let bodies = ["X + 1.0", "X * X - 2.0", "X / 2.0 + 1.0", "3.0 - X"];
            return filled(&bodies, &number("x", kind, returns)?, "");
        }
        (Type::Integer(_), Type::Bool) => &["x % 2 == 0", "x > 2", "x < 5", "x != 1"],
        (Type::Float(_), Type::Bool) => &["x > 1.0", "x < 2.5"],
        (Type::Char, Type::Bool) => &["x == 'a'", "x != 'b'", "x.is_alphabetic()"],
        (Type::Text | Type::List(_), Type::Bool) => &["x.len() % 2 == 0", "x.len() > 1"],
        (Type::Char, Type::Char) => &["x.to_ascii_uppercase()", "x.max('b')"],
        (Type::Integer(_) | Type::Char | Type::Text, Type::Text) => {
            &["format!(\"<{x}>\")", "format!(\"{x}!\")"]
        }
        _ => return None,
    };
    filled(bodies, "", "")
}

/// Of those that give a number, the last depends on the order of its arguments.
fn of_two(one: &Type, other: &Type, returns: &Type) -> Option<Vec<String>> {
    let is_comparable = one == other && (is_copied(one) || *one == Type::Text);
    let bodies: &[&str] = match returns {
        Type::Integer(_) | Type::Float(_) => {
            let (first, second) = (number("a", one, returns)?, number("b", other, returns)?);
            return filled(
                &["X + Y", "X * Y", "X.max(Y)", "X + X + Y"],
                &first,
                &second,
            );
        }
        Type::Bool if is_comparable => &["a < b", "a > b"],
        Type::Named(key) if key == "Ordering" && is_comparable => match one {
            Type::Float(_) => &["a.total_cmp(&b)", "b.total_cmp(&a)"],
            _ => &["a.cmp(&b)", "b.cmp(&a)"],
        },
        Type::Text
            if [one, other]
                .iter()
                .all(|kind| is_copied(kind) || **kind == Type::Text) =>
        {
            &["format!(\"({a} {b})\")"]
        }
        _ => return None,
    };
    filled(bodies, "", "")
}
