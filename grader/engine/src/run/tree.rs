//! The calls and moves of a traced call, as a tree. Nodes lie in one list, in the order in which they began.

use crate::source::{Function, Place};
use crate::text::clipped;
use crate::wire::{Shape, TracedValue};
use hanoi_kit::Move;
use std::collections::HashMap;
use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Node {
    pub action: Action,
    /// The line that made this call or move.
    pub place: Option<Place>,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// How many calls are in progress around it.
    pub depth: usize,
    /// Its moves, as indices into all the moves of the run.
    pub moves: Range<usize>,
    /// One past its last descendant.
    pub end: usize,
}

#[derive(Clone, Debug)]
pub enum Action {
    Call(Invocation),
    Move { step: Move, stack: usize },
}

#[derive(Clone, Debug, Default)]
pub struct Invocation {
    /// An index into the tree's functions.
    pub function: usize,
    pub arguments: Vec<TracedValue>,
    /// How many calls of the same function are in progress around it.
    pub nesting: usize,
    /// Whether a closure written in this same function made the call, as in a lazy iterator. The
    /// call that made the closure may have returned long before.
    pub is_put_off: bool,
    /// The bytes of stack in use.
    pub stack: usize,
    pub has_returned: bool,
    /// The last line that it ran before returning.
    pub left_at: Option<Place>,
    pub value: Option<TracedValue>,
    /// What its `&mut` arguments held when it returned, each with its number.
    pub changed: Vec<(usize, TracedValue)>,
    /// The start of what it and its own calls printed, where that is the answer.
    pub printed: String,
}

#[derive(Clone, Debug, Default)]
pub struct Tree {
    pub nodes: Vec<Node>,
    pub functions: Vec<Function>,
    /// Whether the run went on past the last event recorded.
    pub is_cut_short: bool,
}

impl Tree {
    pub fn call(&self, node: usize) -> Option<&Invocation> {
        match &self.nodes.get(node)?.action {
            Action::Call(call) => Some(call),
            Action::Move { .. } => None,
        }
    }

    /// Each call, after its node.
    pub fn calls(&self) -> impl DoubleEndedIterator<Item = (usize, &Invocation)> {
        (0..self.nodes.len()).filter_map(|node| Some((node, self.call(node)?)))
    }

    pub fn function(&self, node: usize) -> Option<&Function> {
        Some(&self.functions[self.call(node)?.function])
    }

    /// The last line that a call ran before it returned.
    pub fn left_at(&self, node: usize) -> Option<Place> {
        self.call(node)?.left_at.clone()
    }

    /// What a call was asked: its function, and the arguments that it cannot change.
    pub fn question(&self, node: usize) -> Option<(usize, Vec<&TracedValue>)> {
        let (call, function) = self.call(node).zip(self.function(node))?;
        let arguments = call.arguments.iter().enumerate();
        let asked = arguments
            .filter(|(at, _)| !function.changed.contains(at) && !function.memos.contains(at));
        Some((call.function, asked.map(|(_, value)| value).collect()))
    }

    pub fn value(&self, node: usize) -> Option<&TracedValue> {
        self.call(node)?.value.as_ref()
    }

    /// The node of the move with this index.
    pub fn move_node(&self, index: usize) -> Option<usize> {
        let is_it =
            |node: &Node| matches!(node.action, Action::Move { .. }) && node.moves.start == index;
        self.nodes.iter().position(is_it)
    }

    /// The calls around a node from the outermost in, and then the node.
    pub fn path_to(&self, node: usize) -> Vec<usize> {
        let outwards = std::iter::successors(Some(node), |&node| self.nodes[node].parent);
        let mut path: Vec<usize> = outwards.collect();
        path.reverse();
        path
    }

    /// The calls in progress when the run stopped, from the outermost in.
    pub fn unfinished(&self) -> Vec<usize> {
        let innermost = self.calls().rfind(|(_, call)| !call.has_returned);
        innermost.map_or(Vec::new(), |(node, _)| self.path_to(node))
    }

    /// Such as `solve(2, from A, to C, spare B)` or `move A → C`. Pegs are named, since their order
    /// is what goes wrong.
    pub fn label(&self, node: usize) -> String {
        self.label_within(node, usize::MAX)
    }

