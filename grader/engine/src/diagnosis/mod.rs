//! From a failing run to a line, the evidence for it, and a reason. It names no exercise, and its
//! advice comes from the exercise's data.

mod first_look;
mod mishap;
mod moves;
pub mod repair;
mod suspect;
mod waste;
mod wrong_call;

pub use mishap::describe as describe_mishap;

use crate::checks::{Evidence, Exam, Failure, Finding, Kind, Miss, Repair, Stop, Want};
use crate::exercise::{Exercise, Measure, Occasion, Reading, Setting, Work};
use crate::run::outline::Note;
use crate::run::tree::Tree;
use crate::run::wire::{Answer, End};
use crate::run::{Call, Program};
use crate::source::{Complaint, Part, Place, Rejection, Sources, Survey};
use crate::text;
use anyhow::Result;
use std::collections::HashSet;
use std::panic::{self, AssertUnwindSafe};
use suspect::Suspect;

/// A call that ran out of time is traced for this many steps, so that its trace is always the same.
const ENDLESS: u64 = 300_000;
const SEARCH_FAILED: &str =
    "The grader's search for the line at fault broke down. The case above is wrong all the same.";

/// Explains what a check found. `early` is shown the failure before its line is searched for.
pub fn diagnose(
    exam: &mut Exam,
    finding: Finding,
    early: &mut dyn FnMut(&Failure),
) -> Result<Failure> {
    let mut failure = match finding {
        Finding::Rejected(rejection) => Failure {
            mended: rejection.mend(&exam.work.sources),
            ..not_compiled(exam.exercise.setting, &rejection, &exam.work.sources)
        },
        Finding::Placed(mut failure, function) => {
            if failure.question.is_none() {
                let topics = &[failure.kind.name()];
                advise(
                    &mut failure,
                    exam.exercise,
                    &Occasion {
                        topics,
                        function,
                        ..Occasion::default()
                    },
                );
            }
            *failure
        }
        Finding::Missed(miss) => {
            let mut so_far = what_is_wrong(exam, &miss)?;
            let mut keep = |failure: &Failure| {
                so_far = failure.clone();
                early(failure);
            };
            let searched = panic::catch_unwind(AssertUnwindSafe(|| missed(exam, &miss, &mut keep)));
            match searched {
                Ok(Ok(failure)) => failure,
                // The verdict is settled already, and no fault in the search may cost it.
                _ => {
                    exam.runner.ensure_wanted()?;
                    exam.remark(SEARCH_FAILED);
                    Failure {
                        is_cut_short: true,
                        ..so_far
                    }
                }
            }
        }
    };
    failure.source_line = failure.place.as_ref().and_then(|it| exam.work.line_at(it));
    Ok(failure)
}

pub fn not_compiled(setting: &Setting, rejection: &Rejection, sources: &Sources) -> Failure {
    let explained = setting.language.explain(rejection, sources);
    Failure {
        case: "does not compile".to_owned(),
        place: explained.place,
        evidence: Evidence::Compiler,
        reason: explained.sentence,
        reading: explained
            .section
            .and_then(|section| Reading::find(setting, section)),
        exhibit: Some(explained.errors).filter(|errors| !errors.is_empty()),
        ..Failure::new(Kind::CompileError, &rejection.message)
    }
}

/// Explains a call that did not return, from its trace alone, and gives the notes for its tree.
pub fn stopped(
    setting: &Setting,
    program: &dyn Program,
    work: &Work,
    call: &Call,
    answer: &Answer,
    tree: &Tree,
) -> Result<(Failure, Vec<Note>)> {
    let suspect = mishap::suspect(
        program,
        &setting.language.survey(&work.sources)?,
        answer,
        answer,
        tree,
    );
    let failure = Failure {
        place: suspect.place,
        reason: Some(suspect.why).filter(|it| !it.is_empty()),
        ..mishap::describe(call, answer)
    };
    Ok((failure, suspect.notes))
}

