//! Operators and methods that are easily taken for each other, in groups.

pub const OPERATORS: [&[&str]; 7] = [
    &["+", "-", "*", "/", "%"],
    &["==", "!=", "<", "<=", ">", ">="],
    &["&&", "||"],
    &["&", "|", "^"],
    &["<<", ">>"],
    &["=", "+=", "-=", "*=", "/=", "^=", "|="],
    &["<<=", ">>="],
];
pub const METHODS: [&[&str]; 19] = [
    &["min", "max"],
    &["first", "last"],
    &["split_first", "split_last"],
    &["pop_front", "pop_back"],
    &["push_front", "push_back"],
    &["any", "all"],
    &["is_some", "is_none"],
    &["is_some_and", "is_none_or"],
    &["skip", "take"],
    &["sum", "product"],
    &["starts_with", "ends_with"],
    &["min_by_key", "max_by_key"],
    &["checked_add", "checked_sub", "checked_mul", "checked_div"],
    &["saturating_add", "saturating_sub", "saturating_mul"],
    &["wrapping_add", "wrapping_sub", "wrapping_mul"],
    &["checked_shl", "checked_shr", "checked_pow"],
    &[
        "trailing_zeros",
        "leading_zeros",
        "trailing_ones",
        "count_ones",
    ],
    &["div_ceil", "div_euclid", "rem_euclid"],
    &["MIN", "MAX"],
];

pub fn siblings<'a>(
    groups: &[&'a [&'a str]],
    word: &'a str,
) -> impl Iterator<Item = &'a str> + use<'a> {
    let group = groups
        .iter()
        .find(|it| it.contains(&word))
        .copied()
        .unwrap_or_default();
    group.iter().copied().filter(move |it| *it != word)
}
