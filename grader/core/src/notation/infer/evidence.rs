//! How much a family of pieces looks like a list of moves.

use super::columns;
use super::cues::{arrow, cues, directed};
use super::{Known, Piece};
use crate::notation::template::{Role, Roles, Template, stretches};
use crate::notation::token::{Grain, Kind, Token, is_unspaced};
use crate::notation::words::{self, Meaning};

pub struct Candidate {
    /// Templates that fit equally well, each with the pegs' names that it finds.
    pub readings: Vec<(Template, Vec<String>)>,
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

pub fn distinct<'a>(family: &[&Piece<'a>], places: &[usize]) -> Vec<Token<'a>> {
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

pub struct Family<'a> {
    pieces: &'a [&'a Piece<'a>],
    tokens: &'a [Token<'a>],
    holes: &'a [usize],
    cues: Vec<Option<Role>>,
    known: Known<'a>,
    grain: Grain,
}

impl Candidate {
    /// The quality of `A -> C`, once the moves have gone each way.
    const GOOD: i32 = 8;

    pub fn is_good(&self) -> bool {
        self.sound && self.quality >= Candidate::GOOD
    }

    /// Whether its moves are the other's, with further lines joined on.
    pub fn includes(&self, other: &Candidate) -> bool {
        let fixed = |it: &Candidate| {
            let stretches = stretches(&it.readings[0].0.text).into_iter();
            stretches
                .flat_map(|(fixed, _)| [fixed, "\0"])
                .collect::<String>()
        };
        let other = fixed(other);
        fixed(self).contains(&other[..other.len() - 1])
    }

    /// Whether it is so much more like moves that the other's size counts for nothing.
    pub fn outclasses(&self, other: &Candidate) -> bool {
        self.quality >= other.quality + 3
            && (3 * self.moves >= other.moves || self.moves > 2 && self.is_good())
            && (self.moves > 1 || other.moves > 1 && !other.sound)
    }
}

