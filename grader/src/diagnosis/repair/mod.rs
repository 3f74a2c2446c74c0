//! Finds the line at fault by experiment: compiles many small edits into one program, and tries each.

mod confusable;
mod expressions;
mod rearranging;
mod search;
mod statements;
mod structure;
mod switches;
#[cfg(test)]
mod tests;
mod typing;
mod undoing;

pub use search::{Found, Trials, search};

use crate::runner::{Place, Sources, parse_file, with_room_to_parse};
use anyhow::Result;
use std::collections::HashMap;
use std::ops::Range;
use structure::Graph;

/// The three parts of a recursive function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    BaseCase,
    SmallerCall,
    RemainingWork,
}

impl Part {
    pub fn topic(self) -> &'static str {
        match self {
            Part::BaseCase => "base-case",
            Part::SmallerCall => "smaller-call",
            Part::RemainingWork => "remaining-work",
        }
    }
}

/// A piece of source that edits can stand in for, switched at run time.
struct Site {
    file: String,
    bytes: Range<usize>,
    form: Form,
    function: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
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
    statement: u32,
    function: usize,
    /// Each site that it changes, and the text that stands there then.
    changes: Vec<(usize, String)>,
    /// From 1, for one word, to 5, for a new statement.
    pub cost: u8,
    /// Such as "change `n` to `n - 1`".
    pub words: String,
    /// Whether it adds a statement and changes none.
    pub adds: bool,
    /// Whether what it adds takes back the change that its line makes.
    pub undoes: bool,
    pub part: Option<Part>,
    pub topic: Option<&'static str>,
    /// Whether it could make the compiler complain of some other line.
    is_risky: bool,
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
    sites: Vec<Site>,
    /// Where `mut` goes in each file, so that an edit can assign to a variable.
    mutable: Vec<(String, usize)>,
    lines: HashMap<Place, Line>,
    graph: Graph,
}

impl Survey {
    pub fn of(sources: &Sources) -> Result<Survey> {
        Ok(with_room_to_parse(|| {
            let files: Vec<_> = sources
                .iter()
                .filter_map(|(name, text)| Some((&**name, &**text, parse_file(text)?)))
                .collect();
            let functions = structure::functions(&files);
            let mut survey = Survey {
                graph: Graph::of(&functions),
                ..Survey::default()
            };
            let declared = typing::Declared::of(&files, &functions);
            for number in 0..functions.len() {
                statements::survey(&mut survey, &functions, number, &declared);
            }
            survey
        })?)
    }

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
