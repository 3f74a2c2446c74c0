//! Every small edit that could be made to a piece of work, in any language.
//!
//! `walk` finds the spots in each function, and `families` says which families apply at each.

mod borrowed;
mod calls;
mod families;
mod gaps;
mod insertions;
mod lender;
mod operators;
mod returns;
mod rewrite;
mod roles;
mod spot;
mod statements;
mod survey;
mod undoing;
mod values;
mod walk;

pub use borrowed::OF_AN_EXPRESSION as LEAST_BORROWED_COST;
pub use survey::{survey, survey_beside};
