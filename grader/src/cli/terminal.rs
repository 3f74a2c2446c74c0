//! Drawing on the whole terminal and reading single keys, for `watch` and `play`.

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use hanoi_engine::report::style;
use std::io::{self, Write};
use std::time::Duration;

/// Dropping it gives the terminal back, even in a panic.
pub struct Terminal {
    drawn: Vec<String>,
}

impl Terminal {
    pub fn take_over() -> io::Result<Terminal> {
        terminal::enable_raw_mode()?;
        let taken = Terminal { drawn: Vec::new() };
        let (screen, no_wrap) = (terminal::EnterAlternateScreen, terminal::DisableLineWrap);
        execute!(io::stdout(), screen, no_wrap, cursor::Hide)?;
        Ok(taken)
    }

    /// Columns and rows.
    pub fn size(&self) -> (usize, usize) {
        match terminal::size() {
            Ok((columns @ 1.., rows @ 1..)) => (columns.into(), rows.into()),
            _ => (80, 24),
        }
    }

    /// Shows these lines from the top, unless they are showing already.
    pub fn draw(&mut self, lines: Vec<String>) -> io::Result<()> {
        if lines == self.drawn {
            return Ok(());
        }
        let is_plain = anstream::AutoStream::choice(&io::stdout()) == anstream::ColorChoice::Never;
        let mut out = io::BufWriter::new(io::stdout());
        queue!(
            out,
            cursor::MoveTo(0, lines.len() as u16),
            Clear(ClearType::FromCursorDown)
        )?;
        let (_, rows) = self.size();
        for (line, row) in lines.iter().take(rows).zip(0..) {
            queue!(out, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
            match is_plain {
                true => write!(out, "{}", style::plain(line))?,
                false => write!(out, "{line}")?,
            }
        }
        self.drawn = lines;
        out.flush()
    }

    /// The next key, if one is pressed in time. Ctrl-C and Ctrl-D arrive as `q`.
    pub fn key(&mut self, patience: Duration) -> io::Result<Option<KeyCode>> {
        let event = event::poll(patience)?.then(event::read).transpose()?;
        Ok(match event {
            Some(Event::Key(key)) if key.kind != KeyEventKind::Release => {
                match (key.modifiers, key.code) {
                    (KeyModifiers::CONTROL, KeyCode::Char('c' | 'd')) => Some(KeyCode::Char('q')),
                    (_, code) => Some(code),
                }
            }
            Some(Event::Resize(..)) => {
                self.drawn.clear();
                None
            }
            _ => None,
        })
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let (wrap, screen) = (terminal::EnableLineWrap, terminal::LeaveAlternateScreen);
        let _ = execute!(io::stdout(), cursor::Show, wrap, screen);
        let _ = terminal::disable_raw_mode();
    }
}
