//! The files of the zip that Canvas and Moodle take back as feedback.

use super::Report;
use super::feedback::Feedback;
use crate::class::deciding::Class;
use crate::class::row::{Concern, Row};
use crate::class::sender::{Platform, ReplyFormat};
use crate::files;
use anyhow::Result;
use flate2::write::GzEncoder;
use std::collections::BTreeMap;
use std::io::Write;

const TEXT: &str = "feedback.txt";

impl Report<'_> {
    /// Each file's path and bytes. `marked` has a row for each submission.
    pub(super) fn replies(&self, class: &Class, marked: &[Row]) -> Result<Vec<(String, Vec<u8>)>> {
        let mut by_submission: BTreeMap<&String, Vec<&Row>> = BTreeMap::new();
        for row in self.rows {
            if let Some(key) = &row.submission {
                by_submission.entry(key).or_default().push(row);
            }
        }
        let mut replies = Vec::new();
        for (at, (sender, owners)) in class.senders.iter().zip(&class.owners).enumerate() {
            let is_unsure =
                sender.other_id.is_some() || owners.people.is_empty() && owners.why_not.is_some();
            let may_reply = !is_unsure || sender.platform == Platform::Anonymous;
            let Some(reply) = sender.reply.as_ref().filter(|_| may_reply) else {
                continue;
            };
            let rows = by_submission.remove(&sender.key()).unwrap_or_default();
            let feedback = match rows[..] {
                [row] if owners.group.is_none() => self.feedback(row),
                _ => self.shared(class.row(self.assignment, marked, Some(at), None), &rows),
            };
            let (name, bytes) = packed(&feedback.text(), sender.reply_format())?;
            replies.push((format!("{reply}{name}"), bytes));
        }
        Ok(replies)
    }

    /// What every member of a group may read.
    fn shared(&self, mut group: Row, members: &[&Row]) -> Feedback {
        let has_own_mark = |member: &&Row| {
            member.settled() != group.settled()
                || self.in_gradebook(member).is_some()
                || self.is_unsettled(member)
        };
        if members.iter().any(has_own_mark) {
            let text = "this is the group's mark, and the gradebook has each member's own";
            group.note(Concern::Decision, text.into());
        }
        Feedback::new(self.assignment, &group, None)
    }
}

/// A file's name and bytes.
fn packed(feedback: &str, format: ReplyFormat) -> Result<(&'static str, Vec<u8>)> {
    // The mark at the start tells a browser that the text is UTF-8.
    let text = format!("\u{feff}{feedback}").into_bytes();
    Ok(match format {
        ReplyFormat::Text | ReplyFormat::Other => (TEXT, text),
        ReplyFormat::Zip => ("feedback.zip", files::zip([(TEXT.to_owned(), text)])?),
        ReplyFormat::Tar => ("feedback.tar", tar(&text)?),
        ReplyFormat::TarGz => {
            let mut gzip = GzEncoder::new(Vec::new(), flate2::Compression::default());
            gzip.write_all(&tar(&text)?)?;
            ("feedback.tar.gz", gzip.finish()?)
        }
    })
}

fn tar(text: &[u8]) -> Result<Vec<u8>> {
    let mut header = tar::Header::new_gnu();
    header.set_size(text.len() as u64);
    header.set_mode(0o644);
    let mut tar = tar::Builder::new(Vec::new());
    tar.append_data(&mut header, TEXT, text)?;
    Ok(tar.into_inner()?)
}
