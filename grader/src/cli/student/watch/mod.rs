//! `watch`: a verdict at every save.

mod editor;
mod keys;
mod saves;
mod screen;
mod state;
mod text;
mod verdicts;

use super::{grading, views};
use crate::cli::output::say;
use crate::languages::LanguageId;
use crate::workspace::Workspace;
use anyhow::Result;
use hanoi_engine::exercise::Exercise;
use hanoi_engine::report::exercise as report;
use saves::Saves;
use screen::{WatchKey, WatchScreen};
use state::{Watch, error_text};
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::time::Duration;

pub fn run(workspace: &Workspace, exercise: Arc<Exercise>) -> Result<()> {
    if !io::stdout().is_terminal() || !io::stdin().is_terminal() {
        return once(workspace, exercise);
    }
    // A missing compiler is better said before the screen is taken over.
    LanguageId::of(&exercise).tools()?;
    let mut saves = Saves::new(workspace);
    let mut watch = Watch::new(workspace, exercise)?;
    let mut screen = WatchScreen::open()?;
    loop {
        screen.show(&text::body(&watch), &text::footer(&watch))?;
        // While grading, the wait is short, so that its verdict shows at once.
        let patience = Duration::from_millis(if watch.run.is_some() { 4 } else { 30 });
        let done = match screen.key(patience)? {
            Some(WatchKey::Quit) => return Ok(()),
            Some(WatchKey::Letter('e')) => {
                // The editor may need the terminal.
                drop(screen);
                let edited = watch.edit();
                screen = WatchScreen::open()?;
                edited
            }
            Some(WatchKey::Letter(letter @ ('n' | 'r' | 'v'))) => {
                // These keys may write stubs, which are not the student's saves.
                let pressed = watch.press(letter);
                saves = Saves::new(workspace);
                pressed
            }
            Some(WatchKey::Letter(letter)) => watch.press(letter),
            Some(WatchKey::Back) => {
                watch.page = None;
                Ok(())
            }
            None => Ok(()),
        };
        if let Err(error) = done {
            watch.page = Some(error_text(&error));
        }
        if let Some(saved) = saves.poll(&watch.exercise.id) {
            watch.turn_to(workspace.exercise(saved)?);
        }
        watch.collect();
    }
}

/// Without a terminal, the work is graded once.
fn once(workspace: &Workspace, exercise: Arc<Exercise>) -> Result<()> {
    say(views::assignment(workspace, &exercise))?;
    for graded in grading::grade(workspace, &[exercise])? {
        say(format!("\n{}", report::text(&graded?, &workspace.links())))?;
    }
    let standings = workspace.standings()?;
    Ok(say(format!(
        "\n{} of {} exercises pass.",
        views::passed(&standings),
        standings.len()
    ))?)
}
