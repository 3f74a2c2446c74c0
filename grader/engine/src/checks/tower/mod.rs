//! Checks on the moves that a solver makes.

mod cases;

pub use cases::{cases, sample};

use super::case::{Attempt, Demand, Want};
use super::failure::Failure;
use crate::run::Call;
use crate::text::{counted, how_often};
use crate::topic::FailureKind;
use crate::wire::{Answer, End};
use hanoi_core::judge::{Judgement, Playthrough, Verdict, judge};
use hanoi_core::solver::Puzzle;
use hanoi_kit::{Board, Colour, Move, Peg, Rules};

pub fn is_right(puzzle: &Puzzle, demand: Demand, fewest: u64, moves: &[Move]) -> bool {
    let mut board = puzzle.start().clone();
    (demand == Demand::Legal || moves.len() as u64 <= fewest)
        && moves.iter().all(|&step| board.apply(step).is_ok())
        && board.reaches(puzzle.goal())
}

/// Whether the call had no tower, or kept the rules on it.
pub fn is_legal(call: &Call, answer: &Answer) -> bool {
    call.start
        .as_ref()
        .is_none_or(|start| Playthrough::of(start, &answer.moves).fault().is_none())
}

/// What is wrong with the moves. Legal moves that were cut short have nothing wrong with them.
pub fn failure(puzzle: &Puzzle, answer: &Answer) -> Option<Failure> {
    let judgement = judge(puzzle, &answer.moves);
    let is_endless = matches!(answer.end, End::OutOfMoves { .. });
    let (kind, message) = match judgement.verdict {
        Verdict::Illegal => (FailureKind::IllegalMove, judgement.sentence()),
        // A run that is endless in moves has usually gone astray in its first few.
        _ if is_endless => (
            FailureKind::Timeout,
            format!(
                "The call is still going after {} moves.",
                answer.moves.len()
            ),
        ),
        _ if !answer.has_returned() => return None,
        Verdict::Longer => (FailureKind::Longer, judgement.sentence()),
        Verdict::Unfinished => (FailureKind::Unfinished, judgement.sentence()),
        _ => return None,
    };
    let (mut failure, mut board) = (Failure::new(kind, message), &judgement.board);
    failure.move_number = judgement.fault.map(|fault| fault.number);
    if let Some(waste) = judgement
        .waste
        .as_ref()
        .filter(|_| matches!(kind, FailureKind::Longer | FailureKind::Timeout))
    {
        failure.message += &format!(" {waste}");
        (failure.move_number, board) = (Some(waste.number), &waste.board);
    }
    failure
        .message
        .extend(observation(&judgement, &answer.moves).map(|sentence| format!(" {sentence}")));
    let caption = failure
        .move_number
        .map_or("At the end".to_owned(), |number| {
            format!("Before move {number}")
        });
    failure.exhibit = (puzzle.disks() > 0).then(|| format!("{caption}:\n{board}"));
    Some(failure)
}

/// Something about the moves as a whole that the first wrong one does not show.
fn observation(judgement: &Judgement, moves: &[Move]) -> Option<String> {
    let puzzle = &judgement.puzzle;
    match judgement.verdict {
        Verdict::Unfinished if puzzle.rules() == Rules::Bicolor => {
            swapped_colours(puzzle, &judgement.board)
        }
        Verdict::Longer if puzzle.start().pegs().len() > 3 => idle_peg(puzzle, moves),
        Verdict::Longer => route_of_largest(puzzle, moves),
        _ => None,
    }
}

fn swapped_colours(puzzle: &Puzzle, board: &Board) -> Option<String> {
    let is_tower = |peg| {
        let sizes = board.stack(peg).iter().map(|disk| disk.size);
        sizes.eq((1..=puzzle.disks()).rev())
    };
    let mut on_first = board.stack(Peg::A).iter();
    let size = on_first.find(|disk| disk.colour == Some(Colour::Red))?.size;
    (is_tower(Peg::A) && is_tower(Peg::B)).then(|| {
        format!("The towers have the right shape, but the two disks of size {size} are the wrong way round.")
    })
}

fn idle_peg(puzzle: &Puzzle, moves: &[Move]) -> Option<String> {
    let pegs = puzzle.start().pegs();
    let is_idle = |peg: &&Peg| {
        moves
            .iter()
            .all(|step| step.to != **peg && step.from != **peg)
    };
    let idle = pegs.iter().find(is_idle)?;
    let needs_every_peg = puzzle.disks() as usize + 1 >= pegs.len();
    needs_every_peg.then(|| format!("It never uses {idle}."))
}

/// How often the largest disk that is out of place moves, if the shortest way differs.
fn route_of_largest(puzzle: &Puzzle, moves: &[Move]) -> Option<String> {
    // Between two towers there is no choice of route for it to get wrong.
    if puzzle.start().tower_peg().is_some() && puzzle.goal().tower_peg().is_some() {
        return None;
    }
    let (start, goal) = (puzzle.start().position(), puzzle.goal().position());
    let in_place = start
        .iter()
        .zip(&goal)
        .position(|(one, other)| one != other)?;
    let size = (start.len() - in_place) as u32;
    let times = |moves: &mut dyn Iterator<Item = Move>| {
        let mut board = puzzle.start().clone();
        let own = moves.filter(|&step| board.apply(step).is_ok_and(|disk| disk.size == size));
        how_often(own.count())
    };
    let made = times(&mut moves.iter().copied());
    let shortest = times(&mut puzzle.solution().ok()?.moves());
    (made != shortest).then(|| {
        format!("Disk {size} moves {made} here, and the shortest way moves it {shortest}.")
    })
}

/// Remarks on the smallest size at which a solver is longer than it need be, and on the largest.
pub fn challenge(name: &str, tried: &[Attempt]) -> String {
    let longer = |attempt: &Attempt| match &attempt.case.want {
        Want::Moves(puzzle, _, fewest) if attempt.answer.moves.len() as u64 > *fewest => {
            let size = counted(
                puzzle.disks(),
                if puzzle.rules() == Rules::Bicolor {
                    "size"
                } else {
                    "disk"
                },
            );
            Some(format!(
                "{} moves for {size}, where the shortest takes {fewest}",
                attempt.answer.moves.len()
            ))
        }
        _ => None,
    };
    let mut longer: Vec<String> = tried.iter().filter_map(longer).collect();
    longer.dedup();
    let most = tried
        .iter()
        .filter_map(|attempt| attempt.case.size)
        .max()
        .unwrap_or_default();
    match &longer[..] {
        [] => format!(
            "`{name}` meets the challenge: it makes the fewest moves possible at every size up to {most}."
        ),
        [only] => format!("A challenge, for no marks: `{name}` takes {only}."),
        [first, .., last] => {
            format!("A challenge, for no marks: `{name}` takes {first}, and {last}.")
        }
    }
}
