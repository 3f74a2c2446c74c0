//! The stub's example tests, run against this solution.

extern crate solution20_backtracking as ex20_backtracking;

#[path = "../../../exercises/20_backtracking/tests/examples.rs"]
mod examples;
