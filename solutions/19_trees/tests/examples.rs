//! The stub's example tests, run against this solution.

extern crate solution19_trees as ex19_trees;

#[path = "../../../exercises/19_trees/tests/examples.rs"]
mod examples;
