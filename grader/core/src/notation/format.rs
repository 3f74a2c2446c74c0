//! Where the moves are in a text, and what stands beside them.

use super::list::joined;
use super::pieces::Cut;
use super::template::{MoveFields, Template};
use super::token::{Grain, Lexer, Token};
use super::words::{self, Meaning};
use hanoi_kit::Peg;
use std::collections::HashSet;

#[derive(Clone, Debug)]
pub enum Shape {
    Moves(MoveFormat),
    /// The board after each move, with this many pegs.
    Boards(usize),
}

impl Shape {
    /// As `--shape` takes it.
    pub fn text(&self) -> String {
        let Shape::Moves(format) = self else {
            return "boards".to_owned();
        };
        let others = format.others.iter();
        joined(&format.template.text, others.map(|other| &other.text))
    }
}

/// Where the moves are in a text.
#[derive(Clone, Debug)]
pub struct MoveFormat {
    pub cut: Cut,
    pub grain: Grain,
    pub template: Template,
    /// Further wordings of a move.
    pub others: Vec<Template>,
    /// The wordings of the lines that recur beside the moves.
    pub beside: HashSet<String>,
    /// Some of those name one or two pegs, and not just those of the move next to them.
    pub pegs_beside: bool,
    /// The pegs' names in the sample.
    pub names: Vec<String>,
    /// Pictures of the board stand between the moves.
    pub illustrated: bool,
    /// The shape was given, not inferred.
    pub stated: bool,
    /// The lines taken for moves look like calls, and other lines may hold the moves.
    pub guessed: bool,
}

impl MoveFormat {
    pub fn new(cut: Cut, grain: Grain, template: Template) -> MoveFormat {
        MoveFormat {
            cut,
            grain,
            template,
            others: vec![],
            beside: HashSet::new(),
            pegs_beside: false,
            names: vec![],
            illustrated: false,
            stated: false,
            guessed: false,
        }
    }

    pub fn learn(&mut self, names: &[String]) {
        for name in names {
            if !self.names.contains(name) {
                self.names.push(name.clone());
            }
        }
    }

    /// `names` are those that were given for the pegs.
    pub fn lexer<'n>(&self, names: &'n [String]) -> Lexer<'n> {
        let grain = self.grain;
        Lexer { grain, names }
    }

    /// Whether a move has no fixed word or arrow.
    pub fn is_bare(&self) -> bool {
        self.template.fixed().next().is_none()
    }

    pub fn is_name(&self, token: &Token) -> bool {
        self.names.iter().any(|name| name == token.text)
    }

    /// A name, or in a list too short to have used every peg, the likes of one.
    pub fn may_be_name(&self, token: &Token) -> bool {
        let names: Vec<&str> = self.names.iter().map(String::as_str).collect();
        let short = token.letter().is_some() || token.number().is_some_and(|number| number <= 3);
        let unseen = names.len() < 3 && short && !self.template.has_word(token);
        self.is_name(token) || unseen && belong([token.text; 2], &names, true, self.grain)
    }

    pub fn has_numbered_pegs(&self) -> bool {
        self.names
            .iter()
            .all(|name| name.starts_with(|first: char| first.is_ascii_digit()))
    }

    /// The move in a piece of the list's own shape. A title may have that shape, but not such pegs.
    pub fn read<'a>(&self, tokens: &[Token<'a>]) -> Option<MoveFields<'a>> {
        let mut templates = [&self.template].into_iter().chain(&self.others);
        let fields = templates.find_map(|template| template.read(tokens))?;
        let names: Vec<&str> = self.names.iter().map(String::as_str).collect();
        let belongs = |from| belong([from, fields.to], &names, self.is_bare(), self.grain);
        (fields.from.is_none_or(belongs) && !(fields.are_mixed() && self.has_numbered_pegs()))
            .then_some(fields)
    }
}

/// Whether two words in the pegs' slots go with the names that other moves have. `bare` says that
/// the moves have no fixed word or arrow.
pub fn belong(pegs: [&str; 2], names: &[&str], bare: bool, grain: Grain) -> bool {
    let known = |peg: &&str| names.iter().any(|name| words::same(name, peg));
    let sort = |name: &str| {
        name.parse::<char>()
            .ok()
            .map(|letter| (letter.is_ascii_digit(), letter.is_uppercase()))
    };
    let alike = |peg: &&str| {
        let titled = words::means(peg, &[Meaning::Heading, Meaning::Count])
            || peg.parse::<u64>().is_ok_and(|number| number > 9);
        // "OK" also falls into two letters.
        let in_reach = grain != Grain::Fine
            || peg.parse().ok().and_then(Peg::from_letter).is_some()
            || peg.parse::<u8>().is_ok();
        // Where three pegs are known, two more words are a title's.
        let open = names.len() < 3 || peg.len() == 1;
        !titled && in_reach && open && names.iter().any(|name| sort(name) == sort(peg))
    };
    let is_header = || {
        bare && pegs
            .iter()
            .all(|peg| words::means(peg, &[Meaning::From, Meaning::To]))
    };
    pegs.iter().any(known) || pegs.iter().all(alike) && !is_header()
}
