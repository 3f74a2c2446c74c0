//! Keeps the solution's accidents out of the cases.
//!
//! That a solution happens to answer a case does not make the case fair. Where it fails on one
//! input of some kind, the whole kind is outside its domain.

use super::domain::{Answered, Domain, weight};
use crate::checks::quirks::{Quirk, QuirkKind, Quirks};
use crate::interface::Value;
use crate::run::UNMET;
use crate::text::clipped;
use crate::wire::{Cause, End};

/// A case is tiny if its numbers and its weight are within these. No limit of size can explain a failure there.
const TINY_NUMBER: u128 = 6;
const TINY_WEIGHT: u64 = 40;
/// A solution that overflows may give answers within this factor of its largest only by luck.
const BRINK: u128 = 16;
/// Answers below this are nowhere near the end of a 32-bit type, whatever it is that overflows.
pub const LARGE_ANSWER: u128 = 1 << 27;

/// The candidates that the solution did not answer.
#[derive(Default)]
pub struct Refusals {
    all: Vec<Unanswered>,
}

struct Unanswered {
    quirks: Quirks,
    cause: Reason,
    weight: u64,
    is_tiny: bool,
    is_underflow: bool,
    /// Such as "`f(0)` runs long".
    account: String,
}

#[derive(PartialEq, Eq)]
enum Reason {
    /// The line, and the message without its numbers.
    Panic(u32, String),
    Overflow,
    NoEnd,
    /// The author's own `requires`, which says exactly what it leaves out.
    Unmet,
}

/// The inputs that have all of these quirks, on one of which the solution fails.
#[derive(Clone)]
pub struct Outside {
    quirks: Quirks,
    account: String,
}

impl Refusals {
    pub fn note(&mut self, domain: &Domain, case: &[Value], call: &str, end: &End, panics: &str) {
        let (cause, fate) = match end {
            End::Panicked { message, .. } if message == UNMET => {
                (Reason::Unmet, "does not meet `requires`".to_owned())
            }
            End::Panicked { message, line, .. } => {
                let message = message.lines().next().unwrap_or_default();
                let cause = match end.is_overflow() {
                    true => Reason::Overflow,
                    false => Reason::Panic(*line, message.replace(char::is_numeric, "")),
                };
                (cause, format!("{panics} ({message})"))
            }
            End::Misfit { shown } => {
                let fate = format!("gives {}, which is of another type", clipped(shown, 40));
                (Reason::Panic(0, String::new()), fate)
            }
            End::Returned { .. } => (
                Reason::NoEnd,
                "gives an answer that is too large, or no number".to_owned(),
            ),
            _ => (Reason::NoEnd, "runs long".to_owned()),
        };
        let parameters = domain.function.parameters.iter().zip(case);
        let mut numbers =
            parameters.flat_map(|(parameter, value)| domain.types.numbers(&parameter.kind, value));
        self.all.push(Unanswered {
            quirks: domain.quirks(case),
            weight: weight(case),
            is_tiny: weight(case) <= TINY_WEIGHT
                && numbers.all(|n| n.unsigned_abs() <= TINY_NUMBER),
            is_underflow: end.cause() == Some(&Cause::Underflow),
            account: format!("`{call}` {fate}"),
            cause,
        });
    }

    pub fn first(&self) -> Option<&str> {
        Some(&self.all.first()?.account)
    }

    /// The kinds of input that are outside the domain.
    ///
    /// A failing input has many quirks that had no part in its failure. So among the inputs that fail
    /// in one way, only the least sets of quirks are blamed. If an ordinary input fails that way too, none is.
    pub fn outside(&self) -> Vec<Outside> {
        let mut causes: Vec<&Reason> = Vec::new();
        for refusal in self.all.iter().filter(|unanswered| unanswered.is_tiny) {
            if refusal.cause != Reason::Unmet && !causes.contains(&&refusal.cause) {
                causes.push(&refusal.cause);
            }
        }
        let blamed = causes.into_iter().flat_map(|cause| {
            let is_telling =
                |unanswered: &&Unanswered| unanswered.is_tiny || matches!(cause, Reason::Panic(..));
            let alike = self
                .all
                .iter()
                .filter(|unanswered| unanswered.cause == *cause);
            least(alike.filter(is_telling), |_| true)
        });
        let mut blamed: Vec<Outside> = blamed.filter(|kind| !kind.quirks.is_empty()).collect();
        for kind in &mut blamed {
            self.drop_needless_zeros(kind);
            let alike = self.all.iter().filter(|unanswered| {
                unanswered.cause != Reason::Unmet && kind.holds(&unanswered.quirks)
            });
            let plainest = alike.min_by_key(|unanswered| {
                (
                    unanswered.weight + 4 * unanswered.quirks.len() as u64,
                    unanswered.weight,
                )
            });
            kind.account = plainest
                .map(|unanswered| unanswered.account.clone())
                .unwrap_or_default();
        }
        without_supersets(blamed)
    }

