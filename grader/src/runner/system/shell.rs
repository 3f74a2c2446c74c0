//! The system's shell, which runs a command as its user would have typed it.

use super::terms::Exit;
use std::process::Command;

#[cfg(unix)]
pub fn command(line: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", line]);
    command
}

#[cfg(windows)]
pub fn command(line: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut command = Command::new("cmd");
    // By itself `cmd` exits with 1 for a missing program. Its error level then is 9009, which `call` reads late enough.
    command
        .args(["/D", "/S", "/C"])
        .raw_arg(format!("\"{line} & call exit %^errorlevel%\""));
    // Python writes to a pipe in the system's code page, and fails on a letter that this lacks.
    command.env("PYTHONUTF8", "1");
    command
}

/// A word as its reader can type it. Every shell takes double quotes, unless the word has a sign that is special inside them.
pub fn quoted(word: &str) -> String {
    let is_plain = |sign: char| sign.is_alphanumeric() || "-_./".contains(sign);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else if cfg!(windows) || !word.contains(['"', '$', '`', '\\', '!']) {
        format!("\"{word}\"")
    } else {
        shlex::try_quote(word).unwrap_or_default().into_owned()
    }
}

/// How the shell's last program ended. A Unix shell reports a signal as a status above 128.
pub fn own_exit(exit: Exit) -> Exit {
    match exit {
        #[cfg(unix)]
        Exit::Code(code) if code == 128 + libc::SIGXCPU => Exit::OutOfCpu,
        #[cfg(unix)]
        Exit::Code(code @ 129..160) => Exit::Signal(code - 128),
        exit => exit,
    }
}

pub fn found_no_program(exit: Exit) -> bool {
    let statuses: &[i32] = if cfg!(windows) { &[9009] } else { &[126, 127] };
    matches!(exit, Exit::Code(code) if statuses.contains(&code))
}

pub fn may_be_stack_overflow(exit: Exit) -> bool {
    #[cfg(unix)]
    return exit == Exit::Signal(libc::SIGSEGV);
    #[cfg(windows)]
    return exit == Exit::Code(0xC00000FDu32 as i32);
}
