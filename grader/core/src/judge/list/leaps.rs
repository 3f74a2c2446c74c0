//! Playing a list a stretch at a time.
//!
//! A stretch of moves meets only the disks that it moves and the one under those on each peg. Where a
//! stretch has been played legally among the very same disks before, it is not played again.

use super::claims::MoveDecoder;
use crate::judge::{Fault, Playthrough, Why};
use crate::notation::{Gives, MOST_NAMES, MoveList, TapeMove};
use hanoi_kit::{Board, Disk, Move, Peg};
use std::collections::{BTreeSet, HashMap};

const MOST_REMEMBERED: usize = 1 << 13;

/// What a stretch does to each peg's height: in all, and at its lowest.
#[derive(Clone, Copy, Default)]
pub struct HeightChange {
    pub gain: i64,
    pub lowest: i64,
}

pub fn changes(moves: impl Iterator<Item = Move>) -> [HeightChange; 8] {
    let mut changes = [HeightChange::default(); 8];
    for step in moves {
        let source = &mut changes[step.from.index()];
        source.gain -= 1;
        source.lowest = source.lowest.min(source.gain);
        changes[step.to.index()].gain += 1;
    }
    changes
}

/// The disks whose places decide what a stretch's moves are. A move that names its source needs none.
fn placed_disks(list: &MoveList, stretch: &[TapeMove]) -> Vec<u32> {
    let disks = stretch.iter().filter(|_| list.gives != Gives::Pegs);
    let disks: BTreeSet<u32> = disks.filter_map(|entry| entry.disk()).collect();
    disks.into_iter().collect()
}

/// The upper disks of each peg.
type Tops = Vec<Vec<Disk>>;

/// `unmet` says how many disks at the bottom of each peg are left out.
fn tops(board: &Board, unmet: &[usize]) -> Tops {
    let top = |&peg: &Peg| board.stack(peg)[unmet[peg.index()]..].to_vec();
    board.pegs().iter().map(top).collect()
}

fn with_tops(board: &Board, unmet: &[usize], tops: &Tops) -> Board {
    let stack = |&peg: &Peg| [&board.stack(peg)[..unmet[peg.index()]], &tops[peg.index()]].concat();
    Board::from_stacks(board.rules(), board.pegs().iter().map(stack).collect())
}

pub fn play(list: &MoveList, pegs: [Peg; MOST_NAMES], start: &Board) -> Playthrough {
    let (mut play, mut decoder) = (Playthrough::new(start), MoveDecoder::new(list, pegs, start));
    let stretches: Vec<_> = list
        .tape
        .distinct()
        .map(|stretch| (stretch, placed_disks(list, stretch)))
        .collect();
    let mut all_changes = HashMap::new();
    let mut known: HashMap<_, (Tops, Vec<Option<Peg>>)> = HashMap::new();
    for id in list.tape.order() {
        let (stretch, disks) = &stretches[id];
        let id = (id, decoder.places(disks));
        if all_changes.len() > MOST_REMEMBERED {
            all_changes.clear();
        }
        let changes = all_changes.entry(id.clone()).or_insert_with(|| {
            let mut decoder = decoder.clone();
            changes(
                stretch
                    .iter()
                    .map_while(|&entry| Some(decoder.claim(entry)?.step)),
            )
        });
        let unmet = |&peg: &Peg| {
            let met = changes[peg.index()].lowest.unsigned_abs() as usize + 1;
            play.board.stack(peg).len().saturating_sub(met)
        };
        let unmet: Vec<usize> = start.pegs().iter().map(unmet).collect();
        let key = (id, tops(&play.board, &unmet));
        if let Some((after, places)) = known.get(&key) {
            decoder.put(disks, places);
            play.board = with_tops(&play.board, &unmet, after);
            play.moves += stretch.len() as u64;
            continue;
        }
        for &entry in *stretch {
            match decoder.claim(entry) {
                Some(claim) => play.make(claim),
                None => stop(&mut play, Why::NoSuchDisk(entry.disk().unwrap_or(0))),
            }
        }
        if play.fault.is_some() {
            break;
        }
        if known.len() < MOST_REMEMBERED {
            known.insert(key, (tops(&play.board, &unmet), decoder.places(disks)));
        }
    }
    if list.broken.is_some() {
        stop(&mut play, Why::NotOneMove);
    }
    play.moves = list.tape.moves() + u64::from(list.broken.is_some());
    play
}

fn stop(play: &mut Playthrough, why: Why) {
    let number = play.moves + 1;
    play.fault.get_or_insert(Fault { number, why });
}
