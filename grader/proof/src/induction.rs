//! The proof as a whole: the right claim, a base case, and a step that carries it on from there.

use crate::argument::{Proof, ProvedBase, ProvedStep, Reaches, calls};
use crate::blame::idle_hypothesis;
use crate::equation::Equations;
use crate::error::ProofError;
use crate::form::Index;
use crate::joined::Joined;
use crate::premises::Premises;
use crate::recurrence::Recurrence;
use crate::words::{self, ProofPart, Reasons};
use std::collections::BTreeSet;

impl Proof<'_> {
    pub fn base_and_step(
        &self,
    ) -> (
        Result<ProvedBase, ProofError>,
        Result<ProvedStep, ProofError>,
    ) {
        let chains = self
            .layout
            .chains
            .iter()
            .map(|chain| Equations::read(&self.recurrence.notation, chain));
        let in_step = |chain: &Equations| {
            chain.letter.is_some() || chain.chain.under.is_some_and(ProofPart::is_in_step)
        };
        let (step, base): (Vec<_>, Vec<_>) = chains.partition(in_step);
        let (mut base, mut step) = (self.base(&base), self.step(&step));
        if let (Ok(base), Ok(sound)) = (&base, &step)
            && let Err(error) = self.fit(&base.shown, sound)
        {
            step = Err(error);
        }
        if let Some(line) = self.layout.dangling {
            let error = ProofError::new(
                line,
                "This line is not a whole equation, and there is nothing before it to continue.",
                "What is on the left side?",
            );
            let heading = self.layout.headings.iter().rfind(|(_, at)| *at <= line);
            match heading {
                Some((part, _)) if part.is_in_step() => step = Err(error),
                _ => base = Err(error),
            }
        }
        (base, step)
    }

    /// "We want to show …" and "Therefore …" state the claim, and are no part of the argument.
    fn is_remark(&self, chain: &Equations) -> bool {
        let reasons = chain.chain.sides[1].reasons;
        let lead = &chain.chain.lead;
        let concludes = words::bounds_a_letter(lead) || words::concludes(lead);
        let announces =
            words::has_words(lead) && (chain.letter.is_some() || words::heading(lead).is_none());
        let idle = concludes && !reasons.definition && !reasons.algebra
            || announces && reasons == Reasons::default();
        // "We have T(0) = 0" is a line of the base case, though it says what the claim does.
        let counts = chain.letter.is_none()
            && !words::aims(lead)
            && !reasons.hypothesis
            && !chain.chain.under.is_some_and(ProofPart::is_in_step);
        idle && !counts && chain.states_claim(self.recurrence).is_some()
    }

    /// Checks every line, and returns what they join and how far each reaches.
    fn lines<'a>(
        &self,
        chains: &[&'a Equations<'a>],
        premises: &Premises,
    ) -> Result<(Joined<'a>, Reaches), ProofError> {
        let (mut shown, mut reaches) = (Joined::default(), Vec::new());
        for chain in chains {
            if self.is_remark(chain) {
                // "So T(k+1) = …" may be the last piece of algebra.
                let rest = chain.gap().and_then(|gap| shown.substituted(&gap).ok());
                let sums_up =
                    !words::aims(&chain.chain.lead) && chain.letter == Some(premises.letter);
                if sums_up && chain.hole().is_none() && rest.is_some_and(|rest| rest.is_zero()) {
                    shown.add(&chain.values);
                }
                continue;
            }
            if let Some(letter) = chain.letter.filter(|&letter| letter != premises.letter) {
                return Err(ProofError::two_letters(
                    chain.chain.sides[0].line,
                    premises.letter,
                    letter,
                ));
            }
            for pair in chain.values.windows(2) {
                reaches.push((
                    premises.check(&pair[0], &pair[1], &shown)?,
                    pair[1].side.line,
                ));
            }
            if let Some(error) = chain
                .unreadable
                .clone()
                .or_else(|| idle_hypothesis(&chain.values))
            {
                return Err(error);
            }
            shown.add(&chain.values);
        }
        Ok((shown, reaches))
    }

    fn without_remarks<'a, 'b>(&self, chains: &[&'a Equations<'b>]) -> Vec<&'a Equations<'b>> {
        let chains = chains.iter().copied();
        chains.filter(|chain| !self.is_remark(chain)).collect()
    }

    fn base(&self, chains: &[Equations]) -> Result<ProvedBase, ProofError> {
        let Recurrence {
            claim, latest_base, ..
        } = self.recurrence;
        let chains = self.without_remarks(&Vec::from_iter(chains));
        let premises = Premises {
            recurrence: self.recurrence,
            letter: 'n',
            goal: None,
            assumed: Vec::new(),
        };
        let (shown, reaches) = self.lines(&chains, &premises)?;
        let holds = |size: &i64| shown.reaches(claim, Index::Fixed(*size));
        let named = calls(&chains);
        let mut early =
            named
                .range(..=Index::Fixed(*latest_base))
                .filter_map(|index| match index {
                    Index::Fixed(size) => Some(*size),
                    Index::Shifted(_) => None,
                });
        if let Some(found) = early.rfind(holds) {
            let first = (i64::MIN..=found)
                .rev()
                .take_while(holds)
                .last()
                .unwrap_or(found);
            let end = (found..).find(|size| !holds(size)).unwrap_or(found);
            return Ok(ProvedBase {
                shown: first..end,
                reaches,
            });
        }
        Err(self.no_base(&chains))
    }

    fn step(&self, chains: &[Equations]) -> Result<ProvedStep, ProofError> {
        // "Recall that T(n) = 2T(n-1) + 1" may be in a letter of its own.
        let recalls = |chain: &Equations| chain.states_definition(self.recurrence);
        let mut all = Vec::from_iter(chains);
        let argument = self.without_remarks(&all);
        let own = argument.iter().filter(|chain| !recalls(chain));
        let letter = own
            .chain(&argument)
            .find_map(|chain| chain.letter)
            .unwrap_or('k');
        all.retain(|chain| chain.letter.is_none_or(|other| other == letter) || !recalls(chain));
        let chains = self.without_remarks(&all);
        let goal = self.goal(&chains);
        let premises = Premises {
            recurrence: self.recurrence,
            letter,
            goal,
            assumed: self.assumed(letter)?,
        };
        let Some(goal) = goal else {
            let unreadable = chains.iter().find_map(|chain| chain.unreadable.clone());
            return Err(unreadable.unwrap_or_else(|| self.no_step(&chains)));
        };
        let (shown, reaches) = self.lines(&all, &premises)?;
        if !shown.reaches(&self.recurrence.claim, Index::Shifted(goal)) {
            return Err(self.stops_short("step", &chains, Index::Shifted(goal), letter));
        }
        let values = chains.iter().flat_map(|chain| &chain.values);
        let hole = values
            .filter_map(|value| Some((value.hole?, value.side.line)))
            .max();
        Ok(ProvedStep {
            goal,
            letter,
            reaches,
            hole,
            least: self.least(chains[0].chain, letter),
        })
    }

    /// The shift at which the chains arrive at the claim, or failing that the highest they name.
    fn goal(&self, chains: &[&Equations]) -> Option<i64> {
        let mut joined = Joined::default();
        chains.iter().for_each(|chain| joined.add(&chain.values));
        let values = chains.iter().flat_map(|chain| &chain.values);
        let shifts: BTreeSet<i64> = values.flat_map(|value| value.form.shifts()).collect();
        let arrived = shifts
            .iter()
            .skip(1)
            .rfind(|&&shift| joined.reaches(&self.recurrence.claim, Index::Shifted(shift)));
        arrived.or(shifts.last()).copied()
    }

    fn assumed(&self, letter: char) -> Result<Vec<i64>, ProofError> {
        let mut shifts = Vec::new();
        for chain in &self.layout.assumptions {
            let assumption = Equations::read(&self.recurrence.notation, chain);
            match assumption.states_claim(self.recurrence) {
                Some(Index::Shifted(shift)) => {
                    // An assumption over a range, or in another letter, leaves the choice open.
                    if assumption.letter == Some(letter) && !words::bounds_a_letter(&chain.lead) {
                        shifts.push(shift);
                    }
                }
                _ => {
                    let question = format!(
                        "What does the claim say of {}?",
                        self.recurrence.call(Index::Shifted(0), letter)
                    );
                    let message =
                        "A step may assume the claim itself, for a general size, and nothing else.";
                    return Err(assumption.unreadable.unwrap_or_else(|| {
                        ProofError::new(chain.sides[0].line, message, question)
                    }));
                }
            }
        }
        Ok(shifts)
    }
}
