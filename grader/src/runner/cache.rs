//! The folder for what can be built or found again.

use crate::files;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

pub const BUILT: &str = "built";
const KEPT_FOR: Duration = Duration::from_secs(300);

/// `$HANOI_CACHE`, or the user's cache folder.
pub fn folder() -> Result<PathBuf> {
    let folder = env::var_os("HANOI_CACHE").map(PathBuf::from);
    let folder = folder.or_else(|| Some(dirs::cache_dir()?.join("hanoi")));
    let advice = "set HANOI_CACHE to a folder that can be written";
    let folder = folder.with_context(|| format!("there is no cache folder; {advice}"))?;
    fs::create_dir_all(&folder)
        .with_context(|| format!("cannot make {}; {advice}", folder.display()))?;
    Ok(std::path::absolute(folder)?)
}

/// Makes a folder of the cache, unless it is whole already. `build` is given a scratch folder, and fills
/// [`BUILT`] in it. That is then renamed, so that no other run sees half of it.
pub fn ensure_built(
    folder: &Path,
    is_whole: impl Fn() -> bool,
    build: impl FnOnce(&Path) -> Result<()>,
) -> Result<()> {
    if is_whole() {
        return Ok(());
    }
    let cache = folder.parent().context("the cache has no folder")?;
    fs::create_dir_all(cache)?;
    let scratch = tempfile::tempdir_in(cache)?;
    build(scratch.path())?;
    let put_in_place = || match fs::rename(scratch.path().join(BUILT), folder) {
        // Another run has finished first.
        Err(_) if is_whole() => Ok(()),
        Err(_) if folder.exists() => {
            fs::remove_dir_all(folder)?;
            fs::rename(scratch.path().join(BUILT), folder)
        }
        renamed => renamed,
    };
    files::when_unlocked(put_in_place).with_context(|| files::cannot_write(folder))
}

/// A tool's last answer on where it lives. Asking it takes a good part of the time of grading,
/// so the answer is kept for a few minutes, beside the settings that chose the tool.
pub struct Note {
    path: PathBuf,
    question: String,
}

impl Note {
    pub fn new(cache: &Path, name: &str, variables: &[&str]) -> Note {
        let settings: Vec<_> = variables.iter().map(env::var_os).collect();
        Note {
            path: cache.join(name),
            question: format!("{settings:?} {:?}\n", env::current_dir().ok()),
        }
    }

    pub fn recall(&self) -> Option<String> {
        let written = fs::metadata(&self.path).ok()?.modified().ok()?;
        let text = fs::read_to_string(&self.path).ok()?;
        let answer = text.strip_prefix(&self.question)?;
        (written.elapsed().ok()? < KEPT_FOR).then(|| answer.to_owned())
    }

    pub fn keep(&self, answer: &str) {
        // Without the note it is only slower.
        let _ = files::replace(&self.path, format!("{}{answer}", self.question).as_bytes());
    }
}
