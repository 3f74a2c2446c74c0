//! One check of an exercise, held against the functions that it names.

use super::settings::{BadSetting, Order, Settings, require};
use super::{task, values};
use crate::interface::{Interface, Parameter, Signature, Value};
use crate::language::Language;
use hanoi_core::solver::PuzzleOptions;
use hanoi_kit::Rules;
use std::collections::BTreeMap;

use std::sync::Arc;

const USUAL_POINTS: u32 = 10;

pub struct Check {
    pub name: String,
    pub points: u32,
    /// The earlier check that this one rests on. If that does not pass, this is skipped.
    pub after: Option<usize>,
    pub functions: Vec<Arc<Signature>>,
    pub settings: Settings,
    pub rules: Rules,
    cases: Vec<WrittenCase>,
    /// Under the names of a function and of its parameter.
    values: BTreeMap<(String, String), Vec<Value>>,
}

/// One of the author's own cases.
struct WrittenCase {
    function: String,
    arguments: Vec<Value>,
}

impl Check {
    pub(super) fn new(
        language: &dyn Language,
        settings: Settings,
        earlier: &[Arc<Check>],
        interface: &Interface,
    ) -> Result<Check, BadSetting> {
        let functions = named_functions(&settings, interface)?;
        let mut values = BTreeMap::new();
        for function in &functions {
            for parameter in &function.parameters {
                let key = (function.name.clone(), parameter.name.clone());
                let few = values::of(parameter, function, &settings, &interface.types, language)?;
                values.extend(few.map(|few| (key, few)));
            }
        }
        let cases = written_cases(&settings, &functions, interface, language)?;
        let after = settings.after.as_ref().map(|name| {
            let found = earlier.iter().rposition(|check| check.name == *name);
            found.ok_or(BadSetting::new(
                "after",
                format!("no earlier check is called `{name}`"),
            ))
        });
        let puzzle = PuzzleOptions {
            rules: settings.rules.clone(),
            ..PuzzleOptions::default()
        };
        let usual_name = functions.first().map_or("proof", |first| &first.name);
        Ok(Check {
            name: settings.name.clone().unwrap_or(usual_name.to_owned()),
            points: settings.points.unwrap_or(USUAL_POINTS),
            after: after.transpose()?,
            rules: puzzle
                .rules()
                .map_err(|why| BadSetting::new("rules", why))?,
            functions,
            settings,
            cases,
            values,
        })
    }

    /// Which of the check's functions has this name.
    pub fn position(&self, name: &str) -> Option<usize> {
        self.functions
            .iter()
            .position(|function| function.name == name)
    }

    /// The arguments of each of the author's own cases of a function.
    pub fn written_cases(&self, function: &Signature) -> impl Iterator<Item = &[Value]> {
        let cases = self
            .cases
            .iter()
            .filter(|case| case.function == function.name);
        cases.map(|case| &case.arguments[..])
    }

    /// Every value that a parameter takes, unless those are made from its type.
    pub fn values(&self, function: &Signature, parameter: &Parameter) -> Option<&[Value]> {
        let key = (function.name.clone(), parameter.name.clone());
        self.values.get(&key).map(Vec::as_slice)
    }

    /// Whether the order of a function's list matters, if the settings or the function's task say.
    pub fn order(&self, function: &Signature) -> Option<Order> {
        self.settings.order.or_else(|| task::order(function))
    }

    /// How many levels of a function's list may be in any order.
    pub fn free_levels(&self, function: &Signature) -> usize {
        self.order(function).map_or(0, Order::free_levels)
    }

    /// How far a float may be from the solution's in this case, beyond rounding. Where the task gives the
    /// distance from a true value, the solution may be on one side of that and the answer on the other.
    pub fn tolerance(&self, function: &Signature, arguments: &[Value]) -> f64 {
        let mut passed = function.parameters.iter().zip(arguments);
        let passed = passed.find(|(parameter, _)| task::is_tolerance(parameter));
        let passed = passed.and_then(|(_, value)| value.floats().pop());
        let of_task = passed.or_else(|| task::tolerance(function));
        let twice = of_task.map(|distance| 2.0 * distance);
        self.settings.tolerance.or(twice).unwrap_or(0.0)
    }

    /// The function of the author's judge that rules on this function's answers, if there is one.
    pub fn judge<'a>(&self, function: &Signature, judges: &'a Interface) -> Option<&'a Signature> {
        let name = self.settings.judge.as_deref();
        judges.find(name.unwrap_or(function.short_name()))
    }
}

fn written_cases(
    settings: &Settings,
    functions: &[Arc<Signature>],
    interface: &Interface,
    language: &dyn Language,
) -> Result<Vec<WrittenCase>, BadSetting> {
    let read = |text: &String| {
        let call = language.read_call(interface, text);
        let (called, arguments) = call.map_err(|why| BadSetting::new(text, why))?;
        let function = called.name.clone();
        let is_ours = functions.iter().any(|own| own.name == function);
        require(is_ours, text, format!("this check is not of `{function}`"))?;
        Ok(WrittenCase {
            function,
            arguments,
        })
    };
    settings.cases.iter().map(read).collect()
}

/// A check that names no function is of the only one, or of the one that has the check's name.
fn named_functions(
    settings: &Settings,
    interface: &Interface,
) -> Result<Vec<Arc<Signature>>, BadSetting> {
    let mut names = settings.function.to_vec();
    if names.is_empty() && !settings.kind.is_proof() {
        names.extend(match &interface.functions[..] {
            [only] => Some(only.name.clone()),
            _ => settings.name.clone(),
        });
        require(!names.is_empty(), "", "the check needs a `function`")?;
    }
    let find = |name: &String| match interface.function(name) {
        Ok(function) => Ok(Arc::new(function.clone())),
        Err(why) => Err(BadSetting::new(name, why)),
    };
    names.iter().map(find).collect()
}
