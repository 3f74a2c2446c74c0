//! Paths written with `/` on every system, as they are in an archive, a submission and a piece of work.

use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// The last part of a path.
pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// In lower case, and empty if there is none.
pub fn extension(path: &str) -> String {
    file_name(path)
        .rsplit_once('.')
        .map_or_else(String::new, |(_, extension)| extension.to_lowercase())
}

/// A file's name without its extension.
pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// What tools and systems leave beside the work.
pub fn is_clutter(part: &str) -> bool {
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

/// The files under a folder in name order, each with its path from that folder. A file or a folder
/// whose name `is_skipped` is left out, and so is whatever cannot be listed.
pub fn files_under(folder: &Path, is_skipped: fn(&str) -> bool) -> Vec<(String, PathBuf)> {
    let is_entered = |entry: &DirEntry| !is_skipped(&entry.file_name().to_string_lossy());
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name();
    let entries = walk.into_iter().filter_entry(is_entered).flatten();
    let named = |path: PathBuf| {
        let name = path.strip_prefix(folder).ok()?.to_string_lossy();
        Some((name.replace('\\', "/"), path))
    };
    let files = entries
        .map(DirEntry::into_path)
        .filter(|path| path.is_file());
    files.filter_map(named).collect()
}
