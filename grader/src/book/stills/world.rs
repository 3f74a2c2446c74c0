//! Stills of the puzzle in legend, in the machine room and in the clinic.

use super::board::board;
use super::layout::{note, strip};
use super::svg::{Svg, tint};
use crate::book::options::Options;
use crate::book::puzzle::Walk;
use crate::book::tables::{table, with_commas};
use anyhow::{Context, Result};
use hanoi_core::solver::Puzzle;
use hanoi_kit::{London, Peg};

pub fn legend(_: &mut Options) -> Result<String> {
    const DAY: u64 = 24 * 60 * 60;
    const YEAR: u64 = 365 * DAY + DAY / 4;
    const UNIVERSE: u64 = 13_800_000_000 * YEAR;
    let times = [
        ("A minute", 60),
        ("A day", DAY),
        ("A year", YEAR),
        ("A thousand years", 1000 * YEAR),
        ("The age of the universe", UNIVERSE),
        ("The end", u64::MAX),
    ];
    // Disk d first moves at move 2^(d − 1).
    let rows = times.map(|(time, moves)| {
        vec![
            time.to_owned(),
            with_commas(moves).replace(',', ",<wbr>"),
            (moves.ilog2() + 1).to_string(),
        ]
    });
    let temple = Puzzle::classic(64, Peg::A, Peg::C)
        .solution()?
        .after(UNIVERSE);
    Ok(
        board(&temple.expect("the priests outlast the universe"), None)
            + &note("The 64 disks after the age of the universe, at one move a second")
            + &table("st-counts", &["time", "moves made", "disks touched"], rows),
    )
}

/// Whole weeks, a week to a row, enough for the schedule to come round twice.
pub fn backup(options: &mut Options) -> Result<String> {
    let tapes = options.number("tapes", 5, 2..=6)?;
    let days = (1_usize << tapes).next_multiple_of(7).max(21);
    options.set("days", days);
    // The tape is the disk that moves, and the last tape stands for all the larger disks.
    let walk = Walk::classic(7)?;
    let schedule: Vec<u32> = (1..=days).map(|day| walk.disk(day).min(tapes)).collect();
    let (wide, high) = (50.0, 42.0);
    let mut svg = Svg::new(7.0 * wide, high * days.div_ceil(7) as f64);
    for (index, &tape) in schedule.iter().enumerate() {
        let (x, y) = (wide * (index % 7) as f64, high * (index / 7) as f64);
        svg.rect(
            &tint(tape),
            (x + 1.5, y + 1.5),
            (wide - 3.0, high - 3.0),
            5.0,
        );
        svg.text(
            "st-on-fill st-day",
            (x + wide / 2.0, y + 12.0),
            format!("day {}", index + 1),
        );
        svg.text("st-on-fill st-tape", (x + wide / 2.0, y + 28.0), tape);
    }
    let said = format!("A calendar. From day 1, the tapes written are {schedule:?}.");
    Ok(svg.finish(&said) + &note(format!("Which of the {tapes} tapes is written on each day")))
}

pub fn london(options: &mut Options) -> Result<String> {
    let written = options.text("goal").unwrap_or("RG/B/".into());
    let goal = London::parse(&written)
        .with_context(|| format!("`{written}` is no position of the Tower of London"))?;
    options.set("goal", written);
    Ok(strip([
        (balls(London::START), "The start".to_owned()),
        (balls(goal), "The goal".to_owned()),
    ]))
}

fn balls(position: London) -> String {
    let (column, ball, floor) = (56.0, 26.0, 88.0);
    let mut svg = Svg::new(3.0 * column, floor + 21.0);
    let mut said = Vec::new();
    svg.rect("st-rod", (1.0, floor), (3.0 * column - 2.0, 4.0), 2.0);
    for peg in Peg::THREE {
        let x = column * (peg.index() as f64 + 0.5);
        let tall = ball * London::capacity(peg) as f64 + 5.0;
        svg.rect("st-rod", (x - 2.0, floor - tall), (4.0, tall + 2.0), 2.0);
        svg.text("st-name", (x, floor + 14.0), peg);
        let mut colours = Vec::new();
        for (height, piece) in position.stack(peg).iter().enumerate() {
            let centre = (x, floor - ball * (height as f64 + 0.5));
            let colour = format!("{piece:?}").to_lowercase();
            svg.circle(&format!("st-fill st-{colour}"), centre, ball / 2.0 - 0.5);
            svg.text("st-on-fill", centre, piece.letter());
            colours.push(colour);
        }
        let holds = if colours.is_empty() {
            "empty".into()
        } else {
            colours.join(" under ")
        };
        said.push(format!("Peg {peg}: {holds}."));
    }
    svg.finish(&said.join(" "))
}
