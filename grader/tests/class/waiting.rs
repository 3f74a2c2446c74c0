//! Marks that the grader cannot settle, and near misses that are none.

use crate::class::support::*;

const GRADE: &str = "grade class --out out --assignment a.toml";
const SHEET: &str = "Student,ID,Lab (8)\nOne,11,\nTwo,12,\n";

fn waits_for(desk: &Desk, student: &str) -> Option<String> {
    let results = desk.json("out/results.json");
    let mut students = results["students"].as_array().unwrap().iter();
    let row = students.find(|row| row["student"] == student).unwrap();
    row["waits_for"].as_str().map(str::to_owned)
}

#[test]
#[cfg(unix)]
fn right_moves_with_a_bad_ending_wait_and_wrong_ones_do_not() {
    let solver = "h() { [ $1 = 0 ] && return; h $(($1-1)) $2 $4 $3; printf '\\n%s' \"$2 -> $3\"; h $(($1-1)) $4 $3 $2; }\nh $1 A C B\n";
    let desk = Desk::new();
    desk.put(
        "a.toml",
        "[[task]]\nid = 'shell'\nfiles = ['a.sh']\nrun = 'sh a.sh {n}'\nsizes = [1, 2, 3, 7]",
    )
    .put("class/status/a.sh", format!("{solver}exit 65"))
    .put(
        "class/count/a.sh",
        format!("{solver}exit $(((1 << $1) - 1))"),
    )
    .put("class/crash/a.sh", format!("{solver}echo; kill -SEGV $$"))
    .put(
        "class/half/a.sh",
        format!("[ $1 -gt 2 ] && exit 1\n{solver}exit 1"),
    )
    .put(
        "class/wrong/a.sh",
        format!("{}exit 1", solver.replace("A C B", "A B C")),
    )
    .run(GRADE);
    for (student, total, why) in [
        ("status", "10", Some("ends with status 65")),
        ("count", "10", Some("ends with status 1")),
        ("crash", "10", Some("then crashes")),
        ("half", "5", Some("ends with status 1")),
        ("wrong", "0", None),
    ] {
        assert_eq!(desk.marks().cell(student, "total"), total, "{student}");
        match why {
            Some(why) => assert_says(&waits_for(&desk, student).unwrap(), why),
            None => assert_eq!(waits_for(&desk, student), None),
        }
    }
}

#[test]
#[cfg(unix)]
fn a_doubt_is_in_no_upload_and_is_nowhere_announced_as_final() {
    let void_main = "#include <stdio.h>\n#include <stdlib.h>\n\
        void h(int n, char a, char b, char c) { if (n) { h(n-1, a, c, b); printf(\"%c -> %c\\n\", a, b); h(n-1, c, b, a); } }\n\
        void main(int count, char **words) { h(atoi(words[1]), 'A', 'C', 'B'); exit(65); }";
    let desk = Desk::new();
    desk.put("a.toml", "[[task]]\nid = 'c'\nfiles = ['hanoi.c']\nbuild = 'cc hanoi.c -o hanoi'\nrun = './hanoi {n}'")
        .put("class/one_11_901_hanoi.c", void_main)
        .put("sheet.csv", SHEET);
    let summary = unwrapped(&desk.run(&format!("{GRADE} --sheet sheet.csv")));
    assert_says(
        &summary,
        "One: c: with 1 disk, the program prints the right moves and then ends with status 65",
    );
    assert!(!desk.read("out/upload.csv").contains("One,11,1"));
    let feedback = desk.read("out/feedback/one.txt");
    for words in [
        "c: 10 of 10 so far",
        "waits for your instructor",
        "should end with status 0",
    ] {
        assert_says(&feedback, words);
    }
    let page = desk.read("out/index.html");
    for words in ["<b>0</b> with full marks", "<b>waits</b>", "10 so far"] {
        assert_says(&page, words);
    }

    let arguments = "gradescope --assignment a.toml --submission class --results results.json";
    let output = desk.command(arguments).output().unwrap();
    assert_says(
        &String::from_utf8_lossy(&output.stderr),
        "Waits for you: c: with 1 disk",
    );
    let results = desk.json("results.json");
    for output in [&results["output"], &results["tests"][0]["output"]] {
        assert_says(output.as_str().unwrap(), "waits for your instructor");
    }

    desk.put("adjust.csv", "student,exercise,mark\n11,c,9")
        .run(&format!("{GRADE} --sheet sheet.csv --adjust adjust.csv"));
    assert_says(&desk.read("out/upload.csv"), "One,11,9\n");
    assert!(!desk.read("out/feedback/one.txt").contains("waits"));
}

const TRIANGLE: &str = "/// The sum up to `n`.
pub fn triangle(n: u8) -> u32 {
    if n == 0 { 0 } else { triangle(n - 1) + u32::from(n) }
}
";

fn with_a_stub(stub: &str) -> Desk {
    let desk = Desk::new();
    desk.put("triangle.rs", TRIANGLE)
        .run("new triangle --from triangle.rs");
    desk.put("triangle/stub/src/lib.rs", stub)
        .put("a.toml", "near_miss = 70\n[[exercise]]\npath = 'triangle'");
    desk
}

