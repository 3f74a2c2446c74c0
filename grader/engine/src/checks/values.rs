//! Holds an answer against the solution's.

use super::case::{Case, Flaw, Leeway, Want};
use super::failure::Kind;
use super::{doubts, limits};
use crate::exercise::{Check, Doubt, Effort, Order, Recorded, Settings};
use crate::interface::{Signature, Style, Type, Types, Value};
use crate::run::Call;
use crate::run::wire::{Answer, End, Wire};
use crate::text::{clipped, counted};
use anyhow::{Context, Result};
use hanoi_kit::{Move, Tree};

/// The most characters of a value that a message shows.
const SHOWN: usize = 150;
/// A function's first cases have to be answered, whatever is or is not stated.
const SMALL_CASES: usize = 20;

pub fn arguments(types: &Types, function: &Signature, recorded: &Recorded) -> Result<Vec<Value>> {
    let mut bytes = &recorded.arguments[..];
    let values = function
        .parameters
        .iter()
        .map(|it| types.take(&it.kind, &mut bytes));
    values
        .collect::<Option<_>>()
        .context("the exercise's recorded cases do not fit its functions")
}

/// One function's cases in one check: the certain ones from the smallest up, and then those in doubt.
pub fn cases(
    types: &Types,
    check: &'static Check,
    function: &'static Signature,
    recorded: &[Recorded],
) -> Result<Vec<Case>> {
    let (mut cases, mut most_work) = (Vec::new(), Effort::default());
    let has_edges = !check.settings.counts.is_empty();
    for recorded in recorded {
        // A multiple of the solution's work tells rates of growth apart, so it is of its worst case so far.
        most_work = most_work.max(recorded.effort);
        let mut case = case(types, check, function, recorded, most_work)?;
        let edges = if has_edges {
            doubts::edges(types, &case)?
        } else {
            Vec::new()
        };
        if recorded
            .doubts
            .iter()
            .chain(&edges)
            .all(|doubt| case.counts(doubt) != Some(false))
        {
            let unsettled = recorded
                .doubts
                .iter()
                .filter(|doubt| case.counts(doubt).is_none());
            case.doubts = unsettled.cloned().collect();
            cases.push(case);
        }
    }
    cases.sort_by_key(|case| case.doubts.len());
    let small = SMALL_CASES.min(cases.len() / 2);
    for case in cases[..small]
        .iter_mut()
        .filter(|case| case.leeway == Leeway::Growing)
    {
        (case.leeway, case.may_overflow) = (Leeway::None, false);
    }
    Ok(cases)
}

fn case(
    types: &Types,
    check: &'static Check,
    function: &'static Signature,
    recorded: &Recorded,
    most_work: Effort,
) -> Result<Case> {
    let values = arguments(types, function, recorded)?;
    let size = size_parameter(check, function).and_then(|at| match &values[at] {
        Value::Integer(number) => u32::try_from(*number).ok(),
        value => Some(value.parts().len() as u32),
    });
    let size_of = |name: &str| {
        let mut all = function.parameters.iter().zip(&values);
        match all.find(|(parameter, _)| parameter.name == name) {
            Some((_, Value::Integer(number))) => number.unsigned_abs(),
            Some((parameter, value)) => types.length(&parameter.kind, value) as u128,
            None => 0,
        }
    };
    let leeway = match is_bounded(types, function, &check.settings) {
        _ if recorded.is_far => Leeway::Far,
        _ if recorded.doubts.contains(&Doubt::Large) => Leeway::Large,
        true => Leeway::None,
        false => Leeway::Growing,
    };
    let is_authors = check
        .cases
        .iter()
        .any(|(name, given)| *name == function.name && *given == values);
    Ok(Case {
        check,
        function,
        call: Call::of(function, types, &values),
        want: Want::Answer(recorded.clone()),
        size,
        leeway,
        limits: limits::of(&check.settings, most_work, size_of),
        doubts: Default::default(),
        may_overflow: leeway == Leeway::Growing && !is_authors,
        is_authors,
        topic: None,
    })
}

/// The parameter that says how large a case is.
pub fn size_parameter(check: &Check, function: &Signature) -> Option<usize> {
    function
        .parameters
        .iter()
        .position(|it| match &check.settings.size {
            Some(name) => it.name == *name,
            None => matches!(it.kind, Type::Integer(_) | Type::List(_) | Type::Text),
        })
}

/// Whether the check says how large each parameter may be, so that an answer must keep up that far.
pub fn is_bounded(types: &Types, function: &Signature, settings: &Settings) -> bool {
    function.parameters.iter().all(|it| match &it.kind {
        Type::Integer(_) => settings.ranges.contains_key(&it.name),
        kind => {
            *kind == Type::Tower || !types.grows(kind) || settings.lengths.contains_key(&it.name)
        }
    })
}

/// What a call that returned gave, with its moves after it if it had a tower.
pub fn answer_bytes(call: &Call, answer: &Answer) -> Option<Vec<u8>> {
    let End::Returned { value } = &answer.end else {
        return None;
    };
    let mut bytes = value.clone();
    call.start.iter().for_each(|_| answer.moves.put(&mut bytes));
    Some(bytes)
}

