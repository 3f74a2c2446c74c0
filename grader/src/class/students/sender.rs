//! Whom a submission is from, and by which platform.

use crate::class::time::Time;
use crate::paths::extension;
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
    /// Canvas gives a returned file the name of the attachment that it answers, which is this.
    pub reply_name: Option<String>,
}

/// What a returned file must be, to open under the name that the platform gives it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReplyFormat {
    Text,
    Zip,
    Tar,
    TarGz,
    /// One that the grader cannot write.
    Other,
}

impl Sender {
    pub fn reply_format(&self) -> ReplyFormat {
        match &*extension(self.reply_name.as_deref().unwrap_or_default()) {
            "zip" => ReplyFormat::Zip,
            "tar" => ReplyFormat::Tar,
            "gz" | "tgz" => ReplyFormat::TarGz,
            "7z" | "rar" | "xz" | "bz2" | "zst" | "jar" | "pdf" | "doc" | "docx" | "odt"
            | "pages" | "ipynb" | "png" | "jpg" | "jpeg" | "heic" | "gif" | "exe" => {
                ReplyFormat::Other
            }
            _ => ReplyFormat::Text,
        }
    }

    /// The same for all that one student hands in, in any download.
    pub fn key(&self) -> String {
        match &self.id {
            Some(id) => format!("id {id}"),
            None => format!("name {}", self.student),
        }
    }
}
