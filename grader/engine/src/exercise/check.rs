//! One check of an exercise, held against the functions that it names.

use super::settings::{CheckKind, Order, Settings, Sizes};
use crate::interface::{Interface, LONGEST_LIST, Signature, Type, Value};
use crate::language::Language;
use anyhow::{Result, anyhow};
use hanoi_core::solver::Options;
use hanoi_kit::Rules;

const USUAL_POINTS: u32 = 10;
const MOST_POINTS: u32 = 10_000;
const MOST_CASES: usize = 5_000;

pub struct Check {
    pub name: &'static str,
    pub points: u32,
    /// The earlier check that this one rests on. If that does not pass, this is skipped.
    pub after: Option<usize>,
    pub functions: Vec<Signature>,
    pub settings: Settings,
    pub rules: Rules,
    /// The author's own cases, each with its function.
    pub cases: Vec<(&'static str, Vec<Value>)>,
}

/// What is wrong with a table of the settings, and a word on the line where it is.
pub struct BadSetting(pub String, pub anyhow::Error);

fn require(holds: bool, word: &str, why: impl FnOnce() -> String) -> Result<(), BadSetting> {
    holds
        .then_some(())
        .ok_or_else(|| BadSetting(word.to_owned(), anyhow!(why())))
}

impl Check {
    pub(super) fn new(
        language: &dyn Language,
        mut settings: Settings,
        earlier: &[Check],
        interface: &Interface,
        judges: &Interface,
    ) -> Result<Check, BadSetting> {
        if settings.function.0.is_empty() && !settings.kind.is_proof() {
            let only = Some(&interface.functions).filter(|all| all.len() == 1);
            let name = only
                .map(|all| all[0].name.to_owned())
                .or(settings.name.clone());
            settings.function.0.extend(name);
            require(!settings.function.0.is_empty(), "", || {
                "the check needs a `function`".into()
            })?;
        }
        let mut functions = Vec::new();
        for name in &settings.function.0 {
            functions.push(
                interface
                    .function(name)
                    .map_err(|why| BadSetting(name.clone(), why))?
                    .clone(),
            );
        }
        let name = settings
            .name
            .clone()
            .or(functions.first().map(|it| it.name.to_owned()));
        let after = settings.after.as_ref().map(|name| {
            let found = earlier.iter().rposition(|it| it.name == name);
            found.ok_or_else(|| {
                BadSetting(
                    "after".into(),
                    anyhow!("no earlier check is called `{name}`"),
                )
            })
        });
        let mut cases = Vec::new();
        for text in &settings.cases {
            let (function, values) = language
                .read_call(interface, text)
                .map_err(|why| BadSetting(text.clone(), why))?;
            require(
                functions.iter().any(|it| it.name == function.name),
                text,
                || format!("this check is not of `{}`", function.name),
            )?;
            cases.push((function.name, values));
        }
        let rules = Options {
            rules: settings.rules.clone(),
            ..Options::default()
        }
        .rules();
        let check = Check {
            name: name.unwrap_or("proof".to_owned()).leak(),
            points: settings.points.unwrap_or(USUAL_POINTS),
            after: after.transpose()?,
            rules: rules.map_err(|why| BadSetting("rules".into(), why))?,
            functions,
            settings,
            cases,
        };
        require((1..=MOST_POINTS).contains(&check.points), "points", || {
            format!("`points` must be from 1 to {MOST_POINTS}")
        })?;
        for function in &check.functions {
            match check.settings.kind {
                CheckKind::Values => check.suits_values(function, interface, judges)?,
                _ => check.suits_the_puzzle(function)?,
            }
        }
        Ok(check)
    }

    /// Whether the order of a function's list matters, if the settings or the function's task say.
    pub fn order(&self, function: &Signature) -> Option<Order> {
        let says_any = || {
            function
                .task
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
                .contains("any order")
        };
        let implied = || (function.makes_a_collection() && says_any()).then_some(Order::Any);
        self.settings.order.or_else(implied)
    }

