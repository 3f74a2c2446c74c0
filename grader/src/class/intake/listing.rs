//! What lies at the top of a class's folder, or anywhere in its download.

use super::archive::{self, ArchiveEntry, Quota};
use super::names::{decoded_name, minute_changed, parts_within};
use super::platform::{self, Label};
use super::submission::PartSource;
use crate::catalogue;
use crate::class::store::is_marks_folder;
use crate::class::students::people::People;
use crate::paths::{is_clutter, stem};
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::path::Path;

const MOST_ENTRIES: u64 = 1_000_000;
const MOST_BYTES: u64 = 16 << 30;

pub struct Listed {
    /// From the top of the class. That of a folder in a download ends with an empty part.
    pub path: Vec<String>,
    pub source: PartSource,
}

impl Listed {
    pub fn new(name: String, source: PartSource) -> Listed {
        Listed {
            path: vec![name],
            source,
        }
    }

    pub fn top(&self) -> &str {
        &self.path[0]
    }

    /// Whether its top is a folder.
    pub fn is_folder(&self) -> bool {
        self.path.len() > 1
            || matches!(self.source, PartSource::Folder(_) | PartSource::Link)
                && !archive::is_archive(self.top())
    }

    pub fn label(&self, people: &People) -> Option<Label> {
        platform::label(self.top(), self.is_folder(), people)
    }

    pub fn is_from_a_platform(&self) -> bool {
        self.label(&People::default()).is_some()
    }
}

pub fn list_folder(folder: &Path, out: &Path) -> Result<Vec<Listed>> {
    let mut listed = Vec::new();
    let out = out.canonicalize().ok();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        let entry = entry?;
        let name = decoded_name(entry.file_name().as_encoded_bytes());
        let (path, kind) = (entry.path(), entry.file_type()?);
        if is_clutter(&name) || Some(&path) == out.as_ref() || is_marks_folder(&path) {
            continue;
        }
        let source = match kind {
            _ if kind.is_dir() => PartSource::Folder(path),
            _ if kind.is_file() => PartSource::File(path, minute_changed(entry.metadata())),
            _ => PartSource::Link,
        };
        listed.push(Listed::new(name, source));
    }
    Ok(listed)
}

pub fn unpack_download(
    download: &Path,
    scratch: &Path,
    wanted: &dyn Fn(&str) -> bool,
) -> Result<Vec<Listed>> {
    let folder = tempfile::tempdir_in(scratch)?.keep();
    let mut listed: Vec<Listed> = Vec::new();
    let mut fault = Ok(());
    let mut each = |name: &str, entry: ArchiveEntry| {
        let Some(mut parts) = parts_within(name).filter(|parts| !parts.is_empty()) else {
            return;
        };
        // A student who handed in nothing but clutter still gets a row.
        let clutter = parts.iter().position(|part| is_clutter(part));
        let source = match entry {
            _ if clutter == Some(0) => return,
            ArchiveEntry::Folder => {
                parts.push("");
                PartSource::Nothing
            }
            _ if clutter.is_some() => PartSource::Nothing,
            ArchiveEntry::File(contents, changed) if wanted(name) || archive::is_archive(name) => {
                let path = folder.join(listed.len().to_string());
                match File::create(&path).and_then(|mut file| archive::spool(contents, &mut file)) {
                    Ok(Ok(())) => PartSource::File(path, changed),
                    Ok(Err(error)) => PartSource::Lost(error.to_string()),
                    Err(error) => return fault = Err(error),
                }
            }
            ArchiveEntry::File(_, changed) => PartSource::Unread(changed),
            ArchiveEntry::Link => PartSource::Link,
            ArchiveEntry::Unreadable(why) => PartSource::Lost(why),
        };
        if let Some(at) = clutter {
            parts.splice(at.., [""]);
        }
        let path = Vec::from_iter(parts.iter().map(|part| decoded_name(part.as_bytes())));
        if clutter.is_none() || listed.last().is_none_or(|last| last.path != path) {
            listed.push(Listed { path, source });
        }
    };
    let quota = &mut Quota::new(MOST_ENTRIES, MOST_BYTES);
    let read =
        File::open(download).and_then(|mut file| archive::visit(&mut file, quota, &mut each));
    read.with_context(|| format!("cannot read {}", download.display()))?;
    fault.with_context(|| format!("cannot unpack into {}", folder.display()))?;
    while is_wrapped(&listed) {
        listed.retain(|entry| !entry.path[1].is_empty());
        listed
            .iter_mut()
            .for_each(|entry| drop(entry.path.remove(0)));
    }
    Ok(listed)
}

/// Whether everything lies in one folder that is not a student's, as when a folder is zipped.
fn is_wrapped(listed: &[Listed]) -> bool {
    let Some(first) = listed.first().filter(|first| !first.is_from_a_platform()) else {
        return false;
    };
    let mut inner = listed
        .iter()
        .map(|entry| &*entry.path[1])
        .filter(|name| !name.is_empty());
    listed
        .iter()
        .all(|entry| entry.path.len() > 1 && entry.top() == first.top())
        && inner.clone().next().is_some()
        && !inner.any(belongs_in_a_workspace)
}

pub fn belongs_in_a_workspace(name: &str) -> bool {
    ["exercises", "src", "lib.rs"].contains(&name) || catalogue::is_in_course(archive_stem(name))
}

/// A file's name without `.zip`, `.rs` or `.tar.gz`.
pub fn archive_stem(name: &str) -> &str {
    stem(name).strip_suffix(".tar").unwrap_or(stem(name))
}
