//! Sorting pieces into families that differ only in their values.

use super::evidence::{Contender, Family, peg_names};
use super::sample::{Priors, TextPiece};
use crate::notation::format::belong;
use crate::notation::template::Template;
use crate::notation::token::{Grain, Token, TokenKind};
use crate::notation::words::Meaning;
use std::cmp::Reverse;
use std::collections::BTreeMap;

const MOST_CONTENDERS: usize = 12;

/// A piece's fixed words, with its values blanked.
type FamilyKey<'a> = Vec<(u8, &'a str)>;

fn key<'a>(tokens: &[Token<'a>], holes: &[usize]) -> FamilyKey<'a> {
    let part = |(at, token): (usize, &Token<'a>)| match token.kind {
        TokenKind::Word if !holes.contains(&at) => (0, token.text),
        kind => (kind as u8, ""),
    };
    tokens.iter().enumerate().map(part).collect()
}

/// Each choice of holes with the pieces that are alike but for them, the largest family first.
fn families(pieces: &[TextPiece]) -> Vec<(Vec<usize>, Vec<usize>)> {
    let mut alike: BTreeMap<FamilyKey, Vec<usize>> = BTreeMap::new();
    for (nth, piece) in pieces.iter().enumerate() {
        alike.entry(key(&piece.tokens, &[])).or_default().push(nth);
    }
    let mut families: BTreeMap<(Vec<usize>, FamilyKey), Vec<usize>> = BTreeMap::new();
    for members in alike.values() {
        let tokens = &pieces[members[0]].tokens;
        for holes in hole_choices(tokens) {
            let key = key(tokens, &holes);
            families.entry((holes, key)).or_default().extend(members);
        }
    }
    let families = families
        .into_iter()
        .map(|((holes, _), members)| (holes, members));
    let mut families = Vec::from_iter(families);
    families.sort_by_key(|(_, members)| Reverse(members.len()));
    families
}

/// The families that could be moves, with no piece in two of them. The likeliest is first.
/// Each has `least` pieces or more.
pub fn contenders(
    pieces: &[TextPiece],
    priors: Priors,
    grain: Grain,
    mut least: usize,
) -> Vec<Contender> {
    let mut all = Vec::new();
    for (holes, mut members) in families(pieces) {
        if members.len() < least {
            break;
        }
        members.sort_unstable();
        let members = connected(pieces, members, &holes[..holes.len().min(2)], grain);
        let family: Vec<&TextPiece> = members.iter().map(|&nth| &pieces[nth]).collect();
        let above = members[0].checked_sub(1).map(|nth| &pieces[nth]);
        if let Some(contender) = Family::new(&family, &holes, above, priors, grain).contender() {
            // Beside a large family the smallest cannot matter, and they are most of the work.
            if contender.plain && contender.moves > 3 {
                least = least.max(2).max(contender.moves / 16);
            }
            all.push(Contender {
                members,
                ..contender
            });
        }
    }
    // Of two lone pieces the later wins, since a title comes first.
    all.sort_by_key(|contender| {
        (
            contender.plain,
            contender.explained,
            contender.thorough,
            contender.evidence,
            contender.members[0],
        )
    });
    let (mut contenders, mut taken) = (Vec::new(), vec![false; pieces.len()]);
    for contender in all.into_iter().rev() {
        if contenders.len() < MOST_CONTENDERS && contender.members.iter().all(|&nth| !taken[nth]) {
            contender.members.iter().for_each(|&nth| taken[nth] = true);
            contenders.push(contender);
        }
    }
    // A trace has up to three lines for each move, so among lines that mingle, size decides nothing.
    let Some(largest) = contenders
        .first()
        .map(|contender| contender.members.clone())
    else {
        return contenders;
    };
    let span = largest[0]..=largest[largest.len() - 1];
    for contender in &mut contenders {
        let mingles = contender.members.iter().any(|nth| span.contains(nth));
        contender.competes = mingles
            && (3 * contender.moves >= largest.len() || contender.moves > 2 && contender.sound)
            || contender.plain
                && 2 * contender.moves + 1 >= largest.len()
                && (contender.moves > 2 || contender.moves >= largest.len());
    }
    contenders.sort_by_key(|contender| Reverse(contender.competes.then_some(contender.quality)));
    contenders
}

