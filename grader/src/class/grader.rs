//! Handing jobs to confined workers, and never doing the same job twice.

use super::assignment::{Assignment, Item, Set};
use super::intake::unpasted;
use super::job::Job;
use super::language::Language;
use super::mark::Mark;
use super::store::Store;
use super::workers::{Guarding, Workers};
use crate::course::{Conditions, Status, Work};
use crate::exercise::{CheckKind, Exercise, Package, Recording};
use crate::runner::{Toolchain, can_share, system, tokens};
use crate::{pool, text};
use anyhow::{Context, Result, ensure};
use std::collections::HashMap;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{env, fs};

/// The names under which a mark may be kept: for this very text, and for any with the same tokens.
struct Keys {
    text: String,
    tokens: Option<String>,
}

pub struct Grader<'a> {
    pub assignment: &'a Assignment,
    store: Option<&'a Store>,
    workers: Workers<'a>,
    /// Changes with the grader, the compiler and the guards, and so sets old marks aside.
    edition: String,
    /// Each exercise as a worker gets it, with the answers for this seed and no solution, and its digest.
    packages: HashMap<&'static str, (Package, String)>,
    jobs_run: AtomicUsize,
}

impl<'a> Grader<'a> {
    /// Fails unless a right answer gets its marks here, so that a broken machine hands out no zeros.
    pub fn new(
        assignment: &'a Assignment,
        guarding: Guarding,
        scratch: &'a Path,
        store: Option<&'a Store>,
    ) -> Result<Self> {
        let program = env::current_exe().context("cannot find the grader's own program")?;
        let toolchain = assignment
            .exercises()
            .next()
            .map(|_| Toolchain::find())
            .transpose()?;
        let file = fs::metadata(&program)?;
        let libraries = toolchain
            .as_ref()
            .and_then(|toolchain| toolchain.libraries.file_name());
        let edition = format!(
            "{} {:?} {libraries:?} {:?}",
            file.len(),
            file.modified().ok(),
            system::availability()
        );
        let mut grader = Grader {
            assignment,
            store,
            workers: Workers {
                scratch,
                guarding,
                program,
                toolchain,
            },
            edition,
            packages: HashMap::new(),
            jobs_run: 0.into(),
        };
        let exercises: Vec<_> = assignment.exercises().enumerate().collect();
        let packages = pool::try_map(&exercises, pool::cores(), |&(at, exercise)| {
            let package = grader.prepare(exercise, at == 0 || exercise.is_own())?;
            // A hint changes no mark, and neither does a comment in the solution.
            let digest = package.digest();
            Ok((exercise.id, (package, digest)))
        })?;
        grader.packages.extend(packages);
        for (item, task) in assignment.tasks() {
            let folder = tempfile::tempdir_in(scratch)?;
            let sandbox = grader.workers.sandbox(folder.path(), task.read.clone());
            super::task::try_its_tools(task, sandbox)
                .with_context(|| format!("the task `{}` cannot be graded", item.id))?;
        }
        Ok(grader)
    }

    /// Records the solution's answers, confined as a student's work is, and may grade the solution too.
    fn prepare(&self, exercise: &'static Exercise, is_tried: bool) -> Result<Package> {
        let mut job = Job {
            id: exercise.id.into(),
            task: None,
            work: Work::default(),
            cpu: 5 * Conditions::CPU,
            seed: self.assignment.seed,
        };
        let cannot = || match exercise.is_own() {
            true => format!(
                "the exercise {} cannot be graded, as `hanoi verify` will show",
                exercise.id
            ),
            false => "this machine cannot grade even the worked solution".to_owned(),
        };
        let recording = match exercise
            .checks
            .iter()
            .any(|it| it.settings.kind == CheckKind::Values)
        {
            true => self.recording(&job, exercise).with_context(cannot)?,
            false => Recording::default(),
        };
        let package = exercise.package().withheld(recording)?;
        if is_tried {
            job.work = exercise.solution();
            let mark: Mark = self
                .workers
                .run(&job, Some(&package))
                .with_context(cannot)?;
            ensure!(
                mark.status == Status::Pass,
                "{}:\n{}",
                cannot(),
                mark.feedback
            );
        }
        Ok(package)
    }

    fn recording(&self, job: &Job, exercise: &Exercise) -> Result<Recording> {
        let key = text::digest(serde_json::to_vec(&(
            &self.edition,
            exercise.package(),
            job,
        ))?);
        let name = format!("cases/{key}.json");
        if let Some(recording) = self.store.and_then(|store| store.load(&name).ok()?) {
            return Ok(recording);
        }
        let recording = self.workers.run(job, Some(exercise.package()))?;
        self.store
            .map(|store| store.save(&name, &recording))
            .transpose()?;
        Ok(recording)
    }

    pub fn jobs_run(&self) -> usize {
        self.jobs_run.load(Relaxed)
    }

