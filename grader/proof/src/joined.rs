//! What chains show when they are put together.

use crate::equation::Evaluated;
use crate::form::{Index, NormalForm};
use crate::form_error::FormError;
use crate::recurrence::Formula;
use num_traits::Zero;

/// Sides that chains have joined, directly or by meeting in the middle.
#[derive(Default)]
pub struct Joined<'a> {
    groups: Vec<Vec<&'a Evaluated<'a>>>,
    /// The equations, each solved for a call. No value holds a call that is solved before it.
    solved: Vec<(Index, NormalForm)>,
}

impl<'a> Joined<'a> {
    pub fn add(&mut self, values: &'a [Evaluated<'a>]) {
        let meets = |group: &mut Vec<&Evaluated>| {
            group
                .iter()
                .any(|old| values.iter().any(|new| old.form == new.form))
        };
        let met = self.groups.extract_if(.., meets).flatten();
        let group = met.chain(values).collect();
        self.groups.push(group);
        for pair in values.windows(2) {
            let gap = pair[0].form.minus(&pair[1].form);
            let news = gap.and_then(|gap| self.substituted(&gap));
            self.solved.extend(news.ok().and_then(|news| news.solved()));
        }
    }

    fn pairs(&self) -> impl Iterator<Item = (&Evaluated<'a>, &Evaluated<'a>)> {
        let groups = self.groups.iter();
        groups.flat_map(|group| {
            group
                .iter()
                .flat_map(move |a| group.iter().map(move |b| (*a, *b)))
        })
    }

    /// The form with every call that the chains have worked out replaced by what they found. It is
    /// zero if `form = 0` follows from them by algebra alone.
    pub fn substituted(&self, form: &NormalForm) -> Result<NormalForm, FormError> {
        self.solved
            .iter()
            .try_fold(form.clone(), |form, (call, value)| {
                form.replacing(&|index| {
                    Ok(if index == *call {
                        value.clone()
                    } else {
                        NormalForm::call(index)
                    })
                })
            })
    }

    /// The lowest shift that the chains have said anything of.
    pub fn lowest_shift(&self) -> Option<i64> {
        let shifts = |(call, value): &(Index, NormalForm)| {
            [NormalForm::call(*call).shifts(), value.shifts()].concat()
        };
        self.solved.iter().flat_map(shifts).min()
    }

    /// Whether two joined sides are, term for term, the two sides of the claim at an index.
    pub fn reaches(&self, claim: &Formula, index: Index) -> bool {
        let Ok([left, right]) = claim.terms(index) else {
            return false;
        };
        let slopes = |term: &NormalForm| term.linear().is_some_and(|(slope, _)| !slope.is_zero());
        let pools = left.iter().chain(&right).any(slopes);
        let wanted = outline(&left, &right, pools);
        let mut pairs = self.pairs();
        pairs.any(|(a, b)| {
            a.form.calls().contains(&index)
                && wanted.is_some()
                && outline(&a.terms, &b.terms, pools) == wanted
        })
    }
}

/// The terms of `left - right`, sorted. Those like `k` and `2` may be pooled, since a claim's `n + 2`
/// is as well written `k + 3` as `(k+1) + 2`.
pub fn outline(left: &[NormalForm], right: &[NormalForm], pools: bool) -> Option<Vec<NormalForm>> {
    let all = left
        .iter()
        .cloned()
        .chain(right.iter().map(NormalForm::negated));
    let (pooled, mut terms): (Vec<_>, Vec<_>) =
        all.partition(|term| pools && term.linear().is_some());
    terms.push(
        pooled
            .iter()
            .try_fold(NormalForm::default(), NormalForm::plus)
            .ok()?,
    );
    terms.sort();
    Some(terms)
}
