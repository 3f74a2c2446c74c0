//! The formats of `hanoi.toml`, and of an instructor's exercise in a workspace.

use crate::languages::LanguageId;
use crate::{catalogue, text};
use anyhow::{Context, Result, ensure};
use hanoi_engine::exercise::{Exercise, Package, Recording};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::Arc;

/// The version of `hanoi.toml` and of the progress file.
pub const FORMAT: u32 = 1;
pub const SETTINGS: &str = "hanoi.toml";
/// The file in an instructor's exercise's folder that holds its checks and the answers to its cases.
pub const PACKAGE: &str = "exercise.json";
const LARGEST_PACKAGE: u64 = 64 << 20;

/// A [`Package`] and its version. Flattening one into the other would copy every case while it is read.
#[derive(Serialize, Deserialize)]
pub struct Packed {
    pub format: u32,
    pub files: BTreeMap<String, String>,
    pub recording: Option<Recording>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct WorkspaceSettings {
    pub format: u32,
    #[serde(default, skip_serializing_if = "is_rust")]
    pub language: LanguageId,
    /// The exercises that belong here. With none listed, all do, later ones included.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub exercises: Vec<String>,
    /// The exercises whose worked solutions are not shown.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub withheld: Vec<String>,
}

fn is_rust(language: &LanguageId) -> bool {
    *language == LanguageId::Rust
}

/// A workspace's settings, as its file has them.
pub fn written_settings(root: &Path) -> Result<WorkspaceSettings> {
    let path = root.join(SETTINGS);
    if !path.exists() {
        return Ok(WorkspaceSettings::default());
    }
    let text = text::read(&path, catalogue::LARGEST_FILE)?;
    let settings: WorkspaceSettings =
        toml::from_str(&text).with_context(|| format!("cannot read {}", path.display()))?;
    refuse_newer(settings.format, &path)?;
    Ok(settings)
}

/// The same, with each exercise under its whole id.
pub fn settings(root: &Path, own: &[Arc<Exercise>]) -> Result<WorkspaceSettings> {
    let (mut settings, path) = (written_settings(root)?, root.join(SETTINGS));
    for id in settings.exercises.iter_mut().chain(&mut settings.withheld) {
        let found = catalogue::find_id(id, own.iter().map(|exercise| &*exercise.id));
        let lost = || {
            format!(
                "cannot read {}, or exercises/{id}/{PACKAGE} is missing",
                path.display()
            )
        };
        *id = found.with_context(lost)?.to_owned();
    }
    Ok(settings)
}

/// The instructors' exercises in a workspace, in name order.
pub fn own_exercises(root: &Path) -> Result<Vec<Arc<Exercise>>> {
    let entries = fs::read_dir(root.join("exercises")).into_iter().flatten();
    let mut folders: Vec<_> = entries.flatten().collect();
    folders.retain(|folder| folder.path().join(PACKAGE).is_file());
    folders.sort_by_key(fs::DirEntry::file_name);
    let open = |folder: &fs::DirEntry| {
        let path = folder.path().join(PACKAGE);
        let (id, shown) = (folder.file_name(), path.display());
        own_exercise(&id.to_string_lossy(), &path)
            .with_context(|| format!("cannot read {shown}. Copy it again from the starter"))
    };
    folders.iter().map(open).collect()
}

fn own_exercise(id: &str, path: &Path) -> Result<Arc<Exercise>> {
    let Packed {
        format,
        files,
        recording,
    } = serde_json::from_str(&text::read(path, LARGEST_PACKAGE)?)?;
    refuse_newer(format, path)?;
    ensure!(recording.is_some(), "it holds no cases");
    catalogue::own(id, Package { files, recording })
}

pub fn refuse_newer(format: u32, path: &Path) -> Result<()> {
    let path = path.display();
    ensure!(
        format <= FORMAT,
        "{path} was written by a newer `hanoi`. Install the latest one."
    );
    Ok(())
}
