//! Which of the other lines recur beside the moves, and which are moves in other words.

use super::evidence::Contender;
use super::sample::{Priors, TextPiece, non_empty, with_pieces};
use crate::notation::format::MoveFormat;
use crate::notation::pieces::Cut;
use crate::notation::template::{MoveFields, Template};
use crate::notation::token::{Token, any_means, is_disk_label};
use crate::notation::words::Meaning;
use std::collections::BTreeMap;

/// The sample's moves, each with its place among the pieces.
type PlacedMoves<'a> = [(usize, MoveFields<'a>)];

impl MoveFormat {
    /// The shape, once the sample's other lines are sorted out.
    pub(super) fn among(
        mut self,
        lines: &[&str],
        contenders: &[Contender],
        priors: Priors,
    ) -> MoveFormat {
        let lexer = self.lexer(priors.names);
        let (mut lines, mut cut): (Vec<String>, _) =
            (lines.iter().map(|&line| line.into()).collect(), self.cut);
        if let Cut::Stanzas(length) = cut {
            lines.retain(|line| line.contains(char::is_alphanumeric));
            let mut at = 0;
            while let Some(joined) = lines.get(at..at + length).map(|stanza| stanza.join(" ")) {
                if self.read(&lexer.all(&joined)).is_some() {
                    lines.splice(at..at + length, [joined]);
                }
                at += 1;
            }
            cut = Cut::Lines;
        }
        let contenders = if cut == self.cut { contenders } else { &[] };
        with_pieces(&non_empty(&lines), cut, lexer, |pieces| {
            self.sort_out(pieces, contenders, priors)
        });
        self
    }

    /// Sorts out the pieces that do not have the list's shape. `contenders` are those that could be moves.
    fn sort_out(&mut self, pieces: &[TextPiece], contenders: &[Contender], priors: Priors) {
        let (mut moves, mut others) = (Vec::new(), BTreeMap::<_, Vec<usize>>::new());
        for (nth, TextPiece { text, tokens }) in pieces.iter().enumerate() {
            match self.read(tokens) {
                Some(fields) => moves.push((nth, fields)),
                // A lone number is a count, or a torn move.
                None if tokens.len() == 1 && tokens[0].is_number() => {}
                None => (others.entry(self.wording(text, tokens)).or_default()).push(nth),
            }
        }
        for (wording, members) in others {
            let contender = contenders
                .iter()
                .find(|contender| contender.members.contains(&members[0]));
            let lines = AlikePieces {
                format: self,
                pieces,
                members: &members,
                moves: &moves,
            };
            if let Some(contender) =
                contender.filter(|contender| !self.stated && lines.are_base_cases(contender))
            {
                self.others.push(contender.template().clone());
                self.learn(contender.names());
            } else if lines.recur() && (self.stated || !lines.are_reworded(priors)) {
                let alternative = self.is_close(lines.first()) && lines.alternate();
                let pegs_beside = lines.name_other_pegs();
                self.guessed |= alternative && !self.stated;
                self.pegs_beside |= pegs_beside;
                self.beside.insert(wording);
            }
        }
    }
}

/// The pieces of one wording.
struct AlikePieces<'a> {
    format: &'a MoveFormat,
    pieces: &'a [TextPiece<'a>],
    members: &'a [usize],
    moves: &'a PlacedMoves<'a>,
}

