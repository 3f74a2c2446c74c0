//! Decodes text, escapes it for a terminal, and words counts.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::fmt::Display;
use unicode_normalization::UnicodeNormalization;

/// A small file's text, whichever of the usual ways it was saved: UTF-8 with or without a
/// byte-order mark, UTF-16, or Windows-1252, and any line ending. Lines end in `\n` afterwards.
pub fn decode(bytes: &[u8]) -> String {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let (text, _) = match utf16(bytes) {
        // A tool that knows nothing of UTF-16 may have added one line break.
        Some(encoding) => encoding.decode_with_bom_removal(&bytes[..bytes.len() & !1]),
        None if str::from_utf8(bytes).is_ok() => UTF_8.decode_without_bom_handling(bytes),
        None => WINDOWS_1252.decode_without_bom_handling(bytes),
    };
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    text.replace('\r', "\n")
}

/// Which UTF-16 a text that begins like this is in, if either. It need not have a byte-order mark.
pub(crate) fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, 1..=0x7F, 0, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, 0, 1..=0x7F, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// A text with each accent joined to its letter, so that words which look alike are equal.
pub(crate) fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// The ASCII character for a full-width one, and any other as it is.
pub fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((letter as u32 - '！' as u32) as u8 + b'!'),
        _ => letter,
    }
}

/// Text that is safe to print: control characters other than line breaks and tabs, and the marks
/// that reorder a line, are spelled out.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        let reorders = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || letter.is_control() && !matches!(letter, '\n' | '\t') {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// At most `most` characters of a text, with an ellipsis where it was cut.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A count and its noun: "1 disk", "3 disks".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}
