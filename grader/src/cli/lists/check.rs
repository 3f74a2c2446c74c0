//! `hanoi check`.

use crate::cli::output::{Conclusion, say};
use crate::report::list::ProgramReport;
use crate::report::{list, replay};
use crate::runner::program::{Ending, ProgramTrial, USUAL_SIZES};
use crate::runner::system::{Confinement, Limits};
use crate::text::counted;
use anyhow::{Context, Result, bail, ensure};
use hanoi_core::judge::list::{CheckedList, ListOptions, check};
use hanoi_core::notation::MOST_DISKS;
use hanoi_core::solver::PuzzleOptions;
use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

const MEMORY: u64 = 4 << 30;
/// In help, clap takes `{n}` for a line break, unless a style that changes nothing stands inside it.
const SIZE: &str = "{\x1b[0mn}";

#[derive(clap::Args)]
#[command(after_help = format!("Examples:
  python hanoi.py | hanoi check
  hanoi check moves.txt -n 5 --to C
  hanoi check --run \"python hanoi.py {SIZE}\""))]
pub struct CheckArgs {
    /// The list; without it, or with -, the standard input
    file: Option<PathBuf>,
    /// The shape of one move, such as "disk {disk}: {from} to {to}", or `boards`
    #[arg(long, allow_hyphen_values = true)]
    shape: Option<String>,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
    /// Also write a page that replays the list
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[arg(long, value_name = "COMMAND", conflicts_with = "file")]
    #[arg(help = format!("Run a program at each size; the size replaces {SIZE}, or else goes to its standard input"))]
    run: Option<String>,
    /// The sizes to run, such as 0..12 or 5 [default: 1..10, or up to -n]
    #[arg(long, value_name = "FIRST..LAST", requires = "run", conflicts_with = "n", value_parser = sizes)]
    sizes: Option<RangeInclusive<u32>>,
    /// How long each run may take
    #[arg(long, value_name = "SECONDS", requires = "run", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    #[command(flatten)]
    puzzle: PuzzleOptions,
}

fn sizes(text: &str) -> Result<RangeInclusive<u32>> {
    let (first, last) = text
        .split_once("..")
        .or(text.split_once('-'))
        .unwrap_or((text, text));
    match (first.parse(), last.trim_start_matches('=').parse()) {
        (Ok(first), Ok(last)) => Ok(first..=last),
        _ => bail!("write the sizes as 1..10, or give one number"),
    }
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds: f64 = text.parse()?;
    ensure!(
        seconds > 0.0 && seconds <= 86_400.0,
        "give more than 0 seconds, and at most a day"
    );
    Ok(Duration::from_secs_f64(seconds))
}

impl CheckArgs {
    pub fn run(self) -> Result<Conclusion> {
        let told = ListOptions {
            options: self.puzzle.clone(),
            shape: self.shape.clone(),
        };
        self.html.as_deref().map(ensure_replaceable).transpose()?;
        let right = match &self.run {
            Some(command) => self.program(command, told)?,
            None => self.list(&told)?,
        };
        Ok(Conclusion::right_if(right))
    }

    fn list(&self, told: &ListOptions) -> Result<bool> {
        let path = self.file.as_deref().filter(|&path| path != Path::new("-"));
        let name = path.map(|path| path.display().to_string());
        let checked = match path.zip(name.as_ref()) {
            Some((path, name)) => {
                let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
                check(file, told).with_context(|| name.clone())?
            }
            None => {
                if io::stdin().is_terminal() {
                    eprintln!(
                        "Type or paste the moves, then end the input with Ctrl-D (on Windows, Ctrl-Z and Enter)."
                    );
                }
                check(io::stdin().lock(), told)?
            }
        };
        self.write_page(&checked)?;
        match self.json {
            true => say(crate::text::json(&list::json(&checked)))?,
            false => say(list::text(&checked, name.as_deref()))?,
        }
        Ok(checked.judgement.verdict.is_right())
    }

    fn program(&self, command: &str, told: ListOptions) -> Result<bool> {
        let positioned = self.puzzle.start.is_some() || self.puzzle.goal.is_some();
        let sizes = match (self.sizes.clone(), self.puzzle.disks()) {
            (Some(sizes), _) => sizes,
            (None, Some(disks)) if positioned => disks..=disks,
            (None, Some(disks)) => disks.min(1)..=disks,
            (None, None) => USUAL_SIZES,
        };
        // A program with several threads uses processor time faster than the clock runs.
        let cores = crate::pool::cores() as u32;
        let trial = ProgramTrial {
            ignores_status: false,
            command: command.to_owned(),
            folder: ".".into(),
            told,
            // One size past the limit is enough for the trial to refuse.
            sizes: sizes.take(MOST_DISKS as usize + 2).collect(),
            limits: Limits {
                cpu: (self.timeout + Duration::from_secs(1)) * cores,
                memory: MEMORY,
            },
            patience: self.timeout,
            confinement: Confinement::Off,
        };
        let examination = trial.examine()?;
        let (report, last) = (ProgramReport::of(&examination), examination.last);
        match last.ending {
            Ending::Unjudged(error) => {
                return Err(error.context(format!(
                    "`{}` with {}",
                    last.command,
                    counted(last.disks, "disk")
                )));
            }
            Ending::Judged(checked) => self.write_page(&checked)?,
            _ if self.html.is_some() => {
                eprintln!("There is no list to replay, so no page was written.")
            }
            _ => {}
        }
        match self.json {
            true => say(&report.json)?,
            false => say(&report.text)?,
        }
        Ok(report.failure.is_none())
    }

    fn write_page(&self, checked: &CheckedList) -> Result<()> {
        let Some(path) = &self.html else {
            return Ok(());
        };
        let written = fs::write(path, replay::page(&list::replay(checked)));
        written.with_context(|| format!("cannot write {}", path.display()))
    }
}

/// An earlier replay may be replaced, and nothing else.
fn ensure_replaceable(path: &Path) -> Result<()> {
    const REPLAY: &str = r#"<figure class="hanoi" data-figure="replay">"#;
    let old = path.is_file().then(|| fs::read(path).unwrap_or_default());
    ensure!(
        old.is_none_or(|old| old.is_empty() || String::from_utf8_lossy(&old).contains(REPLAY)),
        "{} exists and is not a replay page; give --html another name",
        path.display()
    );
    Ok(())
}
