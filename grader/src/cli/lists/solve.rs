//! `hanoi solve`.

use crate::cli::output::{Conclusion, say};
use crate::report::list::disk_label;
use crate::text::{self, counted};
use anyhow::{Context, Result, ensure};
use hanoi_core::notation::{NOTATIONS, Writer};
use hanoi_core::solver::{Method, PuzzleOptions, Solution, letters};
use hanoi_kit::{Board, Rules};
use num_bigint::BigUint;
use serde::Serialize;
use std::io::{self, Write};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("part"), after_help = "Examples:
  hanoi solve -n 3
  hanoi solve -n 64 --pegs 4 --count
  hanoi solve --start BAA --goal ABB --notation sentence")]
pub struct Solve {
    /// Print only the number of moves
    #[arg(long, group = "part")]
    count: bool,
    /// Print only move M, counting from 1
    #[arg(long = "move", value_name = "M", group = "part")]
    nth: Option<BigUint>,
    /// Print only the position after M moves
    #[arg(long, value_name = "M", group = "part")]
    after: Option<BigUint>,
    #[arg(long, default_value = "arrow", allow_hyphen_values = true, help = notation_help())]
    notation: String,
    /// How to find the classic solution; all four give the same moves
    #[arg(long, conflicts_with = "part")]
    method: Option<Method>,
    /// Print the answer as one JSON object
    #[arg(long, conflicts_with_all = ["notation", "method"])]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleOptions,
}

/// For a whole solution, `moves` follows these.
#[derive(Serialize)]
struct SolutionJson {
    format: u32,
    disks: u32,
    count: String,
    proved: bool,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    step: Option<MoveJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
}

#[derive(Serialize)]
struct MoveJson {
    number: String,
    disk: u32,
    from: String,
    to: String,
}

fn notation_help() -> String {
    let names = NOTATIONS.map(|(name, _)| name).join(", ");
    format!("One of {names}; or a shape such as \"disk {{disk}}: {{from}} to {{to}}\"")
}

impl Solve {
    pub fn run(self) -> Result<Conclusion> {
        let puzzle = self.puzzle.puzzle()?;
        let notation = if self.json { "json" } else { &self.notation };
        let writer = Writer::new(notation, &puzzle, self.puzzle.given_names()?.is_some())?;
        let solution = puzzle.solution()?;
        let count = solution.count();
        if let Some(caveat) = count.certainty.caveat() {
            let _ = writeln!(io::stderr(), "note: {caveat}");
        }
        let mut json = SolutionJson {
            format: 1,
            disks: puzzle.disks(),
            count: count.to_string(),
            proved: count.is_proved(),
            step: None,
            position: None,
        };
        let answer = if let Some(number) = &self.nth {
            let (step, line) = nth_move(&solution, number, &writer)?;
            json.step = Some(step);
            line
        } else if let Some(moves) = &self.after {
            let board = after(&solution, moves)?;
            json.position = Some(position(&board));
            match writer.shows_boards() {
                true => Writer::board(&board),
                false => position(&board),
            }
        } else if self.count {
            count.to_string()
        } else {
            let out = &mut io::stdout().lock();
            if self.json {
                write!(out, "{}", text::open_json(&json, "moves"))?;
            }
            match self.method {
                Some(method) => writer.write(method.moves(&puzzle)?, count, out)?,
                None => writer.write_solution(&solution, out)?,
            }
            if self.json {
                writeln!(out, "}}")?;
            }
            return Ok(Conclusion::Right);
        };
        say(if self.json { text::json(&json) } else { answer })?;
        Ok(Conclusion::Right)
    }
}

/// One move, as JSON and in the writer's notation.
fn nth_move(solution: &Solution, number: &BigUint, writer: &Writer) -> Result<(MoveJson, String)> {
    ensure!(
        *number != BigUint::ZERO,
        "moves count from 1, so there is no move 0"
    );
    let (before, after) = (after(solution, &(number - 1u32))?, after(solution, number)?);
    let step = solution
        .nth_move(number.clone())
        .context("there is no such move")?;
    let disk = before.top(step.from).map_or(0, |disk| disk.size);
    let line = match writer.shows_boards() {
        true => Writer::board(&after),
        false => writer.line(step, number, disk).trim_start().to_owned(),
    };
    Ok((
        MoveJson {
            number: number.to_string(),
            disk,
            from: step.from.to_string(),
            to: step.to.to_string(),
        },
        line,
    ))
}

fn after(solution: &Solution, moves: &BigUint) -> Result<Board> {
    let beyond = || {
        format!(
            "the solution has only {}",
            counted(solution.count(), "move")
        )
    };
    solution.after(moves.clone()).with_context(beyond)
}

/// Letters alone cannot tell two disks of a size apart, so a bicolor board is written peg by peg.
fn position(board: &Board) -> String {
    if board.rules() != Rules::Bicolor {
        return letters(board);
    }
    let disk = |disk: &hanoi_kit::Disk| format!(" {}", disk_label(disk));
    let stack = |&peg| {
        format!(
            "{peg}:{}",
            board.stack(peg).iter().map(disk).collect::<String>()
        )
    };
    board
        .pegs()
        .iter()
        .map(stack)
        .collect::<Vec<_>>()
        .join("  ")
}
