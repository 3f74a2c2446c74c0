//! One page's Markdown, with its directives, figures, questions and mathematics expanded.

use super::directives;
use super::directives::{Directive, Setting};
use super::markdown;
use super::markdown::Island;
use super::page::Page;
use super::{editor, figure, maths, question};
use crate::text;
use anyhow::{Context, Result, bail, ensure};
use std::ops::Range;

const SOLUTION: &str = "<details class=\"st-solution\"><summary>The worked solution</summary>\n";
const WITHHELD: &str = "<p class=\"st-withheld\">The worked solution is left out of this copy of the \
                        book, which was made for a class.</p>\n";

/// The bytes of a text to replace, and what with.
type Edit = (Range<usize>, String);

/// Expands the whole page. An error names the line.
pub fn expand(page: &mut Page, markdown: &str) -> Result<String> {
    let text = text::decode(markdown.as_bytes());
    let mut at = 0;
    let expanded = rewrite(page, &text, &mut at);
    let line = text[..at].matches('\n').count() + 1;
    expanded.with_context(|| format!("book/src/{}:{line}", page.name))
}

pub fn fragment(page: &mut Page, markdown: &str) -> Result<String> {
    rewrite(page, markdown, &mut 0)
}

/// `at` follows the work, so that it is where the fault is when there is one.
fn rewrite(page: &mut Page, text: &str, at: &mut usize) -> Result<String> {
    let mut islands = markdown::islands(text).into_iter().peekable();
    let mut edits = Vec::new();
    let mut opened = None;
    let mut done = 0;
    loop {
        let directive = text[done..].find("{{#").map(|found| done + found);
        let sooner = |(range, _): &(Range<usize>, _)| directive.is_none_or(|at| range.start < at);
        if let Some((range, island)) = islands.next_if(sooner) {
            // An island may lie inside a directive's quoted words, or a withheld solution.
            if range.start >= done {
                (*at, done) = (range.start, range.end);
                let inline = matches!(island, Island::Maths { display: false, .. });
                let mut written = expand_island(page, island, &text[range])?;
                // A browser would break the line between a formula and its full stop.
                let marks = text[done..]
                    .bytes()
                    .take_while(|mark| b".,:;?)".contains(mark));
                if let (true, marks @ 1..) = (inline, marks.count()) {
                    written = markdown::unbroken(&(written + &text[done..done + marks]));
                    done += marks;
                }
                edits.push((*at..done, written));
            }
            continue;
        }
        let Some(start) = directive else { break };
        *at = start;
        let (directive, length) = Directive::parse(&text[start..])?;
        done = start + length;
        let written = match directive.name.as_str() {
            "solution" | "end" => {
                let opens = directive.name == "solution";
                directive.options.finish()?;
                ensure!(
                    !opens || !page.in_solution,
                    "a solution cannot hold another"
                );
                ensure!(opens || opened.is_some(), "this ends no {{{{#solution}}}}");
                let end = text[done..].find("{{#end}}").map(|end| done + end);
                let editor = editor_before(page, &text[start..])?;
                let fold = match end.filter(|&end| opens && withholds(page, &text[done..end])) {
                    Some(end) => {
                        done = end + "{{#end}}".len();
                        WITHHELD
                    }
                    None => {
                        (page.in_solution, opened) = (opens, opens.then_some(start));
                        if opens { SOLUTION } else { "\n</details>\n" }
                    }
                };
                editor + fold
            }
            _ if directive.is_value() => {
                edits.push((start..done, directives::value(directive, Setting::Prose)?));
                continue;
            }
            _ => format!("{}\n", directives::block(page, directive)?),
        };
        edits.push(on_its_own_line(text, start..done, &written)?);
    }
    if let Some(start) = opened {
        *at = start;
        bail!("this solution has no {{{{#end}}}}");
    }
    Ok(edited(text, edits))
}

/// The editor that goes before this `rest` of the page, if the exercise's solution starts it.
fn editor_before(page: &mut Page, rest: &str) -> Result<String> {
    let too_soon = rest.lines().any(|line| line == "## Exercise");
    if too_soon || page.has_editor() || !editor::has_exercise(page.sources, page.stem()) {
        return Ok(String::new());
    }
    page.figures.push("editor".into());
    editor::html(page.sources, page.stem())
}

/// A solution is withheld with its own exercise, and with any whose answer it lists.
fn withholds(page: &Page, solution: &str) -> bool {
    let gives_away =
        |id: &String| page.stem() == id || solution.contains(&format!("solutions/{id}/"));
    page.withheld.iter().any(gives_away)
}

fn expand_island(page: &mut Page, island: Island, written: &str) -> Result<String> {
    let block = match island {
        Island::Maths { tex, display } => {
            return maths::typeset(&directives::values(&tex, Setting::Maths)?, display);
        }
        Island::Fence { info, body } => match info.split_once(' ').unwrap_or((&info, "")) {
            ("figure", words) => figure::html(page, words, &body)?,
            ("question", "") => question::html(page, &body)?,
            _ => return directives::values(written, Setting::Code),
        },
        // A browser would break a flag after its hyphens. Longer code must be free to wrap.
        Island::Code
            if written.contains("--") && written.len() <= 24 && written.starts_with('`') =>
        {
            return Ok(markdown::unbroken(&directives::values(
                written,
                Setting::Code,
            )?));
        }
        Island::Code => return directives::values(written, Setting::Code),
    };
    Ok(block + "\n")
}

/// A block, indented as its directive was, so that it stays in its list or quotation.
fn on_its_own_line(text: &str, range: Range<usize>, block: &str) -> Result<Edit> {
    let before = text[..range.start].rsplit('\n').next().unwrap_or("");
    let after = text[range.end..].lines().next().unwrap_or("");
    let alone = before.trim_matches([' ', '>']).is_empty() && after.trim().is_empty();
    ensure!(alone, "this directive needs a line of its own");
    Ok((range, block.replace('\n', &format!("\n{before}"))))
}

fn edited(text: &str, edits: Vec<Edit>) -> String {
    let (mut result, mut done) = (String::new(), 0);
    for (range, with) in edits {
        result += &text[done..range.start];
        result += &with;
        done = range.end;
    }
    result + &text[done..]
}
