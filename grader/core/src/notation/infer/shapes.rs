//! The shapes that a text is read in first: moves, or boards.

use super::cutting::{Cutting, best};
use super::evidence::{Contender, Wording};
use super::sample::{OPENING_LINES, Priors, non_empty, samples};
use crate::notation::boards::{self, is_drawing};
use crate::notation::format::{MoveFormat, Shape};
use crate::notation::pieces::Cut;
use crate::notation::stray::Stray;
use crate::notation::template::SlotRole;
use crate::notation::token::{Lexer, MOST_TOKENS};
use crate::notation::words::Meaning;

/// The shapes that fit the text equally well, the likeliest first. None means that it has no moves.
pub fn infer(lines: &[String], priors: Priors) -> Vec<Shape> {
    let lines = non_empty(lines);
    let mut found = samples(&lines).map(|sample| past_prompts(sample, priors));
    found.find(|shapes| !shapes.is_empty()).unwrap_or_else(|| {
        // A lone terse move may be lost in the prompt that shares its line.
        let answers = lines.iter().filter_map(|line| line.rsplit_once([':', '?']));
        let terse = answers
            .map(|(_, answer)| answer)
            .filter(|answer| answer.len() < 10);
        in_sample(&terse.take(3).collect::<Vec<_>>(), priors)
    })
}

/// With piped input the first move shares a line with the prompt, and a short list needs every move.
fn past_prompts(mut lines: Vec<&str>, priors: Priors) -> Vec<Shape> {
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
    let shapes = in_sample(&lines, priors);
    let Some(Shape::Moves(format)) = shapes.first() else {
        return shapes;
    };
    for at in 0..lines.len().min(OPENING_LINES) {
        let tokens = format.lexer(priors.names).first(2 * MOST_TOKENS, lines[at]);
        if format.cut != Cut::Lines || format.read(&tokens).is_some() {
            break;
        }
        if let Stray::Prompted(first, _) = format.stray(lines[at], &tokens, true) {
            lines[at] = &lines[at][tokens[first].at..];
            return in_sample(&lines, priors);
        }
    }
    shapes
}

/// Whether a row of numbers goes on with the upright picture in the line above it.
fn is_level(line: &str, above: &str) -> bool {
    let cells = |line: &str| line.split_whitespace().count();
    let is_numbers = line
        .chars()
        .all(|mark| mark.is_ascii_digit() || mark == ' ');
    above.contains('|') && cells(above) == cells(line) && cells(line) > 2 && is_numbers
}

fn in_sample(lines: &[&str], priors: Priors) -> Vec<Shape> {
    let boards = boards::detect(lines, priors.pegs);
    let is_picture = |line, above| {
        is_level(line, above) || is_drawing(line) || boards.is_some() && boards::is_row(line)
    };
    let pairs = lines.iter().copied().zip([""].iter().chain(lines).copied());
    let prose: Vec<&str> = pairs
        .filter_map(|(line, above)| (!is_picture(line, above)).then_some(line))
        .collect();
    let among_prose = best(&prose, priors);
    let (found, illustrated) = match (among_prose, boards) {
        (Some(found), Some((_, boards))) if found.moves() * 2 >= boards => (Some(found), true),
        (_, Some((pegs, _))) => return vec![Shape::Boards(pegs)],
        (found, None) if prose.len() == lines.len() => (found, false),
        // What looks like a picture may be a table of moves.
        (among_prose, None) => match (among_prose, best(lines, priors)) {
            (Some(prose), Some(all))
                if prose.moves() * 2 < all.moves()
                    && prose.best().quality <= all.best().quality + 2 =>
            {
                (Some(all), false)
            }
            (None, all) => (all, false),
            (prose, _) => (prose, true),
        },
    };
    let Some(Cutting {
        contenders,
        cut,
        grain,
    }) = found
    else {
        return vec![];
    };
    let is_tied = |contender: &&Contender| {
        priors.whole
            && contender.competes
            && contender.moves > 1
            && contender.quality == contenders[0].quality
    };
    let tied = contenders.get(1).filter(is_tied);
    let mut shapes = Vec::new();
    for contender in [&contenders[0]].into_iter().chain(tied) {
        for Wording { template, names } in &contender.readings {
            let format = MoveFormat {
                names: names.clone(),
                illustrated,
                guessed: contender.guessed,
                ..MoveFormat::new(cut, grain, template.clone())
            };
            let mut format = format.among(
                if illustrated { &prose } else { lines },
                &contenders,
                priors,
            );
            // A call, or half a move, is all that these lines may be.
            format.guessed |=
                format.pegs_beside && (contender.descends || !template.has(SlotRole::From));
            // Among other lines, the wrong ones may have been joined.
            format.guessed |= matches!(cut, Cut::Stanzas(_)) && !format.beside.is_empty();
            shapes.push(Shape::Moves(format));
        }
    }
    shapes
}
