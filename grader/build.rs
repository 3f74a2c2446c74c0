//! Lists the course's files for the binary to embed.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use walkdir::WalkDir;

/// The parts of the repository that the binary carries. Folders that tools write into are left
/// out, so that building the book or testing it does not rebuild the binary.
const FOLDERS: [&str; 12] = [
    "book/src",
    "book/theme",
    "exercises",
    "solutions",
    "grader/core/src",
    "grader/engine/src",
    "grader/proof/src",
    "grader/python/harness",
    "grader/python/src",
    "grader/rust/harness",
    "grader/rust/src",
    "grader/src",
];
const FILES: [&str; 10] = [
    "Cargo.lock",
    "Cargo.toml",
    "book/book.toml",
    "grader/Cargo.toml",
    "grader/build.rs",
    "grader/core/Cargo.toml",
    "grader/engine/Cargo.toml",
    "grader/proof/Cargo.toml",
    "grader/python/Cargo.toml",
    "grader/rust/Cargo.toml",
];

/// A problem's `right` and `wrong` answers serve only `hanoi verify`, in the repository.
const LEFT_OUT: [&str; 5] = ["target", "Cargo.toml", "__pycache__", "right", "wrong"];

fn main() {
    let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets this"));
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets this"));
    let mut root = package.join("..");
    let is_checkout = root.join("exercises/kit/Cargo.toml").exists();
    if !is_checkout {
        root = out.join("course");
        let archive = fs::File::open(package.join("course.tar"));
        let archive = archive.expect("a package is made by grader/package, which adds course.tar");
        let _ = fs::remove_dir_all(&root);
        let unpacked = tar::Archive::new(archive).unpack(&root);
        unpacked.expect("OUT_DIR is writable");
        println!("cargo::rerun-if-changed=course.tar");
    }
    let mut files = BTreeMap::from(FILES.map(|name| (name.to_owned(), root.join(name))));
    files.extend(
        FOLDERS
            .iter()
            .flat_map(|folder| walk(&root.join(folder), folder)),
    );
    if is_checkout {
        // `cargo test` in an exercise's folder may write there, so its files are watched one by one.
        let folders = FOLDERS.iter().filter(|folder| **folder != "exercises");
        for path in folders
            .map(|folder| root.join(folder))
            .chain(files.values().cloned())
        {
            println!("cargo::rerun-if-changed={}", path.display());
        }
        restore_stubs(&root, &out, &mut files);
    }
    let mut list = String::from("&[\n");
    for (name, path) in &files {
        writeln!(list, "({name:?}, include_bytes!({path:?})),").unwrap();
    }
    fs::write(out.join("files.rs"), list + "]").expect("OUT_DIR is writable");
    // The values of a case may be nested hundreds deep, and Windows gives a main thread only 1 MB of stack.
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc") {
        println!("cargo::rustc-link-arg=/STACK:{}", 8 << 20);
    }
    println!("cargo::rustc-env=HANOI_BUILT_WITH={}", compiler());
}

/// Someone may be doing the exercises in this clone, and `hanoi reset` must not hand back their own
/// edit. So a stub is taken from the last commit that changed the course itself, unless its solution
/// or chapter has changed since, which shows an author at work.
fn restore_stubs(root: &Path, out: &Path, files: &mut BTreeMap<String, PathBuf>) {
    let git = |arguments: &[&str]| {
        let output = Command::new("git")
            .args(arguments)
            .current_dir(root)
            .output();
        output
            .ok()
            .filter(|output| output.status.success())
            .map(|output| output.stdout)
    };
    let said = |arguments: &[&str]| String::from_utf8(git(arguments).unwrap_or_default());
    let course = [
        "log",
        "-1",
        "--format=%H",
        "--",
        "book",
        "grader",
        "solutions",
    ];
    let commit = said(&course).unwrap_or_default().trim().to_owned();
    if commit.is_empty() {
        return;
    }
    let changed = said(&["diff", "--name-only", "--relative", &commit]).unwrap_or_default();
    for name in changed.lines() {
        let Some((id, _)) = name
            .strip_prefix("exercises/")
            .and_then(|rest| rest.split_once('/'))
        else {
            continue;
        };
        let authored = [format!("solutions/{id}/"), format!("book/src/{id}.md")];
        let is_authored = id == "kit" || authored.iter().any(|path| changed.contains(path));
        if !is_authored && let Some(stub) = git(&["show", &format!("{commit}:./{name}")]) {
            let copy = out.join(name.replace('/', "-"));
            fs::write(&copy, stub).expect("OUT_DIR is writable");
            files.entry(name.to_owned()).and_modify(|path| *path = copy);
        }
    }
}

/// The release of Rust that an exported autograder installs: this one, unless it is a preview.
fn compiler() -> String {
    let rustc = env::var_os("RUSTC").expect("cargo sets this");
    let said = Command::new(rustc)
        .arg("--version")
        .output()
        .expect("cargo runs this compiler");
    let said = String::from_utf8_lossy(&said.stdout);
    let release = said
        .split(' ')
        .nth(1)
        .filter(|release| !release.contains('-'));
    release.unwrap_or("stable").to_owned()
}

fn walk(folder: &Path, prefix: &str) -> BTreeMap<String, PathBuf> {
    let wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        !name.starts_with('.') && !LEFT_OUT.contains(&&*name)
    };
    let walk = WalkDir::new(folder).follow_links(true).into_iter();
    let files = walk.filter_entry(wanted).flatten();
    files
        .filter(|entry| entry.file_type().is_file())
        .map(|entry| {
            let parts = entry.path().strip_prefix(folder).unwrap().iter();
            let name = parts.fold(prefix.to_owned(), |name, part| {
                format!("{name}/{}", part.to_string_lossy())
            });
            (name, entry.into_path())
        })
        .collect()
}
