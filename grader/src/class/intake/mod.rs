//! From a download or a folder to each student's work.

mod answer;
mod archive;
mod files;
mod identify;
mod java;
mod pasted;
mod platform;
mod program;
mod roster;
mod signature;

pub use answer::{Found, is_the_same_code};
pub use files::{Files, TextFile};
pub use identify::Finder;
pub use pasted::unpasted;
pub use program::find_task;
pub use roster::{Roster, Submission};

use super::paths::{extension, file_name};

/// A file's name, in whatever encoding it was written, with its accents composed as a gradebook has them.
fn name(bytes: &[u8]) -> String {
    unicode_normalization::UnicodeNormalization::nfc(&*crate::text::decode(bytes)).collect()
}

/// The minute at which a file on the disk was last changed.
fn changed(file: std::io::Result<std::fs::Metadata>) -> u64 {
    let since = || {
        file.ok()?
            .modified()
            .ok()?
            .duration_since(std::time::UNIX_EPOCH)
            .ok()
    };
    since().map_or(0, |it| it.as_secs() / 60)
}

/// What tools and systems leave beside the work.
pub(super) fn is_clutter(part: &str) -> bool {
    let names = [
        "target",
        "__MACOSX",
        "node_modules",
        "__pycache__",
        "Thumbs.db",
        "desktop.ini",
    ];
    part.starts_with('.') || names.contains(&part)
}

/// The parts of a name in an archive, unless it points out of the archive.
fn parts(name: &str) -> Option<Vec<&str>> {
    let parts: Vec<&str> = name
        .split('/')
        .filter(|part| !["", "."].contains(part))
        .collect();
    (!parts.contains(&"..")).then_some(parts)
}
