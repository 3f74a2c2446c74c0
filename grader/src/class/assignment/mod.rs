//! What is set: exercises and tasks, their points, and the rules for credit and lateness.

pub mod credit;
pub mod items;
pub mod lateness;
pub mod reading;
pub mod task;
pub mod writing;
pub mod written_task;
