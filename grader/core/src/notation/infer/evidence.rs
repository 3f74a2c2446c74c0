//! How much a family of pieces looks like a list of moves.

use super::columns;
use super::cues::{arrow, cues, directed};
use super::sample::{Priors, TextPiece};
use crate::notation::template::{SlotRole, Template, TokenRoles, stretches};
use crate::notation::token::{Grain, Token, TokenKind, is_unspaced};
use crate::notation::words::{self, Meaning};

/// A template, and the pegs' names that it finds.
pub struct Wording {
    pub template: Template,
    pub names: Vec<String>,
}

/// A family that could be the moves.
pub struct Contender {
    /// Those that fit equally well. There is one at least.
    pub readings: Vec<Wording>,
    pub moves: usize,
    /// How many pegs, disks and step numbers it accounts for.
    pub explained: usize,
    /// It has none of the words of a title or a trace.
    pub plain: bool,
    /// It leaves no capital letter unexplained.
    pub thorough: bool,
    pub evidence: usize,
    /// How much more its pieces look like moves than like a trace of calls, however many they are.
    pub quality: i32,
    /// Each piece, or all but one, names two different pegs, and there are no more than the board has.
    pub sound: bool,
    /// Each piece names three pegs, and nothing says which two it joins.
    pub guessed: bool,
    /// Its numbers begin with a large one, as those of calls do.
    pub descends: bool,
    /// It stands among the pieces of the largest family, or is that family.
    pub competes: bool,
    /// The places of its pieces.
    pub members: Vec<usize>,
}

fn distinct<'a>(family: &[&TextPiece<'a>], places: &[usize]) -> Vec<Token<'a>> {
    let mut found: Vec<Token> = Vec::new();
    for token in family
        .iter()
        .flat_map(|piece| places.iter().map(|&at| piece.tokens[at]))
    {
        if found.iter().all(|other| other.text != token.text) {
            found.push(token);
        }
    }
    found
}

pub fn peg_names(family: &[&TextPiece], places: &[usize]) -> Vec<String> {
    let names = distinct(family, places).into_iter();
    names.map(|name| name.text.to_owned()).collect()
}

fn place(roles: &TokenRoles, role: SlotRole) -> Option<usize> {
    roles.iter().position(|&other| other == Some(role))
}

pub struct Family<'a> {
    pieces: &'a [&'a TextPiece<'a>],
    tokens: &'a [Token<'a>],
    holes: &'a [usize],
    cues: Vec<Option<SlotRole>>,
    priors: Priors<'a>,
    grain: Grain,
}

impl Contender {
    /// The quality of `A -> C`, once the moves have gone each way.
    const GOOD: i32 = 8;

    pub fn template(&self) -> &Template {
        &self.readings[0].template
    }

    pub fn names(&self) -> &[String] {
        &self.readings[0].names
    }

    pub fn is_good(&self) -> bool {
        self.sound && self.quality >= Contender::GOOD
    }

    /// Whether its moves are the other's, with further lines joined on.
    pub fn includes(&self, other: &Contender) -> bool {
        let fixed = |contender: &Contender| {
            let stretches = stretches(&contender.template().text).into_iter();
            stretches
                .flat_map(|(fixed, _)| [fixed, "\0"])
                .collect::<String>()
        };
        let other = fixed(other);
        fixed(self).contains(&other[..other.len() - 1])
    }

    /// Whether it is so much more like moves that the other's size counts for nothing.
    pub fn outclasses(&self, other: &Contender) -> bool {
        self.quality >= other.quality + 3
            && (3 * self.moves >= other.moves || self.moves > 2 && self.is_good())
            && (self.moves > 1 || other.moves > 1 && !other.sound)
    }
}

impl<'a> Family<'a> {
    pub fn new(
        pieces: &'a [&TextPiece],
        holes: &'a [usize],
        above: Option<&TextPiece>,
        priors: Priors<'a>,
        grain: Grain,
    ) -> Self {
        Family {
            pieces,
            tokens: &pieces[0].tokens,
            holes,
            cues: cues(pieces[0], holes, above),
            priors,
            grain,
        }
    }

