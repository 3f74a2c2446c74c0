//! What each key does.

use super::state::Watch;
use super::{editor, text};
use crate::catalogue::{self, CLOSING_PAGE};
use crate::cli::student::{hint, problem_views, views};
use crate::languages::LanguageId;
use crate::workspace::SetProblem;
use anyhow::Result;
use hanoi_engine::course::{self, Graded};
use hanoi_engine::practice::Turn;
use hanoi_engine::source::{Place, named};

impl Watch<'_> {
    pub fn press(&mut self, letter: char) -> Result<()> {
        let (workspace, exercise) = (self.workspace, &*self.exercise.clone());
        let is_at_the_end = self.page.take() == Some(text::ending(self))
            || self.has_finished_course() && self.has_passed();
        match letter {
            'h' => self.page = Some(hint::next(workspace, exercise, None)?),
            'l' => self.page = Some(self.list()?),
            's' if self.offers_solution() => {
                self.page = Some(views::solution(workspace, exercise)?);
            }
            't' => self.page = Some(self.trace()?),
            'b' => self.open_book(is_at_the_end)?,
            'n' if self.is_practising() => self.take_up(workspace.set_next(None, Turn::Skip)?),
            'n' => self.step(1)?,
            'p' => self.step(-1)?,
            'r' => self.take_up(workspace.set_next(None, Turn::Resume)?),
            'v' if self.is_practising() || is_at_the_end => {
                self.take_up(Some(workspace.set_review()?));
            }
            'c' if self.is_practising() => self.return_to_course()?,
            _ => {}
        }
        Ok(())
    }

    fn list(&self) -> Result<String> {
        let (id, practice) = (&self.exercise.id, self.workspace.practice()?);
        match self.is_practising() {
            true if self.is_in_review() && practice.is_reviewing() => {
                Ok(problem_views::review(&practice, id))
            }
            true => Ok(problem_views::list(&practice.standings, id)),
            false => views::list(self.workspace, id),
        }
    }

    fn trace(&self) -> Result<String> {
        let (workspace, exercise) = (self.workspace, &*self.exercise);
        let work = workspace.work(&exercise.id)?;
        let conditions = LanguageId::of(exercise).conditions()?;
        let traced = course::trace(exercise, &work, &conditions, (None, None))?;
        Ok(views::trace(
            workspace,
            exercise,
            &traced,
            views::TRACE_ROWS,
        ))
    }

    /// A review's problem has the closing page, which gives the method and no topic.
    fn open_book(&self, is_at_the_end: bool) -> Result<()> {
        let (workspace, id) = (self.workspace, &self.exercise.id);
        crate::book::build(&workspace.book_folder(), &workspace.withheld())?;
        let in_book = |name: &str| workspace.book_folder().join(format!("{name}.html"));
        let page = match problem_views::reading(&self.practice, id) {
            _ if self.exercise.is_own() => workspace.page(id),
            Some(reading) => in_book(&reading.chapter),
            None if catalogue::is_in_course(id) && !is_at_the_end => workspace.page(id),
            None => in_book(CLOSING_PAGE),
        };
        Ok(opener::open(page)?)
    }

    /// Goes to a neighbour in the course, in the review, or among the problems that are begun.
    fn step(&mut self, by: isize) -> Result<()> {
        let (workspace, review) = (self.workspace, self.practice.review.clone());
        let mut ids = workspace.ids();
        ids.retain(|id| workspace.is_practice(id) == self.is_practising());
        if self.is_in_review() && self.practice.is_reviewing() {
            ids = review.iter().map(String::as_str).collect();
        }
        let at = ids.iter().position(|id| *id == self.exercise.id);
        let to = at.and_then(|at| at.checked_add_signed(by));
        match to.map(|to| ids.get(to)) {
            Some(Some(id)) => self.turn_to(workspace.exercise(id)?),
            Some(None) => self.page = Some(text::ending(self)),
            None => {}
        }
        Ok(())
    }

    fn take_up(&mut self, set: Option<SetProblem>) {
        match set {
            Some(SetProblem { exercise, kept }) => {
                self.turn_to(exercise);
                self.kept = kept;
            }
            None => self.page = Some(problem_views::all_done(self.workspace)),
        }
    }

    fn return_to_course(&mut self) -> Result<()> {
        let unfinished = self.course.iter().find(|(_, has_passed)| !has_passed);
        if let Some((id, _)) = unfinished.or(self.course.last()) {
            self.turn_to(self.workspace.exercise(id)?);
        }
        Ok(())
    }

    /// Opens the work at the line that the report names.
    pub fn edit(&self) -> Result<()> {
        let (id, root) = (&self.exercise.id, LanguageId::of(&self.exercise).root());
        let place = self.graded().and_then(place_shown);
        let (file, line) = place.map_or((root, 1), |place| (&place.file, place.line));
        editor::open(&self.workspace.folder(id).join(named(file, id)), line)
    }
}

fn place_shown(graded: &Graded) -> Option<&Place> {
    match &graded.failure {
        Some(failure) => failure.place.as_ref().filter(|_| !failure.hides_line),
        None => graded.todo.as_ref(),
    }
}
