//! Moodle's worksheet. Its columns and words are those of `mod/assign/gradingtable.php` and its language packs.

use crate::class::support::*;

const GRADE: &str = "grade class --out out --assignment a.toml --sheet sheet.csv";
const PENALTY: &str = "exercises = [3]\ndue = '2027-02-01 23:59'\nlate_per_day = 10";

/// Ann, Bob and Cy, who are participants 1 to 3 and have each handed in a right answer.
fn class(assignment: &str) -> Desk {
    let desk = Desk::new();
    for folder in ["Ann_1", "Bob_2", "Cy_3"] {
        desk.put(
            &format!("class/{folder}_assignsubmission_file/lib.rs"),
            RIGHT,
        );
    }
    desk.put("a.toml", assignment);
    desk
}

/// Returns the summary, on one line. The cells of `lines` are set off by `|`.
fn grade(desk: &Desk, lines: &[&str]) -> String {
    let quoted = |line: &&str| format!("\"{}\"\n", line.replace('|', "\",\""));
    let sheet: String = lines.iter().map(quoted).collect();
    unwrapped(&desk.put("sheet.csv", sheet).run(GRADE))
}

#[test]
fn an_english_worksheet_is_read_in_any_order_of_columns() {
    let lines = [
        "Identifier|Full name|Email address|Status|Grade|Maximum Grade|Grade can be changed|Last modified (submission)|Last modified (grade)|Feedback comments",
        "Participant 1|Ann|a@example.org|Submitted for grading||20.00|Yes|Monday, 1 February 2027, 10:00 AM|-|",
        "Participant 2|Bob|b@example.org|Submitted for grading||20.00|Yes|Wednesday, 3 February 2027, 1:15 PM|-|",
        "Participant 3|Cy|c@example.org|Submitted for grading|7.50|20.00|Yes|Monday, 1 February 2027, 11:30 PM|-|Good work",
    ];
    let desk = class(PENALTY);
    for turn in 0..10 {
        let reordered = lines.map(|line| {
            let mut cells: Vec<&str> = line.rsplit('|').collect();
            cells.rotate_right(turn);
            cells.join("|")
        });
        let summary = grade(&desk, &reordered.each_ref().map(String::as_str));
        assert_eq!(
            desk.uploaded((5 + turn) % 10),
            ["20", "16"],
            "{reordered:?}"
        );
        assert_says(&summary, "Cy: the gradebook has 7.50, and the grader 20");
    }
}

#[test]
fn a_translated_worksheet_in_another_order_is_refused() {
    let desk = class(PENALTY);
    for sheet in [
        "Zuletzt geändert (Bewertung),Bestwertung,Bewertung,Name,ID\n-,10,,Ann,Teilnehmer/in1\n",
        "ID,Name,Status,Bestwertung,Bewertung,Zuletzt geändert (Bewertung)\nTeilnehmer/in1,Ann,Abgegeben,10,,-\n",
        "ID,Name,Status,Datum,Bewertung,Bestwertung,Geändert (Bewertung)\nTeilnehmer/in1,Ann,Abgegeben,8.2.2027 09:00,,10,-\n",
        "ID,Zuletzt geändert (Bewertung),Name,Bewertung,Bestwertung\nTeilnehmer/in1,-,Ann,,10\n",
    ] {
        let said = desk.put("sheet.csv", sheet).refusal(GRADE);
        assert_says(&unwrapped(&said), "must keep its columns in the order");
    }
}

#[test]
fn only_rows_that_change_are_uploaded_and_before_the_feedback() {
    let desk = class("exercises = [3]");
    desk.put("class/Bob_2_assignsubmission_file/lib.rs", "pub fn solve(");
    let header = "Identifier|Full name|Grade|Maximum Grade|Last modified (grade)|Feedback comments";
    let (cy, di) = (
        "Participant 3|Cy|4.00|10.00|-|My own",
        "Participant 4|Di||10.00|-|Absent",
    );
    let summary = grade(
        &desk,
        &[
            header,
            "Participant 1|Ann||10.00|-|",
            "Participant 2|Bob||10.00|-|",
            cy,
            di,
        ],
    );
    assert_eq!(
        [desk.uploaded(1), desk.uploaded(2)],
        [["Ann", "Bob"], ["10", "0"]]
    );
    assert_says(&summary, "type in any of these that is missing: Bob.");
    let (_, after_upload) = summary.split_once("upload.csv").unwrap();
    assert_says(
        after_upload,
        "feedback.zip 3 files to upload as feedback, only after the marks",
    );

    let ann = "Participant 1|Ann|10.00|10.00|-|03_solve: 10 of 10.";
    let bob = "Participant 2|Bob|0.00|10.00|-|03_solve: 0 of 10.";
    let summary = grade(&desk, &[header, ann, bob, cy, di]);
    assert_eq!(desk.uploaded(0), [""; 0]);
    assert!(!summary.contains("type in"), "{summary}");
}

