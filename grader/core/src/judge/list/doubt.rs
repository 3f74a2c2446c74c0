//! Whether a verdict may stand. A verdict is never changed here: it is kept or withheld.

use super::checked::{CheckedList, ListOptions, judged};
use super::no_verdict::{NoVerdict, quoted};
use super::runs;
use super::scenario::Scenario;
use crate::judge::{Claim, Verdict};
use crate::notation::{Gives, ListText, MoveList};
use crate::text::{clipped, counted};
use anyhow::{Result, bail};

/// The most moves that are taken for a demonstration before the solution.
const MOST_SHOWN: u64 = 15;
/// A longer tail is worth copying only if it is as long as a classic solution.
const SHORT_TAIL: u64 = 1 << 14;

/// Passes on a right verdict that overlooks no damage, and a wrong one that no other reading of the
/// text escapes. To any other refusal it adds a shape that works, if there is one.
pub fn weigh(
    result: Result<CheckedList>,
    text: &ListText,
    told: &ListOptions,
) -> Result<CheckedList> {
    let checked = match result {
        Ok(checked) if checked.judgement.verdict.is_right() => return undamaged(checked, told),
        Ok(checked) if checked.list.tape.moves() == 0 => return Ok(checked),
        Ok(checked) => checked,
        Err(error) if error.is::<NoVerdict>() || told.shape.is_some() => return Err(error),
        Err(error) => bail!("{error:#}{}", working_shape(text, told).unwrap_or_default()),
    };
    if checked.judgement.verdict == Verdict::Miscounted {
        return undamaged(checked, told);
    }
    let list = &checked.list;
    if let Some(line) = runs::second(&checked) {
        bail!(
            "the text seems to hold several lists: one is complete, and another begins on line {line}\nCheck one at a time; `hanoi check --run` runs a program once for each size."
        );
    }
    // Of a long text only the beginning can be read again, so the fault must show there.
    let beginning = || rejudged(text, None, told);
    if text.whole || beginning().is_some_and(|beginning| !holds(&beginning, text)) {
        let is_fair =
            |rival: &CheckedList| rival.judgement.moves > 1 || checked.judgement.moves <= 3;
        let mut rivals = rivals(text, Some(list), told);
        if let Some(rival) = rivals.find(|rival| holds(rival, text) && is_fair(rival)) {
            bail!(
                "the list is ambiguous: it can be read in two ways, which disagree{}\nThat way it is {}. With --shape {} it is {}.",
                list.account(),
                checked.judgement.verdict.name(),
                quoted(&rival.list.wordings()),
                rival.judgement.verdict.name()
            );
        }
    }
    if let Some(tail) = right_tail(&checked, text, told) {
        bail!(
            "the list is ambiguous: as a whole it is {}, but its last {}, from line {}, would be a right list for {}{}\nIf the moves before that are a demonstration, leave them out; if not, they are the mistake.",
            checked.judgement.verdict.name(),
            counted(tail.judgement.moves, "move"),
            tail.list.line_of(1).unwrap_or(1),
            counted(tail.judgement.puzzle.disks(), "disk"),
            list.account()
        );
    }
    if let Some(why) = doubtful_size(&checked, told) {
        bail!(why);
    }
    match weakness(&checked).filter(|_| told.shape.is_none()) {
        Some(why) => {
            let stated = rejudged(text, Some(&list.wordings()), told);
            let offer = stated.as_ref().map(offer).unwrap_or_default();
            bail!("{why}{}{offer}", list.account())
        }
        None => Ok(checked),
    }
}

/// The verdict on the text's beginning in a stated shape, or else as it was first read.
fn rejudged(text: &ListText, shape: Option<&str>, told: &ListOptions) -> Option<CheckedList> {
    judged(text.reread(shape)?, told).ok()
}

/// The offer of a shape under which a refused text is right, or at least has a verdict.
fn working_shape(text: &ListText, told: &ListOptions) -> Option<String> {
    // Any title that names two pegs is a right list for one disk.
    let usable = |rival: &CheckedList| rival.judgement.moves > 1 || told.options.disks() == Some(1);
    let right = rivals(text, None, told).find(|rival| usable(rival) && holds(rival, text));
    let stated = || rejudged(text, Some(&text.shape()?), told);
    right.or_else(stated).as_ref().map(offer)
}

/// Right moves get no verdict if a line between them may be what is left of one more.
fn undamaged(checked: CheckedList, told: &ListOptions) -> Result<CheckedList> {
    let (list, remarks) = (&checked.list, &checked.list.remarks);
    let odd = match list.shown_disks {
        None => remarks.garbled(&list.shape),
        // Boards have no wording to tell a torn caption by, so each line among them must recur.
        Some(_) => remarks.odd_caption(),
    };
    let (line, advice) = match (remarks.lone_token(), odd.filter(|_| told.shape.is_none())) {
        (Some(line), _) if list.shown_disks.is_none() => {
            let advice = "\nIt may be a damaged move; if it is not, leave it out.";
            (line, advice.to_owned())
        }
        (_, Some(line)) => (line, offer(&checked)),
        _ => return Ok(checked),
    };
    bail!("{}{}{advice}", unlike_any(list, line), list.account())
}

fn unlike_any(list: &MoveList, line: u64) -> String {
    let quote = list
        .quote(line)
        .map(|text| format!(": `{}`", clipped(text, 60)));
    format!(
        "line {line} stands between the moves and is like no other line{}",
        quote.unwrap_or_default()
    )
}

