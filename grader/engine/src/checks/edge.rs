//! Finds out whether a wrong function is right everywhere but at one edge, such as the empty list.

use super::case::Case;
use super::exam::Exam;
use super::listing::cases_of_function;
use super::outcome::NotPassed;
use super::{doubts, trial};
use crate::exercise::Doubt;
use anyhow::Result;
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Edge {
    pub function: String,
    pub doubt: Doubt,
}

/// Each edge of a failing case away from which its function is right, unless the author has ruled on one.
pub fn only_edges(exam: &mut Exam, failing: &Case) -> Result<Vec<Edge>> {
    let (types, name) = (&exam.exercise.interface.types, &failing.function.name);
    let edges = doubts::edges(types, failing)?;
    if !failing.is_certain()
        || failing.is_authors
        || edges.iter().any(|edge| failing.counts(edge).is_some())
    {
        return Ok(Vec::new());
    }
    let (mut found, cases) = (Vec::new(), cases_of_function(exam, name)?);
    let (tried, remarks) = (exam.log.attempts.len(), exam.log.remarks.len());
    for doubt in edges {
        let mut others = Vec::new();
        for case in cases.iter().filter(|case| case.is_certain()) {
            others.extend((!doubts::edges(types, case)?.contains(&doubt)).then(|| case.clone()));
        }
        exam.caller.begin_check();
        match trial::run(exam, &others) {
            Ok(_) if !others.is_empty() => found.push(Edge {
                function: name.to_owned(),
                doubt,
            }),
            Err(NotPassed::Error(error)) => return Err(error),
            _ => {}
        }
    }
    // These runs are no part of the verdict.
    exam.log.attempts.truncate(tried);
    exam.log.remarks.truncate(remarks);
    Ok(found)
}
