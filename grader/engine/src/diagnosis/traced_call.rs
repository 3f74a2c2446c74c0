//! Reads a call in a trace as one of the exercise's cases, and its outcome as an answer.

use crate::checks::Case;
use crate::checks::answers::{self, Given};
use crate::exercise::Exercise;
use crate::interface::{Parameter, Signature, Type, Value};
use crate::run::Call;
use crate::run::tree::Tree;
use crate::wire::TracedValue;

/// The helper that the failing call hands its own arguments to, with nothing but a memo beside them, and whose
/// answer it gives. Such a helper makes the function's own promise.
pub fn stand_in(exercise: &Exercise, failing: &Case, tree: &Tree) -> Option<usize> {
    let [only] = tree.nodes.first()?.children[..] else {
        return None;
    };
    let ((_, given), (helper, passed)) = (tree.question(0)?, tree.question(only)?);
    let about = tree.function(only)?;
    let is_plain = failing.function.changed().next().is_none()
        && !failing.function.prints
        && about.changed.iter().all(|at| about.memos.contains(at));
    let is_same = given == passed
        && given.iter().all(|value| value.is_whole)
        && tree.value(0) == tree.value(only);
    (is_plain && is_same && exercise.interface.find(&about.name).is_none()).then_some(helper)
}

/// The call at a node, if it is of one of the exercise's functions or of its `stand_in`. Its memo is empty, and what no trace
/// shows is as in the failing case: a function that is passed in, and the arguments for one that is returned.
pub fn call(
    exercise: &Exercise,
    failing: &Case,
    tree: &Tree,
    node: usize,
    stand_in: Option<usize>,
) -> Option<Call> {
    let (types, (called, asked)) = (&exercise.interface.types, tree.question(node)?);
    let (function, traced) = match Some(called) == stand_in {
        true => (&*failing.function, asked),
        false => (
            exercise.interface.find(&tree.function(node)?.name)?,
            tree.call(node)?.arguments.iter().collect(),
        ),
    };
    let recorded = failing.recorded()?;
    if function.takes_tower() || traced.len() + function.applied != function.parameters.len() {
        return None;
    }
    let outer = answers::arguments(types, &failing.function, recorded).ok()?;
    let argument = |(at, parameter): (usize, &Parameter)| match traced.get(at) {
        _ if function.is_memo(parameter) => Some(Value::List(Vec::new())),
        Some(value) if parameter.kind.function().is_none() => {
            read(exercise, &parameter.kind, value)
        }
        _ => outer
            .get(at)
            .filter(|_| function.name == failing.function.name)
            .cloned(),
    };
    let arguments = function.parameters.iter().enumerate().map(argument);
    Some(Call::of(
        exercise,
        function,
        &arguments.collect::<Option<Vec<_>>>()?,
    ))
}

/// The bytes of what the call at a node returned and changed.
pub fn answer(
    exercise: &Exercise,
    function: &Signature,
    tree: &Tree,
    node: usize,
) -> Option<Vec<u8>> {
    let call = tree.call(node)?;
    let mut given = Given::default();
    for kind in function.results() {
        given
            .parts
            .push(read(exercise, &kind, call.value.as_ref()?)?);
    }
    for changed in function.changed() {
        let is_it = |(at, _): &&(usize, _)| function.parameters[*at].name == changed.name;
        let (_, value) = call.changed.iter().find(is_it)?;
        given.parts.push(read(exercise, &changed.kind, value)?);
    }
    Some(given.bytes(&exercise.interface.types, function))
}

fn read(exercise: &Exercise, kind: &Type, value: &TracedValue) -> Option<Value> {
    let types = &exercise.interface.types;
    exercise
        .language
        .read_values(types, &[(kind, value)])?
        .pop()
}
