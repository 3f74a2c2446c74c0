//! The stub's example tests, run against this solution.

extern crate solution18_divide as ex18_divide;

#[path = "../../../exercises/18_divide/tests/examples.rs"]
mod examples;
