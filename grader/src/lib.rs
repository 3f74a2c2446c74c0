//! The Hanoi course's grader on a real machine. `README.md` is the map; each module uses only those listed before it.

pub mod embedded;
pub mod files;
mod managed;
mod paths;
pub mod pool;
pub mod text;

mod html;
pub mod theme;

pub mod runner;

pub mod languages;

pub mod catalogue;

mod author;

pub mod report;

pub mod book;
pub mod workspace;

pub mod class;

pub mod cli;
