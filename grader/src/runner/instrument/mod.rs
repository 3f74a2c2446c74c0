//! Splicing guards and marks into a student's source. No line moves, so line numbers stay theirs.

mod bounds;
mod revealing;
mod signature;
mod splicer;

pub use bounds::{DEEPEST, parse, parse_file};
pub use signature::Function;

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::{io, thread};

/// Each file's text, under its path in the exercise's folder, such as `src/lib.rs`.
pub type Sources = BTreeMap<String, String>;

/// A line of the student's work.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Place {
    pub file: String,
    pub line: u32,
}

/// How much is spliced in. When a file that compiles stops compiling, the next is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Everything, and `Debug` is added where a type or a type parameter lacks it.
    Revealing,
    Everything,
    /// Closures, `const` functions and returned values are left alone.
    PlainFunctions,
    /// Only what counts calls and the laps of loops.
    Counters,
    Nothing,
}

#[derive(Clone, Debug)]
pub struct Mark {
    pub place: Place,
    /// On the mark that opens a loop's body: the mark of the loop's own statement.
    pub lap_of: Option<u32>,
}

/// What the numbers in the harness's answers stand for.
#[derive(Clone, Debug, Default)]
pub struct Map {
    pub functions: Vec<Function>,
    pub marks: Vec<Mark>,
    /// Whether some function that might be recursive has no guard.
    pub has_blind_spot: bool,
    /// Whether there is a `static`, through which any function might pass moves on.
    pub has_globals: bool,
}

impl Map {
    pub fn place(&self, mark: u32) -> Option<&Place> {
        Some(&self.marks.get(mark.checked_sub(1)? as usize)?.place)
    }

    /// Where a function of this name is declared.
    pub fn declaration(&self, name: &str) -> Option<&Place> {
        let name = name.rsplit("::").next()?;
        let found = self.functions.iter().find(|found| found.name == name)?;
        Some(&found.place)
    }

    /// The loop that went round most often for each time that it began, if any went round a lot.
    pub fn busiest_loop(&self, hits: &[u64]) -> Option<&Place> {
        let hits = |mark: u32| hits.get(mark as usize).copied().unwrap_or(0);
        let loops = self.marks.iter().zip(1..).filter_map(|(mark, number)| {
            Some((hits(number) / hits(mark.lap_of?).max(1), &mark.place))
        });
        let (laps, place) = loops.max_by_key(|&(laps, _)| laps)?;
        (laps >= 1000).then_some(place)
    }
}

pub enum Instrumented {
    Done(Sources, Map),
    /// Brackets nest more than [`DEEPEST`] deep here.
    TooDeep(Place),
}

pub fn instrument(sources: &Sources, reach: Reach) -> io::Result<Instrumented> {
    let splice_all = || {
        let mut map = Map::default();
        let mut spliced = Sources::new();
        for (file, text) in sources {
            if let Ok(bounds::Size::TooDeep(line)) = text.parse().map(|it| bounds::measure(&it)) {
                let file = file.clone();
                return Instrumented::TooDeep(Place { file, line });
            }
            let text = match parse_file(text).filter(|_| reach != Reach::Nothing) {
                Some(parsed) => splicer::splice(file, text, &parsed, reach, &mut map),
                None => {
                    map.has_blind_spot |= may_be_used(file, sources);
                    text.clone()
                }
            };
            spliced.insert(file.clone(), text);
        }
        Instrumented::Done(spliced, map)
    };
    with_room_to_parse(splice_all)
}

/// Runs a job that parses. The parser recurses, and keeps every text that it has read until its
/// thread ends.
pub fn with_room_to_parse<T: Send>(job: impl FnOnce() -> T + Send) -> io::Result<T> {
    thread::scope(|scope| {
        let parser = thread::Builder::new().stack_size(bounds::STACK);
        let parsed = parser.spawn_scoped(scope, job)?.join();
        parsed.map_err(|_| io::Error::other("the parser panicked"))
    })
}

/// False for an old copy left beside the real files, which no other file mentions.
fn may_be_used(file: &str, sources: &Sources) -> bool {
    let module = file.trim_end_matches(".rs").trim_end_matches("/mod");
    let module = module.rsplit('/').next().unwrap_or(module);
    let mentions =
        |text: &String| text.contains(&format!("mod {module}")) || text.contains(".rs\"");
    file == super::ROOT || sources.values().any(mentions)
}
