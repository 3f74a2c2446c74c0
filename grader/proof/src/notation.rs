//! The letters that one file uses for its function and its sizes.

use crate::conditions::Binding;
use crate::error::ProofError;
use crate::evaluator::{Scale, Variable};
use crate::expression::Expression;
use crate::layout::{Chain, Side};
use crate::parser::{self, Letters};

/// How one file writes its function and its sizes.
pub struct Notation {
    pub names: Letters,
    pub scale: Option<Scale>,
    /// The letters that stand for a size, where sizes divide.
    sizes: Vec<char>,
    /// The file's "n = 2^k", which then holds throughout.
    pub power: Option<Binding>,
}

impl Notation {
    pub fn of(name: Option<char>, chains: &[Chain]) -> Notation {
        let sides = chains.iter().flat_map(|chain| &chain.sides);
        let names = Letters::among(name, sides.map(|side| &*side.text));
        Notation {
            names,
            scale: None,
            sizes: Vec::new(),
            power: None,
        }
    }

    pub fn name(&self) -> char {
        self.names.functions.first().copied().unwrap_or('T')
    }

    pub fn find_sizes<'a>(&mut self, chains: impl IntoIterator<Item = &'a Chain>) {
        let mut sizes = Vec::new();
        for chain in chains {
            let sides = chain
                .sides
                .iter()
                .flat_map(|side| self.expression(chain, side));
            sizes.extend(sides.flat_map(|side| side.sizes()));
        }
        self.sizes = sizes;
    }

    pub fn variable(&self, letter: char) -> Variable {
        let is_size = self.scale.is_some() && self.sizes.contains(&letter);
        Variable {
            letter,
            scale: self.scale,
            is_size,
        }
    }

    /// A side, with their values in place of the letters that have been given one.
    pub fn expression(&self, chain: &Chain, side: &Side) -> Result<Expression, ProofError> {
        let read = parser::parse(&side.text, &self.names);
        let mut expression = read.map_err(|why| ProofError::refused(side, &why))?;
        let is_free = |power: &&Binding| {
            chain
                .given
                .as_ref()
                .is_none_or(|given| given.letter != power.letter)
        };
        for Binding { letter, value } in self.power.iter().filter(is_free).chain(&chain.given) {
            if let Ok(value) = parser::parse(value, &self.names) {
                expression = expression.replacing(*letter, &value);
            }
        }
        Ok(expression)
    }
}
