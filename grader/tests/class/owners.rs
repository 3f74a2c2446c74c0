//! No mark goes to the wrong student: groups, names that could mean two, and names in other encodings.

use crate::class::support::*;

const GRADE: &str = "grade class --out out --exercise 3 --sheet sheet.csv";

#[test]
fn a_moodle_groups_mark_goes_to_its_members_in_any_language() {
    let english = "Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade)";
    let german =
        "ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)";
    for header in [english, german] {
        let desk = Desk::new();
        let rows = [
            (1, "One", "Team A"),
            (2, "Two", "Team A"),
            (3, "Three", "Team B"),
            (4, "Four", "Team C"),
            (5, "Five", "Default group"),
        ];
        let rows = rows.map(|(id, name, group)| {
            format!("\nParticipant {id},Test {name},Submitted,{group},,10.00,-")
        });
        // Each group's number is also that of a participant in another group.
        desk.put("class/Team A_3_assignsubmission_file/lib.rs", RIGHT)
            .put("class/Team B_4_assignsubmission_file/lib.rs", wrong())
            .put("class/Default group_assignsubmission_file/lib.rs", RIGHT)
            .put("sheet.csv", header.to_owned() + &rows.concat())
            .put(
                "adjust.csv",
                "student,mark,comment\nTest Two,9,For you alone.\nTeam B,5,\n",
            )
            .run(&format!("{GRADE} --adjust adjust.csv"));
        assert_eq!(desk.uploaded(4), ["10", "9", "5", "10"]);
        assert_eq!(
            desk.returned(),
            [
                "Team A_3_assignsubmission_file/feedback.txt",
                "Team B_4_assignsubmission_file/feedback.txt"
            ]
        );
        let shared = String::from_utf8(desk.reply(&desk.returned()[0])).unwrap();
        assert_says(&unwrapped(&shared), "the gradebook has each member's own");
        assert!(
            shared.contains("Team A\nMark: 10") && !shared.contains("alone"),
            "{shared}"
        );
    }
}

#[test]
fn a_canvas_group_whose_name_ends_in_a_number_is_not_that_user() {
    let desk = Desk::new();
    desk.put("class/team_2_102_901_lib.rs", RIGHT)
        .put("class/team_300_200_100_lib.rs", RIGHT)
        .put(
            "sheet.csv",
            "Student,ID,Section,Lab (8)\nA,2,x,\nB,102,x,\nC,103,x,\nD,300,x,\nE,200,x,\n",
        );
    let summary = unwrapped(&desk.run(GRADE));
    assert_eq!(desk.uploaded(3), ["", "10", "", "", ""]);
    assert_says(&summary, "give --groups");
    assert_says(&summary, "could mean user 300 or user 200");
    desk.put("groups.csv", "name,canvas_user_id,user_id,login_id,sections,group_name\nB,102,,b,x,team_2\nC,103,,c,x,team_2\n")
        .run(&format!("{GRADE} --groups groups.csv"));
    assert_eq!(desk.uploaded(3), ["", "10", "10", "", ""]);
    assert_eq!(desk.returned(), ["team2_102_901_feedback.txt"]);
}

#[test]
fn a_number_that_is_one_students_id_and_anothers_login_fills_neither() {
    let desk = Desk::new();
    desk.put("class/12/lib.rs", RIGHT).put(
        "sheet.csv",
        "Student,ID,SIS User ID,Lab (8)\nTest One,12,7,\nTest Two,13,0012,\n",
    );
    assert_says(
        &unwrapped(&desk.run(GRADE)),
        "could be from Test One (12) or Test Two (13)",
    );
    assert_eq!(desk.uploaded(3), ["", ""]);
}

#[test]
#[cfg(target_os = "linux")]
fn names_match_whatever_their_encoding() {
    use std::os::unix::ffi::OsStrExt;
    let desk = Desk::new();
    for (name, answer) in [
        (&b"M\xfcller"[..], RIGHT.to_owned()),
        (b"M\xf6ller", wrong()),
        ("Ma\u{308}ller".as_bytes(), RIGHT.into()),
    ] {
        let folder = desk.path("class").join(std::ffi::OsStr::from_bytes(name));
        std::fs::create_dir_all(&folder).unwrap();
        std::fs::write(folder.join("lib.rs"), answer).unwrap();
    }
    desk.put(
        "sheet.csv",
        "Student,ID,Lab (8)\nMüller,1,\nMöller,2,\nMäller,3,\nMuller,4,\n",
    )
    .run(GRADE);
    assert_eq!(desk.uploaded(2), ["10", "2", "10", ""]);
}

