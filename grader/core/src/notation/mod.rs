//! Text to moves, and moves to text.
//!
//! `infer` finds a list's shape in its first lines. `reader` then takes the whole text in that shape
//! onto a `tape`, asking `stray` about each piece that does not fit. `text` keeps the beginning,
//! so that the judge can try its rival shapes before it calls a list wrong.

mod account;
mod boards;
mod cache;
mod counts;
mod format;
mod infer;
mod list;
mod names;
mod pieces;
mod reader;
mod remarks;
mod source;
mod stray;
mod tape;
mod template;
mod text;
mod token;
mod words;
mod write;

pub use counts::{CountLine, DisksLine};
pub use list::{Gives, MoveList};
pub use names::Arrangement;
pub use tape::{MOST_DISKS, MOST_NAMES, TapeMove, TapeMoves};
pub(crate) use text::ListText;
pub use write::{NOTATIONS, Writer};
