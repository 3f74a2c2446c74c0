//! Each platform's download, as it comes and unpacked.

use crate::class::support::*;

/// The marks are the same from the zip, from the zip in a folder, and from its files.
fn graded(files: &[(&str, &[u8])]) -> Marks {
    let desk = Desk::new();
    desk.put("downloads/submissions.zip", zip(files));
    for (name, bytes) in files {
        desk.put(&format!("unpacked/submissions/{name}"), bytes);
    }
    let marks = desk.grade("downloads/submissions.zip");
    let table = desk.read("out/grades.csv");
    for path in ["downloads", "unpacked", "unpacked/submissions"] {
        desk.grade(path);
        assert_eq!(desk.read("out/grades.csv"), table, "{path}");
    }
    marks
}

#[test]
fn a_canvas_download_gives_a_row_for_each_user() {
    let marks = graded(&[
        ("testone_LATE_11_901_lib-1.rs", RIGHT.as_bytes()),
        (
            "testone_LATE_11_902_lib.rs",
            course("solutions/02_recursion/src/lib.rs").as_bytes(),
        ),
        (
            "test_twö_12_903_work.tar-1.gz",
            &tar_gz(&[(IN_PLACE, RIGHT.as_bytes())]),
        ),
        ("same_13_904_lib.rs", wrong().as_bytes()),
        ("same_13_1005_lib-1.rs", RIGHT.as_bytes()),
        ("same_14_906_lib.rs", wrong().as_bytes()),
        ("essay_15_907_answers.pdf", b"%PDF"),
        ("anon_16_908_lib.rs", RIGHT.as_bytes()),
    ]);
    assert_eq!(
        marks.full(),
        ["anon_16", "same (13)", "test_twö", "testone"]
    );
    assert_eq!(marks.students().len(), 6);
    assert_eq!(
        (marks.cell("testone", "id"), marks.cell("testone", "late")),
        ("11", "late")
    );
    assert_says(
        marks.cell("same (13)", "notes"),
        "took lib-1.rs, not lib.rs",
    );
    marks.assert_no_mark("essay", "cannot read answers.pdf");
}

#[test]
fn a_moodle_download_may_have_folders_or_be_flat() {
    let marks = graded(&[
        (
            "Test One_21_assignsubmission_file_/work.zip",
            &zip(&[(IN_PLACE, RIGHT.as_bytes())]),
        ),
        (
            "Test One_21_assignsubmission_onlinetext_/onlinetext.html",
            b"<p>Done</p>",
        ),
        (
            "Test Two_22_assignsubmission_file/lib.rs",
            wrong().as_bytes(),
        ),
        ("학생 셋_23_assignsubmission_file_lib.rs", RIGHT.as_bytes()),
    ]);
    assert_eq!(marks.students(), ["Test One", "Test Two", "학생 셋"]);
    assert_eq!(marks.full(), ["Test One", "학생 셋"]);
}

#[test]
fn a_blackboard_download_is_graded_on_the_last_attempt() {
    let marks = graded(&[
        (
            "Lab_1_s_one_attempt_2026-01-02-09-00-00.txt",
            b"Name: Test One (s_one)\r\nAssignment: Lab 1",
        ),
        (
            "Lab_1_s_one_attempt_2026-01-02-09-00-00_lib.rs",
            wrong().as_bytes(),
        ),
        (
            "Lab_1_s_one_attempt_2026-01-03-08-00-00_lib.rs",
            RIGHT.as_bytes(),
        ),
        (
            "Lab_1_s_two_attempt_2026-01-02-09-00-00.txt",
            b"Name: Test Two (s_two)\r\nAssignment: Lab 1",
        ),
    ]);
    assert_eq!(
        (marks.students(), marks.full()),
        (vec!["s_one", "s_two"], vec!["s_one"])
    );
}

#[test]
fn a_zipped_folder_of_students_loses_its_wrapper_and_its_clutter() {
    let desk = Desk::new();
    let files: [(&str, &[u8]); 4] = [
        ("class/one/lib.rs", RIGHT.as_bytes()),
        ("class/two/target/debug/lib.rs", RIGHT.as_bytes()),
        ("class/.DS_Store", b""),
        ("__MACOSX/class/one/._lib.rs", b"\0\x05"),
    ];
    desk.put("class.zip", zip(&files))
        .put("class.tgz", tar_gz(&files));
    for path in ["class.zip", "class.tgz"] {
        let marks = desk.grade(path);
        assert_eq!(
            (marks.students(), marks.full()),
            (vec!["one", "two"], vec!["one"])
        );
    }
}
