//! Runs an exercise's checks on a piece of work. It finds what is wrong, and leaves where to `diagnosis`.

mod case;
mod drawing;
mod exam;
mod failure;
mod graph;
mod library;
mod limits;
mod london;
mod nesting;
pub mod oracle;
mod positions;
mod proofs;
mod recursion;
mod running;
mod sampling;
mod tower;
pub mod values;

pub use case::{Case, Leeway, Miss, Want};
pub use drawing::drawing;
pub use exam::{Exam, Finding, Stop};
pub use failure::{Evidence, Failure, Kind, Repair, Scene};
pub use limits::{Excess, excess};
pub use running::{Examined, Status, cases_of, examine};
pub use sampling::{cases_of_function, sample};