impl AlikePieces<'_> {
    fn first(&self) -> &[Token<'_>] {
        &self.pieces[self.members[0]].tokens
    }

    /// The moves just before and just after a piece.
    fn neighbours(&self, nth: usize) -> &PlacedMoves<'_> {
        let next = self.moves.partition_point(|&(at, _)| at < nth);
        &self.moves[next.saturating_sub(1)..self.moves.len().min(next + 1)]
    }

    /// Whether they mostly repeat the pegs of a move next to them. Two real moves in a row never do.
    fn echo(&self) -> bool {
        let echoes = |&&nth: &&usize| {
            let tokens = &self.pieces[nth].tokens;
            let has = |peg: &str| {
                (0..tokens.len()).any(|at| tokens[at].text == peg && !is_disk_label(tokens, at))
            };
            let mut moves = self.neighbours(nth).iter();
            moves.any(|(_, fields)| fields.from.is_none_or(has) && has(fields.to))
        };
        self.members.iter().filter(echoes).count() * 4 > self.members.len() * 3
            && self.members.len() >= self.moves.len().min(20)
            && (self.members.len() <= self.moves.len() || self.moves.len() > 20)
    }

    /// Whether they and the moves take turns, as the smallest disk and the others do.
    fn alternate(&self) -> bool {
        let moves = self.moves.iter().map(|&(nth, _)| (nth, true));
        let mut all: Vec<_> = moves
            .chain(self.members.iter().map(|&nth| (nth, false)))
            .collect();
        all.sort_unstable();
        let turns = all.chunk_by(|(_, one), (_, next)| one == next).count() - 1;
        turns >= 2 && turns * 4 >= (all.len() - 1) * 3 && !self.echo()
    }

    /// Whether they are every other move of the list, in words of their own.
    fn are_base_cases(&self, contender: &Contender) -> bool {
        let (template, names) = (contender.template(), contender.names());
        let disk = |&nth: &usize| template.read(&self.pieces[nth].tokens)?.disk;
        let mut disks = self.members.iter().filter_map(disk);
        let own_disks = self.moves.iter().map(|(_, fields)| fields.disk);
        let is_new = |disk| disk > 0 && own_disks.clone().all(|own| own != Some(disk));
        let has_smallest = self.moves.len() > 1
            && own_disks.clone().any(|own| own > Some(1))
            && own_disks.clone().any(|own| own == Some(1));
        contender.plain
            && contender.sound
            && contender.members == self.members
            && template.gives() == self.format.template.gives()
            && names.iter().any(|name| self.format.names.contains(name))
            && self.alternate()
            && disks.all(is_new)
            && !has_smallest
            && self.format.reworded(self.first(), false).is_none()
    }

    /// Whether they are moves in nearly the list's words, and not a trace of the calls that make them.
    fn are_reworded(&self, priors: Priors) -> bool {
        let read = |&nth: &usize| {
            let TextPiece { text, tokens } = &self.pieces[nth];
            self.format.reworded(tokens, false).map(|roles| {
                let template = Template::of(text, tokens, &roles);
                template.read(tokens).and_then(|fields| fields.disk)
            })
        };
        let Some(disks) = self.members.iter().map(read).collect::<Option<Vec<_>>>() else {
            return false;
        };
        let is_shared = |disk: &Option<u64>| {
            disk.is_some() && self.moves.iter().any(|(_, fields)| fields.disk == *disk)
        };
        let (lines, moves) = (self.members.len(), self.moves.len());
        let fitting = !priors.alternates || !self.are_frequent() || lines.abs_diff(moves) == 1;
        !self.format.is_remark(self.first())
            && (self.alternate() || fitting && !self.echo() && !disks.iter().any(is_shared))
    }

    /// Whether they name one peg or two, as a move or half of one does. A call names three.
    fn name_other_pegs(&self) -> bool {
        let tokens = self.first();
        let pegs = tokens
            .iter()
            .filter(|token| self.format.is_name(token))
            .count();
        let is_call = tokens.iter().filter(|token| token.is_number()).count() > 3;
        let is_total = any_means(tokens, &[Meaning::Count, Meaning::Step]);
        (1..=2).contains(&pegs) && !is_call && !is_total && !self.echo()
    }

    /// A trace of only the calls that recurse has one line for every two moves.
    fn are_frequent(&self) -> bool {
        2 * self.members.len() + 1 >= self.moves.len()
    }

    /// Whether they come too regularly to be damage. The more they look like a move, the more it takes.
    fn recur(&self) -> bool {
        let (format, tokens) = (self.format, self.first());
        let (lines, moves) = (self.members.len(), self.moves.len());
        let among_moves = |&nth: &usize| self.neighbours(nth).len() == 2;
        let has_pegs = tokens
            .iter()
            .any(|word| word.is_word() && format.is_name(word));
        let is_count = any_means(tokens, &[Meaning::Count]);
        if !(self.members.iter().any(among_moves) || has_pegs || moves == 1 && !is_count) {
            return false;
        }
        let (close, torn) = (format.is_close(tokens), format.is_fragment(tokens));
        if torn || close && format.own_words(tokens).next().is_none() {
            // One more than the moves is what a broken base case prints.
            lines >= moves.max(3) && !(close && lines == moves + 1 && self.alternate())
        } else if lines == 1 {
            // One line shows no recurrence, but a stated shape has told which line is the move.
            moves == 1 && has_pegs && format.stated && self.echo()
        } else {
            !close || self.are_frequent() && (lines > 2 || self.echo() || format.is_remark(tokens))
        }
    }
}
