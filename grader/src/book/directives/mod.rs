//! The `{{#…}}` directives of `book/README.md`.

mod listing;

use super::options::Options;
use super::page::BookPage;
use super::puzzle;
use super::puzzle::Walk;
use super::tables;
use super::{markdown, origin, stills};
use crate::catalogue::problems;
use anyhow::{Context, Result, bail, ensure};
use hanoi_core::solver::letters;
use listing::Bodies;
use num_bigint::BigUint;

pub struct Directive {
    pub name: String,
    pub options: Options,
}

/// What surrounds a value, which decides how it is written.
#[derive(Clone, Copy)]
pub enum Surroundings {
    Prose,
    Code,
    Maths,
}

impl Directive {
    /// The directive that a text starts with, and its length.
    pub fn parse(text: &str) -> Result<(Directive, usize)> {
        let line = text.lines().next().unwrap_or("");
        let end = line
            .find("}}")
            .context("this directive has no `}}` on its line")?;
        let mut options = Options::parse(&line["{{#".len()..end])?;
        let name = options.word().context("this directive has no name")?;
        Ok((Directive { name, options }, end + "}}".len()))
    }

    /// Whether it gives a word of running text, where the others give a block.
    pub fn is_value(&self) -> bool {
        matches!(self.name.as_str(), "count" | "position")
    }
}

/// Expands the values in a formula or in code, where no other directive can stand.
pub fn values(text: &str, surroundings: Surroundings) -> Result<String> {
    let Some(start) = text.find("{{#") else {
        return Ok(text.to_owned());
    };
    let (directive, length) = Directive::parse(&text[start..])?;
    ensure!(
        directive.is_value(),
        "{{{{#{}}}}} cannot stand in code or a formula",
        directive.name
    );
    let value = value(directive, surroundings)?;
    Ok([
        &text[..start],
        &value,
        &values(&text[start + length..], surroundings)?,
    ]
    .concat())
}

pub fn value(
    Directive { name, mut options }: Directive,
    surroundings: Surroundings,
) -> Result<String> {
    let puzzle = puzzle::read(&mut options)?;
    let value = if name == "count" {
        let count = puzzle.count()?;
        match surroundings {
            Surroundings::Prose => tables::with_commas(&count),
            Surroundings::Code => count.to_string(),
            Surroundings::Maths => format!(r"\text{{{}}}", tables::with_commas(&count)),
        }
    } else {
        let moves: BigUint = options
            .get("after")?
            .context("{{#position}} needs `after=`")?;
        let solution = puzzle.solution()?;
        let too_many = || format!("the solution has only {} moves", solution.count());
        let position = letters(&solution.after(moves).with_context(too_many)?);
        match surroundings {
            Surroundings::Prose => format!("`{position}`"),
            Surroundings::Code => position,
            Surroundings::Maths => format!(r"\mathtt{{{position}}}"),
        }
    };
    options.finish()?;
    Ok(value)
}

pub fn block(page: &mut BookPage, Directive { name, mut options }: Directive) -> Result<String> {
    let block = match name.as_str() {
        "listing" => code(page, &mut options, Bodies::Shown)?,
        "signature" => code(page, &mut options, Bodies::Omitted)?,
        "board" => board(page, &mut options)?,
        "problems" => problem_table(&options.words())?,
        "source" => origin::directions(!page.withheld.is_empty()),
        "moves" => tables::moves(&Walk::read(&mut options)?),
        "counts" => tables::counts(page, &mut options)?,
        "steps" => {
            let columns = options
                .text("columns")
                .unwrap_or("move,disk,pegs,position".into());
            tables::steps(&Walk::read(&mut options)?, &columns)?
        }
        _ => bail!("there is no directive {{{{#{name}}}}}; book/README.md lists them"),
    };
    options.finish()?;
    Ok(block)
}

fn code(page: &BookPage, options: &mut Options, bodies: Bodies) -> Result<String> {
    let path = options.word().context("name the file to list")?;
    let answer = path.starts_with("solutions/") && !path.contains("/tests/");
    ensure!(
        page.in_solution || !answer || bodies == Bodies::Omitted,
        "{path} is an exercise's answer, so it is listed only inside {{{{#solution}}}}"
    );
    listing::listing(&path, &page.sources.read(&path)?, &options.words(), bodies)
}

fn problem_table(ids: &[String]) -> Result<String> {
    let first = ids.first().context("name the problems")?;
    let mut table = "| problem | task |\n|---|---|\n".to_owned();
    for id in ids {
        let problem = problems::named(id).with_context(|| format!("there is no problem {id}"))?;
        table += &format!("| `{id}` | {} |\n", problems::title(problem));
    }
    let which = if ids.len() == 1 { "it" } else { "the first" };
    Ok(format!(
        "{table}\n`hanoi practice {first}` sets {which}, in your workspace's language."
    ))
}

fn board(page: &mut BookPage, options: &mut Options) -> Result<String> {
    let position = options.word().context("name the position to draw")?;
    options.set("start", &position);
    let drawing = stills::board(puzzle::read(options)?.start(), None);
    let caption = match options.text("caption") {
        Some(text) => format!(
            "<figcaption>{}</figcaption>",
            markdown::phrase(&page.fragment(&text)?)
        ),
        None => String::new(),
    };
    Ok(format!(
        r#"<figure class="st-position">{drawing}{caption}</figure>"#
    ))
}