#[test]
fn hidden_names_are_said_to_be_so() {
    let desk = Desk::new();
    desk.put("class/anon_11_901_lib.rs", RIGHT)
        .put("sheet.csv", "Student,ID,Lab (8)\nTest One,11,\n");
    assert_says(
        &unwrapped(&desk.run(GRADE)),
        "anonymous ids are in no gradebook",
    );
    assert_eq!(desk.uploaded(2), [""]);

    let desk = Desk::new();
    let sheet = "Identifier,Status,Grade,Maximum Grade,Last modified (grade)\nParticipant 7,Submitted,,10.00,-\nParticipant 8,No submission,,10.00,-\n";
    desk.put("class/Participant_7_assignsubmission_file/lib.rs", RIGHT)
        .put("sheet.csv", sheet);
    assert_says(
        &desk.run(GRADE),
        "nothing handed in (1):\n  Participant 8\n",
    );
    assert_eq!(desk.uploaded(2), ["10"]);
}

#[test]
fn of_two_uploads_to_moodle_the_later_is_graded_and_a_toss_up_waits() {
    let mut download = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let other = wrong().replace("n > 0", "n > 1");
    for (folder, file, day, text) in [
        ("Test One_1", "solve.rs", 1, &*wrong()),
        ("Test One_1", "solve_final.rs", 4, RIGHT),
        ("Test Two_2", "a.rs", 1, &wrong()),
        ("Test Two_2", "b.rs", 1, &other),
    ] {
        let time = zip::DateTime::from_date_and_time(2027, 2, day, 9, 0, 0).unwrap();
        let options = zip::write::SimpleFileOptions::default().last_modified_time(time);
        download
            .start_file(format!("{folder}_assignsubmission_file/{file}"), options)
            .unwrap();
        std::io::Write::write_all(&mut download, text.as_bytes()).unwrap();
    }
    let desk = Desk::new();
    desk.put("class/download.zip", download.finish().unwrap().into_inner())
        .put("sheet.csv", "Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Test One,,10\nParticipant 2,Test Two,,10\n");
    assert_says(&desk.run(GRADE), "Test Two: 03_solve: took a.rs, not b.rs");
    assert_eq!([desk.uploaded(1), desk.uploaded(2)], [["Test One"], ["10"]]);
}

#[test]
fn work_that_needs_a_person_gets_no_mark_and_pasted_code_gets_its_own() {
    let desk = Desk::new();
    let typeset = RIGHT
        .replace(' ', "\u{a0}")
        .replace('-', "–")
        .replace("pub", "Pub");
    let files = [
        ("answers.pdf", "%PDF".to_owned()),
        ("work.7z", "7z\u{bc}".into()),
        ("hanoi.py", "print()".into()),
        (
            "lib.rs",
            include_str!("../exercises/faults/03_loop_beside_macro.rs").into(),
        ),
        ("lib.txt", typeset),
        (
            "answer.md",
            format!("Here it is:\n\n```rust\n{RIGHT}```\n\nRun it with\n```\ncargo test\n```\n"),
        ),
        ("lib.rs", format!("```rust\n{}```", wrong())),
    ];
    let mut sheet = "Student,ID,Lab (8)\ntyped,20,\n".to_owned();
    for (at, (name, text)) in files.iter().enumerate() {
        desk.put(&format!("class/s{at}_{}_900_{name}", 10 + at), text);
        sheet += &format!("s{at},{},\n", 10 + at);
    }
    let summary = desk
        .put("class/typed_20_text.html", "<p>It recurses.</p>")
        .put("sheet.csv", sheet)
        .run(GRADE);
    assert_eq!(desk.uploaded(2), ["", "", "", "", "", "10", "10", "2"]);
    for words in [
        "no mark to upload until you give one in --adjust (5)",
        "answers.pdf",
        "work.7z",
        "text.html",
    ] {
        assert_says(&summary, words);
    }
    assert_says(&desk.read("out/feedback/s6.txt"), "src/lib.rs:5");

    let desk = Desk::new();
    let exercise = "class/one/exercises/05_induction";
    desk.put(
        &format!("{exercise}/src/lib.rs"),
        course("solutions/05_induction/src/lib.rs"),
    )
    .put(
        &format!("{exercise}/proof.txt"),
        course("exercises/05_induction/proof.txt"),
    )
    .put(&format!("{exercise}/proof.pdf"), "%PDF")
    .put("sheet.csv", "Student,ID,Lab (8)\none,1,\n");
    assert_says(&desk.run(&GRADE.replace('3', "5")), "proof.pdf");
    assert_eq!(desk.uploaded(2), [""]);
}
