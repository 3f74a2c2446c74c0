//! Reading folders, and writing files so that a crash, or a second process, loses nothing.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};
use tempfile::TempPath;

const DRAFT: &str = ".hanoi-draft-";
const LONGEST_LOCK: Duration = Duration::from_secs(3);

/// Does something to a file, and tries again while another program has it locked. On Windows, a virus
/// scanner or a syncing program does that for a moment to any file that has just been written.
pub(crate) fn when_unlocked<T>(mut action: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let began = Instant::now();
    loop {
        let outcome = action();
        let code = outcome.as_ref().err().and_then(io::Error::raw_os_error);
        let is_locked = cfg!(windows) && matches!(code, Some(ACCESS_DENIED | SHARING_VIOLATION));
        if !is_locked || began.elapsed() > LONGEST_LOCK {
            return outcome;
        }
        thread::sleep(Duration::from_millis(25));
    }
}

/// Removes the drafts that a killed run left in a folder, down to this depth.
pub(crate) fn remove_drafts(folder: &Path, depth: usize) {
    let walk = walkdir::WalkDir::new(folder).max_depth(depth).into_iter();
    for entry in walk
        .filter_entry(|entry| entry.file_name() != "target")
        .flatten()
    {
        if entry.file_name().to_string_lossy().starts_with(DRAFT) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// The bytes in a new file beside `path`, with the permissions that any new file gets.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT)
        .make_in(folder, |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    Ok(draft.into_temp_path())
}

pub(crate) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Writes a file whole or not at all.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut draft = draft(path, bytes).with_context(|| cannot_write(path))?;
    when_unlocked(|| fs::rename(&draft, path)).with_context(|| match cfg!(windows) {
        true => format!(
            "{}, which another program may have open",
            cannot_write(path)
        ),
        false => cannot_write(path),
    })?;
    draft.disable_cleanup(true);
    Ok(())
}

/// Writes a file unless there is one. Returns whether it did.
pub fn add(path: &Path, bytes: &[u8]) -> Result<bool> {
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    replace(path, bytes).map(|()| true)
}

/// Writes those of a folder's files that are not there. Returns how many.
pub fn add_all(
    folder: &Path,
    files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>,
) -> Result<usize> {
    let mut added = 0;
    for (name, bytes) in files {
        added += usize::from(add(&folder.join(name), bytes.as_ref())?);
    }
    Ok(added)
}

/// Copies a file, and waits until the copy is on the disk.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    let copy = || {
        fs::create_dir_all(to.parent().unwrap_or(Path::new(".")))?;
        let mut copy = File::create_new(to)?;
        io::copy(&mut File::open(from)?, &mut copy)?;
        copy.sync_all()
    };
    copy().with_context(|| format!("cannot keep a copy of {}", from.display()))
}

/// Makes the first of `NAME-1`, `NAME-2`, … that is not yet in `parent`.
pub fn new_folder(parent: &Path, name: &str) -> Result<PathBuf> {
    fs::create_dir_all(parent).with_context(|| cannot_write(parent))?;
    let mut number = 0;
    loop {
        number += 1;
        let folder = parent.join(format!("{name}-{number}"));
        match fs::create_dir(&folder) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            made => return made.with_context(|| cannot_write(&folder)).map(|()| folder),
        }
    }
}

/// A path with the first of `ending(1)`, `ending(2)`, … after it that names no file.
pub(crate) fn free_name(path: &Path, ending: impl Fn(u64) -> String) -> PathBuf {
    let named = |number| {
        let mut name = path.as_os_str().to_owned();
        name.push(ending(number));
        PathBuf::from(name)
    };
    let free = (1..).map(named).find(|name| !name.exists());
    free.expect("the numbers never run out")
}

/// Copies a file to `NAME.1.bak`, or the next free number, which is returned.
pub fn keep_copy(path: &Path) -> Result<PathBuf> {
    let free = free_name(path, |number| format!(".{number}.bak"));
    copy(path, &free).map(|()| free)
}

/// Writes a page or an archive that was asked for by name. Returns the copy of a different file of that name.
pub fn write_keeping_old(path: &Path, bytes: &[u8]) -> Result<Option<PathBuf>> {
    let differs = path.is_file() && fs::read(path).ok().as_deref() != Some(bytes);
    let kept = differs.then(|| keep_copy(path)).transpose()?;
    replace(path, bytes).map(|()| kept)
}

/// Files as one zip, whose bytes depend on nothing else. A script can be run once it is unpacked.
pub fn zip(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let mode = if bytes.starts_with(b"#!/") {
            0o755
        } else {
            0o644
        };
        let options = zip::write::SimpleFileOptions::default().system(zip::System::Unix);
        zip.start_file(name, options.unix_permissions(mode))?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Every file under a folder, each with its path from that folder written with `/`.
pub fn read_all(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            let parts = path.strip_prefix(folder)?.iter();
            let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
            let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()));
            files.push((parts.join("/"), bytes?));
        }
    }
    Ok(files)
}
