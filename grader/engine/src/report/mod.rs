//! A graded exercise, as terminal text and as JSON.

pub mod exercise;
pub mod json;
pub mod rows;
pub mod style;
