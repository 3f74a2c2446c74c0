//! The stills of the figures in which the reader builds a recursion, or drills.

use super::Draw;

pub const STILLS: &[(&str, Draw)] = &[];
