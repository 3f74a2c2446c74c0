//! What the grader cannot settle waits for the instructor, who settles it with one line.

use crate::author::verdicts::parts;
use crate::author::{Desk, assert_says};
use serde_json::Value;

/// Each student's total, and why it waits.
fn graded(desk: &Desk) -> Vec<(f64, Option<String>)> {
    desk.run(
        ".",
        "grade class --assignment lab.toml --out marks --unconfined",
        0,
    );
    let results: Value = serde_json::from_str(&desk.read("marks/results.json")).unwrap();
    let students = results["students"].as_array().unwrap().iter();
    let row = |it: &Value| {
        (
            it["total"].as_f64().unwrap(),
            it["waits_for"].as_str().map(str::to_owned),
        )
    };
    students.map(row).collect()
}

/// The line that a note offers, with this value.
fn offered(note: &Option<String>, value: bool) -> String {
    let mut quoted = note.as_ref().expect("the mark waits").split('`');
    let line = quoted
        .find(|it| it.starts_with("counts."))
        .expect("a line is offered");
    line.replace("true", &value.to_string())
}

#[test]
fn the_line_that_is_offered_settles_a_doubt_either_way() {
    for id in ["triangle", "kth", "subsets", "factorial"] {
        let (desk, (solution, answers)) = (Desk::new(), parts(id));
        let (_, answer) = answers
            .iter()
            .find(|(label, _)| label.starts_with("waits"))
            .unwrap();
        desk.make(id, &solution);
        let at_home = desk.set(id).test(id, answer);
        assert_eq!(at_home["status"], "fail");
        assert_says(
            at_home["remarks"][0].as_str().unwrap(),
            "your instructor decides",
        );
        desk.put(&format!("class/one/{id}.rs"), answer);
        let (_, note) = graded(&desk).remove(0);
        for (counts, mark) in [(true, 0.0), (false, 10.0)] {
            desk.put(&format!("{id}/exercise.toml"), offered(&note, counts));
            assert_eq!(graded(&desk), [(mark, None)], "{id}");
        }
    }
}

#[test]
fn an_edge_that_fails_most_of_an_otherwise_right_class_waits() {
    const SOLUTION: &str = "/// The least of the values.
        pub fn least(values: &[u8]) -> u8 { values.split_first().map_or(u8::MAX, |(first, rest)| least(rest).min(*first)) }";
    const FROM_ONE: &str = "pub fn least(v: &[u8]) -> u8 { if v.len() == 1 { v[0] } else { v[0].min(least(&v[1..])) } }";
    let desk = Desk::new();
    desk.make("least", SOLUTION);
    desk.set("least")
        .put("class/a/least.rs", SOLUTION)
        .put("class/b/least.rs", FROM_ONE)
        .put("class/c/least.rs", FROM_ONE.replace(".min(", ".max("));
    assert_eq!(graded(&desk), [(10.0, None), (0.0, None), (0.0, None)]);

    desk.put("class/d/least.rs", FROM_ONE.replace("== 1", "< 2"));
    let marks = graded(&desk);
    let waits: Vec<bool> = marks.iter().map(|(_, note)| note.is_some()).collect();
    assert_eq!(waits, [false, true, false, true]);
    for (counts, mark) in [(true, 0.0), (false, 10.0)] {
        desk.put("least/exercise.toml", offered(&marks[1].1, counts));
        assert_eq!(
            graded(&desk),
            [(10.0, None), (mark, None), (0.0, None), (mark, None)]
        );
    }
}

#[test]
fn verify_says_what_is_left_out_and_when_no_case_is_hidden() {
    let desk = Desk::new();
    for (id, words) in [
        ("to_base", "`to_base` is not tried with base = 0"),
        ("factorial", "No case of `factorial` is hidden"),
    ] {
        desk.make(id, &parts(id).0);
        let said = desk.run(".", &format!("verify {id}"), 0);
        assert_says(&said, words);
        assert_eq!(said.contains("is hidden"), id == "factorial");
    }
}
