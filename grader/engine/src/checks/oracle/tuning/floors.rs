//! The least value that a task allows a number, as in "the digits of n >= 0". Where integers all have a sign, only the task says.

use crate::checks::oracle::wording::Wording;
use crate::interface::{Parameter, Signature, Type, Types};

/// Each is a phrase about the parameter `@`, and they are parted by `|`.
const FROM_ZERO: &str = "@ >= 0|@ ≥ 0|0 <= @|0 ≤ @|nonnegative integer @|nonnegative number @|natural number @|@ is nonnegative|@ is at least 0";
const FROM_ONE: &str = "@ >= 1|@ ≥ 1|@ > 0|1 <= @|1 ≤ @|0 < @|positive integer @|positive number @|@ is positive|@ is a positive|@ is at least 1";
/// These are about a function's only parameter.
const ONE_FROM_ZERO: &str = "a nonnegative integer|a nonnegative number|a natural number";
const ONE_FROM_ONE: &str = "a positive integer|a positive number";
/// After one of these, a phrase is about some cases only, or about the answer.
const NO_DEMAND: &str = "if|when|for|while|return|returns|as";
/// With one of these, a task may say what becomes of the other numbers.
const OTHER_CASES: &str = "otherwise|else|whether|negative|@ < 0|@ <= 0|@ is 0|@ = 0|@ == 0";

/// Whether the task keeps every number of every case from being negative.
pub fn rule_out_negatives(types: &Types, function: &Signature) -> bool {
    let may_be_negative = |kind: &Type| match kind {
        Type::Integer(integer) => *integer.range().start() < 0,
        kind => kind.is_float(),
    };
    function.parameters.iter().all(|parameter| {
        function.is_memo(parameter)
            || !types.contains(&parameter.kind, &may_be_negative)
            || of(function, parameter).is_some()
    })
}

/// 0 or 1, if the task plainly says so.
pub fn of(function: &Signature, parameter: &Parameter) -> Option<i128> {
    let spellings = ["non-negative", "non negative", "not negative"].iter();
    let task = spellings.fold(function.task_words(), |task, words| {
        task.replace(words, "nonnegative")
    });
    let task = Wording::new(function, &task);
    let named = |phrases: &str| phrases.replace('@', &parameter.name.to_lowercase());
    let demands = |phrases| task.says_exactly(&named(phrases), NO_DEMAND);
    let is_alone = function.parameters.len() == 1;
    match parameter.kind {
        Type::Integer(_) if task.says(&named(OTHER_CASES)) => None,
        Type::Integer(_) if demands(FROM_ZERO) || is_alone && demands(ONE_FROM_ZERO) => Some(0),
        Type::Integer(_) if demands(FROM_ONE) || is_alone && demands(ONE_FROM_ONE) => Some(1),
        _ => None,
    }
}

#[test]
fn only_a_plain_demand_is_a_floor() {
    let n = Parameter {
        name: "n".to_owned(),
        kind: Type::Integer(crate::interface::Integer::UNBOUNDED),
        passing: crate::interface::Passing::Owned,
    };
    let mut function = Signature::new("f".to_owned(), vec![n.clone()], Type::UNIT);
    for (task, floor) in [
        ("add up the digits of n >= 0.", Some(0)),
        ("`n` is not negative.", Some(0)),
        ("the factorial of a non-negative integer", Some(0)),
        ("the divisors of the positive integer `n`.", Some(1)),
        ("count down from n. assume that n > 0.", Some(1)),
        ("if n > 0, count down from it.", None),
        ("the digits of n >= 0, and 0 for a negative n", None),
        ("say whether n is positive", None),
        ("return a positive integer", None),
        ("the digits of min >= 0", None),
        ("n > 0.5", None),
        ("n >= -1", None),
        ("n >= 10", None),
        ("gives -1 if it is not a positive integer", None),
    ] {
        function.task = task.to_owned();
        assert_eq!(of(&function, &n), floor, "{task}");
    }
}
