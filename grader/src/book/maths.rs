//! TeX as MathML, which browsers typeset with no script and no network.

use anyhow::{Result, anyhow};
use pulldown_latex::config::DisplayMode;
use pulldown_latex::{Parser, ParserError, RenderConfig, Storage, push_mathml};
use std::fmt::Write;

/// A formula as HTML that can stand inside a Markdown paragraph.
pub fn typeset(tex: &str, display: bool) -> Result<String> {
    let storage = Storage::new();
    let events: Result<Vec<_>, _> = Parser::new(tex, &storage).collect();
    let events = events.map_err(|error| anyhow!("cannot typeset ${}$: {error}", tex.trim()))?;
    let config = RenderConfig {
        display_mode: if display {
            DisplayMode::Block
        } else {
            DisplayMode::Inline
        },
        ..RenderConfig::default()
    };
    let mut mathml = String::new();
    push_mathml(
        &mut mathml,
        events.into_iter().map(Ok::<_, ParserError>),
        config,
    )?;
    // MathML pads these two as operators, and TeX does not.
    for mark in ['.', '/'] {
        let tight = format!(r#"<mo lspace="0" rspace="0">{mark}</mo>"#);
        mathml = mathml.replace(&format!("<mo>{mark}</mo>"), &tight);
    }
    let mathml = escaped_for_markdown(&mathml);
    Ok(match display {
        // A formula wider than a phone scrolls, and so must be within the keyboard's reach.
        true => format!(r#"<span class="st-formula" tabindex="0">{mathml}</span>"#),
        false => mathml,
    })
}

/// Markdown goes on reading between the tags, so the punctuation there is written as entities.
fn escaped_for_markdown(mathml: &str) -> String {
    let mut written = String::new();
    let mut rest = mathml;
    while let Some(letter) = rest.chars().next() {
        let length = markup(rest).unwrap_or(letter.len_utf8());
        match letter {
            '\n' => written.push(' '),
            _ if length == 1 && letter.is_ascii_punctuation() => {
                write!(written, "&#{};", u32::from(letter)).expect("a string takes any text");
            }
            _ => written += &rest[..length],
        }
        rest = &rest[length..];
    }
    written
}

/// The length of the tag or entity that a text starts with.
fn markup(text: &str) -> Option<usize> {
    if text.starts_with("<m") || text.starts_with("</m") {
        return Some(text.find('>')? + 1);
    }
    let (name, _) = text.strip_prefix('&')?.split_once(';')?;
    let named = name
        .chars()
        .all(|letter| letter.is_ascii_alphanumeric() || letter == '#');
    named.then_some(name.len() + 2)
}