/// The run that a failure is explained from.
pub fn retraced(exam: &mut Exam, miss: &Miss) -> Result<(Answer, Tree), Stop> {
    let steps = if let End::OutOfTime { .. } = miss.answer.end {
        ENDLESS
    } else {
        u64::MAX
    };
    exam.run_traced(&miss.case.call, steps)
}

fn missed(exam: &mut Exam, miss: &Miss, early: &mut dyn FnMut(&Failure)) -> Result<Failure, Stop> {
    let (case, answer) = (&miss.case, &*miss.answer);
    let (again, mut tree) = retraced(exam, miss)?;
    let is_steady = !matches!(answer.end, End::Returned { .. } | End::Panicked { .. })
        || !exam.is_right(case, &again)?;
    if !is_steady {
        exam.remark(format!("`{}` does something else when it is the first call of a run. Does a `static` carry something over from one call to the next?", case.call));
        tree = Tree::default();
    }
    let mut failure = what_is_wrong(exam, miss)?;
    let survey = exam.exercise.setting.language.survey(&exam.work.sources)?;
    let excess = crate::checks::excess(case, answer).filter(|_| failure.kind != Kind::WrongValue);
    if let Some(excess) = &excess {
        let fault = if excess.is_of_depth() {
            "goes too deep"
        } else {
            "does too much work"
        };
        failure.case = format!("`{}` {fault}", case.function.name);
    }
    let suspect = first_look::suspect(
        exam,
        &survey,
        miss,
        (&failure, excess.as_ref()),
        (&again, &tree),
    )?;
    failure.set_scene(&case.call, answer, &tree, &suspect.notes);
    early(&failure);

    let program = exam.program()?;
    let marks = again
        .passed
        .iter()
        .filter_map(|mark| program.map().place(*mark));
    let ran: HashSet<Place> = marks.cloned().collect();
    let likely = Vec::from_iter(suspect.place.clone());
    // A program with edits counts fewer steps, so it cannot show that one saves any. And a case that
    // is far past its limit is too costly to try with each edit.
    let is_beyond_repair =
        excess.is_some_and(|it| it.measure == Measure::Steps || answer.counts.steps > ENDLESS);
    let found = match is_steady && failure.kind != Kind::EarlyExit && !is_beyond_repair {
        true => repair::search(exam, &survey, miss, &ran, &likely)?,
        false => repair::Found::default(),
    };

    let name = case
        .function
        .driver
        .as_ref()
        .map_or(format!("`{}`", case.function.name), |_| "it".to_owned());
    let mut topics: Vec<&'static str> = Vec::new();
    if let Some((&first, others)) = found.repairs.split_first() {
        let edit = &survey.edits[first];
        // A function that made no smaller call in this run was not working by recursion here.
        let recurses =
            (0..tree.nodes.len()).any(|it| tree.call(it).is_some_and(|it| it.nesting > 0));
        let part = edit
            .part
            .filter(|it| recurses || *it != Part::RemainingWork);
        let is_suspected =
            suspect.place.as_ref() == Some(&edit.place) || suspect.is_about_the_run || edit.adds;
        topics.extend(
            edit.topic
                .into_iter()
                .chain(suspect.topic.filter(|_| is_suspected)),
        );
        topics.extend(part.map(Part::topic));
        failure.reason = Some(match (edit.adds, part) {
            _ if edit.undoes => format!(
                "What this line changes is not changed back. Undoing it after the smaller call makes {name} pass every case."
            ),
            (false, _) => format!(
                "{}A small change to this line makes {name} pass every case.",
                fault_in(part)
            ),
            (true, Some(Part::BaseCase)) => format!(
                "A base case is missing. One more, before this line, makes {name} pass every case."
            ),
            (true, Some(Part::SmallerCall)) => format!(
                "A smaller call is missing. One more, beside this line, makes {name} pass every case."
            ),
            (true, _) => format!(
                "A step is missing. One more statement, beside this line, makes {name} pass every case."
            ),
        });
        failure.other_lines = others
            .iter()
            .filter(|_| !edit.undoes)
            .map(|&it| survey.edits[it].place.clone())
            .collect();
        failure.part = part.map(Part::topic);
        failure.mended = Some(survey.apply(edit, &exam.work.sources));
        failure.repair = Some(Repair {
            change: edit.words.clone(),
        });
        (failure.place, failure.evidence) = (Some(edit.place.clone()), Evidence::Repair);
    } else if let Some(warning) = warning(exam, &survey, &ran)? {
        let (
            place,
            Complaint {
                message,
                code: lint,
                ..
            },
        ) = warning;
        topics.extend(
            ["unused_must_use", "path_statements"]
                .contains(&&*lint)
                .then_some("unused-result"),
        );
        let about = if lint == "unreachable_code" {
            "nothing after this line can run".to_owned()
        } else {
            message
        };
        failure.reason = Some(format!("The compiler warns: {about}."));
        (failure.place, failure.evidence) = (Some(place), Evidence::Compiler);
    } else if let Some(edit) = found
        .partial
        .filter(|_| !suspect.is_firm)
        .map(|it| &survey.edits[it])
        .filter(|it| !suspect.is_proved || Some(&it.place) != suspect.place.as_ref())
    {
        topics.extend(edit.topic);
        failure.reason = Some("A small change to this line mends this case, but not every case. There may be a second fault, or the cause may be elsewhere.".to_owned());
        failure.place = Some(edit.place.clone());
    } else {
        settle_on(&mut failure, &suspect, &survey, &mut topics);
        failure.place = suspect
            .place
            .or_else(|| exam.declaration(case.function.name));
    }
    let line = failure
        .place
        .as_ref()
        .and_then(|it| exam.work.line_at(it))
        .unwrap_or_default();
    topics.splice(
        0..0,
        case.topic
            .filter(|topic| *topic != "written-in" || first_look::names_a_peg(&line)),
    );
    // What is usual for the kind of failure is only a guess beside a repair.
    topics.push(
        if failure.repair.is_some() && failure.kind != Kind::WrongValue {
            ""
        } else {
            failure.kind.name()
        },
    );

    let holder = failure
        .place
        .as_ref()
        .and_then(|it| survey.function_at(it))
        .unwrap_or_default();
    let is_helper = exam.exercise.interface.function(holder).is_err();
    // Advice on a function's base case need not fit its helper's.
    let function =
        if is_helper && (!survey.is_recursive(holder) || failure.evidence == Evidence::Symptom) {
            case.function.short_name()
        } else {
            holder
        };
    let gives = crate::checks::values::answer_bytes(&case.call, answer)
        .filter(|_| matches!(case.want, Want::Answer(_)));
    let gives = gives.map(|it| {
        format!(
            "{} = {}",
            case.call,
            crate::checks::values::shown(&exam.exercise.interface.types, case.function, &it)
        )
    });
    let occasion = Occasion {
        topics: &topics,
        function,
        check: case.check.name,
        gives: gives.as_deref(),
    };
    advise(&mut failure, exam.exercise, &occasion);
    failure.hides_line = exam.exercise.hides_line;
    Ok(failure)
}