#[test]
fn the_bug_that_was_to_be_found_is_no_near_miss() {
    let stub = TRIANGLE.replace("{ 0 }", "{ 1 }");
    let desk = with_a_stub(&stub);
    let relaid = stub
        .replace("The sum", "My sum")
        .replace("{ 1 }", "{\n// Fine.\n1\n}");
    desk.put("class/untouched/lib.rs", &stub)
        .put("class/relaid/lib.rs", relaid)
        .put(
            "class/padded/lib.rs",
            stub.replace("    if", "    let _line = 0;\n    if"),
        )
        .put(
            "class/mended_but_for_a_semicolon/lib.rs",
            TRIANGLE
                .replace("    if", "    let zero = 0\n    if")
                .replace("{ 0 }", "{ zero }"),
        )
        .put("class/other_bug/lib.rs", TRIANGLE.replace("{ 0 }", "{ 2 }"))
        .run(GRADE);
    for student in ["untouched", "relaid", "padded"] {
        assert_eq!(desk.marks().cell(student, "total"), "0", "{student}");
        assert_eq!(waits_for(&desk, student), None);
    }
    assert_eq!(
        desk.marks().cell("mended_but_for_a_semicolon", "total"),
        "7"
    );
    assert_says(
        &waits_for(&desk, "other_bug").unwrap(),
        "another fault than the stub",
    );
}

#[test]
fn an_untouched_stub_earns_nothing_for_the_checks_that_it_passes() {
    let stub = TRIANGLE.replace("{ 0 }", "{ 1 }");
    let desk = with_a_stub(&stub);
    let checks = "[[check]]\nname = 'twice'\n[[check]]\nname = 'triangle'\n";
    let twice = "pub fn twice(n: u8) -> u32 { 2 * u32::from(n) }\n";
    desk.put("triangle/src/lib.rs", format!("{TRIANGLE}{twice}"))
        .put("triangle/stub/src/lib.rs", format!("{stub}{twice}"))
        .put("triangle/exercise.toml", checks)
        .put("class/one/lib.rs", format!("{stub}/// Mine.\n{twice}"))
        .run(GRADE);
    let one = &desk.json("out/results.json")["students"][0];
    assert!(
        one["total"] == 0.0 && one["exercises"][0]["checks"][0]["status"] == "pass",
        "{one}"
    );
}

#[test]
fn a_stub_that_returns_a_placeholder_takes_no_near_miss_away() {
    let desk = with_a_stub("pub fn triangle(n: u8) -> u32 { 1 }");
    desk.put("class/one/lib.rs", TRIANGLE.replace("{ 0 }", "{ 1 }"))
        .run(GRADE);
    assert_eq!(
        (desk.marks().cell("one", "total"), waits_for(&desk, "one")),
        ("7", None)
    );
}

#[test]
fn a_resubmission_that_leaves_out_earlier_work_waits() {
    let desk = Desk::new();
    let recursion = course("solutions/02_recursion/src/lib.rs");
    desk.put("a.toml", "exercises = [2, 3]")
        .put("class/one_11_901_recursion.rs", recursion)
        .put("class/one_11_902_solve.rs", wrong())
        .put("class/two_12_903_solve.rs", RIGHT)
        .put("again/one_11_911_solve.rs", RIGHT)
        .put("again/two_12_912_solve.rs", wrong())
        .put("sheet.csv", SHEET);
    let grade = |download: &str| {
        let summary = desk.run(&format!(
            "grade {download} --out out --assignment a.toml --sheet sheet.csv"
        ));
        unwrapped(&summary)
    };
    grade("class");
    let summary = grade("again");
    assert_says(&summary, "One: 12 → no mark (new work)");
    assert_says(
        &summary,
        "02_recursion: the latest submission leaves out work that earned 10",
    );
    // A whole answer that is worse does replace the earlier one.
    assert_says(&summary, "Two: 10 → 2 (new work)");
    assert!(!desk.read("out/upload.csv").contains("One,11,1"));
    assert_says(&desk.read("out/feedback/one.txt"), "leaves out work");

    // The stub in its place is no different, and neither is a third submission.
    desk.put("third/one_11_921_solve.rs", RIGHT).put(
        "third/one_11_922_lib.rs",
        course("exercises/02_recursion/src/lib.rs"),
    );
    assert_says(&grade("third"), "leaves out work that earned 10");
    assert_says(&grade("third --rewind"), "One: no mark → 10");

    // Nor does it matter which download is graded first.
    std::fs::remove_dir_all(desk.path("out")).unwrap();
    grade("again");
    assert_says(&grade("class"), "leaves out work that earned 10");
}

#[test]
fn a_resubmission_without_the_module_that_it_needs_waits() {
    let desk = Desk::new();
    let root = "mod moves;\npub use moves::solve;";
    desk.put("a.toml", "exercises = [3]")
        .put(&format!("class/one/{IN_PLACE}"), root)
        .put("class/one/exercises/03_solve/src/moves.rs", RIGHT)
        .put(&format!("again/one/{IN_PLACE}"), root)
        .run(GRADE);
    desk.run(&GRADE.replace("class", "again"));
    assert_says(&waits_for(&desk, "one").unwrap(), "leaves out work");
}
