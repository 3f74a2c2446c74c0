//! `hanoi test`.

use super::grading::grade;
use super::problem_views;
use super::which::Which;
use crate::catalogue::CLOSING_PAGE;
use crate::class::ItemJson;
use crate::cli::output::{Conclusion, say};
use crate::text;
use crate::workspace::Workspace;
use anyhow::Result;
use hanoi_engine::checks::Status;
use hanoi_engine::course::Graded;
use hanoi_engine::report::exercise as report;
use hanoi_engine::report::json::ExerciseJson;
use hanoi_engine::report::style::{FAINT, paint};
use serde::Serialize;

#[derive(clap::Args)]
pub struct Test {
    /// Exercises, such as `03_solve`, `3` or `solve` [default: the current one]
    pub(super) ids: Vec<String>,
    /// Grade every exercise
    #[arg(long, conflicts_with = "ids")]
    pub(super) all: bool,
    /// Print the results as JSON
    #[arg(long)]
    pub(super) json: bool,
}

/// What `test --json` prints.
#[derive(Serialize)]
struct TestJson<'a> {
    format: u32,
    exercises: Vec<TestedJson<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum TestedJson<'a> {
    Exercise(Box<ExerciseJson<'a>>),
    Task(&'a ItemJson),
}

pub fn test_json(graded: &[Graded], tasks: &[&ItemJson]) -> String {
    let exercises = graded
        .iter()
        .map(|graded| TestedJson::Exercise(ExerciseJson::of(graded).into()));
    let tasks = tasks.iter().copied().map(TestedJson::Task);
    text::json(&TestJson {
        format: 1,
        exercises: exercises.chain(tasks).collect(),
    })
}

/// `tasks` are further results, to be printed with these as JSON.
pub fn run(workspace: &Workspace, options: &Test, tasks: &[&ItemJson]) -> Result<Conclusion> {
    let exercises = match &options.ids[..] {
        [] if options.all => {
            let mut all = workspace.exercises()?;
            all.retain(|exercise| workspace.is_asked_for(&exercise.id));
            all
        }
        [] => vec![Which::default().or_current(workspace)?],
        ids => ids
            .iter()
            .map(|id| workspace.exercise(id))
            .collect::<Result<_>>()?,
    };
    let (mut graded, mut errors) = (Vec::new(), Vec::new());
    for result in grade(workspace, &exercises)? {
        match result {
            Ok(one) => graded.push(one),
            Err(error) => errors.push(format!("{error:#}")),
        }
    }
    match &graded[..] {
        [] => {}
        all if options.json => say(test_json(all, tasks))?,
        [one] => say(report::text(one, &workspace.links()) + &what_next(workspace, one)?)?,
        all => say(summary(workspace, all))?,
    }
    errors.dedup();
    anyhow::ensure!(errors.is_empty(), "{}", errors.join("\n"));
    let has_passed = |graded: &Graded| graded.status == Status::Pass;
    Ok(Conclusion::right_if(graded.iter().all(has_passed)))
}

fn what_next(workspace: &Workspace, graded: &Graded) -> Result<String> {
    let (id, mut lines, mut ending) = (&graded.id, Vec::new(), Vec::new());
    let has_tree = graded
        .failure
        .as_ref()
        .is_some_and(|failure| failure.scene.is_some());
    match graded.status {
        Status::Pass => {
            if !workspace.withheld().contains(&id.as_str()) {
                lines.push(format!("Compare: hanoi solution {id}"));
            }
            if workspace.is_practice(id) {
                lines.push("Next: hanoi practice".to_owned());
            } else if let Ok(next) = workspace.current_id()
                && next != id
            {
                let page = workspace.shown(&workspace.page(next));
                lines.push(format!("Next: {page}"));
            } else if !workspace.is_a_starter() {
                lines.push(format!("Next: {}", workspace.links().page(CLOSING_PAGE)));
            }
            let review = problem_views::after_a_pass(workspace, &workspace.practice()?, id);
            ending.extend(review.map(|review| format!("\n\n{review}")));
        }
        _ if has_tree => lines.push(format!("More: hanoi hint {id}, hanoi trace {id}")),
        _ => lines.push(format!("More: hanoi hint {id}")),
    }
    Ok(lines
        .iter()
        .map(|line| paint(FAINT, format!("\n  {line}")))
        .chain(ending)
        .collect())
}

/// Each failure in full, and then a line for every exercise.
fn summary(workspace: &Workspace, all: &[Graded]) -> String {
    let with = |status| all.iter().filter(move |graded| graded.status == status);
    let in_full = |graded| report::text(graded, &workspace.links());
    let mut parts: Vec<String> = with(Status::Fail).map(in_full).collect();
    parts.push(Vec::from_iter(all.iter().map(report::headline)).join("\n"));
    let passed = with(Status::Pass).count();
    let score: u32 = all.iter().map(|graded| graded.score).sum();
    let most: u32 = all.iter().map(|graded| graded.max_score).sum();
    parts.push(format!(
        "{passed} of {} pass: {score} of {most} points.",
        all.len()
    ));
    parts.join("\n\n")
}
