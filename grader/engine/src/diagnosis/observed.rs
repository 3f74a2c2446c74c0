//! Runs a failing call again with a trace, and gathers what that one run shows.

use super::candidates::Failing;
use super::clue::Clue;
use super::first_look;
use super::mistakes::{self, FailingRun};
use super::symptom::{lines_run, retraced};
use crate::checks::{self, Attempt, Checked, Exam, Failure, Want, answers};
use crate::edits::survey_beside;
use crate::run::tree::Tree;
use crate::source::{Mistake, Part, Place, Survey};
use crate::topic::FailureKind;
use std::collections::BTreeSet;

pub struct Observed {
    pub survey: Survey,
    pub tree: Tree,
    pub clue: Clue,
    /// The lines that it ran.
    pub ran: BTreeSet<Place>,
    /// Whether it also fails as the first call of a run.
    pub is_steady: bool,
    pub mistakes: Vec<Mistake>,
}

impl Observed {
    /// Also adds the call's tree to the failure.
    pub fn of(exam: &mut Exam, attempt: &Attempt, failure: &mut Failure) -> Checked<Observed> {
        let (case, answer) = (&attempt.case, &*attempt.answer);
        let (again, mut tree) = retraced(exam, attempt)?;
        let is_steady = !answer.has_ended() || !exam.judge.is_right(case, &again)?;
        let should = match &case.want {
            Want::Answer(recorded) => {
                answers::shown(exam.exercise, &case.function, &recorded.answer)
            }
            _ => String::new(),
        };
        let run = FailingRun {
            case: format!("{} {should}", case.call),
            end: &answer.end,
            again: &again,
            tree: &tree,
            is_steady,
        };
        let (language, sources) = (exam.exercise.language, &exam.work.sources);
        let mistakes = mistakes::find(language, sources, exam.caller.program()?.map(), run)?;
        if !is_steady {
            exam.log.remark(format!("`{}` does something else when it is the first call of a run. Does {} carry something over from one call to the next?", case.call, language.words().global));
            tree = Tree::default();
        }
        let survey = survey_beside(language, sources, &exam.solution)?;
        let excess =
            checks::excess(case, answer).filter(|_| failure.kind != FailureKind::WrongValue);
        if let Some(excess) = &excess {
            let fault = match excess.is_of_depth() {
                true => "goes too deep",
                false => "does too much work",
            };
            failure.case = format!("`{}` {fault}", case.function.name);
        }
        let ran = lines_run(exam, &again)?;
        let clue = first_look::clue(
            exam,
            &survey,
            attempt,
            (failure, excess.as_ref()),
            (&again, &tree),
            &ran,
        )?;
        failure.set_scene(&case.call, answer, &tree, &clue.notes);
        Ok(Observed {
            ran,
            survey,
            tree,
            clue,
            is_steady,
            mistakes,
        })
    }

    /// The run, as the search for a repair takes it.
    pub fn failing<'a>(&'a self, attempt: &'a Attempt) -> Failing<'a> {
        let usual = self.mistakes.iter().map(|mistake| &mistake.place);
        Failing {
            survey: &self.survey,
            attempt,
            ran: &self.ran,
            likely: usual.chain(&self.clue.place).collect(),
        }
    }

    /// The line of the base case that gave the whole answer, where no smaller call was made.
    pub fn answering_base_case(&self) -> Option<Place> {
        let is_a_base_case = |place: &Place| self.survey.line(place).part == Some(Part::BaseCase);
        let answer = self.tree.value(0).filter(|_| !self.has_recursed())?;
        let mut calls =
            (0..self.tree.nodes.len()).filter(|&node| self.tree.value(node) == Some(answer));
        calls.find_map(|node| self.tree.left_at(node).filter(is_a_base_case))
    }

    /// Whether any function ran inside itself.
    pub fn has_recursed(&self) -> bool {
        self.tree.calls().any(|(_, call)| call.nesting > 0)
    }
}
