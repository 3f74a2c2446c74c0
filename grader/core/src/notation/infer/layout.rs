//! What inference finds: where the moves are in a text, and what stands beside them.

use super::evidence::Candidate;
use super::{Known, non_empty, with_pieces};
use crate::notation::list::OR;
use crate::notation::pieces::Cut;
use crate::notation::template::Template;
use crate::notation::token::{Grain, Lexer};
use std::collections::HashSet;

#[derive(Clone, Debug)]
pub enum Shape {
    Moves(Layout),
    /// The board after each move, with this many pegs.
    Boards(usize),
}

impl Shape {
    /// As `--shape` takes it.
    pub fn text(&self) -> String {
        let Shape::Moves(layout) = self else {
            return "boards".to_owned();
        };
        let others = layout.others.iter();
        others.fold(layout.template.text.clone(), |all, it| all + OR + &it.text)
    }
}

/// Where the moves are in a text.
#[derive(Clone, Debug)]
pub struct Layout {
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

impl Layout {
    pub(super) fn new(cut: Cut, grain: Grain, template: Template) -> Layout {
        Layout {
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

    pub(super) fn learn(&mut self, names: &[String]) {
        for name in names {
            if !self.names.contains(name) {
                self.names.push(name.clone());
            }
        }
    }

    /// The shape, once the sample's other lines are sorted out.
    pub(super) fn among(mut self, lines: &[&str], kinds: &[Candidate], known: Known) -> Layout {
        let (grain, names) = (self.grain, known.names);
        let lexer = Lexer { grain, names };
        let (mut lines, mut cut): (Vec<String>, _) =
            (lines.iter().map(|&it| it.into()).collect(), self.cut);
        if let Cut::Stanzas(length) = cut {
            lines.retain(|line| line.contains(char::is_alphanumeric));
            let mut at = 0;
            while let Some(joined) = lines.get(at..at + length).map(|stanza| stanza.join(" ")) {
                if self
                    .read(&lexer.tokens(&joined).collect::<Vec<_>>())
                    .is_some()
                {
                    lines.splice(at..at + length, [joined]);
                }
                at += 1;
            }
            cut = Cut::Lines;
        }
        let kinds = if cut == self.cut { kinds } else { &[] };
        with_pieces(&non_empty(&lines), cut, lexer, |pieces| {
            self.sort_out(pieces, kinds, known)
        });
        self
    }
}
