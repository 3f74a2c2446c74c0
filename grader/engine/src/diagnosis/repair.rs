//! Searches for the edits with which a function passes its checks.
//!
//! Cases run from the smallest up, so the first to fail has only right smaller calls. Its fault can be mended
//! apart from any other, and the search then starts again from the next case that fails.

use super::candidates::{Candidates, Failing, Progress};
use super::symptom::{ENDLESS, lines_run, retraced};
use crate::checks::{self, Attempt, Checked, Exam, Excess, Undiagnosed};
use crate::edits::{LEAST_BORROWED_COST, survey_beside};
use crate::exercise::{Measure, Work};
use crate::source::{Edit, Family, Part, Place, Sources};
use crate::wire::End;
use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// Edits are tried in two rounds, the likelier first, so that most repairs need only the first.
const COSTS: [RangeInclusive<u8>; 2] = [1..=2, 3..=u8::MAX];
/// Later faults get one round, since each costs a build.
const ALL_COSTS: [RangeInclusive<u8>; 1] = [1..=u8::MAX];
/// A piece of the solution costs more than any edit of the work's own.
const BORROWED_COSTS: [RangeInclusive<u8>; 1] = [LEAST_BORROWED_COST..=u8::MAX];
/// The most faults that are mended in turn.
const MOST_FAULTS: usize = 3;
/// The most edits of one round that are put to the function's checks.
const MOST_CONFIRMED: usize = 5;
/// The most cases that are traced in search of a line that an edit may have left dead.
const MOST_TRACED: usize = 60;

pub struct Mending {
    /// One for each fault, in the order in which they were found.
    edits: Vec<Edit>,
    /// The sources with all of them made.
    pub sources: Sources,
    /// Another line where one edit, about as small, would do.
    pub other_line: Option<Place>,
}

impl Mending {
    pub fn first(&self) -> &Edit {
        &self.edits[0]
    }

    pub fn is_one_edit(&self) -> bool {
        self.edits.len() == 1 && !self.has_another_fault()
    }

    /// Whether it is one edit, and none of the solution's. Only such a repair is shown, or earns a near miss.
    pub fn is_small(&self) -> bool {
        self.is_one_edit() && !self.first().family.is_borrowed()
    }

    /// Whether it changes more than one line.
    pub fn has_another_fault(&self) -> bool {
        let are_apart = |pair: &[Edit]| pair[0].adds || pair[0].place != pair[1].place;
        self.edits
            .iter()
            .any(|edit| edit.family == Family::BorrowedPair)
            || self.edits.windows(2).any(are_apart)
    }
}

struct Search<'a> {
    function: &'a str,
    /// The text of each line that the first failing case ran, which a repair must not leave dead.
    live: Vec<String>,
    /// The same for helpers that make no smaller call. A piece of the solution may do without those.
    helping: Vec<String>,
}

/// What a search found.
#[derive(Default)]
pub struct Searched {
    pub mending: Option<Mending>,
    /// Without that, the edits that mend some cases, the best first.
    pub progress: Vec<Progress>,
}

pub fn search(exam: &mut Exam, failing: &Failing) -> Checked<Searched> {
    search_of(exam, failing).mend(exam, failing, &COSTS, Vec::new(), 1)
}

/// Goes on from a search that had only the work's own edits, and does not try those again on the first fault.
pub fn search_borrowed(exam: &mut Exam, failing: &Failing, own: Searched) -> Checked<Searched> {
    let search = search_of(exam, failing);
    match own.mending {
        // Only one edit would be better than the several that were found, so this fault is taken as the last.
        Some(_) => search.mend(exam, failing, &BORROWED_COSTS, Vec::new(), MOST_FAULTS),
        None => search.mend(exam, failing, &BORROWED_COSTS, own.progress, 1),
    }
}

fn search_of<'a>(exam: &Exam, failing: &Failing<'a>) -> Search<'a> {
    let Failing {
        survey,
        attempt,
        ran,
        ..
    } = *failing;
    let function = &attempt.case.function;
    let is_needed = |place: &&Place| {
        let holder = survey.function_at(place).unwrap_or_default();
        holder == function.short_name() || survey.is_recursive(holder)
    };
    let (live, helping): (Vec<&Place>, Vec<&Place>) = ran.iter().partition(is_needed);
    let texts = |places: Vec<&Place>| {
        places
            .into_iter()
            .filter_map(|place| exam.work.line_at(place))
            .collect()
    };
    Search {
        function: &function.name,
        live: texts(live),
        helping: texts(helping),
    }
}

