//! The other shapes that a text could have, under each of which a wrong list must be wrong too.

use super::cutting::{best_by, stanzas};
use super::sample::{Priors, non_empty, samples, ways};
use crate::notation::boards;
use crate::notation::format::{MoveFormat, Shape};
use crate::notation::list::joined;
use crate::notation::pieces::Cut;
use crate::notation::template::{Slot, SlotRole, Template, stretches};
use crate::notation::token::{Lexer, MOST_TOKENS, TokenKind, is_disk_label};
use crate::notation::words::{self, Meaning};
use std::collections::HashSet;

/// More values than this in one move have too many orders to try.
const MOST_VALUES: usize = 4;
const MOST_WORDINGS: usize = 8;
/// How many lines at each end are searched for other wordings.
const LINES: usize = 100;

/// Shapes as `--shape` takes them, the nearest to `read` first. `read` has each wording that was taken
/// for a move. A stated shape is believed, so its only rivals are those that add a wording to it.
pub fn rivals(lines: &[String], priors: Priors, shape: &Shape, read: &str) -> Vec<String> {
    let lines = non_empty(lines);
    let has_moves = |sample: &Vec<&str>| match shape {
        Shape::Moves(format) => sample
            .iter()
            .any(|line| format.names.iter().any(|name| line.contains(name))),
        Shape::Boards(_) => true,
    };
    let mut sample = samples(&lines).find(has_moves).unwrap_or_default();
    if matches!(shape, Shape::Boards(_)) {
        sample.retain(|line| !boards::is_row(line));
    }
    let is_move = |format: &MoveFormat, line| {
        let tokens = format.lexer(priors.names).first(MOST_TOKENS, line);
        tokens.is_empty() || format.template.read(&tokens).is_some()
    };
    if let Shape::Moves(format) = shape
        && !format.stated
        && ends(&lines).all(|line| is_move(format, line))
    {
        // Every line is a move, so only the roles can be in doubt.
        return recast(format, &sample);
    }
    let mut rivals = Vec::new();
    if let Shape::Moves(format) = shape {
        let others = passed_over(format, &lines, priors);
        for (nth, other) in others.iter().enumerate() {
            rivals.push(joined(read, [other]));
            let earlier = others[..nth].iter().take(2);
            rivals.extend(earlier.map(|earlier| joined(read, [earlier, other])));
        }
        if format.stated {
            return rivals;
        }
        rivals.splice(..0, [read.to_owned(), format.template.text.clone()]);
        rivals.extend(recast(format, &sample));
        // Pictures beside the moves do not make up for a wrong move.
        let boards =
            boards::detect(&sample, priors.pegs).filter(|_| !format.illustrated || format.guessed);
        rivals.extend(boards.map(|_| "boards".to_owned()));
    }
    rivals.extend(competing(&sample, priors));
    let mut prose = sample.clone();
    prose.retain(|line| !boards::is_drawing(line));
    if prose.len() < sample.len() {
        rivals.extend(competing(&prose, priors));
    }
    rivals.extend(stanzas(&sample, priors).map(|found| found.best().template().text.clone()));
    rivals
}

fn ends<'a>(lines: &[&'a str]) -> impl Iterator<Item = &'a str> {
    let (first, last) = (lines.iter().take(LINES), lines.iter().rev().take(LINES));
    first.chain(last).copied()
}

/// The shape of each family that could be the moves, however the lines are cut at their separators.
fn competing(lines: &[&str], priors: Priors) -> Vec<String> {
    let ways = ways(lines)
        .into_iter()
        .filter(|(cut, _)| !matches!(cut, Cut::Every(_)));
    ways.filter_map(|way| best_by(lines, priors, vec![way]))
        .flat_map(|found| found.contenders)
        .filter(|contender| contender.competes)
        .flat_map(|contender| contender.readings)
        .map(|wording| wording.template.text)
        .collect()
}

