//! Questions that lead to a fix, each with the evidence that it fits and a section of the book.

use super::book::Book;
use super::settings::{Advice, BadSetting, Names};
use crate::topic::{FailureKind, Topic};
use serde::Deserialize;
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
    pub kind: Option<FailureKind>,
    pub function: &'a str,
    pub check: &'a str,
    /// Such as `moves(64) = None`.
    pub gives: Option<&'a str>,
}

impl Advice {
    pub(super) fn checked(self, book: Book) -> Result<Advice, BadSetting> {
        let all = Topic::names();
        if let Some(topic) = self.when.iter().find(|name| !all.contains(&name.as_str())) {
            let all = all.join(", ");
            return Err(BadSetting::new(
                topic,
                format!("`{topic}` is not one of {all}"),
            ));
        }
        match &self.section {
            Some(section) if book.reading(section).is_none() => Err(BadSetting::new(
                "section",
                format!("the book has no section `{section}`"),
            )),
            _ => Ok(self),
        }
    }

    /// The best first.
    pub(super) fn fitting<'a>(own: &'a [Advice], occasion: &Occasion) -> Vec<&'a Advice> {
        let allows = |names: &Names, name: &str| {
            names.is_empty() || names.iter().any(|listed| listed == name)
        };
        let fitting = |list: &'a [Advice], topic: Option<Topic>| {
            list.iter().find(|advice| {
                let is_about = topic.map_or(advice.when.is_empty(), |topic| {
                    advice.when.iter().any(|name| name == topic.name())
                });
                is_about
                    && advice.gives.is_none()
                    && allows(&advice.function, occasion.function)
                    && allows(&advice.check, occasion.check)
            })
        };
        let for_answer = own
            .iter()
            .find(|advice| advice.gives.is_some() && advice.gives.as_deref() == occasion.gives);
        // What the author says of the function is worth more than the advice that fits every smaller call.
        let own_any = |topic| {
            fitting(own, None).filter(|_| {
                matches!(
                    topic,
                    Topic::SmallerCall | Topic::RemainingWork | Topic::Step
                )
            })
        };
        let for_topic = |&topic: &Topic| {
            fitting(own, Some(topic))
                .or(own_any(topic))
                .or(fitting(&GENERAL, Some(topic)))
        };
        let for_kind = |list| fitting(list, Some(Topic::Failure(occasion.kind?)));
        let mut all = vec![for_answer];
        all.extend(occasion.topics.iter().map(for_topic));
        all.extend([
            for_kind(own),
            // It is also worth more than the bare fact that a call panics.
            for_kind(&GENERAL).filter(|_| occasion.kind != Some(FailureKind::Panic)),
            fitting(own, None),
            for_kind(&GENERAL),
            fitting(&GENERAL, None),
        ]);
        all.into_iter().flatten().collect()
    }
}
