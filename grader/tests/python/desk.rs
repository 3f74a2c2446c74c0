//! An instructor's folder with an exercise in Python, on a machine that has no Rust.

pub use crate::class::support::{Desk, assert_says, succeeded, unwrapped, zip};
use serde_json::Value;
use std::process::Command;

pub const SOLUTION: &str = r#"def digit_sum(n: int) -> int:
    """The sum of the decimal digits of `n`."""
    assert n >= 0
    if n < 10:
        return n
    return n % 10 + digit_sum(n // 10)
"#;
pub const RIGHT: &str = "def digit_sum(n):
    if n == 0:
        return 0
    return digit_sum(n // 10) + n % 10
";
pub const IN_PLACE: &str = "exercises/digits/digits.py";

/// Its slip is on line 3.
pub fn wrong() -> String {
    RIGHT.replace("return 0", "return 1")
}

/// With the exercise `digits` as `hanoi new` leaves it but for its stub, and `lab.toml`, which sets it.
pub fn with_digits() -> Desk {
    let desk = Desk::new();
    desk.put("digits/solution.py", SOLUTION)
        .put(
            "digits/exercise.toml",
            "[[check]]\nfunction = 'digit_sum'\ncount = 40",
        )
        .put("lab.toml", "[[exercise]]\npath = 'digits'");
    desk
}

/// `hanoi` in one of the desk's folders.
pub fn hanoi(desk: &Desk, folder: &str, arguments: &str) -> Command {
    let mut command = desk.command(arguments);
    command
        .current_dir(desk.path(folder))
        .env("RUSTC", "no-such-compiler");
    command
}

/// What a command prints, which must end with this status.
#[track_caller]
pub fn run(desk: &Desk, folder: &str, arguments: &str, status: i32) -> String {
    let output = hanoi(desk, folder, arguments).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(status), "{said}");
    said
}

#[track_caller]
pub fn json(desk: &Desk, folder: &str, arguments: &str, status: i32) -> Value {
    serde_json::from_str(&run(desk, folder, arguments, status)).unwrap()
}

/// The path of every file under a folder, in order.
pub fn files_under(desk: &Desk, folder: &str) -> Vec<String> {
    let walk = walkdir::WalkDir::new(desk.path(folder)).sort_by_file_name();
    let files = walk
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file());
    let inside = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(desk.path(folder)).unwrap();
        path.to_string_lossy().replace('\\', "/")
    };
    files.map(inside).collect()
}
