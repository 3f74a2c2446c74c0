//! The texts about problems that `practice` prints and that `watch` shows.

use crate::catalogue::problems;
use crate::catalogue::{self, CLOSING_PAGE, page};
use crate::languages::LanguageId;
use crate::workspace::Workspace;
use hanoi_engine::exercise::{Exercise, Reading, STUB};
use hanoi_engine::practice::{Practice, ProblemStanding};
use hanoi_engine::report::exercise::sign;
use hanoi_engine::report::style::{FAINT, PLACE, STRONG, paint, wrapped};
use std::path::PathBuf;

/// A problem's place in a review that has not passed yet.
fn place_in_review(practice: &Practice, id: &str) -> Option<String> {
    let at = practice.review.iter().position(|set| set == id)?;
    let place = format!("review, {} of {}", at + 1, practice.review.len());
    practice.is_reviewing().then_some(place)
}

/// The title, the stub and what is checked. In a review, the topic is not named.
pub fn task(practice: &Practice, exercise: &Exercise) -> String {
    let in_topic = problems::named(&exercise.id).map(|problem| {
        let all = practice.in_topic(&problem.topic).len();
        format!("{}, {} of {all}", problem.topic, problem.level)
    });
    let place = place_in_review(practice, &exercise.id).or(in_topic);
    let heading = format!(
        "{}  {}",
        paint(STRONG, format!("{}: {}", exercise.id, exercise.title)),
        paint(FAINT, format!("({})", place.unwrap_or_default()))
    );
    let root = LanguageId::of(exercise).root();
    // The stub's first line only names the exercise, and `rustdoc` hides an example's lines that begin with `#`.
    let lines = exercise.package.text(&format!("{STUB}{root}")).lines();
    let lines = lines.skip(1).filter(|line| !line.starts_with("/// # "));
    let stub = Vec::from_iter(lines).join("\n");
    let checks = wrapped(&page::about_all_checks(exercise), "");
    format!("{heading}\n\n{}\n\n{checks}", stub.trim())
}

/// The section of the book that a problem needs, unless that would give a review's topic away.
pub fn reading(practice: &Practice, id: &str) -> Option<Reading> {
    let problem = problems::named(id).filter(|_| place_in_review(practice, id).is_none())?;
    catalogue::BOOK.reading(&problem.section)
}

/// The section to read and the file to edit.
pub fn places(workspace: &Workspace, practice: &Practice, exercise: &Exercise) -> String {
    let file = LanguageId::of(exercise).root();
    let file = paint(PLACE, workspace.links().file(&exercise.id, file));
    match reading(practice, &exercise.id) {
        Some(reading) => {
            let page = match workspace.book_folder().exists() {
                true => book_page(workspace, &reading.chapter),
                false => {
                    let number = reading.chapter.split('_').next().unwrap_or_default();
                    format!("chapter {} of `hanoi book`", number.trim_start_matches('0'))
                }
            };
            format!("Read  \"{}\", in {page}\nEdit  {file}", reading.heading)
        }
        None => format!("Edit  {file}"),
    }
}

pub fn book_page(workspace: &Workspace, name: &str) -> String {
    let path = paint(PLACE, workspace.links().page(name));
    match workspace.book_folder().exists() {
        true => path,
        false => format!("{path}, which `hanoi book` writes"),
    }
}

pub fn all_done(workspace: &Workspace) -> String {
    let page = book_page(workspace, CLOSING_PAGE);
    format!("Every problem passes, without help. For where to go next, read\n{page}.")
}

/// `kept` has the folders of the earlier answers to problems that are set again.
pub fn set_afresh(workspace: &Workspace, kept: &[PathBuf]) -> Option<String> {
    let folders = Vec::from_iter(kept.iter().map(|folder| workspace.shown(folder)));
    let sentence = format!(
        "You have done this before, so now try it from the start, on your own. Your earlier work is kept in {}.",
        folders.join(", ")
    );
    (!kept.is_empty()).then(|| wrapped(&sentence, ""))
}

pub fn offer_again(standings: &[ProblemStanding]) -> Option<String> {
    let helped = standings.iter().filter(|one| one.passed_with_help());
    let ids = Vec::from_iter(helped.map(|standing| &*standing.problem.id));
    Some(format!(
        "Passed with help, and worth another try: {}. `hanoi practice {}` sets that one afresh.",
        ids.join(", "),
        ids.first()?
    ))
}

fn rows(standings: &[ProblemStanding], current: &str) -> String {
    let row = |standing: &ProblemStanding| {
        let (id, title) = (&standing.problem.id, problems::title(standing.problem));
        let pointer = if id == current { '▸' } else { ' ' };
        let sign = match standing.is_begun {
            true => sign(standing.status),
            false => paint(FAINT, '·'),
        };
        let help = if standing.is_helped { "with help" } else { "" };
        let row = format!("{pointer} {sign} {id:<18} {title:<47} {help}");
        row.trim_end().to_owned()
    };
    Vec::from_iter(standings.iter().map(row)).join("\n")
}

/// Such as "4 of 5 pass, 1 of them with help."
fn tally(standings: &[ProblemStanding]) -> String {
    let passed = standings.iter().filter(|one| one.has_passed()).count();
    let helped = standings.iter().filter(|one| one.passed_with_help());
    let help = match helped.count() {
        _ if passed == 0 => String::new(),
        0 => ", without help".to_owned(),
        helped => format!(", {helped} of them with help"),
    };
    format!("{passed} of {} pass{help}.", standings.len())
}

/// `current` is the id of the problem to point at.
pub fn list(standings: &[ProblemStanding], current: &str) -> String {
    let topics = standings.chunk_by(|one, next| one.problem.topic == next.problem.topic);
    let topics = topics.map(|topic| {
        let name = paint(STRONG, &topic[0].problem.topic);
        format!("{name}\n{}", rows(topic, current))
    });
    let offer = offer_again(standings).map(|offer| wrapped(&offer, ""));
    Vec::from_iter(topics.chain([tally(standings)]).chain(offer)).join("\n\n")
}

pub fn review(practice: &Practice, current: &str) -> String {
    let (heading, review) = (paint(STRONG, "Review"), practice.in_review());
    let advice = "Decide for yourself how to go about each, and try to do without hints.";
    let (rows, tally) = (rows(&review, current), tally(&review));
    format!("{heading}\n{advice}\n\n{rows}\n\n{tally}")
}

/// What a pass of this problem means for its review, if it is in one.
pub fn after_a_pass(workspace: &Workspace, practice: &Practice, id: &str) -> Option<String> {
    let tally = tally(&practice.in_review());
    let page = book_page(workspace, CLOSING_PAGE);
    let sentence = match practice.is_reviewing() {
        true => format!("The review so far: {tally}"),
        false => format!("You have passed the review: {tally}\nFor where to go next, read {page}."),
    };
    practice
        .review
        .iter()
        .any(|set| set == id)
        .then_some(sentence)
}
