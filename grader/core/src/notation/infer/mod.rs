//! A list's shape, from a sample of its lines. No move is played here: the text alone decides.
//!
//! Each way of cutting the sample into pieces is tried. Pieces that differ only in their numbers and
//! in one or two words form a family, and the family that is most like moves is the list.

mod beside;
mod columns;
mod cues;
mod evidence;
mod family;
mod layout;
mod locate;
mod rivals;
mod stanzas;
pub mod stray;

pub use layout::{Layout, Shape};
pub use locate::locate;
pub use rivals::rivals;

use super::boards::{self, is_drawing};
use super::pieces::{Cut, Cutter};
use super::template::Role;
use super::token::{Grain, Lexer, Token, is_unspaced, whole};
use super::words::Meaning;
use evidence::Candidate;
use stanzas::stanzas;
use stray::Stray;

/// A piece with more tokens than this is no single move.
pub const MOST_TOKENS: usize = 40;
const OPENING_LINES: usize = 8;
const SAMPLE_LINES: usize = 200;
const SAMPLE_BYTES: usize = 8 << 10;

/// The families that one way of cutting finds, the likeliest first. There is one at least.
struct Found {
    kinds: Vec<Candidate>,
    cut: Cut,
    grain: Grain,
}

impl Found {
    fn moves(&self) -> usize {
        self.kinds[0].moves
    }
}

/// What is known before reading.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    pub names: &'a [String],
    pub pegs: usize,
    /// Every other move of a solution is the smallest disk's.
    pub alternates: bool,
    /// The text is short enough to be read in more than one shape.
    pub whole: bool,
}

struct Piece<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
}

/// The shapes that fit the text equally well, the likeliest first. None means that it has no moves.
pub fn infer(lines: &[String], known: Known) -> Vec<Shape> {
    let lines = non_empty(lines);
    let mut found = samples(&lines).map(|sample| past_prompts(sample, known));
    found.find(|shapes| !shapes.is_empty()).unwrap_or_else(|| {
        // A lone terse move may be lost in the prompt that shares its line.
        let answers = lines.iter().filter_map(|line| line.rsplit_once([':', '?']));
        in_sample(
            &answers
                .map(|(_, answer)| answer)
                .filter(|answer| answer.len() < 10)
                .take(3)
                .collect::<Vec<_>>(),
            known,
        )
    })
}

fn non_empty(lines: &[String]) -> Vec<&str> {
    let lines = lines.iter().map(String::as_str);
    lines.filter(|line| !line.is_empty()).collect()
}

/// The first lines, and in case they are all preamble, those after them.
fn samples<'a>(mut lines: &[&'a str]) -> impl Iterator<Item = Vec<&'a str>> {
    let next = move || {
        let (mut sample, mut room) = (Vec::new(), SAMPLE_BYTES);
        while room > 0 && sample.len() < SAMPLE_LINES {
            let Some(line) = lines.split_off_first() else {
                break;
            };
            let end = (0..=room.min(line.len()).min(SAMPLE_BYTES / 8))
                .rfind(|&end| line.is_char_boundary(end));
            sample.push(&line[..end.unwrap_or(0)]);
            room = room.saturating_sub(line.len());
        }
        (!sample.is_empty()).then_some(sample)
    };
    std::iter::from_fn(next).take(8)
}

/// With piped input the first move shares a line with the prompt, and a short list needs every move.
fn past_prompts(mut lines: Vec<&str>, known: Known) -> Vec<Shape> {
    for line in lines.iter_mut().take(OPENING_LINES) {
        let asks = |prompt: &str| {
            Lexer::PLAIN
                .tokens(prompt)
                .any(|word| word.means(&[Meaning::Prompt, Meaning::Disks]))
        };
        if let Some((_, rest)) = line.split_once([':', '?']).filter(|(prompt, _)| {
            let in_data = prompt.matches(['{', '[']).count() > prompt.matches(['}', ']']).count();
            (asks(prompt) || line[prompt.len()..].starts_with('?')) && !in_data
        }) {
            *line = rest.trim_start();
        }
    }
    let shapes = in_sample(&lines, known);
    let Some(Shape::Moves(layout)) = shapes.first() else {
        return shapes;
    };
    let (grain, names) = (layout.grain, known.names);
    for at in 0..lines.len().min(OPENING_LINES) {
        let tokens: Vec<Token> = Lexer { grain, names }
            .tokens(lines[at])
            .take(2 * MOST_TOKENS)
            .collect();
        if layout.cut != Cut::Lines || layout.read(&tokens).is_some() {
            break;
        }
        if let Stray::Prompted(first, _) = layout.stray(lines[at], &tokens, true) {
            lines[at] = &lines[at][tokens[first].at..];
            return in_sample(&lines, known);
        }
    }
    shapes
}

