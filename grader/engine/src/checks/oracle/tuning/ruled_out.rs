//! The kinds of input that a task rules out so plainly that a new exercise leaves them out.

use super::floors;
use crate::checks::oracle::assumptions::{DISTINCT, GRID, STRICT, may_ask};
use crate::checks::oracle::domain::Domain;
use crate::checks::oracle::wording::Wording;
use crate::exercise::Doubt;
use crate::interface::Type;

// Each list holds the starts of words, parted by `|`.
const ASCENDING: &str = "sorted|ascending|increasing";
const DESCENDING: &str = "descending|decreasing|rotated|largest first|reverse";
const NO_REPEATS: &str = "are distinct|are all distinct|are unique|no duplicate|no repeat";

/// Whether a doubt that was raised about the shape of the input is safe to settle against its cases. Few words
/// are plain enough for that by themselves. `is_shown` is whether there are examples, and all of them agree.
pub fn is_ruled_out(domain: &Domain, doubt: &Doubt, is_shown: bool) -> bool {
    let function = domain.function;
    let task = Wording::new(function, &function.task);
    // Of a list of pairs or of rows, such a word may be about only some of the numbers.
    let is_flat = |kind: &Type| match kind.pointee() {
        Type::List(item) => item.pointee().is_number(),
        kind => matches!(kind, Type::Integer(_) | Type::Float(_) | Type::Bool),
    };
    let states = |phrases| function.kinds().all(is_flat) && task.states(phrases);
    match doubt {
        Doubt::Unsorted | Doubt::Repeated if is_given_a_search_tree(domain, &task) => true,
        Doubt::Negative => floors::rule_out_negatives(domain.types, function),
        Doubt::Least(edge) => function.parameters.iter().any(|parameter| {
            *edge == format!("{} = 0", parameter.name) && floors::of(function, parameter) == Some(1)
        }),
        Doubt::Ragged => {
            task.says("is rectangular|rectangular grid|rectangular matrix")
                || is_shown && task.says(GRID)
        }
        Doubt::Repeated => states(STRICT) || states(NO_REPEATS) || is_shown && task.says(DISTINCT),
        Doubt::Unsorted => is_shown || states(ASCENDING) && !task.says(DESCENDING),
        Doubt::NotSquare | Doubt::Uneven | Doubt::OtherLetters => is_shown,
        _ => false,
    }
}

/// Whether the task is set on a search tree with one key to a node, and does not ask whether it is one.
fn is_given_a_search_tree(domain: &Domain, task: &Wording) -> bool {
    let (types, function) = (domain.types, domain.function);
    let variants = types
        .definitions
        .values()
        .flat_map(|definition| &definition.variants);
    let fields = variants.flat_map(|variant| &variant.fields);
    let keys =
        fields.filter(|field| matches!(field, Type::Integer(_) | Type::Float(_) | Type::Char));
    let is_a_list = |kind: &Type| matches!(kind, Type::List(_) | Type::Text);
    task.takes_for_granted("binary search tree|search tree|bst")
        && !task.says("valid|propert|invariant|swapped|duplicate|repeat")
        && !may_ask(function)
        && keys.count() == 1
        && !function
            .kinds()
            .any(|kind| types.contains(kind, &is_a_list))
}
