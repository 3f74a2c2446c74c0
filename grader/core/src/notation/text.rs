//! A text to the lists that it can be read as.

use super::format::Shape;
use super::infer::{self, Priors};
use super::list::MoveList;
use super::reader::ListReader;
use super::source::ByteSource;
use crate::solver::PuzzleOptions;
use crate::text::composed;
use anyhow::Result;
use hanoi_kit::{Board, Rules};
use std::io::Read;
use std::rc::Rc;

/// The beginning of a text, kept so that it can be read again in another shape.
pub(crate) struct ListText {
    bytes: Vec<u8>,
    lines: Rc<[String]>,
    /// The beginning is all there is.
    pub whole: bool,
    names: Vec<String>,
    pegs: usize,
    alternates: bool,
    start: Option<Board>,
    /// The shape of the first reading.
    shape: Option<Shape>,
}

impl ListText {
    /// Reads a list in each shape that fits it, the likeliest first. There is one reading at least; it
    /// has no shape if the text has no moves. `hopeless` may end the reading of a very long list.
    pub fn read(
        input: impl Read,
        options: &PuzzleOptions,
        shape: Option<&str>,
        hopeless: &dyn Fn(&MoveList) -> bool,
    ) -> Result<(ListText, Vec<Result<MoveList>>)> {
        let (names, pegs) = (options.given_names()?, options.names()?.len());
        let source = ByteSource::open(input)?;
        let mut lines = source.head_lines()?;
        if source.rest.is_some() && lines.len() > 1 {
            lines.pop();
        }
        let start = options.start.as_ref().map(|start| {
            let (start, pegs) = (Some(start.clone()), options.pegs.clone());
            PuzzleOptions {
                start,
                pegs,
                ..PuzzleOptions::default()
            }
            .puzzle()
        });
        let mut text = ListText {
            bytes: source.head,
            lines: lines.into(),
            whole: source.rest.is_none(),
            names: names.unwrap_or_default(),
            pegs,
            alternates: pegs == 3 && options.rules()? == Rules::Classic,
            start: start.transpose()?.map(|puzzle| puzzle.start().clone()),
            shape: None,
        };
        let mut shapes = match shape {
            Some(shape) => {
                Vec::from_iter(infer::locate(&composed(shape), &text.lines, text.priors())?)
            }
            None => infer::infer(&text.lines, text.priors()),
        };
        let (reader, bytes) = (text.reader(hopeless), &text.bytes[..]);
        let lists = match source.rest {
            // A list this long leaves no doubt that matters, and cannot be read twice.
            Some(rest) => {
                shapes = Vec::from_iter(shapes.pop());
                vec![reader.read(shapes.first(), bytes.chain(rest))]
            }
            None if shapes.is_empty() => vec![reader.read(None, bytes)],
            None => (shapes.iter().map(|shape| reader.read(Some(shape), bytes))).collect(),
        };
        text.shape = shapes.into_iter().next();
        Ok((text, lists))
    }

    /// The beginning's whole lines in a stated shape, or else as they were first read.
    pub fn reread(&self, shape: Option<&str>) -> Option<MoveList> {
        let located = shape.map(|shape| infer::locate(shape, &self.lines, self.priors()));
        let located = located.transpose().ok()?;
        let last_break = memchr::memrchr(b'\n', &self.bytes).filter(|_| !self.whole);
        let bytes = &self.bytes[..last_break.unwrap_or(self.bytes.len())];
        let shape = located.as_ref().unwrap_or(&self.shape).as_ref()?;
        self.reader(&|_| false).read(Some(shape), bytes).ok()
    }

    /// The text from this line on, as it was first read.
    pub fn reread_from(&self, line: u64) -> Option<MoveList> {
        let skipped = line.checked_sub(2)?;
        let at = memchr::memchr_iter(b'\n', &self.bytes).nth(skipped as usize)?;
        let rest = std::io::repeat(b'\n')
            .take(skipped)
            .chain(&self.bytes[at..]);
        self.reader(&|_| false).read(self.shape.as_ref(), rest).ok()
    }

    /// Other shapes that the text could have, each once. `list` is its first reading, if that got to the end.
    pub fn rivals(&self, list: Option<&MoveList>) -> Vec<String> {
        let Some(shape) = &self.shape else {
            return vec![];
        };
        let read = list.map_or_else(|| shape.text(), MoveList::wordings);
        let mut seen = std::collections::HashSet::new();
        let mut rivals = infer::rivals(&self.lines, self.priors(), shape, &read);
        rivals.retain(|rival| seen.insert(rival.clone()));
        rivals
    }

    pub fn shape(&self) -> Option<String> {
        self.shape.as_ref().map(Shape::text)
    }

    fn priors(&self) -> Priors<'_> {
        Priors {
            names: &self.names,
            pegs: self.pegs,
            alternates: self.alternates,
            whole: self.whole,
        }
    }

    fn reader<'a>(&'a self, hopeless: &'a dyn Fn(&MoveList) -> bool) -> ListReader<'a> {
        let quotable = self.whole || self.lines.len() > 1;
        ListReader {
            names: &self.names,
            start: self.start.as_ref(),
            head: if quotable {
                Rc::clone(&self.lines)
            } else {
                Rc::default()
            },
            hopeless,
        }
    }
}