fn in_sample(lines: &[&str], known: Known) -> Vec<Shape> {
    let boards = boards::detect(lines, known.pegs);
    let (mut pictures, mut prose) = (0, Vec::new());
    for (&line, above) in lines.iter().zip([""].iter().chain(lines)) {
        let cells = |line: &str| line.split_whitespace().count();
        let is_level = above.contains('|')
            && cells(above) == cells(line)
            && cells(line) > 2
            && line
                .chars()
                .all(|mark| mark.is_ascii_digit() || mark == ' ');
        match is_level || is_drawing(line) || boards.is_some() && boards::is_row(line) {
            true => pictures += 1,
            false => prose.push(line),
        }
    }
    let among_prose = best(&prose, known);
    let (found, illustrated) = match (among_prose, boards) {
        (Some(found), Some((_, boards))) if found.moves() * 2 >= boards => (Some(found), true),
        (_, Some((pegs, _))) => return vec![Shape::Boards(pegs)],
        (found, None) if pictures == 0 => (found, false),
        // What looks like a picture may be a table of moves.
        (among_prose, None) => match (among_prose, best(lines, known)) {
            (Some(prose), Some(all))
                if prose.moves() * 2 < all.moves()
                    && prose.kinds[0].quality <= all.kinds[0].quality + 2 =>
            {
                (Some(all), false)
            }
            (None, all) => (all, false),
            (prose, _) => (prose, true),
        },
    };
    let Some(Found { kinds, cut, grain }) = found else {
        return vec![];
    };
    let is_tied = |kind: &&Candidate| {
        known.whole && kind.competes && kind.moves > 1 && kind.quality == kinds[0].quality
    };
    let tied = kinds.get(1).filter(is_tied);
    let mut shapes = Vec::new();
    for kind in [&kinds[0]].into_iter().chain(tied) {
        for (template, names) in &kind.readings {
            let layout = Layout {
                names: names.clone(),
                illustrated,
                guessed: kind.guessed,
                ..Layout::new(cut, grain, template.clone())
            };
            let mut layout = layout.among(if illustrated { &prose } else { lines }, &kinds, known);
            // A call, or half a move, is all that these lines may be.
            layout.guessed |= layout.pegs_beside && (kind.descends || !template.has(Role::From));
            // Among other lines, the wrong ones may have been joined.
            layout.guessed |= matches!(cut, Cut::Stanzas(_)) && !layout.beside.is_empty();
            shapes.push(Shape::Moves(layout));
        }
    }
    shapes
}

/// The ways of cutting these lines that are worth trying, the plainest first.
fn ways(lines: &[&str]) -> Vec<(Cut, Grain)> {
    let unspaced = lines.iter().any(|line| line.contains(is_unspaced));
    let tokens = lines.iter().flat_map(|line| Lexer::PLAIN.tokens(line));
    let decimal = tokens
        .filter(|token| whole(token.text) != token.text)
        .nth(1);
    let grains = (decimal.map(|_| Grain::Decimal).into_iter())
        .chain([Grain::Usual, Grain::Fine])
        .chain(unspaced.then_some(Grain::Coarse));
    let cuts = [Cut::Lines, Cut::Groups, Cut::Items, Cut::Words];
    let mut ways: Vec<_> = cuts
        .into_iter()
        .flat_map(|cut| grains.clone().map(move |grain| (cut, grain)))
        .collect();
    let longest = lines
        .iter()
        .map(|line| Lexer::PLAIN.tokens(line).count())
        .max();
    let periods = 2..=(longest.unwrap_or(0) / 3).min(16);
    ways.extend(periods.map(|tokens| (Cut::Every(tokens), Grain::Usual)));
    ways
}

