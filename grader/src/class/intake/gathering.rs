//! The text files of one submission, gathered from its folders and archives.

use super::archive::{self, ArchiveEntry, Quota};
use super::names::{decoded_name, minute_changed, parts_within};
use super::notebook;
use super::submission::{PartSource, Submission};
use crate::catalogue::LARGEST_FILE;
use crate::class::students::sender::Platform;
use crate::paths::{extension, file_name, is_clutter};
use crate::text;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use walkdir::WalkDir;

const MOST_ENTRIES: u64 = 100_000;
const MOST_UNPACKED: u64 = 1 << 30;
const MOST_TEXT: usize = 16 << 20;
const MOST_ARCHIVES: usize = 100;
const DEEPEST: usize = 3;
const MOST_PROBLEMS: usize = 5;
/// Files whose dates are fewer minutes apart were uploaded, or unpacked, together.
const ONE_SITTING: u64 = 10;
/// The kinds of file in which an answer may be written for a person to read.
const DOCUMENTS: &str = "pdf doc docx odt rtf pages xps ppt pptx tex ipynb html htm png jpg jpeg heic gif webp bmp tif tiff";

#[derive(Serialize, Deserialize)]
pub struct TextFile {
    /// As the student knows it, with `/`. An archive counts as a folder.
    pub path: String,
    pub attempt: u64,
    pub text: String,
}

#[derive(Default, Serialize, Deserialize)]
pub struct SubmittedFiles {
    pub files: Vec<TextFile>,
    /// What is wrong with the submission, such as a corrupt archive.
    pub problems: Vec<String>,
    /// The files that could hold an answer, and that only a person can read.
    pub documents: Vec<String>,
    /// The latest attempt that has one of those, or a problem.
    pub unread_attempt: u64,
    /// Whether all came together, so that a file's `attempt` is only the order in which it was attached.
    pub is_one_attempt: bool,
    /// What this machine or the download failed to give. No mark can be trusted then.
    pub fault: Option<String>,
}

struct Gatherer<'a> {
    gathered: SubmittedFiles,
    wanted: &'a dyn Fn(&str) -> bool,
    scratch: &'a Path,
    attempt: u64,
    /// Whether only the files' dates say which is the later upload.
    is_dated: bool,
    /// How many bytes of text, and how many inner archives, have been met.
    text: usize,
    archives: usize,
}

impl SubmittedFiles {
    pub fn of(
        submission: &Submission,
        scratch: &Path,
        wanted: &dyn Fn(&str) -> bool,
    ) -> SubmittedFiles {
        let mut gatherer = Gatherer {
            gathered: SubmittedFiles::default(),
            wanted,
            scratch,
            attempt: 0,
            is_dated: submission.sender.platform == Platform::Moodle,
            text: 0,
            archives: 0,
        };
        let quota = &mut Quota::new(MOST_ENTRIES, MOST_UNPACKED);
        for part in &submission.parts {
            gatherer.attempt = part.attempt;
            match &part.source {
                PartSource::File(path, changed) => gatherer.file(&part.name, path, *changed, quota),
                PartSource::Folder(path) => gatherer.folder(&part.name, path, quota),
                PartSource::Link => gatherer.link(&part.name),
                PartSource::Lost(why) => gatherer.fault(&part.name, why),
                PartSource::Unread(changed) => {
                    gatherer.attempt = if gatherer.is_dated {
                        *changed
                    } else {
                        part.attempt
                    };
                    gatherer.unread(&part.name)
                }
                PartSource::Nothing => {}
            }
        }
        let mut files = gatherer.gathered;
        files.is_one_attempt = matches!(
            submission.sender.platform,
            Platform::Canvas | Platform::Anonymous
        );
        if gatherer.is_dated {
            files.number_sittings();
        }
        files.leave_out_the_course();
        files
    }