/// The words that might be pegs: none, one or two, and after two perhaps the spare.
fn hole_choices(tokens: &[Token]) -> Vec<Vec<usize>> {
    let words: Vec<usize> = (0..tokens.len())
        .filter(|&at| tokens[at].is_word())
        .collect();
    let is_capital = |&at: &usize| tokens[at].is_capital();
    let follows_via = |at: &usize| *at > 0 && tokens[at - 1].means(&[Meaning::MiddlePeg]);
    let mut spares: Vec<usize> = words.iter().copied().filter(is_capital).collect();
    if spares.is_empty() {
        spares.extend(words.iter().copied().filter(follows_via));
    }
    let mut choices = vec![vec![]];
    for (nth, &first) in words.iter().enumerate() {
        choices.push(vec![first]);
        for &second in words[nth + 1..].iter().take(12) {
            choices.push(vec![first, second]);
            let mut others = spares.iter().filter(|&&at| at != first && at != second);
            if let (Some(&spare), None) = (others.next(), others.next()) {
                choices.push(vec![first, second, spare]);
            }
        }
    }
    choices
}

/// The largest set of pieces that share pegs, and those with pegs of the same sort.
/// A title may have a move's shape, but not its pegs.
fn connected(
    pieces: &[TextPiece],
    mut members: Vec<usize>,
    pegs: &[usize],
    grain: Grain,
) -> Vec<usize> {
    let &[first, second] = pegs else {
        return members;
    };
    let names = |nth: usize| [first, second].map(|at| pieces[nth].tokens[at].text);
    let brevity = |group: &[usize]| Reverse(names(group[0]).map(str::len));
    let (mut all, mut largest) = (members.clone(), Vec::new());
    while members.len() >= largest.len().max(1) {
        let (mut seen, mut group) = (names(members[0]).to_vec(), Vec::new());
        loop {
            let shares = |nth: &mut usize| names(*nth).iter().any(|name| seen.contains(name));
            let more: Vec<usize> = members.extract_if(.., shares).collect();
            if more.is_empty() {
                break;
            }
            seen.extend(more.iter().flat_map(|&nth| names(nth)));
            group.extend(more);
        }
        if largest.is_empty() || (group.len(), brevity(&group)) > (largest.len(), brevity(&largest))
        {
            largest = group;
        }
    }
    let mut seen: Vec<&str> = largest.iter().flat_map(|&nth| names(nth)).collect();
    seen.sort_unstable();
    seen.dedup();
    let bare = |nth: usize| {
        pieces[nth]
            .tokens
            .iter()
            .filter(|token| !token.is_number())
            .count()
            <= 2
    };
    all.retain(|&nth| largest.contains(&nth) || belong(names(nth), &seen, bare(nth), grain));
    all
}

/// How many pieces a template reads, and the pegs' names in those that hang together.
pub fn names(template: &Template, pieces: &[TextPiece], grain: Grain) -> (usize, Vec<String>) {
    let fields = |nth: usize| template.read(&pieces[nth].tokens);
    let all_mixed = (0..pieces.len())
        .filter_map(fields)
        .all(|fields| fields.are_mixed());
    let reads = |&nth: &usize| fields(nth).is_some_and(|fields| all_mixed || !fields.are_mixed());
    let is_peg = |&at: &usize| template.slots[at].is_peg();
    let pegs: Vec<usize> = (0..template.slots.len()).filter(is_peg).collect();
    let members = connected(
        pieces,
        (0..pieces.len()).filter(reads).collect(),
        &pegs,
        grain,
    );
    let family: Vec<&TextPiece> = members.iter().map(|&nth| &pieces[nth]).collect();
    (members.len(), peg_names(&family, &pegs))
}