fn with_pieces<T>(lines: &[&str], cut: Cut, lexer: Lexer, look: impl FnOnce(&[Piece]) -> T) -> T {
    let (mut cutter, mut texts) = (Cutter::new(cut, lexer), Vec::new());
    for line in lines {
        // A sample is far too short to pass the cutter's one limit.
        let _ = cutter.feed(0, line, |_, piece| {
            texts.push(piece.trim().to_owned());
            Ok(())
        });
    }
    if let Cut::Stanzas(length) = cut {
        texts.retain(|text| text.contains(char::is_alphanumeric));
        texts = texts.windows(length).map(|lines| lines.join(" ")).collect();
    }
    let pieces = texts.iter().map(|text| Piece {
        text,
        tokens: lexer.tokens(text).take(MOST_TOKENS + 1).collect(),
    });
    let pieces: Vec<Piece> = pieces
        .filter(|piece| (1..=MOST_TOKENS).contains(&piece.tokens.len()))
        .collect();
    look(&pieces)
}

fn best(lines: &[&str], known: Known) -> Option<Found> {
    let single = best_by(lines, known, ways(lines));
    if single
        .as_ref()
        .is_some_and(|found| found.kinds[0].is_good())
    {
        return single;
    }
    let explains_more = |joined: &Found| {
        let (single, joined) = (single.as_ref().map(|it| &it.kinds[0]), &joined.kinds[0]);
        single.is_none_or(|single| match single.sound && single.moves > 1 {
            true => joined.outclasses(single) && !joined.includes(single),
            false => {
                joined.explained > single.explained
                    || single.readings[0].1.len() > known.pegs
                    || joined.outclasses(single)
            }
        })
    };
    stanzas(lines, known).filter(explains_more).or(single)
}

fn best_by(lines: &[&str], known: Known, ways: Vec<(Cut, Grain)>) -> Option<Found> {
    let mut best: Option<Found> = None;
    for (cut, grain) in ways {
        // Cutting with no separator to go by finds something in almost anything.
        let blind = matches!(cut, Cut::Every(_));
        if blind
            && best
                .as_ref()
                .is_some_and(|it| it.cut == Cut::Lines && it.moves() >= 7)
        {
            break;
        }
        let names = known.names;
        let look = |pieces: &[Piece]| (family::kinds(pieces, known, grain, 1), pieces.len());
        let (kinds, pieces) = with_pieces(lines, cut, Lexer { grain, names }, look);
        let Some(found) = kinds.first() else {
            continue;
        };
        let template = &found.readings[0].0;
        let wins = match best.as_ref().map(|best| (&best.kinds[0], best.cut)) {
            _ if grain == Grain::Fine && !template.text.contains("{from}{to}") => false,
            _ if blind
                && (found.moves < 3
                    || found.moves * 4 < pieces * 3
                    || !template.has(Role::From)) =>
            {
                false
            }
            Some(_) if blind && found.readings[0].1.len() > known.pegs => false,
            Some((best, ..)) if blind => found.explained >= 2 * best.explained,
            Some((best, _))
                if found.outclasses(best)
                    && (found.sound || !best.sound)
                    && (cut == Cut::Lines || found.moves > 2) =>
            {
                true
            }
            Some((best, _))
                if best.sound
                    && best.moves > 2
                    && (best.outclasses(found) || found.readings[0].1.len() > known.pegs) =>
            {
                false
            }
            // Scraps of a title must not tip the scale against whole lines.
            Some((best, Cut::Lines)) if best.plain && best.moves > 1 => {
                found.plain
                    && found.explained * 2 >= best.explained * 3
                    && (found.quality >= best.quality || found.moves > 3 * best.moves)
            }
            Some((best, ..)) => (found.plain, found.explained) > (best.plain, best.explained),
            None => true,
        };
        let clear = found.moves >= 7
            && (found.moves * 4 >= pieces * 3 || found.is_good() && cut == Cut::Lines)
            && found.readings[0].1.len() <= known.pegs;
        if wins {
            best = Some(Found { kinds, cut, grain });
            if clear {
                break;
            }
        }
    }
    best
}
