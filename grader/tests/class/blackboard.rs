//! Blackboard's Grade Center, as others report it.

use crate::class::support::*;

const GRADE: &str = "grade class --out out --exercise 3 --sheet sheet.csv";

fn class(senders: &[&str]) -> Desk {
    let desk = Desk::new();
    for sender in senders {
        desk.put(
            &format!("class/Lab_1_{sender}_2027-02-01-09-00-00_lib.rs"),
            RIGHT,
        );
    }
    desk
}

#[test]
fn a_new_attempt_beside_a_mark_is_filled_only_if_that_mark_was_the_graders() {
    let desk = class(&["ann_attempt", "bob_attempt"]);
    let sheet =
        "Username,Lab [Total Pts: 20 Score] |5\nann,Needs Grading(0.00)\nbob,Needs Grading\n";
    let summary = unwrapped(&desk.put("sheet.csv", sheet).run(GRADE));
    assert_eq!(desk.uploaded(1), ["Needs Grading(0.00)", "20"]);
    assert_says(
        &summary,
        "ann: the gradebook has Needs Grading(0.00), which may be no mark",
    );
    let feedback = desk.read("out/feedback/ann.txt");
    assert!(
        feedback.contains("so far") && !feedback.contains("counts"),
        "{feedback}"
    );

    desk.put(
        "class/Lab_1_bob_attempt_2027-02-02-09-00-00_lib.rs",
        wrong(),
    )
    .put("sheet.csv", sheet.replace("Grading\n", "Grading(20.00)\n"))
    .run(GRADE);
    assert_eq!(desk.uploaded(1), ["Needs Grading(0.00)", "4"]);
}

#[test]
fn a_column_of_percentages_is_filled_only_where_they_are_its_points() {
    let desk = class(&["ann_attempt"]);
    let sheet =
        |details: &str| format!("Last Name,First Name,Username,Lab [{details}] |5\nOne,Ann,ann,\n");
    for details in [
        "Total Pts: 20 Percentage",
        "Total de pontos: 20 Porcentagem",
    ] {
        let said = desk.put("sheet.csv", sheet(details)).refusal(GRADE);
        assert_says(&unwrapped(&said), "Set its primary display to Score");
    }
    desk.put("sheet.csv", sheet("Total Pts: 100 Percentage"))
        .run(GRADE);
    assert_eq!(desk.uploaded(3), ["100"]);
}

#[test]
fn a_translated_sheet_is_filled() {
    for user_name in ["Nome do usuário", "Qa"] {
        let desk = class(&["ann_tentativa", "bob_tentativa", "cy_tentativa"]);
        let sheet = format!(
            "Sobrenome,Nome,{user_name},\"Lab [Total de pontos: 7,5 Pontuação] |5\"\n\
             Um,Ann,ann,Requer nota\nDois,Bob,bob,Requer nota\nTrês,Cy,cy,Isento\n"
        );
        desk.put("sheet.csv", sheet).run(GRADE);
        assert_eq!(desk.uploaded(3), ["7,5", "7,5", "Isento"]);
        assert_says(&desk.read("out/feedback/ann.txt"), "Ann Um");
    }
}

#[test]
fn a_groups_work_reaches_its_members() {
    let desk = class(&["Team_1_attempt", "Team_2_attempt"]);
    desk.put(
        "class/Lab_1_Team_2_attempt_2027-02-01-09-00-00_lib.rs",
        wrong(),
    )
    .put(
        "sheet.csv",
        "Username,Lab [Total Pts: 10 Score] |5\nann,\nbob,\ncy,\n",
    )
    .put(
        "groups.csv",
        "student,group\nann,Team_1\nbob,Team_1\ncy,Team_2",
    );
    let without_groups = desk.run(&GRADE.replace("--out out", "--out other"));
    assert_says(&unwrapped(&without_groups), "give --groups");
    desk.run(&format!("{GRADE} --groups groups.csv"));
    assert_eq!(desk.uploaded(1), ["10", "10", "2"]);
}
