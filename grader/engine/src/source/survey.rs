//! A piece of work's functions, each line's part in their recursion, and the small edits that could be made.

use super::call_graph::CallGraph;
use super::edit::Edit;
use super::model::Model;
use super::part::Part;
use super::place::Place;
use std::collections::HashMap;
use std::sync::LazyLock;

/// What a line does in its function.
#[derive(Default)]
pub struct LineRole {
    pub part: Option<Part>,
    /// Whether it works something out, beyond testing for a base case or passing on smaller calls' answers.
    pub works: bool,
    /// The variables that it declares, and those that it may change.
    pub declares: Vec<String>,
    pub changes: Vec<String>,
    /// The variables of an answer that it gives with no operation, as in `total` or `Some(best)`.
    pub hands_on: Vec<String>,
    /// Whether it is only a call of one of the work's functions, whose value goes nowhere.
    pub is_bare_call: bool,
    /// Whether such a call is given a copy that nothing else holds.
    pub passes_a_copy: bool,
    /// The line of the outermost loop around it.
    pub in_loop: Option<u32>,
}

pub struct Survey {
    pub model: Model,
    pub graph: CallGraph,
    pub roles: HashMap<Place, LineRole>,
    /// Of two repairs that are otherwise as likely, the earlier is shown.
    pub edits: Vec<Edit>,
}

impl Survey {
    pub fn line(&self, place: &Place) -> &LineRole {
        static NO_ROLE: LazyLock<LineRole> = LazyLock::new(LineRole::default);
        self.roles.get(place).unwrap_or(&NO_ROLE)
    }

    /// The name of the function that a line is in.
    pub fn function_at(&self, place: &Place) -> Option<&str> {
        Some(&self.model.routines[self.model.function_at(place)?].name)
    }

    /// The lines of the function that a line is in, in order.
    pub fn lines_beside(&self, place: &Place) -> Vec<(&Place, &LineRole)> {
        let function = self.model.function_at(place);
        let is_beside = |(at, _): &(&Place, _)| self.model.function_at(at) == function;
        let mut lines: Vec<_> = self.roles.iter().filter(is_beside).collect();
        lines.sort_by_key(|(at, _)| *at);
        lines
    }

    /// The variable whose value a line gives as the answer, if other lines have worked that out.
    pub fn closing_value(&self, place: &Place) -> Option<String> {
        let (lines, names) = (self.lines_beside(place), &self.line(place).hands_on);
        let is_changed = |name: &&String| lines.iter().any(|(_, line)| line.changes.contains(name));
        let is_declared =
            |name: &&String| lines.iter().any(|(_, line)| line.declares.contains(name));
        // Several variables that were each set once are put together here.
        let declared = Vec::from_iter(names.iter().filter(is_declared));
        let only = declared.first().copied().filter(|_| declared.len() == 1);
        names.iter().find(is_changed).or(only).cloned()
    }

    /// The line of the test for the first base case of the function that a line is in.
    pub fn base_case_near(&self, place: &Place) -> Option<Place> {
        let mut lines = self.lines_beside(place).into_iter();
        let (first, _) = lines.find(|(_, line)| line.part == Some(Part::BaseCase))?;
        Some(first.clone())
    }

    /// Whether the function of this name may run the edited code.
    pub fn runs(&self, name: &str, edit: &Edit) -> bool {
        let mut named = self.model.functions_named(name).peekable();
        // What the file does not declare, such as a driver, may run anything.
        named.peek().is_none()
            || named.any(|function| {
                function == edit.function || self.graph.leads(function, edit.function)
            })
    }

    pub fn is_recursive(&self, name: &str) -> bool {
        let mut named = self.model.functions_named(name);
        named.any(|function| self.graph.leads(function, function))
    }
}
