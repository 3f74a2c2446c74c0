//! Stills of ways across a grid, found by backtracking and counted with a memo.

use super::layout::{note, strip};
use super::svg::Svg;
use crate::book::options::Options;
use crate::text::counted;
use anyhow::Result;

/// Adds every way to the far corner that begins with `trail` and then this square.
fn explore(square: (u32, u32), trail: &mut Vec<(u32, u32)>, found: &mut Vec<Vec<(u32, u32)>>) {
    let (row, column) = square;
    if row > 2 || column > 2 || trail.contains(&square) {
        return;
    }
    trail.push(square);
    if square == (2, 2) {
        found.push(trail.clone());
    } else {
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for next in [
            (row, column + 1),
            (row + 1, column),
            (row, left),
            (up, column),
        ] {
            explore(next, trail, found);
        }
    }
    trail.pop();
}

pub fn trails(_: &mut Options) -> Result<String> {
    let mut found = Vec::new();
    explore((0, 0), &mut Vec::new(), &mut found);
    let mut picture = Svg::new(348.0, 116.0);
    for (at, trail) in (0_u32..).zip(&found) {
        let place = |(row, column): (u32, u32)| {
            (
                f64::from(at % 6 * 58 + column * 16 + 13),
                f64::from(at / 6 * 58 + row * 16 + 13),
            )
        };
        (0..9).for_each(|square| picture.circle("st-node", place((square / 3, square % 3)), 3.0));
        picture.lines(
            "st-path",
            [trail.iter().copied().map(place).collect::<Vec<_>>()],
        );
    }
    let label = format!(
        "The {}, in the order in which they are found",
        counted(found.len(), "trail")
    );
    Ok(picture.finish(&label) + &note(label))
}

const BLOCKS: usize = 4;

/// The routes to a corner of the grid, and how often that was asked.
#[derive(Clone, Copy, Default)]
struct Corner {
    routes: u32,
    asked: u32,
}

fn routes(down: usize, across: usize, remembers: bool, grid: &mut [[Corner; BLOCKS + 1]]) -> u32 {
    grid[down][across].asked += 1;
    if !remembers || grid[down][across].routes == 0 {
        grid[down][across].routes = match (down, across) {
            (0, _) | (_, 0) => 1,
            _ => {
                routes(down - 1, across, remembers, grid)
                    + routes(down, across - 1, remembers, grid)
            }
        };
    }
    grid[down][across].routes
}

pub fn memo(_: &mut Options) -> Result<String> {
    Ok(strip([(false, "With no memo"), (true, "With a memo")].map(
        |(remembers, title)| {
            let mut grid = [[Corner::default(); BLOCKS + 1]; BLOCKS + 1];
            routes(BLOCKS, BLOCKS, remembers, &mut grid);
            let mut picture = Svg::new(180.0, 160.0);
            let corners = grid.as_flattened().iter().enumerate();
            for (at, corner) in corners.filter(|(_, corner)| corner.asked > 0) {
                let x = 36.0 * (at % (BLOCKS + 1)) as f64;
                let y = 32.0 * (at / (BLOCKS + 1)) as f64;
                let class = if corner.asked > 2 {
                    "st-visited"
                } else {
                    "st-node"
                };
                picture.rect(class, (x + 1.0, y + 1.0), (33.0, 29.0), 3.0);
                picture.text("st-name", (x + 17.5, y + 10.0), corner.routes);
                picture.text("st-day", (x + 17.5, y + 23.0), format!("{}×", corner.asked));
            }
            let calls: u32 = grid.as_flattened().iter().map(|corner| corner.asked).sum();
            let label = format!("{title}: {calls} calls");
            (picture.finish(&label), label)
        },
    )))
}
