//! A Jupyter notebook's code cells, as one Python file.

use super::python::{code_alone, functions};
use serde::Deserialize;

pub const EXTENSION: &str = "ipynb";

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: CellSource,
    #[serde(default)]
    outputs: Vec<CellOutput>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum CellSource {
    Whole(String),
    Lines(Vec<String>),
}

#[derive(Deserialize)]
struct CellOutput {
    /// The name of the exception, if it is one.
    ename: Option<String>,
}

/// The commands to Jupyter after which the rest of a cell is still Python.
const AROUND_PYTHON: [&str; 5] = ["%%time", "%%capture", "%%writefile", "%%file", "%%prun"];
const SYNTAX_ERRORS: [&str; 3] = ["SyntaxError", "IndentationError", "TabError"];

/// `None` if the text is not a notebook. In Jupyter a broken cell does no harm to the others, so a
/// cell that is only a trial is left out, unless it has the last definition of a function.
pub fn code_cells(text: &str) -> Option<String> {
    let notebook: Notebook = serde_json::from_str(text).ok()?;
    let (mut kept, mut defined_later) = (Vec::new(), Vec::new());
    for cell in notebook.cells.iter().rev() {
        let Some(code) = cell.python() else { continue };
        let defined = functions(&code);
        let has_the_last = defined.iter().any(|name| !defined_later.contains(name));
        if has_the_last || !cell.had_syntax_error() && binds_a_name(&code) {
            kept.push(code);
            defined_later.extend(defined);
        }
    }
    kept.reverse();
    Some(kept.join("\n"))
}

impl Cell {
    fn python(&self) -> Option<String> {
        let source = match &self.source {
            CellSource::Whole(text) => text.clone(),
            CellSource::Lines(lines) => lines.concat(),
        };
        let start = source.trim_start();
        let is_python =
            !start.starts_with("%%") || AROUND_PYTHON.iter().any(|word| start.starts_with(word));
        // Jupyter lets a whole cell be indented.
        let source = textwrap::dedent(&source);
        (self.cell_type == "code" && is_python).then(|| source.lines().map(plain_line).collect())
    }

    fn had_syntax_error(&self) -> bool {
        let mut errors = self.outputs.iter().flat_map(|output| &output.ename);
        errors.any(|name| SYNTAX_ERRORS.contains(&&**name))
    }
}

/// The line with its ending. A command to Jupyter or to the shell does nothing.
fn plain_line(line: &str) -> String {
    let code = line.trim_start();
    let indent = &line[..line.len() - code.len()];
    // An indented `% 10` or `!= 0` continues an expression.
    let is_command = code.starts_with("%time")
        || indent.is_empty() && code.starts_with(['%', '!']) && !code[1..].starts_with([' ', '=']);
    match is_command || code.starts_with("! ") {
        true => format!("{indent}pass\n"),
        false => format!("{line}\n"),
    }
}

fn binds_a_name(cell: &str) -> bool {
    let code = code_alone(cell);
    let mut words = code.split_whitespace();
    code.contains('=') || words.any(|word| ["def", "class", "import", "type"].contains(&word))
}
