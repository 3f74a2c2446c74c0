//! The text files of one submission, gathered from its folders and archives.

use super::archive;
use super::archive::{Allowance, Entry};
use super::roster::{Source, Submission};
use super::{extension, is_clutter, parts};
use crate::catalogue::LARGEST_FILE;
use crate::class::sender::Platform;
use crate::text;
use serde::{Deserialize, Serialize};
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
pub struct Files {
    pub(super) files: Vec<TextFile>,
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
    gathered: Files,
    wanted: &'a dyn Fn(&str) -> bool,
    scratch: &'a Path,
    attempt: u64,
    /// Whether only the files' dates say which is the later upload.
    is_dated: bool,
    text: usize,
    archives: usize,
}

impl Files {
    pub fn of(submission: &Submission, scratch: &Path, wanted: &dyn Fn(&str) -> bool) -> Files {
        let mut gatherer = Gatherer {
            gathered: Files::default(),
            wanted,
            scratch,
            attempt: 0,
            is_dated: submission.sender.platform == Platform::Moodle,
            text: 0,
            archives: 0,
        };
        let allowance = &mut Allowance::new(MOST_ENTRIES, MOST_UNPACKED);
        for part in &submission.parts {
            gatherer.attempt = part.attempt;
            match &part.source {
                Source::File(path, changed) => gatherer.file(&part.name, path, *changed, allowance),
                Source::Folder(path) => gatherer.folder(&part.name, path, allowance),
                Source::Link => gatherer.link(&part.name),
                Source::Lost(why) => gatherer.fault(&part.name, why),
                Source::Unread(changed) => {
                    gatherer.attempt = if gatherer.is_dated {
                        *changed
                    } else {
                        part.attempt
                    };
                    gatherer.unread(&part.name)
                }
                Source::Nothing => {}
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
        dates.extend(Some(self.unread_attempt).filter(|it| *it > 0));
        dates.sort_unstable();
        let starts = dates.windows(2).filter(|it| it[1] - it[0] > ONE_SITTING);
        let starts: Vec<u64> = starts.map(|it| it[1]).collect();
        let dates = self.files.iter_mut().map(|file| &mut file.attempt);
        for date in dates.chain([&mut self.unread_attempt]) {
            *date = starts.partition_point(|start| start <= date) as u64;
        }
    }

    /// Leaves out what a clone or a workspace carries beside its `exercises`, the solutions above all.
    fn leave_out_the_course(&mut self) {
        let root = |file: &TextFile| Some(file.path[..file.path.rfind("exercises/")?].to_owned());
        let roots: std::collections::BTreeSet<String> =
            self.files.iter().filter_map(root).collect();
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
    fn problem(&mut self, name: &str, what: impl std::fmt::Display) {
        self.gathered.unread_attempt = self.gathered.unread_attempt.max(self.attempt);
        if self.gathered.problems.len() < MOST_PROBLEMS {
            self.gathered.problems.push(format!(
                "{} {}",
                shown(name),
                text::clipped(&what.to_string(), 200)
            ));
        }
    }

    fn fault(&mut self, name: &str, why: impl std::fmt::Display) {
        self.gathered
            .fault
            .get_or_insert_with(|| format!("cannot read {}: {why}", shown(name)));
    }

    fn unread(&mut self, name: &str) {
        let is_a_proof = super::file_name(name).to_lowercase().contains("proof");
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

    fn folder(&mut self, name: &str, folder: &Path, allowance: &mut Allowance) {
        let walk = WalkDir::new(folder)
            .min_depth(1)
            .sort_by_file_name()
            .into_iter();
        for entry in walk.filter_entry(|entry| !is_clutter(&entry.file_name().to_string_lossy())) {
            if let Err(error) = allowance.count_entry() {
                return self.problem(name, format_args!("was not read to the end: {error}"));
            }
            match entry {
                Ok(entry) => {
                    let inside = entry.path().strip_prefix(folder).unwrap_or(entry.path());
                    let name = joined(
                        name,
                        &super::name(inside.as_os_str().as_encoded_bytes()).replace('\\', "/"),
                    );
                    if entry.file_type().is_file() {
                        let changed = super::changed(entry.path().metadata());
                        self.file(&name, entry.path(), changed, allowance);
                    } else if entry.file_type().is_symlink() {
                        self.link(&name);
                    }
                }
                Err(error) => self.fault(name, error),
            }
        }
    }

    fn file(&mut self, name: &str, path: &Path, changed: u64, allowance: &mut Allowance) {
        if self.is_dated {
            self.attempt = changed;
        }
        let read = if archive::is_archive(name) {
            File::open(path).map(|mut file| self.archive(name, &mut file, 1, allowance))
        } else if (self.wanted)(name) {
            File::open(path).and_then(|mut file| self.keep(name, &mut file))
        } else {
            return self.unread(name);
        };
        if let Err(error) = read {
            self.fault(name, error);
        }
    }

    fn archive(&mut self, name: &str, file: &mut File, depth: usize, allowance: &mut Allowance) {
        let mut inner = Vec::new();
        let mut each = |entry_name: &str, entry: Entry| {
            let Some(parts) = parts(entry_name) else {
                return self.problem(
                    &joined(name, entry_name),
                    "points outside its archive, and was left out",
                );
            };
            let name = joined(name, &parts.join("/"));
            let is_archive = archive::is_archive(&name);
            let read = match entry {
                _ if parts.iter().any(|part| is_clutter(part)) => Ok(()),
                Entry::Link => return self.link(&name),
                Entry::Folder => Ok(()),
                _ if !is_archive && !(self.wanted)(&name) => return self.unread(&name),
                Entry::File(contents, _) if is_archive => self
                    .set_aside(&name, contents, depth)
                    .map(|file| inner.extend(file.map(|file| (name.clone(), file)))),
                Entry::File(contents, _) => self.keep(&name, contents),
                Entry::Unreadable(why) => Err(io::Error::other(why)),
            };
            if let Err(error) = read {
                self.problem(&name, format_args!("cannot be unpacked: {error}"));
            }
        };
        if let Err(error) = archive::visit(file, allowance, &mut each) {
            self.problem(name, format_args!("cannot be unpacked: {error}"));
        }
        for (name, mut file) in inner {
            self.archive(&name, &mut file, depth + 1, allowance);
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
        if depth == DEEPEST {
            return Err(io::Error::other(format!(
                "archives nest more than {DEEPEST} deep"
            )));
        } else if self.archives > MOST_ARCHIVES {
            return Err(io::Error::other(format!(
                "there are more than {MOST_ARCHIVES} archives"
            )));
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
            self.problem(
                name,
                format_args!("is larger than {} MB, and was left out", LARGEST_FILE >> 20),
            );
            return Ok(());
        }
        self.text += bytes.len() + name.len();
        if self.text > MOST_TEXT {
            self.problem(
                name,
                format_args!(
                    "and all after it were left out: there is more than {} MB of text",
                    MOST_TEXT >> 20
                ),
            );
        } else {
            self.gathered.files.push(TextFile {
                path: name.to_owned(),
                attempt: self.attempt,
                text: text::decode(&bytes),
            });
        }
        Ok(())
    }
}
