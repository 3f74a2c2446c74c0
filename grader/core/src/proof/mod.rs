//! Text to a checked proof: induction on a recurrence, written as chains of equalities.

mod blame;
mod budget;
mod claim;
mod conditions;
mod definition;
mod equation;
mod expression;
mod fault;
mod form;
mod gaps;
mod induction;
mod joined;
mod layout;
mod line;
mod notation;
mod parser;
mod reader;
mod recurrence;
mod report;
mod scope;
mod sentence;
mod spelling;
#[cfg(test)]
mod tests;
mod words;

pub use report::{Report, Verdict};

use definition::Shape;
use equation::Equations;
use fault::Fault;
use layout::{Chain, Layout};
use notation::Notation;
use parser::Names;
use recurrence::Recurrence;

/// The most characters that a proof may have, comments aside. The worked ones have about 300.
const LONGEST: usize = 8000;
const MOST_SIDES: usize = 100;

/// A recurrence and its closed form, both in the letter `n`.
#[derive(Clone, Copy, Debug)]
pub struct Theorem {
    /// One letter.
    pub name: &'static str,
    /// The value at 0.
    pub base: &'static str,
    /// The value at `n`, from the value at `n-1`.
    pub step: &'static str,
    pub closed: &'static str,
}

impl Theorem {
    /// The first of its three formulas that cannot be read, if there is one.
    pub fn unreadable(&self) -> Option<&'static str> {
        let formulas = [self.base, self.step, self.closed];
        formulas
            .into_iter()
            .find(|text| parser::parse(text, &self.names()).is_err())
    }

    fn names(&self) -> Names {
        Names::among(self.name.chars().next(), std::iter::empty())
    }
}

/// What a proof achieves. It is complete when there is no flaw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// False while it has only comments, headings and the claim.
    pub started: bool,
    pub claim: bool,
    pub base: bool,
    pub step: bool,
    /// The first one, taking the claim, the base case and the step in that order.
    pub flaw: Option<Flaw>,
}

/// What is wrong, in text that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// From 1. A part that is missing, heading and all, has no line.
    pub line: Option<usize>,
    pub message: String,
    /// A question that leads to the fix.
    pub question: String,
    /// A sentence that gives a value at which the line is false.
    pub refutation: Option<String>,
}

/// Checks each line of a proof, and that together they prove the theorem.
pub fn check(theorem: &Theorem, text: &str) -> Review {
    examine(Some(theorem), text).review
}

/// Checks a proof of the theorem or, with none, of the recurrence that the text itself defines.
pub fn examine(theorem: Option<&Theorem>, text: &str) -> Report {
    budget::reset();
    let signs = text
        .lines()
        .flat_map(|it| spelling::uncommented(it).chars());
    if signs
        .filter(|it| !it.is_whitespace())
        .nth(LONGEST)
        .is_some()
    {
        let message =
            format!("The proof has more than {LONGEST} characters, which is too long to check.");
        let question = "A dozen lines are enough. Is this the right file?";
        return Report::stopped(Fault::beyond(None, message, question), &Layout::default());
    }
    let mut layout = reader::read(text);
    let recurrence = match theorem {
        Some(theorem) => set(theorem, &mut layout),
        None => defined(&mut layout),
    };
    let recurrence = match recurrence {
        Ok(recurrence) => recurrence,
        Err(fault) => return Report::stopped(fault, &layout),
    };
    layout.sort(|it| Equations::read(&recurrence.notation, it).states_definition(&recurrence));
    let claim = theorem.map_or(Ok(()), |_| claim::matches(&recurrence, &layout));
    let proof = induction::Proof {
        recurrence: &recurrence,
        layout: &layout,
    };
    let mut sides = layout.chains.iter().flat_map(|chain| &chain.sides);
    let (base, step) = match sides.nth(MOST_SIDES) {
        Some(side) => {
            let message = format!(
                "The proof has more than {MOST_SIDES} expressions, which is too many to check."
            );
            let fault = Fault::beyond(side.line, message, "A dozen are enough. Which can go?");
            (Err(fault.clone()), Err(fault))
        }
        None => proof.base_and_step(),
    };
    Report::of(&proof, claim, base, step)
}

/// An exercise's recurrence, which the file may copy out but not change.
fn set(theorem: &Theorem, layout: &mut Layout) -> Result<Recurrence, Fault> {
    let notation = Notation::of(theorem.name.chars().next(), &layout.chains);
    let recurrence = Recurrence::of(theorem, notation).map_err(|why| {
        let message = format!("The exercise's own recurrence cannot be used: {why}.");
        Fault::beyond(None, message, "Can its author write it more simply?")
    })?;
    let notation = &recurrence.notation;
    let (defining, Some(_)) = definition::locate(notation, &layout.chains) else {
        return Ok(recurrence);
    };
    let defining = defining.iter().map(|&at| &layout.chains[at]);
    let defining: Vec<_> = defining.filter(|it| it.is_unreasoned()).collect();
    let is = |shape, chain| definition::shape(notation, chain) == shape;
    let differs = |chain| {
        !is(Shape::Claim, chain) && !Equations::read(notation, chain).states_definition(&recurrence)
    };
    match defining.iter().find(|chain| differs(chain)) {
        Some(chain) if defining.iter().any(|chain| is(Shape::Rule, chain)) => {
            let message = format!(
                "This defines a recurrence of its own, but the exercise is about {}.",
                recurrence.definition.text
            );
            let question = "Did you mean to prove another? Keep it in a file of its own, and check that with `hanoi prove FILE`.";
            Err(Fault::new(chain.line(), message, question))
        }
        _ => Ok(recurrence),
    }
}

/// Takes the file's own definition and claim from among its chains.
fn defined(layout: &mut Layout) -> Result<Recurrence, Fault> {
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
    notation.tie = layout.tie.clone().filter(|_| notation.scale.is_some());
    notation.find_sizes(layout.claim.iter().chain(&layout.chains));
    match &layout.claim {
        Some(chain) => claim::read(notation, definition, chain),
        None => Err(claim::missing(notation.name(), layout)),
    }
}
