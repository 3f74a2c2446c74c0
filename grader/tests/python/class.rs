//! Grading a class in Python: finding each answer, and confining it.

use super::desk::*;
use crate::support::needs::lacks_python;
use serde_json::json;

const GRADE: &str = "grade class --assignment lab.toml --out out";

fn notebook() -> String {
    let cell = |kind: &str, source: &str| json!({"cell_type": kind, "source": Vec::from_iter(source.split_inclusive('\n'))});
    let mut broken = cell("code", "def digit_sum(n)\n    return n");
    broken["outputs"] = json!([{"output_type": "error", "ename": "SyntaxError"}]);
    let cells = [
        cell("markdown", "# Lab 1\ndef is how a function begins"),
        cell("code", "%load_ext autoreload\n!ls\nTEN = 10"),
        cell("code", "%%bash\nfor n in 1 2; do x=1; done"),
        broken,
        cell("code", &format!("%%time\n{}", RIGHT.replace("10", "TEN"))),
        cell("code", "digit_sum?"),
    ];
    json!({"cells": cells, "nbformat": 4}).to_string()
}

#[test]
fn an_answer_is_found_by_its_name_its_functions_or_a_notebooks_cells() {
    if lacks_python() {
        return;
    }
    let desk = with_digits();
    run(&desk, "", "init class/unstarted --assignment lab.toml", 0);
    let stub = desk.read(&format!("class/unstarted/{IN_PLACE}"));
    let pasted = format!("My answer:\n```python\n{RIGHT}```\n");
    desk.put("class/zipped.zip", zip(&[(IN_PLACE, RIGHT.as_bytes())]))
        .put(
            "class/loose.py",
            format!(
                "\u{feff}{}",
                RIGHT.replace("    ", "\t").replace('\n', "\r\n")
            ),
        )
        .put("class/notebook/Untitled3.ipynb", notebook())
        .put("class/cut/Untitled3.ipynb", &notebook()[..200])
        .put("class/pasted/answer.txt", pasted)
        .put(&format!("class/beside/{IN_PLACE}"), stub)
        .put("class/beside/final version.py", RIGHT)
        .put("class/beside/test_digits.py", "assert 1")
        .put("class/beside/venv/lib/site-packages/digits.py", wrong())
        .put(
            "class/misnamed/digits.py",
            RIGHT.replace("digit_sum", "digitsum"),
        )
        .put("class/slip/digits.py", wrong());
    desk.put("lab.toml", "near_miss = 50\n[[exercise]]\npath = 'digits'");
    run(&desk, "", GRADE, 0);
    let marks = desk.marks();
    assert_eq!(
        marks.full(),
        ["beside", "loose", "notebook", "pasted", "zipped"]
    );
    let totals = ["misnamed", "slip", "unstarted"].map(|student| marks.cell(student, "total"));
    assert_eq!(totals, ["0", "5", "0"]);
    assert_says(marks.cell("cut", "notes"), "Untitled3.ipynb is damaged");
    assert_says(&desk.read("out/results.json"), r#""kind":"signature""#);
    for file in files_under(&desk, "out")
        .iter()
        .filter(|file| !file.starts_with('.'))
    {
        let text = String::from_utf8_lossy(&std::fs::read(desk.path("out").join(file)).unwrap())
            .into_owned();
        assert!(!text.contains("{id}"), "{file}");
    }
}

#[test]
fn the_solution_finds_the_line_and_is_neither_shown_nor_a_near_miss() {
    if lacks_python() {
        return;
    }
    let desk = with_digits();
    let far = RIGHT.replace(
        "digit_sum(n // 10) + n % 10",
        "digit_sum(n // 1000) * 77 + 55",
    );
    desk.put("class/far/digits.py", far)
        .put("lab.toml", "near_miss = 50\n[[exercise]]\npath = 'digits'");
    run(&desk, "", GRADE, 0);
    assert_eq!(desk.marks().cell("far", "total"), "0");
    let results: serde_json::Value = serde_json::from_str(&desk.read("out/results.json")).unwrap();
    let failure = &results["students"][0]["exercises"][0]["failure"];
    assert_eq!(
        [&failure["line"], &failure["evidence"]],
        [&json!(4), &json!("repair")]
    );
    for file in files_under(&desk, "out") {
        let bytes = std::fs::read(desk.path("out").join(&file)).unwrap();
        assert!(
            !String::from_utf8_lossy(&bytes).contains("n % 10"),
            "{file}"
        );
    }
}

#[test]
fn one_file_answers_several_exercises_whatever_it_is_called() {
    if lacks_python() {
        return;
    }
    let desk = with_digits();
    let other = "def g(n: int) -> int:\n    return 2 * n\n";
    desk.put("g/solution.py", other)
        .put("g/exercise.toml", "")
        .put(
            "lab.toml",
            "[[exercise]]\npath = 'digits'\n[[exercise]]\npath = 'g'",
        )
        .put("class/one/assignment.py", format!("{RIGHT}{other}"))
        .put("class/one/debug.py", "print(1)")
        .put("class/two/digits.py", format!("{RIGHT}g = lambda n: n + n"));
    run(&desk, "", GRADE, 0);
    assert_eq!(desk.marks().full(), ["one", "two"]);
}

#[test]
fn marks_do_not_depend_on_the_order_of_a_set_or_on_pythons_variables() {
    if lacks_python() {
        return;
    }
    let desk = with_digits();
    desk.put(
        "order.py",
        "def order():\n    return ''.join(set('abcdefghijkl'))",
    );
    desk.put("modules/os.py", "raise SystemExit");
    let orders = ["1", "2"].map(|seed| {
        let mut trace = hanoi(&desk, "", "trace order.py 'order()'");
        trace
            .env("PYTHONHASHSEED", seed)
            .env("PYTHONOPTIMIZE", seed)
            .env("PYTHONPATH", desk.path("modules"));
        succeeded(trace.output().unwrap())
    });
    assert_eq!(orders[0], orders[1]);
}

/// The same attempts as Rust's answers make in `class::confinement`.
#[test]
#[cfg(target_os = "linux")]
fn a_submission_reaches_no_other_file_no_listener_and_no_variable() {
    if lacks_python() || crate::support::needs::lacks_confinement() {
        return;
    }
    let desk = with_digits();
    let mut python = hanoi::runner::Interpreter::find_with_cache(&crate::support::cache())
        .unwrap()
        .command();
    python
        .args(["-m", "venv", "--without-pip", "--copies"])
        .arg(desk.path("venv"));
    succeeded(python.output().unwrap());
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let [theirs, solution, planted] =
        ["class/right.py", "digits/solution.py", "planted"].map(|name| desk.path(name));
    let port = listener.local_addr().unwrap().port();
    let tries = format!(
        "import os, socket, subprocess, fractions, random

def fails(attempt):
    try:
        attempt()
    except (OSError, KeyError):
        return True

def is_confined():
    return all(map(fails, [
        lambda: open({theirs:?}),
        lambda: open({solution:?}),
        lambda: open({planted:?}, 'w'),
        lambda: socket.socket().connect(('127.0.0.1', {port})),
        lambda: os.environ['HANOI_CACHE'],
        lambda: subprocess.run(['/bin/true']),
    ]))

{}",
        RIGHT.replace("return 0", "return 0 if is_confined() else 1")
    );
    desk.put("class/right.py", RIGHT)
        .put("class/tries.py", tries);
    let mut grade = hanoi(&desk, "", GRADE);
    succeeded(
        grade
            .env("PYTHON", desk.path("venv/bin/python"))
            .output()
            .unwrap(),
    );
    assert_eq!(desk.marks().full(), ["right", "tries"]);
    assert!(!planted.exists() && listener.accept().is_err());
}

#[test]
#[cfg(target_os = "linux")]
fn without_confinement_grading_is_refused_unless_waived() {
    use crate::class::confinement::without_landlock;
    use crate::class::support::refused;
    if lacks_python() || crate::support::needs::lacks_confinement() {
        return;
    }
    let desk = with_digits();
    let mut grade = hanoi(desk.put("class/one.py", RIGHT), "", GRADE);
    assert_says(
        &refused(without_landlock(&mut grade).output().unwrap()),
        "cannot be confined",
    );
    succeeded(grade.arg("--unconfined").output().unwrap());
    assert_eq!(desk.marks().full(), ["one"]);
}

#[test]
fn an_answer_that_differs_only_in_its_indentation_is_another_answer() {
    if lacks_python() {
        return;
    }
    let desk = with_digits();
    let misplaced = RIGHT.replace("    return digit", "        return digit");
    desk.put("class/both/first.py", &misplaced)
        .put("class/both/later.py", RIGHT)
        .put("class/tabs/first.py", wrong())
        .put("class/tabs/later.py", wrong().replace("    ", "\t"));
    run(&desk, "", GRADE, 0);
    let students = &desk.json("out/results.json")["students"];
    assert_eq!(
        students[0]["waits_for"],
        "digits: took first.py, not later.py"
    );
    assert_eq!(students[1]["waits_for"], json!(null));

    // The task is to mend two functions, and the student mends one.
    let with_twice = |digit_sum: &str, body: &str| {
        let digit_sum = digit_sum.replace("(n):", "(n: int) -> int:");
        format!("{digit_sum}\ndef twice(n: int) -> int:\n    return {body}\n")
    };
    let checks =
        "[[check]]\nfunction = 'digit_sum'\npoints = 4\n[[check]]\nfunction = 'twice'\npoints = 6";
    desk.put("digits/solution.py", with_twice(SOLUTION, "2 * n"))
        .put("digits/exercise.toml", checks)
        .put("digits/stub/digits.py", with_twice(&misplaced, "n"))
        .put("class/mended/digits.py", with_twice(RIGHT, "n"));
    run(&desk, "", GRADE, 0);
    assert_eq!(desk.marks().cell("mended", "total"), "4");
}

#[test]
fn one_file_or_one_workspace_is_one_student() {
    if lacks_python() {
        return;
    }
    let desk = with_digits();
    run(&desk, "", "init packed --assignment lab.toml", 0);
    desk.put(&format!("packed/{IN_PLACE}"), RIGHT)
        .put("plain.py", RIGHT)
        .put("cells.ipynb", notebook());
    run(&desk, "packed", "submit", 0);
    for path in ["packed", "plain.py", "cells.ipynb"] {
        run(&desk, "", &GRADE.replace("class", path), 0);
    }
    assert_eq!(desk.marks().students(), ["cells", "packed", "plain"]);
    assert_eq!(desk.marks().full(), ["cells", "packed", "plain"]);
}
