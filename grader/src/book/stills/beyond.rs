//! The stills of the part "Beyond the tower".

use super::Draw;

pub const STILLS: &[(&str, Draw)] = &[];
