//! A board as a picture.

use super::svg::{Svg, tint};
use hanoi_kit::{Board, Colour, Disk, Move, Peg, Rules};

/// Past this many disks, they are drawn thin and without their numbers.
const MOST_LABELLED: usize = 12;

/// Draws a position, with a move over it if one is given.
pub fn board(board: &Board, arrow: Option<(Move, ArrowKind)>) -> String {
    let pegs = board.pegs();
    let disks: usize = pegs.iter().map(|&peg| board.stack(peg).len()).sum();
    let labelled = disks <= MOST_LABELLED;
    let thickness = if labelled { 14.0 } else { 170.0 / disks as f64 };
    let sizes = f64::from(board.sizes().max(3));
    let (least, column) = match labelled {
        true => (26.0, (26.0 + 11.0 * sizes).min(104.0)),
        false => (10.0, 130.0),
    };
    let (top, width) = (16.0, column * pegs.len() as f64);
    let floor = top + thickness * disks.max(2) as f64 + 7.0;
    let middle = |peg: Peg| column * (peg.index() as f64 + 0.5);

    let mut svg = Svg::new(width, floor + 21.0);
    svg.rect("st-rod", (1.0, floor), (width - 2.0, 4.0), 2.0);
    for &peg in pegs {
        svg.rect(
            "st-rod",
            (middle(peg) - 2.0, top),
            (4.0, floor - top + 2.0),
            2.0,
        );
        svg.text("st-name", (middle(peg), floor + 14.0), peg);
        for (height, disk) in board.stack(peg).iter().enumerate() {
            let wide = least + (column - 5.0 - least) * f64::from(disk.size - 1) / (sizes - 1.0);
            let x = middle(peg) - wide / 2.0;
            let y = floor - thickness * (height + 1) as f64;
            if labelled {
                piece(
                    &mut svg,
                    board.rules(),
                    *disk,
                    (x, y),
                    (wide, thickness - 0.8),
                );
            } else {
                svg.rect(
                    &format!("{} st-thin", tint(disk.size)),
                    (x, y),
                    (wide, thickness - 0.2),
                    1.0,
                );
            }
        }
    }
    if let Some((step, kind)) = arrow {
        let (from, to) = (middle(step.from), middle(step.to));
        let gap = 6.0_f64.copysign(to - from);
        let class = match kind {
            ArrowKind::Made => "st-arrow",
            ArrowKind::Refused => "st-arrow st-refused",
        };
        svg.arrow(
            class,
            (from + gap, top - 2.0),
            ((from + to) / 2.0, -8.0),
            (to - gap, top - 2.0),
        );
    }
    svg.finish(&description(board))
}

/// Whether an arrow is the move that led to the position, or one that it does not allow.
#[derive(Clone, Copy)]
pub enum ArrowKind {
    Made,
    Refused,
}

/// A coloured disk carries its colour's initial, so that nothing rests on telling red from blue.
fn piece(svg: &mut Svg, rules: Rules, disk: Disk, (x, y): (f64, f64), (width, height): (f64, f64)) {
    let square = rules == Rules::Magnetic || disk.colour == Some(Colour::Blue);
    let radius = if square { 2.0 } else { height / 2.0 };
    let class = disk
        .colour
        .map_or(tint(disk.size), |colour| format!("st-fill st-{colour}"));
    svg.rect(&class, (x, y), (width, height), radius);
    if let (Rules::Magnetic, Some(face)) = (rules, disk.colour) {
        let under = format!("st-fill st-thin st-{}", face.other());
        svg.rect(
            &under,
            (x + 0.4, y + height / 2.0),
            (width - 0.8, height / 2.0 - 0.4),
            1.5,
        );
    }
    let initial = disk.colour.map_or("", |colour| match colour {
        Colour::Red => "R",
        Colour::Blue => "B",
    });
    svg.text(
        "st-on-fill",
        (x + width / 2.0, y + height / 2.0),
        format!("{}{initial}", disk.size),
    );
}

fn description(board: &Board) -> String {
    let name = |disk: &Disk| match (board.rules(), disk.colour) {
        (Rules::Magnetic, Some(face)) => format!("{} with {face} up", disk.size),
        (_, Some(colour)) => format!("{colour} {}", disk.size),
        (_, None) => disk.size.to_string(),
    };
    let peg = |&peg: &Peg| match board.stack(peg) {
        [] => format!("Peg {peg}: empty."),
        [disk] => format!("Peg {peg}: disk {}.", name(disk)),
        disks => format!(
            "Peg {peg}: disks {}.",
            disks.iter().map(name).collect::<Vec<_>>().join(", ")
        ),
    };
    board.pegs().iter().map(peg).collect::<Vec<_>>().join(" ")
}