    /// Tiny inputs are full of zeros. One shares the blame only if the other quirks never fail without it, as with 0 to a negative power.
    fn drop_needless_zeros(&self, kind: &mut Outside) {
        let others: Quirks = kind
            .quirks
            .iter()
            .copied()
            .filter(|quirk| !quirk.is_least())
            .collect();
        let alike = || {
            let tiny = self.all.iter().filter(|unanswered| unanswered.is_tiny);
            tiny.filter(|unanswered| {
                unanswered.cause != Reason::Unmet && others.is_subset(&unanswered.quirks)
            })
        };
        let is_needed = |quirk: &Quirk| {
            quirk.kind == QuirkKind::Zero
                && alike().all(|unanswered| unanswered.quirks.contains(quirk))
        };
        if !others.is_empty() {
            kind.quirks
                .retain(|quirk| !quirk.is_least() || is_needed(quirk));
        }
    }

    /// The kinds of input that are sometimes too large for the solution.
    fn too_large(&self) -> Vec<Outside> {
        // A subtraction that fails only for large numbers has outgrown its type, as a sum may.
        let is_outgrown = |unanswered: &Unanswered| {
            let mut alike = self
                .all
                .iter()
                .filter(|other| other.cause == unanswered.cause);
            unanswered.is_underflow
                && alike.all(|other| other.quirks.iter().any(|quirk| quirk.is_of_size()))
        };
        let is_of_size = |unanswered: &&Unanswered| {
            (matches!(unanswered.cause, Reason::Overflow | Reason::NoEnd)
                || is_outgrown(unanswered))
                && unanswered.quirks.iter().any(|quirk| quirk.is_of_size())
        };
        least(self.all.iter().filter(is_of_size), Quirk::is_of_size)
    }
}

/// The least sets among these refusals' quirks.
fn least<'a>(
    refusals: impl Iterator<Item = &'a Unanswered>,
    is_relevant: fn(Quirk) -> bool,
) -> Vec<Outside> {
    let kinds = refusals.map(|refusal| Outside {
        quirks: refusal
            .quirks
            .iter()
            .copied()
            .filter(|quirk| is_relevant(*quirk))
            .collect(),
        account: String::new(),
    });
    without_supersets(kinds.collect())
}

fn without_supersets(mut kinds: Vec<Outside>) -> Vec<Outside> {
    kinds.sort_by_key(|kind| kind.quirks.len());
    let mut least: Vec<Outside> = Vec::new();
    for kind in kinds {
        if !least.iter().any(|lesser| lesser.holds(&kind.quirks)) {
            least.push(kind);
        }
    }
    least
}

impl Outside {
    pub fn holds(&self, quirks: &Quirks) -> bool {
        self.quirks.is_subset(quirks)
    }

    pub fn quirks(&self) -> impl Iterator<Item = Quirk> {
        self.quirks.iter().copied()
    }

    /// Such as "negative coins, since `count(1, [-1])` runs long".
    pub fn describe(&self, domain: &Domain) -> String {
        // What is past the end is also no index, which need not be said twice.
        let is_implied = |quirk: &&Quirk| match quirk.kind {
            QuirkKind::NoIndex(extent) => self.quirks.contains(&Quirk {
                kind: QuirkKind::PastTheEnd(extent),
                ..**quirk
            }),
            _ => false,
        };
        let quirks = self.quirks.iter().filter(|quirk| !is_implied(quirk));
        let quirks: Vec<String> = quirks
            .map(|quirk| quirk.describe(domain.function))
            .collect();
        format!("{}, since {}", quirks.join(" with "), self.account)
    }
}

/// For each case, whether it is so large that the solution fails on others like it.
pub fn far(domain: &Domain, refusals: &Refusals, cases: &[Answered]) -> Vec<bool> {
    let too_large = refusals.too_large();
    let magnitude = |recorded| {
        let numbers = domain.numbers_of_answer(recorded).into_iter();
        numbers.map(i128::unsigned_abs).max().unwrap_or(0)
    };
    let overflows = refusals
        .all
        .iter()
        .any(|unanswered| unanswered.cause == Reason::Overflow)
        && !domain.is_bounded();
    let largest = cases.iter().map(|(_, recorded)| magnitude(recorded)).max();
    let is_far = |&(values, recorded): &(&[Value], _)| {
        let quirks = domain.unstated(values);
        too_large.iter().any(|kind| kind.holds(&quirks))
            || overflows
                && largest.is_some_and(|largest| {
                    largest >= LARGE_ANSWER && magnitude(recorded) > largest / BRINK
                })
    };
    cases.iter().map(is_far).collect()
}
