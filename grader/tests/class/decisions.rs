//! `--adjust`, lateness and partial credit.

use crate::class::support::*;

const GRADE: &str = "grade class --out out --assignment a.toml";

fn totals(desk: &Desk) -> String {
    let marks = desk.marks();
    let totals = marks
        .students()
        .into_iter()
        .map(|student| format!("{student}={}", marks.cell(student, "total")));
    totals.collect::<Vec<_>>().join(" ")
}

#[test]
fn an_adjustment_that_could_be_misread_is_refused_and_nothing_is_written() {
    let desk = Desk::new();
    desk.put("class/one/lib.rs", RIGHT)
        .put("class/a b/lib.rs", RIGHT)
        .put("class/b a/lib.rs", RIGHT)
        .put("a.toml", "exercises = [3]");
    for (file, why) in [
        (
            "student,mark\n\none,1\nnobody,2",
            "line 4: `nobody` matches no submission",
        ),
        ("student,mark\nA B,2", "could mean a b or b a"),
        ("student,mark\none,80", "from 0 to 10, not `80`"),
        ("student,mark\none,+2", "not `+2`"),
        ("student,mark\none,8,5", "more cells"),
        ("student,mark,comment\none,8,5, good", "more cells"),
        ("student,mark,comment\none,8,5,\n,3,", "names no student"),
        (
            "student,mark\none,1\nONE,2",
            "lines 2 and 3 say different things",
        ),
        (
            "student,exercise,mark\none,4,1",
            "`4` is not part of the assignment",
        ),
        (
            "student,mark,excussed\none,,yes",
            "Name one column `excused`",
        ),
        ("student,excused\none,maybe", "yes, no or empty"),
        ("student,mark,excused\none,3,yes", "excuses too"),
        (
            "student,due\none,2/8/2027",
            "2027-02-08 23:59 or 2027-08-02 23:59",
        ),
        ("student,comment\none,\"Well\na b,done", "not closed"),
        ("student,mark\none,8/20", "not `8/20`"),
        ("one,8", "must name the column `student`"),
    ] {
        assert_says(
            &desk
                .put("adjust.csv", file)
                .refusal(&format!("{GRADE} --adjust adjust.csv")),
            why,
        );
        assert!(!desk.path("out").exists(), "{file}");
    }
}

#[test]
fn adjustments_read_the_same_however_they_were_saved_and_end_with_an_empty_file() {
    let desk = Desk::new();
    for student in ["007", "b", "c"] {
        desk.put(&format!("class/{student}/lib.rs"), RIGHT);
    }
    desk.put("a.toml", "exercises = [2, 3]");
    for file in [
        "student,exercise,mark,excused,comment\n007,02_recursion,7.5,,\"Good, mostly.\"\nb,2,,yes,\nc,,,yes,\n",
        "\u{feff}Lab 1;;;;\r\n Student ;Exercise;Mark;Excused;Comment\r\n7;2;7,5;FALSE;Good, mostly.\r\n;;;;\r\nB ;recursion;;TRUE;\r\nc;;EX;;\r\n",
        "excused,student,exercise,mark,comment\n,007,2,75%,Good, mostly.\nx,b,2\nx,c",
    ] {
        desk.put("adjust.csv", file)
            .run(&format!("{GRADE} --adjust adjust.csv"));
        assert_eq!(totals(&desk), "007=17.5 b=20 c=", "{file}");
        assert_says(
            &desk.read("out/feedback/007.txt"),
            "From your instructor: 02_recursion: Good, mostly.",
        );
        assert_eq!(desk.read("adjust.csv"), file);
    }
    let summary = desk
        .put("adjust.csv", "student\n")
        .run(&format!("{GRADE} --adjust adjust.csv"));
    assert_says(&summary, "c: excused → 10 (adjusted)");
}

#[test]
fn lateness_costs_by_the_day_from_the_time_that_the_platform_gives() {
    let desk = Desk::new();
    let times = [
        "01-23-59-59",
        "02-00-10-00",
        "02-00-11-00",
        "03-00-00-00",
        "20-00-00-00",
        "04-12-00-00",
    ];
    for (at, time) in times.iter().enumerate() {
        desk.put(
            &format!("class/Lab_s{at}_attempt_2027-02-{time}_lib.rs"),
            RIGHT,
        );
    }
    desk.put(
        "a.toml",
        "exercises = [3]\ndue = 2027-02-01\nlate_per_day = 10\nlate_limit = 50\ngrace_minutes = 11",
    )
    .put("adjust.csv", "student,due\ns5,3 Feb 2027 23:59")
    .run(&format!("{GRADE} --adjust adjust.csv"));
    assert_eq!(totals(&desk), "s0=10 s1=10 s2=9 s3=8 s4=5 s5=9");
    assert_says(&desk.read("out/feedback/s3.txt"), "1 day 1 minute late");
}

