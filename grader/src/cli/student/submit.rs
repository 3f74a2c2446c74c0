//! `hanoi submit`.

use crate::cli::say;
use crate::text::printable;
use crate::workspace::Workspace;
use anyhow::Result;
use hanoi_engine::report::style::{NOTICE, paint, wrapped};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Submit {
    /// The zip to write [default: submission.zip, in the workspace]
    #[arg(long, value_name = "FILE.zip")]
    out: Option<PathBuf>,
}

impl Submit {
    pub fn run(&self, workspace: &Workspace) -> Result<()> {
        let out = self
            .out
            .clone()
            .unwrap_or_else(|| workspace.root().join("submission.zip"));
        let submitted = workspace.submit(&out)?;
        let out = workspace.shown(&out);
        say(printable(&format!(
            "Packed into {out}:\n  {}",
            submitted.files.join("\n  ")
        )))?;
        if !submitted.not_started.is_empty() {
            say(paint(
                NOTICE,
                wrapped(
                    &format!("Not started: {}.", submitted.not_started.join(", ")),
                    "",
                ),
            ))?;
        }
        if let Some(kept) = submitted.kept {
            say(printable(&format!(
                "The earlier zip is kept as {}.",
                workspace.shown(&kept)
            )))?;
        }
        Ok(say(printable(&format!(
            "Nothing has been sent: upload {out} to your course."
        )))?)
    }
}
