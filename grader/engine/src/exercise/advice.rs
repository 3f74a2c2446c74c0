//! Questions that lead to a fix, each with the evidence that it fits and a section of the book.

use super::check::Mistake;
use super::setting::Setting;
use super::settings::{Advice, Names};
use anyhow::anyhow;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// What an `[[advice]]` can be for.
const TOPICS: &str = "base-case smaller-call remaining-work \
    panic early-exit runaway-recursion timeout out-of-memory illegal-move unfinished longer wrong-value \
    not-recursive recursive borrowed \
    overflow shift past-zero underflow endless-loop repeated-calls too-deep printed xor missing-return unused-result \
    written-in on-top one-move clearing largest-disk finishing direction smallest-disk other-move";

/// The advice that fits any exercise.
static GENERAL: LazyLock<Vec<Advice>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        advice: Vec<Advice>,
    }
    let file: File = toml::from_str(include_str!("advice.toml")).expect("this file is valid");
    file.advice
});

/// What is known of one failure.
#[derive(Default)]
pub struct Occasion<'a> {
    /// What the evidence shows, the most particular first.
    pub topics: &'a [&'static str],
    pub function: &'a str,
    pub check: &'a str,
    /// Such as `moves(64) = None`.
    pub gives: Option<&'a str>,
}

impl Advice {
    pub(super) fn checked(self, setting: &Setting) -> Result<Advice, Mistake> {
        let topics = || TOPICS.split_whitespace();
        if let Some(topic) = self
            .when
            .0
            .iter()
            .find(|it| topics().all(|known| known != *it))
        {
            let all = topics().collect::<Vec<_>>().join(", ");
            return Err(Mistake(
                topic.clone(),
                anyhow!("`{topic}` is not one of {all}"),
            ));
        }
        match &self.section {
            Some(section) if Reading::find(setting, section).is_none() => Err(Mistake(
                "section".into(),
                anyhow!("the book has no section `{section}`"),
            )),
            _ => Ok(self),
        }
    }

    pub(super) fn best<'a>(own: &'a [Advice], occasion: &Occasion) -> Option<&'a Advice> {
        let allows =
            |names: &Names, name: &str| names.0.is_empty() || names.0.iter().any(|it| it == name);
        let fitting = |list: &'a [Advice], topic: Option<&str>| {
            list.iter().find(|it| {
                let is_about = topic.map_or(it.when.0.is_empty(), |topic| {
                    it.when.0.iter().any(|it| it == topic)
                });
                is_about
                    && it.gives.is_none()
                    && allows(&it.function, occasion.function)
                    && allows(&it.check, occasion.check)
            })
        };
        let for_answer = own
            .iter()
            .find(|it| it.gives.is_some() && it.gives.as_deref() == occasion.gives);
        // The last topic is the failure's kind. That a call panics says less than the author can of the function.
        let (kind, particular) = occasion.topics.split_last()?;
        // So does the advice that fits every smaller call, or all that is done beside them.
        let own_any = |topic: &str| {
            fitting(own, None).filter(|_| ["smaller-call", "remaining-work"].contains(&topic))
        };
        let for_topic = |topic: &&str| {
            fitting(own, Some(topic))
                .or(own_any(topic))
                .or(fitting(&GENERAL, Some(topic)))
        };
        for_answer
            .or_else(|| particular.iter().find_map(for_topic))
            .or_else(|| fitting(own, Some(kind)))
            .or_else(|| fitting(&GENERAL, Some(kind)).filter(|_| *kind != "panic"))
            .or_else(|| fitting(own, None))
            .or_else(|| fitting(&GENERAL, Some(kind)).or(fitting(&GENERAL, None)))
    }
}

/// A section of the book.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Reading {
    /// Such as `03_solve`.
    pub chapter: String,
    pub anchor: String,
    pub heading: String,
}

impl Reading {
    /// The section that `03_solve#clearing-the-way` names, if the book has it.
    pub fn find(setting: &Setting, section: &str) -> Option<Reading> {
        let (chapter, anchor) = section.split_once('#')?;
        let page = (setting.chapter)(chapter)?;
        let slug = |heading: &str| {
            let slug = heading.to_lowercase().replace(' ', "-");
            slug.replace(
                |sign: char| !sign.is_alphanumeric() && !"-_".contains(sign),
                "",
            )
        };
        let headings = page.lines().filter(|line| line.starts_with("##"));
        let mut headings = headings.map(|line| line.trim_start_matches('#').trim());
        let heading = headings.find(|heading| slug(heading) == anchor)?;
        Some(Reading {
            chapter: chapter.to_owned(),
            anchor: anchor.to_owned(),
            heading: heading.to_owned(),
        })
    }
}
