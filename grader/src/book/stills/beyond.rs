//! The stills of the part "Beyond the tower". Each runs the recursion that it shows.

use super::svg::{Point, Svg, tint};
use super::{note, strip};
use crate::book::options::Options;
use crate::text::counted;
use anyhow::Result;
use hanoi_kit::Tree;

/// Four ways to shrink a problem, with a bar for each call, as long as its problem.
pub fn levels(options: &mut Options) -> Result<String> {
    const SIZE: u32 = 8;
    const WIDTH: f64 = 200.0;
    type Smaller = fn(u32) -> Vec<u32>;
    let shapes: [(&str, &str, Smaller); 4] = [
        ("two-less", "Two calls on n − 1", |n| vec![n - 1; 2]),
        ("one-less", "One call on n − 1", |n| vec![n - 1]),
        ("two-halves", "Two calls on n / 2", |n| vec![n / 2; 2]),
        ("one-half", "One call on n / 2", |n| vec![n / 2]),
    ];
    options.choice("shape", &shapes.map(|it| (it.0, ())))?;
    Ok(strip(shapes.map(|(_, title, smaller)| {
        let below =
            |row: &Vec<u32>| (row[0] > 1).then(|| row.iter().flat_map(|&n| smaller(n)).collect());
        let rows: Vec<Vec<u32>> = std::iter::successors(Some(vec![SIZE]), below).collect();
        let mut picture = Svg::new(WIDTH, 13.0 * rows.len() as f64);
        for (level, row) in rows.iter().enumerate() {
            let unit = WIDTH / f64::from(row.iter().sum::<u32>().max(SIZE));
            for (at, &n) in row.iter().enumerate() {
                let width = unit * f64::from(n);
                let corner = (at as f64 * width, 13.0 * level as f64);
                picture.rect(
                    &tint(n),
                    corner,
                    (width - (width / 8.0).min(2.0), 10.0),
                    1.0,
                );
            }
        }
        let calls = counted(rows.iter().map(Vec::len).sum::<usize>(), "call");
        let label = format!("{title}: {calls} on {} levels", rows.len());
        (picture.finish(&label), label)
    })))
}

/// Draws a tree with one column for each value, and lists its values in all three orders.
fn walk(
    tree: &Tree,
    depth: f64,
    lists: &mut [Vec<i32>; 3],
    nodes: &mut Vec<(Point, i32)>,
    picture: &mut Svg,
) -> Option<Point> {
    let Tree::Node(left, value, right) = tree else {
        return None;
    };
    lists[0].push(*value);
    let left = walk(left, depth + 1.0, lists, nodes, picture);
    let here = (15.0 + 30.0 * lists[1].len() as f64, 14.0 + 36.0 * depth);
    lists[1].push(*value);
    let right = walk(right, depth + 1.0, lists, nodes, picture);
    lists[2].push(*value);
    picture.lines(
        "st-edge",
        left.into_iter().chain(right).map(|it| [here, it]),
    );
    nodes.push((here, *value));
    Some(here)
}

pub fn orders(_: &mut Options) -> Result<String> {
    let tree = Tree::node(
        Tree::node(Tree::leaf(1), 3, Tree::leaf(4)),
        5,
        Tree::node(Tree::Empty, 7, Tree::leaf(9)),
    );
    let (mut lists, mut nodes, mut picture) =
        (Default::default(), Vec::new(), Svg::new(180.0, 100.0));
    walk(&tree, 0.0, &mut lists, &mut nodes, &mut picture);
    for (here, value) in nodes {
        picture.circle("st-node", here, 11.0);
        picture.text("st-name", here, value);
    }
    let listed = ["Pre-order", "In-order", "Post-order"]
        .iter()
        .zip(lists)
        .map(|(name, list)| {
            let values: Vec<String> = list.iter().map(i32::to_string).collect();
            note(format!("{name}: {}", values.join(" ")))
        });
    Ok(
        picture.finish("5 is over 3 and 7. 3 is over 1 and 4. 7 has only a right child, 9.")
            + &listed.collect::<String>(),
    )
}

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
        (0..9).for_each(|it| picture.circle("st-node", place((it / 3, it % 3)), 3.0));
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
            for (at, corner) in corners.filter(|it| it.1.asked > 0) {
                let (x, y) = (
                    36.0 * (at % (BLOCKS + 1)) as f64,
                    32.0 * (at / (BLOCKS + 1)) as f64,
                );
                let class = if corner.asked > 2 {
                    "st-visited"
                } else {
                    "st-node"
                };
                picture.rect(class, (x + 1.0, y + 1.0), (33.0, 29.0), 3.0);
                picture.text("st-name", (x + 17.5, y + 10.0), corner.routes);
                picture.text("st-day", (x + 17.5, y + 23.0), format!("{}×", corner.asked));
            }
            let calls: u32 = grid.as_flattened().iter().map(|it| it.asked).sum();
            let label = format!("{title}: {calls} calls");
            (picture.finish(&label), label)
        },
    )))
}
