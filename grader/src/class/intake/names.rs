//! The names and dates of files, on the disk and in archives.

use crate::text;
use std::time::UNIX_EPOCH;
use std::{fs, io};
use unicode_normalization::UnicodeNormalization;

/// A file's name, in whatever encoding it was written, with its accents composed as a gradebook has them.
pub fn decoded_name(bytes: &[u8]) -> String {
    text::decode(bytes).nfc().collect()
}

/// The minute at which a file on the disk was last changed.
pub fn minute_changed(file: io::Result<fs::Metadata>) -> u64 {
    let changed = file.and_then(|file| file.modified());
    let since = changed
        .ok()
        .and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    since.map_or(0, |since| since.as_secs() / 60)
}

/// The parts of a name in an archive, unless it points out of the archive.
pub fn parts_within(name: &str) -> Option<Vec<&str>> {
    let parts: Vec<&str> = name
        .split('/')
        .filter(|part| !["", "."].contains(part))
        .collect();
    (!parts.contains(&"..")).then_some(parts)
}
