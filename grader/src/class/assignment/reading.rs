//! The assignment's file as it is written, and the checks that make it an assignment.

use super::credit::{Credit, check_percentage};
use super::items::{Assignment, Item, ItemKind};
use super::lateness::Lateness;
use super::written_task::WrittenTask;
use crate::catalogue;
use crate::class::time::Time;
use crate::runner::Conditions;
use crate::text;
use anyhow::{Context, Result, bail, ensure};
use hanoi_engine::exercise::{Exercise, SETTINGS};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

const LARGEST_ASSIGNMENT: u64 = 1 << 20;
const MOST_SECONDS: f64 = 60.0;
const MOST_POINTS: f64 = 1e6;
const TASK_POINTS: f64 = 10.0;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct AssignmentFile {
    title: Option<String>,
    seed: u64,
    seconds: Option<f64>,
    exercises: Vec<ExerciseName>,
    exercise: Vec<WrittenExercise>,
    task: Vec<WrittenTask>,
    due: Option<toml::Value>,
    late_once: Option<f64>,
    late_per_day: Option<f64>,
    late_limit: Option<f64>,
    grace_minutes: u32,
    near_miss: Option<f64>,
    show_solutions: Option<ShownSolutions>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "`show_solutions` is true, false or a list of exercises"
)]
enum ShownSolutions {
    /// Whether to show all that the assignment does not set.
    NotSet(bool),
    These(Vec<ExerciseName>),
}

#[derive(Clone, Deserialize)]
#[serde(
    untagged,
    expecting = "an exercise is named like \"03_solve\" or 3; for points, use [[exercise]]"
)]
enum ExerciseName {
    Number(u32),
    Text(String),
}

