//! The functions and statements of an instrumented program, by their numbers.

use super::place::Place;
use serde::Deserialize;

/// One of the student's functions or closures.
#[derive(Clone, Debug, Deserialize)]
pub struct Function {
    pub name: String,
    pub place: Place,
    pub is_closure: bool,
    /// For a closure, the number of the named function that it is written in.
    pub owner: Option<usize>,
    /// The parameters whose values a trace shows. The tower is left out.
    pub parameters: Vec<String>,
    /// Whether it returns anything.
    pub returns: bool,
    /// Whether it can hand back more than a number: a list, a peg, a change to an argument.
    pub carries: bool,
    /// Which of `parameters` are `&mut`.
    pub changed: Vec<usize>,
    /// Which of them look like a memo, and so do not make one call differ from another.
    pub memos: Vec<usize>,
    /// What it returns when it leaves in a way that the trace does not see, as by Rust's `?`.
    pub unseen_result: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct StatementMark {
    pub place: Place,
    /// On the mark that opens a loop's body: the mark of the loop's own statement.
    pub lap_of: Option<u32>,
}

/// What the numbers in the harness's answers stand for.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Map {
    pub functions: Vec<Function>,
    pub marks: Vec<StatementMark>,
    /// Whether some function that might be recursive has no guard.
    pub has_blind_spot: bool,
    /// Whether something outlives a call, as a `static` does, through which any function might pass moves on.
    pub has_globals: bool,
    /// Whether it has code that can misuse memory.
    #[serde(default)]
    pub has_unsafe: bool,
}

impl Map {
    pub fn place(&self, mark: u32) -> Option<&Place> {
        Some(&self.marks.get(mark.checked_sub(1)? as usize)?.place)
    }

    /// Where a function of this name is declared.
    pub fn declaration(&self, name: &str) -> Option<&Place> {
        let name = crate::text::last_name(name);
        let found = self.functions.iter().find(|found| found.name == name)?;
        Some(&found.place)
    }

    /// The loop that went round most often for each time that it began, if any went round a lot.
    /// One that began only once may have had long loops inside it, so fewer of its laps are a lot.
    pub fn busiest_loop(&self, hits: &[u64]) -> Option<&Place> {
        let hits = |mark: u32| hits.get(mark as usize).copied().unwrap_or(0);
        let loops = self.marks.iter().zip(1..).filter_map(|(mark, number)| {
            let starts = hits(mark.lap_of?).max(1);
            let (laps, a_lot) = (hits(number) / starts, if starts == 1 { 200 } else { 1000 });
            (laps >= a_lot).then_some((laps, &mark.place))
        });
        Some(loops.max_by_key(|&(laps, _)| laps)?.1)
    }
}
