//! Who needs help, and with what.

use super::html::{aside, names, number, safe, table, with_code};
use super::overview::{STANDINGS, standing};
use super::{Page, points};
use crate::class::mark::{Mark, Mistake};
use crate::class::row::Answer;
use crate::embedded;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// The commonest of some texts, and how often it comes.
fn commonest<'a>(texts: impl Iterator<Item = &'a str>) -> Option<(&'a str, usize)> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    texts.for_each(|text| *counts.entry(text).or_default() += 1);
    counts.into_iter().max_by_key(|(_, count)| *count)
}

impl Page<'_> {
    /// Each with its row's number and its item's.
    fn answers(&self) -> impl Iterator<Item = (usize, usize, &Answer)> {
        let rows = self
            .rows
            .iter()
            .enumerate()
            .filter(|it| it.1.submission.is_some());
        rows.flat_map(|(at, row)| {
            row.answers
                .iter()
                .enumerate()
                .map(move |(item, answer)| (at, item, answer))
        })
    }

    fn marks(&self) -> impl Iterator<Item = (usize, usize, &Mark)> {
        self.answers()
            .filter_map(|(at, item, answer)| Some((at, item, answer.mark()?)))
    }

    fn standing(&self, at: usize, item: usize) -> usize {
        standing(&self.rows[at], item)
    }

    fn id(&self, item: usize) -> String {
        format!("<th>{}</th>", safe(&self.assignment.items[item].id))
    }

    /// Two mistakes are the same when the diagnosis puts them in one place and asks the same question.
    pub fn mistakes(&self) -> String {
        let mut groups: BTreeMap<_, Vec<(usize, &Mistake)>> = BTreeMap::new();
        for (at, item, mark) in self.marks() {
            for it in &mark.mistakes {
                let unexplained =
                    (it.kind == "compile-error" && it.question.is_none()).then_some(&it.message);
                let key = (
                    item,
                    &it.function,
                    &it.kind,
                    &it.part,
                    &it.question,
                    &it.reading,
                    unexplained,
                );
                groups.entry(key).or_default().push((at, it));
            }
        }
        let mut groups: Vec<_> = groups
            .into_iter()
            .map(|(key, group)| (key.0, group))
            .collect();
        groups.sort_by_key(|(_, group)| Reverse(group.len()));
        let cards = groups.iter().map(|(item, group)| {
            let (id, first) = (&self.assignment.items[*item].id, group[0].1);
            let kind = first.kind[..1].to_uppercase() + &first.kind[1..].replace('-', " ");
            let function = first.function.as_ref().map_or(String::new(), |it| format!(" in `{it}`"));
            let part = first.part.as_ref().map_or(String::new(), |it| format!(": the {}", it.replace('-', " ")));
            let message = commonest(group.iter().map(|it| &*it.1.message)).map_or("", |it| it.0);
            let repair = commonest(group.iter().filter_map(|it| it.1.repair.as_deref()));
            let repair = repair.map(|(words, count)| format!("For {count} of them, the repair is to {words}."));
            let chapter = chapter(first.reading.as_ref().map_or(id, |it| &it.chapter));
            let section = first.reading.as_ref().map_or(String::new(), |it| format!(", “{}”", it.heading));
            let reading = chapter.map(|it| format!("Go over {it}{section}."));
            let advice: Vec<String> = repair.into_iter().chain(first.question.clone()).chain(reading).collect();
            format!(
                "<article><h3><b>{}</b> {} <span class=\"faint\">{}</span></h3><p>{}</p>{}{}</article>\n",
                group.len(),
                with_code(&format!("{kind}{function}{part}")),
                safe(id),
                with_code(message),
                aside(&advice.join(" ")),
                names(group.iter().map(|it| self.link(it.0)).collect()),
            )
        });
        let is_begun = self
            .answers()
            .any(|(_, _, answer)| answer.words.is_some() || answer.points > Some(0.0));
        match (groups.is_empty(), is_begun) {
            (true, true) => "<p>Nothing that has been written is wrong.</p>".to_owned(),
            (true, false) => "<p>Nobody has handed in an answer yet.</p>".to_owned(),
            _ => {
                aside("Each has its number of students, and a typical message.")
                    + &cards.collect::<Vec<_>>().concat()
            }
        }
    }

    pub fn near_misses(&self) -> String {
        let rows = self.marks().filter_map(|(at, item, it)| {
            let (change, points) = (
                with_code(it.near_miss.as_ref()?),
                points(&self.rows[at], item),
            );
            Some(format!(
                "<th>{}</th>{}{}<td>{change}</td>",
                self.link(at),
                self.id(item),
                number(points)
            ))
        });
        self.listed(
            "One small change makes each of these pass every check. `near_miss` in the assignment gives them a floor.",
            &["student", "exercise", "#points", "the change"],
            rows.collect(),
        )
    }

    pub fn not_started(&self) -> String {
        let mut groups: BTreeMap<_, Vec<String>> = BTreeMap::new();
        for (at, item, _) in self.answers() {
            if let standing @ 2..5 = self.standing(at, item) {
                groups
                    .entry((item, standing))
                    .or_default()
                    .push(self.link(at));
            }
        }
        let rows = groups.into_iter().map(|((item, standing), links)| {
            format!(
                "{}<td>{}</td>{}<td>{}</td>",
                self.id(item),
                STANDINGS[standing].1,
                number(links.len()),
                names(links)
            )
        });
        let absent = self
            .report
            .sheet
            .map(|it| &it.not_handed_in)
            .filter(|it| !it.is_empty());
        let absent = absent.map(|all| {
            let list = names(
                all.iter()
                    .map(|it| format!("<bdi>{}</bdi>", safe(it)))
                    .collect(),
            );
            format!(
                "<th>all</th><td>nothing handed in</td>{}<td>{list}</td>",
                number(all.len())
            )
        });
        self.listed(
            "",
            &["exercise", "what there is", "#students", "who"],
            absent.into_iter().chain(rows).collect(),
        )
    }

    pub fn same_answers(&self) -> String {
        let mut groups: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (at, item, answer) in self.answers().filter(|it| it.2.words.is_some()) {
            groups
                .entry((item, &answer.words, self.standing(at, item)))
                .or_default()
                .push(at);
        }
        // A group's members share one submission.
        groups.retain(|_, all| {
            all.iter()
                .map(|&at| &self.rows[at].submission)
                .collect::<BTreeSet<_>>()
                .len()
                > 1
        });
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_by_key(|((item, _, standing), all)| (*standing == 0, *item, all.clone()));
        let rows = groups.into_iter().map(|((item, _, standing), all)| {
            let links = all.iter().map(|&at| self.link(at)).collect();
            format!(
                "{}<td>{}</td>{}<td>{}</td>",
                self.id(item),
                STANDINGS[standing].1,
                number(all.len()),
                names(links)
            )
        });
        self.listed(
            "The same words in the same order, comments included. Short right answers often agree by chance, so this alone shows nothing, and costs no marks.",
            &["exercise", "the answer is", "#students", "who"],
            rows.collect(),
        )
    }

    /// A table under a sentence, or nothing if it has no rows.
    pub fn listed(&self, about: &str, headings: &[&str], rows: Vec<String>) -> String {
        match (rows.is_empty(), about) {
            (true, _) => String::new(),
            (false, "") => table(headings, rows.into_iter()),
            (false, _) => aside(about) + &table(headings, rows.into_iter()),
        }
    }
}

/// "Chapter 3: The recursive solution". A task has no chapter.
fn chapter(id: &str) -> Option<String> {
    let page = embedded::text(&format!("book/src/{id}.md"));
    let title = page.and_then(|page| page.lines().find_map(|line| line.strip_prefix("# ")));
    let number = id
        .split('_')
        .next()
        .unwrap_or_default()
        .trim_start_matches('0');
    title.map(|title| match number.parse::<u32>() {
        Ok(number) => format!("Chapter {number}: {title}"),
        Err(_) => title.to_owned(),
    })
}