    /// The function of `judge.rs` that rules on this function's answers, if there is one.
    pub fn judge<'a>(&self, function: &Signature, judges: &'a Interface) -> Option<&'a Signature> {
        judges
            .function(
                self.settings
                    .judge
                    .as_deref()
                    .unwrap_or(function.short_name()),
            )
            .ok()
    }

    fn suits_values(
        &self,
        function: &Signature,
        interface: &Interface,
        judges: &Interface,
    ) -> Result<(), BadSetting> {
        let (it, name, types) = (&self.settings, function.name, &interface.types);
        let named = it.ranges.keys().chain(it.lengths.keys()).chain(&it.size);
        for parameter in named.chain(it.limits().flat_map(|it| it.1.names())) {
            require(function.parameter(parameter).is_some(), parameter, || {
                let names: Vec<&str> = function.parameters.iter().map(|it| &*it.name).collect();
                format!(
                    "`{name}` has no parameter `{parameter}`. It has {}.",
                    names.join(", ")
                )
            })?;
        }
        for parameter in &function.parameters {
            let (key, kind) = (&parameter.name, &parameter.kind);
            if let Some(span) = it.ranges.get(key) {
                let fits = |it: &Type| matches!(it, Type::Integer(it) if !span.within(it.range()).is_empty());
                require(types.contains(kind, &fits), key, || {
                    format!("`{key}` holds no integer that can be in this range")
                })?;
            }
            if let Some(span) = it.lengths.get(key) {
                require(
                    types.grows(kind) && *span.0.end() >= 0 && *span.0.end() <= LONGEST_LIST,
                    key,
                    || {
                        format!(
                            "a length is for a list, a text or a tree, and must end at {LONGEST_LIST} or less"
                        )
                    },
                )?;
            }
        }
        let tower_key = it.disks.is_some() || it.pegs.is_some() || it.rules.is_some() || it.on_top;
        require(!tower_key, "", || {
            "`disks`, `pegs`, `rules` and `on_top` need `kind = \"tower\"`".into()
        })?;
        require(it.most_growth != Some(0), "most_growth", || {
            "`most_growth` must be at least 1".into()
        })?;
        require(it.letters.as_deref() != Some(""), "letters", || {
            "`letters` is empty".into()
        })?;
        require(
            it.count.is_none_or(|it| (20..=MOST_CASES).contains(&it)),
            "count",
            || format!("`count` must be from 20 to {MOST_CASES}"),
        )?;
        require(
            function.takes_tower() || !function.answer_parts().is_empty(),
            "",
            || {
                format!(
                    "`{name}` returns nothing and has no `&mut` parameter, so it has no answer to check. What it prints is not an answer."
                )
            },
        )?;
        let is_list = |kind: &Type| matches!(kind.pointee(), Type::List(_) | Type::Array(..));
        require(
            it.order != Some(Order::Any) || function.answer_parts().iter().any(is_list),
            "order",
            || format!("`{name}` gives no list, so its answer has no order"),
        )?;
        let Some(judge) = self.judge(function, judges) else {
            return require(it.judge.is_none(), "judge", || {
                "judge.rs has no public function of this name".into()
            });
        };
        let mut wanted: Vec<Type> = function
            .parameters
            .iter()
            .map(|it| it.kind.clone())
            .collect();
        wanted.extend([function.answer(), function.answer()]);
        let given = judge.parameters.iter().map(|it| it.kind.pointee());
        let fits = judge.parameters.len() + 1 >= wanted.len()
            && given.eq(wanted
                .iter()
                .map(Type::pointee)
                .take(judge.parameters.len()));
        require(fits && !function.takes_tower(), "judge", || {
            format!(
                "`{}` in judge.rs must take the parameters of `{name}`, none of them a tower, then the answer as a `&{}`, and then perhaps the solution's answer",
                judge.name,
                function.answer().written()
            )
        })
    }

    fn suits_the_puzzle(&self, function: &Signature) -> Result<(), BadSetting> {
        let it = &self.settings;
        let kinds = function.parameters.iter().map(|it| it.kind.written());
        let shape = format!(
            "{} -> {}",
            kinds.collect::<Vec<_>>().join(", "),
            function.returns.written()
        );
        let wanted = match it.kind {
            CheckKind::Neighbours => "Vec<Peg> -> Vec<Vec<Peg>>",
            CheckKind::Paths => "Vec<Peg>, Vec<Peg> -> Vec<Vec<Peg>>",
            CheckKind::Plans => "London, London -> Vec<(Peg,Peg,)>",
            _ => &shape,
        };
        require(shape == wanted, "kind", || {
            format!("this kind of check is for a function from {wanted}")
        })?;
        if it.kind != CheckKind::Tower {
            return Ok(());
        }
        let is_known = |it: &crate::interface::Parameter| match &*it.name {
            "n" => matches!(it.kind, Type::Integer(_)),
            "from" | "to" | "spare" => it.kind.is_peg(),
            "spares" | "start" | "goal" => it.kind.written() == "Vec<Peg>",
            _ => it.kind == Type::Tower,
        };
        require(
            function.takes_tower() && function.parameters.iter().all(is_known),
            "kind",
            || {
                "a solver takes a `&mut Tower`, and any of `n`, `from`, `to`, `spare`, `spares`, `start` and `goal`".into()
            },
        )?;
        let sizes = it.disks.as_ref().map(Sizes::all).unwrap_or_default();
        require(
            !sizes.is_empty() && sizes.iter().all(|it| *it <= Sizes::MOST),
            "disks",
            || {
                format!(
                    "a tower's check needs `disks`, from 0 to {}, such as \"0..=10\"",
                    Sizes::MOST
                )
            },
        )?;
        require(
            it.pegs
                .as_ref()
                .is_none_or(|it| !it.within(3..=8).is_empty()),
            "pegs",
            || "a board has 3 to 8 pegs".into(),
        )?;
        let turns = it.clockwise.len() == self.functions.len()
            && it.clockwise.iter().all(|it| (1..=2).contains(it));
        require(it.clockwise.is_empty() || turns, "clockwise", || {
            "`clockwise` has a 1 or a 2 for each function".into()
        })
    }
}
