//! The way of cutting a sample into pieces that finds the most believable moves.

use super::evidence::Contender;
use super::family;
use super::sample::{OPENING_LINES, Priors, SAMPLE_LINES, STANZAS, TextPiece, ways, with_pieces};
use crate::notation::pieces::Cut;
use crate::notation::template::SlotRole;
use crate::notation::token::{Grain, Lexer};
use std::cmp::Reverse;

/// The families that one way of cutting finds, the likeliest first. There is one at least.
pub struct Cutting {
    pub contenders: Vec<Contender>,
    pub cut: Cut,
    pub grain: Grain,
}

impl Cutting {
    pub fn best(&self) -> &Contender {
        &self.contenders[0]
    }

    pub fn moves(&self) -> usize {
        self.best().moves
    }
}

pub fn best(lines: &[&str], priors: Priors) -> Option<Cutting> {
    let single = best_by(lines, priors, ways(lines));
    if single.as_ref().is_some_and(|found| found.best().is_good()) {
        return single;
    }
    let explains_more = |joined: &Cutting| {
        let (single, joined) = (single.as_ref().map(Cutting::best), joined.best());
        single.is_none_or(|single| match single.sound && single.moves > 1 {
            true => joined.outclasses(single) && !joined.includes(single),
            false => {
                joined.explained > single.explained
                    || single.names().len() > priors.pegs
                    || joined.outclasses(single)
            }
        })
    };
    stanzas(lines, priors).filter(explains_more).or(single)
}

pub fn best_by(lines: &[&str], priors: Priors, ways: Vec<(Cut, Grain)>) -> Option<Cutting> {
    let mut best: Option<Cutting> = None;
    for (cut, grain) in ways {
        // Cutting with no separator to go by finds something in almost anything.
        let blind = matches!(cut, Cut::Every(_));
        let has_lines = |best: &Cutting| best.cut == Cut::Lines && best.moves() >= 7;
        if blind && best.as_ref().is_some_and(has_lines) {
            break;
        }
        let names = priors.names;
        let look =
            |pieces: &[TextPiece]| (family::contenders(pieces, priors, grain, 1), pieces.len());
        let (contenders, pieces) = with_pieces(lines, cut, Lexer { grain, names }, look);
        let Some(found) = contenders.first() else {
            continue;
        };
        let (template, is_most) = (found.template(), found.moves * 4 >= pieces * 3);
        let is_unfit = grain == Grain::Fine && !template.text.contains("{from}{to}")
            || blind && (found.moves < 3 || !is_most || !template.has(SlotRole::From));
        if is_unfit
            || best
                .as_ref()
                .is_some_and(|best| !beats(found, cut, best, priors))
        {
            continue;
        }
        let is_clear = found.moves >= 7
            && (is_most || found.is_good() && cut == Cut::Lines)
            && found.names().len() <= priors.pegs;
        best = Some(Cutting {
            contenders,
            cut,
            grain,
        });
        if is_clear {
            break;
        }
    }
    best
}

/// Whether what this cut has found is better than what a plainer one did.
fn beats(found: &Contender, cut: Cut, plainer: &Cutting, priors: Priors) -> bool {
    let (best, is_crowded) = (plainer.best(), found.names().len() > priors.pegs);
    if matches!(cut, Cut::Every(_)) {
        return !is_crowded && found.explained >= 2 * best.explained;
    }
    if found.outclasses(best)
        && (found.sound || !best.sound)
        && (cut == Cut::Lines || found.moves > 2)
    {
        return true;
    }
    if best.sound && best.moves > 2 && (best.outclasses(found) || is_crowded) {
        return false;
    }
    // Scraps of a title must not tip the scale against whole lines.
    if plainer.cut == Cut::Lines && best.plain && best.moves > 1 {
        return found.plain
            && found.explained * 2 >= best.explained * 3
            && (found.quality >= best.quality || found.moves > 3 * best.moves);
    }
    (found.plain, found.explained) > (best.plain, best.explained)
}

/// Moves that take several lines each, such as one to lift a disk and one to drop it.
pub fn stanzas(lines: &[&str], priors: Priors) -> Option<Cutting> {
    let all = lines.len();
    let lines = without_prompts(&lines[..all.min(SAMPLE_LINES / 4)]);
    // Windows that begin in the middle of a move are one fewer.
    let rank = |contender: &Contender| {
        (
            contender.moves,
            contender.explained,
            Reverse(contender.members[0]),
            contender.evidence,
        )
    };
    let found = STANZAS.into_iter().filter_map(|cut| {
        let (grain, names) = (Grain::Usual, priors.names);
        let contenders = with_pieces(&lines, cut, Lexer { grain, names }, |pieces| {
            family::contenders(pieces, priors, grain, (pieces.len() / 16).max(2))
        });
        let is_apart =
            |pair: &[usize]| matches!(cut, Cut::Stanzas(length) if pair[1] - pair[0] >= length);
        let fitting = contenders.into_iter().filter(|contender| {
            contender.sound && contender.moves > 1 && contender.members.windows(2).all(is_apart)
        });
        let best = fitting.rev().max_by_key(rank)?;
        Some(Cutting {
            contenders: vec![best],
            cut,
            grain,
        })
    });
    let mut found = found.rev().max_by_key(|found| rank(found.best()))?;
    // Joined lines are slow to sort, so only some were, and they stand for all.
    let contender = &mut found.contenders[0];
    [contender.moves, contender.explained] =
        [contender.moves, contender.explained].map(|count| count * all / lines.len());
    Some(found)
}

/// The first line of a move may follow a prompt, and without it the list would be read out of step.
fn without_prompts<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let opening = |line: &'a str| Some(Lexer::PLAIN.tokens(line).next()?.text);
    let openings: Vec<&str> = lines.iter().filter_map(|line| opening(line)).collect();
    let alike = |line| {
        let own = opening(line);
        openings.iter().filter(|&&word| Some(word) == own).count()
    };
    let mut lines = lines.to_vec();
    for line in lines.iter_mut().take(OPENING_LINES) {
        match line.rsplit_once([':', '?']) {
            Some((_, answer)) if alike(line) < 2 && alike(answer) > 0 => *line = answer,
            _ => {}
        }
    }
    lines
}
