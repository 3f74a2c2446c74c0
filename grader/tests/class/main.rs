//! Grading a class, as an instructor does it.

mod archives;
mod assignment;
#[cfg(target_os = "linux")]
mod confinement;
mod decisions;
mod finding;
#[cfg(target_os = "linux")]
mod gradescope;
#[path = "../support/needs.rs"]
mod needs;
mod output;
mod owners;
mod platforms;
mod rerun;
mod reruns_with_sheets;
mod sheets;
mod student;
mod support;
#[cfg(unix)]
mod tasks;
mod term;
mod together;
