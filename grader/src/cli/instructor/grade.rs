//! `hanoi grade`.

use super::assignment::AssignmentArgs;
use crate::class::{
    FEEDBACK_ZIP, GradedClass, GradingRun, Guarding, Sheet, Upload, WrittenFiles, mean, rounded,
};
use crate::cli::output::{say, say_kept};
use crate::runner::system;
use crate::text::{clipped, counted, printable, warn};
use anyhow::Result;
use hanoi_engine::report::style::{NOTICE, PLACE, STRONG, paint, wrapped};
use indicatif::{ProgressBar, ProgressStyle};
use std::io;
use std::num::NonZero;
use std::path::PathBuf;

/// How many lines of a list are printed.
const FIRST_FEW: usize = 10;
const ALL: usize = usize::MAX;

#[derive(clap::Args)]
pub struct Grade {
    /// A folder of students' folders, zips or clones, or a Canvas, Moodle or Blackboard download
    path: PathBuf,
    /// Where the marks go. A later run adds to the same folder, and grades only what changed
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    set: AssignmentArgs,
    /// Your gradebook as downloaded, to be filled in and written to DIR/upload.csv
    #[arg(long, value_name = "FILE.csv")]
    sheet: Option<PathBuf>,
    /// The sheet's column for these marks [default: the assignment's title]
    #[arg(long, value_name = "TITLE", requires = "sheet")]
    column: Option<String>,
    /// Replace marks in the sheet that the grader did not write: all, or this student's
    #[arg(long, value_name = "STUDENT", num_args = 0..=1, require_equals = true, action = clap::ArgAction::Append, requires = "sheet")]
    replace: Option<Vec<String>>,
    /// Take these submissions even where the folder has later work, as after grading the wrong download
    #[arg(long)]
    rewind: bool,
    /// Your overrides, comments, extensions and excusals
    #[arg(long, value_name = "FILE.csv")]
    adjust: Option<PathBuf>,
    /// Who is in which group, where the sheet does not say
    #[arg(long, value_name = "FILE.csv", requires = "sheet")]
    groups: Option<PathBuf>,
    /// How many submissions to grade at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZero<u8>>,
    /// Grade even where students' code cannot be confined, and so can do whatever you can
    #[arg(long)]
    unconfined: bool,
    /// Print results.json in place of the summary
    #[arg(long)]
    json: bool,
}

impl Grade {
    pub fn run(self) -> Result<()> {
        let assignment = &self.set.assignment()?;
        let read = |path| Sheet::read(path, self.column.as_deref(), assignment);
        let sheet = self.sheet.as_deref().map(read).transpose()?;
        let run = GradingRun {
            submissions: &self.path,
            out: &self.out,
            assignment,
            sheet: sheet.as_ref(),
            adjust: self.adjust.as_deref(),
            groups: self.groups.as_deref(),
            replace: self.replace.as_deref(),
            rewind: self.rewind,
            guarding: match self.unconfined {
                true => Guarding::Waived,
                false => Guarding::Required,
            },
            jobs: self
                .jobs
                .map_or_else(crate::pool::cores, |jobs| jobs.get().into()),
        };
        if let (true, Err(why)) = (self.unconfined, system::availability()) {
            eprintln!("warning: students' code is not confined, since {why}");
        }
        let style = ProgressStyle::with_template("Grading {wide_bar} {pos} of {len}, {eta} left")?;
        let bar = ProgressBar::no_length().with_style(style);
        let result = run.grade(&|done, all| {
            bar.set_length(all as u64);
            bar.set_position(done as u64);
        });
        bar.finish_and_clear();
        let (graded, written) = result?;
        if !self.json {
            say_headline(&graded)?;
            say_lists(&graded)?;
            return Ok(self.say_files(&graded, &written)?);
        }
        let upload = graded.upload.iter();
        let differences =
            upload.flat_map(|upload| upload.differences.iter().chain(&upload.by_hand));
        for line in graded.notices.iter().chain(differences) {
            warn(line);
        }
        let results = std::fs::read_to_string(self.out.join("results.json"))?;
        Ok(say(results.trim_end())?)
    }