    /// Replaces each file's date by the number of its upload, so that unpacking again changes nothing.
    fn number_sittings(&mut self) {
        let mut dates: Vec<u64> = self.files.iter().map(|file| file.attempt).collect();
        dates.extend(Some(self.unread_attempt).filter(|date| *date > 0));
        dates.sort_unstable();
        let starts = dates
            .windows(2)
            .filter(|pair| pair[1] - pair[0] > ONE_SITTING);
        let starts: Vec<u64> = starts.map(|pair| pair[1]).collect();
        let dates = self.files.iter_mut().map(|file| &mut file.attempt);
        for date in dates.chain([&mut self.unread_attempt]) {
            *date = starts.partition_point(|start| start <= date) as u64;
        }
    }

    /// Leaves out what a clone or a workspace carries beside its `exercises`, the solutions above all.
    fn leave_out_the_course(&mut self) {
        let root = |file: &TextFile| Some(file.path[..file.path.rfind("exercises/")?].to_owned());
        let roots: BTreeSet<String> = self.files.iter().filter_map(root).collect();
        let is_the_courses = |path: &str| {
            let folders = ["solutions/", "grader/", "book/", "exercises/kit/"].into_iter();
            let mut places = folders.flat_map(|folder| path.match_indices(folder));
            places.any(|(at, _)| roots.contains(&path[..at]))
        };
        self.files.retain(|file| !is_the_courses(&file.path));
        self.documents.retain(|path| !is_the_courses(path));
        self.documents.truncate(MOST_PROBLEMS);
    }
}

fn joined(folder: &str, name: &str) -> String {
    format!("{folder}/{name}").trim_matches('/').to_owned()
}

fn shown(name: &str) -> String {
    if name.is_empty() {
        "the submission".into()
    } else {
        text::clipped(name, 200)
    }
}

