//! Stills of counts and patterns in the moves.

use super::layout::{note, strip};
use super::svg::{Point, Svg, tint};
use crate::book::options::Options;
use crate::book::puzzle::Walk;
use crate::book::tables;
use crate::text::counted;
use anyhow::Result;
use hanoi_core::solver::frame_stewart;
use hanoi_kit::Peg;

/// A cell for each move, so that each row is seen to be the one above, one move, and that row again.
pub fn doubling(_: &mut Options) -> Result<String> {
    const ROWS: u32 = 5;
    let (width, cell, row) = (352.0, 11.0, 46.0);
    let mut svg = Svg::new(width, row * f64::from(ROWS));
    let mut sums = Vec::new();
    for n in 1..=ROWS {
        let walk = Walk::classic(n)?;
        let (moves, y) = (walk.moves.len(), row * f64::from(n - 1));
        let half = moves / 2;
        sums.push(format!("T({n}) = {half} + 1 + {half} = {moves}"));
        svg.text("st-name", (width / 2.0, y + 9.0), &sums[n as usize - 1]);
        for step in 1..=moves {
            let from_middle = step as f64 - (half + 1) as f64;
            let gap = 4.0 * from_middle.clamp(-1.0, 1.0);
            let x = width / 2.0 + cell * (from_middle - 0.5) + gap;
            svg.rect(
                &tint(walk.disk(step)),
                (x + 0.5, y + 20.0),
                (cell - 1.0, 17.0),
                2.0,
            );
            svg.text("st-on-fill", (x + cell / 2.0, y + 28.5), walk.disk(step));
        }
    }
    Ok(svg.finish(&sums.join(". "))
        + &note("Each cell is a move, and its number is the disk that moves."))
}

pub fn induction(_: &mut Options) -> Result<String> {
    let picture = |filled: bool, said: &str| {
        let (cell, gap) = (20.0, if filled { 0.0 } else { 14.0 });
        let mut svg = Svg::new(180.0, 4.0 * cell + 2.0);
        for block in 0..2 {
            for index in 0..16 {
                let left = 10.0 - gap / 2.0 + (4.0 * cell + gap) * f64::from(block);
                let x = left + cell * f64::from(index % 4);
                let y = 1.0 + cell * f64::from(index / 4);
                let class = match (index, filled && block == 0) {
                    (15, true) => tint(2),
                    (15, false) => "st-gap".to_owned(),
                    _ => tint(6),
                };
                svg.rect(&class, (x + 1.0, y + 1.0), (cell - 2.0, cell - 2.0), 3.0);
                if index == 15 && filled && block == 0 {
                    svg.text("st-on-fill", (x + cell / 2.0, y + cell / 2.0), "+1");
                }
            }
        }
        svg.finish(said)
    };
    Ok(strip([
        (
            picture(false, "Two blocks of 16 cells, each with one cell missing."),
            "Two blocks, each one short of 2<sup><var>k</var></sup>".to_owned(),
        ),
        (
            picture(
                true,
                "The blocks joined, with one gap filled: 32 cells, and one missing.",
            ),
            "One move fills a gap: one short of 2<sup><var>k</var>+1</sup>".to_owned(),
        ),
    ]))
}

pub fn cycle(options: &mut Options) -> Result<String> {
    let n = options.number("n", 3, 1..=8)?;
    let second = Walk::classic(n)?.moves[0].to;
    let order = [Peg::A, second, Peg::third(Peg::A, second), Peg::A];
    let place = |peg: Peg| [(35.0, 112.0), (90.0, 20.0), (145.0, 112.0)][peg.index()];
    let along = |from: Point, to: Point, part: f64| {
        (
            from.0 + (to.0 - from.0) * part,
            from.1 + (to.1 - from.1) * part,
        )
    };
    let mut svg = Svg::new(180.0, 140.0);
    for pair in order.windows(2) {
        let (from, to) = (place(pair[0]), place(pair[1]));
        let bow = along((90.0, 81.0), along(from, to, 0.5), 1.55);
        svg.arrow(
            "st-arrow",
            along(from, bow, 0.36),
            bow,
            along(to, bow, 0.36),
        );
        svg.circle("st-node", from, 15.0);
        svg.text("st-name", from, pair[0]);
    }
    svg.rect(&tint(1), (75.0, 74.0), (30.0, 14.0), 7.0);
    svg.text("st-on-fill", (90.0, 81.0), 1);
    let round = order.map(|peg| peg.to_string()).join(" → ");
    let picture = svg.finish(&format!("Disk 1 goes round the pegs: {round}."));
    Ok(picture + &note(format!("{}: {round}", counted(n, "disk"))))
}

