//! Division, powers, factorials and logarithms, wherever the result has a normal form.

use super::{FARTHEST_SHIFT, Index, NormalForm, Term};
use crate::budget::{self, too_large};
use crate::form_error::{BY_ZERO, FormError, NEGATIVE_FACTORIAL};
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

const LARGEST_NUMBER: i64 = 1_000_000_000;

const MIGHT_BE_ZERO: FormError = "it divides by something that might be zero. A divisor must be a product of numbers, powers, factorials and factors like `k + 1`";

fn small(number: &BigRational, most: i64) -> Result<i64, FormError> {
    let near = |number: &i64| (-most..=most).contains(number);
    number.to_i64().filter(near).ok_or_else(too_large)
}

impl NormalForm {
    /// The numbers `a` and `b`, if this is `a·k + b`.
    pub fn linear(&self) -> Option<(BigRational, BigRational)> {
        let mut rest = self.clone();
        let slope = rest.terms.remove(&Term::with(|term| term.degree = 1));
        Some((slope.unwrap_or_default(), rest.constant()?))
    }

    fn whole_linear(&self) -> Option<(BigRational, BigRational)> {
        self.linear()
            .filter(|(slope, offset)| slope.is_integer() && offset.is_integer())
    }

    /// The form as an index, if it is a whole number, or the letter plus one.
    pub fn index(&self) -> Result<Option<Index>, FormError> {
        Ok(match self.whole_linear() {
            Some((slope, offset)) if slope.is_zero() => {
                Some(Index::Fixed(small(&offset, LARGEST_NUMBER)?))
            }
            Some((slope, offset)) if slope.is_one() => {
                Some(Index::Shifted(small(&offset, FARTHEST_SHIFT)?))
            }
            _ => None,
        })
    }

    /// The highest whole number at which the form divides by zero.
    pub fn last_pole(&self) -> Result<Option<i64>, FormError> {
        let poles = self.terms.keys().flat_map(|term| &term.poles);
        let last = poles.filter(|pole| pole.is_integer()).max();
        last.map(|pole| small(pole, LARGEST_NUMBER)).transpose()
    }

    pub fn reciprocal(&self) -> Result<NormalForm, FormError> {
        let first = self.terms.keys().next().ok_or(BY_ZERO)?;
        let alike = |term: &Term| {
            term.calls.is_empty()
                && (&term.ratio, term.factorials) == (&first.ratio, first.factorials)
        };
        if !self.terms.keys().all(alike) {
            return Err(MIGHT_BE_ZERO);
        }
        let mut inverse = NormalForm::term(|term| {
            (term.ratio, term.factorials) = (first.ratio.recip(), -first.factorials)
        });
        // `rest` stays `self * inverse`, and loses a factor on each turn.
        let mut rest = self.times(&inverse)?;
        loop {
            if let Some(number) = rest.constant() {
                return Ok(inverse.scaled(&number.recip()));
            }
            let factor = match rest.terms.keys().find_map(|term| term.poles.first()) {
                Some(pole) => {
                    NormalForm::at(Index::Shifted(0)).minus(&NormalForm::rational(pole.clone()))?
                }
                None => {
                    let root = rest.root()?;
                    NormalForm::term(|term| term.poles.push(root))
                }
            };
            (rest, inverse) = (rest.times(&factor)?, inverse.times(&factor)?);
        }
    }

    /// A root of a polynomial. Unless it is a line, only the simplest fractions are tried.
    fn root(&self) -> Result<BigRational, FormError> {
        if let Some((slope, offset)) = self.linear() {
            return Ok(-offset / slope);
        }
        let tops = (0..=32).flat_map(|top| [-top, top]);
        for (top, bottom) in tops.flat_map(|top| (1..=4).map(move |bottom| (top, bottom))) {
            let root = BigRational::new(i64::into(top), i64::into(bottom));
            let mut sum = BigRational::zero();
            for (term, coefficient) in &self.terms {
                budget::spend()?;
                sum += root.pow(term.degree as i32) * coefficient;
            }
            if sum.is_zero() {
                return Ok(root);
            }
        }
        Err(MIGHT_BE_ZERO)
    }

