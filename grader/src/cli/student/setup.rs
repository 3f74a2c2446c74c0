//! `init`, `start` and `reset`.

use super::watch;
use super::which::Which;
use crate::catalogue::problems;
use crate::class::Assignment;
use crate::cli::output::say;
use crate::languages::LanguageId;
use crate::runner::system::shell;
use crate::text::counted;
use crate::workspace::{Repository, USUAL_NAME, Workspace};
use crate::{class, workspace};
use anyhow::Result;
use hanoi_engine::practice::Turn;
use std::path::PathBuf;
use std::thread;

#[derive(clap::Args)]
pub struct Init {
    /// The workspace's folder [default: the one you are in, or else `my-hanoi`]
    pub(super) dir: Option<PathBuf>,
    /// Make a starter with only this assignment's exercises, and their worked solutions withheld
    #[arg(long, value_name = "FILE")]
    pub(super) assignment: Option<PathBuf>,
    /// The language that you write in [default: rust, or that of the workspace or assignment]
    #[arg(long)]
    language: Option<LanguageId>,
    /// Add a GitHub Actions workflow that grades each push, with `hanoi` from this repository
    #[arg(long, value_name = "URL")]
    pub(super) workflow: Option<Repository>,
}

/// Writes the workspace, and says what was done.
fn write(options: &Init) -> Result<Workspace> {
    let around = || {
        Workspace::find()
            .ok()
            .filter(|workspace| !workspace.is_clone())
    };
    let folder = options
        .dir
        .clone()
        .or_else(|| Some(around()?.root().to_owned()));
    let folder = folder.unwrap_or(USUAL_NAME.into());
    let mut done = match &options.assignment {
        Some(file) => class::starter(&folder, &Assignment::read(file)?, options.language)?,
        None => {
            let language = options.language.or(workspace::language_in(&folder)?);
            workspace::init(&folder, language.unwrap_or_default(), &[], &[])?
        }
    };
    let workspace = done.workspace;
    if let Some(course) = &options.workflow {
        done.added += usize::from(workspace.add_workflow(course)?);
    }
    let place = match workspace.shown(workspace.root()) {
        place if place.is_empty() => "this folder".to_owned(),
        place => place,
    };
    let exercises = counted(workspace.ids().len(), "exercise");
    say(match (done.is_new, done.added) {
        (true, _) if workspace.ids().is_empty() => {
            let problems = counted(problems::ALL.len(), "problem");
            format!("Made a workspace in {place}, with {problems} to practise on.")
        }
        (true, _) => format!("Made a workspace in {place}, with {exercises}."),
        (false, 0) => format!("The workspace in {place} has everything."),
        (false, added) => format!(
            "Added {} to the workspace in {place}.",
            counted(added, "missing file")
        ),
    })?;
    if let Some(old) = done.old_kit {
        let old = workspace.shown(&old);
        say(format!(
            "Brought the kit up to date. Its old files are in {old}."
        ))?;
    }
    Ok(workspace)
}

/// The command that gets to the workspace and then runs `command`.
pub(super) fn go_and(workspace: &Workspace, command: &str) -> String {
    let way = workspace.shown(workspace.root());
    match way.trim_matches(['.', '/']).is_empty() {
        true => format!("`{command}`"),
        false => format!("`cd {}`, then `{command}`", shell::quoted(&way)),
    }
}

pub fn init(options: &Init) -> Result<()> {
    let workspace = write(options)?;
    let command = match workspace.ids().is_empty() {
        true => "hanoi practice",
        false => "hanoi start",
    };
    Ok(say(format!("To begin: {}.", go_and(&workspace, command)))?)
}

/// A Python workspace has no exercise until its first problem is set.
pub fn ensure_begun(workspace: &Workspace) -> Result<()> {
    if workspace.ids().is_empty() {
        workspace.set_next(None, Turn::Resume)?;
    }
    Ok(())
}

pub fn start(options: &Init) -> Result<()> {
    let workspace = write(options)?;
    ensure_begun(&workspace)?;
    let id = workspace.current_id()?;
    let language = workspace.language_of(id);
    thread::scope(|scope| {
        // The harness is built meanwhile. If that fails, the first grading says why.
        scope.spawn(|| drop(language.tools()));
        crate::book::build(&workspace.book_folder(), &workspace.withheld())
    })?;
    watch::run(&workspace, workspace.exercise(id)?)?;
    Ok(say(format!(
        "\nTo go on: {}.",
        go_and(&workspace, "hanoi")
    ))?)
}

pub fn reset(workspace: &Workspace, which: &Which) -> Result<()> {
    let exercise = which.or_last(workspace)?;
    let kept = match workspace.reset(&exercise.id)? {
        Some(kept) => format!(" Your work is kept in {}.", workspace.shown(&kept)),
        None => String::new(),
    };
    Ok(say(format!("{} is the stub again.{kept}", exercise.id))?)
}
