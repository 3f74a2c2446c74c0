//! Whom a submission is from, and by which platform.

use super::time::Time;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Platform {
    #[default]
    Plain,
    Canvas,
    /// Canvas, with the students' names hidden.
    Anonymous,
    Moodle,
    Blackboard,
    /// One of those, in a marks folder that does not say which.
    Forgotten,
}

/// The student or group that a submission is from, as its names say.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sender {
    pub student: String,
    /// The platform's own name for them, which its gradebook matches on.
    pub id: Option<String>,
    /// Another id that the same names could mean.
    pub other_id: Option<String>,
    pub platform: Platform,
    pub late: bool,
    pub handed_in: Option<Time>,
    /// How a file's path in a zip must begin for the platform to return it to them.
    pub reply: Option<String>,
}

impl Sender {
    /// The same for all that one student hands in, in any download.
    pub fn key(&self) -> String {
        match &self.id {
            Some(id) => format!("id {id}"),
            None => format!("name {}", self.student),
        }
    }
}
