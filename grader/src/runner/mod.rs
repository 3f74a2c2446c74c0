//! A student's file to its answers and call trace: instrument, compile, confine, run.

mod call;
mod compile;
mod complaint;
mod glue;
mod instrument;
pub(crate) mod interface;
pub(crate) mod names;
pub(crate) mod outline;
pub mod program;
mod student;
pub mod system;
mod together;
mod tokens;
mod toolchain;
pub mod tree;
pub mod wire;

pub use call::Call;
pub use complaint::Rejection;
pub use instrument::{Function, Map, Place, Sources};
pub use student::{MOST_MOVES, Student};
pub use toolchain::{OLDEST_RUST, Toolchain, cache_folder};

pub(crate) use complaint::Complaint;
pub(crate) use glue::{EXPRESSION, Glue, UNMET};
pub(crate) use instrument::{parse, parse_file, with_room_to_parse};
pub(crate) use student::Allowance;
pub(crate) use together::{Piece, build_together, can_share};
pub(crate) use tokens::tokens;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use system::Confinement;

/// The file in an exercise's folder that the others hang from.
pub const ROOT: &str = "src/lib.rs";

/// How a piece of work is run.
#[derive(Clone, Debug)]
pub struct Conditions {
    pub toolchain: Toolchain,
    pub confinement: Confinement,
    /// Each build gets a folder of its own in here, which is removed afterwards.
    pub scratch: PathBuf,
    /// The CPU time of one call. One check gets ten times as much for all its calls.
    pub cpu: Duration,
    /// Chooses the extra cases that each check draws.
    pub seed: u64,
    pub cancel: Cancel,
}

impl Conditions {
    pub const CPU: Duration = Duration::from_secs(2);

    fn new_folder(&self) -> anyhow::Result<tempfile::TempDir> {
        let folder =
            fs::create_dir_all(&self.scratch).and_then(|()| tempfile::tempdir_in(&self.scratch));
        anyhow::Context::with_context(folder, || {
            format!("cannot work in {}", self.scratch.display())
        })
    }

    /// For people running their own work. Builds go in the cache, since some systems refuse to run
    /// a program from the temporary folder.
    pub fn own_work(toolchain: Toolchain) -> Conditions {
        let scratch = toolchain.libraries.with_file_name("builds");
        sweep(&scratch);
        Conditions {
            scratch,
            toolchain,
            confinement: Confinement::Off,
            cpu: Conditions::CPU,
            seed: 0,
            cancel: Cancel::default(),
        }
    }
}

/// Removes the builds that runs killed more than a day ago left behind.
fn sweep(builds: &Path) {
    let age = |build: &fs::DirEntry| build.metadata().ok()?.modified().ok()?.elapsed().ok();
    for build in fs::read_dir(builds).into_iter().flatten().flatten() {
        if age(&build) > Some(Duration::from_secs(24 * 60 * 60)) {
            let _ = fs::remove_dir_all(build.path());
        }
    }
}

/// A way for another thread to end a run whose result is no longer wanted.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub(crate) fn check(&self) -> anyhow::Result<()> {
        anyhow::ensure!(!self.0.load(Ordering::Relaxed), "the run was cancelled");
        Ok(())
    }
}

/// A path that the compiler wrote, as a place in the exercise's folder, if it lies there.
fn place_in(folder: &str, path: &str, line: u32) -> Option<Place> {
    let path = path.replace('\\', "/");
    let file = path.strip_prefix(folder)?.strip_prefix('/')?.to_owned();
    Some(Place { file, line })
}
