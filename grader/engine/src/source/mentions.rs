//! The names and literals that a piece of source uses.

use super::place::Place;
use std::collections::BTreeSet;

/// What a function uses, itself or through the other items of its files.
#[derive(Default)]
pub struct Reached {
    /// Each use of a name that the files do not declare, the nearest first.
    pub foreign: Vec<Use>,
    pub literals: BTreeSet<Literal>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Literal {
    Number(u128),
    Text(String),
}

#[derive(Clone)]
pub struct Use {
    pub name: String,
    pub place: Place,
    /// Whether it is in an assertion or in what is printed.
    pub is_aside: bool,
}

/// What a solution's code says of the inputs on which it may change its behaviour.
#[derive(Default)]
pub struct Mentions {
    pub letters: Vec<char>,
    pub numbers: Vec<i128>,
    /// Whether it goes through text by letters, and not by bytes.
    pub reads_letters: bool,
}
