//! One call of a function, and what is wanted of it.

use super::positions::Position;
use crate::exercise::{Check, Doubt, Measure, Moves, Recorded};
use crate::interface::Signature;
use crate::run::Call;
use crate::topic::Topic;
use crate::wire::Answer;
use hanoi_core::solver::Puzzle;
use hanoi_kit::{London, Peg};
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone)]
pub struct Case {
    pub check: Arc<Check>,
    pub function: Arc<Signature>,
    pub call: Call,
    pub want: Want,
    /// Its number of disks, or else its first number or length.
    pub size: Option<u32>,
    pub leeway: Leeway,
    pub limits: Vec<Limit>,
    /// The ways in which the exercise may not mean to include it.
    pub doubts: BTreeSet<Doubt>,
    /// Whether no stated range promises that a right answer's numbers stay within their types.
    pub may_overflow: bool,
    /// Whether it is one of the check's `cases`.
    pub is_authors: bool,
    /// What sets it apart from the cases before it, as a topic of advice.
    pub topic: Option<Topic>,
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
    /// Too much work, in an answer whose work was seen to grow.
    Growing,
    /// Still making moves when the time ends.
    SlowMoves,
    /// Too much work, depth or memory.
    Large,
    /// Anything but a wrong answer, since the solution too fails on some cases so large.
    Far,
}

#[derive(Clone, Copy)]
pub struct Limit {
    pub measure: Measure,
    pub most: u64,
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
        check: &Arc<Check>,
        function: &Arc<Signature>,
        call: Call,
        want: Want,
        size: usize,
    ) -> Case {
        Case {
            check: check.clone(),
            function: function.clone(),
            call,
            want,
            size: Some(size as u32),
            leeway: Leeway::None,
            limits: Vec::new(),
            doubts: BTreeSet::new(),
            may_overflow: false,
            is_authors: false,
            topic: None,
        }
    }

    /// A wrong base case shows in such a case. An early return that is wrong only in larger ones is part of the step.
    pub fn is_near_the_base(&self) -> bool {
        self.recorded()
            .is_none_or(|recorded| recorded.effort.depth <= 1)
    }

    /// What the solution gave, if that is what is wanted.
    pub fn recorded(&self) -> Option<&Recorded> {
        match &self.want {
            Want::Answer(recorded) => Some(recorded),
            _ => None,
        }
    }

    pub fn is_certain(&self) -> bool {
        self.doubts.is_empty()
    }

    /// Whether the author has said that this counts for the case's function, or that it does not.
    pub fn counts(&self, doubt: &Doubt) -> Option<bool> {
        let key = doubt.key(&self.function.name);
        self.check.settings.counts.get(&key).copied()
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
            Want::Answer(recorded) => recorded.effort.steps,
            Want::Moves(.., fewest) => fewest.saturating_mul(10),
            _ => 0,
        }
    }
}

/// A case, and what the work made of it.
#[derive(Clone)]
pub struct Attempt {
    pub case: Case,
    pub answer: Rc<Answer>,
    pub is_right: bool,
}

impl Attempt {
    pub fn wrong(case: Case, answer: Rc<Answer>) -> Attempt {
        Attempt {
            case,
            answer,
            is_right: false,
        }
    }
}