/// Whether trying edits on this case could show anything. A program with edits counts fewer steps, so it
/// cannot show that one saves any. And a case that is far past its limit is too costly to try with each.
fn is_worth_trying(Attempt { case, answer, .. }: &Attempt) -> bool {
    let is_too_costly =
        |excess: Excess| excess.measure == Measure::Steps || answer.counts.steps > ENDLESS;
    !matches!(answer.end, End::Vanished { .. })
        && !checks::excess(case, answer).is_some_and(is_too_costly)
}

impl Search<'_> {
    /// `progress` is that of any earlier rounds. `number` counts the faults so far, this one included.
    fn mend(
        &self,
        exam: &mut Exam,
        failing: &Failing,
        rounds: &[RangeInclusive<u8>],
        progress: Vec<Progress>,
        number: usize,
    ) -> Checked<Searched> {
        let edits = &failing.survey.edits;
        let mut found = Searched {
            mending: None,
            progress,
        };
        if !is_worth_trying(failing.attempt) {
            return Ok(found);
        }
        for costs in rounds {
            let mut candidates = Candidates::find(exam, failing, costs.clone())?;
            found.mending = self.by_one_edit(exam, &mut candidates, edits)?;
            if let Some(mending) = found.mending.as_mut().filter(|_| number == 1) {
                mending.other_line =
                    self.other_line(exam, &mut candidates, edits, mending.first())?;
            }
            if found.mending.is_some() || candidates.is_stuck() {
                return Ok(found);
            }
            if number < MOST_FAULTS {
                found.progress.extend(candidates.progress(exam)?);
            }
        }
        found
            .progress
            .sort_by_key(|made| (Reverse(made.right), made.edit.cost));
        // Where switching something off is right but slow, the fault lies in that, and no other is to be found.
        if found
            .progress
            .iter()
            .any(|made| made.is_only_slow && made.edit.family.switches_off())
        {
            return Ok(found);
        }
        for first in firsts(&found.progress, number) {
            found.mending = self.by_going_on(exam, first, number)?;
            if found.mending.is_some() {
                break;
            }
        }
        Ok(found)
    }

    fn by_one_edit(
        &self,
        exam: &mut Exam,
        candidates: &mut Candidates,
        edits: &[Edit],
    ) -> Checked<Option<Mending>> {
        for _ in 0..MOST_CONFIRMED {
            let Some(edit) = candidates.next_whole(exam, &|_| true)?.map(|at| &edits[at]) else {
                break;
            };
            if let Some(sources) = self.confirmed(exam, edit)? {
                return Ok(Some(Mending {
                    edits: vec![edit.clone()],
                    sources,
                    other_line: None,
                }));
            }
        }
        Ok(None)
    }

    fn other_line(
        &self,
        exam: &mut Exam,
        candidates: &mut Candidates,
        edits: &[Edit],
        first: &Edit,
    ) -> Checked<Option<Place>> {
        let is_rival = |edit: &Edit| {
            edit.place != first.place
                && edit.cost <= first.cost + 1
                && !edit.family.is_borrowed()
                && first.family != Family::Undo
        };
        let Some(edit) = candidates.next_whole(exam, &is_rival)?.map(|at| &edits[at]) else {
            return Ok(None);
        };
        Ok(self.confirmed(exam, edit)?.map(|_| edit.place.clone()))
    }

    /// Runs the function's checks on the file with an edit made, and hands on what they found.
    /// The compiler's own suggestion supplies what the edit needs elsewhere, such as a `mut`.
    fn with_edit<T>(
        &self,
        exam: &Exam,
        edit: &Edit,
        then: impl FnOnce(&mut Exam, Option<Undiagnosed>) -> Checked<T>,
    ) -> Checked<T> {
        let work_of = |sources| Work {
            sources,
            proof: None,
        };
        let work = work_of(edit.apply(&exam.work.sources));
        let edited = &mut exam.of(&work);
        let found = checks::examine_function(edited, self.function)?;
        if let Some(Undiagnosed::DoesNotCompile(error)) = &found
            && edit.family == Family::KeepResult
            && let Some(work) = error.mend(&work.sources).map(work_of)
        {
            let edited = &mut exam.of(&work);
            let found = checks::examine_function(edited, self.function)?;
            return then(edited, found);
        }
        then(edited, found)
    }

    /// Makes an edit that mends only some cases, and searches the result for the next fault.
    fn by_going_on(&self, exam: &Exam, first: &Edit, number: usize) -> Checked<Option<Mending>> {
        let later = self.with_edit(exam, first, |next, found| {
            let Some(Undiagnosed::WrongCall(attempt)) = found else {
                return Ok(None);
            };
            let (again, _) = retraced(next, &attempt)?;
            let failing = Failing {
                survey: &survey_beside(exam.exercise.language, &next.work.sources, &exam.solution)?,
                attempt: &attempt,
                ran: &lines_run(next, &again)?,
                likely: Vec::new(),
            };
            Ok(self
                .mend(next, &failing, &ALL_COSTS, Vec::new(), number + 1)?
                .mending)
        })?;
        Ok(later.map(|mut mending| {
            mending.edits.insert(0, first.clone());
            mending
        }))
    }

    /// The file with this edit, if it passes the function's checks as any answer must, with no line left dead.
    fn confirmed(&self, exam: &Exam, edit: &Edit) -> Checked<Option<Sources>> {
        self.with_edit(exam, edit, |mended, found| {
            let passes = found.is_none() && self.leaves_none_dead(mended, edit)?;
            Ok(passes.then(|| mended.work.sources.clone()))
        })
    }

    fn leaves_none_dead(&self, mended: &mut Exam, edit: &Edit) -> Checked<bool> {
        let work = mended.work;
        // Code that only a wrong smaller call ever reached is not missed.
        if edit.part == Some(Part::SmallerCall) {
            return Ok(true);
        }
        let marks = mended.caller.program()?.map().marks.iter();
        let kept: HashSet<String> = marks.filter_map(|mark| work.line_at(&mark.place)).collect();
        let helping = self.helping.iter().filter(|_| !edit.family.is_borrowed());
        let live = self.live.iter().chain(helping);
        let mut unseen: HashSet<&String> = live.filter(|text| kept.contains(*text)).collect();
        for attempt in unlike(mended.log.attempts_of(self.function)) {
            if unseen.is_empty() {
                break;
            }
            let (again, _) = retraced(mended, &attempt)?;
            for place in lines_run(mended, &again)? {
                unseen.remove(&work.line_at(&place).unwrap_or_default());
            }
        }
        Ok(unseen.is_empty())
    }
}

