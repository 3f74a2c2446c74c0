//! The instructor's commands.

mod author;
mod grade;

use super::{Outcome, say};
use crate::class;
use crate::class::gradescope::Container;
use crate::class::{Assignment, gradescope};
use crate::text::{counted, printable};
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make an exercise of your own from its solution
    New(author::New),
    /// Say whether an exercise is sound, and which wrong answers would slip through
    Verify(author::Verify),
    /// Grade a whole class, from a folder or a platform's download
    Grade(grade::Grade),
    /// Write an autograder for a course platform
    #[command(subcommand)]
    Export(Platform),
    /// What `grade` starts for each job
    #[command(hide = true)]
    Worker,
    /// What an exported autograder runs. With no submission, it only checks that grading works.
    #[command(hide = true)]
    Gradescope {
        #[arg(long)]
        assignment: PathBuf,
        #[arg(long, requires = "results")]
        submission: Option<PathBuf>,
        #[arg(long)]
        results: Option<PathBuf>,
    },
}

#[derive(clap::Subcommand)]
pub enum Platform {
    /// A zip to upload as a Gradescope autograder
    Gradescope {
        /// The zip to write
        #[arg(long, value_name = "FILE.zip")]
        out: PathBuf,
        /// The autograder's timeout in Gradescope
        #[arg(long, value_name = "N", default_value_t = Container::USUAL.minutes, value_parser = clap::value_parser!(u32).range(2..=1440))]
        minutes: u32,
        /// The memory of its container
        #[arg(long, value_name = "N", default_value_t = Container::USUAL.megabytes, value_parser = clap::value_parser!(u32).range(384..))]
        megabytes: u32,
        #[command(flatten)]
        set: Set,
    },
}

#[derive(clap::Args)]
pub struct Set {
    /// The assignment: its exercises, points, time limits and seed [default: every exercise]
    #[arg(long, value_name = "FILE")]
    assignment: Option<PathBuf>,
    /// Only this exercise; give it again for more
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    exercise: Vec<String>,
}

impl Set {
    fn assignment(&self) -> Result<Assignment> {
        Assignment::choose(self.assignment.as_deref(), &self.exercise)
    }
}

impl Command {
    pub(super) fn run(self) -> Result<Outcome> {
        match self {
            Command::New(new) => new.run()?,
            Command::Verify(verify) => return verify.run(),
            Command::Grade(grade) => grade.run()?,
            Command::Export(Platform::Gradescope {
                out,
                minutes,
                megabytes,
                set,
            }) => {
                let assignment = set.assignment()?.fixed();
                let kept = gradescope::export(&assignment, Container { minutes, megabytes }, &out)?;
                let (items, points) = (
                    counted(assignment.items.len(), "exercise"),
                    counted(assignment.points(), "point"),
                );
                say(printable(&format!(
                    "Wrote {}: {items}, {points}.",
                    out.display()
                )))?;
                say(format!(
                    "Upload it under Configure Autograder, and give the assignment {points}."
                ))?;
                kept.iter().try_for_each(say_kept)?;
            }
            Command::Worker => class::serve()?,
            Command::Gradescope {
                assignment,
                submission,
                results,
            } => {
                let assignment = Assignment::read(&assignment)?;
                match submission.zip(results) {
                    Some((submission, results)) => {
                        gradescope::grade(&assignment, &submission, &results)?
                    }
                    None => gradescope::rehearse(&assignment)?,
                }
            }
        }
        Ok(Outcome::Right)
    }
}

fn say_kept(copy: impl AsRef<std::path::Path>) -> std::io::Result<()> {
    say(printable(&format!(
        "A file that was in the way is kept as {}.",
        copy.as_ref().display()
    )))
}
