//! Who needs help, and with what.

use super::view::{AnswerStanding, ClassView, ShownAnswer, StudentLink, item_points};
use crate::class::grouping::{grouped, tally};
use crate::class::mark::Mistake;
use crate::embedded;
use crate::html::Prose;
use hanoi_engine::topic::FailureKind;
use serde::Serialize;
use std::cmp::Reverse;

#[derive(Serialize)]
struct MistakesSection<'a> {
    cards: Vec<MistakeCard<'a>>,
    is_begun: bool,
}

#[derive(Serialize)]
struct MistakeCard<'a> {
    id: &'a str,
    heading: Prose,
    message: Prose,
    advice: Prose,
    students: Vec<StudentLink<'a>>,
}

#[derive(Serialize)]
struct NearMissLine<'a> {
    student: StudentLink<'a>,
    id: &'a str,
    points: String,
    change: Prose,
}

/// Students whose answers to an item stand alike.
#[derive(Serialize)]
struct AlikeLine<'a> {
    id: &'a str,
    standing: &'a str,
    students: Vec<StudentLink<'a>>,
}

/// Two mistakes are the same when the diagnosis puts them in one place and asks the same question.
fn identity(mistake: &Mistake) -> impl Ord {
    let is_unexplained = mistake.is(FailureKind::CompileError) && mistake.question.is_none();
    let Mistake {
        function,
        kind,
        part,
        question,
        reading,
        ..
    } = mistake;
    let message = is_unexplained.then_some(&mistake.message);
    (function, kind, part, question, reading, message)
}

/// The commonest of some texts, and how often it comes.
fn commonest<'a>(texts: impl Iterator<Item = &'a str>) -> Option<(&'a str, usize)> {
    tally(texts).into_iter().max_by_key(|(_, count)| *count)
}

impl<'a> ClassView<'a> {
    pub fn mistakes(&self) -> impl Serialize {
        let mistakes = self.answers().flat_map(|shown| {
            let mistakes = shown
                .answer
                .mark()
                .into_iter()
                .flat_map(|mark| &mark.mistakes);
            mistakes.map(move |mistake| ((shown.item, identity(mistake)), (shown.row, mistake)))
        });
        let groups = grouped(mistakes).into_iter();
        let mut cards = Vec::from_iter(groups.map(|((item, _), group)| self.card(item, group)));
        cards.sort_by_key(|card| Reverse(card.students.len()));
        let mut answers = self.answers().map(|shown| shown.answer);
        let is_begun =
            answers.any(|answer| answer.digest_of_words.is_some() || answer.points > Some(0.0));
        MistakesSection { cards, is_begun }
    }

    /// `group` has each mistake with its student's row.
    fn card(&self, item: usize, group: Vec<(usize, &Mistake)>) -> MistakeCard<'a> {
        let (rows, mistakes): (Vec<usize>, Vec<&Mistake>) = group.into_iter().unzip();
        let (id, first) = (self.id(item), mistakes[0]);
        let mut heading = first.kind[..1].to_uppercase() + &first.kind[1..].replace('-', " ");
        heading.extend(first.function.iter().map(|name| format!(" in `{name}`")));
        heading.extend(
            first
                .part
                .iter()
                .map(|part| format!(": the {}", part.replace('-', " "))),
        );
        let (message, _) =
            commonest(mistakes.iter().map(|mistake| &*mistake.message)).unwrap_or_default();
        let repair = commonest(
            mistakes
                .iter()
                .filter_map(|mistake| mistake.repair.as_deref()),
        );
        let reading = match &first.reading {
            Some(reading) => {
                chapter(&reading.chapter).map(|name| format!("{name}, “{}”", reading.heading))
            }
            None => chapter(id),
        };
        let advice = [
            repair.map(|(words, count)| format!("For {count} of them, the repair is to {words}.")),
            first.question.clone(),
            reading.map(|reading| format!("Go over {reading}.")),
        ];
        MistakeCard {
            id,
            heading: Prose(heading),
            message: Prose(message.to_owned()),
            advice: Prose(Vec::from_iter(advice.into_iter().flatten()).join(" ")),
            students: rows.into_iter().map(|row| self.link(row)).collect(),
        }
    }

    pub fn near_misses(&self) -> impl Serialize {
        Vec::from_iter(self.answers().filter_map(|shown| {
            Some(NearMissLine {
                change: Prose(shown.answer.mark()?.near_miss.clone()?),
                student: self.link(shown.row),
                id: self.id(shown.item),
                points: item_points(&self.graded.rows[shown.row], shown.item),
            })
        }))
    }

    pub fn not_started(&self) -> impl Serialize {
        let absent = self
            .graded
            .upload
            .iter()
            .flat_map(|upload| &upload.not_handed_in);
        let mut lines = vec![AlikeLine {
            id: "all",
            standing: "nothing handed in",
            students: absent
                .map(|name| StudentLink { name, page: None })
                .collect(),
        }];
        lines.retain(|line| !line.students.is_empty());
        let incomplete = self
            .answers()
            .filter(|shown| shown.standing.is_incomplete());
        let groups = grouped(incomplete.map(|shown| ((shown.item, shown.standing), shown)));
        lines.extend(groups.values().map(|group| self.alike(group)));
        lines
    }

    pub fn same_answers(&self) -> impl Serialize {
        let begun = self.answers().filter_map(|shown| {
            Some((
                (
                    shown.item,
                    shown.answer.digest_of_words.as_ref()?,
                    shown.standing,
                ),
                shown,
            ))
        });
        let mut groups = Vec::from_iter(grouped(begun).into_values());
        // The members of a group share one submission.
        let submission = |shown: &ShownAnswer| &self.graded.rows[shown.row].submission;
        groups.retain(|group| {
            group
                .iter()
                .any(|shown| submission(shown) != submission(&group[0]))
        });
        groups.sort_by_key(|group| {
            (
                group[0].standing == AnswerStanding::RIGHT,
                group[0].item,
                group[0].row,
            )
        });
        Vec::from_iter(groups.iter().map(|group| self.alike(group)))
    }

    fn alike(&self, group: &[ShownAnswer]) -> AlikeLine<'a> {
        AlikeLine {
            id: self.id(group[0].item),
            standing: group[0].standing.name,
            students: group.iter().map(|shown| self.link(shown.row)).collect(),
        }
    }
}

/// "Chapter 3: The recursive solution". A task has no chapter.
fn chapter(id: &str) -> Option<String> {
    let page = embedded::text(&format!("book/src/{id}.md"))?;
    let title = page.lines().find_map(|line| line.strip_prefix("# "))?;
    Some(match id.split('_').next()?.parse::<u32>() {
        Ok(number @ 1..) => format!("Chapter {number}: {title}"),
        _ => title.to_owned(),
    })
}
