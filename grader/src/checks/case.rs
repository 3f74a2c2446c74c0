//! One call of a function, and what is wanted of it.

use super::failure::Kind;
use super::positions::Position;
use crate::exercise::{Check, Moves, Recorded};
use crate::runner::interface::Signature;
use crate::runner::wire::{Answer, End};
use crate::runner::{Call, Map};
use crate::solver::Puzzle;
use hanoi_kit::{London, Peg};
use std::rc::Rc;

#[derive(Clone)]
pub struct Case {
    pub check: &'static Check,
    pub function: &'static Signature,
    pub call: Call,
    pub want: Want,
    /// Its number of disks, or else its first number or length.
    pub size: Option<u32>,
    pub leeway: Leeway,
    /// What sets it apart from the cases before it, as a topic of advice.
    pub topic: Option<&'static str>,
}

#[derive(Clone)]
pub enum Want {
    /// What the solution gave.
    Answer(Recorded),
    /// Moves that solve the puzzle, and the fewest that are known to.
    Moves(Puzzle, Demand, u64),
    Neighbours(Position),
    Path([Position; 2], Demand),
    /// From one position to the other, with a shortest plan.
    Plan([London; 2], Demand, Vec<(Peg, Peg)>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Demand {
    /// Any legal moves that reach the goal.
    Legal,
    /// And no more of them than the shortest known way takes.
    Shortest,
}

impl From<Moves> for Demand {
    fn from(moves: Moves) -> Demand {
        match moves {
            Moves::Shortest => Demand::Shortest,
            Moves::Legal | Moves::Challenge => Demand::Legal,
        }
    }
}

/// What is forgiven in a case that the exercise does not promise to be within every right answer's reach.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leeway {
    None,
    /// Making a great many calls, where no limit is stated on the size.
    ManyCalls,
    /// Still making moves when the time ends.
    SlowMoves,
    /// Anything but a wrong answer.
    Far,
}

/// What is wrong with what a call gave.
pub struct Flaw {
    pub kind: Kind,
    pub message: String,
    /// Text to show as it stands, such as a board.
    pub exhibit: Option<String>,
    pub move_number: Option<u64>,
}

impl Case {
    /// Whether any legal way will do, however long.
    pub fn is_lenient(&self) -> bool {
        matches!(
            self.want,
            Want::Moves(_, Demand::Legal, _)
                | Want::Path(_, Demand::Legal)
                | Want::Plan(_, Demand::Legal, _)
        )
    }

    pub fn new(
        check: &'static Check,
        function: &'static Signature,
        call: Call,
        want: Want,
        size: usize,
    ) -> Case {
        Case {
            check,
            function,
            call,
            want,
            size: Some(size as u32),
            leeway: Leeway::None,
            topic: None,
        }
    }

    /// Whether its leeway covers a call that gave no answer, in a run that was allowed so many steps.
    pub fn forgives(&self, answer: &Answer, most_steps: u64, map: &Map) -> bool {
        let counts = answer.counts;
        match (self.leeway, &answer.end) {
            (_, End::Returned { .. }) => false,
            (Leeway::Far, _) => true,
            // Very many calls, and not one endless chain of them.
            (Leeway::ManyCalls, End::OutOfTime { .. }) => {
                counts.steps > most_steps
                    && counts.recursive_calls > 1_000
                    && counts.recursive_depth < counts.recursive_calls / 8
                    && !is_in_a_loop(answer, map)
            }
            (Leeway::SlowMoves, End::OutOfTime { .. }) => !answer.moves.is_empty(),
            _ => false,
        }
    }

    /// Its size, where that is a number of disks.
    pub fn disks(&self) -> Option<u32> {
        match self.want {
            Want::Answer(_) => self.size.filter(|_| self.check.settings.size.is_some()),
            Want::Plan(..) => None,
            _ => self.size,
        }
    }

    /// About how many steps a right answer takes, where that is known.
    pub fn steps(&self) -> u64 {
        match &self.want {
            Want::Answer(recorded) => recorded.work[0],
            Want::Moves(.., fewest) => fewest.saturating_mul(10),
            _ => 0,
        }
    }
}

pub fn is_in_a_loop(answer: &Answer, map: &Map) -> bool {
    matches!(&answer.end, End::OutOfTime { hits } if map.busiest_loop(hits).is_some())
}

impl Flaw {
    pub fn new(kind: Kind, message: impl Into<String>) -> Flaw {
        Flaw {
            kind,
            message: message.into(),
            exhibit: None,
            move_number: None,
        }
    }

    pub fn showing(self, exhibit: String) -> Flaw {
        let exhibit = Some(exhibit);
        Flaw { exhibit, ..self }
    }
}

/// A case that the work gets wrong.
#[derive(Clone)]
pub struct Miss {
    pub case: Case,
    pub answer: Rc<Answer>,
}
