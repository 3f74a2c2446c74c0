//! The pieces of the Tower of Hanoi: pegs, moves, rules and a board. There is no solver here.
//!
//! The exercises need little more than [`Peg`] and [`Tower`]:
//!
//! ```
//! use hanoi_kit::{Peg, Tower};
//!
//! let mut tower = Tower::new(2, Peg::A);
//! tower.move_disk(Peg::A, Peg::B);
//! assert_eq!(tower.top(Peg::A), Some(2));
//! assert_eq!(tower.top(Peg::B), Some(1));
//! assert_eq!(tower.top(Peg::C), None);
//! ```

mod board;
mod drawing;
mod london;
mod peg;
mod rules;
mod tower;
mod tree;
mod tree_drawing;

pub use board::Board;
pub use london::{Ball, Blocked, London};
pub use peg::{Move, Peg, position};
pub use rules::{Colour, Disk, Illegal, Rules};
pub use tower::Tower;
pub use tree::Tree;
