//! The still of the figure that checks the reader's proof.

use super::Draw;

pub const STILLS: &[(&str, Draw)] = &[];
