//! What the screen says.

use super::state::{Watch, error_text};
use crate::catalogue::{self, CLOSING_PAGE};
use crate::cli::student::{problem_views, views};
use crate::text::printable;
use hanoi_engine::checks::Status;
use hanoi_engine::practice::ProblemStanding;
use hanoi_engine::report::exercise as report;
use hanoi_engine::report::style::{FAINT, GOOD, STRONG, paint, wrapped};

/// A report of more lines than this names its own line and section, and needs the room.
const SHORT_REPORT: usize = 12;

pub fn body(watch: &Watch) -> String {
    if let Some(page) = &watch.page {
        return page.clone();
    }
    let (workspace, exercise) = (watch.workspace, &*watch.exercise);
    let is_a_problem = workspace.problem(&exercise.id).is_some();
    let places = match is_a_problem {
        true => problem_views::places(workspace, &watch.practice, exercise),
        false => views::assignment(workspace, exercise),
    };
    let known = watch
        .practice
        .standing(&exercise.id)
        .map(|standing| standing.status);
    let status = match &watch.verdict {
        Some(verdict) => verdict.as_ref().ok().map(|graded| graded.status),
        None => known,
    };
    if is_a_problem && status == Some(Status::Todo) {
        let afresh = problem_views::set_afresh(workspace, &watch.kept);
        let task = problem_views::task(&watch.practice, exercise);
        return Vec::from_iter(afresh.into_iter().chain([task, places])).join("\n\n");
    }
    let report = match &watch.verdict {
        None => return places,
        Some(Ok(graded)) => report::text(graded, &workspace.links()),
        Some(Err(error)) => error_text(error),
    };
    match watch.has_passed() {
        true => format!("{places}\n\n{report}\n\n{}", after_a_pass(watch)),
        false if report.lines().count() > SHORT_REPORT => report,
        false => format!("{places}\n\n{report}"),
    }
}

fn after_a_pass(watch: &Watch) -> String {
    let offer = match watch.offers_solution() {
        true => "Press s to compare with the worked solution, or n to go on.",
        false => "Press n to go on.",
    };
    let review = problem_views::after_a_pass(watch.workspace, &watch.practice, &watch.exercise.id);
    match review {
        Some(review) => format!("{review}\n\n{offer}"),
        None if watch.has_finished_course() && !watch.is_practising() => ending(watch),
        None => offer.to_owned(),
    }
}

/// What follows the last exercise of the course or of an assignment.
pub fn ending(watch: &Watch) -> String {
    let left = watch.course.iter().filter(|(_, has_passed)| !has_passed);
    let left = Vec::from_iter(left.map(|(id, _)| *id));
    let standing = match left[..] {
        [] => "Every exercise passes.".to_owned(),
        _ => format!(
            "That was the last exercise. Still to pass: {}. Press p to go back.",
            left.join(", ")
        ),
    };
    let is_assigned =
        watch.workspace.is_a_starter() || !catalogue::is_in_course(&watch.exercise.id);
    let onward = match is_assigned {
        true => "`hanoi submit` packs your work to hand in.".to_owned(),
        false => format!(
            "The closing page has the method on one screen, and where to go next:\n{}.\n\n\
             To find out what you have learnt, press v for a review: five problems that you\n\
             have not seen. For more practice first, press r.",
            problem_views::book_page(watch.workspace, CLOSING_PAGE)
        ),
    };
    format!("{}\n\n{onward}", wrapped(&standing, ""))
}

/// For each exercise of the course, the review or the topic, whether it has passed.
fn passes(watch: &Watch) -> Vec<bool> {
    let practice = &watch.practice;
    let problems = match practice.standing(&watch.exercise.id) {
        Some(_) if watch.is_in_review() => practice.in_review(),
        Some(standing) if watch.is_practising() => practice.in_topic(&standing.problem.topic),
        _ => return Vec::from_iter(watch.course.iter().map(|(_, has_passed)| *has_passed)),
    };
    problems.iter().map(ProblemStanding::has_passed).collect()
}

pub fn footer(watch: &Watch) -> Vec<String> {
    let passes = passes(watch);
    let cell = |has_passed: &bool| match has_passed {
        true => paint(GOOD, '█'),
        false => paint(FAINT, '░'),
    };
    let bar: String = passes.iter().map(cell).collect();
    let state = match &watch.run {
        Some(run) if run.has_verdict => "looking for the line…",
        Some(_) => "grading…",
        None => "waiting for a save",
    };
    let (passed, all) = (passes.iter().filter(|pass| **pass).count(), passes.len());
    let is_practising = watch.is_practising();
    let keys = [
        ("h", "hint", true),
        ("t", "trace", true),
        ("l", "list", true),
        ("b", "book", true),
        ("n", "next", true),
        ("p", "previous", true),
        ("q", "quit", true),
        ("e", "edit", true),
        ("s", "solution", watch.offers_solution()),
        ("r", "practice", !is_practising),
        ("v", "review", is_practising),
        ("c", "course", is_practising && !watch.course.is_empty()),
        ("esc", "back", watch.page.is_some()),
    ];
    let offered = keys.iter().filter(|(.., is_offered)| *is_offered);
    let offered = offered.map(|(key, name, _)| format!("{}:{name}", paint(STRONG, key)));
    let warning = |why| format!("Progress is not saved: {}", printable(&format!("{why:#}")));
    let mut lines = Vec::from_iter(watch.unsaved.as_ref().map(warning));
    lines.push(format!(
        "{bar} {passed}/{all}  {}: {state}",
        watch.exercise.id
    ));
    lines.push(Vec::from_iter(offered).join(" "));
    lines
}
