//! A piece of work's functions, each line's part in their recursion, and the small edits that could be made.

use super::place::{Place, Sources};
use crate::topic::Topic;
use std::collections::{BTreeSet, HashMap};
use std::ops::{Range, RangeInclusive};

/// The three parts of a recursive function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    BaseCase,
    SmallerCall,
    RemainingWork,
}

impl Part {
    pub fn topic(self) -> Topic {
        match self {
            Part::BaseCase => Topic::BaseCase,
            Part::SmallerCall => Topic::SmallerCall,
            Part::RemainingWork => Topic::RemainingWork,
        }
    }
}

/// A piece of source that edits can stand in for, switched at run time.
pub struct Site {
    pub file: String,
    pub bytes: Range<usize>,
    pub form: Form,
    pub function: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// An expression whose value is not used.
    Statement,
    /// One that the function returns.
    Returned,
    Value,
    /// What a `for` loop goes through.
    Values,
    /// The place between two statements.
    Gap,
    /// A number in the pattern of a `match` arm. The pattern ends at this byte.
    Pattern(usize),
}

pub struct Edit {
    pub place: Place,
    /// The line of the statement that it is in, which must have run for the edit to matter.
    pub statement: u32,
    pub function: usize,
    /// Each site that it changes, and the text that stands there then.
    pub changes: Vec<(usize, String)>,
    /// From 1, for one word, to 5, for a new statement.
    pub cost: u8,
    /// Such as "change `n` to `n - 1`".
    pub words: String,
    /// Whether it adds a statement and changes none.
    pub adds: bool,
    /// Whether what it adds takes back the change that its line makes.
    pub undoes: bool,
    pub part: Option<Part>,
    pub topic: Option<Topic>,
    /// Whether it could make the compiler complain of some other line.
    pub is_risky: bool,
}

/// What is known of a line of a function.
#[derive(Clone, Copy, Default)]
pub struct Line {
    pub part: Option<Part>,
    /// Whether it works something out, beyond testing for a base case or passing on smaller calls' answers.
    pub works: bool,
}

/// A piece of work, with every small edit that could be made to it.
#[derive(Default)]
pub struct Survey {
    pub edits: Vec<Edit>,
    pub sites: Vec<Site>,
    /// Where `mut` goes in each file, so that an edit can assign to a variable.
    pub mutable: Vec<(String, usize)>,
    pub lines: HashMap<Place, Line>,
    pub graph: Graph,
}

impl Survey {
    pub fn line(&self, place: &Place) -> Line {
        self.lines.get(place).copied().unwrap_or_default()
    }

    /// The name of the function that a line is in.
    pub fn function_at(&self, place: &Place) -> Option<&str> {
        Some(&self.graph.nodes[self.graph.at(place)?].name)
    }

    /// The line of the test for the first base case of the function that a line is in.
    pub fn base_case_near(&self, place: &Place) -> Option<Place> {
        let function = self.graph.at(place)?;
        let bases = self.lines.iter().filter(|(at, line)| {
            line.part == Some(Part::BaseCase) && self.graph.at(at) == Some(function)
        });
        bases.map(|(at, _)| at.clone()).min()
    }

    /// Whether the function of this name may run the edited code.
    pub fn runs(&self, name: &str, edit: &Edit) -> bool {
        let mut named = self
            .graph
            .nodes
            .iter()
            .enumerate()
            .filter(|it| it.1.name == name)
            .peekable();
        // What the file does not declare, such as a driver, may run anything.
        named.peek().is_none()
            || named.any(|(at, it)| at == edit.function || it.reaches.contains(&edit.function))
    }

    pub fn is_recursive(&self, name: &str) -> bool {
        self.graph
            .nodes
            .iter()
            .enumerate()
            .any(|(at, it)| it.name == name && it.reaches.contains(&at))
    }

    /// The sources with one edit made.
    pub fn apply(&self, edit: &Edit, sources: &Sources) -> Sources {
        let (mut sources, mut changes) = (sources.clone(), edit.changes.clone());
        changes.sort_by_key(|(site, _)| {
            std::cmp::Reverse((self.sites[*site].bytes.start, self.sites[*site].bytes.end))
        });
        for (site, text) in changes {
            let site = &self.sites[site];
            sources
                .entry(site.file.clone())
                .and_modify(|source| source.replace_range(site.bytes.clone(), &text));
        }
        sources
    }
}

/// Which functions can call which.
#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
}

pub struct Node {
    pub name: String,
    pub file: String,
    pub lines: RangeInclusive<u32>,
    /// The functions that a call of it can lead to.
    pub reaches: BTreeSet<usize>,
}

impl Graph {
    /// The innermost function that holds a line.
    pub fn at(&self, place: &Place) -> Option<usize> {
        self.nodes
            .iter()
            .rposition(|it| it.file == place.file && it.lines.contains(&place.line))
    }

    /// Whether each of two functions can lead to the other.
    pub fn are_mutual(&self, one: usize, other: usize) -> bool {
        self.nodes[one].reaches.contains(&other) && self.nodes[other].reaches.contains(&one)
    }
}