impl Gatherer<'_> {
    fn problem(&mut self, name: &str, what: impl Display) {
        self.gathered.unread_attempt = self.gathered.unread_attempt.max(self.attempt);
        if self.gathered.problems.len() < MOST_PROBLEMS {
            let (name, what) = (shown(name), text::clipped(&what.to_string(), 200));
            self.gathered.problems.push(format!("{name} {what}"));
        }
    }

    fn fault(&mut self, name: &str, why: impl Display) {
        self.gathered
            .fault
            .get_or_insert_with(|| format!("cannot read {}: {why}", shown(name)));
    }

    fn unread(&mut self, name: &str) {
        let is_a_proof = file_name(name).to_lowercase().contains("proof");
        if is_a_proof || DOCUMENTS.split(' ').any(|kind| kind == extension(name)) {
            self.gathered.unread_attempt = self.gathered.unread_attempt.max(self.attempt);
            self.gathered.documents.push(shown(name));
        }
    }

    fn link(&mut self, name: &str) {
        if (self.wanted)(name) || archive::is_archive(name) || extension(name).is_empty() {
            self.problem(name, "is a link, and links are not followed");
        }
    }

    fn folder(&mut self, name: &str, folder: &Path, quota: &mut Quota) {
        let walk = WalkDir::new(folder)
            .min_depth(1)
            .sort_by_file_name()
            .into_iter();
        for entry in walk.filter_entry(|entry| !is_clutter(&entry.file_name().to_string_lossy())) {
            if let Err(error) = quota.count_entry() {
                return self.problem(name, format_args!("was not read to the end: {error}"));
            }
            match entry {
                Ok(entry) => {
                    let inside = entry.path().strip_prefix(folder).unwrap_or(entry.path());
                    let name = joined(
                        name,
                        &decoded_name(inside.as_os_str().as_encoded_bytes()).replace('\\', "/"),
                    );
                    if entry.file_type().is_file() {
                        let changed = minute_changed(entry.path().metadata());
                        self.file(&name, entry.path(), changed, quota);
                    } else if entry.file_type().is_symlink() {
                        self.link(&name);
                    }
                }
                Err(error) => self.fault(name, error),
            }
        }
    }

    fn file(&mut self, name: &str, path: &Path, changed: u64, quota: &mut Quota) {
        if self.is_dated {
            self.attempt = changed;
        }
        let read = if archive::is_archive(name) {
            File::open(path).map(|mut file| self.archive(name, &mut file, 1, quota))
        } else if (self.wanted)(name) {
            File::open(path).and_then(|mut file| self.keep(name, &mut file))
        } else {
            return self.unread(name);
        };
        if let Err(error) = read {
            self.fault(name, error);
        }
    }

    fn archive(&mut self, name: &str, file: &mut File, depth: usize, quota: &mut Quota) {
        let mut inner = Vec::new();
        let mut each = |entry_name: &str, entry: ArchiveEntry| {
            let Some(parts) = parts_within(entry_name) else {
                return self.problem(
                    &joined(name, entry_name),
                    "points outside its archive, and was left out",
                );
            };
            let name = joined(name, &parts.join("/"));
            let is_archive = archive::is_archive(&name);
            let read = match entry {
                _ if parts.iter().any(|part| is_clutter(part)) => Ok(()),
                ArchiveEntry::Link => return self.link(&name),
                ArchiveEntry::Folder => Ok(()),
                _ if !is_archive && !(self.wanted)(&name) => return self.unread(&name),
                ArchiveEntry::File(contents, _) if is_archive => self
                    .set_aside(&name, contents, depth)
                    .map(|file| inner.extend(file.map(|file| (name.clone(), file)))),
                ArchiveEntry::File(contents, _) => self.keep(&name, contents),
                ArchiveEntry::Unreadable(why) => Err(io::Error::other(why)),
            };
            if let Err(error) = read {
                self.problem(&name, format_args!("cannot be unpacked: {error}"));
            }
        };
        if let Err(error) = archive::visit(file, quota, &mut each) {
            self.problem(name, format_args!("cannot be unpacked: {error}"));
        }
        for (name, mut file) in inner {
            self.archive(&name, &mut file, depth + 1, quota);
        }
    }

    /// Copies an archive out of another, to be read once that one is done.
    fn set_aside(
        &mut self,
        name: &str,
        contents: &mut dyn Read,
        depth: usize,
    ) -> io::Result<Option<File>> {
        self.archives += 1;
        let refuse = |why: String| Err(io::Error::other(why));
        if depth == DEEPEST {
            return refuse(format!("archives nest more than {DEEPEST} deep"));
        } else if self.archives > MOST_ARCHIVES {
            return refuse(format!("there are more than {MOST_ARCHIVES} archives"));
        }
        let copy = tempfile::tempfile_in(self.scratch)
            .and_then(|mut file| Ok((archive::spool(contents, &mut file)?, file)));
        match copy {
            Ok((read, file)) => read.map(|()| Some(file)),
            Err(error) => {
                self.fault(name, error);
                Ok(None)
            }
        }
    }

    fn keep(&mut self, name: &str, contents: &mut dyn Read) -> io::Result<()> {
        if self.text > MOST_TEXT {
            return Ok(());
        }
        let mut bytes = Vec::new();
        contents.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > LARGEST_FILE {
            let most = LARGEST_FILE >> 20;
            self.problem(name, format!("is larger than {most} MB, and was left out"));
            return Ok(());
        }
        self.text += bytes.len() + name.len();
        if self.text > MOST_TEXT {
            let most = MOST_TEXT >> 20;
            let why =
                format!("and all after it were left out: there is more than {most} MB of text");
            self.problem(name, why);
            return Ok(());
        }
        let text = text::decode(&bytes);
        if extension(name) == notebook::EXTENSION && notebook::code_cells(&text).is_none() {
            self.problem(name, "is damaged, or is not a notebook");
            return Ok(());
        }
        self.gathered.files.push(TextFile {
            path: name.to_owned(),
            attempt: self.attempt,
            text,
        });
        Ok(())
    }
}
