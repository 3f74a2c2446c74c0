/// Whether `wanted` is in the list.
pub fn has(values: &[u32], wanted: u32) -> bool { match values { [] => false, [a, rest @ ..] => *a == wanted || has(rest, wanted) } }

// == settings
// [[check]]
// function="has"
// forbid=["contains"]
// recursion="allowed"

// == fails
pub fn has(values: &[u32], wanted: u32) -> bool { matches!(values.contains(&wanted), true) }

// == fails
macro_rules! among { ($list:expr, $item:expr) => { $list.contains(&$item) }; }
pub fn has(values: &[u32], wanted: u32) -> bool { among!(values, wanted) }

// == fails
const HAS: fn(&[u32], &u32) -> bool = <[u32]>::r#contains;
pub fn has(values: &[u32], wanted: u32) -> bool { vec![HAS(values, &wanted); 1][0] }

// == passes
pub fn has(values: &[u32], wanted: u32) -> bool {
    (0..=values.len()).any(|at| matches!((0..values.len()).contains(&at), true) && values[at] == wanted)
}

// == waits: in an assertion
pub fn has(values: &[u32], wanted: u32) -> bool {
    let found = values.iter().any(|value| *value == wanted);
    debug_assert_eq!(found, values.contains(&wanted));
    found
}
