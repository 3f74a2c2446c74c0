//! The stub's example tests, run against this solution.

extern crate solution21_memo as ex21_memo;

#[path = "../../../exercises/21_memo/tests/examples.rs"]
mod examples;
