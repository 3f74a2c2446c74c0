//! A whole list in little memory, to be replayed at will.
//!
//! The number of disks and the goal are known only at a list's end, so it must be kept. Any program's
//! moves repeat themselves, and a block of moves that has been seen before is stored only once.

use anyhow::{Result, ensure};
use std::collections::HashMap;
use std::slice;

const BLOCK: usize = 1024;
const MOST_DISTINCT_BLOCKS: usize = 1 << 16;
const MOST_MOVES: u64 = 1 << 32;
/// The most disks in a list that is checked.
pub const MOST_DISKS: u32 = 1000;
/// The most names that an entry can tell apart.
pub const MOST_NAMES: usize = 16;

/// One move: four bits for each peg's name, twelve for the disk plus one, and twelve for the lines
/// since the move before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TapeMove {
    bits: u32,
}

impl TapeMove {
    /// Says that the tape holds this move's line in full.
    const FAR: u64 = 0xFFF;

    pub fn new(from: u8, to: u8, disk: Option<u64>) -> Result<TapeMove> {
        ensure!(
            disk <= Some(MOST_DISKS.into()),
            "a move names disk {}, and the limit is {MOST_DISKS} disks",
            disk.unwrap_or(0)
        );
        let disk = disk.map_or(0, |disk| disk as u32 + 1);
        let bits = u32::from(from) | u32::from(to) << 4 | disk << 8;
        Ok(TapeMove { bits })
    }

    #[inline]
    pub fn from(self) -> usize {
        self.bits as usize & 0xF
    }

    #[inline]
    pub fn to(self) -> usize {
        self.bits as usize >> 4 & 0xF
    }

    #[inline]
    pub fn disk(self) -> Option<u32> {
        (self.bits >> 8 & 0xFFF).checked_sub(1)
    }

    #[inline]
    pub(super) fn after(self, lines: u64) -> TapeMove {
        let bits = self.bits | (lines as u32) << 20;
        TapeMove { bits }
    }

    fn lines(self) -> u64 {
        (self.bits >> 20).into()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Tape {
    blocks: Vec<Box<[TapeMove]>>,
    by_hash: HashMap<u64, u16>,
    order: Vec<u16>,
    /// The moves since the last full block.
    tail: Vec<TapeMove>,
    far_lines: Vec<u64>,
    last_line: u64,
}

impl Tape {
    pub fn moves(&self) -> u64 {
        (self.order.len() * BLOCK + self.tail.len()) as u64
    }

    /// The line of the last move.
    pub(super) fn last_line(&self) -> u64 {
        self.last_line
    }

    pub(super) fn push(&mut self, entry: TapeMove, line: u64) -> Result<()> {
        let lines = (line - self.last_line).min(TapeMove::FAR);
        if lines == TapeMove::FAR {
            self.far_lines.push(line);
        }
        self.extend(&[entry.after(lines)], line)
    }

    /// Adds entries that already know their distance in lines. The last is on `line`.
    pub(super) fn extend(&mut self, mut entries: &[TapeMove], line: u64) -> Result<()> {
        self.last_line = line;
        while !entries.is_empty() {
            let fitting;
            (fitting, entries) = entries.split_at(entries.len().min(BLOCK - self.tail.len()));
            self.tail.extend_from_slice(fitting);
            if self.tail.len() == BLOCK {
                self.seal()?;
            }
        }
        Ok(())
    }

    fn seal(&mut self) -> Result<()> {
        ensure!(
            self.moves() <= MOST_MOVES,
            "the list has more than the limit of {MOST_MOVES} moves"
        );
        let mut lanes = [0u64; 4];
        let (groups, _) = self.tail.as_chunks::<8>();
        for entries in groups {
            let (pairs, _) = entries.as_chunks::<2>();
            for (lane, pair) in lanes.iter_mut().zip(pairs) {
                *lane = mix(
                    *lane,
                    u64::from(pair[0].bits) | u64::from(pair[1].bits) << 32,
                );
            }
        }
        let hash = lanes.into_iter().fold(0, mix);
        let differences = |block: &[TapeMove]| {
            block
                .iter()
                .zip(&self.tail)
                .fold(0, |bits, (a, b)| bits | (a.bits ^ b.bits))
        };
        let seen = self.by_hash.get(&hash).copied();
        let id = match seen.filter(|&id| differences(&self.blocks[usize::from(id)]) == 0) {
            Some(id) => id,
            None => {
                ensure!(
                    self.blocks.len() < MOST_DISTINCT_BLOCKS,
                    "the list has more than the limit of {} moves that follow no pattern",
                    MOST_DISTINCT_BLOCKS * BLOCK
                );
                self.blocks.push(self.tail.as_slice().into());
                let id = (self.blocks.len() - 1) as u16;
                self.by_hash.insert(hash, id);
                id
            }
        };
        self.order.push(id);
        self.tail.clear();
        Ok(())
    }

    pub fn entries(&self) -> TapeMoves<'_> {
        TapeMoves {
            tape: self,
            next_block: 0,
            block: [].iter(),
        }
    }

    /// Each different stretch of the list, once.
    pub fn distinct(&self) -> impl Iterator<Item = &[TapeMove]> {
        self.blocks
            .iter()
            .map(|block| &block[..])
            .chain([&self.tail[..]])
    }

    /// The list, as places in [`Tape::distinct`].
    pub fn order(&self) -> impl Iterator<Item = usize> {
        self.order
            .iter()
            .map(|&id| id.into())
            .chain([self.blocks.len()])
    }

    /// The line of each move.
    pub fn lines(&self) -> impl Iterator<Item = u64> {
        let (mut line, mut far_lines) = (0, self.far_lines.iter());
        self.entries().map_while(move |entry| {
            line = match entry.lines() {
                TapeMove::FAR => *far_lines.next()?,
                lines => line + lines,
            };
            Some(line)
        })
    }

    /// How many lines have passed since the last move, if an entry can hold that and `more`.
    pub(super) fn lines_since(&self, line: u64, more: u64) -> Option<u64> {
        Some(line - self.last_line).filter(|&lines| lines + more < TapeMove::FAR)
    }
}

#[inline]
pub(super) fn mix(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(23) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

#[derive(Clone)]
pub struct TapeMoves<'a> {
    tape: &'a Tape,
    next_block: usize,
    block: slice::Iter<'a, TapeMove>,
}

impl Iterator for TapeMoves<'_> {
    type Item = TapeMove;

    #[inline]
    fn next(&mut self) -> Option<TapeMove> {
        if self.block.len() == 0 {
            let Tape {
                blocks,
                order,
                tail,
                ..
            } = self.tape;
            self.block = match order.get(self.next_block) {
                Some(&id) => blocks[usize::from(id)].iter(),
                None if self.next_block == order.len() => tail.iter(),
                None => return None,
            };
            self.next_block += 1;
        }
        self.block.next().copied()
    }
}
