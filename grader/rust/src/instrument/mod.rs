//! Splicing guards and marks into a student's source. No line moves, so line numbers stay theirs.

mod revealing;
mod signature;
mod splicer;

pub use splicer::Reach;

use crate::files::is_used;
use crate::parsing::{Size, measure, parse_file, with_room_to_parse};
use hanoi_engine::source::{Map, Place, Sources};
use std::io;

pub enum Instrumented {
    Done(Sources, Map),
    /// Brackets nest more than [`crate::parsing::DEEPEST`] deep here.
    TooDeep(Place),
}

pub fn instrument(sources: &Sources, reach: Reach) -> io::Result<Instrumented> {
    let splice_all = || {
        let mut map = Map::default();
        let mut spliced = Sources::new();
        for (file, text) in sources {
            if let Ok(Size::TooDeep(line)) = text.parse().map(|tokens| measure(&tokens)) {
                let file = file.clone();
                return Instrumented::TooDeep(Place { file, line });
            }
            let text = match parse_file(text).filter(|_| reach != Reach::Nothing) {
                Some(parsed) => splicer::splice(file, text, &parsed, reach, &mut map),
                None => {
                    map.has_blind_spot |= is_used(file, sources);
                    text.clone()
                }
            };
            spliced.insert(file.clone(), text);
        }
        Instrumented::Done(spliced, map)
    };
    with_room_to_parse(splice_all)
}