    fn say_files(&self, graded: &GradedClass, written: &WrittenFiles) -> io::Result<()> {
        let say_file = |name: &str, about: &str| {
            let path = paint(PLACE, printable(&self.out.join(name).to_string_lossy()));
            let gap = " ".repeat(14 - name.len());
            say(format!("{path}{gap}{}", printable(about)))
        };
        say("")?;
        say_file("index.html", "the class at a glance")?;
        say_file("grades.csv", "the marks")?;
        say_file("feedback", "a file for each student")?;
        if let Some(upload) = &graded.upload {
            say_file(upload.name, &about_upload(upload))?;
        }
        if written.replies > 0 {
            // Feedback counts in Moodle as a change to the mark, which a worksheet then may not replace.
            let count = counted(written.replies, "file");
            let about = format!("{count} to upload as feedback, only after the marks");
            say_file(FEEDBACK_ZIP, &about)?;
        }
        written.kept.iter().try_for_each(say_kept)
    }
}

fn say_headline(graded: &GradedClass) -> io::Result<()> {
    let submissions = counted(graded.submissions, "submission");
    let answers = counted(graded.answers_run, "new answer");
    let mut line = paint(STRONG, format!("Graded {submissions}, running {answers}."));
    let totals = graded.totals();
    if let Some(mean) = mean(&totals).map(rounded) {
        line += &format!(" The mean is {mean} of {}", graded.assignment.points());
        if !graded.waiting().is_empty() {
            let marks = counted(totals.len(), "mark");
            line += &format!(", over the {marks} that can be given");
        }
        line.push('.');
    }
    say(line)?;
    for notice in &graded.notices {
        say(paint(NOTICE, wrapped(&printable(notice), "")))?;
    }
    for task in graded.doubtful_tasks() {
        let advice = format!(
            "Nobody passed any size of `{task}`. Before you trust those zeros, read one student's feedback: the task's commands may need a folder in `read`."
        );
        say(paint(NOTICE, wrapped(&advice, "")))?;
    }
    Ok(())
}

fn say_lists(graded: &GradedClass) -> io::Result<()> {
    let changes = graded.changes.iter();
    let changes =
        changes.map(|change| format!("{}: {}", graded.rows[change.row].name, change.text));
    say_lines("Changed since the last run", &Vec::from_iter(changes), ALL)?;
    let waiting = "To look at, with no mark to upload until you give one in --adjust";
    say_lines(waiting, &graded.waiting(), ALL)?;
    let mut flagged = Vec::from_iter(&graded.rows);
    flagged.retain(|row| row.needs_a_look() && row.waits_for().is_none());
    flagged.sort_by_key(|row| row.notes[0].concern);
    let notes = flagged
        .iter()
        .map(|row| format!("{}: {}", row.name, row.notes[0].text));
    say_lines("To look at", &Vec::from_iter(notes), FIRST_FEW)?;
    say_lines("Taken for nobody's work", &graded.ignored, FIRST_FEW)?;
    if let Some(upload) = &graded.upload {
        let left = "Left as the gradebook has them; --replace would change them";
        say_lines(left, &upload.differences, ALL)?;
        say_lines("Replaced in the gradebook", &upload.replaced, ALL)?;
        say_lines("To see to in the gradebook", &upload.by_hand, ALL)?;
        let unmatched = "Handed in, but matching no single row of the sheet";
        say_lines(unmatched, &upload.not_in_sheet, FIRST_FEW)?;
        let absent = "In the sheet, with nothing handed in";
        say_lines(absent, &upload.not_handed_in, FIRST_FEW)?;
    }
    Ok(())
}

fn about_upload(upload: &Upload) -> String {
    let marks = counted(upload.matched, "mark");
    let mut about = format!("your sheet, with {marks} in `{}`", upload.column);
    if let Some(maximum) = upload.scaled_to {
        about += &format!(", scaled to its maximum of {maximum}");
    }
    if upload.left_out > 0 {
        about += &format!(", less {} with no change", counted(upload.left_out, "row"));
    }
    about
}

/// At most so many lines, under a heading. The page has them all.
fn say_lines(heading: &str, lines: &[String], most: usize) -> io::Result<()> {
    if lines.is_empty() {
        return Ok(());
    }
    say(format!("\n{heading} ({}):", lines.len()))?;
    for line in lines.iter().take(most) {
        let line = printable(&clipped(line, 2000)).replace('\n', " ");
        say(format!("  {}", wrapped(&line, "    ").trim_start()))?;
    }
    match lines.len().checked_sub(most) {
        Some(more @ 1..) => say(format!("  and {more} more")),
        _ => Ok(()),
    }
}
