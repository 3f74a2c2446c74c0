//! How many of a function's cases test little: those that get one answer, and those on which the solution does not recurse.

use crate::exercise::Recorded;
use crate::interface::{Signature, Type};
use std::collections::BTreeMap;

pub struct Triviality {
    pub cases: usize,
    /// How many take the solution no smaller call.
    pub unrecursed: usize,
    /// The commonest answer, and how many get it.
    pub commonest: Vec<u8>,
    pub alike: usize,
    /// One of only two answers is bound to be common.
    is_yes_or_no: bool,
}

impl Triviality {
    pub fn of<'a>(function: &Signature, cases: impl Iterator<Item = &'a Recorded>) -> Triviality {
        let (mut counts, mut unrecursed) = (BTreeMap::<&[u8], usize>::new(), 0);
        for case in cases {
            *counts.entry(&case.answer).or_default() += 1;
            unrecursed += usize::from(case.effort.calls == 0);
        }
        let cases = counts.values().sum();
        let commonest = counts.into_iter().max_by_key(|(_, count)| *count);
        let (commonest, alike) = commonest.unwrap_or_default();
        Triviality {
            cases,
            unrecursed,
            commonest: commonest.to_vec(),
            alike,
            is_yes_or_no: function.answer() == Type::Bool,
        }
    }

    /// The answer to more than half of the cases, if there is one.
    pub(super) fn usual_answer(self) -> Option<Vec<u8>> {
        self.alike_is_above(50).then_some(self.commonest)
    }

    pub fn seldom_recurses(&self) -> bool {
        2 * self.unrecursed > self.cases
    }

    pub fn is_one_sided(&self) -> bool {
        self.alike > 1 && self.alike_is_above(if self.is_yes_or_no { 80 } else { 50 })
    }

    fn alike_is_above(&self, percent: usize) -> bool {
        100 * self.alike > percent * self.cases
    }

    fn has_variety(&self) -> bool {
        !self.alike_is_above(if self.is_yes_or_no { 60 } else { 30 })
    }

    fn ever_recurses(&self) -> bool {
        self.unrecursed < self.cases
    }

    /// Whether so few are trivial that no more cases are called for.
    pub(super) fn is_low(&self) -> bool {
        self.has_variety() && (!self.ever_recurses() || 10 * self.unrecursed <= 3 * self.cases)
    }

    /// Whether a further case would make the cases less trivial.
    pub(super) fn is_lessened_by(&self, case: &Recorded) -> bool {
        (case.effort.calls > 0 || !self.ever_recurses())
            && (self.has_variety() || case.answer != self.commonest)
    }
}
