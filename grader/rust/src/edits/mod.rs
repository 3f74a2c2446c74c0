//! Every small edit that could be made to a piece of work, and one program that holds many of them.

mod confusable;
mod expressions;
mod rearranging;
mod statements;
mod structure;
pub mod switches;
#[cfg(test)]
mod tests;
mod typing;
mod undoing;

use crate::parsing::{parse_file, with_room_to_parse};
use anyhow::Result;
use hanoi_engine::source::{Sources, Survey};

pub fn survey(sources: &Sources) -> Result<Survey> {
    Ok(with_room_to_parse(|| {
        let files: Vec<_> = sources
            .iter()
            .filter_map(|(name, text)| Some((&**name, &**text, parse_file(text)?)))
            .collect();
        let functions = structure::functions(&files);
        let mut survey = Survey {
            graph: structure::graph(&functions),
            ..Survey::default()
        };
        let declared = typing::Declared::of(&files, &functions);
        for number in 0..functions.len() {
            statements::survey(&mut survey, &functions, number, &declared);
        }
        survey
    })?)
}
