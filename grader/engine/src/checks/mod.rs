//! Runs an exercise's checks on a piece of work. It finds what is wrong, and leaves where to `diagnosis`.

mod case;
mod doubts;
mod drawing;
mod edge;
mod exam;
mod failure;
mod graph;
mod library;
mod limits;
mod london;
mod nesting;
pub mod oracle;
mod pace;
mod positions;
mod proofs;
mod quirks;
mod recursion;
mod running;
mod sampling;
mod table;
mod tower;
mod trial;
pub mod values;

pub use case::{Attempt, Case, Leeway, Want};
pub use drawing::drawing;
pub use edge::{Edge, only_edges};
pub use exam::{Exam, Finding, Stop};
pub use failure::{Evidence, Failure, Kind, Repair, Scene};
pub use limits::{Excess, excess};
pub use pace::Pace;
pub use running::{Examined, Status, examine};
pub use sampling::{cases_of, cases_of_function, sample};
