//! A call tree as text.

use super::style::{BAD, FAINT, WIDTH, paint};
use crate::run::outline::Row;
use crate::text::printable;
use textwrap::core::display_width;

/// Rows, each with its note beside it if that fits after `margin` columns, and otherwise below.
pub fn text(rows: &[Row], margin: usize) -> String {
    let line = |row: &Row| {
        let mut line = paint(FAINT, &row.branch) + &printable(&row.label);
        if !row.summary.is_empty() {
            line += &format!("  {}", paint(FAINT, printable(&row.summary)));
        }
        let Some(note) = row.note.as_deref().map(printable) else {
            return line;
        };
        if margin + display_width(&line) + 4 + display_width(&note) <= WIDTH {
            return format!("{line}  {}", paint(BAD, format!("◀ {note}")));
        }
        let below = row.branch.replace("├─", "│ ").replace("└─", "  ");
        let room = WIDTH
            .saturating_sub(margin + display_width(&below) + 4)
            .max(20);
        for (number, part) in textwrap::wrap(&note, room).iter().enumerate() {
            let sign = if number == 0 { '▲' } else { ' ' };
            line += &format!(
                "\n{}  {}",
                paint(FAINT, &below),
                paint(BAD, format!("{sign} {part}"))
            );
        }
        line
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
