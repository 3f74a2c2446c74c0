//! Where a reader can get the course, which only the machine that publishes the book can know.

use super::markdown;
use std::env;

const UNKNOWN: &str = "This copy of the book does not say where the course's repository is kept. If you \
                       have neither that nor `hanoi`, ask whoever gave you the book. The repository is \
                       the folder that holds `book`, `exercises` and `grader`.";

/// The address of the repository that GitHub Actions is building. A book that withholds solutions
/// is built in a class's repository, which is not the course's.
pub fn address(withholds: bool) -> Option<String> {
    let server = env::var("GITHUB_SERVER_URL").ok()?;
    let repository = env::var("GITHUB_REPOSITORY").ok()?;
    let (scheme, host) = server.trim_end_matches('/').split_once("://")?;
    let (owner, name) = repository.split_once('/')?;
    let plain = |letter: char| letter.is_ascii_alphanumeric() || "-_.:".contains(letter);
    let sound = |part: &&str| !part.is_empty() && part.chars().all(plain);
    let known = ["http", "https"].contains(&scheme) && [host, owner, name].iter().all(sound);
    (known && !withholds).then(|| format!("{scheme}://{host}/{owner}/{name}"))
}

/// What `{{#source}}` says.
pub fn directions(withholds: bool) -> String {
    let Some(address) = address(withholds) else {
        return UNKNOWN.to_owned();
    };
    let folder = address.rsplit('/').next().unwrap_or_default();
    let commands = markdown::fenced("sh", &format!("git clone {address}\ncd {folder}"));
    format!("The course is at <{address}>. Copy it, and go into its folder:\n\n{commands}")
}