/// The edits to go on from: the smallest, that which gets most cases right, and the best on another line.
fn firsts(progress: &[Progress], number: usize) -> Vec<&Edit> {
    let may_come_first = |made: &&Progress| {
        !made.is_only_slow && (number == 1 || made.edit.family != Family::BorrowedPair)
    };
    let edits = || {
        progress
            .iter()
            .filter(may_come_first)
            .map(|made| &made.edit)
    };
    let best = edits().next();
    let smallest = edits().min_by_key(|edit| edit.cost);
    let elsewhere = edits().find(|edit| {
        [best, smallest]
            .iter()
            .flatten()
            .all(|tried| tried.place != edit.place)
    });
    let mut firsts: Vec<&Edit> = [smallest, best, elsewhere].into_iter().flatten().collect();
    firsts.dedup_by_key(|edit| &edit.changes);
    firsts.truncate(if number == 1 { firsts.len() } else { 1 });
    firsts
}

/// Some of these attempts, no two of which are alike in their counts and in where they end.
fn unlike<'a>(attempts: impl Iterator<Item = &'a Attempt>) -> Vec<Attempt> {
    let mut seen = HashSet::new();
    let unlike = attempts.filter(|Attempt { answer, .. }| {
        seen.insert((answer.counts.steps, answer.counts.calls, answer.mark))
    });
    unlike.take(MOST_TRACED).cloned().collect()
}
