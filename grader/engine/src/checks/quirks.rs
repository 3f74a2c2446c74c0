//! The ways in which a case's arguments are out of the ordinary.

use crate::interface::{Integer, Signature, Type, Types, Value};
use std::collections::BTreeSet;

/// Past these, a number is large and a list is long.
pub const USUAL_NUMBER: i128 = 1_000;
pub const USUAL_LENGTH: usize = 40;

pub type Quirks = BTreeSet<Quirk>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Quirk {
    pub parameter: usize,
    pub kind: QuirkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum QuirkKind {
    Zero,
    One,
    /// It is a list, a text or a tree with nothing in it.
    Empty,
    EmptyRow,
    ZeroItem,
    Negative,
    NotAscii,
    Ragged,
    /// It is a longer list than this other parameter.
    LongerThan(usize),
    /// It holds a number that is no index of a list. It may still be the list's length.
    NoIndex(Extent),
    PastTheEnd(Extent),
    Large,
    Long,
}

/// The length of a parameter, or of its shortest row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Extent {
    parameter: usize,
    is_of_rows: bool,
}

impl Quirk {
    /// Whether it is one of the least values of its type, as in a base case.
    pub fn is_least(self) -> bool {
        use QuirkKind::{Empty, EmptyRow, One, Zero};
        matches!(self.kind, Zero | One | Empty | EmptyRow)
    }

    pub fn is_of_size(self) -> bool {
        matches!(self.kind, QuirkKind::Large | QuirkKind::Long)
    }

    /// Such as `n = 0` or `a 0 in coins`.
    pub fn describe(self, function: &Signature) -> String {
        let name_of = |parameter: usize| &function.parameters[parameter].name;
        let name = name_of(self.parameter);
        let list = |extent: Extent| match extent.is_of_rows {
            true => format!("a row of {}", name_of(extent.parameter)),
            false => name_of(extent.parameter).clone(),
        };
        match self.kind {
            QuirkKind::Zero => format!("{name} = 0"),
            QuirkKind::One => format!("{name} = 1"),
            QuirkKind::EmptyRow => format!("an empty row in {name}"),
            QuirkKind::Empty => format!("empty {name}"),
            QuirkKind::ZeroItem => format!("a 0 in {name}"),
            QuirkKind::Negative => format!("negative {name}"),
            QuirkKind::NotAscii => format!("letters outside ASCII in {name}"),
            QuirkKind::Ragged => format!("rows of different lengths in {name}"),
            QuirkKind::LongerThan(other) => format!("{name} longer than {}", name_of(other)),
            QuirkKind::NoIndex(extent) => format!("{name} out of range for {}", list(extent)),
            QuirkKind::PastTheEnd(extent) => format!("{name} past the end of {}", list(extent)),
            QuirkKind::Large => format!("large numbers in {name}"),
            QuirkKind::Long => format!("long {name}"),
        }
    }
}

pub fn quirks(types: &Types, function: &Signature, case: &[Value]) -> Quirks {
    let extents = extents(function, case);
    let mut all = Quirks::new();
    for (parameter, (declared, value)) in function.parameters.iter().zip(case).enumerate() {
        if function.is_memo(declared) {
            continue;
        }
        let kind = &declared.kind;
        let (numbers, length) = (types.numbers(kind, value), types.length(kind, value));
        let is_one_integer = matches!(kind, Type::Integer(_));
        let is_one_number = is_one_integer || kind.is_float();
        let mut note = |holds: bool, kind| all.extend(holds.then_some(Quirk { parameter, kind }));
        let is_large = |number: &i128| number.unsigned_abs() > USUAL_NUMBER as u128;
        note(is_one_number && numbers == [0], QuirkKind::Zero);
        note(is_one_integer && numbers == [1], QuirkKind::One);
        note(!is_one_number && numbers.contains(&0), QuirkKind::ZeroItem);
        note(types.grows(kind) && length == 0, QuirkKind::Empty);
        note(numbers.iter().any(|n| *n < 0), QuirkKind::Negative);
        note(numbers.iter().any(is_large), QuirkKind::Large);
        note(length > USUAL_LENGTH, QuirkKind::Long);
        note(!value.has_only(char::is_ascii), QuirkKind::NotAscii);
        let rows = rows(kind, value);
        let has_empty_item = matches!(kind.pointee(), Type::Set(_, item) if item.is_sequence())
            && value.parts().iter().any(|item| item.parts().is_empty());
        note(rows.contains(&0) || has_empty_item, QuirkKind::EmptyRow);
        note(rows.iter().min() != rows.iter().max(), QuirkKind::Ragged);
        let may_index =
            is_one_integer || types.contains(kind, &|part| *part == Type::Integer(Integer::INDEX));
        let largest = numbers
            .iter()
            .copied()
            .max()
            .filter(|_| may_index)
            .unwrap_or(-1);
        for &(extent, end) in &extents {
            let is_longer = kind.is_sequence() && !extent.is_of_rows && length > end;
            note(is_longer, QuirkKind::LongerThan(extent.parameter));
            note(largest >= end as i128, QuirkKind::NoIndex(extent));
            note(largest > end as i128, QuirkKind::PastTheEnd(extent));
        }
    }
    all
}

/// The length of each row of a list of lists. Any other value has none.
fn rows(kind: &Type, value: &Value) -> Vec<usize> {
    let rows = value.parts().iter().filter(|_| kind.has_rows());
    rows.map(|row| row.parts().len()).collect()
}

/// Everything that a number in the case could be an index of, with its length.
fn extents(function: &Signature, case: &[Value]) -> Vec<(Extent, usize)> {
    let mut extents = Vec::new();
    for (parameter, (declared, value)) in function.parameters.iter().zip(case).enumerate() {
        let extent = |is_of_rows| Extent {
            parameter,
            is_of_rows,
        };
        if function.is_memo(declared) {
            continue;
        }
        if declared.kind.is_sequence() {
            extents.push((extent(false), value.parts().len()));
        }
        let shortest = rows(&declared.kind, value).into_iter().min();
        extents.extend(shortest.map(|length| (extent(true), length)));
    }
    // Every number is past the end of an empty list, which is a quirk of its own.
    extents.retain(|(_, length)| *length > 0);
    extents
}