#[test]
fn canvas_gives_no_time_so_a_daily_penalty_waits_for_one() {
    let desk = Desk::new();
    desk.put("class/one_LATE_11_901_lib.rs", RIGHT)
        .put("sheet.csv", "Student,ID,Lab (8)\nOne,11,\n")
        .put(
            "a.toml",
            "exercises = [3]\ndue = '2027-02-01 23:59'\nlate_per_day = 10",
        );
    let grade = format!("{GRADE} --sheet sheet.csv");
    assert_says(&unwrapped(&desk.run(&grade)), "does not say by how much");
    assert_says(&desk.read("out/upload.csv"), "One,11,\n");
    desk.put("adjust.csv", "student,handed_in\n11,2027-02-04 08:00")
        .run(&format!("{grade} --adjust adjust.csv"));
    assert_says(&desk.read("out/upload.csv"), "One,11,7\n");

    desk.put("adjust.csv", "student,due\n11,2027-02-03");
    let summary = unwrapped(&desk.run(&format!("{grade} --adjust adjust.csv")));
    assert_says(&summary, "does not say whether within the extension");
    assert_says(&desk.read("out/upload.csv"), "One,11,\n");
}

#[test]
fn moodles_own_extension_counts_and_a_later_sheet_does_not_make_old_work_late() {
    let desk = Desk::new();
    let sheet = |day: u32| {
        format!(
            "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission),Last modified (grade)\n\
             Participant 1,A,Submitted for grading,,10.00,\"Monday, {day} February 2027, 9:00 AM\",-\n\
             Participant 2,B,\"Submitted for grading - Extension granted until: Wednesday, 3 February 2027, 8:00 AM\",,10.00,\"Wednesday, 3 February 2027, 9:00 AM\",-\n"
        )
    };
    desk.put("class/A_1_assignsubmission_file/lib.rs", RIGHT)
        .put("class/B_2_assignsubmission_file/lib.rs", RIGHT)
        .put(
            "a.toml",
            "exercises = [3]\ndue = '2027-02-01 23:59'\nlate_per_day = 10",
        );
    desk.put("sheet.csv", sheet(1))
        .run(&format!("{GRADE} --sheet sheet.csv"));
    assert_eq!(totals(&desk), "A=10 B=9");
    let summary = desk
        .put("sheet.csv", sheet(8))
        .run(&format!("{GRADE} --sheet sheet.csv"));
    assert_eq!(totals(&desk), "A=10 B=9");
    assert_says(&unwrapped(&summary), "Download it again");
}

#[test]
fn a_near_miss_gets_its_floor_and_a_loop_lacks_the_required_check() {
    let desk = Desk::new();
    let a_loop = include_str!("term/loop.rs.txt");
    desk.put("class/loop/lib.rs", a_loop)
        .put("class/loop_slip/lib.rs", a_loop.replace("== 1", "== 0"))
        .put(
            "class/semicolon/lib.rs",
            RIGHT.replace("to);\n        solve", "to)\n        solve"),
        )
        .put(
            "class/semicolon_and_swap/lib.rs",
            wrong().replace("to);\n        solve", "to)\n        solve"),
        )
        .put("class/swap/lib.rs", wrong());
    desk.put("a.toml", "exercises = [3]").run(GRADE);
    assert_eq!(
        totals(&desk),
        "loop=7 loop_slip=0 semicolon=0 semicolon_and_swap=0 swap=2"
    );
    desk.put(
        "a.toml",
        "near_miss = 80\n[[exercise]]\nid = 3\nrequire = ['recursive']\nunmet = 30",
    )
    .run(GRADE);
    assert_eq!(
        totals(&desk),
        "loop=3 loop_slip=0 semicolon=8 semicolon_and_swap=0 swap=8"
    );
    assert_says(
        &desk.read("out/feedback/loop.txt"),
        "`recursive` is required",
    );
    assert_says(&desk.read("out/feedback/swap.txt"), "near miss");
}

#[test]
fn feedback_explains_each_failed_check() {
    let desk = Desk::new();
    let answer = "pub fn sum_to(n: u32) -> u64 {
        if n == 0 { 1 } else { sum_to(n - 1) + u64::from(n) }
    }
    pub fn there_and_back(n: u32, out: &mut Vec<u32>) { todo!() }
    pub fn largest(values: &[u32]) -> u32 { todo!() }
    pub fn ruler(n: u32, out: &mut Vec<u32>) {
        if n > 0 { ruler(n - 1, out); out.push(n - 1); ruler(n - 1, out); }
    }";
    desk.put("class/one/02_recursion.rs", answer)
        .put("a.toml", "exercises = [2]")
        .run(GRADE);
    let feedback = desk.read("out/feedback/one.txt");
    for words in ["src/lib.rs:2", "The check `ruler`", "src/lib.rs:7"] {
        assert_says(&feedback, words);
    }
}

#[test]
fn a_new_starter_withholds_every_solution_unless_the_assignment_shows_it() {
    let desk = Desk::new();
    for (setting, shown) in [
        ("", [false; 3]),
        ("show_solutions = [1]", [true, false, false]),
        ("show_solutions = true", [true, true, false]),
    ] {
        let folder = format!("starter{}", setting.len());
        desk.put("a.toml", format!("exercises = [3]\n{setting}"))
            .run(&format!("init {folder} --assignment a.toml"));
        let workspace = hanoi::workspace::Workspace::open(&desk.path(folder)).unwrap();
        assert_eq!(
            ["01_puzzle", "13_adjacent", "03_solve"].map(|id| !workspace.withheld().contains(&id)),
            shown
        );
    }
}
