//! A memo that gives wrong answers. It is known by experiment: with the memo out of use, the answers are right.

use super::clue::Clue;
use super::observed::Observed;
use crate::exercise::Work;
use crate::run::tree::Tree;
use crate::source::{Edit, Place, Survey, names_a_memo, words};
use crate::topic::Topic;

const MOST_CALLS: usize = 500;

/// A function's memo, by the lines that use it.
struct Uses {
    name: String,
    lookup: Place,
    store: Place,
    /// The line that declares a variable that both of those name.
    key: Option<Place>,
}

/// `edit` makes every answer right, though perhaps too slowly.
pub fn clue(work: &Work, seen: &Observed, edit: &Edit) -> Option<Clue> {
    let Uses {
        lookup,
        store,
        key,
        name,
    } = uses(work, &seen.survey, &edit.place)?;
    let is_at_it =
        (lookup.line..=lookup.line + 1).contains(&edit.place.line) || edit.place == store;
    if !is_at_it || !edit.family.switches_off() {
        return None;
    }
    let (tree, shown) = (
        &seen.tree,
        "With the memo out of use, the answers are right.",
    );
    let is_from_memo = |place: &Place| {
        let handed_on = &seen.survey.line(place).hands_on;
        handed_on.contains(&name)
            || !handed_on.is_empty() && (lookup.line..=lookup.line + 1).contains(&place.line)
    };
    let clue = match first_stale_answer(tree, &is_from_memo)? {
        (node, Some(earlier)) => Clue {
            notes: vec![
                (node, "is answered from the memo".to_owned()),
                (earlier, "gave another answer".to_owned()),
            ],
            ..Clue::on(Some(store)).because(format!(
                "{shown} What it holds for `{}` is not what that call gave.",
                tree.label_within(node, 40)
            ))
        },
        (node, None) => Clue {
            notes: vec![(
                node,
                "is answered from the memo, but was never worked out".to_owned(),
            )],
            ..Clue::on(Some(key.unwrap_or(store)))
                .because(format!(
                    "{shown} It answers `{}` from an entry that a call with other arguments wrote.",
                    tree.label_within(node, 40)
                ))
                .about(Topic::MemoKey)
        },
    };
    Some(clue.proved())
}

/// Whether a line makes the key of a memo.
pub fn is_key(work: &Work, survey: &Survey, place: &Place) -> bool {
    uses(work, survey, place).is_some_and(|uses| uses.key.as_ref() == Some(place))
}

/// The last table that the function of a line writes to, of those that outlast its call, and where that is first read.
fn uses(work: &Work, survey: &Survey, place: &Place) -> Option<Uses> {
    let (routine, lines) = (
        &survey.model.routines[survey.model.function_at(place)?],
        survey.lines_beside(place),
    );
    let outlasts = |name: &&String| {
        names_a_memo(name)
            || routine
                .parameters
                .iter()
                .any(|parameter| parameter.name == **name && !parameter.rough.is_integer())
    };
    let stores = lines.iter().filter(|(_, line)| !line.is_bare_call);
    let (store, name) = stores
        .rev()
        .find_map(|(place, line)| Some((*place, line.changes.iter().find(outlasts)?)))?;
    let names = |place: &Place, name: &str| {
        words(&work.line_at(place).unwrap_or_default()).any(|word| word == name)
    };
    let (lookup, _) = lines
        .iter()
        .find(|(place, line)| *place < store && names(place, name) && line.changes.is_empty())?;
    let is_in_both = |name: &String| names(lookup, name) && names(store, name);
    let key = lines
        .iter()
        .find(|(place, line)| place < lookup && line.declares.iter().any(is_in_both));
    Some(Uses {
        name: name.clone(),
        lookup: (*lookup).clone(),
        store: store.clone(),
        key: key.map(|(place, _)| (*place).clone()),
    })
}

/// The first call that gives an answer from the memo which no call with its arguments has given, and any that gave another.
fn first_stale_answer(
    tree: &Tree,
    is_from_memo: &dyn Fn(&Place) -> bool,
) -> Option<(usize, Option<usize>)> {
    let questions =
        Vec::from_iter((0..tree.nodes.len().min(MOST_CALLS)).map(|node| tree.question(node)));
    let is_looked_up = |&node: &usize| {
        tree.nodes[node].children.is_empty()
            && tree.left_at(node).is_some_and(|place| is_from_memo(&place))
    };
    (0..questions.len()).filter(is_looked_up).find_map(|node| {
        let earlier = (0..node).rfind(|&earlier| {
            questions[earlier] == questions[node] && tree.nodes[earlier].end <= node
        });
        earlier
            .is_none_or(|earlier| tree.value(earlier) != tree.value(node))
            .then_some((node, earlier))
    })
}
