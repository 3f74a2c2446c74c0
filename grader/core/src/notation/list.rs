//! A list of moves as it was read, in its own names and with its own line numbers.

use super::remarks::Remarks;
use super::tape::{MOST_NAMES, Tape, TapeMove};
use super::words;
use anyhow::{Result, ensure};
use std::rc::Rc;

/// Stands between the wordings of a shape that has several.
pub const OR: &str = " || ";

/// The shape that has all these wordings.
pub fn joined<'a>(first: &str, others: impl IntoIterator<Item = &'a String>) -> String {
    let others = others.into_iter();
    others.fold(first.to_owned(), |all, other| all + OR + other)
}

/// What each entry of a list says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gives {
    Pegs,
    /// A disk and the peg that it goes to.
    Destination,
    /// A disk and the way that it goes: 0 for left and 1 for right, in place of a peg.
    Direction,
}

#[derive(Clone, Debug)]
pub struct PegName {
    pub text: String,
    /// Where it first appears.
    pub line: u64,
}

#[derive(Clone, Debug)]
pub struct MoveList {
    /// The reading that was used, as `--shape` takes it. Empty if the text has no moves.
    pub shape: String,
    pub gives: Gives,
    pub tape: Tape,
    /// The pegs' names in order of appearance, which is how the tape numbers them.
    pub names: Vec<PegName>,
    pub remarks: Remarks,
    /// The number of disks, in a list of boards.
    pub shown_disks: Option<u32>,
    /// The line of a board that does not follow from the one before. The tape ends there.
    pub broken: Option<u64>,
    /// Reading stopped before the end of the text.
    pub abandoned: bool,
    /// The first lines of the text.
    pub head: Rc<[String]>,
    /// The shapes of the moves that are worded differently from `shape`.
    pub(super) others: Vec<String>,
    /// The lines taken for moves look like calls, or other lines may hold more of them.
    pub(crate) guessed: bool,
}

impl MoveList {
    pub(super) fn new(shape: &str, gives: Gives, head: Rc<[String]>) -> MoveList {
        MoveList {
            shape: shape.to_owned(),
            gives,
            tape: Tape::default(),
            names: vec![],
            remarks: Remarks::default(),
            shown_disks: None,
            broken: None,
            abandoned: false,
            head,
            others: vec![],
            guessed: false,
        }
    }

    /// A `--shape` that takes in every move, however it is worded.
    pub fn wordings(&self) -> String {
        joined(&self.shape, &self.others)
    }

    /// The list without its first moves.
    pub(crate) fn without_first(&self, moves: usize) -> Result<MoveList> {
        let mut tape = Tape::default();
        for (entry, line) in self.tape.entries().zip(self.tape.lines()).skip(moves) {
            let disk = entry.disk().map(u64::from);
            tape.push(
                TapeMove::new(entry.from() as u8, entry.to() as u8, disk)?,
                line,
            )?;
        }
        Ok(MoveList {
            tape,
            ..self.clone()
        })
    }

    /// A name's number, which is new if the name is.
    pub(super) fn name(&mut self, text: &str, line: u64) -> Result<u8> {
        let known = self
            .names
            .iter()
            .position(|name| words::same(&name.text, text));
        if known.is_none() {
            ensure!(
                self.names.len() < MOST_NAMES,
                "by line {line} the moves name more than {MOST_NAMES} pegs when read as `{}`; state their shape with --shape",
                self.shape
            );
            let text = text.to_owned();
            self.names.push(PegName { text, line });
        }
        Ok(known.unwrap_or(self.names.len() - 1) as u8)
    }

    /// The line of a move, counting both from 1.
    pub fn line_of(&self, number: u64) -> Option<u64> {
        self.tape.lines().nth(number as usize - 1).or(self.broken)
    }

    /// A line's text, if it is near enough to the start to have been kept whole.
    pub fn quote(&self, line: u64) -> Option<&str> {
        self.head.get(line as usize - 1).map(String::as_str)
    }

    /// Whether the list calls the smallest disk 0.
    pub fn counts_from_zero(&self) -> bool {
        let labels = || self.tape.entries().take(1000).map(|entry| entry.disk());
        let [zeros, ones] =
            [0, 1].map(|disk| labels().filter(|&label| label == Some(disk)).count());
        zeros > ones || labels().next() == Some(Some(0))
    }
}
