//! The entries of a zip or a tar, read within limits. No entry's name is ever used as a path.

use super::names::decoded_name;
use crate::class::time::Time;
use crate::paths::extension;
use flate2::read::MultiGzDecoder;
use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use zip::result::ZipError;

/// The most that is read to learn the names in a zip, or the name of one entry of a tar.
const LARGEST_INDEX: u64 = 16 << 20;
const LARGEST_HEADER: u64 = 1 << 16;

/// What is left of the limits on one submission, or on one download.
pub struct Quota {
    most_entries: u64,
    most_bytes: u64,
    entries: u64,
    bytes: Cell<u64>,
}

impl Quota {
    pub fn new(entries: u64, bytes: u64) -> Quota {
        Quota {
            entries,
            bytes: bytes.into(),
            most_entries: entries,
            most_bytes: bytes,
        }
    }

    pub fn count_entry(&mut self) -> io::Result<()> {
        let too_many =
            || io::Error::other(format!("it holds more than {} files", self.most_entries));
        self.entries = self.entries.checked_sub(1).ok_or_else(too_many)?;
        Ok(())
    }

    fn too_large(&self) -> String {
        format!("it unpacks to more than {} MB", self.most_bytes >> 20)
    }
}

pub enum ArchiveEntry<'a> {
    /// With the minute at which it was last changed.
    File(&'a mut dyn Read, u64),
    Folder,
    Link,
    Unreadable(String),
}

/// Whether a file is meant as an archive, of a kind that can be read or not.
pub fn is_archive(name: &str) -> bool {
    ["zip", "tar", "tgz", "gz", "7z", "rar", "xz", "bz2", "zst"].contains(&&*extension(name))
}

/// Calls `each` with every entry and its name, written with `/`. The kind is told from the contents.
pub fn visit(
    file: &mut File,
    quota: &mut Quota,
    each: &mut dyn FnMut(&str, ArchiveEntry),
) -> io::Result<()> {
    let mut start = Vec::new();
    file.rewind()?;
    Read::take(&mut *file, 262).read_to_end(&mut start)?;
    file.rewind()?;
    let file = BufReader::new(file);
    match start[..] {
        [b'P', b'K', ..] => visit_zip(file, quota, each),
        [0x1F, 0x8B, ..] => visit_tar(MultiGzDecoder::new(file), quota, each),
        _ if start.ends_with(b"ustar") => visit_tar(file, quota, each),
        [] => Err(io::Error::other("it is empty")),
        _ => Err(io::Error::other("it is not a zip, a tar or a tar.gz")),
    }
}

fn visit_zip(
    file: impl Read + Seek,
    quota: &mut Quota,
    each: &mut dyn FnMut(&str, ArchiveEntry),
) -> io::Result<()> {
    let index = Cell::new(LARGEST_INDEX);
    let metered = Metered {
        inner: file,
        left: &index,
        excess: "its list of files is too long",
    };
    let mut zip = zip::ZipArchive::new(metered).map_err(|error| match error {
        ZipError::InvalidArchive(_) => io::Error::other("it is damaged or cut short"),
        other => io::Error::other(other),
    })?;
    index.set(u64::MAX);
    let metadata = zip.metadata();
    for number in 0..zip.len() {
        quota.count_entry()?;
        let listed = metadata.entry(number)?;
        // Many tools write UTF-8 names without saying so.
        let name = match str::from_utf8(listed.name_raw()) {
            Ok(name) => name.replace('\\', "/"),
            Err(_) => listed.name()?.replace('\\', "/"),
        };
        let changed = listed.last_modified().and_then(|time| {
            let parts = [time.month(), time.day(), time.hour(), time.minute()];
            let [month, day, hour, minute] = parts.map(u32::from);
            Time::new([time.year().into(), month, day, hour, minute])
        });
        let changed = changed.map_or(0, |time| time.minutes() as u64);
        if name.ends_with('/') {
            each(&name, ArchiveEntry::Folder);
            continue;
        }
        match zip.by_index(number) {
            Ok(entry) if entry.is_symlink() => each(&name, ArchiveEntry::Link),
            Ok(inner) => {
                let (left, excess) = (&quota.bytes, &quota.too_large());
                let mut contents = Metered {
                    inner,
                    left,
                    excess,
                };
                each(&name, ArchiveEntry::File(&mut contents, changed));
            }
            Err(error) => each(&name, ArchiveEntry::Unreadable(error.to_string())),
        }
        if quota.bytes.get() == 0 {
            return Err(io::Error::other(quota.too_large()));
        }
    }
    Ok(())
}

fn visit_tar(
    file: impl Read,
    quota: &mut Quota,
    each: &mut dyn FnMut(&str, ArchiveEntry),
) -> io::Result<()> {
    let header = Cell::new(LARGEST_HEADER);
    let mut tar = tar::Archive::new(Metered {
        inner: file,
        left: &header,
        excess: "a file's name is too long",
    });
    for entry in tar.entries()? {
        let entry = entry?;
        quota.count_entry()?;
        if entry.size() >= quota.bytes.get() {
            return Err(io::Error::other(quota.too_large()));
        }
        header.set(u64::MAX);
        let name = decoded_name(&entry.path_bytes());
        let kind = entry.header().entry_type();
        let changed = entry.header().mtime().unwrap_or(0) / 60;
        let excess = &quota.too_large();
        let mut contents = Metered {
            inner: entry,
            left: &quota.bytes,
            excess,
        };
        if kind.is_file() {
            each(&name, ArchiveEntry::File(&mut contents, changed));
        } else if kind.is_dir() {
            each(&name, ArchiveEntry::Folder);
        } else if kind.is_symlink() || kind.is_hard_link() {
            each(&name, ArchiveEntry::Link);
        }
        io::copy(&mut contents, &mut io::sink())?;
        header.set(LARGEST_HEADER);
    }
    Ok(())
}

/// A reader that fails once it has used up a shared quota.
struct Metered<'a, R> {
    inner: R,
    left: &'a Cell<u64>,
    excess: &'a str,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(buffer)?;
        self.left.set(self.left.get().saturating_sub(count as u64));
        match self.left.get() {
            0 => Err(io::Error::other(self.excess)),
            _ => Ok(count),
        }
    }
}

impl<R: Seek> Seek for Metered<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.inner.seek(to)
    }
}

/// Copies an entry to a file. The outer error is this machine's, and the inner one the archive's.
pub fn spool(entry: &mut dyn Read, file: &mut File) -> io::Result<io::Result<()>> {
    let mut buffer = vec![0; 1 << 16];
    loop {
        match entry.read(&mut buffer) {
            Ok(0) => return Ok(Ok(())),
            Ok(count) => file.write_all(&buffer[..count])?,
            Err(error) => return Ok(Err(error)),
        }
    }
}
