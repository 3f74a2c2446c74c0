//! The first move that brings the goal no closer.

use crate::solver::Puzzle;
use crate::text::counted;
use hanoi_kit::{Board, Move};
use num_bigint::BigUint;
use std::fmt;

/// It prints as a few sentences.
#[derive(Clone, Debug)]
pub struct Waste {
    /// The move's number, from 1.
    pub number: u64,
    pub step: Move,
    /// The board just before it.
    pub board: Board,
    /// A move that does bring the goal closer, unless the goal was already reached.
    pub better: Option<Move>,
    /// The distance to the goal before the move, and after it.
    pub before: BigUint,
    pub after: BigUint,
}

impl Waste {
    /// Looks among the first `legal` moves. A lost move is never made up, so halving finds the first.
    pub(super) fn first(
        puzzle: &Puzzle,
        mut moves: impl Iterator<Item = Move> + Clone,
        legal: u64,
    ) -> Option<Waste> {
        let distance = |board: &Board| Some(puzzle.distance(board)?.moves);
        let shortest = distance(puzzle.start())?;
        let mut board = puzzle.start().clone();
        // No move up to `clean` is wasted; one up to `wasted` is, unless that is past the end.
        let (mut clean, mut wasted) = (0, legal + 1);
        while clean + 1 < wasted {
            let middle = clean.midpoint(wasted);
            let (mut later, mut rest) = (board.clone(), moves.clone());
            for _ in clean..middle {
                later.apply(rest.next()?).ok()?;
            }
            if distance(&later)? + middle <= shortest {
                (clean, board, moves) = (middle, later, rest);
            } else {
                wasted = middle;
            }
        }
        let step = moves.next().filter(|_| wasted <= legal)?;
        let mut later = board.clone();
        later.apply(step).ok()?;
        Some(Waste {
            number: wasted,
            step,
            better: puzzle.solution_from(&board)?.moves().next(),
            before: distance(&board)?,
            after: distance(&later)?,
            board,
        })
    }
}

impl fmt::Display for Waste {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Waste { number, step, .. } = self;
        write!(f, "Move {number}, {step}, is the first wasted move: ")?;
        let Some(better) = self.better else {
            return f.write_str("the puzzle was already solved.");
        };
        let before = counted(&self.before, "move");
        let still = if self.after == self.before {
            "still "
        } else {
            ""
        };
        write!(
            f,
            "the goal is {before} away before it, and {still}{} after it. The move {better} would have come closer.",
            self.after
        )
    }
}
