//! Who handed in what: a folder or a download, sorted into one submission a student.

use super::archive;
use super::listing::{Listed, archive_stem, belongs_in_a_workspace, list_folder, unpack_download};
use super::names::decoded_name;
use super::platform::{self, Label};
use super::submission::{PartSource, Submission, SubmissionPart};
use crate::class::grouping::grouped;
use crate::class::students::people::People;
use crate::class::students::sender::{Platform, ReplyFormat, Sender};
use crate::paths::extension;
use crate::text;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// An instructor's own files, which often lie beside the submissions.
const NOT_WORK: [&str; 8] = ["csv", "toml", "md", "html", "json", "txt", "xls", "xlsx"];

pub struct Roster {
    pub submissions: Vec<Submission>,
    /// Files beside the submissions that were taken for nobody's.
    pub ignored: Vec<String>,
}

impl Roster {
    /// Reads a folder or a download. `wanted` files of a download are unpacked into `scratch`.
    pub fn read(
        path: &Path,
        out: &Path,
        scratch: &Path,
        wanted: &dyn Fn(&str) -> bool,
        people: &People,
    ) -> Result<Roster> {
        let path = &path
            .canonicalize()
            .with_context(|| format!("cannot read {}", path.display()))?;
        let own_name = decoded_name(path.file_name().unwrap_or_default().as_encoded_bytes());
        let is_one_upload =
            platform::label(&own_name, false, people).is_some_and(|Label { sender, .. }| {
                sender.platform != Platform::Canvas
                    || sender
                        .id
                        .is_some_and(|id| people.knows(&id, &sender.student).is_some())
            });
        let mut listed = match path.is_dir() {
            true => list_folder(path, out)?,
            false if ["rs", "py", "ipynb"].contains(&&*extension(&own_name)) || is_one_upload => {
                vec![Listed::new(
                    own_name.clone(),
                    PartSource::File(path.clone(), 0),
                )]
            }
            false => unpack_download(path, scratch, wanted)?,
        };
        if let [only] = &listed[..] {
            // A download that was put in a folder of its own, unpacked or not.
            let inner = match &only.source {
                _ if platform::label(only.top(), false, people).is_some() => None,
                PartSource::Folder(folder) => list_folder(folder, out).ok(),
                PartSource::File(file, _) if archive::is_archive(only.top()) => {
                    unpack_download(file, scratch, wanted).ok()
                }
                _ => None,
            };
            let from_platform = |inner: &Vec<Listed>| inner.iter().any(Listed::is_from_a_platform);
            listed = inner.filter(from_platform).unwrap_or(listed);
        }
        if is_one_students_workspace(&listed) {
            let student = if path.is_dir() {
                &own_name
            } else {
                archive_stem(&own_name)
            };
            listed
                .iter_mut()
                .for_each(|entry| entry.path.insert(0, student.to_owned()));
        }
        let roster = sort(listed, people);
        ensure!(
            !roster.submissions.is_empty(),
            "{} holds no submissions. It should hold a folder or a zip for each student, or be a platform's download.",
            path.display()
        );
        Ok(roster)
    }
}

fn is_one_students_workspace(listed: &[Listed]) -> bool {
    let mut tops = listed.iter().map(Listed::top);
    let has_manifest = tops
        .clone()
        .any(|name| ["Cargo.toml", "hanoi.toml"].contains(&name));
    let is_workspace = |name: &str| {
        belongs_in_a_workspace(name) || name == "book" || NOT_WORK.contains(&&*extension(name))
    };
    tops.clone().any(belongs_in_a_workspace) && (has_manifest || tops.all(is_workspace))
}

fn sort(mut listed: Vec<Listed>, people: &People) -> Roster {
    listed.sort_by(|one, other| one.path.cmp(&other.path));
    let title = blackboard_title(&listed, people);
    // On Canvas a user has one name, so a number with several is something else, such as a course's.
    let senders = listed
        .iter()
        .filter_map(|entry| Some(entry.label(people)?.sender));
    let names = grouped(senders.map(|sender| (sender.id, sender.student)));
    let is_real = |Label { sender, .. }: &Label| {
        sender.platform != Platform::Canvas
            || names[&sender.id].iter().all(|name| *name == sender.student)
    };
    let mut ignored = Vec::new();
    let mut submissions: BTreeMap<String, Submission> = BTreeMap::new();
    for entry in listed {
        let top = entry.top();
        let mut label = match entry.label(people).filter(is_real) {
            Some(label) => label,
            None if entry.is_folder() => plain_label(top, ""),
            None if NOT_WORK.contains(&&*extension(top))
                && people.named(archive_stem(top)).is_empty() =>
            {
                ignored.push(top.to_owned());
                continue;
            }
            None => plain_label(archive_stem(top), top),
        };
        let sender = &mut label.sender;
        if sender.platform == Platform::Blackboard {
            sender.student.drain(..title);
            sender.id = Some(sender.student.clone());
        }
        add_part(submissions.entry(sender.key()).or_default(), label, entry);
    }
    Roster {
        submissions: submissions.into_values().collect(),
        ignored,
    }
}

fn plain_label(student: &str, file: &str) -> Label {
    let mut label = Label::default();
    (label.sender.student, label.file) = (student.to_owned(), file.to_owned());
    label
}

fn add_part(submission: &mut Submission, label: Label, mut entry: Listed) {
    let known = &submission.sender;
    let late = known.late || label.sender.late;
    // Feedback answers the latest attachment, of those under whose names it will open.
    let opens = |sender: &Sender| sender.reply_format() != ReplyFormat::Other;
    if submission.parts.is_empty()
        || (opens(&label.sender), label.attempt) > (opens(known), submission.attempt())
    {
        submission.sender = label.sender;
    }
    submission.sender.late = late;
    entry.path[0] = label.file;
    entry.path.retain(|part| !part.is_empty());
    submission.parts.push(SubmissionPart {
        name: entry.path.join("/"),
        attempt: label.attempt,
        source: entry.source,
    });
}

/// How much of each Blackboard name is the assignment's title.
fn blackboard_title(listed: &[Listed], people: &People) -> usize {
    let (mut names, mut receipt) = (Vec::new(), None);
    for entry in listed {
        let label = entry.label(&People::default());
        let Some(label) = label.filter(|label| label.sender.platform == Platform::Blackboard)
        else {
            continue;
        };
        if let PartSource::File(path, _) = &entry.source
            && receipt.is_none()
            && label.file.is_empty()
            && let Ok(bytes) = fs::read(path)
        {
            receipt = Some((label.sender.student.clone(), text::decode(&bytes)));
        }
        names.push(label.sender.student);
    }
    let known = receipt
        .as_ref()
        .and_then(|(name, text)| Some((&**name, platform::user_on_receipt(text)?)));
    platform::title_length(
        &Vec::from_iter(names.iter().map(String::as_str)),
        known,
        people,
    )
}
