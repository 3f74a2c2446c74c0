//! What the page may ask.

use crate::choosing::Progress;
use crate::course::{BOOK, Course, Submitted, one_file};
use crate::host::{self, Topic};
use crate::playground::Grading;
use crate::pyodide::{self, PYTHON};
use crate::reply::{self, Report};
use anyhow::{Context, Result};
use hanoi_engine::checks::Exam;
use hanoi_engine::course::{self, Graded};
use hanoi_engine::exercise::Recording;
use hanoi_engine::report::exercise::{self, Links};
use hanoi_engine::source::named;
use serde::Deserialize;
use serde_json::{Value, json};
use std::cell::RefCell;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Request {
    Course(Course),
    Python(Submitted),
    /// The reply to this and to the next is a report, or else a program to `send` to the Playground.
    Rust(Submitted),
    /// What the Playground printed.
    Printed(String),
    Trace {
        code: String,
        call: String,
    },
    Choose(Progress),
}

thread_local! {
    /// The Rust that is waiting for the Playground.
    static WAITING: RefCell<Option<Grading>> = const { RefCell::new(None) };
}

pub fn answer(request: &[u8]) -> Result<Value> {
    match serde_json::from_slice(request)? {
        Request::Course(course) => {
            course.keep();
            Ok(Value::Null)
        }
        Request::Python(submitted) => grade_python(submitted),
        Request::Rust(submitted) => {
            send_or_report(Grading::new(submitted.load(&hanoi_rust::Rust)?))
        }
        Request::Printed(printed) => {
            let mut grading = WAITING.take().context("nothing was sent")?;
            grading.receive(&printed)?;
            send_or_report(grading)
        }
        Request::Trace { code, call } => trace(&code, &call),
        Request::Choose(progress) => Ok(json!(progress.choose())),
    }
}

fn grade_python(submitted: Submitted) -> Result<Value> {
    let task = submitted.load(&PYTHON)?;
    let runner = pyodide::runner(&task.recording);
    let mut early = |graded: Graded| {
        let report = json!(Report::of(&task, &graded)).to_string();
        host::ask(Topic::Early, 0, report.as_bytes());
    };
    let exam = Exam::new(&task.exercise, &task.work, &runner)?;
    let graded = course::grade_in_stages(exam, &mut early)?;
    reply::full(&task, &graded, &runner)
}

fn send_or_report(mut grading: Grading) -> Result<Value> {
    if let Some(program) = grading.next_request()? {
        WAITING.set(Some(grading));
        return Ok(json!({ "send": program }));
    }
    let (task, runner) = (&grading.task, grading.runner());
    let graded = course::grade(&task.exercise, &task.work, &runner)?;
    reply::full(task, &graded, &runner)
}

fn trace(code: &str, call: &str) -> Result<Value> {
    let (work, recording) = (one_file(&PYTHON, code), &Recording::default());
    match course::trace_file(&PYTHON, BOOK, &work, call, &pyodide::runner(recording))? {
        Ok(traced) => Ok(reply::replayed(&traced, &work, hanoi_python::ROOT)),
        Err(failure) => {
            let text = exercise::explanation("", &failure, &Links::default()).join("\n\n");
            let text = named(&text, "file").replace("file/file.py", "your code");
            Ok(json!({ "text": text, "line": failure.place.map(|place| place.line) }))
        }
    }
}
