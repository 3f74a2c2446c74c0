//! Quotation marks in the tables that are read, and formulas in those that are written.

use crate::class::support::*;

const GRADE: &str = "grade class --out out --exercise 3";

fn class_of_four() -> Desk {
    let desk = Desk::new();
    for student in ["s01", "s02", "s03", "s04"] {
        desk.put(&format!("class/{student}/lib.rs"), RIGHT);
    }
    desk
}

#[test]
fn a_stray_quotation_mark_in_adjustments_is_refused_with_its_line() {
    let desk = class_of_four();
    for (file, line) in [
        (
            "student,mark,comment\ns01,8,\"Good work\ns02,5,fine\ns03,4,\"see me\"\ns04,3,ok\n",
            2,
        ),
        (
            "student,mark,comment\ns04,3,ok\n\ns01,8,\"Good work\ns02,5,fine\n",
            4,
        ),
        ("student,mark,comment\ns04,3,ok\ns01,8,\"Good work", 3),
        // Two of them make a file that is well formed.
        (
            "student,mark,comment\ns01,8,\"Good work\ns02,5,fine\ns03,4,see me\"\ns04,3,ok\n",
            2,
        ),
        (
            "student,mark,comment\ns01,8,\"Good work\ns02, 5, fine\"\n",
            2,
        ),
        (
            "student,mark,comment\ns01,8,\"Good work\nmisspelt,5,fine\"\n",
            2,
        ),
        ("student,mark,comment\ns01,8,\"Good work\ns02,five\"\n", 2),
        ("student,comment\ns01,\"Good work\ns02,a 3.5\"\n", 2),
        ("comment,student,mark\n\"Good,s01,8\nfine\",s02,5\n", 2),
        ("student,mark,mine\ns01,8,\"unread\ns02,5,too\"\n", 2),
        ("student,mark,\"comment\ns01,8,fine\"\n", 1),
        ("\"student,mark\ns01,8\n", 1),
    ] {
        for separator in [",", ";", "\t"] {
            let file = file.replace(',', separator);
            desk.put("adjust.csv", &file);
            let said = unwrapped(&desk.refusal(&format!("{GRADE} --adjust adjust.csv")));
            assert_says(
                &said,
                &format!("line {line}: a quotation mark is not closed"),
            );
            assert!(!desk.path("out").exists(), "{file}");
        }
    }
}

#[test]
fn a_comment_may_have_lines_commas_and_quotation_marks() {
    let desk = class_of_four();
    let comment = "Good, \"\"mostly\"\".\n\nTry solve(n,2,3)\n[1,2,3]\ns02, your partner, helped.\nThanks,\nT";
    let file = format!(
        "student,mark,comment\ns01,8,\"{comment}\"\ns02,5,a 3.5\" disk\ns03,4,\"see me\"\n"
    );
    desk.put("adjust.csv", file)
        .run(&format!("{GRADE} --adjust adjust.csv"));
    let students = &desk.json("out/results.json")["students"];
    assert_eq!(students[0]["comments"][0], comment.replace("\"\"", "\""));
    assert_eq!(students[1]["comments"][0], "a 3.5\" disk");
    assert_eq!(
        [0, 1, 2, 3].map(|at| students[at]["total"].as_f64().unwrap()),
        [8.0, 5.0, 4.0, 10.0]
    );
}

#[test]
fn a_stray_quotation_mark_in_a_sheet_or_in_groups_is_refused_too() {
    let desk = class_of_four();
    for sheet in [
        "Student,ID,Notes,Lab (8)\ns01,1,\"new,\ns02,2,,\n",
        "Student,ID,Notes,Lab (8)\ns01,1,\"new,\ns02,2,old\",\n",
        "Student,ID,Notes\ns01,1,\"new\ns02,2,old\"\n",
        "Identifier,Grade,Maximum Grade,Feedback comments\nParticipant 1,,10,\"Good\nParticipant 2,4,10,Poor\"\n",
        "Username\tNotes\tLab [Total Pts: 10 Score] |5\ns01\t\"new\t\ns02\told\"\t\n",
    ] {
        let said = desk
            .put("sheet.csv", sheet)
            .refusal(&format!("{GRADE} --sheet sheet.csv"));
        assert_says(&unwrapped(&said), "line 2: a quotation mark is not closed");
    }
    desk.put("sheet.csv", "Student,ID,Lab (8)\ns01,1,\ns02,2,\n");
    for (groups, why) in [
        ("student,group\ns01,\"A\ns02,B\n", "quotation mark"),
        ("student,group\ns01,\"A\ns02,B\"\n", "quotation mark"),
        ("student,group\ns01,\"A\nnobody,B\"\n", "quotation mark"),
        (
            "student,group,notes\ns01,A,\"new\ns02,B,old\"\n",
            "quotation mark",
        ),
        ("student,group\ns01,Red, dark\n", "more cells"),
    ] {
        desk.put("groups.csv", groups);
        let said = desk.refusal(&format!("{GRADE} --sheet sheet.csv --groups groups.csv"));
        assert_says(&said, "line 2: ");
        assert_says(&unwrapped(&said), why);
    }
}

#[test]
fn no_separator_makes_a_formula_of_a_name() {
    let names = [
        "a;=2+2;b",
        "c,=2+2,d",
        "e|@SUM(1)",
        "f =2+2",
        "g;\"=2+2\"",
        "=2+2",
        "h; -2+3",
    ];
    let folders = (names.iter().zip(1..))
        .map(|(name, id)| format!("{name}_{id}_assignsubmission_file/lib.rs"));
    let folders: Vec<String> = folders.collect();
    let files: Vec<_> = folders
        .iter()
        .map(|path| (&**path, RIGHT.as_bytes()))
        .collect();
    let mut sheet = "Identifier,Full name,Grade,Maximum Grade,Online text\n".to_owned();
    for (name, id) in names.iter().zip(1..) {
        sheet += &format!(
            "Participant {id},\"{}\",,10,=1;=2\n",
            name.replace('"', "\"\"")
        );
    }
    let desk = Desk::new();
    desk.put("class", zip(&files))
        .put("sheet.csv", sheet)
        .put("adjust.csv", "student,comment\n1,=1|=2")
        .run(&format!("{GRADE} --sheet sheet.csv --adjust adjust.csv"));
    assert_eq!(desk.marks().cell("a;=2+2;b", "total"), "10");
    assert_eq!(desk.uploaded(2), ["10"; 7]);
    for file in ["out/grades.csv", "out/upload.csv"] {
        for separator in *b",;\t|" {
            let mut builder = csv::ReaderBuilder::new();
            let reader = builder.flexible(true).delimiter(separator);
            for record in reader.from_path(desk.path(file)).unwrap().records() {
                let record = record.unwrap();
                let is_formula = |cell: &str| cell.trim().starts_with(['=', '+', '-', '@']);
                assert!(!record.iter().any(is_formula), "{file}: {record:?}");
            }
        }
    }
}
