//! What Canvas does with an upload and with returned feedback.

use crate::class::support::*;
use std::io::{Cursor, read_to_string};

const GRADE: &str = "grade class --out out --exercise 3 --sheet sheet.csv";

#[test]
fn a_title_may_have_any_signs() {
    let desk = Desk::new();
    desk.put("class/ann_1_901_lib.rs", RIGHT).put(
        "sheet.csv",
        "Student,ID,Mine | notes,Lab | One (7),Lab | Two (8),Lab [3] |4 (9)\nAnn,1,,,,\n",
    );
    for (title, column) in [("Lab | One", 3), ("Lab | Two", 4), ("Lab [3] |4", 5)] {
        desk.run(&format!("{GRADE} --column '{title}'"));
        assert_eq!(desk.uploaded(column), ["10"], "{title}");
    }
    assert_says(
        &desk.refusal(&format!("{GRADE} --column ID")),
        "cannot take marks",
    );
}

#[test]
fn a_mark_for_missing_work_is_listed_and_nobody_is_told_that_it_counts() {
    let desk = Desk::new();
    for name in ["ann_LATE_1", "bob_LATE_2", "cy_3", "di_4"] {
        desk.put(&format!("class/{name}_901_lib.rs"), RIGHT);
    }
    let sheet = "Student,ID,Lab (8)\nAnn,1,0.00\nBob,2,5.00\nCy,3,5.00\nDi,4,\n";
    let summary = unwrapped(&desk.put("sheet.csv", sheet).run(GRADE));
    assert_eq!(desk.uploaded(2), ["0.00", "5.00", "5.00", "10"]);
    assert_says(
        &summary,
        "Ann: the gradebook has 0.00, which may be Canvas's own mark",
    );
    let feedback = |student: &str| desk.read(&format!("out/feedback/{student}.txt"));
    for student in ["ann", "bob"] {
        assert_says(&feedback(student), "until your instructor has looked");
        assert!(!feedback(student).contains("counts"));
    }
    assert_says(&feedback("cy"), "the mark that counts");

    // A 0 in place of the grader's mark is a person's.
    desk.put("sheet.csv", sheet.replace("Di,4,", "Di,4,0.00"))
        .run(&format!("{GRADE} --replace=Ann"));
    assert_eq!(desk.uploaded(2), ["10", "5.00", "5.00", "0.00"]);
    assert_says(&feedback("di"), "the mark that counts");
}

#[test]
fn the_setting_is_named_when_a_groups_marks_differ() {
    let setting = "Assign grades to each student individually";
    let sheet = "Student,ID,Lab (8)\nAnn,1,\nBob,2,\n";
    let desk = Desk::new();
    desk.put("class/red_1_901_lib.rs", RIGHT)
        .put("sheet.csv", sheet)
        .put("groups.csv", "student,group\nAnn,Red\nBob,Red");
    let grade = |adjustments: &str| {
        desk.put("adjust.csv", adjustments);
        unwrapped(&desk.run(&format!("{GRADE} --groups groups.csv --adjust adjust.csv")))
    };
    assert!(!grade("student,mark\nRed,8").contains(setting));
    assert_says(&grade("student,mark\nBob,8"), setting);
    assert_says(&grade("student,excused\nBob,yes"), setting);
    desk.put("sheet.csv", sheet.replace("2,", "2,3"));
    assert_says(&grade("student"), setting);
}

#[test]
fn feedback_opens_under_the_name_of_the_students_own_file() {
    let work = [(IN_PLACE, RIGHT.as_bytes())];
    let desk = Desk::new();
    desk.put("class/ann_1_901_submission.ZIP", zip(&work))
        .put("class/bob_2_902_work.tar-1.gz", tar_gz(&work))
        .put("class/cy_3_903_lib.rs", RIGHT)
        .put("class/cy_3_904_notes.pdf", "%PDF")
        .put("class/di_4_905_answers.pdf", "%PDF");
    let summary = unwrapped(&desk.run("grade class --out out --exercise 3"));
    let mut zip = zip::ZipArchive::new(Cursor::new(desk.reply("ann_1_901_feedback.zip"))).unwrap();
    let gzip = flate2::read::GzDecoder::new(Cursor::new(desk.reply("bob_2_902_feedback.tar.gz")));
    let mut tar = tar::Archive::new(gzip);
    for (text, student) in [
        (read_to_string(zip.by_name("feedback.txt").unwrap()), "ann"),
        (
            read_to_string(tar.entries().unwrap().next().unwrap().unwrap()),
            "bob",
        ),
        (read_to_string(&*desk.reply("cy_3_903_feedback.txt")), "cy"),
    ] {
        assert_says(&text.unwrap(), &format!("{student}\nMark: 10 of 10"));
    }
    assert_says(&summary, "rename theirs to feedback.txt to read it: di.");
}