    pub fn power(&self, exponent: &NormalForm) -> Result<NormalForm, FormError> {
        let (slope, offset) = exponent
            .whole_linear()
            .ok_or("an exponent must be a whole number, or like `k + 1` or `2k`")?;
        if slope.is_zero() {
            return self.raised(small(&offset, LARGEST_NUMBER)?);
        }
        if self.constant().is_none_or(|number| number.is_zero()) {
            return Err("only a number other than 0 can be raised to a letter");
        }
        let ratio = self.raised(small(&slope, LARGEST_NUMBER)?)?.constant();
        let growing =
            NormalForm::term(|term| term.ratio = ratio.expect("a number's power is a number"));
        growing.times(&self.raised(small(&offset, LARGEST_NUMBER)?)?)
    }

    fn raised(&self, exponent: i64) -> Result<NormalForm, FormError> {
        match exponent {
            ..0 => self.reciprocal()?.raised(-exponent),
            0 => Ok(NormalForm::number(1)),
            1 => Ok(self.clone()),
            _ => {
                let half = self.raised(exponent / 2)?;
                half.times(&half)?.times(&self.raised(exponent % 2)?)
            }
        }
    }

    pub fn factorial(index: Index) -> Result<NormalForm, FormError> {
        let (mut product, zero, last) = match index {
            Index::Fixed(..0) => return Err(NEGATIVE_FACTORIAL),
            Index::Fixed(last) => (NormalForm::number(1), Index::Fixed(0), last),
            Index::Shifted(last) => (
                NormalForm::term(|term| term.factorials = 1),
                Index::Shifted(0),
                last,
            ),
        };
        for more in 1..=last {
            product = product.times(&NormalForm::at(zero.plus(more)))?;
        }
        for less in last + 1..=0 {
            product = product.times(&NormalForm::at(zero.plus(less)).reciprocal()?)?;
        }
        Ok(product)
    }

    /// The logarithm of a form like `8 · 2^k`. `base` is at least 2.
    pub fn logarithm(&self, base: i64) -> Option<NormalForm> {
        let base = BigRational::from_integer(base.into());
        let exact = |number: &BigRational| {
            let is_small = *number < BigRational::one();
            let mut rest = if is_small {
                number.recip()
            } else {
                number.clone()
            };
            let mut count = 0;
            while rest >= base {
                budget::spend().ok()?;
                (rest, count) = (rest / &base, count + 1);
            }
            (rest.is_one() && number.is_positive())
                .then(|| NormalForm::number(if is_small { -count } else { count }))
        };
        let (term, coefficient) = self.terms.first_key_value()?;
        if self.terms.len() > 1 || *term != Term::with(|bare| bare.ratio = term.ratio.clone()) {
            return None;
        }
        let growth = exact(&term.ratio)?.times(&NormalForm::at(Index::Shifted(0)));
        growth.ok()?.plus(&exact(coefficient)?).ok()
    }

    /// The value of a form without calls, when its letter is `k`.
    pub fn value(&self, k: i64) -> Result<BigRational, FormError> {
        let mut sum = BigRational::zero();
        for (term, coefficient) in &self.terms {
            let mut product = NormalForm::number(k).raised(term.degree as i64)?;
            product = product.times(&NormalForm::rational(term.ratio.clone()).raised(k)?)?;
            if term.factorials != 0 {
                let factorial = NormalForm::factorial(Index::Fixed(k))?;
                product = product.times(&factorial.raised(term.factorials)?)?;
            }
            for pole in &term.poles {
                let divisor = NormalForm::number(k).minus(&NormalForm::rational(pole.clone()))?;
                product = product.times(&divisor.reciprocal()?)?;
            }
            sum += product.constant().unwrap_or_default() * coefficient;
        }
        Ok(sum)
    }
}
