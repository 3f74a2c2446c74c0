//! A folder that the grader writes in again and again, without losing what a person has changed there.
//!
//! The book, the marks, a workspace and an exercise's stub are such folders. Each stores, in a format
//! of its own, the digests of the files that the grader wrote. Any other file is a person's.

use crate::files;
use anyhow::{Context, Result};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// What becomes of a person's file that is in the way.
pub enum Edits {
    /// It stays, and the grader's is not written.
    Stay,
    /// It is copied to `NAME.1.bak`, or the next free number.
    CopyBeside,
    /// It is renamed `NAME.edited-1`, or the next free number.
    Rename,
    /// It is copied into one new folder for them all, `parent/name-1` or the next free number.
    CopyInto { parent: PathBuf, name: String },
}

/// How a file stands to the one that is wanted in its place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileState {
    Missing,
    Current,
    /// The grader wrote it, and it can go.
    Outdated,
    Edited,
}

pub struct ManagedFolder {
    path: PathBuf,
    /// Files with the same digest count as the same.
    digest: fn(&[u8]) -> String,
    written: HashSet<String>,
    edits: Edits,
    kept: Mutex<Vec<PathBuf>>,
}

impl ManagedFolder {
    /// `written` has the digests of what earlier runs wrote.
    pub fn new(
        path: &Path,
        digest: fn(&[u8]) -> String,
        written: impl IntoIterator<Item = impl Into<String>>,
        edits: Edits,
    ) -> ManagedFolder {
        ManagedFolder {
            path: path.to_owned(),
            digest,
            written: written.into_iter().map(Into::into).collect(),
            edits,
            kept: Mutex::default(),
        }
    }

    /// Whether an earlier run wrote a file with these bytes.
    pub fn wrote(&self, bytes: &[u8]) -> bool {
        self.written.contains(&(self.digest)(bytes))
    }

    /// `wanted` is `None` for a file that should not be there.
    pub fn state(&self, name: &str, wanted: Option<&[u8]>) -> FileState {
        let path = self.path.join(name);
        match fs::read(&path) {
            Ok(found) if wanted.map(self.digest) == Some((self.digest)(&found)) => {
                FileState::Current
            }
            Ok(found) if self.wrote(&found) => FileState::Outdated,
            _ if path.is_file() => FileState::Edited,
            _ => FileState::Missing,
        }
    }

    /// Brings a file up to date.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        match (self.state(name, Some(bytes)), &self.edits) {
            (FileState::Current, _) | (FileState::Edited, Edits::Stay) => return Ok(()),
            (FileState::Edited, _) => self.keep(name)?,
            (FileState::Missing | FileState::Outdated, _) => {}
        }
        files::replace(&self.path.join(name), bytes)
    }

    /// Removes a file that is no longer wanted. A person's file stays, renamed under [`Edits::Rename`].
    pub fn remove(&self, name: &str) -> Result<()> {
        let path = self.path.join(name);
        match (self.state(name, None), &self.edits) {
            (FileState::Outdated, _) => {
                fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))
            }
            (FileState::Edited, Edits::Rename) => self.keep(name),
            _ => Ok(()),
        }
    }

    /// Keeps a file in the way that this folder keeps a person's.
    pub fn keep(&self, name: &str) -> Result<()> {
        let path = self.path.join(name);
        let mut kept = self.kept.lock().expect("keeping a file does not panic");
        match &self.edits {
            Edits::Stay => {}
            Edits::CopyBeside => kept.push(files::keep_copy(&path)?),
            Edits::Rename => {
                let free = files::free_name(&path, |number| format!(".edited-{number}"));
                files::when_unlocked(|| fs::rename(&path, &free))
                    .with_context(|| files::cannot_write(&free))?;
                kept.push(free);
            }
            Edits::CopyInto { parent, name: new } => {
                if kept.is_empty() {
                    kept.push(files::new_folder(parent, new)?);
                }
                files::copy(&path, &kept[0].join(name))?;
            }
        }
        Ok(())
    }

    /// Where people's files have been kept: each file, or the one folder of [`Edits::CopyInto`].
    pub fn kept(&self) -> Vec<PathBuf> {
        let kept = self.kept.lock().expect("keeping a file does not panic");
        kept.clone()
    }
}
