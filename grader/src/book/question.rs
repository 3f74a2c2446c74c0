//! A question: a prompt, and options that each open on their own explanation.

use super::markdown;
use super::page::BookPage;
use crate::text::digest;
use anyhow::{Result, bail, ensure};

struct QuestionOption {
    right: bool,
    text: String,
    explanation: String,
}

/// The HTML of a `question` block.
pub fn html(page: &mut BookPage, body: &str) -> Result<String> {
    let (prompt, choices) = parse(body)?;
    let id = id(page.stem(), &prompt, &choices);
    ensure!(
        !page.questions.contains(&id),
        "the page asks this question twice"
    );
    page.questions.push(id.clone());

    let prompt = markdown::blocks(&page.fragment(&prompt)?);
    let mut items = String::new();
    for QuestionOption {
        right,
        text,
        explanation,
    } in &choices
    {
        let text = markdown::phrase(&page.fragment(text)?);
        let explanation = markdown::blocks(&page.fragment(explanation)?);
        items += &format!(
            r#"<li data-right="{right}"><details><summary>{text}</summary>{explanation}</details></li>"#
        );
    }
    Ok(format!(
        r#"<div class="question" data-id="{id}"><div class="prompt">{prompt}</div><ul>{items}</ul></div>"#
    ))
}

/// Browsers remember an answer by this. It outlives edits to the rest of the page and to the
/// explanations, but not to what was asked or offered.
fn id(page: &str, prompt: &str, choices: &[QuestionOption]) -> String {
    let texts = choices.iter().map(|choice| choice.text.as_str());
    let words = [prompt]
        .into_iter()
        .chain(texts)
        .flat_map(str::split_whitespace);
    let digest = digest(words.collect::<Vec<_>>().join(" "));
    format!("{page}-{}", &digest[..8])
}

fn parse(body: &str) -> Result<(String, Vec<QuestionOption>)> {
    let (mut prompt, mut choices) = (String::new(), Vec::new());
    for line in body.lines() {
        if let Some((tick @ (" " | "x"), text)) = line
            .strip_prefix("- [")
            .and_then(|rest| rest.split_once("] "))
        {
            choices.push(QuestionOption {
                right: tick == "x",
                text: text.into(),
                explanation: String::new(),
            });
            continue;
        }
        let Some(choice) = choices.last_mut() else {
            prompt += &format!("{line}\n");
            continue;
        };
        match line.trim_start().strip_prefix('>') {
            Some(said) => {
                choice.explanation += &format!("{}\n", said.strip_prefix(' ').unwrap_or(said))
            }
            None if line.trim().is_empty() => {}
            None if choice.explanation.is_empty() => choice.text += &format!(" {}", line.trim()),
            None => {
                bail!("every line of an explanation starts with `>`, and this does not: {line}")
            }
        }
    }
    ensure!(!prompt.trim().is_empty(), "the question asks nothing");
    ensure!(choices.len() >= 2, "a question needs two options or more");
    let right = choices.iter().filter(|choice| choice.right).count();
    ensure!(
        right == 1,
        "exactly one option is marked [x], and here {right} are"
    );
    if let Some(bare) = choices
        .iter()
        .find(|choice| choice.explanation.trim().is_empty())
    {
        bail!("the option \"{}\" has no explanation", bare.text);
    }
    Ok((prompt, choices))
}
