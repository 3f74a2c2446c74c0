//! What the integration tests share: a scratch workspace, and the binary run inside it.

pub mod needs;

use assert_cmd::Command;
use hanoi::catalogue;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn hanoi_in(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi"));
    command.current_dir(folder).env("HANOI_CACHE", cache());
    command
}

pub fn cache() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache")
}

pub struct Scratch {
    pub root: PathBuf,
    _folder: TempDir,
}

impl Scratch {
    /// A new workspace. Its path has a space and Hangul in it, so that every test tries both.
    pub fn new() -> Scratch {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("my 하노이");
        hanoi_in(folder.path())
            .arg("init")
            .arg(&root)
            .assert()
            .success();
        Scratch {
            root,
            _folder: folder,
        }
    }

    pub fn hanoi(&self, arguments: &str) -> Command {
        let mut command = hanoi_in(&self.root);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn stdout(&self, arguments: &str) -> String {
        String::from_utf8(self.hanoi(arguments).output().unwrap().stdout).unwrap()
    }

    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.stdout(arguments)).unwrap()
    }

    pub fn lib(&self, id: &str) -> PathBuf {
        self.root.join(format!("exercises/{id}/src/lib.rs"))
    }

    pub fn write(&self, id: &str, source: impl AsRef<[u8]>) {
        fs::write(self.lib(id), source).unwrap();
    }

    pub fn solve(&self, id: &str) {
        for (file, text) in catalogue::find(id).unwrap().solution().files() {
            fs::write(self.root.join(format!("exercises/{id}/{file}")), text).unwrap();
        }
    }
}
