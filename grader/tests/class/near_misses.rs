//! Answers that are right on nine cases in ten, and those that do no real work.

use crate::class::support::*;

/// Grades each student's answer to an exercise with these settings, with a floor of 7.
fn graded(solution: &str, settings: &str, answers: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    desk.put("own/src/lib.rs", solution)
        .put("own/exercise.toml", settings)
        .put("a.toml", "near_miss = 70\n[[exercise]]\npath = 'own'");
    for (student, answer) in answers {
        desk.put(&format!("class/{student}/lib.rs"), answer);
    }
    desk.run("grade class --out out --assignment a.toml");
    desk
}

fn feedback(desk: &Desk, student: &str) -> String {
    unwrapped(&desk.read(&format!("out/feedback/{student}.txt")))
}

const TRIANGLE: &str =
    "pub fn triangle(n: u32) -> u32 { if n == 0 { 0 } else { triangle(n - 1) + n } }";

/// Wrong where `condition` holds, in a way that no one edit mends.
fn wrong_where(condition: &str, sum: &str) -> String {
    format!(
        "pub fn triangle(n: u32) -> u32 {{
            let mut odd = 0;
            if {condition} {{ odd += 1000 }}
            if {condition} {{ odd += 2000 }}
            if {condition} {{ odd += 4000 }}
            [sum(n), odd].iter().sum::<u32>() + u32::from({condition})
        }}
        fn sum(n: u32) -> u32 {{ {sum} }}"
    )
}

#[test]
fn nine_cases_in_ten_are_enough_if_the_other_demands_are_met() {
    let recursion = "if n == 0 { 0 } else { sum(n - 1) + n }";
    let desk = graded(
        TRIANGLE,
        "[[check]]\nranges = { n = '0..=49' }\nmost_calls = 'n + 10'\nforbid = 'max'",
        &[
            ("tenth", &wrong_where("n % 10 == 3", recursion)),
            ("more", &wrong_where("n % 9 == 3", recursion)),
            ("loops", &wrong_where("n == 3", "(0..=n).sum()")),
            (
                "borrows",
                &wrong_where("n == 3", &recursion.replace("+ n", "+ n.max(1)")),
            ),
            (
                "wasteful",
                &wrong_where("n == 3", &format!("if n == 47 {{ sum(46); }} {recursion}")),
            ),
        ],
    );
    let marks = desk.marks();
    assert_eq!(marks.cell("tenth", "total"), "7");
    assert_says(
        &feedback(&desk, "tenth"),
        "This is a near miss: `triangle` is right on 45 of its 50 cases",
    );
    for student in ["more", "loops", "borrows", "wasteful"] {
        assert_eq!(marks.cell(student, "total"), "0", "{student}");
    }
}

#[test]
fn an_answer_that_is_always_0_is_no_near_miss_though_one_edit_mends_it() {
    let factorial =
        "pub fn factorial(n: u64) -> u64 { if n == 0 { 1 } else { n * factorial(n - 1) } }";
    let desk = graded(
        factorial,
        "",
        &[
            ("zero", &factorial.replace("{ 1 }", "{ 0 }")),
            ("endless", &factorial.replace("n - 1", "n")),
        ],
    );
    assert_eq!(desk.marks().cell("zero", "total"), "0");
    assert_says(&feedback(&desk, "zero"), "This is no near miss");
    assert_eq!(desk.marks().cell("endless", "total"), "7");
}

#[test]
fn giving_the_commonest_answer_is_no_near_miss() {
    let power =
        "pub fn is_power(n: u32) -> bool { n == 1 || n > 1 && n % 2 == 0 && is_power(n / 2) }";
    let never = "pub fn is_power(n: u32) -> bool { n > 0 && is_power(n / 2) }";
    let seldom = "pub fn is_power(n: u32) -> bool { [1, 2, 4].contains(&n) }";
    let desk = graded(
        power,
        "[[check]]\nranges = { n = '0..=200' }\nrecursion = 'allowed'",
        &[("never", never), ("seldom", seldom)],
    );
    for student in ["never", "seldom"] {
        assert_eq!(desk.marks().cell(student, "total"), "0", "{student}");
    }
}

#[test]
fn a_piece_of_the_solution_finds_the_line_but_is_not_shown_and_earns_nothing() {
    let answer = |base: &str| {
        format!(
            "pub fn triangle(n: u32) -> u32 {{\nif n == 0 {{ return {base}; }}\ntriangle(n - 1).pow(2).count_ones()\n}}"
        )
    };
    let desk = graded(
        TRIANGLE,
        "",
        &[("one", &answer("0")), ("two", &answer("1"))],
    );
    for (student, line, words) in [
        (
            "one",
            3,
            "A change to this line makes `triangle` pass every case.",
        ),
        ("two", 2, "Take this fault first, and expect another."),
    ] {
        let said = feedback(&desk, student);
        assert_says(&said, &format!("lib.rs:{line}"));
        assert_says(&said, words);
        assert!(!said.contains("+ n"), "{said}");
        assert_eq!(desk.marks().cell(student, "total"), "0");
    }
}
