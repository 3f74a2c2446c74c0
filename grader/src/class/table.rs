//! A spreadsheet saved as text, with any separator, and with titles or empty rows above its header.

use anyhow::{Result, ensure};

/// How far down the header may lie.
const LOWEST_HEADER: usize = 10;

/// A cell as it is compared: trimmed, with plain spaces, digits and brackets.
pub fn plain(cell: &str) -> String {
    let narrow = |sign: char| match sign.is_whitespace() {
        true => ' ',
        false => crate::text::narrow(sign),
    };
    let shown = cell
        .chars()
        .filter(|sign| !"\u{200b}\u{200e}\u{200f}\u{feff}".contains(*sign));
    shown.map(narrow).collect::<String>().trim().to_owned()
}

/// The first column with one of these headings.
pub fn column(header: &[String], names: &[&str]) -> Option<usize> {
    let find = |name: &&str| {
        header
            .iter()
            .position(|cell| plain(cell).eq_ignore_ascii_case(name))
    };
    names.iter().find_map(find)
}

/// With a decimal point or comma. Where there are both, the first sets off thousands.
pub fn number(cell: &str) -> Option<f64> {
    let cell = plain(cell).replace(' ', "");
    let digits = match cell.rfind([',', '.']) {
        Some(at) => {
            let thousands = if cell[at..].starts_with(',') {
                '.'
            } else {
                ','
            };
            cell.replace(thousands, "").replace(',', ".")
        }
        None => cell,
    };
    digits
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
}

pub struct Table {
    /// The header first. All are of one width, and none is empty.
    pub records: Vec<Vec<String>>,
    /// The line of the file on which each begins.
    pub lines: Vec<usize>,
    pub delimiter: u8,
}

impl Table {
    /// `recognise` is offered each record in turn as the header, and says what it makes of it.
    pub fn find<T>(
        text: &str,
        mut recognise: impl FnMut(&mut Table) -> Result<Option<T>>,
    ) -> Result<Option<(Table, T)>> {
        ensure!(
            !text.starts_with("PK\u{3}\u{4}"),
            "it is a spreadsheet's own format. Save it as CSV."
        );
        let mut tables = Vec::new();
        for delimiter in *b",;\t" {
            tables.push(Table::split(text, delimiter)?);
        }
        // With the wrong separator, a header is one cell.
        let is_one_cell = |table: &Table| {
            let mut top = table.records.iter().take(LOWEST_HEADER);
            top.all(|record| record.iter().skip(1).all(String::is_empty))
        };
        tables.sort_by_key(is_one_cell);
        for mut table in tables {
            for _ in 0..LOWEST_HEADER.min(table.records.len()) {
                if let Some(made) = recognise(&mut table)? {
                    return Ok(Some((table, made)));
                }
                table.records.remove(0);
                table.lines.remove(0);
            }
        }
        Ok(None)
    }

    fn split(text: &str, delimiter: u8) -> Result<Table> {
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter)
            .from_reader(text.as_bytes());
        let (mut records, mut lines, mut width) = (Vec::<Vec<String>>::new(), Vec::new(), 0);
        for record in reader.records() {
            let record = record?;
            if record.iter().all(|cell| cell.trim().is_empty()) {
                continue;
            }
            let empty = record
                .iter()
                .rev()
                .take_while(|cell| cell.is_empty())
                .count();
            width = width.max(record.len() - empty);
            ensure!(
                width.saturating_mul(records.len()) <= 1 << 22,
                "it has more than four million cells"
            );
            let start = record
                .position()
                .map_or((0, 1), |it| (it.byte() as usize, it.line() as usize));
            lines.push(
                start.1
                    + text[start.0..]
                        .bytes()
                        .take_while(|it| *it == b'\n')
                        .count(),
            );
            records.push(record.iter().map(str::to_owned).collect());
        }
        records
            .iter_mut()
            .for_each(|record| record.resize(width, String::new()));
        Ok(Table {
            records,
            lines,
            delimiter,
        })
    }
}
