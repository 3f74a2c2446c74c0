//! The author's job: making an exercise from its solution, and finding out whether it is sound.

mod answers;
mod assertions;
mod cases;
mod doctests;
mod example_cases;
mod example_run;
mod examples;
mod new;
mod settings;
mod soundness;
mod starter;
mod survivors;
mod verify;

pub use answers::{OtherAnswer, Tried, read as other_answers};
pub use cases::listed as listed_cases;
pub use new::{new, refresh};
pub use starter::{ensure_solved, for_students};
pub use verify::{Verified, verify};
