//! Decides whether what a call gave is right.

use super::case::{Case, Want};
use super::failure::Failure;
use super::{answers, differences, doubts, graph, likeness, limits, london, tower};
use crate::exercise::{Exercise, Recorded};
use crate::run::{Allowance, Call, Entries, Program, Runner};
use crate::topic::FailureKind;
use crate::wire::{Answer, End, Wire};
use anyhow::{Context, Result, anyhow, bail};

pub struct Judge<'a> {
    exercise: &'a Exercise,
    runner: &'a dyn Runner,
    /// The author's own judge, which runs in a process of its own. It is built when first needed.
    authors: Option<Box<dyn Program>>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(exercise: &'a Exercise, runner: &'a dyn Runner) -> Self {
        Judge {
            exercise,
            runner,
            authors: None,
        }
    }

    pub fn is_right(&mut self, case: &Case, answer: &Answer) -> Result<bool> {
        Ok(match &case.want {
            _ if !answer.has_returned() => false,
            Want::Moves(puzzle, demand, fewest) => {
                tower::is_right(puzzle, *demand, *fewest, &answer.moves)
            }
            _ => self.failure(case, answer)?.is_none(),
        })
    }

    /// What is wrong with a call's moves or its answer. Of a call that gave neither, it says only whether it passed a limit.
    pub fn failure(&mut self, case: &Case, answer: &Answer) -> Result<Option<Failure>> {
        let excess = || limits::excess(case, answer).map(|excess| excess.failure(case, answer));
        Ok(match (&case.want, &answer.end) {
            (Want::Moves(puzzle, ..), _) => tower::failure(puzzle, answer),
            (Want::Answer(recorded), End::Returned { .. }) => {
                let got = answers::bytes(&case.call, answer).unwrap_or_default();
                self.wrong_value(case, recorded, &got)?.or_else(excess)
            }
            (Want::Answer(recorded), End::Misfit { shown }) => {
                Some(differences::misfit(self.exercise, case, recorded, shown))
            }
            (Want::Neighbours(here), End::Returned { value }) => {
                of_list(value, |found| graph::neighbours_failure(here, found))
            }
            (Want::Path(ends, demand), End::Returned { value }) => {
                of_list(value, |path| graph::path_failure(ends, *demand, path))
            }
            (Want::Plan(ends, demand, shortest), End::Returned { value }) => {
                of_list(value, |plan| {
                    london::failure(*ends, *demand, shortest, plan)
                })
            }
            _ => excess(),
        })
    }

    /// Holds an answer against the solution's and, where they differ, asks the author's judge if there is one.
    pub fn wrong_value(
        &mut self,
        case: &Case,
        recorded: &Recorded,
        got: &[u8],
    ) -> Result<Option<Failure>> {
        let (exercise, function, wanted) = (self.exercise, &case.function, &recorded.answer);
        let types = &exercise.interface.types;
        if likeness::agrees(types, &case.check, function, recorded, got) {
            return Ok(None);
        }
        if case.check.judge(function, &exercise.judges).is_none() {
            let doubt = doubts::difference(types, case, recorded, got);
            let is_allowed = doubt.is_some_and(|doubt| case.counts(&doubt) == Some(false));
            return Ok((!is_allowed).then(|| differences::failure(exercise, case, recorded, got)));
        }
        let Some(why) = self.ask_author(case, recorded, got)? else {
            return Ok(None);
        };
        let why = match why.as_str() {
            "" => why,
            _ => format!(": {}", why.trim_end_matches('.')),
        };
        let message = format!(
            "`{}` gives {}, which is not right{why}. One right answer is {}.",
            case.call,
            answers::shown(exercise, function, got),
            answers::shown(exercise, function, wanted)
        );
        Ok(Some(Failure::new(FailureKind::WrongValue, message)))
    }

    /// What the author's judge finds wrong with an answer.
    pub fn ask_author(
        &mut self,
        case: &Case,
        recorded: &Recorded,
        got: &[u8],
    ) -> Result<Option<String>> {
        let Some(judge) = case.check.judge(&case.function, &self.exercise.judges) else {
            return Ok(None);
        };
        let call = Call::to(&judge.name)
            .with_bytes(&recorded.arguments)
            .with_bytes(got)
            .with_bytes(&recorded.answer);
        let file = self.exercise.language.files().judge;
        let allowance = Allowance::of(self.runner.cpu());
        match self.authors()?.run(&call, allowance)?.end {
            End::Returned { value } => {
                Wire::take(&mut &value[..]).context("the judge's ruling cannot be read")
            }
            // An index that is out of range, say, is a wrong answer that the judge did not foresee.
            End::Panicked { .. } => Ok(Some(String::new())),
            _ => bail!(
                "`{}` in {file} does not finish on an answer to `{}`",
                judge.name,
                case.call
            ),
        }
    }

    pub(super) fn authors(&mut self) -> Result<&mut dyn Program> {
        let program = self.authors.take().map_or_else(|| self.build(), Ok)?;
        Ok(&mut **self.authors.insert(program))
    }

    fn build(&self) -> Result<Box<dyn Program>> {
        let (exercise, folder) = (self.exercise, self.exercise.folder());
        let file = exercise.language.files().judge;
        let judge = exercise.package.text(file);
        let sources = exercise.language.with_judge(exercise.stub().sources, judge);
        let built = self
            .runner
            .build(&folder, &sources, Entries::Judges(&exercise.judges))?;
        let program = built.map_err(|error| {
            let errors = error
                .rendered
                .concat()
                .replace(&format!("{folder}/src/"), "");
            let fails = exercise.language.words().does_not_compile;
            anyhow!("{file} {fails}:\n\n{errors}")
        })?;
        let mut names = exercise.judges.names();
        match names.find(|name| program.lacks(name).is_some()) {
            Some(name) => bail!("`{name}` in {file} must return `bool` or `Result<(), String>`"),
            None => Ok(program),
        }
    }
}

/// What is wrong with an answer that is a list.
fn of_list<T: Wire>(mut bytes: &[u8], check: impl Fn(&[T]) -> Option<Failure>) -> Option<Failure> {
    match Vec::take(&mut bytes) {
        Some(list) => check(&list),
        None => Some(Failure::new(
            FailureKind::EarlyExit,
            "The call's answer cannot be read.",
        )),
    }
}
