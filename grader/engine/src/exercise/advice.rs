//! Questions that lead to a fix, each with the evidence that it fits and a section of the book.

use super::check::BadSetting;
use super::setting::Setting;
use super::settings::{Advice, Names};
use crate::topic::{Kind, Topic};
use anyhow::anyhow;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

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
    pub topics: &'a [Topic],
    /// The failure's kind, unless a repair has made what is usual for that a mere guess.
    pub kind: Option<Kind>,
    pub function: &'a str,
    pub check: &'a str,
    /// Such as `moves(64) = None`.
    pub gives: Option<&'a str>,
}

impl Advice {
    pub(super) fn checked(self, setting: &Setting) -> Result<Advice, BadSetting> {
        if let Some(topic) = self.when.0.iter().find(|name| Topic::named(name).is_none()) {
            let all = Topic::NAMED.map(|(name, _)| name).join(", ");
            return Err(BadSetting(
                topic.clone(),
                anyhow!("`{topic}` is not one of {all}"),
            ));
        }
        match &self.section {
            Some(section) if Reading::find(setting, section).is_none() => Err(BadSetting(
                "section".into(),
                anyhow!("the book has no section `{section}`"),
            )),
            _ => Ok(self),
        }
    }

    pub(super) fn best<'a>(own: &'a [Advice], occasion: &Occasion) -> Option<&'a Advice> {
        let allows =
            |names: &Names, name: &str| names.0.is_empty() || names.0.iter().any(|it| it == name);
        let fitting = |list: &'a [Advice], topic: Option<Topic>| {
            list.iter().find(|it| {
                let is_about = topic.map_or(it.when.0.is_empty(), |topic| {
                    it.when.0.iter().any(|name| name == topic.name())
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
        // What the author says of the function is worth more than the advice that fits every smaller call.
        let own_any = |topic| {
            fitting(own, None)
                .filter(|_| matches!(topic, Topic::SmallerCall | Topic::RemainingWork))
        };
        let for_topic = |&topic: &Topic| {
            fitting(own, Some(topic))
                .or(own_any(topic))
                .or(fitting(&GENERAL, Some(topic)))
        };
        let for_kind = |list| fitting(list, Some(Topic::Failure(occasion.kind?)));
        for_answer
            .or_else(|| occasion.topics.iter().find_map(for_topic))
            .or_else(|| for_kind(own))
            // It is also worth more than the bare fact that a call panics.
            .or_else(|| for_kind(&GENERAL).filter(|_| occasion.kind != Some(Kind::Panic)))
            .or_else(|| fitting(own, None))
            .or_else(|| for_kind(&GENERAL).or(fitting(&GENERAL, None)))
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
