//! A proof's lines, sorted into its claim, its assumptions and its chains of equalities.
//!
//! Prose is passed over. That is safe, since only what a chain shows counts towards the proof.

use crate::conditions::Binding;
use crate::words::{self, ProofPart, Reasons};

/// One side of an equation, as typed.
#[derive(Clone, Debug)]
pub struct Side {
    pub line: usize,
    pub text: String,
    /// Why it equals the side before it.
    pub reasons: Reasons,
    /// Whether its reasons may be meant for another `=`, or be only a turn of phrase.
    pub is_loose: bool,
    /// Words after it that are neither a reason nor the rest of a sentence.
    pub unknown: Option<String>,
}

impl Side {
    /// `stop` is the punctuation between the expression and the words after it.
    pub fn new(line: usize, text: &str, stop: &str, after: &str) -> Side {
        let is_formula = words::is_arithmetic(after);
        let reasons = Reasons::named_in(if is_formula { "" } else { after });
        let is_aside = !stop.trim().is_empty() && !after.is_empty() && !words::cites(after);
        let is_loose = words::goes_on(after)
            || stop.contains('.') && !after.is_empty()
            || reasons == Reasons::default() && (is_aside || words::cites_loosely(after));
        let is_known =
            !is_formula && (is_loose || reasons != Reasons::default() || after.is_empty());
        Side {
            line,
            text: text.trim().to_owned(),
            reasons,
            is_loose,
            unknown: (!is_known).then(|| after.trim().to_owned()),
        }
    }
}

#[derive(Debug)]
pub struct Chain {
    pub sides: Vec<Side>,
    pub under: Option<ProofPart>,
    /// The words that lead up to it on its line.
    pub lead: String,
    /// A letter that was given a value, as in "base (n = 0)" or "let n = k + 1".
    pub given: Option<Binding>,
    /// The statement that it begins in, after any prose just before that.
    pub context: String,
}

impl Chain {
    pub fn line(&self) -> usize {
        self.sides[0].line
    }

    pub fn is_unreasoned(&self) -> bool {
        self.sides
            .iter()
            .all(|side| side.reasons == Reasons::default())
    }

    pub fn is_in_preamble(&self) -> bool {
        matches!(
            self.under,
            None | Some(ProofPart::Definition | ProofPart::Claim)
        )
    }
}

/// A line that compares a call, or carries on a chain, with `<` or the like.
#[derive(Clone, Copy, Debug)]
pub struct Inequality {
    pub line: usize,
    pub carries_on: bool,
}

#[derive(Debug, Default)]
pub struct ProofLayout {
    pub claim: Option<Chain>,
    pub assumptions: Vec<Chain>,
    pub chains: Vec<Chain>,
    /// The line of each heading.
    pub headings: Vec<(ProofPart, usize)>,
    /// Whether there is anything beside comments, headings and equations.
    pub has_prose: bool,
    /// A line that starts with `=` and has nothing to continue.
    pub dangling: Option<usize>,
    pub inequality: Option<Inequality>,
    /// The first "n = 2^k".
    pub power: Option<Binding>,
}

impl ProofLayout {
    pub fn heading(&self, wanted: ProofPart) -> Option<usize> {
        let found = self.headings.iter().find(|(heading, _)| *heading == wanted);
        found.map(|(_, line)| *line)
    }

    /// Takes the claim and the assumptions from among the chains. One that `is_definition` only
    /// copies out what is given.
    pub fn sort(&mut self, is_definition: impl Fn(&Chain) -> bool) {
        let has_parts = self.heading(ProofPart::Base).is_some();
        for chain in std::mem::take(&mut self.chains) {
            let announced = words::heading(&chain.lead) == Some(ProofPart::Assumption)
                || words::assumes(&chain.lead);
            let unreasoned = chain.is_unreasoned();
            let is_set = self.claim.is_none() && words::aims(&chain.lead);
            let stated = chain.is_in_preamble() && (unreasoned || is_set);
            let is_copy = match self.claim {
                Some(_) => has_parts,
                None => chain.under != Some(ProofPart::Claim),
            };
            let assumed = announced || unreasoned && chain.under == Some(ProofPart::Assumption);
            match chain.sides.len() {
                2 if stated && is_copy && is_definition(&chain) => {}
                _ if stated && self.claim.is_none() => self.claim = Some(chain),
                2 if assumed && !is_definition(&chain) => self.assumptions.push(chain),
                _ => self.chains.push(chain),
            }
        }
    }
}
