//! Finding the user's Python, and compiling the harness with it once.

use super::cache::{self, Note};
use super::system::Capture;
use crate::{embedded, files, text};
use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, fs, io};

const OLDEST: [u32; 2] = [3, 10];
const HARNESS: &str = "grader/python/harness";
/// Tried in this order where `PYTHON` is not set. `py` is the launcher on Windows.
const USUAL_NAMES: [&str; 3] = ["python3", "python", "py"];
const ADVICE: &str = "Install Python 3.10 or later, or set PYTHON to the path of one.";
/// Prints an [`Installation`]. Even Python 2 can run it, and so be told that it is too old.
const PROBE: &str = include_str!("installation.py");

static FOUND: OnceLock<Interpreter> = OnceLock::new();

/// An interpreter, with the harness compiled for it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Interpreter {
    installation: Installation,
    /// The folder that holds the harness's files.
    pub libraries: PathBuf,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Installation {
    version: [u32; 3],
    /// The interpreter itself, not pyenv's stand-in for it or a virtual environment's link.
    program: PathBuf,
    /// Where its standard modules and shared libraries are.
    folders: Vec<PathBuf>,
}

impl Interpreter {
    /// Finds `$PYTHON`, or else `python3`. A process looks only once.
    pub fn find() -> Result<Interpreter> {
        if let Some(found) = FOUND.get() {
            return Ok(found.clone());
        }
        let found = Interpreter::find_with_cache(&cache::folder()?)?;
        Ok(FOUND.get_or_init(|| found).clone())
    }

    /// Makes this the one that [`Interpreter::find`] gives, in a process that is too confined to look.
    pub fn adopt(&self) {
        FOUND.get_or_init(|| self.clone());
    }

    pub fn find_with_cache(cache: &Path) -> Result<Interpreter> {
        let installation = Installation::find(cache)?;
        let file = fs::metadata(&installation.program)?;
        let mut key = format!("{installation:?} {} {:?}", file.len(), file.modified().ok());
        key.extend(embedded::under(HARNESS).map(|(_, bytes)| String::from_utf8_lossy(bytes)));
        let interpreter = Interpreter {
            installation,
            libraries: cache.join(format!("python-{}", &text::digest(key)[..20])),
        };
        cache::ensure_built(
            &interpreter.libraries,
            || interpreter.libraries.join("__pycache__").is_dir(),
            |scratch| interpreter.compile_harness(&scratch.join(cache::BUILT)),
        )?;
        Ok(interpreter)
    }

    /// Such as `Python 3.12.4`.
    pub fn version(&self) -> String {
        self.installation.name()
    }

    /// All that a confined process must read in order to run Python.
    pub fn readable(&self) -> Vec<PathBuf> {
        let mut paths = self.installation.folders.clone();
        paths.extend([self.installation.program.clone(), self.libraries.clone()]);
        paths
    }

    /// A call of the interpreter that behaves alike for everyone: it has only the standard library,
    /// takes no setting from the environment, and orders its sets the same way in every run.
    pub fn command(&self) -> Command {
        let mut python = Command::new(&self.installation.program);
        for (name, _) in env::vars_os() {
            if name.as_encoded_bytes().starts_with(b"PYTHON") {
                python.env_remove(name);
            }
        }
        python.env("PYTHONHASHSEED", "0");
        python.args(["-S", "-s", "-B", "-X", "utf8"]);
        python
    }

    /// A call of `serve` in one of the harness's modules. The working folder is not searched for any.
    pub(super) fn serving(&self, module: &str) -> Command {
        let code =
            format!("import sys; sys.path[0] = sys.argv.pop(); import {module}; {module}.serve()");
        let mut python = self.command();
        python.args(["-c", &code]).arg(&self.libraries);
        python
    }

    fn compile_harness(&self, built: &Path) -> Result<()> {
        fs::create_dir_all(built.join("__pycache__"))?;
        for (name, bytes) in embedded::under(HARNESS) {
            files::add(&built.join(name), bytes)?;
        }
        let mut python = self.command();
        python.args(["-I", "-m", "compileall", "-q", "-d"]);
        python.arg(&self.libraries).arg(built);
        let output = Capture::default().run(python)?;
        ensure!(
            output.succeeded(),
            "{} cannot compile the harness:\n{}",
            self.version(),
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat())
        );
        Ok(())
    }
}

impl Installation {
    fn find(cache: &Path) -> Result<Installation> {
        let note = Note::new(cache, "python", &["PYTHON", "PATH", "PYENV_VERSION"]);
        let kept = note
            .recall()
            .and_then(|text| serde_json::from_str(&text).ok());
        if let Some(kept) = kept.filter(|kept: &Installation| kept.program.is_file()) {
            return Ok(kept);
        }
        let found = match env::var_os("PYTHON").filter(|name| !name.is_empty()) {
            Some(name) => Installation::ask(&name)?.with_context(|| {
                let name = name.display();
                format!("cannot find Python: PYTHON names `{name}`, and there is no such program. {ADVICE}")
            })?,
            None => Installation::usual()?,
        };
        note.keep(&serde_json::to_string(&found)?);
        Ok(found)
    }

    /// The first of the usual names that works. Failing that, what is wrong with the first that exists.
    fn usual() -> Result<Installation> {
        let mut first_error = None;
        for name in USUAL_NAMES {
            match Installation::ask(&name.into()) {
                Ok(Some(found)) => return Ok(found),
                Ok(None) => {}
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        let missing = || anyhow!("cannot find Python, as `python3` or `python`. {ADVICE}");
        Err(first_error.unwrap_or_else(missing))
    }

    /// `None` if there is no such program.
    fn ask(name: &OsString) -> Result<Option<Installation>> {
        let mut python = Command::new(name);
        python.args(["-E", "-S", "-c", PROBE]);
        let capture = Capture {
            patience: Duration::from_secs(120),
            ..Capture::default()
        };
        let name = name.display();
        let output = match capture.run(python) {
            Ok(output) => output,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(error) => bail!("cannot start Python, `{name}`: {error}. {ADVICE}"),
        };
        let Ok(found) = serde_json::from_slice::<Installation>(&output.stdout) else {
            let said = text::clipped(String::from_utf8_lossy(&output.stderr).trim(), 300);
            let message = format!("`{name}` is not a working Python. {ADVICE}\n{said}");
            bail!(message.trim_end().to_owned());
        };
        ensure!(
            found.version[..2] >= OLDEST[..],
            "`{name}` is {}, which is too old. {ADVICE}",
            found.name()
        );
        Ok(Some(found))
    }

    fn name(&self) -> String {
        let [major, minor, patch] = self.version;
        format!("Python {major}.{minor}.{patch}")
    }
}
