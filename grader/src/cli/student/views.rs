//! The texts that a command prints and that `watch` shows at a key.

use crate::languages::LanguageId;
use crate::text::{clipped, printable};
use crate::workspace::{Standing, Workspace};
use crate::{catalogue, report};
use anyhow::{Result, ensure};
use hanoi_engine::checks::{Failure, Status};
use hanoi_engine::course::Traced;
use hanoi_engine::exercise::{Exercise, PROOF};
use hanoi_engine::report::exercise::{self, sign};
use hanoi_engine::report::style::{PLACE, paint};

/// About how many rows a call tree may have before it is folded.
pub const TRACE_ROWS: usize = 50;

/// The page to read and the files to edit.
pub fn assignment(workspace: &Workspace, exercise: &Exercise) -> String {
    let (id, links) = (&exercise.id, workspace.links());
    let page = workspace.page(id);
    let mut text = match page.exists() || !catalogue::is_in_course(id) {
        true => format!("Read  {}", paint(PLACE, workspace.shown(&page))),
        false => format!("Read  chapter {id}, which `hanoi book` opens"),
    };
    let proof = exercise.theorem.as_ref().map(|_| PROOF);
    for file in [LanguageId::of(exercise).root()].into_iter().chain(proof) {
        text += &format!("\nEdit  {}", paint(PLACE, links.file(id, file)));
    }
    text
}

pub fn passed(standings: &[Option<Standing>]) -> usize {
    let known = standings.iter().flatten();
    known.filter(|known| known.status == Status::Pass).count()
}

pub fn list(workspace: &Workspace, current: &str) -> Result<String> {
    let (standings, mut rows) = (workspace.standings()?, String::new());
    let ids = workspace.ids();
    let width = ids.iter().map(|id| id.len()).fold(13, usize::max);
    for (exercise, standing) in workspace.exercises()?.iter().zip(&standings) {
        let sign = standing.map_or("?".to_owned(), |standing| sign(standing.status));
        let score = match standing {
            None => "not graded".to_owned(),
            Some(standing) if standing.status == Status::Todo && standing.score == 0 => {
                String::new()
            }
            Some(standing) => format!("{:>2}/{}", standing.score, exercise.max_score()),
        };
        let (id, title) = (&exercise.id, printable(&clipped(&exercise.title, 44)));
        let pointer = if id == current { '▸' } else { ' ' };
        rows += format!("{pointer} {sign} {id:<width$} {title:<45} {score}").trim_end();
        rows.push('\n');
    }
    let (passed, all) = (passed(&standings), standings.len());
    Ok(format!("{rows}\n{passed} of {all} pass."))
}

pub fn solution(workspace: &Workspace, exercise: &Exercise) -> Result<String> {
    let id = exercise.id.as_str();
    let is_withheld = workspace.withheld().contains(&id) || exercise.is_own();
    ensure!(
        !is_withheld,
        "{id} is set as an assignment, so its solution is withheld here"
    );
    // The solution is worth showing even where progress cannot be saved.
    let _ = workspace.update_progress(|progress| progress.note_help(id));
    let solution = exercise.solution();
    let parts = solution.files().map(|(file, text)| match file {
        _ if file == LanguageId::of(exercise).root() => text.trim_end().to_owned(),
        // As a comment, so that the whole output is still a Rust file.
        _ => format!("/* {file}\n\n{}\n*/", text.trim_end()),
    });
    Ok(parts.collect::<Vec<_>>().join("\n\n"))
}

pub fn trace(
    workspace: &Workspace,
    exercise: &Exercise,
    traced: &Result<Traced, Box<Failure>>,
    most_rows: usize,
) -> String {
    match traced {
        Ok(traced) => report::trace::text(traced, most_rows, |place| {
            workspace.links().place(&exercise.id, place)
        }),
        Err(failure) => {
            let why = exercise::explanation(&exercise.id, failure, &workspace.links());
            format!(
                "There is nothing to trace: {}.\n\n{}",
                failure.case,
                why.join("\n\n")
            )
        }
    }
}
