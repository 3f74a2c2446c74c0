//! Running a command in any language over a range of sizes, under limits, until one fails.

use super::system;
use super::system::{Confinement, Exit, Limits, Role};
use anyhow::{Context, Result, ensure};
use hanoi_core::judge::Verdict;
use hanoi_core::judge::list::{Checked, Doubt, ListOptions, check};
use hanoi_core::notation::MOST_DISKS;
use std::io::{Read, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The sizes that are tried unless others are asked for.
pub const USUAL_SIZES: RangeInclusive<u32> = 1..=10;
/// A run may print this much, and this much more for each move that its size needs, up to the most.
const OUTPUT: [u64; 3] = [1 << 20, 1 << 10, 256 << 20];
const KEPT_OF_STDERR: usize = 4 << 10;
/// A list of this size has only one reading.
const TELLING_SIZE: u32 = 4;
/// In bytes. One more digit in a count, or another word of complaint, is less.
const GROWTH: usize = 24;
/// What is typed at a program that waits: Enter, a refusal to go again, and Enter for a while.
const KEYS: [(&str, usize); 3] = [("\n", 1), ("n\n", 1), ("\n", 1024)];

/// A program to judge.
#[derive(Clone, Debug)]
pub struct Trial {
    /// A shell command. The size replaces `{n}`; without that, it is written to the standard input.
    pub command: String,
    pub folder: PathBuf,
    /// The puzzle, whose `n` is not used. Pegs that it leaves open are settled by the first size.
    pub told: ListOptions,
    pub sizes: Vec<u32>,
    /// What each run may use.
    pub limits: Limits,
    /// How long each run may take by the clock.
    pub patience: Duration,
    pub confinement: Confinement,
    /// Whether a run that ends by itself is judged on its output, however it ended.
    pub ignores_status: bool,
}

pub struct Examination {
    pub sizes: Vec<u32>,
    /// How many sizes passed, from the smallest.
    pub passed: usize,
    /// The first size that failed, or else the largest.
    pub last: Run,
}

pub struct Run {
    pub disks: u32,
    /// The command as it was run.
    pub command: String,
    /// The size was written to the standard input.
    pub piped: bool,
    pub ending: Ending,
    /// The end of what it wrote to its standard error.
    pub stderr: String,
    /// It ended well only when Enter was pressed for it.
    pub waited: bool,
    /// Other sizes at which it printed the very same, where it did so at each one tried.
    pub same_with: Vec<u32>,
}

pub enum Ending {
    /// Right or wrong.
    Judged(Box<Checked>),
    /// It printed this, which holds no moves.
    NoMoves(String),
    /// It ended badly, after printing a right list or not.
    Crashed {
        exit: Exit,
        right: bool,
    },
    OutOfTime(Duration),
    /// It printed more than this many bytes.
    Flooded(u64),
    /// There is no verdict, for this reason.
    Unjudged(anyhow::Error),
}

impl Run {
    pub fn is_right(&self) -> bool {
        matches!(&self.ending, Ending::Judged(checked) if checked.judgement.verdict.is_right())
    }
}

struct Output {
    stdout: Vec<u8>,
    stderr: String,
    /// None if it had to be stopped.
    exit: Option<Exit>,
    flooded: Option<u64>,
}

impl Output {
    fn is_whole(&self) -> bool {
        self.exit == Some(Exit::Code(0)) && self.flooded.is_none()
    }
}

impl Trial {
    /// An error is a fault of the trial or of the system, never of the program.
    pub fn examine(&self) -> Result<Examination> {
        let (mut sizes, mut told) = (self.sizes.clone(), self.told.clone());
        sizes.sort_unstable();
        let largest = *sizes.last().context("there are no sizes to run")?;
        ensure!(
            largest <= MOST_DISKS,
            "the limit for checking a list is {MOST_DISKS} disks"
        );
        let (mut passed, mut waits) = (0, false);
        loop {
            told.options.n = Some(sizes[passed]);
            let mut last = self.run(&told, waits)?;
            // A program that waits for a key finds its input at an end, and most then crash or spin.
            let may_wait = match last.ending {
                Ending::Crashed { right, .. } => right || passed == 0,
                Ending::OutOfTime(_) | Ending::Flooded(_) => passed == 0,
                _ => false,
            };
            if may_wait && !waits {
                let again = self.run(&told, true)?;
                waits = matches!(again.ending, Ending::Judged(_));
                last = if waits { again } else { last };
            }
            passed += usize::from(last.is_right());
            if !last.is_right() || passed == sizes.len() {
                return Ok(Examination {
                    sizes,
                    passed,
                    last,
                });
            }
            if let Ending::Judged(checked) = &last.ending {
                settle_pegs(&mut told, checked);
            }
        }
    }

    fn run(&self, told: &ListOptions, keys: bool) -> Result<Run> {
        let disks = told.options.n.unwrap_or(0);
        let output = self.output(disks, keys)?;
        let whole = output.is_whole();
        let lines = memchr::memrchr(b'\n', &output.stdout).filter(|_| !whole);
        let stdout = &output.stdout[..lines.unwrap_or(output.stdout.len())];
        let mut checked = check(stdout, told);
        let mut same_with = Vec::new();
        if whole
            && !checked
                .as_ref()
                .is_ok_and(|it| it.judgement.verdict.is_right())
        {
            let size = if disks == TELLING_SIZE {
                disks - 1
            } else {
                TELLING_SIZE
            };
            let other = self.other_output(size, keys);
            let is_same = |other: &Option<Vec<u8>>| other.as_deref() == Some(stdout);
            let third = if disks == 2 { 1 } else { 2 };
            if is_same(&other) && is_same(&self.other_output(third, keys)) {
                same_with = vec![third, size];
            } else if let Some(other) = other.filter(|_| told.shape.is_none()) {
                checked = self.read_like(&other, size, stdout, told, checked);
            }
        }

        let verdict = checked
            .as_ref()
            .ok()
            .map(|checked| checked.judgement.verdict);
        let ending = match (checked, output.exit, output.flooded) {
            (Ok(checked), ..) if whole => Ending::Judged(checked.into()),
            // An illegal move says more than the runaway that follows from it.
            (Ok(mut checked), None, _) | (Ok(mut checked), _, Some(_))
                if verdict == Some(Verdict::Illegal) =>
            {
                (checked.list.abandoned, checked.miscount) = (true, None);
                Ending::Judged(checked.into())
            }
            (_, None, None) if verdict.is_some_and(Verdict::is_right) => {
                Ending::Unjudged(anyhow::anyhow!(
                    "the program printed a right list, but had not ended after {:?}, so more may have been to come",
                    self.patience
                ))
            }
            (.., Some(most)) => Ending::Flooded(most),
            (_, None, _) => Ending::OutOfTime(self.patience),
            (_, Some(Exit::OutOfCpu), _) => Ending::OutOfTime(self.limits.cpu),
            (Err(error), ..) if whole => match error.downcast_ref() {
                Some(Doubt::NoMoves(_)) => Ending::NoMoves(crate::text::decode(
                    &stdout[..stdout.len().min(KEPT_OF_STDERR)],
                )),
                _ => Ending::Unjudged(error),
            },
            (_, Some(exit), _) if system::shell::found_no_program(exit) => Ending::Unjudged(
                anyhow::anyhow!("the command could not be started: {}", output.stderr.trim()),
            ),
            (_, Some(exit), _) => Ending::Crashed {
                exit,
                right: verdict.is_some_and(Verdict::is_right),
            },
        };
        Ok(Run {
            disks,
            command: self.command_for(disks),
            piped: !self.command.contains("{n}"),
            ending,
            stderr: output.stderr,
            waited: keys,
            same_with,
        })
    }

    /// What the program prints at a size that only helps to understand another.
    fn other_output(&self, disks: u32, keys: bool) -> Option<Vec<u8>> {
        let output = self.output(disks, keys).ok()?;
        output.is_whole().then_some(output.stdout)
    }

    /// A second look at an output that is not right, given the same program's for another size. A few
    /// lines cannot show which of them are the moves, so they are read in the shape of a longer list.
    fn read_like(
        &self,
        other: &[u8],
        size: u32,
        own: &[u8],
        told: &ListOptions,
        first: Result<Checked>,
    ) -> Result<Checked> {
        let (options, shape) = (self.told.options.with_disks(size), None);
        let is_larger = Some(size) > told.options.n;
        let larger = match (check(other, &ListOptions { options, shape }), &first) {
            (Ok(larger), _) if is_larger => larger,
            // Output that grows as a solution does may be one, in a form that is not read.
            (Err(_), Err(error))
                if matches!(error.downcast_ref(), Some(Doubt::NoMoves(_)))
                    && other.len().abs_diff(own.len()) > GROWTH =>
            {
                anyhow::bail!("{error}")
            }
            _ => return first,
        };
        let (options, shape) = (told.options.clone(), larger.list.wordings());
        if first
            .as_ref()
            .is_ok_and(|first| shape.contains(&first.list.wordings()))
        {
            return first;
        }
        let shape = Some(shape);
        check(own, &ListOptions { options, shape }).or(first)
    }

    fn command_for(&self, disks: u32) -> String {
        self.command.replace("{n}", &disks.to_string())
    }

    fn output(&self, disks: u32, keys: bool) -> Result<Output> {
        // The pegs may be in the program's own names, and do not change the count by much.
        let mut options = self.told.options.with_disks(disks);
        (options.from, options.to) = (None, None);
        let needed = options
            .puzzle()?
            .count()
            .map_or(0, |count| count.moves.try_into().unwrap_or(u64::MAX));
        let most = needed
            .saturating_mul(OUTPUT[1])
            .saturating_add(OUTPUT[0])
            .min(OUTPUT[2]);

        let mut command = system::shell::command(&self.command_for(disks));
        command.current_dir(&self.folder);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let process = system::spawn(command, Role::Program, self.limits, &self.confinement);
        let mut process = process.context("the shell could not be started")?;
        if let Some(mut stdin) = process.stdin.take() {
            let size = (!self.command.contains("{n}")).then(|| format!("{disks}\n"));
            let keys = KEYS
                .iter()
                .filter(|_| keys)
                .map(|(key, times)| key.repeat(*times));
            // A program that ends without reading its input is judged on what it printed.
            let _ = stdin.write_all(size.into_iter().chain(keys).collect::<String>().as_bytes());
        }
        let stdout = Drain::start(process.stdout.take(), move |kept| kept.len() as u64 <= most);
        let stderr = Drain::start(process.stderr.take(), |kept| {
            kept.drain(..kept.len().saturating_sub(KEPT_OF_STDERR));
            true
        });

        let began = Instant::now();
        let exit = loop {
            let exit = process.wait(Duration::from_millis(20))?;
            if exit.is_some() || began.elapsed() > self.patience || stdout.size() > most {
                break exit.map(system::shell::own_exit);
            }
        };
        let exit = match exit {
            Some(Exit::Code(_) | Exit::Signal(_)) if self.ignores_status => Some(Exit::Code(0)),
            exit => exit,
        };
        drop(process);
        let stdout = stdout.finish();
        Ok(Output {
            flooded: (stdout.len() as u64 > most).then_some(most),
            stdout,
            stderr: String::from_utf8_lossy(&stderr.finish()).into_owned(),
            exit,
        })
    }
}

/// A program must use the same two pegs at every size.
fn settle_pegs(told: &mut ListOptions, checked: &Checked) {
    let (puzzle, options) = (&checked.judgement.puzzle, &mut told.options);
    let (Some(from), Some(to)) = (puzzle.start().tower_peg(), puzzle.goal().tower_peg()) else {
        return;
    };
    if options.from.is_none() || options.to.is_none() {
        // A list that names no source may not have named the start yet.
        let name = |peg: hanoi_kit::Peg| {
            Some(checked.names[peg.index()].clone()).filter(|name| !name.starts_with('('))
        };
        (options.from, options.to) = (name(from), name(to));
    }
}

/// Empties a pipe on a thread of its own, so that the program never waits for us.
struct Drain {
    kept: Arc<Mutex<Vec<u8>>>,
    thread: JoinHandle<()>,
}

impl Drain {
    /// `goes_on` may trim what has been kept, and says whether to read more.
    fn start(
        pipe: Option<impl Read + Send + 'static>,
        goes_on: impl Fn(&mut Vec<u8>) -> bool + Send + 'static,
    ) -> Drain {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&kept);
        let thread = thread::spawn(move || {
            let (Some(mut pipe), mut buffer) = (pipe, vec![0; 64 << 10]) else {
                return;
            };
            while let (Ok(read @ 1..), Ok(mut kept)) = (pipe.read(&mut buffer), shared.lock()) {
                kept.extend(&buffer[..read]);
                if !goes_on(&mut kept) {
                    break;
                }
            }
        });
        Drain { kept, thread }
    }

    fn size(&self) -> u64 {
        self.kept.lock().map_or(0, |kept| kept.len() as u64)
    }

    /// A process that has escaped may hold the pipe open for ever, so the wait for its end is short.
    fn finish(self) -> Vec<u8> {
        let began = Instant::now();
        while !self.thread.is_finished() && began.elapsed() < Duration::from_secs(2) {
            thread::sleep(Duration::from_micros(200));
        }
        self.kept
            .lock()
            .map(|mut kept| std::mem::take(&mut *kept))
            .unwrap_or_default()
    }
}
