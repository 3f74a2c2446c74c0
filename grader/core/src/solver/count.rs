//! How long a shortest solution is, and how sure that is.

use num_bigint::BigUint;
use std::fmt;

/// How sure it is that nothing shorter exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// By a theorem, or by exhaustive search of this very puzzle.
    Proved,
    /// Frame–Stewart on five or more pegs.
    Conjectured,
    /// The construction matches exhaustive search up to this many sizes, and this puzzle has more.
    SearchedUpTo(u32),
}

impl Certainty {
    /// A sentence on what is not proved.
    pub fn caveat(self) -> Option<String> {
        match self {
            Certainty::Proved => None,
            Certainty::Conjectured => Some(
                "That the Frame–Stewart method is shortest on five or more pegs is a conjecture."
                    .to_owned(),
            ),
            Certainty::SearchedUpTo(sizes) => Some(format!(
                "This is the shortest known: exhaustive search confirms the method only up to {sizes} sizes."
            )),
        }
    }
}

/// The length of the shortest known solution. It prints as the number alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    pub moves: BigUint,
    pub certainty: Certainty,
}

impl Count {
    pub fn is_proved(&self) -> bool {
        self.certainty == Certainty::Proved
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.moves.fmt(f)
    }
}
