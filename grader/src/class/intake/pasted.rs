//! Undoes what a word processor or a chat does to code. No line moves, so that a report's lines are the file's.

use crate::text;

const SIGNS: [(&str, &str); 15] = [
    ("“”„", "\""),
    ("‘’‚", "'"),
    ("–—−‐‑", "-"),
    ("\u{200b}\u{200c}\u{200d}\u{2060}\u{feff}\u{ad}", ""),
    ("…", "..."),
    ("→\u{f0e0}", "->"),
    ("⇒\u{f0e8}", "=>"),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
    ("×∗", "*"),
    ("«", "<<"),
    ("»", ">>"),
    ("\u{2028}\u{2029}\u{b}", "\n"),
    ("\u{37e}", ";"),
];
const ENTITIES: [(&str, &str); 5] = [
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&nbsp;", " "),
    ("&amp;", "&"),
];
/// A word processor gives each line a capital letter.
const KEYWORDS: [&str; 14] = [
    "Pub", "Use", "Fn", "Let", "If", "Else", "Return", "Match", "For", "While", "Def", "Import",
    "Print", "Elif",
];

/// It may change a string or a comment too, so it is only for a file that does not work as it stands.
pub fn unpasted(text: &str) -> String {
    let mut plain = String::new();
    for sign in unfenced(text).chars() {
        if sign.is_ascii_graphic() || sign == ' ' {
            plain.push(sign);
            continue;
        }
        match SIGNS.iter().find(|(pasted, _)| pasted.contains(sign)) {
            Some((_, meant)) => plain += meant,
            None if sign.is_whitespace() && !sign.is_ascii() => plain.push(' '),
            None => plain.push(text::narrow(sign)),
        }
    }
    let plain = ENTITIES
        .iter()
        .fold(plain, |text, (entity, sign)| text.replace(entity, sign));
    let line = |line: &str| {
        let first = line
            .trim_start()
            .split([' ', '('])
            .next()
            .unwrap_or_default();
        match KEYWORDS.contains(&first) {
            true => line.replacen(first, &first.to_lowercase(), 1),
            false => line.to_owned(),
        }
    };
    plain.split_inclusive('\n').map(line).collect()
}

/// Only what lies within Markdown fences, if there are any. A block of output or of commands is not code.
fn unfenced(text: &str) -> String {
    let is_fence = |line: &str| {
        ["```", "~~~"]
            .iter()
            .any(|fence| line.trim_start().starts_with(fence))
    };
    let mut lines: Vec<&str> = text.split('\n').collect();
    let fences: Vec<usize> = (0..lines.len()).filter(|&at| is_fence(lines[at])).collect();
    let blocks = match fences[..] {
        [] => return text.to_owned(),
        // Only the opening fence was copied, or only the closing one.
        [at] if lines[at + 1..].iter().all(|line| line.trim().is_empty()) => {
            std::iter::once(0..at).collect::<Vec<_>>()
        }
        _ => fences
            .chunks(2)
            .map(|pair| pair[0] + 1..*pair.get(1).unwrap_or(&lines.len()))
            .collect(),
    };
    let is_code = |block: &&std::ops::Range<usize>| {
        blocks.len() == 1
            || lines[(*block).clone()]
                .iter()
                .any(|line| line.contains(['{', ';', '=']) || line.contains("def "))
    };
    let code: Vec<_> = blocks.iter().filter(is_code).collect();
    for (at, line) in lines.iter_mut().enumerate() {
        *line = if code.iter().any(|block| block.contains(&at)) {
            line.trim_end_matches("```")
        } else {
            ""
        };
    }
    lines.join("\n")
}
