//! Reading a whole text in one shape.

use super::boards::{self, Boards};
use super::cache::Cache;
use super::format::{MoveFormat, Shape};
use super::list::{Gives, MoveList};
use super::pieces::{Cut, Cutter};
use super::remarks::{Sort, damaged};
use super::source::{Chunks, SLACK, clean};
use super::stray::Stray;
use super::tape::TapeMove;
use super::template::{MoveFields, Slot, SlotRole, Template};
use super::token::{Lexer, MOST_TOKENS, whole};
use super::words::{self, Meaning};
use anyhow::{Context, Result, anyhow, bail, ensure};
use hanoi_kit::Board;
use std::io::Read;
use std::rc::Rc;

/// A list this long is looked at before its end, in case it has none.
const FIRST_LOOK: u64 = 1 << 25;
/// The most lines in a row that may hold no move.
const LONGEST_GAP: u64 = 1_000_000;
/// The most wordings of a move that are kept for naming the shape.
const MOST_WORDINGS: usize = 8;

pub struct ListReader<'a> {
    pub names: &'a [String],
    /// Where a list of boards starts, if that is known.
    pub start: Option<&'a Board>,
    pub head: Rc<[String]>,
    /// Says of the beginning of a very long list that the rest cannot matter.
    pub hopeless: &'a dyn Fn(&MoveList) -> bool,
}

/// What a line was, for the cache. An `Unrepeatable` one must be read afresh each time.
enum LineMeaning {
    Move { entry: TapeMove, numbered: bool },
    Nothing,
    Unrepeatable,
}

impl ListReader<'_> {
    pub fn read(&self, shape: Option<&Shape>, input: impl Read) -> Result<MoveList> {
        let (text, gives) = match shape {
            None => ("", Gives::Pegs),
            Some(Shape::Boards(_)) => ("boards", Gives::Pegs),
            Some(Shape::Moves(format)) => (&*format.template.text, format.template.gives()),
        };
        let mut list = MoveList::new(text, gives, Rc::clone(&self.head));
        let read = match shape {
            None => self.lines(input, &mut list, remark),
            Some(&Shape::Boards(pegs)) => self.boards(input, &mut list, pegs),
            Some(Shape::Moves(format)) => self.moves(input, &mut list, format),
        };
        let read = read.and_then(|()| match list.abandoned {
            true => Ok(()),
            false => list.remarks.finish(list.tape.moves()),
        });
        match read {
            Ok(()) => Ok(list),
            Err(error) if shape.is_none() => Err(error),
            Err(error) => Err(anyhow!(
                "{error:#}{}",
                list.account_up_to(list.tape.last_line())
            )),
        }
    }

    fn boards(&self, input: impl Read, list: &mut MoveList, pegs: usize) -> Result<()> {
        let mut boards = Boards::new(pegs, self.start);
        self.lines(input, list, |list, line, text| {
            match boards.take(list, line, text)? {
                true => Ok(LineMeaning::Unrepeatable),
                false => remark(list, line, text),
            }
        })?;
        if list.abandoned {
            Ok(())
        } else {
            boards.finish()
        }
    }

    fn moves(&self, input: impl Read, list: &mut MoveList, format: &MoveFormat) -> Result<()> {
        list.others = format
            .others
            .iter()
            .map(|other| other.text.clone())
            .collect();
        list.guessed = format.guessed;
        let mut stanza = Stanza::default();
        let lexer = format.lexer(self.names);
        let mut cutter = Cutter::new(format.cut, lexer);
        let pictured =
            |text: &str| boards::is_drawing(text) || !format.stated && boards::is_row(text);
        self.lines(input, list, |list, line, text| {
            let mut meaning = LineMeaning::Unrepeatable;
            if format.illustrated && pictured(text) {
                return Ok(LineMeaning::Nothing);
            }
            if matches!(format.cut, Cut::Stanzas(_)) {
                stanza.feed(list, format, lexer, line, text)?;
                return Ok(LineMeaning::Unrepeatable);
            }
            let is_move = |piece: &str| format.read(&lexer.first(MOST_TOKENS + 1, piece)).is_some();
            if cutter.would_shred(text, is_move) {
                return take_piece(list, format, lexer, line, text);
            }
            cutter.feed(line, text, |line, piece| {
                meaning = take_piece(list, format, lexer, line, piece.trim())?;
                Ok(())
            })?;
            Ok(if format.cut == Cut::Lines {
                meaning
            } else {
                LineMeaning::Unrepeatable
            })
        })?;
        if !list.abandoned {
            cutter.finish()?;
            stanza.finish(list, format, lexer)?;
        }
        let is_number = |text: &str| text.parse::<u32>().is_ok();
        for name in list
            .names
            .iter_mut()
            .filter(|name| is_number(&name.text) && !self.names.contains(&name.text))
        {
            name.text.insert_str(0, format.template.peg_prefix());
        }
        Ok(())
    }

    /// Gives `take` each line that the cache does not know.
    fn lines(
        &self,
        input: impl Read,
        list: &mut MoveList,
        mut take: impl FnMut(&mut MoveList, u64, &str) -> Result<LineMeaning>,
    ) -> Result<()> {
        let (mut chunks, mut cache) = (Chunks::new(input), Cache::new());
        let (mut line, mut next_look) = (0, FIRST_LOOK);
        let (mut moves, mut line_at_last_move) = (0, 0);
        while let Some(mut chunk) = chunks.next(line + 1)? {
            loop {
                chunk = &chunk[cache.replay(chunk, &mut line, &mut list.tape)?..];
                let Some(end) = memchr::memchr(b'\n', &chunk[..chunk.len() - SLACK]) else {
                    break;
                };
                let bytes;
                (bytes, chunk) = chunk.split_at(end + 1);
                line += 1;
                match take(list, line, &clean(bytes, line)?)? {
                    LineMeaning::Move { entry, numbered } => {
                        cache.remember(bytes, Some(entry), numbered)
                    }
                    // Before the first move a line can be a title, and later be damage.
                    LineMeaning::Nothing if list.tape.moves() > 0 => {
                        cache.remember(bytes, None, false)
                    }
                    _ => {}
                }
            }
            if list.tape.moves() > moves {
                (moves, line_at_last_move) = (list.tape.moves(), line);
            }
            let idle = line - line_at_last_move > LONGEST_GAP;
            if moves >= next_look || idle && list.broken.is_some() {
                next_look *= 4;
                list.abandoned = (self.hopeless)(list);
                if list.abandoned {
                    break;
                }
            }
            ensure!(
                !idle,
                "more than {LONGEST_GAP} lines in a row hold no move, up to line {line}"
            );
        }
        Ok(())
    }
}