pub fn binary(options: &mut Options) -> Result<String> {
    opening(options, "move,binary,disk,pegs,position")
}

pub fn gray(options: &mut Options) -> Result<String> {
    opening(options, "move,gray,disk,pegs,position")
}

/// A table of the first moves.
fn opening(options: &mut Options, columns: &str) -> Result<String> {
    let mut walk = Walk::classic(options.number("n", 4, 1..=8)?)?;
    walk.moves.truncate(15);
    tables::steps(&walk, columns)
}

pub fn ruler(options: &mut Options) -> Result<String> {
    let n = options.number("n", 4, 1..=6)?;
    let walk = Walk::classic(n)?;
    let (width, height) = (352.0, 30.0 + 13.0 * f64::from(n));
    let spacing = (width - 2.0) / (walk.moves.len() + 1) as f64;
    let mut svg = Svg::new(width, height);
    svg.rect("st-node", (1.0, 1.0), (width - 2.0, height - 2.0), 4.0);
    let disks: Vec<u32> = (1..=walk.moves.len()).map(|step| walk.disk(step)).collect();
    for (index, &disk) in disks.iter().enumerate() {
        let (x, length) = (1.0 + spacing * (index + 1) as f64, 13.0 * f64::from(disk));
        svg.rect(&tint(disk), (x - 2.0, 1.0), (4.0, length), 1.0);
        svg.text("st-small", (x, length + 11.0), disk);
    }
    Ok(svg.finish(&format!(
        "A ruler whose marks have the lengths {disks:?}: the disks in the order that they move."
    )))
}

/// A bar for each number of disks to park, cut off at three times the best.
pub fn split(options: &mut Options) -> Result<String> {
    let n = options.number("n", 8, 2..=12)?;
    let pegs = options.number("pegs", 4, 4..=6)?;
    let costs = frame_stewart::split_costs(n, pegs as usize)
        .into_iter()
        .map(u64::try_from);
    let costs: Vec<u64> = costs.collect::<Result<_, _>>()?;
    let best = u64::try_from(frame_stewart::cost(n, pegs as usize))?;
    let (left, longest, row) = (64.0, 220.0, 20.0);
    let mut svg = Svg::new(352.0, row * f64::from(n - 1));
    let mut said = Vec::new();
    for (parked, &cost) in costs.iter().enumerate().skip(1) {
        let y = row * (parked as f64 - 0.5);
        let length = longest * (cost as f64 / (3 * best) as f64).min(1.0);
        let (class, remark) = match cost {
            _ if cost == best => (tint(4), ", the fewest"),
            _ => (tint(6), ""),
        };
        svg.text("st-end", (left - 8.0, y), format!("park {parked}"));
        svg.rect(&class, (left, y - 7.0), (length, 14.0), 3.0);
        if cost > 3 * best {
            let x = left + length - 16.0;
            svg.lines("st-cut", [[(x - 3.0, y + 9.0), (x + 3.0, y - 9.0)]]);
        }
        let cost = format!("{}{remark}", tables::with_commas(cost));
        svg.text("st-start", (left + length + 6.0, y), &cost);
        said.push(format!("Park {parked}: {cost}."));
    }
    let title = format!("Moves for {n} disks on {pegs} pegs, by how many disks are parked");
    Ok(note(&title) + &svg.finish(&said.join(" ")))
}
