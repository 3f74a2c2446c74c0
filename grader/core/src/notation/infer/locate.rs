//! Finding the moves of a shape that was stated.

use super::family;
use super::sample::{Priors, STANZAS, non_empty, samples, ways, with_pieces};
use crate::notation::boards::is_drawing;
use crate::notation::format::{MoveFormat, Shape};
use crate::notation::list::OR;
use crate::notation::pieces::Cut;
use crate::notation::template::Template;
use crate::notation::token::{Grain, Lexer};
use anyhow::Result;

/// Where the moves of a stated shape are, if any piece of the text has it.
pub fn locate(shape: &str, lines: &[String], priors: Priors) -> Result<Option<Shape>> {
    let lines = non_empty(lines);
    if shape == "boards" {
        return Ok(Some(Shape::Boards(priors.pegs)));
    }
    Template::parse_all(shape, Lexer::PLAIN)?;
    let illustrated = !is_drawing(&shape.replace(OR, " "));
    for mut lines in samples(&lines) {
        lines.retain(|line| !(illustrated && is_drawing(line)));
        let (mut best, mut most) = (None, 0);
        let stanzas = STANZAS.map(|cut| (cut, Grain::Usual));
        for (cut, grain) in ways(&lines).into_iter().chain(stanzas) {
            let names = priors.names;
            let lexer = Lexer { grain, names };
            let mut templates = Template::parse_all(shape, lexer)?;
            let found: Vec<_> = with_pieces(&lines, cut, lexer, |pieces| {
                templates
                    .iter()
                    .map(|template| family::names(template, pieces, grain))
                    .collect()
            });
            let moves: usize = found.iter().map(|(moves, _)| moves).sum();
            let blind = matches!(cut, Cut::Every(_) | Cut::Stanzas(_));
            if moves > most * (1 + usize::from(blind)) {
                let mut format = MoveFormat {
                    others: templates.split_off(1),
                    illustrated,
                    stated: true,
                    ..MoveFormat::new(cut, grain, templates.remove(0))
                };
                found.iter().for_each(|(_, names)| format.learn(names));
                (best, most) = (Some(format), moves);
            }
            if cut == Cut::Lines && most >= 3 && 4 * most > lines.len() {
                break;
            }
        }
        if let Some(format) = best {
            return Ok(Some(Shape::Moves(format.among(&lines, &[], priors))));
        }
    }
    Ok(None)
}
