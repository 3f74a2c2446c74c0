//! Every command in the READMEs and the book works. "Commands in the docs", in `book/README.md`, has the rules.

mod pages;
mod running;
mod scripts;

use crate::support::{hanoi_in, repository};
use pages::{Command, Page, Place};
use std::collections::BTreeSet;
use std::fs;

#[test]
fn every_whole_command_runs_and_prints_what_is_shown() {
    let pages = pages::all();
    let commands = pages.iter().flat_map(Page::commands);
    assert!(commands.filter(|command| command.is_whole()).count() > 80);
    let complaints = running::complaints(&pages);
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}

#[test]
fn every_other_command_is_parsed_or_is_run_by_a_script() {
    let complaints = complaints_without_running(&pages::all());
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}

#[test]
fn every_exception_to_that_is_needed() {
    let pages = pages::all();
    for exception in scripts::EXCEPTIONS {
        let mut commands = pages.iter().flat_map(Page::commands);
        let is_needed = commands.any(|command| exception.covers(command));
        assert!(is_needed, "{}", exception.start);
    }
}

#[test]
fn a_wrong_command_is_found_wherever_a_page_has_it() {
    let sound = "```console\n$ hanoi solve -n 1\nA -> C\n```\n```sh\nhanoi completions bash\n```\n\
                 `hanoi solve --pegs`, `hanoi completions SHELL`, `cargo test book::`\n\n";
    let count = |more: &str| {
        let pages = [Page::read("README.md", &format!("{sound}{more}"))];
        running::complaints(&pages).len() + complaints_without_running(&pages).len()
    };
    assert_eq!(count(""), 0);
    for wrong in [
        "```console\n$ hanoi solve -n 2 --count\n4\n```",
        "```sh\nhanoi solve --pegs\n```",
        "```powershell\nmake all\n```",
        "```sh\ncd nowhere\n```",
        "<!-- given: false -->",
        "| a |\n|---|\n| `hanoi solve -n 3 --move 8` |",
        "```figure steps\nTry `hanoi solve -n many`.\n```",
        "`hanoi solve PUZZLE [--quick]`",
        "`hanoi solve PUZZLE FILE`",
        "`hanoi solve PUZZLE [--method gray|blue]`",
        "`hanoi solve -n 1 --notation 'pair'`",
        "`hanoi mark`",
        "`hanoi grade`, which no page runs",
        "`cargo install --path nowhere`",
        "`cargo test nothing::`",
        "`cargo bench -- nothing`",
        "`.ci/run nothing`",
    ] {
        assert_ne!(count(wrong), 0, "{wrong}");
    }
}

fn complaints_without_running(pages: &[Page]) -> Vec<String> {
    let commands = pages.iter().flat_map(Page::commands);
    let whole = commands.filter(|command| command.place == Place::Block && command.is_whole());
    let shown_in_use = BTreeSet::from_iter(whole.filter_map(subcommand));
    let lines = scripts::lines();
    let complaint = |command: &Command| {
        if !command.is_for_users() {
            let is_run = lines.iter().any(|line| scripts::runs(line, command))
                || (scripts::EXCEPTIONS.iter()).any(|exception| exception.covers(command));
            return (!is_run).then(|| "is run by no script in .ci/".to_owned());
        }
        let unix_only = ["'", "./", "python3", " #"];
        if let Some(sign) = unix_only.iter().find(|sign| command.text.contains(**sign)) {
            return Some(format!("has `{sign}`, which fails on Windows"));
        }
        match subcommand(command) {
            _ if command.is_whole() => None,
            Some(name) if shown_in_use.contains(&name) => parse_error(command),
            _ => Some("is not whole, and no block runs such a command".to_owned()),
        }
    };
    let mut complaints = Vec::new();
    for page in pages {
        let seen = page
            .commands()
            .filter(|command| command.place != Place::Given);
        complaints.extend(seen.filter_map(|command| {
            let why = complaint(command)?;
            Some(format!("{}: `{}` {why}", page.name, command.text))
        }));
    }
    complaints
}

fn subcommand(command: &Command) -> Option<String> {
    let rest = command.text.strip_prefix("hanoi ")?;
    rest.split(' ').next().map(str::to_owned)
}

/// What `hanoi` says against the command, with every optional part given and each alternative in turn.
fn parse_error(command: &Command) -> Option<String> {
    let text = command.text.replace(['[', ']', '…'], "");
    let text = text.replace("PUZZLE", "-n 3").replace("SHELL", "bash");
    let text = text.replace("URL", "https://example.org/course");
    let words = shlex::split(&text).unwrap();
    let alternatives = words.iter().map(|word| word.split('|').count()).max()?;
    (0..alternatives).find_map(|choice| {
        let chosen = (words[1..].iter()).map(|word| word.split('|').cycle().nth(choice).unwrap());
        help(&Vec::from_iter(chosen)).err()
    })
}

/// The arguments are parsed before the help is printed, and nothing is run.
fn help(arguments: &[&str]) -> Result<String, String> {
    let mut hanoi = hanoi_in(repository());
    let output = hanoi.args(arguments).arg("--help").output().unwrap();
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

fn flags(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-');
    words.filter(|word| word.len() > 2 && word.starts_with("--") && !word.ends_with('-'))
}

#[test]
fn the_page_of_commands_has_every_command_and_flag() {
    let page = fs::read_to_string(repository().join("book/src/manual/commands.md")).unwrap();
    let top = help(&[]).unwrap();
    let listed = top.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    let names = names.filter(|name| *name != "help");
    for name in names.chain(["export gradescope"]) {
        assert!(page.contains(&format!("hanoi {name}")), "{name}");
        for flag in flags(&help(&Vec::from_iter(name.split(' '))).unwrap()) {
            assert!(page.contains(flag), "{name} {flag}");
        }
    }
}
