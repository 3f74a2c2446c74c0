//! Which of a family's numbers count the steps, which name disks, and which name pegs.

use super::cues::{arrow, directed};
use super::sample::{Priors, TextPiece};
use crate::notation::template::{SlotRole, TokenRoles};
use crate::notation::token::{Token, TokenKind};
use crate::notation::words::Meaning;
use std::collections::HashSet;

/// The numbers at one place in a family's pieces, in the list's order.
struct NumberColumn {
    at: usize,
    cue: Option<SlotRole>,
    values: Vec<u64>,
}

impl NumberColumn {
    fn is_constant(&self) -> bool {
        self.values.iter().all(|&value| value == self.values[0])
    }

    /// Whether it counts up or down by one, allowing for a few lost lines.
    fn counts(&self) -> bool {
        let pairs = self.values.len() - 1;
        let by = |step: i128| {
            let steps = self
                .values
                .windows(2)
                .map(|pair| i128::from(pair[1]) - i128::from(pair[0]));
            steps.filter(|&other| other == step).count() * 4 >= pairs * 3
        };
        pairs >= 2 && (by(1) || by(-1) && self.values[0] > 3)
    }

    /// Whether the smallest disk starts and then comes back often, as it does under any rules.
    fn is_like_disks(&self, priors: Priors) -> bool {
        let smallest = self.values[0];
        let every_other = self
            .values
            .iter()
            .step_by(2)
            .all(|&value| value == smallest);
        let often = self
            .values
            .iter()
            .filter(|&&value| value == smallest)
            .count()
            * 6
            > self.values.len();
        smallest <= 1
            && self.values.iter().all(|&value| value >= smallest)
            && (every_other || often && !priors.alternates)
    }
}

fn distinct(columns: &[&NumberColumn]) -> usize {
    let values = columns.iter().flat_map(|column| &column.values);
    values.collect::<HashSet<_>>().len()
}

/// Whether they could be pegs at all. A stray line or two may hold anything.
fn could_be_pegs(columns: &[&NumberColumn]) -> bool {
    let small = |column: &&NumberColumn| {
        column.values.iter().filter(|&&value| value <= 9).count() * 4 > column.values.len() * 3
    };
    columns.iter().all(small) && distinct(columns) <= 9
}

fn are_like_pegs(from: &NumberColumn, to: &NumberColumn, priors: Priors) -> bool {
    let differ = from
        .values
        .iter()
        .zip(&to.values)
        .all(|(from, to)| from != to);
    differ && distinct(&[from, to]) <= priors.pegs
}

/// The ways to complete `roles`, which has the pegs already if they are words. The likeliest is first.
pub fn readings(
    family: &[&TextPiece],
    cues: &[Option<SlotRole>],
    mut roles: TokenRoles,
    priors: Priors,
) -> Vec<TokenRoles> {
    let tokens = &family[0].tokens;
    let column = |at: usize| {
        let values = family.iter().map(|piece| piece.tokens[at].number());
        let (cue, values) = (cues[at], values.collect::<Option<_>>()?);
        Some(NumberColumn { at, cue, values })
    };
    let mut columns: Vec<NumberColumn> = (0..tokens.len()).filter_map(column).collect();
    columns
        .iter()
        .for_each(|column| roles[column.at] = Some(SlotRole::Ignored));
    let word_pegs = roles.iter().flatten().filter(|role| role.is_peg()).count();
    let (needed, most) = [(2, 3), (1, 1), (0, 1)][word_pegs];

    if let Some(at) = take_step(&mut columns, family.len(), needed, most) {
        roles[at] = Some(SlotRole::Step);
    }
    // As in "move 1 disk", and in the "[1]" with which R begins each line.
    columns.retain(|column| {
        let next = tokens.get(column.at + 1);
        let is_disk = next.is_some_and(|word| word.text.is_ascii() && word.means(&[Meaning::Disk]));
        let is_index = column.at == 0 && family[0].text.starts_with("[1] ");
        !((is_disk || is_index)
            && column.cue.is_none()
            && column.values.iter().all(|&value| value == 1))
    });

    let choices = match word_pegs {
        0 => numbered_pegs(tokens, cues, &columns, priors),
        _ => match disk(&columns.iter().collect::<Vec<_>>()) {
            Some(disk) if disk.len() >= needed => vec![disk],
            _ => vec![],
        },
    };
    let apply = |choice: ColumnRoles| {
        let mut roles = roles.clone();
        choice
            .into_iter()
            .for_each(|(at, role)| roles[at] = Some(role));
        roles
    };
    choices.into_iter().map(apply).collect()
}

/// Removes the column that counts the steps, and returns its place. Pegs and a disk take from
/// `needed` to `most` of the columns.
fn take_step(
    columns: &mut Vec<NumberColumn>,
    moves: usize,
    needed: usize,
    most: usize,
) -> Option<usize> {
    let step = columns.iter().position(|column| match column.cue {
        Some(SlotRole::Step) => true,
        Some(SlotRole::Disk) => false,
        _ => column.counts() && columns.len() > needed,
    });
    // A list too short to show counting may still have a number too many.
    let short = moves < 3 && columns.len() > most && columns[0].values[0] <= 1;
    let step = step.or((short && columns[0].cue.is_none()).then_some(0))?;
    let at = columns.remove(step).at;
    // As in "step 1 of 7".
    let is_total = |next: &NumberColumn| {
        next.at <= at + 2 && next.cue.is_none() && next.is_constant() && next.values[0] > 1
    };
    if columns.len() > needed && columns.get(step).is_some_and(is_total) {
        columns.remove(step);
    }
    Some(at)
}

