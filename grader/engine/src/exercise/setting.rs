//! What an exercise is loaded with, beyond its own files.

use super::package::Package;
use crate::language::Language;

pub struct Setting {
    pub language: &'static dyn Language,
    /// The Markdown of a chapter of the book, by a name such as `03_solve`.
    pub chapter: fn(&str) -> Option<&'static str>,
    /// The files of one of the course's exercises, by its id.
    pub package: fn(&str) -> Package,
}