    /// The same, with each value cut to `most` characters. A memo that is too long is only named.
    pub fn label_within(&self, node: usize, most: usize) -> String {
        let call = match &self.nodes[node].action {
            Action::Move { step, .. } => return format!("move {step}"),
            Action::Call(call) => call,
        };
        let function = &self.functions[call.function];
        let caller = self.nodes[node].parent.and_then(|parent| self.call(parent));
        let callers = caller
            .filter(|caller| caller.function == call.function)
            .map(|caller| &caller.arguments);
        let arguments = function.parameters.iter().zip(&call.arguments).enumerate();
        let arguments = arguments.map(|(at, (name, value))| {
            let is_long = value.text.len() > most.min(SHORT_MEMO);
            match value.shape {
                Shape::Peg => format!("{name} {}", value.text),
                Shape::Opaque => name.clone(),
                _ if is_long && function.memos.contains(&at) => name.clone(),
                _ => clipped_beside(value, callers.and_then(|arguments| arguments.get(at)), most),
            }
        });
        let arguments: Vec<String> = arguments.collect();
        format!("{}({})", function.name, arguments.join(", "))
    }

    /// What a call was given for the parameter of this name.
    pub fn argument(&self, node: usize, name: &str) -> Option<&TracedValue> {
        let mut names = self.function(node)?.parameters.iter();
        self.call(node)?
            .arguments
            .get(names.position(|other| other == name)?)
    }

    /// Each `&mut` argument that a call changed: its name, and what it became.
    pub fn changes(&self, node: usize) -> Vec<(&str, &TracedValue)> {
        let Some((call, function)) = self.call(node).zip(self.function(node)) else {
            return Vec::new();
        };
        let changed = call.changed.iter();
        let changed = changed.filter(|(at, value)| call.arguments.get(*at) != Some(value));
        let named =
            changed.filter_map(|(at, value)| Some((&**function.parameters.get(*at)?, value)));
        named.collect()
    }

    /// What a call gave back, such as `= 3` or `out → [1, 1]`, with each value cut to `most` characters.
    pub fn outcome(&self, node: usize, most: usize) -> Vec<String> {
        let value = self.call(node).and_then(|call| call.value.as_ref());
        let value = value.filter(|value| value.shape != Shape::Opaque);
        let value = value.map(|value| format!("= {}", clipped(&value.text, most)));
        // The start of a large table says nothing of what changed in it.
        let changes = self
            .changes(node)
            .into_iter()
            .filter(|(_, value)| value.is_whole);
        let changes = changes.map(|(name, value)| {
            format!(
                "{name} → {}",
                clipped_beside(value, self.argument(node, name), most)
            )
        });
        let printed = self.call(node).filter(|call| !call.printed.is_empty());
        let printed = printed.map(|call| format!("{:?}", call.printed));
        let printed = printed.map(|text| format!("prints {}", clipped(&text, most.min(60))));
        value.into_iter().chain(printed).chain(changes).collect()
    }

    /// For each node, whether it is a call that was made before with the same arguments, and so
    /// works out the same answer again.
    pub fn repeats(&self) -> Vec<bool> {
        let mut finished: HashMap<(usize, Vec<&TracedValue>), usize> = HashMap::new();
        let mut is_repeat = |node: usize| {
            let (call, function) = self.call(node).zip(self.function(node))?;
            let arguments = call.arguments.iter().enumerate();
            let arguments = arguments.filter(|(at, _)| !function.memos.contains(at));
            let arguments: Vec<&TracedValue> = arguments.map(|(_, value)| value).collect();
            let is_question =
                function.returns && !function.is_closure && self.nodes[node].moves.is_empty();
            (is_question && !arguments.is_empty() && arguments.iter().all(|value| value.is_whole))
                .then_some(())?;
            let first = finished.entry((call.function, arguments));
            Some(*first.or_insert(self.nodes[node].end) <= node)
        };
        (0..self.nodes.len())
            .map(|node| is_repeat(node) == Some(true))
            .collect()
    }
}

impl TracedValue {
    /// A number, or the measure of a list or a text.
    pub fn size(&self) -> Option<i128> {
        match self.shape {
            Shape::Number { number } => Some(number),
            Shape::Sequence { size } => Some(size as i128),
            _ => None,
        }
    }
}

/// A value in about `most` characters. Where its start is the same as `before`, the start is what is left out.
fn clipped_beside(value: &TracedValue, before: Option<&TracedValue>, most: usize) -> String {
    let (text, before) = (&value.text, before.map_or("", |before| &before.text));
    let same = text
        .chars()
        .zip(before.chars())
        .take_while(|(one, other)| one == other)
        .count();
    let length = text.chars().count();
    if length <= most || same + 4 < most || text == before {
        return clipped(text, most);
    }
    let skipped = (same - most / 2).min(length - most);
    let rest: String = text.chars().skip(skipped).collect();
    // It starts at a whole item, where it can.
    let rest = rest
        .split_once(", ")
        .filter(|(cut, _)| cut.len() + 2 < most / 2)
        .map_or(&*rest, |(_, items)| items);
    format!("…{}", clipped(rest, most))
}

/// The longest memo that a label shows.
const SHORT_MEMO: usize = 24;
