//! Writes the assertion of one example. It is never stricter than the grader.

use hanoi_engine::interface::{Real, Type, Types, Value};
use hanoi_rust::spelling::{debug, expression, type_name};

/// How a check compares answers.
#[derive(Clone, Copy)]
pub struct Comparison {
    /// How many levels of a list may be in any order.
    pub free_levels: usize,
    pub tolerance: f64,
}

impl Comparison {
    /// Whether a right answer of this type is `==` to the solution's.
    pub fn is_exact(self, types: &Types, kind: &Type) -> bool {
        !types.contains(kind, &|part| match part {
            Type::List(_) | Type::Array(..) => self.free_levels > 0,
            Type::Named(key) => types.get(key).is_result(),
            _ => part.is_float(),
        })
    }

    /// How far a float may be from `wanted`, to one digit. The factor keeps that from rounding below the grader's margin.
    pub fn margin(self, rounding: f64, wanted: f64) -> String {
        let most = self.tolerance + rounding * wanted.abs().max(1.0);
        format!("{:.0e}", 1.5 * most)
    }

    /// Asserts that the expression `name` has this value.
    pub fn assertion(self, types: &Types, name: &str, kind: &Type, value: &Value) -> String {
        let wanted = expression(types, kind, value);
        let declared = format!("let wanted: {} = {wanted};", type_name(kind));
        match (kind.pointee(), value) {
            (Type::Bool, _) => format!(
                "assert!({}{name});",
                if wanted == "true" { "" } else { "!" }
            ),
            (Type::List(_) | Type::Set(..) | Type::Map(..), _) if value.parts().is_empty() => {
                format!("assert!({name}.is_empty());")
            }
            (Type::Float(float), Value::Float(Real(number))) => {
                let margin = self.margin(float.rounding(), *number);
                format!(
                    "assert!(({name} - {wanted}_{}).abs() <= {margin});",
                    float.name
                )
            }
            _ if !self.is_exact(types, kind) => self.loose_assertion(types, name, kind, value),
            (Type::Text, _) if *kind == Type::Text => {
                format!("assert_eq!({name}, {});", debug(types, kind, value))
            }
            // An empty list inside another has no type of its own.
            _ if wanted.contains("vec![]") || wanted.contains("::new()") => {
                format!("{declared}\nassert_eq!({name}, wanted);")
            }
            _ => format!("assert_eq!({name}, {wanted});"),
        }
    }

    /// Asserts as much as is simple to say of a value that need not be `==` to this one.
    fn loose_assertion(self, types: &Types, name: &str, kind: &Type, value: &Value) -> String {
        let inner = |name: &str, at: usize| {
            let kind = types.parts(kind, value.tag()).nth(at)?;
            Some(self.assertion(types, name, kind, value.parts().get(at)?))
        };
        let unwrapped = || inner(&format!("{name}.unwrap()"), 0);
        let each = |part_name: &dyn Fn(usize) -> String| {
            let all = (0..value.parts().len()).filter_map(|at| inner(&part_name(at), at));
            all.collect::<Vec<_>>().join("\n")
        };
        let within = Comparison {
            free_levels: self.free_levels.saturating_sub(1),
            ..self
        };
        let wanted = expression(types, kind, value);
        match kind.pointee() {
            Type::Option(_) => unwrapped().unwrap_or(format!("assert!({name}.is_none());")),
            Type::Named(key) if types.get(key).is_result() => {
                let unwrapped = unwrapped().filter(|_| value.tag() == 0);
                unwrapped.unwrap_or(format!("assert!({name}.is_err());"))
            }
            Type::Tuple(_) => each(&|at| format!("{name}.{at}")),
            Type::List(item) | Type::Array(item, _) if within.is_exact(types, item) => format!(
                "let (given, wanted): (_, {}) = (&{name}, {wanted});\nassert!(given.len() == wanted.len() && wanted.iter().all(|item| given.contains(item)));",
                type_name(kind)
            ),
            Type::List(_) | Type::Array(..) | Type::Set(..) | Type::Map(..) => {
                let count = value.parts().len();
                format!(
                    "// One right answer is {}.\nassert_eq!({name}.len(), {count});",
                    debug(types, kind, value)
                )
            }
            _ => format!(
                "// It should be near {}. Only `hanoi test` checks that.\nlet _ = {name};",
                debug(types, kind, value)
            ),
        }
    }
}
