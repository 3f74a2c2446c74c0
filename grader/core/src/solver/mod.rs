//! The reference: shortest solutions, counts and distances for every rule set.
//!
//! [`PuzzleOptions`] describe a [`Puzzle`]. Its [`Solution`] is a short plan of nested tower transfers,
//! which gives its length, its moves, and any one move or position without making the others.

mod bicolor;
mod count;
pub mod frame_stewart;
mod magnetic;
mod methods;
mod options;
mod plan;
mod puzzle;
mod search;
mod solution;
mod three_pegs;

pub use count::{Certainty, Count};
pub use methods::Method;
pub use options::{MOST_DISKS, PuzzleOptions, find_peg};
pub(crate) use options::{peg_lettered, peg_named};
pub use puzzle::{Puzzle, letters};
pub use solution::Solution;
