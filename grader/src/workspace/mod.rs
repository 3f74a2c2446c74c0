//! A student's folder: finding it, reading their work from it, and never losing any.

mod folder;
mod init;
mod practice;
mod progress;
mod stored;
mod submit;
mod workflow;

pub use folder::{USUAL_NAME, Workspace, possible_roots};
pub use init::{Initialised, KIT_MANIFEST, init};
pub(crate) use init::{add_own, add_problem, language_in};
pub use practice::SetProblem;
pub use progress::{SavedProgress, Standing};
pub use submit::{TASK_FILE, TASKS};
pub use workflow::Repository;
