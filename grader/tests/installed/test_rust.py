"""A student's whole job in Rust."""

import json
import zipfile
from pathlib import Path

import pytest

SOLUTIONS = Path(__file__).parents[3] / "solutions"
SOLVE = "exercises/03_solve/src/lib.rs"


@pytest.fixture
def work(desk):
    desk.run("init", "my work")
    return desk.inside("my work")


def test_from_the_start_to_handing_in(desk):
    assert '`cd "my work"`' in desk.run("start", "my work")
    work = desk.inside("my work")
    assert "Clearing the way" in work.read("book/03_solve.html")
    assert work.test("3", 1)["status"] == "todo"

    right = work.run("solution", "3")
    wrong = right.replace("n - 1, spare, to, from", "n - 1, spare, from, to")
    line = right[: right.index("n - 1, spare, to, from")].count("\n") + 1
    work.save(SOLVE, wrong)
    failure = work.test("3", 1)["failure"]
    assert (failure["file"], failure["line"], failure["evidence"]) == ("src/lib.rs", line, "repair")
    assert f"Look at {SOLVE}:{line}" in work.run("test", "3", status=1)
    assert "hint 1 of" in work.run("hint", "3")
    assert "solve(2, from A, to C, spare B)" in work.run("trace", "3")

    work.run("reset", "3")
    [kept] = (work.path / ".hanoi/kept").rglob("lib.rs")
    assert kept.read_text(encoding="utf-8-sig") == wrong

    work.save(SOLVE, right, "utf-16")
    assert work.inside("exercises/03_solve").run("test").startswith("✓ 03_solve")
    listed = json.loads(work.run("list", "--json"))["exercises"]
    assert [each["id"] for each in listed if each["status"] == "pass"] == ["03_solve"]
    work.run("submit")
    assert SOLVE in zipfile.ZipFile(work.path / "submission.zip").namelist()


def test_every_worked_solution_passes(work):
    for folder in work.path.glob("exercises/[0-9]*"):
        solution = SOLUTIONS / folder.name
        for file in [*solution.glob("src/*.rs"), *solution.glob("proof.txt")]:
            work.save(folder / file.relative_to(solution), file.read_text(encoding="utf-8"))
    assert "21 of 21 pass" in work.run("test", "--all")


def test_an_error_in_a_module_names_its_line(work):
    work.save(SOLVE, work.run("solution", "3") + "mod helper;\n")
    work.save("exercises/03_solve/src/helper.rs", 'fn one() -> u32 {\n    "é"\n}\n')
    failure = work.test("3", 1)["failure"]
    assert failure["kind"] == "compile-error"
    assert (failure["file"], failure["line"]) == ("src/helper.rs", 2)


@pytest.mark.parametrize(
    "statement, kind",
    [
        ("loop {}", "timeout"),
        ('loop { println!("→"); }', "timeout"),
        ("std::thread::sleep(std::time::Duration::MAX);", "timeout"),
        ("solve(tower, n, from, to, spare);", "runaway-recursion"),
        ("let mut all = vec![]; loop { all.push(vec![1u8; 1 << 20]); }", "out-of-memory"),
        ("std::process::exit(0);", "early-exit"),
        ("std::process::abort();", "early-exit"),
        ("unsafe { std::ptr::without_provenance_mut::<u8>(8).write_volatile(1) };", "early-exit"),
        ('panic!("é");', "panic"),
    ],
)
def test_an_unruly_answer_is_stopped(work, statement, kind):
    work.save(SOLVE, work.run("solution", "3").replace("tower.move_disk(from, to);", statement))
    assert work.test("3", 1)["failure"]["kind"] == kind


def test_an_answer_may_print_and_read(work):
    chatter = (
        'println!("{from:?} → {to:?}"); let _ = std::io::stdin().read_line(&mut String::new());'
    )
    work.save(
        SOLVE, work.run("solution", "3").replace("tower.move_disk", chatter + "tower.move_disk")
    )
    assert "→" in work.test("3", 0)["printed"][0]["text"]


def test_an_own_exercise_and_a_file_to_trace(desk):
    gcd = "pub fn gcd(a: u32, b: u32) -> u32 {\n    if b == 0 { a } else { gcd(b, a % b) }\n}\n"
    desk.save("my gcd.rs", gcd)
    assert json.loads(desk.run("trace", "my gcd.rs", "gcd(12, 18)", "--json"))["calls"] == 4
    desk.run("new", "gcd", "--from", "my gcd.rs")
    desk.save("lab.toml", "[[exercise]]\npath = 'gcd'\n")
    desk.run("init", "lab", "--assignment", "lab.toml")
    lab = desk.inside("lab")
    lab.save("exercises/gcd/src/lib.rs", gcd.replace("{ a }", "{ b }"))
    assert lab.test("gcd", 1)["failure"]["line"] == 2
    lab.save("exercises/gcd/src/lib.rs", gcd)
    assert lab.test("gcd", 0)["status"] == "pass"
