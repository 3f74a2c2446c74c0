//! Grading a workspace's exercises, and remembering the verdicts.

use crate::languages::LanguageId;
use crate::pool;
use crate::text;
use crate::workspace::Workspace;
use anyhow::Result;
use hanoi_engine::course;
use hanoi_engine::course::Graded;
use hanoi_engine::exercise::Exercise;
use std::collections::hash_map::{Entry, HashMap};
use std::sync::Arc;

/// Grades exercises on every core, and remembers the verdicts. Work that cannot be read is an
/// error in its own place, and does not hold up the rest.
pub fn grade(workspace: &Workspace, exercises: &[Arc<Exercise>]) -> Result<Vec<Result<Graded>>> {
    let mut conditions = HashMap::new();
    for language in exercises.iter().map(|exercise| LanguageId::of(exercise)) {
        if let Entry::Vacant(entry) = conditions.entry(language) {
            entry.insert(language.conditions()?);
        }
    }
    let done = pool::try_map(exercises, pool::cores(), |exercise| {
        let conditions = &conditions[&LanguageId::of(exercise)];
        Ok(workspace.work(&exercise.id).and_then(|work| {
            let graded = course::grade_in_stages(conditions.exam(exercise, &work)?, &mut |_| {})?;
            Ok((graded, work))
        }))
    })?;
    let remembered = workspace.update_progress(|progress| {
        for (graded, work) in done.iter().flatten() {
            workspace.record(progress, graded, work);
        }
        if let [exercise] = exercises {
            progress.turn_to(&exercise.id);
        }
    });
    if let Err(error) = remembered {
        text::warn(&format!("progress is not saved: {error:#}"));
    }
    let graded = done.into_iter().map(|done| done.map(|(graded, _)| graded));
    Ok(graded.collect())
}

/// Grades those of these exercises that have changed since their last verdicts.
pub fn catch_up(workspace: &Workspace, ids: &[&str]) -> Result<()> {
    let standings = workspace.ids().into_iter().zip(workspace.standings()?);
    let changed = standings.filter(|(id, standing)| standing.is_none() && ids.contains(id));
    let changed = changed.map(|(id, _)| workspace.exercise(id));
    let changed = changed.collect::<Result<Vec<_>>>()?;
    if !changed.is_empty() {
        let last = workspace.last_id()?;
        // What cannot be graded is listed as such.
        let _ = grade(workspace, &changed);
        let _ = workspace.update_progress(|progress| progress.turn_to(last));
    }
    Ok(())
}
