//! The student's side of an assignment: the starter, the workflow and `submit`.

use crate::class::support::*;

const ASSIGNMENT: &str = "seed = 987654\nexercises = [3, 5]\n[[task]]\nid = 'shell'\nfiles = ['hanoi.sh']\nrun = 'sh hanoi.sh {n}'";

fn inside(desk: &Desk, arguments: &str) -> std::process::Output {
    desk.command(arguments)
        .current_dir(desk.path("lab"))
        .output()
        .unwrap()
}

#[test]
fn a_starter_has_only_the_assignment_and_neither_its_answers_nor_its_seed() {
    let desk = Desk::new();
    desk.put("a.toml", ASSIGNMENT)
        .run("init lab --assignment a.toml");
    let mut exercises: Vec<_> = desk
        .path("lab/exercises")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().file_name())
        .collect();
    exercises.sort();
    assert_eq!(exercises, ["03_solve", "05_induction", "kit"]);
    assert_says(
        &desk.read("lab/tasks/shell/README.md"),
        "hanoi check --run \"sh hanoi.sh {n}\" --sizes 1..10 --from A --to C",
    );
    let solution = inside(&desk, "solution 3");
    assert!(
        !solution.status.success()
            && !String::from_utf8_lossy(&solution.stdout).contains("move_disk")
    );
    for entry in walkdir::WalkDir::new(desk.path("lab")) {
        assert!(
            !std::fs::read_to_string(entry.unwrap().path())
                .unwrap_or_default()
                .contains("987654")
        );
    }
}

#[test]
fn what_submit_packs_is_what_gets_graded() {
    let desk = Desk::new();
    desk.put("a.toml", ASSIGNMENT)
        .run("init lab --assignment a.toml");
    assert_says(&refused(inside(&desk, "submit")), "nothing to hand in");
    desk.put(&format!("lab/{IN_PLACE}"), RIGHT)
        .put("lab/tasks/shell/hanoi.sh", "echo")
        .put("lab/exercises/03_solve/target/big.rs", "");
    let said = succeeded(inside(&desk, "submit --out ../class/one.zip"));
    assert_says(&said, "Not started: 05_induction");
    let zip =
        zip::ZipArchive::new(std::fs::File::open(desk.path("class/one.zip")).unwrap()).unwrap();
    let names: Vec<_> = zip.file_names().map(Result::unwrap).collect();
    assert_eq!(names, [IN_PLACE, "tasks/shell/hanoi.sh"]);
    assert_eq!(desk.grade("class").full(), ["one"]);
}

#[test]
fn a_workflow_installs_the_grader_from_the_given_repository_and_nothing_more() {
    let desk = Desk::new();
    desk.run("init lab --workflow https://example.edu/course/hanoi.git");
    let workflow = desk.read("lab/.github/workflows/hanoi.yml");
    assert_says(
        &workflow,
        "COURSE: \"https://example.edu/course/hanoi.git\"",
    );
    assert_says(&workflow, "hanoi test --all");
    assert_says(
        &desk.refusal("init other --workflow 'https://a/${{ secrets.X }}'"),
        "address of a Git repository",
    );
    assert!(!desk.path("other").exists());
}