/// The verdict under each other shape that reads the text to its end.
fn rivals<'a>(
    text: &'a ListText,
    list: Option<&MoveList>,
    told: &'a ListOptions,
) -> impl Iterator<Item = CheckedList> + use<'a> {
    let shapes = text.rivals(list).into_iter();
    shapes.filter_map(|shape| rejudged(text, Some(&shape), told))
}

/// Whether the moves are right, or right so far where only the beginning was read.
fn holds(checked: &CheckedList, text: &ListText) -> bool {
    let judgement = &checked.judgement;
    match judgement.verdict {
        Verdict::Optimal | Verdict::Solved | Verdict::Miscounted => true,
        Verdict::Unfinished => !text.whole && judgement.waste.is_none(),
        Verdict::Longer | Verdict::Illegal => false,
    }
}

fn offer(checked: &CheckedList) -> String {
    format!(
        "\nIf the moves are the lines of this shape, and no others, say --shape {}.",
        quoted(&checked.list.wordings())
    )
}

/// The right list that is left without the first few moves, which may only show how moves are written.
/// A slip that explains the whole list is the better reading.
fn right_tail(checked: &CheckedList, text: &ListText, told: &ListOptions) -> Option<CheckedList> {
    let (list, moves) = (&checked.list, checked.list.tape.moves());
    if checked.slip.is_some() || list.abandoned {
        return None;
    }
    let right = |tail: MoveList| {
        let scenario = Scenario::of(&tail, &told.options).ok()?;
        scenario.play(&tail).fault.is_none().then_some(())?;
        let tail = judged(tail, told).ok()?;
        let verdict = tail.judgement.verdict;
        (tail.judgement.moves > 0 && (verdict.is_right() || verdict == Verdict::Miscounted))
            .then_some(tail)
    };
    // Boards show where the demonstration ends, by starting afresh.
    if let Some(line) = list.broken.filter(|_| moves <= MOST_SHOWN) {
        return right(text.reread_from(line)?);
    }
    // Every solution ends with one for fewer disks. So a tail no longer than what precedes it needs
    // a stated size, and a whole that is not itself as long as a solution.
    let sized = told.options.disks().is_some() || list.remarks.disks.is_some();
    let may_be_shown = |&shown: &u64| {
        let rest = moves - shown;
        let telling = shown < rest || sized && moves > 2 && !(moves + 1).is_power_of_two();
        telling && (rest <= SHORT_TAIL || (rest + 1).is_power_of_two())
    };
    (1..moves.min(MOST_SHOWN + 1))
        .filter(may_be_shown)
        .filter(|&shown| may_be_demonstration(checked, shown as usize))
        .find_map(|shown| right(list.without_first(shown as usize).ok()?))
}

/// Whether so many first moves could be there only to show how moves are written.
fn may_be_demonstration(checked: &CheckedList, shown: usize) -> bool {
    let claims: Vec<Claim> = checked.claims().take(shown + 1).collect();
    // No example of a move stays on its peg.
    if claims.iter().any(|claim| claim.step.from == claim.step.to) {
        return false;
    }
    let lines: Vec<u64> = checked.list.tape.lines().take(1000).collect();
    let gaps: Vec<u64> = lines.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let widest_after = gaps[shown..].iter().max();
    let is_set_apart = widest_after.is_some_and(|&widest| widest < gaps[shown - 1]);
    // With nothing to set them apart, legal moves are a detour, and a move that comes twice is a slip.
    let is_doubled = matches!(claims[..], [first, second] if first == second);
    is_set_apart || checked.judgement.verdict == Verdict::Illegal && !is_doubled
}

/// A size from a line in unknown words must not be all that makes the list wrong.
fn doubtful_size(checked: &CheckedList, told: &ListOptions) -> Option<String> {
    let stated = checked
        .list
        .remarks
        .disks
        .filter(|stated| stated.in_doubt)?;
    let mut list = checked.list.clone();
    list.remarks.disks = None;
    let own = judged(list, told).ok()?.judgement;
    own.verdict.is_right().then(|| {
        format!(
            "the list is ambiguous: it is right for {}, but line {} speaks of {}; say which is meant with -n",
            counted(own.puzzle.disks(), "disk"),
            stated.line,
            stated.disks
        )
    })
}

/// Why the reading does not account for the text well enough to call it wrong.
fn weakness(checked: &CheckedList) -> Option<String> {
    let list = &checked.list;
    let fault = checked
        .judgement
        .fault
        .and_then(|fault| list.line_of(fault.number));
    let unexplained = list
        .remarks
        .unexplained
        .filter(|&line| fault.is_none_or(|fault| line < fault));
    if let Some(line) = unexplained {
        return Some(unlike_any(list, line) + "\nThe list is not right without it.");
    }
    if list.guessed {
        return Some("the lines that were read as moves may be a trace of the calls, or only part of the moves".into());
    }
    if checked.slip.is_some() {
        return None;
    }
    // Rows of numbers may be anything, such as an upright board with 0 for no disk.
    let entries = || list.tape.entries().take(1000);
    let standing = entries().filter(|entry| entry.from() == entry.to()).count();
    let is_number = |name: &String| name.parse::<u32>().is_ok();
    let bare = !list.shape.contains('>')
        && list
            .shape
            .split(['{', '}'])
            .step_by(2)
            .all(|fixed| !fixed.contains(char::is_alphabetic));
    let unlike = list.gives == Gives::Pegs && standing > 2 && standing * 4 >= entries().count();
    (unlike && bare && checked.names.iter().any(is_number)).then(|| {
        "the lines may be no moves: many would take a disk to the peg that it is on".into()
    })
}