/// Places, and the role of each.
type ColumnRoles = Vec<(usize, SlotRole)>;

/// The disk among the columns that are not pegs. None if they cannot be explained.
fn disk(columns: &[&NumberColumn]) -> Option<ColumnRoles> {
    let named = columns
        .iter()
        .find(|column| column.cue == Some(SlotRole::Disk));
    let disk = match (named, columns) {
        (Some(disk), _) | (None, [disk]) => disk,
        (None, []) => return Some(vec![]),
        (None, _) => return None,
    };
    Some(vec![(disk.at, SlotRole::Disk)])
}

/// The roles if these two columns are the pegs. None if they cannot be.
fn as_pegs(
    tokens: &[Token],
    cues: &[Option<SlotRole>],
    columns: &[NumberColumn],
    [first, second]: [&NumberColumn; 2],
    priors: Priors,
) -> Option<ColumnRoles> {
    let others = columns
        .iter()
        .filter(|other| other.at != first.at && other.at != second.at);
    // A third peg, as in "from 1 to 3 using 2", is no disk.
    let is_spare = |other: &&NumberColumn| {
        other.cue.is_none()
            && other.at > first.at
            && tokens[other.at - 1].means(&[Meaning::MiddlePeg])
    };
    let mut choice = disk(&others.filter(|other| !is_spare(other)).collect::<Vec<_>>())?;
    let [from, to] = directed(tokens, cues, first.at, second.at);
    choice.extend([(from, SlotRole::From), (to, SlotRole::To)]);
    // One line alone is a move only if its pegs are on the board.
    let on_board = |column: &NumberColumn| match column.values[..] {
        [only] => only <= priors.pegs as u64 || priors.names.contains(&only.to_string()),
        _ => true,
    };
    (could_be_pegs(&[first, second]) && on_board(first) && on_board(second)).then_some(choice)
}

fn numbered_pegs(
    tokens: &[Token],
    cues: &[Option<SlotRole>],
    columns: &[NumberColumn],
    priors: Priors,
) -> Vec<ColumnRoles> {
    let pegs = |first, second| as_pegs(tokens, cues, columns, [first, second], priors);
    let disk_to = |disk: &NumberColumn, to: &NumberColumn| {
        could_be_pegs(&[to]).then(|| vec![(disk.at, SlotRole::Disk), (to.at, SlotRole::To)])
    };
    let cued = |role| columns.iter().find(|column| column.cue == Some(role));
    let joined = columns
        .windows(2)
        .rfind(|pair| arrow(tokens, pair[0].at, pair[1].at).is_some());

    let choices = match (
        columns,
        joined,
        cued(SlotRole::From).zip(cued(SlotRole::To)),
    ) {
        ([to, disk], ..) if disk.cue == Some(SlotRole::Disk) && to.cue == Some(SlotRole::To) => {
            vec![disk_to(disk, to)]
        }
        ([first, second], ..) => {
            let backwards = arrow(tokens, first.at, second.at) == Some(TokenKind::BackArrow);
            let (two_pegs, disk_and_peg) = (pegs(first, second), disk_to(first, second));
            match backwards || cued(SlotRole::From).is_some() {
                true => vec![two_pegs],
                false => of_two(first, second, two_pegs, disk_and_peg, priors),
            }
        }
        (_, Some(pair), _) => vec![pegs(&pair[0], &pair[1])],
        (_, _, Some((from, to))) if from.at < to.at => vec![pegs(from, to)],
        (_, _, Some((from, to))) => vec![pegs(to, from)],
        ([first, second, third], ..) => {
            let (disk_first, disk_last) = (pegs(second, third), pegs(first, second));
            let fits = |disk: &NumberColumn, from, to| {
                disk.is_like_disks(priors) && are_like_pegs(from, to, priors)
            };
            match cued(SlotRole::Disk) {
                Some(disk) if disk.at == second.at => vec![pegs(first, third)],
                Some(disk) if disk.at == third.at => vec![disk_last],
                None if fits(third, first, second) => match fits(first, second, third) {
                    true => vec![disk_first, disk_last],
                    false => vec![disk_last],
                },
                _ => vec![disk_first],
            }
        }
        _ => vec![],
    };
    choices.into_iter().flatten().collect()
}

/// Two numbers are two pegs, or a disk and its destination. The likelier is first.
fn of_two<T>(
    first: &NumberColumn,
    second: &NumberColumn,
    two_pegs: T,
    disk_and_peg: T,
    priors: Priors,
) -> Vec<T> {
    let named = first.cue == Some(SlotRole::Disk);
    let like_disks =
        first.is_like_disks(priors) && !first.is_constant() || named && first.values == [1];
    match (like_disks, are_like_pegs(first, second, priors)) {
        _ if !named && first.values.len() < 3 => vec![two_pegs],
        (true, false) if named => vec![disk_and_peg],
        (true, false) if priors.alternates => vec![two_pegs, disk_and_peg],
        // A long list of disks and destinations has a line with the same number twice.
        (true, true) if first.values.len() > 8 => vec![two_pegs],
        (true, true) | (false, false) if named => vec![disk_and_peg, two_pegs],
        _ => vec![two_pegs],
    }
}