/// Each part of an answer, and the moves that follow them.
pub fn parts(
    types: &Types,
    function: &Signature,
    mut bytes: &[u8],
) -> Option<(Vec<Value>, Vec<Move>)> {
    let kinds = function.answer_parts();
    let parts = kinds
        .iter()
        .map(|kind| types.take(kind, &mut bytes))
        .collect::<Option<_>>()?;
    Some((parts, Wire::take(&mut bytes).unwrap_or_default()))
}

pub fn agree(
    types: &Types,
    function: &Signature,
    order: Option<Order>,
    one: &[u8],
    other: &[u8],
) -> bool {
    let sorted = |bytes| {
        let (mut parts, moves) = parts(types, function, bytes)?;
        for (kind, part) in function.answer_parts().iter().zip(&mut parts) {
            if let (Type::List(_) | Type::Array(..), Value::List(items)) = (kind.pointee(), part) {
                items.sort();
            }
        }
        Some((parts, moves))
    };
    one == other
        || order == Some(Order::Any)
            && one.len() == other.len()
            && sorted(one).is_some_and(|it| Some(it) == sorted(other))
}

/// An answer as a report writes it.
pub fn shown(types: &Types, function: &Signature, bytes: &[u8]) -> String {
    clipped(&whole(types, function, bytes), SHOWN)
}

fn whole(types: &Types, function: &Signature, bytes: &[u8]) -> String {
    let Some((parts, moves)) = parts(types, function, bytes) else {
        return "a value that is nested too deeply to read".to_owned();
    };
    let kinds = function.answer_parts();
    let mut texts: Vec<String> = kinds
        .iter()
        .zip(&parts)
        .map(|(kind, part)| types.show(kind, part, Style::Debug))
        .collect();
    let names: Vec<&str> = function.changed().map(|it| &*it.name).collect();
    if texts.len() > 1 {
        let changed = texts.iter_mut().rev().zip(names.iter().rev());
        changed.for_each(|(text, name)| *text = format!("`{name}` as {text}"));
    }
    if function.takes_tower() {
        let moves: Vec<String> = moves
            .iter()
            .map(|it| format!("{}{}", it.from, it.to))
            .collect();
        texts.push(if moves.is_empty() {
            "no moves".to_owned()
        } else {
            format!("the moves {}", moves.join(" "))
        });
    }
    texts.join(" with ")
}

/// Says how an answer differs from the solution's.
pub fn difference(types: &Types, case: &Case, got: &[u8], wanted: &[u8]) -> Flaw {
    let (call, function) = (&case.call, case.function);
    let [shown, should] = [got, wanted].map(|it| shown(types, function, it));
    let mut message = match function
        .changed()
        .next()
        .filter(|_| function.answer_parts().len() == 1)
    {
        Some(changed) => format!(
            "`{call}` leaves `{}` as {shown}, and should leave it as {should}.",
            changed.name
        ),
        None => format!("`{call}` gives {shown}, and should give {should}."),
    };
    let lists = [got, wanted].map(|it| parts(types, function, it).map(|it| it.0));
    if let ([Some(got), Some(wanted)], [kind]) = (&lists, &function.answer_parts()[..])
        && let Type::List(item) = kind.pointee()
    {
        let (got, wanted) = (got[0].parts(), wanted[0].parts());
        let show = |value: &Value| clipped(&types.show(item, value, Style::Debug), 60);
        if case.check.order(function) == Some(Order::Any) {
            let times =
                |list: &[Value], value: &Value| list.iter().filter(|it| *it == value).count();
            let odd = wanted
                .iter()
                .chain(got)
                .find(|it| times(got, it) != times(wanted, it));
            message += &odd.map_or(String::new(), |it| {
                match (times(got, it), times(wanted, it)) {
                    (0, _) => format!(" Any order will do, but {} is missing.", show(it)),
                    (_, 0) => format!(" Any order will do, but {} does not belong.", show(it)),
                    (has, _) => format!(
                        " Any order will do, but {} is there {}.",
                        show(it),
                        counted(has, "time")
                    ),
                }
            });
        } else if shown.ends_with('…') || should.ends_with('…') {
            message += &match got.iter().zip(wanted).position(|(one, other)| one != other) {
                Some(at) => format!(
                    " At index {at} it has {}, not {}.",
                    show(&got[at]),
                    show(&wanted[at])
                ),
                None => format!(
                    " It has {}, not {}.",
                    counted(got.len(), "item"),
                    wanted.len()
                ),
            };
        }
    }
    Flaw::new(Kind::WrongValue, message)
}

/// Draws the first argument, the answer and the right answer, where they are the kit's trees and fit a report.
pub fn trees(
    types: &Types,
    function: &Signature,
    [given, got, wanted]: [&[u8]; 3],
) -> Option<String> {
    let (first, answer) = (&function.parameters.first()?.kind, &function.answer());
    let parts = [
        ("Given", first, given),
        ("It gives", answer, got),
        ("It should give", answer, wanted),
    ];
    let drawn = parts.into_iter().filter_map(|(title, kind, mut bytes)| {
        (*kind == Type::tree() && !types.has_own(kind)).then_some(())?;
        // This refuses a tree that is too deep to draw.
        types.take(kind, &mut { bytes })?;
        let drawing = textwrap::indent(&Tree::take(&mut bytes)?.to_string(), "    ");
        let fits = drawing.lines().all(|it| it.chars().count() <= 76);
        fits.then(|| format!("{title}\n{drawing}"))
    });
    Some(drawn.collect::<Vec<_>>().join("\n\n")).filter(|it| !it.is_empty())
}
