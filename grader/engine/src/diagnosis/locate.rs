//! Finds the line at fault in a failing call, from the best evidence that there is.

use super::clue::Clue;
use super::observed::Observed;
use super::repair::{Mending, Searched};
use super::{memo, suspects, warning};
use crate::checks::{Attempt, Checked, Evidence, Exam, Failure, Repair, excess};
use crate::source::{Edit, Family, Part};
use crate::topic::Topic;

/// The repair that was found, unless it is a large one that works round a usual mistake on another line, and so hides it.
pub fn trusted<'a>(searched: &'a Searched, seen: &Observed) -> Option<&'a Mending> {
    searched.mending.as_ref().filter(|mending| {
        let usual = seen.mistakes.first();
        mending.is_small() || usual.is_none_or(|mistake| mistake.place == mending.first().place)
    })
}

/// Gives the failure its line and its reason, from the best evidence. Returns what that shows the fault to be about.
pub fn name_the_line(
    failure: &mut Failure,
    exam: &mut Exam,
    attempt: &Attempt,
    seen: &Observed,
    searched: &Searched,
) -> Checked<Vec<Topic>> {
    if let Some(clue) = of_the_memo(exam, seen, searched) {
        failure.set_scene(&attempt.case.call, &attempt.answer, &seen.tree, &clue.notes);
        return Ok(by_clue(failure, clue));
    }
    if let Some(mending) = trusted(searched, seen) {
        let mut edit = mending.first().clone();
        let is_of_a_key = memo::is_key(exam.work, &seen.survey, &edit.place);
        edit.part.take_if(|_| is_of_a_key);
        let topics = by_repair(failure, attempt, seen, mending, &edit);
        return Ok(if is_of_a_key {
            vec![Topic::MemoKey]
        } else {
            topics
        });
    }
    let clue = match seen.mistakes.first() {
        Some(mistake) => Clue::on(Some(mistake.place.clone()))
            .because(&mistake.sentence)
            .proved(),
        None => match warning::clue(exam, seen)? {
            Some(clue) => clue,
            None if seen.clue.is_proved() => seen.clue.clone(),
            None => suspects::likeliest(exam, attempt, seen, &searched.progress)?,
        },
    };
    Ok(by_clue(failure, clue))
}

/// Taking a memo out may make a function pass, but the fault is then in how the memo is used.
fn of_the_memo(exam: &Exam, seen: &Observed, searched: &Searched) -> Option<Clue> {
    let edits = match trusted(searched, seen) {
        Some(mending) => Vec::from_iter(mending.is_one_edit().then(|| mending.first())),
        None => {
            let slow = searched.progress.iter().filter(|made| made.is_only_slow);
            slow.map(|made| &made.edit).collect()
        }
    };
    edits
        .into_iter()
        .find_map(|edit| memo::clue(exam.work, seen, edit))
}

/// `edit` is the repair's first.
fn by_repair(
    failure: &mut Failure,
    attempt: &Attempt,
    seen: &Observed,
    mending: &Mending,
    edit: &Edit,
) -> Vec<Topic> {
    let name = match attempt.case.function.driver {
        Some(_) => "it".to_owned(),
        None => format!("`{}`", attempt.case.function.name),
    };
    let is_small = mending.is_small();
    let part = edit.part.filter(|part| match part {
        // Where another line would do as well, the evidence does not say which part is at fault.
        _ if mending.other_line.is_some() && !edit.adds => false,
        Part::BaseCase => edit.adds || attempt.case.is_near_the_base(),
        // A whole expression that is replaced may have been wrong in its smaller call, or beside it.
        _ if edit.family.is_borrowed() => false,
        // A function that made no smaller call in this run was not working by recursion here.
        Part::RemainingWork => seen.has_recursed(),
        Part::SmallerCall => true,
    });
    let answering = seen.answering_base_case().filter(|place| {
        edit.adds
            && part == Some(Part::BaseCase)
            && seen.survey.model.function_at(place) == Some(edit.function)
    });
    let cure = match answering {
        Some(_) => "The fault is in the base case: this line answers a call that needs another answer. Giving that call its own".to_owned(),
        None => cure(edit, part, is_small),
    };
    failure.reason = Some(match mending.has_another_fault() {
        false => format!("{cure} makes {name} pass every case."),
        true => format!(
            "{cure} makes {name} pass every case, but only with a change elsewhere too. Take this fault first, and expect another."
        ),
    });
    failure.repair = is_small.then(|| Repair {
        change: edit.words.clone(),
    });
    failure.other_lines = Vec::from_iter(mending.other_line.clone());
    failure.mended = Some(mending.sources.clone());
    failure.place = answering.or(Some(edit.place.clone()));
    (failure.evidence, failure.part) = (Evidence::Repair, part);
    topics_of(edit, part, attempt, seen)
}

/// What a repair shows the fault to be about, the most particular first.
fn topics_of(edit: &Edit, part: Option<Part>, attempt: &Attempt, seen: &Observed) -> Vec<Topic> {
    let clue = &seen.clue;
    let is_suspected = clue.place.as_ref() == Some(&edit.place)
        || clue.is_about_the_run
        || edit.adds
        || edit.family == Family::MoveStatement;
    let is_too_much_work = excess(&attempt.case, &attempt.answer).is_some();
    let is_in_the_step = edit.part != Some(Part::BaseCase)
        && seen.has_recursed()
        && edit.family != Family::MoveStatement;
    let of_part = part
        .map(Part::topic)
        .or(is_in_the_step.then_some(Topic::Step));
    let of_part = of_part.filter(|_| !is_too_much_work);
    let topics = [
        edit.family.topic(),
        clue.topic.filter(|_| is_suspected),
        of_part,
    ];
    topics.into_iter().flatten().collect()
}

/// The start of a sentence that ends "makes it pass".
fn cure(edit: &Edit, part: Option<Part>, is_small: bool) -> String {
    let words = match (edit.family, edit.adds, part) {
        (Family::Undo, ..) => {
            "Something is changed before the smaller call here, and is not changed back. Undoing it afterwards"
        }
        (Family::MoveStatement, ..) => "Moving this line",
        (_, true, Some(Part::BaseCase)) => "A base case is missing. One more, before this line,",
        (_, true, Some(Part::SmallerCall)) => {
            "A smaller call is missing. One more, beside this line,"
        }
        (_, true, _) => "A step is missing. One more statement, beside this line,",
        _ if is_small => return format!("{}A small change to this line", fault_in(part)),
        _ => return format!("{}A change to this line", fault_in(part)),
    };
    words.to_owned()
}

fn by_clue(failure: &mut Failure, clue: Clue) -> Vec<Topic> {
    let part = clue.part.filter(|_| clue.is_proved());
    let reason = format!("{}{}", fault_in(part), clue.why);
    failure.reason = Some(reason.trim_start().to_owned());
    (failure.place, failure.evidence, failure.part) = (clue.place, clue.evidence, part);
    clue.topic
        .into_iter()
        .chain(part.map(Part::topic))
        .collect()
}

fn fault_in(part: Option<Part>) -> &'static str {
    match part {
        Some(Part::BaseCase) => "The fault is in the base case. ",
        Some(Part::SmallerCall) => "The fault is in a smaller call. ",
        Some(Part::RemainingWork) => {
            "The fault is in the work that remains beside the smaller calls. "
        }
        None => "",
    }
}
