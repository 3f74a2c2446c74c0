//! Text to a checked proof: induction on a recurrence, written as chains of equalities.

mod argument;
mod blame;
mod budget;
mod claim;
mod conditions;
mod definition;
mod equation;
mod error;
mod evaluator;
mod expression;
mod form;
mod form_error;
mod gaps;
mod induction;
mod joined;
mod layout;
mod line;
mod notation;
mod parser;
mod premises;
mod reader;
mod recurrence;
mod report;
mod sentence;
mod spelling;
#[cfg(test)]
mod tests;
mod theorem;
mod words;

pub use error::ProofError;
pub use report::{ProofReport, ProofVerdict, Review};
pub use theorem::Theorem;

use definition::EquationKind;
use equation::Equations;
use layout::{Chain, ProofLayout};
use notation::Notation;
use recurrence::Recurrence;

/// The most characters that a proof may have, comments aside. The worked ones have about 300.
const LONGEST: usize = 8000;
const MOST_SIDES: usize = 100;

/// Checks each line of a proof, and that together they prove the theorem.
pub fn check(theorem: &Theorem, text: &str) -> Review {
    examine(Some(theorem), text).review
}

/// Checks a proof of the theorem or, with none, of the recurrence that the text itself defines.
pub fn examine(theorem: Option<&Theorem>, text: &str) -> ProofReport {
    budget::reset();
    let signs = text
        .lines()
        .flat_map(|line| spelling::uncommented(line).chars());
    if signs
        .filter(|sign| !sign.is_whitespace())
        .nth(LONGEST)
        .is_some()
    {
        let message =
            format!("The proof has more than {LONGEST} characters, which is too long to check.");
        let question = "A dozen lines are enough. Is this the right file?";
        return ProofReport::stopped(
            ProofError::beyond(None, message, question),
            &ProofLayout::default(),
        );
    }
    let mut layout = reader::read(text);
    let recurrence = match theorem {
        Some(theorem) => exercises_recurrence(theorem, &layout),
        None => own_recurrence(&mut layout),
    };
    let recurrence = match recurrence {
        Ok(recurrence) => recurrence,
        Err(error) => return ProofReport::stopped(error, &layout),
    };
    layout
        .sort(|chain| Equations::read(&recurrence.notation, chain).states_definition(&recurrence));
    let claim = theorem.map_or(Ok(()), |_| claim::matches(&recurrence, &layout));
    let proof = argument::Proof {
        recurrence: &recurrence,
        layout: &layout,
    };
    let mut sides = layout.chains.iter().flat_map(|chain| &chain.sides);
    let (base, step) = match sides.nth(MOST_SIDES) {
        Some(side) => {
            let message = format!(
                "The proof has more than {MOST_SIDES} expressions, which is too many to check."
            );
            let error = ProofError::beyond(side.line, message, "A dozen are enough. Which can go?");
            (Err(error.clone()), Err(error))
        }
        None => proof.base_and_step(),
    };
    ProofReport::of(&proof, claim, base, step)
}

/// An exercise's recurrence, which the file may copy out but not change.
fn exercises_recurrence(theorem: &Theorem, layout: &ProofLayout) -> Result<Recurrence, ProofError> {
    let notation = Notation::of(Some(theorem.name), &layout.chains);
    let recurrence = Recurrence::of(theorem, notation).map_err(|why| {
        let message = format!("The exercise's own recurrence cannot be used: {why}.");
        ProofError::beyond(None, message, "Can its author write it more simply?")
    })?;
    let notation = &recurrence.notation;
    let (defining, Some(_)) = definition::locate(notation, &layout.chains) else {
        return Ok(recurrence);
    };
    let defining = defining.iter().map(|&at| &layout.chains[at]);
    let defining: Vec<_> = defining.filter(|chain| chain.is_unreasoned()).collect();
    let is = |kind, chain| definition::kind_of(notation, chain) == kind;
    let differs = |chain| {
        !is(EquationKind::Claim, chain)
            && !Equations::read(notation, chain).states_definition(&recurrence)
    };
    match defining.iter().find(|chain| differs(chain)) {
        Some(chain) if defining.iter().any(|chain| is(EquationKind::Rule, chain)) => {
            let message = format!(
                "This defines a recurrence of its own, but the exercise is about {}.",
                recurrence.definition.text
            );
            let question = "Did you mean to prove another? Keep it in a file of its own, and check that with `hanoi prove FILE`.";
            Err(ProofError::new(chain.line(), message, question))
        }
        _ => Ok(recurrence),
    }
}

/// Takes the file's own definition and claim from among its chains.
fn own_recurrence(layout: &mut ProofLayout) -> Result<Recurrence, ProofError> {
    let mut notation = Notation::of(None, &layout.chains);
    let (defining, claim) = definition::locate(&notation, &layout.chains);
    let mut own: Vec<Chain> = Vec::new();
    for (at, chain) in std::mem::take(&mut layout.chains).into_iter().enumerate() {
        match at {
            _ if Some(at) == claim => layout.claim = Some(chain),
            _ if defining.contains(&at) => own.push(chain),
            _ => layout.chains.push(chain),
        }
    }
    let definition = definition::read(&mut notation, &own)?;
    notation.power = layout.power.clone().filter(|_| notation.scale.is_some());
    notation.find_sizes(layout.claim.iter().chain(&layout.chains));
    match &layout.claim {
        Some(chain) => claim::read(notation, definition, chain),
        None => Err(claim::missing(notation.name(), layout)),
    }
}
