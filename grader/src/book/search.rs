//! What the book's search may find. mdBook's own index would hold every folded answer.

use super::markdown;
use crate::html;
use pulldown_cmark::{Event, Parser};
use serde::Serialize;

/// Elements whose text is folded away, or is not prose.
const UNREAD: [&str; 6] = ["details", "script", "style", "svg", "template", "textarea"];
/// Elements that do not part one word from the next.
const INLINE: [&str; 7] = ["a", "b", "code", "em", "i", "kbd", "strong"];

/// A heading and what stands under it, as `theme/shared/indexing.js` reads them.
#[derive(Default, Serialize)]
pub struct Section {
    url: String,
    title: String,
    /// mdBook shows this as HTML.
    breadcrumbs: String,
    body: String,
}

/// The sections of an expanded page, given its name without `.md` and its title.
pub fn sections(stem: &str, title: &str, expanded: &str) -> Vec<Section> {
    let mut sections = vec![Section::default()];
    let mut in_heading = false;
    for (tag, words) in visible_parts(&markdown::blocks(expanded)) {
        match name(tag) {
            "h1" | "h2" | "h3" => {
                in_heading = true;
                sections.push(Section::default());
            }
            "/h1" | "/h2" | "/h3" => in_heading = false,
            _ => {}
        }
        let section = sections.last_mut().expect("there is always one");
        if in_heading {
            section.title += &decoded(words);
            continue;
        }
        if !INLINE.contains(&name(tag).trim_start_matches('/')) {
            section.body.push(' ');
        }
        section.body += &decoded(words);
    }
    sections.retain(|section| !section.title.is_empty());
    let mut anchors = Vec::new();
    for section in &mut sections {
        let anchor = anchor(&section.title);
        section.url = match anchors.iter().filter(|&used| *used == anchor).count() {
            0 => format!("{stem}.html#{anchor}"),
            earlier => format!("{stem}.html#{anchor}-{earlier}"),
        };
        section.breadcrumbs = match anchors.is_empty() {
            true => html::escape(title),
            false => html::escape(&format!("{title} » {}", section.title)),
        };
        let words: Vec<&str> = section.body.split_whitespace().collect();
        section.body = words.join(" ");
        anchors.push(anchor);
    }
    sections
}

/// Each tag with the text that follows it, leaving out what a reader must open or work to see.
fn visible_parts(mut html: &str) -> Vec<(&str, &str)> {
    let mut seen = Vec::new();
    let mut hiding: Vec<&str> = Vec::new();
    while let Some((_, rest)) = html.split_once('<') {
        let end = if rest.starts_with("!--") { "-->" } else { ">" };
        let (tag, rest) = rest.split_once(end).unwrap_or((rest, ""));
        let hides = UNREAD.contains(&name(tag))
            || tag.contains(r#" class="still""#)
            || tag.ends_with(" hidden");
        match hiding.first().copied() {
            Some(hider) if name(tag) == hider => hiding.push(hider),
            Some(hider) if name(tag).strip_prefix('/') == Some(hider) => _ = hiding.pop(),
            None if hides => hiding.push(name(tag)),
            _ => {}
        }
        if hiding.is_empty() {
            seen.push((tag, rest.split('<').next().unwrap_or("")));
        }
        html = rest;
    }
    seen
}

fn name(tag: &str) -> &str {
    tag.split(' ').next().unwrap_or(tag)
}

/// Text with its entities read. Markdown has the same ones as HTML.
fn decoded(html: &str) -> String {
    let mut text = String::new();
    for piece in html.replace("&#10;", " ").split_inclusive(';') {
        let (plain, entity) = piece.split_at(piece.rfind('&').unwrap_or(piece.len()));
        text += plain;
        for event in Parser::new(entity) {
            if let Event::Text(letter) = event {
                text += &letter;
            }
        }
    }
    text
}

/// The id that mdBook gives a heading.
fn anchor(heading: &str) -> String {
    let dashed = heading.trim().replace(char::is_whitespace, "-");
    let kept = |letter: &char| letter.is_alphanumeric() || "-_".contains(*letter);
    dashed.to_lowercase().chars().filter(kept).collect()
}
