//! Writing the marks folder.

use super::feedback::Feedback;
use super::graded::GradedClass;
use super::page::index::class_page;
use super::replies::reply_files;
use super::tables::{grades_csv, results_json};
use crate::class::decisions::rows::Class;
use crate::class::feedback_names::feedback_stems;
use crate::class::row::MarkRow;
use crate::class::sheet::upload::Upload;
use crate::class::store::Store;
use crate::files;
use anyhow::Result;
use std::path::PathBuf;

pub const FEEDBACK_ZIP: &str = "feedback.zip";

/// What the instructor should know of the files that were written.
pub struct WrittenFiles {
    /// How many files the zip of feedback has.
    pub replies: usize,
    /// Copies of files in the way that the grader did not write, or that were edited since.
    pub kept: Vec<PathBuf>,
}

/// `marked` has a row for each submission.
pub fn write_folder(
    store: &Store,
    graded: &GradedClass,
    class: &Class,
    marked: &[MarkRow],
) -> Result<WrittenFiles> {
    let GradedClass {
        assignment,
        rows,
        upload,
        ..
    } = graded;
    let stems = feedback_stems(rows.iter().map(|row| &*row.student));
    let mut names = Vec::new();
    for (row, stem) in rows.iter().zip(&stems) {
        let feedback = Feedback::of(graded, row);
        let (text, page) = (format!("feedback/{stem}.txt"), format!("pages/{stem}.html"));
        store.write(&text, feedback.text().as_bytes())?;
        store.write(&page, feedback.page().as_bytes())?;
        names.extend([text, page]);
    }
    let returned = reply_files(graded, class, marked)?;
    let replies = returned.len();
    let zip = (replies > 0).then(|| files::zip(returned)).transpose()?;
    store.write("grades.csv", &grades_csv(assignment, rows)?)?;
    store.write("results.json", results_json(assignment, rows).as_bytes())?;
    store.write("index.html", class_page(graded, &stems).as_bytes())?;
    let with_tabs = upload
        .as_ref()
        .filter(|upload| upload.name == Upload::NAME_WITH_TABS);
    for (name, bytes) in [
        (FEEDBACK_ZIP, zip.as_ref()),
        (Upload::NAME, upload.as_ref().map(|upload| &upload.bytes)),
        (
            Upload::NAME_WITH_TABS,
            with_tabs.map(|upload| &upload.bytes),
        ),
    ] {
        match bytes {
            Some(bytes) => store.write(name, bytes)?,
            None => store.remove_if_unedited(name),
        }
    }
    store.remove_other_feedback(&names);
    Ok(WrittenFiles {
        replies,
        kept: store.folder.kept(),
    })
}