impl<'a> Family<'a> {
    pub fn new(
        pieces: &'a [&Piece],
        holes: &'a [usize],
        above: Option<&Piece>,
        known: Known<'a>,
        grain: Grain,
    ) -> Self {
        Family {
            pieces,
            tokens: &pieces[0].tokens,
            holes,
            cues: cues(pieces[0], holes, above),
            known,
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

    pub fn candidate(&self) -> Option<Candidate> {
        let (roles, evidence) = self.word_pegs().filter(|_| !self.is_lone_title())?;
        let readings = columns::readings(self.pieces, &self.cues, roles, self.known);
        let used = |role: &&Role| **role != Role::Ignored;
        let values = readings.first()?.iter().flatten().filter(used).count();
        let reading = |roles: &Roles| {
            let is_peg = |&at: &usize| roles[at].is_some_and(Role::is_peg);
            let pegs: Vec<usize> = (0..roles.len()).filter(is_peg).collect();
            let names = distinct(self.pieces, &pegs)
                .into_iter()
                .map(|name| name.text.to_owned());
            (
                Template::of(self.pieces[0].text, self.tokens, roles),
                names.collect(),
            )
        };
        let remarkable = [
            Meaning::Disks,
            Meaning::Count,
            Meaning::Heading,
            Meaning::Time,
        ];
        let is_remarkable =
            |word: &Token| word.text.is_ascii() && word.text.len() > 1 && word.means(&remarkable);
        // A list with three moves of its own is not a trace, whatever words it uses.
        let plain = !self.fixed_words().any(is_remarkable)
            || evidence >= 7
                && self.pieces.len() >= 3
                && !self.fixed_words().any(|word| word.means(&[Meaning::Disks]));
        let roles = &readings[0];
        let place = |role| roles.iter().position(|&other| other == Some(role));
        let pegs = place(Role::From).zip(place(Role::To));
        // One move to the same peg is a learner's mistake, where many are a sign of something else.
        let differ = |from: usize, to: usize| {
            let stays = |piece: &&&Piece| piece.tokens[from].text == piece.tokens[to].text;
            self.pieces.iter().filter(stays).count() <= usize::from(self.pieces.len() > 3)
        };
        let sound = pegs.is_some_and(|(from, to)| {
            let is_label = |at: usize| {
                self.pieces.len() > 2
                    && distinct(self.pieces, &[at]).len() == 1
                    && self.tokens[at].means(&[Meaning::From, Meaning::To])
            };
            differ(from, to)
                && distinct(self.pieces, &[from, to]).len() <= self.known.pegs
                && !is_label(from)
                && !is_label(to)
        });
        let told = pegs.map_or(0, |(from, to)| self.direction_told(from, to));
        Some(Candidate {
            quality: 4 * i32::from(plain) - i32::from(self.fixed_words().any(is_remarkable))
                + told
                + self.quality(roles),
            sound,
            guessed: self.holes.len() > 2 && told < 2,
            descends: place(Role::Disk).is_some_and(|at| self.tokens[at].number() > Some(1)),
            competes: false,
            members: vec![],
            readings: readings.iter().map(reading).collect(),
            moves: self.pieces.len(),
            explained: self.pieces.len() * values,
            plain,
            thorough: !self
                .fixed_words()
                .any(|word| word.letter().is_some_and(char::is_uppercase)),
            evidence,
        })
    }

    /// From 0 to 2: how clearly the pegs are marked as a source and a target.
    fn direction_told(&self, from: usize, to: usize) -> i32 {
        let joined = arrow(self.tokens, from.min(to), from.max(to)).is_some();
        let cued = |at: usize, role| i32::from(self.cues[at] == Some(role));
        match joined || self.fixed_words().next().is_none() {
            true => 2,
            false => cued(from, Role::From) + cued(to, Role::To),
        }
    }

    /// A call names the spare too, and its number starts at the largest. Moves go each way between
    /// the pegs, and every other one is the smallest disk's.
    fn quality(&self, roles: &Roles) -> i32 {
        let place = |role| roles.iter().position(|&other| other == Some(role));
        let values = |at: usize| distinct(self.pieces, &[at]).len();
        let is_spare = |word: &Token| word.letter().is_some_and(|it| "ABCXYZ".contains(it));
        let has_spare = self.fixed_words().any(is_spare)
            || (0..roles.len()).any(|at| {
                roles[at] == Some(Role::Ignored) && (self.tokens[at].is_word() || values(at) > 1)
            });
        let each_way = [Role::From, Role::To].map(|role| place(role).map(values)) >= [Some(3); 2]
            && place(Role::To).map(values) >= Some(3);
        let disks = place(Role::Disk).map_or(0, |at| {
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
                _ => -2 * i32::from(self.known.alternates),
            }
        });
        let speaks = self
            .fixed_words()
            .any(|word| word.means(&[Meaning::Move, Meaning::Disk]));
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
    fn word_pegs(&self) -> Option<(Roles, usize)> {
        let mut roles = vec![None; self.tokens.len()];
        let pegs = &self.holes[..self.holes.len().min(2)];
        let names = distinct(self.pieces, pegs);
        let unchanging = |at: usize| distinct(self.pieces, &[at]).len() == 1;
        // As "peg" is in "from peg 1 to peg 3".
        let is_title = |&at: &usize| {
            let next = self.tokens.get(at + 1);
            next.is_some_and(|next| next.kind == Kind::Number) && unchanging(at)
        };
        // As it is in "from peg number 1 to peg number 3".
        let leads_to_number = |&at: &usize| {
            let mut next = self.tokens[at + 1..].iter().zip(at + 1..).take(3);
            let value = next.find(|(token, at)| !token.is_word() || self.holes.contains(at));
            unchanging(at)
                && self.tokens[at].letter().is_none()
                && value.is_some_and(|(it, _)| it.kind == Kind::Number)
        };
        let is_grammar = |at: &usize| {
            let word = self.tokens[*at];
            let linking = ["from", "to", "using"].contains(&word.text) && self.tokens.len() > 3;
            linking && unchanging(*at) || is_title(at) && word.letter().is_none()
        };
        if names.len() > 12
            || pegs.iter().any(is_grammar)
            || !pegs.is_empty() && pegs.iter().all(is_title)
            || pegs.len() == 2 && pegs.iter().all(leads_to_number)
        {
            return None;
        }
        let likeness = self.likeness(&names);
        let evidence = match *pegs {
            [] => self.numbers_are_moves().then_some(0)?,
            [only] => {
                let cue = self.cues[only];
                let turns = names
                    .iter()
                    .all(|name| name.means(&[Meaning::Leftward, Meaning::Rightward]));
                let lone = self.pieces.len() == 1
                    && self.fixed_words().next().is_some()
                    && !self.speaks_of_moves();
                let believable = turns || likeness > 0 || cue == Some(Role::To) && names.len() > 1;
                let to_the_right = cue == Some(Role::To) && self.pieces.len() == 1;
                roles[only] = Some(if turns && !to_the_right {
                    Role::Direction
                } else {
                    Role::To
                });
                let quiet = self.grain != Grain::Fine
                    && !self.tokens[only].means(&[Meaning::Time])
                    && names
                        .iter()
                        .all(|name| !["from", "to"].contains(&name.text));
                (believable && quiet && !lone && cue != Some(Role::From)).then_some(likeness)?
            }
            [first, second, ..] => {
                let [from, to] = directed(self.tokens, &self.cues, first, second);
                (roles[from], roles[to]) = (Some(Role::From), Some(Role::To));
                let [sources, targets] = [from, to].map(|at| distinct(self.pieces, &[at]).len());
                let trade = names.len() > 1 && names.len() < sources + targets;
                let joined = arrow(self.tokens, first, second).is_some();
                let hugged = joined && second == first + 2;
                let cued = [(from, Role::From), (to, Role::To)]
                    .iter()
                    .filter(|&&(at, role)| self.cues[at] == Some(role))
                    .count();
                let bare = self.fixed_words().next().is_none();
                let spoken = likeness > 0
                    && (bare
                        || joined
                        || cued > 0
                        || likeness > 2
                        || self.speaks_of_moves()
                        || self.pieces.len() > 2);
                let next_to_cues = cued == 2 && self.speaks_of_moves() && names.len() > 1;
                let believable = match self.grain {
                    // Short words such as "to" and "of" also fall into two letters.
                    Grain::Fine => {
                        spoken
                            || trade
                                && names
                                    .iter()
                                    .all(|name| name.letter().is_some_and(char::is_uppercase))
                    }
                    _ => {
                        trade
                            || spoken
                            || hugged && (bare || self.speaks_of_moves())
                            || next_to_cues
                    }
                };
                let lists_pegs = !bare
                    && !joined
                    && self
                        .fixed_words()
                        .all(|word| word.letter().is_some_and(char::is_uppercase));
                let believable = believable && !lists_pegs;
                if let Some(&spare) = self.holes.get(2) {
                    roles[spare] = Some(Role::Ignored);
                    (joined
                        || cued == 2
                        || !bare && trade && spare > second && self.pieces.len() > 2)
                        .then_some(())?;
                }
                let spare_last = self.holes.get(2).is_some_and(|&spare| spare > second);
                let evidence = 4 * usize::from(trade)
                    + likeness
                    + cued
                    + 2 * usize::from(joined)
                    + usize::from(spare_last);
                believable.then_some(evidence + usize::from(names.len() > 1))?
            }
        };
        Some((roles, evidence))
    }

    /// How much these words look like pegs' names, from 0 to 4.
    fn likeness(&self, names: &[Token]) -> usize {
        let all = |test: &dyn Fn(&Token) -> bool| names.iter().all(test);
        let within =
            |set: &str| all(&|name| name.letter().is_some_and(|letter| set.contains(letter)));
        if all(&|name| self.known.names.iter().any(|known| known == name.text)) {
            4
        } else if within("ABCDEFGH") || within("XYZ") {
            3
        } else if within("abc") || within("xyz") {
            2
        } else if self.grain == Grain::Fine {
            usize::from(within("LMR") || within("SD") || within("ad"))
        } else if all(&|name| name.letter().is_some_and(char::is_uppercase)) {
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
        let arrows = self.tokens.iter().any(|token| token.kind == Kind::Arrow);
        let only_to = self
            .fixed_words()
            .all(|word| word.text == "to" || word.text.len() == 1);
        let running = self.tokens.iter().any(|word| word.text == "of");
        let lone_is_enough =
            self.grain != Grain::Fine && (only_to || arrows || self.speaks_of_moves());
        lone_is_enough || self.pieces.len() >= 3 && !running
    }
}