#[test]
fn an_extension_a_draft_and_a_lock_are_read_in_any_language() {
    for (header, status, extension, draft, date, yes, no) in [
        (
            "Identifier|Full name|Status|Grade|Maximum Grade|Grade can be changed|Last modified (submission)|Last modified (grade)",
            "Submitted for grading",
            "Extension granted until:",
            "Draft (not submitted)",
            "Monday, # February 2027, 9:00 AM",
            "Yes",
            "No",
        ),
        (
            "ID|Vollständiger Name|Status|Bewertung|Bestwertung|Bewertung kann geändert werden|Zuletzt geändert (Abgabe)|Zuletzt geändert (Bewertung)",
            "Zur Bewertung abgegeben",
            "Erweiterung der Abgabe möglich bis:",
            "Entwurf (nicht abgegeben)",
            "Montag, #. Februar 2027, 09:00",
            "Ja",
            "Nein",
        ),
        (
            "ID|氏名|ステータス|評点|最大評点|評定は変更可能です。|最終更新日時 (提出)|最終更新日時 (評定)",
            "評定のために提出済み",
            "次の日時まで延長が許可されました:",
            "下書き (未提出)",
            "2027年 02月 #日(月曜日) 09:00",
            "はい",
            "いいえ",
        ),
        // A language of which the grader knows no word.
        (
            "Qa|Qb|Qc|Qd|Qe|Qf|Qg (x)|Qh (y)",
            "Zz",
            "Zy:",
            "Zx (zw)",
            "2027-02-# 09:00",
            "Vv",
            "Ww",
        ),
    ] {
        let desk = class(PENALTY);
        let on = |day: &str| date.replace('#', day);
        let summary = grade(
            &desk,
            &[
                header,
                &format!(
                    "P 1|Ann|{status} - {extension} {}||10|{yes}|{}|-",
                    on("15"),
                    on("08")
                ),
                &format!("P 2|Bob|{draft}||10|{yes}|{}|-", on("01")),
                &format!("P 3|Cy|{status}||10|{no}|{}|-", on("01")),
            ],
        );
        assert_eq!(
            [desk.uploaded(1), desk.uploaded(3)],
            [["Ann", "Bob"], ["10", "10"]]
        );
        assert_says(
            &summary,
            &format!("Bob: a draft was marked, since Moodle has it as `{draft}`"),
        );
        assert_says(
            &summary,
            "Cy: the mark is 10, and the gradebook has the cell locked",
        );
        assert_says(&summary, "with 2 marks");
    }
}

#[test]
fn lateness_that_rests_on_an_unreadable_date_waits() {
    let desk = class("exercises = [3]\nlate_once = 20");
    let summary = grade(
        &desk,
        &[
            "Tunniste|Nimi|Tila|Arvosana|Enintään|Muutettavissa|Muokattu (palautus)|Muokattu (arvosana)",
            "Osallistuja 1|Ann|Lähetetty - 2 päivää myöhässä - Lisäaikaa: 8. helmikuuta 2027, 09.00||10|Kyllä|-|-",
            "Osallistuja 2|Bob|Lähetetty - 2 päivää myöhässä||10|Kyllä|-|-",
            "Osallistuja 3|Cy|Lähetetty||10|Kyllä|-|9. helmikuuta 2027, 09.00",
        ],
    );
    assert_eq!(
        [desk.uploaded(1), desk.uploaded(3)],
        [["Bob", "Cy"], ["8", "10"]]
    );
    assert_says(
        &summary,
        "Ann: the worksheet gives it a date that the grader cannot read",
    );
    assert_says(&summary, "Allow updating records");
}

#[test]
fn the_due_date_column_is_each_students_own_due_date() {
    for header in [
        "Identifier|Full name|ID number|Status|Allow submissions from|Due date|Cut-off date|Grade|Maximum Grade|Last modified (submission)|Last modified (grade)",
        "ID|Name|ID-Nummer|Status|Abgabebeginn|Fälligkeitsdatum|Letzte Abgabe|Bewertung|Bestwertung|Geändert (Abgabe)|Geändert (Bewertung)",
    ] {
        for assignment in [PENALTY, "exercises = [3]\nlate_once = 10"] {
            let desk = class(assignment);
            let row = |who: &str, due: &str, came: &str| {
                format!(
                    "P {who}||Submitted||{due} 2027, 23:59|1 March 2027, 09:00||10|{came} 2027, 12:00|-"
                )
            };
            grade(
                &desk,
                &[
                    header,
                    &row("1|Ann", "1 February", "1 February"),
                    &row("2|Bob", "31 January", "1 February"),
                    &row("3|Cy", "8 February", "5 February"),
                ],
            );
            assert_eq!(desk.uploaded(7), ["10", "9", "10"]);
            assert!(!desk.read("out/grades.csv").contains("extension"));
            assert_says(
                &unwrapped(&desk.read("out/feedback/Bob.txt")),
                "for a due date of 2027-01-31 23:59",
            );
        }
    }
}

#[test]
fn a_groups_name_is_matched_whatever_the_download_does_to_its_signs() {
    for heading in [
        "Identifier|Full name|Status|Group|Grade|Maximum Grade|Last modified (grade)",
        "ID|Name|Status|Gruppe|Bewertung|Bestwertung|Geändert (Bewertung)",
    ] {
        let desk = Desk::new();
        let groups = [
            ("R&D", "Ramp;D"),
            ("Salt &amp; Pepper", "Salt amp; Pepper"),
            ("Salt Pepper", "Salt Pepper"),
            ("Ann's <3 team_1", "Anns lt;3 team 1"),
            ("Camp; two", "Camp; two"),
        ];
        let mut lines = vec![heading.to_owned()];
        for ((group, folder), id) in groups.into_iter().zip(1..) {
            let answer = if id == 3 { wrong() } else { RIGHT.into() };
            desk.put(
                &format!("class/{folder}_{}_assignsubmission_file/lib.rs", 6 - id),
                answer,
            );
            lines.push(format!("P {id}|Student {id}x|Submitted|{group}||10|-"));
        }
        desk.put("a.toml", "exercises = [3]");
        grade(&desk, &Vec::from_iter(lines.iter().map(String::as_str)));
        assert_eq!(desk.uploaded(4), ["10", "10", "2", "10", "10"]);
        assert_says(
            &desk.read("out/feedback/Student 2x.txt"),
            "Group: Salt & Pepper",
        );
    }
}
