//! The instructor's job: from a platform's download to marks, feedback and a page about the class.

mod assignment;
mod decisions;
mod feedback_names;
mod gradescope;
mod grading;
mod grouping;
mod history;
mod intake;
mod item_json;
mod mark;
mod output;
mod points;
mod row;
mod run;
mod sheet;
mod spreadsheet;
mod starter;
mod store;
mod students;
mod table;
mod time;

pub use assignment::items::Assignment;
pub use gradescope::autograder::{autograde, rehearse};
pub use gradescope::export::{Container, export};
pub use grading::launcher::Guarding;
pub use grading::worker::serve;
pub use item_json::ItemJson;
pub use output::folder::{FEEDBACK_ZIP, WrittenFiles};
pub use output::graded::GradedClass;
pub use points::{mean, rounded};
pub use run::GradingRun;
pub use sheet::reading::Sheet;
pub use sheet::upload::Upload;
pub use starter::task_folder::TaskFolder;
pub use starter::tasks::task_starter;
pub use starter::workspace::starter;
