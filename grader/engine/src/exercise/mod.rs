//! An exercise, loaded from its files. The course's own and an instructor's are the same type.

mod advice;
mod book;
mod bound;
mod check;
mod doubt;
mod hints;
mod loaded;
mod loading;
mod package;
mod recording;
mod recurrence;
mod scalar;
mod settings;
mod stub;
pub(crate) mod task;
mod validation;
mod values;
mod work;

pub use advice::Occasion;
pub use book::{Book, Reading};
pub use bound::Measure;
pub use check::Check;
pub use doubt::Doubt;
pub use hints::{Hint, PROOF_PART};
pub use loaded::{Author, Exercise, folder_of};
pub use package::{HINTS, PAGE, Package, SETTINGS, STUB, WRITTEN};
pub use recording::{Effort, Recorded, Recording};
pub use settings::{CheckKind, Mostly, Moves, Order, Recursion, Settings, Shape, Sizes, Span};
pub use work::{PROOF, Work};