    fn fixed_words(&self) -> impl Iterator<Item = &Token<'a>> {
        let fixed = |(at, token): &(usize, &Token)| token.is_word() && !self.holes.contains(at);
        self.tokens
            .iter()
            .enumerate()
            .filter(fixed)
            .map(|(_, token)| token)
    }

    fn says(&self, any: &[Meaning]) -> bool {
        self.fixed_words().any(|word| word.means(any))
    }

    fn is_bare(&self) -> bool {
        self.fixed_words().next().is_none()
    }

    /// How many different tokens the pieces have at this place.
    fn variety(&self, at: usize) -> usize {
        distinct(self.pieces, &[at]).len()
    }

    pub fn contender(&self) -> Option<Contender> {
        let (roles, evidence) = self.word_pegs().filter(|_| !self.is_lone_title())?;
        let readings = columns::readings(self.pieces, &self.cues, roles, self.priors);
        let roles = readings.first()?;
        let values = roles
            .iter()
            .flatten()
            .filter(|&&role| role != SlotRole::Ignored);
        let remarks = [
            Meaning::Disks,
            Meaning::Count,
            Meaning::Heading,
            Meaning::Time,
        ];
        let is_remark = self
            .fixed_words()
            .any(|word| word.text.is_ascii() && word.text.len() > 1 && word.means(&remarks));
        // A list with three moves of its own is not a trace, whatever words it uses.
        let plain =
            !is_remark || evidence >= 7 && self.pieces.len() >= 3 && !self.says(&[Meaning::Disks]);
        let pegs = place(roles, SlotRole::From).zip(place(roles, SlotRole::To));
        let told = pegs.map_or(0, |(from, to)| self.direction_told(from, to));
        Some(Contender {
            quality: 4 * i32::from(plain) - i32::from(is_remark) + told + self.quality(roles),
            sound: pegs.is_some_and(|(from, to)| self.is_sound(from, to)),
            guessed: self.holes.len() > 2 && told < 2,
            descends: place(roles, SlotRole::Disk)
                .is_some_and(|at| self.tokens[at].number() > Some(1)),
            competes: false,
            members: vec![],
            readings: readings.iter().map(|roles| self.wording(roles)).collect(),
            moves: self.pieces.len(),
            explained: self.pieces.len() * values.count(),
            plain,
            thorough: !self.fixed_words().any(Token::is_capital),
            evidence,
        })
    }

    fn wording(&self, roles: &TokenRoles) -> Wording {
        let is_peg = |&at: &usize| roles[at].is_some_and(SlotRole::is_peg);
        let pegs: Vec<usize> = (0..roles.len()).filter(is_peg).collect();
        Wording {
            template: Template::of(self.pieces[0].text, self.tokens, roles),
            names: peg_names(self.pieces, &pegs),
        }
    }

    fn is_sound(&self, from: usize, to: usize) -> bool {
        let stays = |piece: &&&TextPiece| piece.tokens[from].text == piece.tokens[to].text;
        let is_label = |at: usize| {
            self.pieces.len() > 2
                && self.variety(at) == 1
                && self.tokens[at].means(&[Meaning::From, Meaning::To])
        };
        // One move to the same peg is a learner's mistake, where many are a sign of something else.
        self.pieces.iter().filter(stays).count() <= usize::from(self.pieces.len() > 3)
            && distinct(self.pieces, &[from, to]).len() <= self.priors.pegs
            && !is_label(from)
            && !is_label(to)
    }

    /// From 0 to 2: how clearly the pegs are marked as a source and a target.
    fn direction_told(&self, from: usize, to: usize) -> i32 {
        let joined = arrow(self.tokens, from.min(to), from.max(to)).is_some();
        let cued = |at: usize, role| i32::from(self.cues[at] == Some(role));
        match joined || self.is_bare() {
            true => 2,
            false => cued(from, SlotRole::From) + cued(to, SlotRole::To),
        }
    }

    /// A call names the spare too, and its number starts at the largest. Moves go each way between
    /// the pegs, and every other one is the smallest disk's.
    fn quality(&self, roles: &TokenRoles) -> i32 {
        let is_spare = |word: &Token| {
            word.letter()
                .is_some_and(|letter| "ABCXYZ".contains(letter))
        };
        let has_spare = self.fixed_words().any(is_spare)
            || (0..roles.len()).any(|at| {
                roles[at] == Some(SlotRole::Ignored)
                    && (self.tokens[at].is_word() || self.variety(at) > 1)
            });
        let takes_every_peg = |role| place(roles, role).is_some_and(|at| self.variety(at) >= 3);
        let each_way = takes_every_peg(SlotRole::From) && takes_every_peg(SlotRole::To);
        let disks = place(roles, SlotRole::Disk).map_or(0, |at| {
            let disks = self
                .pieces
                .iter()
                .filter_map(|piece| piece.tokens[at].number());
            let disks: Vec<u64> = disks.collect();
            let turn = |pair: &&[u64]| (pair[0] == disks[0]) != (pair[1] == disks[0]);
            match disks.windows(2).filter(turn).count() {
                _ if disks[0] > 1 || disks.iter().any(|&disk| disk < disks[0]) => -4,
                0 => -i32::from(disks[0] == 0),
                turns if turns * 4 >= (disks.len() - 1) * 3 => 3,
                _ => -2 * i32::from(self.priors.alternates),
            }
        });
        let speaks = self.says(&[Meaning::Move, Meaning::Disk]);
        disks + 2 * i32::from(each_way) + i32::from(speaks) - 3 * i32::from(has_spare)
    }

    /// A program that prints only its title, or its columns' names, has made no move.
    fn is_lone_title(&self) -> bool {
        let has = |meaning| {
            self.fixed_words()
                .any(|word| word.text.is_ascii() && word.means(&[meaning]))
        };
        let titled = (has(Meaning::Heading) || has(Meaning::Disks))
            && !(has(Meaning::Disk) && has(Meaning::Move));
        let header = matches!(self.tokens, [_, _] | [_, _, _])
            && self.tokens.iter().all(|word| {
                word.means(&[Meaning::From, Meaning::To, Meaning::Disk, Meaning::Step])
            });
        self.pieces.len() == 1 && (titled || header)
    }

    /// The roles of the holes and the weight of the evidence for them, if they are believable.
    fn word_pegs(&self) -> Option<(TokenRoles, usize)> {
        let mut roles = vec![None; self.tokens.len()];
        let pegs = &self.holes[..self.holes.len().min(2)];
        let names = distinct(self.pieces, pegs);
        if names.len() > 12 || self.are_fixed_words(pegs) {
            return None;
        }
        let evidence = match *pegs {
            [] => self.numbers_are_moves().then_some(0)?,
            [only] => {
                roles[only] = Some(self.lone_role(only, &names)?);
                self.likeness(&names)
            }
            [first, second, ..] => {
                let [from, to] = directed(self.tokens, &self.cues, first, second);
                (roles[from], roles[to]) = (Some(SlotRole::From), Some(SlotRole::To));
                if let Some(&spare) = self.holes.get(2) {
                    roles[spare] = Some(SlotRole::Ignored);
                }
                self.pair_evidence(from, to, &names)?
            }
        };
        Some((roles, evidence))
    }

    /// Whether the words at these places belong to the sentence, and so name no pegs.
    fn are_fixed_words(&self, pegs: &[usize]) -> bool {
        let unchanging = |at: usize| self.variety(at) == 1;
        // As "peg" is in "from peg 1 to peg 3".
        let is_title =
            |&at: &usize| self.tokens.get(at + 1).is_some_and(Token::is_number) && unchanging(at);
        // As it is in "from peg number 1 to peg number 3".
        let leads_to_number = |&at: &usize| {
            let mut next = self.tokens[at + 1..].iter().zip(at + 1..).take(3);
            let value = next.find(|(token, at)| !token.is_word() || self.holes.contains(at));
            unchanging(at)
                && self.tokens[at].letter().is_none()
                && value.is_some_and(|(token, _)| token.is_number())
        };
        let is_grammar = |at: &usize| {
            let word = self.tokens[*at];
            let linking = ["from", "to", "using"].contains(&word.text) && self.tokens.len() > 3;
            linking && unchanging(*at) || is_title(at) && word.letter().is_none()
        };
        pegs.iter().any(is_grammar)
            || !pegs.is_empty() && pegs.iter().all(is_title)
            || pegs.len() == 2 && pegs.iter().all(leads_to_number)
    }

    /// Whether the one word that changes is a destination or a direction, if it is either.
    fn lone_role(&self, at: usize, names: &[Token]) -> Option<SlotRole> {
        let (cue, is_single) = (self.cues[at], self.pieces.len() == 1);
        let turns = names
            .iter()
            .all(|name| name.means(&[Meaning::Leftward, Meaning::Rightward]));
        let believable =
            turns || self.likeness(names) > 0 || cue == Some(SlotRole::To) && names.len() > 1;
        let is_something_else = is_single && !self.is_bare() && !self.speaks_of_moves()
            || cue == Some(SlotRole::From)
            || self.grain == Grain::Fine
            || self.tokens[at].means(&[Meaning::Time])
            || names.iter().any(|name| ["from", "to"].contains(&name.text));
        // One move "to the right" names a peg.
        let role = match turns && !(is_single && cue == Some(SlotRole::To)) {
            true => SlotRole::Direction,
            false => SlotRole::To,
        };
        (believable && !is_something_else).then_some(role)
    }

    /// The weight of the evidence that these two words are pegs, if that is believable.
    fn pair_evidence(&self, from: usize, to: usize, names: &[Token]) -> Option<usize> {
        let (first, second) = (from.min(to), from.max(to));
        let (likeness, bare, speaks) =
            (self.likeness(names), self.is_bare(), self.speaks_of_moves());
        let is_long = self.pieces.len() > 2;
        // A peg is a source in one move and a target in another.
        let trade = names.len() > 1 && names.len() < self.variety(from) + self.variety(to);
        let joined = arrow(self.tokens, first, second).is_some();
        let cued = usize::from(self.cues[from] == Some(SlotRole::From))
            + usize::from(self.cues[to] == Some(SlotRole::To));
        let spoken =
            likeness > 2 || likeness > 0 && (bare || joined || cued > 0 || speaks || is_long);
        let believable = match self.grain {
            // Short words such as "to" and "of" also fall into two letters.
            Grain::Fine => spoken || trade && names.iter().all(Token::is_capital),
            _ => {
                let hugged = joined && second == first + 2 && (bare || speaks);
                spoken || trade || hugged || cued == 2 && speaks && names.len() > 1
            }
        };
        let lists_pegs = !bare && !joined && self.fixed_words().all(Token::is_capital);
        let spare_last = self.holes.get(2).is_some_and(|&spare| spare > second);
        let spare_is_clear =
            self.holes.len() == 2 || joined || cued == 2 || !bare && trade && spare_last && is_long;
        let evidence = 4 * usize::from(trade)
            + likeness
            + cued
            + 2 * usize::from(joined)
            + usize::from(spare_last)
            + usize::from(names.len() > 1);
        (believable && !lists_pegs && spare_is_clear).then_some(evidence)
    }

    /// How much these words look like pegs' names, from 0 to 4.
    fn likeness(&self, names: &[Token]) -> usize {
        let all = |test: &dyn Fn(&Token) -> bool| names.iter().all(test);
        let within =
            |set: &str| all(&|name| name.letter().is_some_and(|letter| set.contains(letter)));
        if all(&|name| self.priors.names.iter().any(|given| given == name.text)) {
            4
        } else if within("ABCDEFGH") || within("XYZ") {
            3
        } else if within("abc") || within("xyz") {
            2
        } else if self.grain == Grain::Fine {
            usize::from(within("LMR") || within("SD") || within("ad"))
        } else if all(&|name| name.is_capital()) {
            2
        } else {
            usize::from(
                all(&|name| name.letter().is_some())
                    || all(&|name| words::rank(name.text).is_some()),
            )
        }
    }

    fn speaks_of_moves(&self) -> bool {
        let says = [
            Meaning::Move,
            Meaning::Disk,
            Meaning::From,
            Meaning::FromAfter,
        ];
        self.fixed_words()
            .any(|word| word.means(&says) || word.text.starts_with(is_unspaced))
    }

    /// Two small numbers turn up in all sorts of sentences, so a lone piece needs more than that.
    fn numbers_are_moves(&self) -> bool {
        let arrows = self
            .tokens
            .iter()
            .any(|token| token.kind == TokenKind::Arrow);
        let only_to = self
            .fixed_words()
            .all(|word| word.text == "to" || word.text.len() == 1);
        let running = self.tokens.iter().any(|word| word.text == "of");
        let lone_is_enough =
            self.grain != Grain::Fine && (only_to || arrows || self.speaks_of_moves());
        lone_is_enough || self.pieces.len() >= 3 && !running
    }
}