impl ExerciseName {
    fn text(&self) -> String {
        match self {
            ExerciseName::Number(number) => number.to_string(),
            ExerciseName::Text(name) => name.clone(),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenExercise {
    id: Option<ExerciseName>,
    /// The folder of an instructor's own exercise, from the assignment's.
    path: Option<PathBuf>,
    points: Option<f64>,
    seconds: Option<f64>,
    weights: BTreeMap<String, f64>,
    require: Vec<String>,
    unmet: Option<f64>,
    near_miss: Option<f64>,
}

impl Assignment {
    /// The file's items, narrowed to `only` if that names any. With no file, the course's exercises.
    pub fn choose(file: Option<&Path>, only: &[String]) -> Result<Assignment> {
        let mut assignment = match file {
            Some(path) => Assignment::read(path)?,
            None => AssignmentFile::whole_course(only).check(Path::new(""))?,
        };
        let mut kept = Vec::new();
        for name in only {
            let own = assignment.own_exercises().map(|exercise| &*exercise.id);
            let id = match assignment.has(name) {
                true => name,
                false => catalogue::find_id(name, own)?,
            };
            ensure!(assignment.has(id), "{id} is not part of the assignment");
            kept.push(id.to_owned());
        }
        let is_kept = |id: &String| only.is_empty() || kept.contains(id);
        let ids = assignment.items.iter().map(|item| item.id.clone());
        assignment.left_out = ids.filter(|id| file.is_some() && !is_kept(id)).collect();
        assignment.items.retain(|item| is_kept(&item.id));
        if file.is_none() && only.is_empty() {
            let later = assignment.items.iter_mut().skip(catalogue::FIRST_EXERCISES);
            later.for_each(|item| item.is_optional = true);
        }
        Ok(assignment)
    }

    pub fn read(path: &Path) -> Result<Assignment> {
        let text = text::read(path, LARGEST_ASSIGNMENT)?;
        let folder = path.parent().unwrap_or(Path::new(""));
        Assignment::parse(&text, folder)
            .with_context(|| format!("in the assignment {}", path.display()))
    }

    /// An exercise's `path` is taken from `folder`.
    pub fn parse(text: &str, folder: &Path) -> Result<Assignment> {
        toml::from_str::<AssignmentFile>(text)?.check(folder)
    }
}

impl AssignmentFile {
    /// Every exercise of the course, and those problems that are named.
    fn whole_course(named: &[String]) -> AssignmentFile {
        let ids = named.iter().flat_map(|name| catalogue::find_id(name, []));
        let problems = BTreeSet::from_iter(ids.filter(|id| !catalogue::is_in_course(id)));
        let name = |id: &str| ExerciseName::Text(id.into());
        let course = catalogue::course_ids().map(name);
        AssignmentFile {
            exercises: course.chain(problems.into_iter().map(name)).collect(),
            ..AssignmentFile::default()
        }
    }

    fn check(self, folder: &Path) -> Result<Assignment> {
        let lateness = self.lateness()?;
        check_percentage("near_miss", self.near_miss)?;
        let named = self.exercises.iter().map(|name| WrittenExercise {
            id: Some(name.clone()),
            ..WrittenExercise::default()
        });
        let mut items = Vec::new();
        for written in Vec::from_iter(named).iter().chain(&self.exercise) {
            items.push(self.exercise_item(written, folder)?);
        }
        for written in &self.task {
            let (id, points) = (&written.id, written.points.unwrap_or(TASK_POINTS));
            let task = written
                .check()
                .with_context(|| format!("the task `{id}`"))?;
            let kind = ItemKind::Task(task.into());
            items.push(self.item(id.clone(), kind, points, written.seconds)?);
        }
        ensure!(
            !items.is_empty(),
            "it sets nothing: add a line such as `exercises = [\"03_solve\"]`"
        );
        let mut ids = BTreeSet::new();
        for Item { id, .. } in &items {
            ensure!(ids.insert(&**id), "{id} is set twice");
        }
        Ok(Assignment {
            shown: self.shown(&ids).context("in `show_solutions`")?,
            title: self.title,
            seed: self.seed,
            items,
            left_out: Vec::new(),
            lateness,
        })
    }

    fn item(&self, id: String, kind: ItemKind, points: f64, seconds: Option<f64>) -> Result<Item> {
        let seconds = seconds
            .or(self.seconds)
            .unwrap_or(Conditions::CPU.as_secs_f64());
        ensure!(
            (0.0..=MOST_POINTS).contains(&points),
            "{id}: `points` must be from 0 to {MOST_POINTS}, not {points}"
        );
        ensure!(
            (0.1..=MOST_SECONDS).contains(&seconds),
            "{id}: `seconds` must be from 0.1 to {MOST_SECONDS}, not {seconds}"
        );
        let cpu = Duration::from_secs_f64(seconds);
        Ok(Item {
            id,
            points,
            cpu,
            kind,
            credit: Credit::default(),
            is_optional: false,
        })
    }

    fn exercise_item(&self, written: &WrittenExercise, folder: &Path) -> Result<Item> {
        let versions = written.open(folder)?;
        let (id, usual) = (versions[0].id.clone(), versions[0].max_score().into());
        let credit = Credit {
            weights: written.weights.clone(),
            require: written.require.clone(),
            unmet: written.unmet,
            near_miss: written.near_miss.or(self.near_miss),
        };
        for exercise in &versions {
            credit.check(exercise).context(id.clone())?;
        }
        let points = written.points.unwrap_or(usual);
        let item = self.item(id, ItemKind::Exercise(versions), points, written.seconds)?;
        Ok(Item { credit, ..item })
    }

    /// The ids of the exercises whose solutions are shown, where those in `set` are assigned.
    fn shown(&self, set: &BTreeSet<&str>) -> Result<Vec<String>> {
        match &self.show_solutions {
            None | Some(ShownSolutions::NotSet(false)) => Ok(Vec::new()),
            Some(ShownSolutions::NotSet(true)) => {
                let others = catalogue::course_ids().filter(|id| !set.contains(id));
                Ok(others.map(str::to_owned).collect())
            }
            Some(ShownSolutions::These(names)) => {
                let id = |name: &ExerciseName| Ok(catalogue::find_id(&name.text(), [])?.to_owned());
                names.iter().map(id).collect()
            }
        }
    }

    fn lateness(&self) -> Result<Lateness> {
        check_percentage("late_once", self.late_once)?;
        check_percentage("late_per_day", self.late_per_day)?;
        check_percentage("late_limit", self.late_limit)?;
        let due = self.due.as_ref().map(|due| match due {
            toml::Value::String(text) => Time::read(text),
            toml::Value::Datetime(time) => Time::read(&time.to_string()),
            _ => bail!("write it as \"2027-02-08 23:59\""),
        });
        ensure!(
            due.is_some() || self.late_per_day.is_none(),
            "`late_per_day` needs `due`"
        );
        Ok(Lateness {
            due: due.transpose().context("in `due`")?,
            once: self.late_once.unwrap_or_default(),
            per_day: self.late_per_day.unwrap_or_default(),
            limit: self.late_limit,
            grace_minutes: self.grace_minutes,
        })
    }
}

impl WrittenExercise {
    fn open(&self, folder: &Path) -> Result<Vec<Arc<Exercise>>> {
        let is_own = |name: &str| folder.join(name).join(SETTINGS).is_file();
        let in_course = |name: &str| match catalogue::versions(name)? {
            _ if is_own(name) && catalogue::problems::named(name).is_some() => {
                bail!("`{name}` is both a folder here and one of the course's problems")
            }
            versions => Ok(versions),
        };
        match (&self.id, &self.path) {
            (Some(ExerciseName::Text(name)), None) if folder.join(name).is_dir() => in_course(name)
                .with_context(|| {
                    format!(
                        "for an exercise of your own, write `path = {name:?}` under [[exercise]]"
                    )
                }),
            (Some(name), None) => in_course(&name.text()),
            (None, Some(path)) => {
                catalogue::open(&folder.join(path.to_string_lossy().replace('\\', "/")))
            }
            _ => bail!("each [[exercise]] needs either an `id` or a `path`"),
        }
    }
}
