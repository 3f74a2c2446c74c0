//! Lists and tables of moves and counts, as HTML on one line.

use crate::book::options::Options;
use crate::book::page::BookPage;
use crate::book::puzzle::Walk;
use crate::book::{markdown, options, puzzle};
use anyhow::{Context, Result, ensure};
use hanoi_core::solver::letters;
use std::fmt::Display;

/// A column's heading, and its cell after some number of moves.
type StepColumn = (&'static str, fn(&Walk, usize) -> String);

const COLUMNS: [(&str, StepColumn); 6] = [
    ("move", ("move", |_, step| step.to_string())),
    ("binary", ("binary", |walk, step| bits(walk, step, step))),
    ("gray", ("Gray code", gray_code)),
    ("disk", ("disk", disk)),
    ("pegs", ("pegs", pegs)),
    ("position", ("position", position)),
];

fn gray_code(walk: &Walk, step: usize) -> String {
    bits(walk, step, step ^ (step >> 1))
}

fn disk(walk: &Walk, step: usize) -> String {
    match step {
        0 => "–".into(),
        _ => walk.disk(step).to_string(),
    }
}

fn pegs(walk: &Walk, step: usize) -> String {
    match step {
        0 => "–".into(),
        _ => walk.moves[step - 1].to_string(),
    }
}

fn position(walk: &Walk, step: usize) -> String {
    format!("<code>{}</code>", letters(&walk.boards[step]))
}

/// A whole number with commas between its thousands.
pub fn with_commas(number: impl Display) -> String {
    let digits = number.to_string();
    let groups = digits
        .as_bytes()
        .rchunks(3)
        .rev()
        .map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

pub fn moves(walk: &Walk) -> String {
    let item = |step| {
        let disk = walk.disk(step);
        format!("<li>{} <span>disk {disk}</span></li>", walk.moves[step - 1])
    };
    let items: String = (1..=walk.moves.len()).map(item).collect();
    format!(r#"<ol class="st-moves">{items}</ol>"#)
}

/// A row for each move. A column that shows where things stand gets a row for the start as well.
pub fn steps(walk: &Walk, names: &str) -> Result<String> {
    let columns = names
        .split(',')
        .map(|name| options::named("column", name, &COLUMNS));
    let columns: Vec<StepColumn> = columns.collect::<Result<_>>()?;
    let of_moves = names
        .split(',')
        .all(|name| matches!(name, "move" | "disk" | "pegs"));
    let row = |step| columns.iter().map(|(_, cell)| cell(walk, step)).collect();
    let rows = (usize::from(of_moves)..=walk.moves.len()).map(row);
    let headings: Vec<&str> = columns.iter().map(|&(heading, _)| heading).collect();
    Ok(table("st-steps", &headings, rows))
}

/// A number in binary, with a mark on the bit that names the disk of this step.
fn bits(walk: &Walk, step: usize, number: usize) -> String {
    let width = usize::BITS - walk.moves.len().leading_zeros();
    let bit = |place: u32| match number >> place & 1 {
        bit if place == step.trailing_zeros() => format!("<b>{bit}</b>"),
        bit => bit.to_string(),
    };
    let digits: String = (0..width).rev().map(bit).collect();
    format!(r#"<span class="st-digits">{digits}</span>"#)
}

/// A row for each number of disks, which suits a phone better than a column would.
pub fn counts(page: &mut BookPage, options: &mut Options) -> Result<String> {
    let sizes = sizes(
        &options
            .word()
            .context("say which sizes to count, as in 0..6")?,
    )?;
    let (mut headings, mut series) = (vec!["disks".to_owned()], Vec::new());
    for words in options.words() {
        let (title, puzzle) = words
            .rsplit_once(':')
            .context("a series is \"title: PUZZLE\"")?;
        headings.push(markdown::phrase(&page.fragment(title)?));
        series.push(Options::parse(puzzle)?);
    }
    ensure!(!series.is_empty(), "the table has no series");
    if series
        .iter()
        .all(|puzzle| puzzle.pairs().any(|pair| pair == ("rules", "bicolor")))
    {
        headings[0] = "sizes".into();
    }
    let mut rows = Vec::new();
    for size in sizes {
        let mut row = vec![size.to_string()];
        for mut options in series.iter().cloned() {
            options.set("n", size);
            row.push(with_commas(puzzle::read(&mut options)?.count()?));
            options.finish()?;
        }
        rows.push(row);
    }
    Ok(table("st-counts", &headings, rows))
}

/// Reads `0..6`, which includes both ends, or a list such as `1..4,10,64`.
fn sizes(list: &str) -> Result<Vec<u32>> {
    let mut sizes = Vec::new();
    for part in list.split(',') {
        let (first, last) = part.split_once("..").unwrap_or((part, part));
        let ends = first
            .parse::<u8>()
            .ok()
            .zip(last.parse().ok())
            .filter(|(first, last)| first <= last);
        let (first, last) = ends.with_context(|| format!("cannot read the sizes `{part}`"))?;
        sizes.extend((first..=last).map(u32::from));
    }
    Ok(sizes)
}

/// Headings and cells are HTML. A wide table scrolls, and so must be within the keyboard's reach.
pub fn table(
    class: &str,
    headings: &[impl Display],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let head: String = headings
        .iter()
        .map(|text| format!(r#"<th scope="col">{text}</th>"#))
        .collect();
    let row = |cells: Vec<String>| format!("<tr><td>{}</td></tr>", cells.join("</td><td>"));
    let body: String = rows.into_iter().map(row).collect();
    format!(
        r#"<div class="st-table {class}" tabindex="0"><table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"#
    )
}
