//! Holds the work that a call did against the limits that its check states.

use super::case::{Case, Flaw, Want};
use super::failure::Kind;
use super::values;
use crate::exercise::Measure;
use crate::runner::interface::{Types, Value};
use crate::runner::wire::{Answer, End};

pub struct Excess {
    pub measure: Measure,
    made: u64,
    most: u64,
}

/// The first limit that a call has passed, whether it returned or was stopped.
pub fn excess(types: &Types, case: &Case, answer: &Answer) -> Option<Excess> {
    let (Want::Answer(recorded), End::Returned { .. } | End::OutOfTime { .. }) =
        (&case.want, &answer.end)
    else {
        return None;
    };
    let size = |name: &str| {
        let values = values::arguments(types, case.function, recorded).unwrap_or_default();
        match case
            .function
            .parameters
            .iter()
            .zip(values)
            .find(|it| it.0.name == name)
        {
            Some((_, Value::Integer(number))) => number.unsigned_abs(),
            Some((parameter, value)) => types.length(&parameter.kind, &value) as u128,
            None => 0,
        }
    };
    let (counts, [steps, calls, depth]) = (answer.counts, recorded.work);
    case.check.settings.limits().find_map(|(measure, bound)| {
        // The recursive counts leave out the first call.
        let (made, solutions) = match measure {
            Measure::Levels => (counts.levels + 1, depth + 1),
            Measure::Depth => (counts.recursive_depth + 1, depth + 1),
            Measure::Calls => (counts.recursive_calls + 1, calls + 1),
            Measure::Steps => (counts.steps, steps),
        };
        let most = bound.of(solutions, size);
        (made > most).then_some(Excess {
            measure,
            made,
            most,
        })
    })
}

impl Excess {
    pub fn is_of_depth(&self) -> bool {
        matches!(self.measure, Measure::Levels | Measure::Depth)
    }

    /// For a call that is otherwise right so far.
    pub fn flaw(&self, case: &Case, answer: &Answer) -> Flaw {
        let (made, most, call) = (self.made, self.most, &case.call);
        let (kind, work) = match self.measure {
            Measure::Levels | Measure::Depth => (Kind::RunawayRecursion, "its calls go"),
            Measure::Calls | Measure::Steps => (Kind::Timeout, "takes"),
        };
        let unit = match self.measure {
            Measure::Levels | Measure::Depth => "deep",
            Measure::Calls => "calls",
            Measure::Steps => "steps",
        };
        let message = match answer.end {
            End::Returned { .. } => format!(
                "`{call}` gives the right answer, but {work} {made} {unit}, and the limit for this case is {most}."
            ),
            _ => format!(
                "`{call}` was stopped, since {} more than {most} {unit}, the limit for this case.",
                work.replace("takes", "it takes")
            ),
        };
        Flaw::new(kind, message)
    }
}