/// The lines so far of a move that takes several.
#[derive(Default)]
struct Stanza {
    line: u64,
    text: String,
}

impl Stanza {
    fn feed(
        &mut self,
        list: &mut MoveList,
        format: &MoveFormat,
        lexer: Lexer,
        line: u64,
        text: &str,
    ) -> Result<()> {
        let tokens = |text| lexer.first(2 * MOST_TOKENS, text);
        let is_whole = |text| format.read(&tokens(text)).is_some();
        let begins = |text| {
            let tokens = tokens(text);
            !tokens.is_empty() && format.template.begins_with(&tokens)
        };
        let joined = format!("{} {text}", self.text);
        // The first line may follow a prompt.
        let is_first = list.tape.moves() == 0 && self.text.is_empty();
        let answer = text.rsplit_once([':', '?']).filter(|_| is_first);
        if begins(&joined) || is_whole(&joined) {
            if self.text.is_empty() {
                self.line = line;
            }
            self.text.clone_from(&joined);
        } else if begins(text) {
            self.finish(list, format, lexer)?;
            (self.line, self.text) = (line, text.to_owned());
        } else if let Some((_, answer)) = answer.filter(|(_, answer)| begins(answer)) {
            (self.line, self.text) = (line, answer.to_owned());
        } else {
            take_piece(list, format, lexer, line, text)?;
        }
        if is_whole(&self.text) {
            self.finish(list, format, lexer)?;
        }
        Ok(())
    }

    fn finish(&mut self, list: &mut MoveList, format: &MoveFormat, lexer: Lexer) -> Result<()> {
        let Stanza { line, text } = std::mem::take(self);
        // A move in other words may have come between its lines.
        let line = line.max(list.tape.last_line());
        take_piece(list, format, lexer, line, text.trim()).map(drop)
    }
}

fn remark(list: &mut MoveList, line: u64, text: &str) -> Result<LineMeaning> {
    if !text.contains(char::is_alphanumeric) {
        return Ok(LineMeaning::Nothing);
    }
    list.remarks
        .note(line, text, list.tape.moves(), Sort::Text)?;
    Ok(if list.remarks.is_spent(text) {
        LineMeaning::Nothing
    } else {
        LineMeaning::Unrepeatable
    })
}

fn take_piece(
    list: &mut MoveList,
    format: &MoveFormat,
    lexer: Lexer,
    line: u64,
    text: &str,
) -> Result<LineMeaning> {
    let tokens = lexer.first(2 * MOST_TOKENS, text);
    if let Some(fields) = format.read(&tokens) {
        let entry = record(list, fields, line)?;
        let mut slots = format.template.slots.iter().zip(&tokens);
        let first_digits =
            slots.find(|(_, token)| token.text.contains(|mark: char| mark.is_ascii_digit()));
        let numbered = matches!(first_digits, Some((Slot::Value(SlotRole::Step, _), _)));
        let numbered =
            numbered && (format.others.is_empty() || format.template.read(&tokens).is_some());
        return Ok(LineMeaning::Move { entry, numbered });
    }
    if tokens.is_empty() {
        return Ok(LineMeaning::Nothing);
    }
    let moves = list.tape.moves();
    match format.stray(text, &tokens, moves == 0) {
        Stray::Beside => {
            list.remarks.pass_over(line);
            return Ok(LineMeaning::Nothing);
        }
        Stray::Reworded(roles) => {
            let template = Template::of(text, &tokens, &roles);
            let fields = template
                .read(&tokens)
                .with_context(|| damaged(line, text))?;
            let (entry, numbered) = (record(list, fields, line)?, false);
            if list.others.len() < MOST_WORDINGS && !list.others.contains(&template.text) {
                list.others.push(template.text);
            }
            return Ok(LineMeaning::Move { entry, numbered });
        }
        Stray::Prompted(at, fields) => {
            list.remarks
                .note(line, &text[..tokens[at].at], moves, Sort::Prompt)?;
            list.remarks.passed_over.retain(|&other| other != line);
            record(list, fields, line)?;
        }
        Stray::Number => list.remarks.note(line, text, moves, Sort::Suspect)?,
        Stray::Remark => return remark(list, line, text),
        Stray::Damaged => bail!(damaged(line, text)),
    }
    Ok(LineMeaning::Unrepeatable)
}

fn record(list: &mut MoveList, fields: MoveFields, line: u64) -> Result<TapeMove> {
    let from = fields
        .from
        .map_or(Ok(0), |name| list.name(whole(name), line))?;
    let to = match list.gives {
        Gives::Direction => words::means(fields.to, &[Meaning::Rightward]).into(),
        _ => list.name(whole(fields.to), line)?,
    };
    let entry = TapeMove::new(from, to, fields.disk).with_context(|| format!("line {line}"))?;
    list.tape.push(entry, line)?;
    Ok(entry)
}
