//! Calls one function of the solution.

use super::domain::Domain;
use crate::checks::answers;
use crate::exercise::{Exercise, Recorded};
use crate::interface::Value;
use crate::run::{Allowance, Call, Program};
use anyhow::Result;
use std::time::Duration;

/// Once this many of a batch have run long, the rest are not tried.
const MOST_OVERRUNS: usize = 6;

pub struct Probe<'a> {
    pub exercise: &'a Exercise,
    pub domain: &'a Domain<'a>,
    pub program: &'a mut dyn Program,
    /// The name under which the program has the function.
    pub entry: &'a str,
    pub cpu: Duration,
}

impl Probe<'_> {
    pub fn call(&self, values: &[Value]) -> Call {
        let mut call = Call::of(self.exercise, self.domain.function, values);
        call.function = self.entry.to_owned();
        call
    }

    /// One of its calls, under the function's own name.
    pub fn shown(&self, call: &Call) -> String {
        call.to_string()
            .replacen(self.entry, &self.domain.function.name, 1)
    }

    /// What the solution makes of each case that it answers within so many steps.
    pub fn answers(&mut self, cases: &[Vec<Value>], steps: u64) -> Result<Vec<Option<Recorded>>> {
        let allowance = Allowance {
            steps,
            depth: self.exercise.language.scale().depth,
            ..Allowance::of(self.cpu)
        };
        let (mut all, mut overruns) = (Vec::new(), 0);
        for values in cases {
            let call = self.call(values);
            let answer = self.program.run(&call, allowance)?;
            all.push(answers::bytes(&call, &answer).map(|bytes| Recorded {
                arguments: call.bytes(),
                answer: bytes,
                effort: answer.counts.effort(),
                ..Recorded::default()
            }));
            overruns += usize::from(answer.end.is_exhaustion());
            if overruns == MOST_OVERRUNS {
                break;
            }
        }
        Ok(all)
    }
}
