//! The instructor's own sheet, filled in.

use crate::class::support::*;

const CANVAS: &str = "\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Lab 1 (8),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,10.00,(read only)
\"One, Test\",11,007,tone,A,4.00,,80
\"Absent, Test\",12,008,tabsent,A,3.00,,60
=1+1,13,009,tformula,A,,,
";

fn upload(desk: &Desk, sheet: impl AsRef<[u8]>, more: &str) -> (String, String) {
    let summary = desk.put("sheet.csv", sheet).run(&format!(
        "grade class --out out --exercise 3 --sheet sheet.csv {more}"
    ));
    (desk.read("out/upload.csv"), summary)
}

fn canvas_class() -> Desk {
    let desk = Desk::new();
    desk.put("class/renamed_11_901_lib.rs", RIGHT)
        .put("class/absenttest_99_902_lib.rs", RIGHT);
    desk
}

#[test]
fn a_canvas_sheet_changes_in_one_column_matched_by_id() {
    let (filled, summary) = upload(&canvas_class(), CANVAS, "--column 'lab 1'");
    assert_eq!(
        filled,
        CANVAS
            .replace("4.00,,", "4.00,10,")
            .replace("=1+1", "'=1+1")
    );
    assert_says(&summary, "no single row of the sheet (1):\n  absenttest\n");
    assert_says(&summary, "nothing handed in (2):\n  Absent, Test\n");
}

#[test]
fn a_sheet_reads_the_same_however_it_was_saved() {
    let desk = canvas_class();
    let (plain, _) = upload(&desk, CANVAS, "--column 'Lab 1'");
    let utf16: Vec<u8> = format!("\u{feff}{CANVAS}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for saved in [
        CANVAS.replace('\n', "\r\n").into_bytes(),
        utf16,
        format!("Gradebook\n\n{CANVAS},,,\n").into_bytes(),
        CANVAS.replace('\n', ",,\n").into_bytes(),
    ] {
        assert_eq!(upload(&desk, saved, "--column 'Lab 1'").0, plain);
    }
    let (semicolons, _) = upload(&desk, CANVAS.replace(',', ";"), "--column 'Lab 1'");
    assert_eq!(semicolons, plain.replace(',', ";"));
}

#[test]
fn marks_are_scaled_to_the_sheets_maximum() {
    let (filled, summary) = upload(&canvas_class(), CANVAS, "--column Quiz --replace");
    assert_says(&filled, "tone,A,5,,80");
    assert_says(&summary, "scaled to its maximum of 5");
}

#[test]
fn a_maximum_is_never_lost_in_silence() {
    let desk = canvas_class();
    let (filled, _) = upload(&desk, "Student,ID,Lab (8)\nPunkte,,20\nOne,11,\n", "");
    assert_says(&filled, "One,11,20");
    let (_, summary) = upload(&desk, "Student,ID,Lab (8)\nOne,11,\n", "");
    assert_says(&unwrapped(&summary), "no maximum for the column");

    let desk = Desk::new();
    desk.put("class/One_1_assignsubmission_file/lib.rs", RIGHT);
    let sheet = "Identifier,Grade,Maximum Grade\nParticipant 1,,\nParticipant 2,,20\n";
    assert_says(&upload(&desk, sheet, "").0, "Participant 1,20,");
}

#[test]
fn wide_digits_odd_spaces_and_nameless_rows_are_understood() {
    let sheet = "Student,ID,Lab\u{a0}1 （8）\nPoints\u{a0}Possible,,２０\nTest One,１１,\n,12,\n";
    let (filled, summary) = upload(&canvas_class(), sheet, "--column 'Lab 1'");
    assert_eq!(filled, sheet.replace("１１,", "１１,20"));
    assert_says(&summary, "nothing handed in (1):\n  12\n");
}

#[test]
fn a_canvas_sheet_without_assignments_gains_a_column() {
    let (filled, _) = upload(&canvas_class(), "Student,ID,Section\nTest One,11,A\n", "");
    assert_eq!(
        filled,
        "Student,ID,Section,Hanoi\nPoints Possible,,,10\nTest One,11,A,10\n"
    );
}

#[test]
fn a_doubtful_sheet_is_refused_before_any_grading() {
    let desk = canvas_class();
    let refusal = |sheet, more| {
        desk.put("s.csv", sheet)
            .refusal(&format!("grade class --out out --sheet s.csv {more}"))
    };
    assert_says(&refusal(CANVAS, ""), "--column: `Quiz (7)`, `Lab 1 (8)`");
    assert_says(
        &refusal(CANVAS, "--column Lab"),
        "no column is called `lab`",
    );
    assert_says(&refusal("name,mark\none,3\n", ""), "not a gradebook");
    assert_says(&refusal("", ""), "not a gradebook");
    assert_says(
        &refusal("Student,ID,Lab (8)\nPoints Possible,,ten\n", ""),
        "`ten`, is not a number",
    );
    assert!(!desk.path("out").exists());
}

#[test]
fn a_moodle_worksheet_is_filled_in_any_language() {
    let desk = Desk::new();
    desk.put("class/Test One_21_assignsubmission_file_/lib.rs", RIGHT);
    let english = "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments\nParticipant 21,Test One,Submitted,,100.00,-,\n";
    assert_eq!(
        upload(&desk, english, "").0,
        english.replace(",,100.00,-,", ",100,100.00,-,03_solve: 10 of 10.")
    );
    let german = "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Änderbar,Zuletzt geändert (Bewertung)\nTeilnehmer/in21,Test One,Abgegeben,,\"7,50\",Ja,-\n";
    assert_eq!(
        upload(&desk, german, "").0,
        german.replace(",,", ",\"7,5\",")
    );
}

#[test]
fn a_blackboard_sheet_is_matched_by_user_name() {
    let desk = Desk::new();
    desk.put("class/Lab_tone_attempt_2026-01-02-09-00-00_lib.rs", RIGHT);
    let sheet = "Last Name\tFirst Name\tUsername\tLab [Total Pts: 20 Score] |55\nOne\tTest\ttone\tNeeds Grading\n";
    assert_eq!(
        upload(&desk, sheet, "").0,
        sheet.replace("Needs Grading", "20")
    );
    assert_eq!(desk.read("out/upload.xls"), desk.read("out/upload.csv"));
    for (maximum, mark) in [
        ("1,000", "1000"),
        ("up to 1,499", "1499"),
        ("1.000,5", "1000,5"),
        ("2.5", "2.5"),
    ] {
        let sheet =
            format!("\"Username\",\"Lab [Total Pts: {maximum} Score] |55\"\n\"tone\",\"\"\n");
        assert_eq!(
            upload(&desk, &sheet, "").0,
            sheet.replace(",\"\"", &format!(",\"{mark}\""))
        );
    }
    assert!(!desk.path("out/upload.xls").exists());
}

#[test]
fn plain_folders_are_matched_by_name_or_login_unless_two_could_be_meant() {
    let desk = Desk::new();
    for student in ["test_one", "ttwo", "Test Twin"] {
        desk.put(&format!("class/{student}/lib.rs"), RIGHT);
    }
    let sheet = "Student,ID,SIS Login ID,Lab (8)\n\"One, Test\",1,a,\nOther,2,ttwo@example.edu,\nTest Twin,3,c,\nTest Twin,4,d,\n";
    let (filled, summary) = upload(&desk, sheet, "");
    assert_eq!(
        filled,
        sheet
            .replace("a,\n", "a,10\n")
            .replace("edu,\n", "edu,10\n")
    );
    assert_says(&summary, "no single row of the sheet (1):\n  Test Twin\n");
}
