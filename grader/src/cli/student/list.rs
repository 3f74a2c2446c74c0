//! `hanoi list`.

use super::grading::catch_up;
use super::views;
use crate::cli::output::say;
use crate::text;
use crate::workspace::Workspace;
use anyhow::Result;
use hanoi_engine::checks::Status;
use serde::Serialize;

#[derive(clap::Args)]
pub struct ListArgs {
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct StandingsJson<'a> {
    format: u32,
    current: &'a str,
    exercises: Vec<StandingJson<'a>>,
}

#[derive(Serialize)]
struct StandingJson<'a> {
    id: &'a str,
    title: &'a str,
    status: Option<Status>,
    score: Option<u32>,
    max_score: u32,
}

pub fn run(workspace: &Workspace, options: &ListArgs) -> Result<()> {
    catch_up(workspace, &workspace.ids())?;
    let current = workspace.current_id()?;
    if !options.json {
        say(views::list(workspace, current)?)?;
        if !workspace.newer().is_empty() {
            say("The course has new exercises. `hanoi init` adds them.")?;
        }
        return Ok(());
    }
    let exercises = workspace.exercises()?;
    let rows = exercises.iter().zip(workspace.standings()?);
    let rows = rows.map(|(exercise, standing)| StandingJson {
        id: &exercise.id,
        title: &exercise.title,
        status: standing.map(|standing| standing.status),
        score: standing.map(|standing| standing.score),
        max_score: exercise.max_score(),
    });
    let list = StandingsJson {
        format: 1,
        current,
        exercises: rows.collect(),
    };
    Ok(say(text::json(&list))?)
}
