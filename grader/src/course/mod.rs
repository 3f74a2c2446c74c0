//! The one road from a piece of work to its verdict, and to a trace of it.

mod explaining;
mod grading;
mod scratch;
mod tracing;

pub use crate::checks::{Evidence, Failure, Kind, Repair, Scene, Status};
pub use crate::exercise::{
    Check, Definition, EXERCISES, Exercise, LARGEST_FILE, PROOF, Reading, Work, find,
};
pub use crate::runner::Conditions;
pub use grading::{Graded, Printed, Scored, grade, marks_only};
pub use tracing::{Traced, trace};

pub(crate) use explaining::{Explained, explain_all};
pub(crate) use grading::grade_in_stages;
pub(crate) use scratch::trace_file;

/// Choosing which rows of a call tree to show.
pub mod outline {
    pub use crate::runner::outline::*;
}
