//! Listings, cut from source files that are compiled and tested.

use crate::book::markdown;
use anyhow::{Context, Result, ensure};
use hanoi_rust::outline::Outline;
use std::ops::Range;

/// How many characters of code fit across a page.
const PAGE_WIDTH: usize = 88;

/// Whether a listing shows what its functions do, or only what they promise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bodies {
    Shown,
    Omitted,
}

/// The named items of a file as a Markdown block, or with no names the whole file.
pub fn listing(path: &str, source: &str, names: &[String], bodies: Bodies) -> Result<String> {
    if !path.ends_with(".rs") {
        let whole = names.is_empty() && bodies == Bodies::Shown;
        ensure!(whole, "{path} is not Rust, so it can only be listed whole");
        return Ok(markdown::fenced("text", source));
    }
    let outline = Outline::of(source).with_context(|| format!("{path} is not valid Rust"))?;
    let mut cuts = outline.attributes;
    if bodies == Bodies::Omitted {
        cuts.extend(outline.bodies);
    }
    cuts.sort_by_key(|cut| cut.start);

    let mut ranges: Vec<Range<usize>> = Vec::new();
    for name in names {
        let named = outline
            .items
            .iter()
            .filter(|(names, _)| names.contains(name));
        let before = ranges.len();
        ranges.extend(named.map(|(_, range)| with_comments(source, range)));
        ensure!(ranges.len() > before, "{path} has no item `{name}`");
    }
    if names.is_empty() {
        ranges.push(0..source.len());
    }
    let within = |inner: &Range<usize>, outer: &Range<usize>| {
        inner != outer && outer.start <= inner.start && inner.end <= outer.end
    };
    let outermost = ranges
        .iter()
        .filter(|range| !ranges.iter().any(|other| within(range, other)));
    let items: Vec<String> = outermost
        .map(|range| excerpt(source, range, &cuts))
        .collect();
    Ok(markdown::fenced("rust", &items.join("\n\n")))
}

/// From the start of an item's line, or of the plain comments directly above it.
fn with_comments(source: &str, item: &Range<usize>) -> Range<usize> {
    let line = source[..item.start].rfind('\n').map_or(0, |end| end + 1);
    let above = source[..line].split_inclusive('\n').rev();
    let comments = above.take_while(|line| line.trim_start().starts_with("// "));
    line - comments.map(str::len).sum::<usize>()..item.end
}

fn excerpt(source: &str, range: &Range<usize>, cuts: &[Range<usize>]) -> String {
    let (mut text, mut done) = (String::new(), range.start);
    for cut in cuts.iter().filter(|cut| cut.end <= range.end) {
        if cut.start >= done {
            text += &source[done..cut.start];
            done = cut.end;
            if source[cut.clone()].starts_with('#') {
                done = source.len() - source[done..].trim_start().len();
            }
        }
    }
    text += &source[done..range.end];
    refilled(textwrap::dedent(&text).trim_end())
}

/// Source files are wider than the page. A paragraph of comment that would run off it is wrapped
/// again; lists, indented examples and the code itself stay as they are.
fn refilled(code: &str) -> String {
    let lines: Vec<&str> = code.lines().collect();
    let paragraphs =
        lines.chunk_by(|above, below| opening(above).is_some() && opening(above) == opening(below));
    let refill = |lines: &[&str]| match opening(lines[0]) {
        Some(opening) if lines.iter().any(|line| line.chars().count() > PAGE_WIDTH) => {
            let prose: Vec<&str> = lines.iter().map(|line| &line[opening.len()..]).collect();
            let options = textwrap::Options::new(PAGE_WIDTH)
                .initial_indent(opening)
                .subsequent_indent(opening)
                .word_splitter(textwrap::WordSplitter::NoHyphenation);
            textwrap::fill(&prose.join(" "), options)
        }
        _ => lines.join("\n"),
    };
    paragraphs.map(refill).collect::<Vec<_>>().join("\n")
}

/// What comes before the words in a line of prose comment, such as `    /// `.
fn opening(line: &str) -> Option<&str> {
    let (slashes, words) = line.trim_start().split_once(' ')?;
    let listed = words
        .split_once(". ")
        .is_some_and(|(number, _)| number.parse::<u8>().is_ok());
    let prose = !listed && !words.starts_with([' ', '-', '*', '|']) && !words.starts_with("```");
    (prose && ["//", "///", "//!"].contains(&slashes)).then(|| &line[..line.len() - words.len()])
}
