//! Opens a file in the student's editor, at a line.

use anyhow::{Context, Result, bail};
use std::env;
use std::io::{self, ErrorKind};
use std::path::{MAIN_SEPARATOR, Path};
use std::process::{Command, ExitStatus};

/// Tried in turn, where the student has named no editor.
const USUAL_EDITORS: [&str; 4] = ["code", "nano", "vi", "notepad"];

/// Waits until the editor's command ends, since it may be using the terminal.
pub fn open(file: &Path, line: u32) -> Result<()> {
    let named = ["VISUAL", "EDITOR"].into_iter().flat_map(env::var);
    if let Some(editor) = named.into_iter().find(|editor| !editor.trim().is_empty()) {
        let started = run(command(&editor, file, line));
        return started
            .map(drop)
            .with_context(|| format!("cannot start your editor, `{editor}`"));
    }
    for editor in USUAL_EDITORS {
        match run(command(editor, file, line)) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            started => return Ok(started.map(drop)?),
        }
    }
    bail!("no editor was found. Set EDITOR to the command that starts yours.")
}

/// On Windows an editor's command may be a script, as `code.cmd` is, which is found only by its whole name.
fn run(mut command: Command) -> io::Result<ExitStatus> {
    match command.status() {
        Err(error) if cfg!(windows) && error.kind() == ErrorKind::NotFound => {
            let script = Path::new(command.get_program()).with_extension("cmd");
            Command::new(script).args(command.get_args()).status()
        }
        ended => ended,
    }
}

/// `editor` is the path of a program, or a command with arguments of its own.
fn command(editor: &str, file: &Path, line: u32) -> Command {
    // To a shell, the backslashes of a path on Windows would be escapes.
    let words =
        shlex::split(&editor.replace(MAIN_SEPARATOR, "/")).filter(|_| !Path::new(editor).is_file());
    let mut words = words.unwrap_or_default().into_iter();
    let program = words.next().unwrap_or(editor.to_owned());
    let name = Path::new(&program).file_stem().unwrap_or_default();
    let place = format!("{}:{line}", file.display());
    let mut command = Command::new(&program);
    command.args(words);
    match &*name.to_string_lossy().to_lowercase() {
        "code" | "code-insiders" | "codium" | "cursor" => command.args(["--goto", &place]),
        "subl" | "zed" | "hx" => command.arg(place),
        "vi" | "vim" | "nvim" | "gvim" | "nano" | "pico" | "micro" | "emacs" | "emacsclient"
        | "kak" | "joe" | "gedit" => command.arg(format!("+{line}")).arg(file),
        // Any other might take the line for the name of a file.
        _ => command.arg(file),
    };
    command
}
