//! Says how an answer differs from the solution's.

use super::answers;
use super::case::{Case, Want};
use super::failure::Failure;
use super::likeness::Likeness;
use crate::exercise::{Exercise, Recorded};
use crate::interface::{Signature, Type, Types, Value};
use crate::text::{clipped, counted, how_often};
use crate::topic::FailureKind;
use crate::wire::Wire;
use hanoi_kit::Tree;

/// The most lines of printed text that a report sets side by side.
const MOST_LINES: usize = 8;
/// The longest lists whose items are counted against each other.
const MOST_COUNTED: usize = 2_000;

pub fn failure(exercise: &Exercise, case: &Case, recorded: &Recorded, got: &[u8]) -> Failure {
    let (call, function, types) = (&case.call, &case.function, &exercise.interface.types);
    let both = [got, &recorded.answer];
    let [shown, should] = both.map(|bytes| answers::shown(exercise, function, bytes));
    let kinds = function.answer_parts();
    let mut message = contrast(case, &shown, &should, kinds.len() == 1);
    let likeness = Likeness::of(types, &case.check, function, recorded);
    if let [Some(own), Some(wanted)] = both.map(|bytes| likeness.comparable(bytes))
        && let (Some(own), Some(wanted)) = (own.parts.first(), wanted.parts.first())
        && let Type::List(item) | Type::Set(_, item) | Type::Map(_, item) = kinds[0].pointee()
        && own != wanted
        && (kinds.len() == 1 || function.prints)
    {
        let show = |value: &Value| clipped(&exercise.show(item, value), 60);
        let (own, wanted) = (own.parts(), wanted.parts());
        let is_long = shown.ends_with('…') || should.ends_with('…');
        let is_free = likeness.free_levels > 0 || is_long && kinds[0].pointee().is_unordered();
        if function.prints {
            message = format!("`{call}` {}", first_wrong_line(own, wanted, is_free, show));
        }
        if is_free {
            let odd = odd_item(own, wanted, show);
            message.extend(odd.map(|odd| format!(" Any order will do, but {odd}.")));
        } else if !function.prints {
            message.extend(in_short(own, wanted, show));
            if is_long {
                message += &first_difference(own, wanted, &likeness, show);
            }
        }
    }
    if likeness.tolerance > 0.0 {
        message += &format!(" It may be off by {}.", likeness.tolerance);
    }
    let exhibit = match function.prints {
        true => wanted_lines(types, recorded),
        false => trees(types, function, recorded, got),
    };
    Failure {
        exhibit,
        ..Failure::new(FailureKind::WrongValue, message)
    }
}

fn first_wrong_line(
    got: &[Value],
    wanted: &[Value],
    is_free: bool,
    show: impl Fn(&Value) -> String,
) -> String {
    let lines = |lines: &[Value]| match lines.len() {
        0 => "nothing".to_owned(),
        count => counted(count, "line"),
    };
    match got.iter().zip(wanted).position(|(one, other)| one != other) {
        Some(at) if !is_free => format!(
            "prints {} on line {}, and should print {} there.",
            show(&got[at]),
            at + 1,
            show(&wanted[at])
        ),
        _ if got.len() == wanted.len() => "prints the wrong lines.".to_owned(),
        _ => format!("prints {}, and should print {}.", lines(got), lines(wanted)),
    }
}

/// The start of what the solution prints. What the work printed has a place of its own in a report.
fn wanted_lines(types: &Types, recorded: &Recorded) -> Option<String> {
    let lines = types.take(&Type::Text.list(), &mut &recorded.answer[..])?;
    let line = |line: &Value| format!("\n    {}", clipped(&line.text(), 72));
    let text: String = lines.parts().iter().take(MOST_LINES).map(line).collect();
    let more = if lines.parts().len() > MOST_LINES {
        "\n    …"
    } else {
        ""
    };
    (!text.is_empty()).then(|| format!("It should print{text}{more}"))
}

/// For an answer that is not even of the right type.
pub fn misfit(exercise: &Exercise, case: &Case, recorded: &Recorded, shown: &str) -> Failure {
    let should = answers::shown(exercise, &case.function, &recorded.answer);
    let message = contrast(
        case,
        &clipped(shown, 150),
        &should,
        case.function.results().is_empty(),
    );
    Failure::new(FailureKind::WrongValue, message)
}

