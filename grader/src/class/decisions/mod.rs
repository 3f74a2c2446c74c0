//! What groups, lateness and the instructor's adjustments make of the marks.

pub mod addressees;
pub mod adjustment;
pub mod adjustments;
pub mod notices;
pub mod overrides;
pub mod penalty;
pub mod rows;
