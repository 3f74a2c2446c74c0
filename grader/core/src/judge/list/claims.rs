//! A list's entries as moves on a board.

use crate::judge::Claim;
use crate::notation::{Gives, MOST_NAMES, MoveList, TapeMove, TapeMoves};
use hanoi_kit::{Board, Move, Peg};

/// It ends early at a disk that the board does not have, in a list that names no source.
#[derive(Clone)]
pub struct Claims<'a> {
    entries: TapeMoves<'a>,
    decoder: MoveDecoder,
}

#[derive(Clone)]
pub(super) struct MoveDecoder {
    gives: Gives,
    pegs: [Peg; MOST_NAMES],
    /// What to add to the list's number for a disk.
    offset: u32,
    peg_count: usize,
    /// Where each disk is said to be, smallest first.
    places: Vec<Peg>,
}

impl<'a> Claims<'a> {
    pub(super) fn new(list: &'a MoveList, pegs: [Peg; MOST_NAMES], start: &Board) -> Claims<'a> {
        let (entries, decoder) = (list.tape.entries(), MoveDecoder::new(list, pegs, start));
        Claims { entries, decoder }
    }
}

impl MoveDecoder {
    pub fn new(list: &MoveList, pegs: [Peg; MOST_NAMES], start: &Board) -> MoveDecoder {
        MoveDecoder {
            gives: list.gives,
            pegs,
            offset: list.counts_from_zero().into(),
            peg_count: start.pegs().len(),
            places: start.position().into_iter().rev().collect(),
        }
    }

    /// Where these disks are said to be. They have the list's own numbers.
    pub fn places(&self, disks: &[u32]) -> Vec<Option<Peg>> {
        let place = |disk| self.places.get(self.index(disk)?).copied();
        disks.iter().copied().map(place).collect()
    }

    pub fn put(&mut self, disks: &[u32], places: &[Option<Peg>]) {
        for (&disk, &place) in disks.iter().zip(places) {
            if let Some((at, place)) = self.index(disk).zip(place) {
                self.places[at] = place;
            }
        }
    }

    fn index(&self, disk: u32) -> Option<usize> {
        ((disk + self.offset) as usize).checked_sub(1)
    }

    #[inline]
    pub fn claim(&mut self, entry: TapeMove) -> Option<Claim> {
        let disk = entry.disk().map(|disk| disk + self.offset);
        let mut step = Move::new(self.pegs[entry.from()], self.pegs[entry.to()]);
        if self.gives != Gives::Pegs {
            let at = self.index(entry.disk()?)?;
            let place = self.places.get_mut(at)?;
            if self.gives == Gives::Direction {
                let onward = [self.peg_count - 1, 1][entry.to()];
                step.to = Peg::from_index((place.index() + onward) % self.peg_count);
            }
            step.from = std::mem::replace(place, step.to);
        }
        Some(Claim { step, disk })
    }
}

impl Iterator for Claims<'_> {
    type Item = Claim;

    #[inline]
    fn next(&mut self) -> Option<Claim> {
        self.decoder.claim(self.entries.next()?)
    }
}
