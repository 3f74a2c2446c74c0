//! What keeps an exercise from being set: a fault in its solution, stub or judge.

use crate::languages::LanguageId;
use crate::runner::Conditions;
use anyhow::{Result, anyhow};
use hanoi_engine::checks::{Case, Exam, Status, Want};
use hanoi_engine::course;
use hanoi_engine::exercise::{Exercise, STUB, Work};
use hanoi_engine::run::{Entries, Runner};
use hanoi_engine::source::named;

/// Refuses a file that does not compile, in the compiler's words.
pub fn compiles(work: &Work, name: &str, conditions: &Conditions) -> Result<()> {
    conditions
        .build(
            "file",
            &work.sources,
            Entries::Functions(&Default::default()),
        )?
        .map(drop)
        .map_err(|why| {
            let (errors, language) = (why.in_full(), LanguageId::of_work(work));
            let path = format!("file/{}", named(language.root(), "file"));
            anyhow!(
                "it {}:\n\n{}",
                language.language().words().does_not_compile,
                errors.replace(&path, name).trim_end()
            )
        })
}

pub fn solution_problem(exercise: &Exercise, conditions: &Conditions) -> Result<Option<String>> {
    let graded = course::grade(exercise, &exercise.solution(), conditions)?;
    let why = graded
        .failure
        .map_or("it is not finished".to_owned(), |failure| {
            format!("{}. {}", failure.case, failure.message)
        });
    Ok((graded.status != Status::Pass).then(|| format!("The solution does not pass: {why}")))
}

pub fn stub_problem(exercise: &Exercise, conditions: &Conditions) -> Result<Option<String>> {
    let root = named(LanguageId::of(exercise).root(), &exercise.id);
    if let Err(why) = compiles(&exercise.stub(), &format!("{STUB}{root}"), conditions) {
        return Ok(Some(format!("The stub is of no use, since {why:#}")));
    }
    let graded = course::marks_only(exercise, &exercise.stub(), conditions)?;
    Ok((graded.status == Status::Pass).then(|| {
        "The stub passes as it stands, so there is nothing for a student to do.".to_owned()
    }))
}

/// A judge must take the solution's own answers.
pub fn judge_problem(exam: &mut Exam, cases: &[Case]) -> Result<Option<String>> {
    for case in cases {
        if let Want::Answer(recorded) = &case.want
            && let Some(why) = exam.judge.ask_author(case, recorded, &recorded.answer)?
        {
            return Ok(Some(format!(
                "The judge refuses the solution's own answer to `{}`. {why}",
                case.call
            )));
        }
    }
    Ok(None)
}