/// A shape for each wording that names a move's pegs and was not taken for one. A first or a last
/// move often has words of its own.
fn passed_over(format: &MoveFormat, lines: &[&str], priors: Priors) -> Vec<String> {
    let (mut wordings, mut shapes) = (HashSet::new(), Vec::new());
    for line in ends(lines).filter(|_| format.template.has(SlotRole::From)) {
        let tokens = format.lexer(priors.names).first(MOST_TOKENS, line);
        let is_peg = |&at: &usize| format.may_be_name(&tokens[at]) && !is_disk_label(&tokens, at);
        let pegs: Vec<usize> = (0..tokens.len()).filter(is_peg).collect();
        if format.read(&tokens).is_none()
            && (pegs.len() == 2
                || pegs.len() > 2
                    && (format.has_numbered_pegs() || format.template.has(SlotRole::Ignored)))
            && wordings.insert(format.wording(line, &tokens))
        {
            shapes.extend(pegs.windows(2).rev().take(2).map(|pair| {
                let mut roles = vec![None; tokens.len()];
                pegs.iter()
                    .for_each(|&at| roles[at] = Some(SlotRole::Ignored));
                (roles[pair[0]], roles[pair[1]]) = (Some(SlotRole::From), Some(SlotRole::To));
                Template::of(line, &tokens, &roles).text
            }));
        }
    }
    shapes.truncate(MOST_WORDINGS);
    shapes
}

/// The same words with their values in other roles, where the words do not settle them.
fn recast(format: &MoveFormat, sample: &[&str]) -> Vec<String> {
    let template = &format.template;
    let value = |slot: &Slot| match *slot {
        Slot::Value(role, kind) => Some((role, kind)),
        _ => None,
    };
    let (roles, kinds): (Vec<SlotRole>, Vec<_>) = template.slots.iter().filter_map(value).unzip();
    let is_header = |line: &&str| {
        let tokens = Lexer::PLAIN.all(line);
        tokens.len() == roles.len() && format.own_words(&tokens).count() == roles.len()
    };
    let worded = template.fixed_words().next().is_some();
    let directed = is_directed(template);
    let reversible = !directed && (worded || sample.iter().take(4).any(is_header));
    let is_forward =
        |roles: &[SlotRole]| roles.iter().find(|role| role.is_peg()) == Some(&SlotRole::From);

    let mut casts = vec![roles.clone()];
    for first in (0..roles.len()).filter(|_| !directed && roles.len() <= MOST_VALUES) {
        for second in (first + 1..roles.len()).filter(|&second| kinds[second] == kinds[first]) {
            for mut cast in casts.clone() {
                cast.swap(first, second);
                casts.push(cast);
            }
        }
    }
    casts.retain(|cast| reversible || is_forward(cast) == is_forward(&roles));
    if may_be_no_disk(format, sample) {
        let unlabelled = |role: &SlotRole| match role {
            SlotRole::Disk => SlotRole::Ignored,
            &role => role,
        };
        let more = casts
            .iter()
            .map(|cast| cast.iter().map(unlabelled).collect());
        casts.extend(more.collect::<Vec<_>>());
    }
    let written = |cast: &Vec<SlotRole>| {
        let placeholders = cast.iter().map(|role| role.placeholder()).chain([""]);
        let stretches = stretches(&template.text).into_iter().zip(placeholders);
        stretches
            .flat_map(|((fixed, _), placeholder)| [fixed, placeholder])
            .collect()
    };
    casts.iter().skip(1).map(written).collect()
}

/// Whether an arrow or English says which way a move goes. Other languages' short words mean
/// different things in different languages: "do" is "to" in Polish and "from" in Portuguese.
fn is_directed(template: &Template) -> bool {
    let says = |slot: &Slot, wanted| matches!(slot, Slot::Word(word) if words::same(word, wanted));
    let slots = template.slots.iter();
    let mut past_a_peg = slots.skip_while(|slot| !slot.is_peg());
    template.slots.iter().any(|slot| says(slot, "from"))
        || past_a_peg.any(|slot| {
            says(slot, "to") || matches!(slot, Slot::Mark(TokenKind::Arrow | TokenKind::BackArrow))
        })
}

/// Whether the number taken for a disk may be a depth, or the 1 of "move 1 disk" in unknown words.
fn may_be_no_disk(format: &MoveFormat, sample: &[&str]) -> bool {
    let slots = &format.template.slots;
    let Some(at) = slots
        .iter()
        .position(|slot| slot.role() == Some(SlotRole::Disk))
    else {
        return false;
    };
    let word = |at: usize| match slots.get(at) {
        Some(Slot::Word(word)) => Some(word),
        _ => None,
    };
    let means_disk = |at| word(at).is_some_and(|word| words::means(word, &[Meaning::Disk]));
    let disk = |line: &&str| format.read(&Lexer::PLAIN.all(line))?.disk;
    let always_one = sample.iter().filter_map(disk).all(|disk| disk == 1);
    let counts_a_noun = word(at + 2).is_some()
        && word(at + 1).is_some_and(|next| means_disk(at + 1) || !words::is_known(next));
    !(at > 0 && means_disk(at - 1)) && (!always_one || counts_a_noun)
}