/// Says how far the suspect's line can be trusted, where no experiment has found a better.
fn settle_on(
    failure: &mut Failure,
    suspect: &Suspect,
    survey: &Survey,
    topics: &mut Vec<&'static str>,
) {
    topics.extend(suspect.topic);
    if suspect.is_proved {
        let part = suspect
            .part
            .or(suspect.place.as_ref().and_then(|it| survey.line(it).part));
        topics.extend(part.map(Part::topic));
        failure.part = part.map(Part::topic);
        failure.evidence = Evidence::FirstWrongCall;
        failure.reason = Some(format!("{}{}", fault_in(part), suspect.why));
    } else {
        failure.reason = Some(
            format!(
                "{} It goes wrong at this line, but the cause may be elsewhere.",
                suspect.why
            )
            .trim_start()
            .to_owned(),
        );
    }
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

/// The compiler's first warning on a function that ran, and the line to look at for it.
fn warning(
    exam: &mut Exam,
    survey: &Survey,
    ran: &HashSet<Place>,
) -> Result<Option<(Place, Complaint)>, Stop> {
    let sources = &exam.work.sources;
    let placed = |warning: Complaint| {
        // Code that cannot run is the victim of the line before it.
        let is_victim = warning.code.starts_with("unreachable");
        let place = warning
            .places
            .iter()
            .filter(|_| is_victim)
            .min()
            .or(warning.places.first())?
            .clone();
        let is_beside = |it: &Place| survey.function_at(it) == survey.function_at(&place);
        (ran.contains(&place)
            || warning.code == "unreachable_patterns" && ran.iter().any(is_beside))
        .then_some(())?;
        Some((place, warning))
    };
    Ok(exam
        .program()?
        .warnings(sources)?
        .into_iter()
        .find_map(placed))
}

/// The failure's kind, message and case, which the run alone decides.
pub fn what_is_wrong(exam: &mut Exam, miss: &Miss) -> Result<Failure> {
    let (case, call) = (&miss.case, &miss.case.call);
    let mut failure = match exam.flaw(case, &miss.answer)? {
        Some(flaw) => Failure {
            case: format!("wrong for `{call}`"),
            exhibit: flaw.exhibit,
            move_number: flaw.move_number,
            ..Failure::new(flaw.kind, flaw.message)
        },
        None => mishap::describe(call, &miss.answer),
    };
    failure.disks = case.disks();
    if let Want::Moves(puzzle, ..) = &case.want {
        let subject = match exam
            .exercise
            .interface
            .functions
            .iter()
            .filter(|it| it.driver.is_none())
            .count()
            > 1
        {
            true => format!("`{}` is ", call.function),
            false => String::new(),
        };
        failure.case = format!("{subject}wrong with {puzzle}{}", right_sizes(exam, miss));
        match case.topic {
            Some("on-top") => {
                failure.case = format!(
                    "`{}` is wrong with {}, on top of a larger one",
                    call.function,
                    text::counted(puzzle.disks() - 1, "disk")
                );
                failure.message += &format!(
                    " Disk {} should stay where it is. Without it, the same call is right.",
                    puzzle.disks()
                );
            }
            Some(_) => {
                failure.message += " The same size is right with the pegs in their usual order."
            }
            None => {}
        }
    }
    if let Some(driver) = case
        .function
        .driver
        .as_ref()
        .filter(|it| !it.about.is_empty())
    {
        failure.message += &format!(" {}", driver.about);
    }
    Ok(failure)
}

/// Such as " (right with 0 to 2)".
fn right_sizes(exam: &Exam, miss: &Miss) -> String {
    let smaller = || {
        exam.tried.iter().filter(|it| {
            it.0.case.function.name == miss.case.function.name && it.0.case.size < miss.case.size
        })
    };
    let is_right = |size: &u32| smaller().all(|it| it.1 || it.0.case.size != Some(*size));
    let sizes: std::collections::BTreeSet<u32> =
        smaller().filter_map(|it| it.0.case.size).collect();
    match sizes.into_iter().filter(is_right).collect::<Vec<_>>()[..] {
        [one] => format!(" (right with {one})"),
        [one, other] => format!(" (right with {one} and {other})"),
        ref all @ [least, .., most] if (most - least) as usize + 1 == all.len() => {
            format!(" (right with {least} to {most})")
        }
        _ => String::new(),
    }
}

/// Nobody is sent to a chapter that they have not reached, but to the exercise in their own.
fn advise(failure: &mut Failure, exercise: &Exercise, occasion: &Occasion) {
    let advice = exercise.advice(occasion);
    failure.question = advice.map(|it| it.question.clone());
    let reading = advice.and_then(|it| Reading::find(exercise.setting, it.section.as_ref()?));
    let reading = reading.filter(|it| exercise.is_own() || *it.chapter <= *exercise.id);
    failure.reading =
        reading.or_else(|| Reading::find(exercise.setting, &format!("{}#exercise", exercise.id)));
}
