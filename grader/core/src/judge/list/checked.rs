//! The verdict on one reading of a list.

use super::claims::Claims;
use super::no_verdict::{NoVerdict, quoted};
use super::scenario::Scenario;
use crate::judge::{Judgement, Verdict, slip};
use crate::notation::{self, CountLine, MoveList};
use crate::solver::PuzzleOptions;
use crate::text::{clipped, counted};
use anyhow::{Result, ensure};
use hanoi_kit::Peg;

/// What the user said about a list.
#[derive(Clone, Debug, Default)]
pub struct ListOptions {
    pub options: PuzzleOptions,
    /// The shape of one move, such as `{from} -> {to}`.
    pub shape: Option<String>,
}

pub struct CheckedList {
    pub judgement: Judgement,
    pub list: MoveList,
    /// The list's name for each peg, from the left.
    pub names: Vec<String>,
    /// A count line that is wrong.
    pub miscount: Option<CountLine>,
    /// A number that may be a wrong count, in words that are not known.
    pub unread: Option<CountLine>,
    /// The slip in a program that would explain the list.
    pub slip: Option<String>,
    /// What was inferred, in sentences.
    pub assumed: Vec<String>,
    pegs: [Peg; notation::MOST_NAMES],
}

pub fn judged(list: MoveList, told: &ListOptions) -> Result<CheckedList> {
    if list.tape.moves() == 0 && list.shown_disks.is_none() {
        refuse_unless_nothing_is_right(&list, told)?;
    }
    let scenario = Scenario::of(&list, &told.options)?;
    let play = scenario.play(&list);
    let (puzzle, goal_note) = scenario.puzzle(&list, &play);
    let claims = Claims::new(&list, scenario.arrangement.pegs, puzzle.start());
    let mut judgement = play.judgement(&puzzle, claims.clone().map(|claim| claim.step));

    let moves = judgement.moves as f64;
    let mut counts = list
        .remarks
        .counts
        .iter()
        .chain(&scenario.count_after_prompt);
    let miscount = counts.find(|count| count.value != moves).cloned();
    let miscount = miscount.filter(|_| list.broken.is_none());
    let slip = match &miscount {
        Some(count) if judgement.verdict.is_right() => {
            judgement.verdict = Verdict::Miscounted;
            count_slip(count, puzzle.disks())
        }
        _ if judgement.verdict.is_right() || list.broken.is_some() => None,
        _ => slip(&puzzle, claims),
    };
    let is_size = |count: &&CountLine| count.value == f64::from(puzzle.disks());
    let unread = list.remarks.unread.iter().rfind(|count| !is_size(count));
    Ok(CheckedList {
        unread: unread.filter(|_| miscount.is_none()).cloned(),
        judgement,
        names: scenario.arrangement.names,
        miscount,
        slip,
        assumed: scenario.assumed.into_iter().chain(goal_note).collect(),
        pegs: scenario.arrangement.pegs,
        list,
    })
}

/// A text with no moves is a list only for a puzzle that needs none.
fn refuse_unless_nothing_is_right(list: &MoveList, told: &ListOptions) -> Result<()> {
    let needs_none = told
        .options
        .puzzle()
        .is_ok_and(|puzzle| puzzle.start().reaches(puzzle.goal()));
    let first = list.head.iter().zip(1..).find(|(text, _)| !text.is_empty());
    let why = match (first, &told.shape) {
        (None, _) => "the input is empty, so there are no moves to check".to_owned(),
        (Some((text, line)), Some(shape)) => {
            format!(
                "no move has the shape `{shape}`; line {line} is `{}`",
                clipped(text, 60)
            )
        }
        (Some((text, line)), None) => format!(
            "no moves were found in the input; line {line} is `{}`\nIf it has moves, state their shape, as in --shape {}.",
            clipped(text, 60),
            quoted("{from} to {to}")
        ),
    };
    ensure!(needs_none, NoVerdict::NoMoves(why));
    Ok(())
}

fn count_slip(count: &CountLine, disks: u32) -> Option<String> {
    let n = f64::from(disks);
    let slip = if count.text.contains(['e', 'E']) {
        "The count went through a floating-point number, which printed only its first digits."
    } else if count.value == n.exp2() {
        "That is 2^n, where the count is 2^n − 1."
    } else if count.value == n * n - 1.0 {
        "That is n² − 1, where the count is 2^n − 1. The two agree only for 2 and 4 disks."
    } else if count.value == f64::from(2 ^ disks) - 1.0
        || count.value == f64::from(2 ^ disks.saturating_sub(1))
    {
        "That is what `2^n - 1` gives in a language where `^` is exclusive or."
    } else {
        return None;
    };
    Some(slip.to_owned())
}

impl CheckedList {
    /// The list's moves once more.
    pub fn claims(&self) -> Claims<'_> {
        Claims::new(&self.list, self.pegs, self.judgement.puzzle.start())
    }

    /// What is wrong with the count line, if anything is.
    pub fn count_sentence(&self) -> Option<String> {
        let CountLine { line, text, .. } = self.miscount.as_ref()?;
        let moves = counted(self.judgement.moves, "move");
        Some(format!(
            "Line {line} gives the count as {text}, but the list has {moves}."
        ))
    }
}