/// If the answer `is_one_part`, and that is a changed argument, the sentence names it.
fn contrast(
    Case { call, function, .. }: &Case,
    shown: &str,
    should: &str,
    is_one_part: bool,
) -> String {
    match function.changed().next().filter(|_| is_one_part) {
        Some(changed) => format!(
            "`{call}` leaves `{}` as {shown}, and should leave it as {should}.",
            changed.name
        ),
        None => format!("`{call}` gives {shown}, and should give {should}."),
    }
}

fn times(list: &[Value], item: &Value) -> usize {
    list.iter().filter(|other| *other == item).count()
}

/// Whether a list is another with some of its items left out.
fn is_part_of(part: &[Value], whole: &[Value]) -> bool {
    let mut rest = whole.iter();
    part.iter().all(|item| rest.any(|other| other == item))
}

/// How two lists differ, where that is only in their order, or only by items that one of them lacks.
fn in_short(got: &[Value], wanted: &[Value], show: impl Fn(&Value) -> String) -> Option<String> {
    if got.is_empty() || wanted.is_empty() || got.len().max(wanted.len()) > MOST_COUNTED {
        return None;
    }
    match odd_item(got, wanted, show) {
        None => Some(" The items are right, and their order is not.".to_owned()),
        Some(odd) if is_part_of(got, wanted) || is_part_of(wanted, got) => {
            Some(format!(" The item {odd}."))
        }
        Some(_) => None,
    }
}

/// An item that an answer lacks, where it is a list and all its other items belong.
pub fn missing_item(exercise: &Exercise, case: &Case, got: &[u8]) -> Option<String> {
    let (types, kind) = (&exercise.interface.types, case.function.answer());
    let (Want::Answer(recorded), Type::List(item)) = (&case.want, kind.pointee()) else {
        return None;
    };
    let [got, wanted] = [got, &recorded.answer].map(|mut bytes| types.take(&kind, &mut bytes));
    let (got, wanted) = (got?, wanted?);
    let (got, wanted) = (got.parts(), wanted.parts());
    (wanted.len() <= MOST_COUNTED && is_part_of(got, wanted)).then_some(())?;
    let missing = wanted
        .iter()
        .find(|item| times(got, item) < times(wanted, item))?;
    Some(exercise.show(item, missing))
}

/// An item that one list has more often than the other.
fn odd_item(got: &[Value], wanted: &[Value], show: impl Fn(&Value) -> String) -> Option<String> {
    let mut items = wanted.iter().chain(got);
    let odd = items.find(|item| times(got, item) != times(wanted, item))?;
    let what = match (times(got, odd), times(wanted, odd)) {
        (0, _) => "is missing".to_owned(),
        (_, 0) => "does not belong".to_owned(),
        (has, should) => format!("is there {}, not {}", how_often(has), how_often(should)),
    };
    Some(format!("{} {what}", show(odd)))
}

fn first_difference(
    got: &[Value],
    wanted: &[Value],
    likeness: &Likeness,
    show: impl Fn(&Value) -> String,
) -> String {
    match got
        .iter()
        .zip(wanted)
        .position(|(one, other)| !likeness.is_near(one, other))
    {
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
    }
}

/// Draws the first argument, the answer and the right answer, where they are the kit's trees and fit a report.
fn trees(types: &Types, function: &Signature, recorded: &Recorded, got: &[u8]) -> Option<String> {
    let (first, answer) = (function.kinds().next()?, &function.answer());
    let parts = [
        ("Given", first, &recorded.arguments[..]),
        ("It gives", answer, got),
        ("It should give", answer, &recorded.answer[..]),
    ];
    let drawn = parts.into_iter().filter_map(|(title, kind, mut bytes)| {
        if *kind != Type::tree() || types.has_own(kind) {
            return None;
        }
        // This refuses a tree that is too deep to draw.
        types.take(kind, &mut { bytes })?;
        let drawing = textwrap::indent(&Tree::take(&mut bytes)?.to_string(), "    ");
        let fits = drawing.lines().all(|line| line.chars().count() <= 76);
        fits.then(|| format!("{title}\n{drawing}"))
    });
    Some(drawn.collect::<Vec<_>>().join("\n\n")).filter(|text| !text.is_empty())
}
