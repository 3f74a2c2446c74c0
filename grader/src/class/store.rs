//! The output folder: marks kept for the next run, and files written without losing anyone's edits.

use crate::files;
use crate::managed::{Edits, ManagedFolder};
use crate::text::{self, digest};
use anyhow::{Context, Result, bail};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::HashSet;
use std::env;
use std::fs::{self, File, TryLockError};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const OWN_FOLDER: &str = ".hanoi-marks";
const LEDGER: &str = "written";
const FEEDBACK_FOLDERS: [&str; 2] = ["feedback", "pages"];
const SCRATCH_PREFIX: &str = "hanoi-grade-";

pub struct Store {
    out: PathBuf,
    /// A digest of each file that any run wrote here, one a line. It is also the lock.
    ledger: File,
    is_first_run: bool,
    pub folder: ManagedFolder,
    scratch: TempDir,
    /// The folders that opening it made, the innermost first.
    made: Vec<PathBuf>,
}

/// A run that is refused leaves nothing behind.
impl Drop for Store {
    fn drop(&mut self) {
        let is_unused =
            |own: &&PathBuf| fs::read_dir(own).is_ok_and(|entries| entries.count() == 1);
        if let Some(own) = self.made.first().filter(is_unused) {
            let _ = fs::remove_file(own.join(LEDGER));
            let _ = self.made.iter().try_for_each(fs::remove_dir);
        }
    }
}

/// Whether a folder holds the output of a run.
pub fn is_marks_folder(folder: &Path) -> bool {
    folder.join(OWN_FOLDER).is_dir()
        && ["grades.csv", ".hanoi-marks/history.json"]
            .iter()
            .any(|name| folder.join(name).is_file())
}

impl Store {
    pub fn open(out: &Path) -> Result<Store> {
        let own = out.join(OWN_FOLDER);
        let made = own
            .ancestors()
            .take_while(|folder| !folder.as_os_str().is_empty() && !folder.exists());
        let made = made.map(Path::to_owned).collect();
        let ledger = fs::create_dir_all(&own).and_then(|()| {
            File::options()
                .create(true)
                .read(true)
                .append(true)
                .open(own.join(LEDGER))
        });
        let mut ledger = ledger.with_context(|| format!("cannot write in {}", out.display()))?;
        // Some network drives have no locks, and grading there is better than refusing.
        if let Err(TryLockError::WouldBlock) = ledger.try_lock() {
            bail!("another `hanoi grade` is writing to {}", out.display());
        }
        files::remove_drafts(out, 3);
        let mut written = Vec::new();
        ledger.read_to_end(&mut written)?;
        let written = String::from_utf8_lossy(&written);
        Ok(Store {
            out: out.to_owned(),
            ledger,
            is_first_run: written.is_empty(),
            folder: ManagedFolder::new(
                out,
                |bytes| digest(bytes),
                written.lines(),
                Edits::CopyBeside,
            ),
            scratch: new_scratch(out)?,
            made,
        })
    }

    pub fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    /// One of the folder's own records, if it is there.
    pub fn load<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let path = self.out.join(OWN_FOLDER).join(name);
        let read = || Ok::<_, anyhow::Error>(serde_json::from_slice(&fs::read(&path)?)?);
        let record = path.exists().then(read).transpose();
        record.with_context(|| {
            format!(
                "cannot read {}. Restore it, or grade into a new folder",
                path.display()
            )
        })
    }

    pub fn save(&self, name: &str, record: &impl Serialize) -> Result<()> {
        let path = self.out.join(OWN_FOLDER).join(name);
        let bytes = serde_json::to_vec(record)?;
        match fs::read(&path).is_ok_and(|old| old == bytes) {
            true => Ok(()),
            false => files::replace(&path, &bytes),
        }
    }

    /// The text of a file that an earlier run left.
    pub fn earlier_text(&self, name: &str) -> Option<String> {
        let bytes = fs::read(self.out.join(name)).ok()?;
        (!self.is_first_run).then(|| text::decode(&bytes))
    }

    /// Keeps copies of files that the run will replace.
    pub fn keep_copies(&self, names: &[&str]) -> Result<()> {
        let mut present = names.iter().filter(|name| self.out.join(name).is_file());
        present.try_for_each(|name| self.folder.keep(name))
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        if !self.folder.wrote(bytes) {
            (&self.ledger).write_all(format!("{}\n", digest(bytes)).as_bytes())?;
        }
        self.folder.write(name, bytes)
    }

    /// Removes an earlier run's file that would now mislead, if it can.
    pub fn remove_if_unedited(&self, name: &str) {
        let _ = self.folder.remove(name);
    }

    pub fn remove_other_feedback(&self, names: &[String]) {
        let names: HashSet<String> = names.iter().map(|name| name.to_lowercase()).collect();
        for folder in FEEDBACK_FOLDERS {
            let entries = fs::read_dir(self.out.join(folder));
            for entry in entries.into_iter().flatten().flatten() {
                let name = format!("{folder}/{}", entry.file_name().to_string_lossy());
                if !names.contains(&name.to_lowercase()) {
                    self.remove_if_unedited(&name);
                }
            }
        }
    }
}

/// It is named after the output folder, so that a run clears up after one that was killed.
fn new_scratch(out: &Path) -> Result<TempDir> {
    let name = digest(out.canonicalize()?.as_os_str().as_encoded_bytes());
    let prefix = format!("{SCRATCH_PREFIX}{name}-");
    let temporary = std::path::absolute(env::temp_dir())?;
    for entry in fs::read_dir(&temporary).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&prefix) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
    let scratch = tempfile::Builder::new()
        .prefix(&prefix)
        .tempdir_in(&temporary);
    scratch.with_context(|| format!("cannot make a folder in {}", temporary.display()))
}
