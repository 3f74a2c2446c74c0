//! Finding the student's compiler, and building the kit and the harness with it once.

use super::cache::{self, Note};
use super::system::Capture;
use crate::{embedded, files};
use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// The oldest compiler that builds the course.
pub const OLDEST_RUST: &str = env!("CARGO_PKG_RUST_VERSION");

/// What the harness and the grader say to each other. The harness names this file by its path.
const WIRE: &str = "grader/engine/src/wire.rs";
const HARNESS: &str = "grader/rust/harness";

/// A sign of a linker in the compiler's call of it, and an option for that linker.
const LINKER_OPTIONS: [(&str, &str); 2] = [
    // For debugging records, Microsoft's linker starts a server that every build on the machine shares. Ending our job would end it.
    ("/NOLOGO", "-Clink-arg=/DEBUG:NONE"),
    // A program is so small that more threads cost more than they save.
    ("-fuse-ld=lld", "-Clink-arg=-Wl,--threads=1"),
];
/// The file beside the libraries that holds this compiler's [`LINKER_OPTIONS`], one to a line.
const OPTIONS: &str = "options";

/// A compiler, with the kit and the harness built for it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Toolchain {
    /// The compiler itself, not rustup's stand-in for it, which costs time at each call.
    pub rustc: PathBuf,
    pub sysroot: PathBuf,
    /// The folder that holds the built kit and harness.
    pub libraries: PathBuf,
}

impl Toolchain {
    /// Finds `$RUSTC`, or else `rustc`. The first call for a compiler takes a second or two.
    pub fn find() -> Result<Toolchain> {
        Toolchain::find_with_cache(&cache::folder()?)
    }

