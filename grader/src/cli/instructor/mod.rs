//! The instructor's commands.

mod assignment;
mod grade;
mod new;
mod verify;

use super::output::{Conclusion, say, say_kept, say_plainly};
use crate::class;
use crate::class::{Assignment, Container};
use crate::text::counted;
use anyhow::Result;
use assignment::AssignmentArgs;
use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub enum InstructorCommand {
    /// Make an exercise of your own from its solution
    New(new::New),
    /// Say whether an exercise is sound, and which wrong answers would slip through
    Verify(verify::Verify),
    /// Grade a whole class, from a folder or a platform's download
    Grade(grade::Grade),
    /// Write an autograder for a course platform
    #[command(subcommand)]
    Export(ExportCommand),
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
pub enum ExportCommand {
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
        set: AssignmentArgs,
    },
}

impl InstructorCommand {
    pub(super) fn run(self) -> Result<Conclusion> {
        match self {
            InstructorCommand::New(new) => new.run()?,
            InstructorCommand::Verify(verify) => return verify.run(),
            InstructorCommand::Grade(grade) => grade.run()?,
            InstructorCommand::Export(ExportCommand::Gradescope {
                out,
                minutes,
                megabytes,
                set,
            }) => {
                let assignment = set.assignment()?.without_optional();
                let kept = class::export(&assignment, Container { minutes, megabytes }, &out)?;
                let items = counted(assignment.items.len(), "exercise");
                let points = counted(assignment.points(), "point");
                say_plainly(format!("Wrote {}: {items}, {points}.", out.display()))?;
                say(format!(
                    "Upload it under Configure Autograder, and give the assignment {points}."
                ))?;
                kept.iter().try_for_each(say_kept)?;
            }
            InstructorCommand::Worker => class::serve()?,
            InstructorCommand::Gradescope {
                assignment,
                submission,
                results,
            } => {
                let assignment = Assignment::read(&assignment)?;
                match submission.zip(results) {
                    Some((submission, results)) => {
                        class::autograde(&assignment, &submission, &results)?
                    }
                    None => class::rehearse(&assignment)?,
                }
            }
        }
        Ok(Conclusion::Right)
    }
}