    /// An error is a fault of the grader's. It is never kept, so the next run tries again.
    pub fn grade(&self, item: &Item, work: &Work, language: &Option<Language>) -> Result<Mark> {
        let mark = self.grade_as_it_is(item, work.clone(), language.clone())?;
        let is_refused = |mark: &Mark| mark.mistakes.iter().any(|it| it.kind == "compile-error");
        let is_unread = is_refused(&mark)
            || mark.mistakes.iter().any(|it| it.kind == "proof")
            || mark.checks.is_empty() && mark.score == 0;
        if !is_unread {
            return Ok(mark);
        }
        let plain = Work {
            sources: work
                .sources
                .iter()
                .map(|(name, text)| (name.clone(), unpasted(text)))
                .collect(),
            proof: work.proof.as_deref().map(unpasted),
        };
        if plain == *work {
            return Ok(mark);
        }
        let mut second = self.grade_as_it_is(item, plain, language.clone())?;
        let gets_further = is_refused(&mark)
            && second.mistakes.first().map(|it| &it.message)
                != mark.mistakes.first().map(|it| &it.message);
        if second.score <= mark.score && !gets_further {
            return Ok(mark);
        }
        second.feedback += "\n\n  The file had been through a word processor or a chat, and was graded as plain text.";
        Ok(second)
    }

    fn grade_as_it_is(&self, item: &Item, work: Work, language: Option<Language>) -> Result<Mark> {
        let job = self.job(item, work, language);
        let keys = self.keys(&job)?;
        if let Some(mark) = self.recall(&keys) {
            return Ok(mark);
        }
        self.jobs_run.fetch_add(1, Relaxed);
        let mark = self.workers.run(&job, self.package(&job))?;
        self.remember(keys, &mark).map(|()| mark)
    }

    /// Grades several of one student's answers in one worker, so that [`Grader::grade`] finds their marks kept.
    /// Whatever goes wrong here is left for that to meet.
    pub fn grade_ahead<'w>(
        &self,
        answers: impl Iterator<Item = (&'w Item, &'w Work)>,
    ) -> Result<()> {
        let (mut jobs, mut keys) = (Vec::new(), Vec::new());
        for (item, work) in
            answers.filter(|it| self.store.is_some() && matches!(it.0.set, Set::Exercise(_)))
        {
            let job = self.job(item, work.clone(), None);
            let key = self.keys(&job)?;
            if self.recall(&key).is_none() && can_share(&work.sources) {
                jobs.push(job);
                keys.push(key);
            }
        }
        if jobs.len() > 1 {
            let jobs = jobs.iter().map(|job| (job, self.package(job))).collect();
            let marks = self
                .workers
                .run_all::<Mark>(jobs)
                .map_or(Vec::new(), |(marks, _)| marks);
            self.jobs_run.fetch_add(marks.len(), Relaxed);
            keys.into_iter()
                .zip(&marks)
                .try_for_each(|(keys, mark)| self.remember(keys, mark))?;
        }
        Ok(())
    }

    fn job(&self, item: &Item, work: Work, language: Option<Language>) -> Job {
        let task = match &item.set {
            Set::Exercise(_) => None,
            Set::Task(task) => Some(task.answered_in(language)),
        };
        Job {
            id: item.id.clone(),
            task,
            work,
            cpu: item.cpu,
            seed: self.assignment.seed,
        }
    }

    fn package(&self, job: &Job) -> Option<&Package> {
        Some(&self.packages.get(&*job.id)?.0)
    }

    fn keys(&self, job: &Job) -> Result<Keys> {
        let digest = self.packages.get(&*job.id).map(|it| &it.1);
        let key = |job: &Job, kind: &str| {
            let all = serde_json::to_vec(&(&self.edition, digest, job, kind))?;
            Ok::<_, anyhow::Error>(text::digest(all) + ".json")
        };
        let sources = job
            .work
            .sources
            .iter()
            .map(|(name, text)| Some((name.clone(), tokens(text)?)));
        let sources = sources
            .collect::<Option<_>>()
            .filter(|_| job.task.is_none());
        let bare = sources.map(|sources| Job {
            work: Work {
                sources,
                proof: job.work.proof.clone(),
            },
            ..job.clone()
        });
        Ok(Keys {
            text: key(job, "text")?,
            tokens: bare.map(|it| key(&it, "tokens")).transpose()?,
        })
    }

    /// A mark that cannot be read is simply worked out again.
    fn recall(&self, keys: &Keys) -> Option<Mark> {
        let mut keys = keys.tokens.iter().chain([&keys.text]);
        keys.find_map(|key| self.store?.load(key).ok()?)
    }

    fn remember(&self, keys: Keys, mark: &Mark) -> Result<()> {
        let key = keys
            .tokens
            .filter(|_| mark.is_plain_pass)
            .unwrap_or(keys.text);
        self.store.map_or(Ok(()), |store| store.save(&key, mark))
    }
}