    pub fn find_with_cache(cache: &Path) -> Result<Toolchain> {
        let named = PathBuf::from(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let sysroot = sysroot(&named, cache)?;
        let own = compiler_in(&sysroot);
        let (rustc, identity) = match fs::metadata(&own) {
            Ok(file) => (own, format!("{} {:?}", file.len(), file.modified().ok())),
            Err(_) => (named.clone(), ask(&named, "-vV")?),
        };
        let mut key = Sha256::new_with_prefix(format!("{rustc:?} {identity}"));
        sources().for_each(|(_, text)| key.update(text));
        let name = format!("harness-{}", hex::encode(&key.finalize()[..10]));
        let toolchain = Toolchain {
            rustc,
            sysroot,
            libraries: cache.join(name),
        };
        cache::ensure_built(
            &toolchain.libraries,
            || toolchain.is_built(),
            |scratch| toolchain.build_libraries(scratch),
        )?;
        Ok(toolchain)
    }

    /// Such as `rustc 1.95.0 (59807616e 2026-04-14)`.
    pub fn version(&self) -> Result<String> {
        ask(&self.rustc, "--version")
    }

    /// All that a confined compiler must read.
    pub fn readable(&self) -> Vec<PathBuf> {
        let (sysroot, libraries) = (&self.sysroot, self.libraries.clone());
        vec![sysroot.join("bin"), sysroot.join("lib"), libraries]
    }

    fn is_built(&self) -> bool {
        let built = |name| library(&self.libraries, name).is_file();
        built("hanoi_kit") && built("hanoi_harness") && self.libraries.join(OPTIONS).is_file()
    }

    /// A call of the compiler that can use the kit and the harness.
    pub(crate) fn command(&self) -> Command {
        let mut rustc = self.command_using(&self.libraries, &["hanoi_kit", "hanoi_harness"]);
        let mut options = OsString::from("@");
        options.push(self.libraries.join(OPTIONS));
        rustc.arg(options);
        rustc
    }

    fn command_using(&self, folder: &Path, libraries: &[&str]) -> Command {
        let mut rustc = Command::new(&self.rustc);
        rustc.args(hanoi_rust::compiling::BASIC_OPTIONS);
        rustc.arg("-L").arg(folder);
        for name in libraries {
            let mut named = OsString::from(format!("{name}="));
            named.push(library(folder, name));
            rustc.arg("--extern").arg(named);
        }
        rustc
    }

    fn build_libraries(&self, scratch: &Path) -> Result<()> {
        let version = self.version()?;
        let numbers = |text: &str| -> Vec<u32> {
            let numbers = text.split(['.', ' ']).filter_map(|part| part.parse().ok());
            numbers.take(2).collect()
        };
        ensure!(
            numbers(&version) >= numbers(OLDEST_RUST),
            "the course needs Rust {OLDEST_RUST} or later, and this is {version}. Run `rustup update`."
        );
        files::add_all(scratch, sources())?;
        let built = scratch.join(cache::BUILT);
        let crates = [
            ("hanoi_kit", "kit/lib.rs", &[][..]),
            (
                "hanoi_harness",
                &format!("{HARNESS}/lib.rs"),
                &["hanoi_kit"],
            ),
        ];
        for (name, root, uses) in crates {
            let mut rustc = self.command_using(&built, uses);
            rustc.args([root, "--crate-type=rlib", "--crate-name", name]);
            rustc.args([
                "-Copt-level=2",
                "-Ccodegen-units=2",
                "--out-dir",
                cache::BUILT,
            ]);
            rustc.current_dir(scratch);
            let output = Capture::default().run(rustc)?;
            let errors = String::from_utf8_lossy(&output.stderr);
            ensure!(
                output.succeeded(),
                "{version} cannot build {name}:\n{errors}"
            );
        }
        Ok(fs::write(
            built.join(OPTIONS),
            self.linker_options(scratch)?,
        )?)
    }

    fn linker_options(&self, scratch: &Path) -> Result<String> {
        fs::write(scratch.join("empty.rs"), "fn main() {}")?;
        let mut rustc = Command::new(&self.rustc);
        rustc.args(["empty.rs", "--print=link-args", "-Cstrip=symbols"]);
        // The call is printed before it is made. It then fails at once, for want of this file.
        rustc.arg("-Clink-arg=missing.o").current_dir(scratch);
        let call = Capture::default().run(rustc)?.stdout;
        let call = String::from_utf8_lossy(&call);
        let options = LINKER_OPTIONS
            .iter()
            .filter(|(sign, _)| call.contains(sign));
        Ok(options.map(|(_, option)| format!("{option}\n")).collect())
    }
}

fn compiler_in(sysroot: &Path) -> PathBuf {
    sysroot.join(format!("bin/rustc{}", env::consts::EXE_SUFFIX))
}

fn sysroot(named: &Path, cache: &Path) -> Result<PathBuf> {
    let settings = ["RUSTC", "PATH", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN"];
    let note = Note::new(cache, "sysroot", &settings);
    let kept = note.recall().map(PathBuf::from);
    if let Some(kept) = kept.filter(|kept| kept.is_absolute() && compiler_in(kept).is_file()) {
        return Ok(kept);
    }
    let sysroot = ask(named, "--print=sysroot")?;
    note.keep(&sysroot);
    Ok(sysroot.into())
}

fn library(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("lib{name}.rlib"))
}

fn sources() -> impl Iterator<Item = (String, &'static [u8])> {
    let kit =
        embedded::under("exercises/kit/src").map(|(name, text)| (format!("kit/{name}"), text));
    let harness = embedded::under(HARNESS).map(|(name, text)| (format!("{HARNESS}/{name}"), text));
    let wire = embedded::text(WIRE).map(|text| (WIRE.to_owned(), text.as_bytes()));
    kit.chain(harness).chain(wire)
}

fn ask(rustc: &Path, question: &str) -> Result<String> {
    let shown = rustc.display();
    let mut command = Command::new(rustc);
    command.arg(question);
    match Capture::default().run(command) {
        Ok(output) if output.succeeded() => {
            Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
        }
        Ok(output) => bail!(
            "the Rust compiler, `{shown}`, does not work: {}",
            String::from_utf8_lossy(&output.stderr).trim()
        ),
        Err(error) if error.kind() == io::ErrorKind::NotFound => bail!(
            "cannot find the Rust compiler, `{shown}`. Install Rust from https://rustup.rs, then open a new terminal. \
             To practise in Python, which needs no Rust, run `hanoi start my-python --language python`."
        ),
        Err(error) => Err(error).context(format!("cannot start the Rust compiler, `{shown}`")),
    }
}
