"""A learner's whole job in Python, which needs no Rust."""

import json

import pytest

FILE = "exercises/digit_sum/digit_sum.py"
RIGHT = """\
def digit_sum(n):
    if n == 0:
        return 0
    return digit_sum(n // 10) + n % 10
"""


@pytest.fixture
def work(desk):
    desk.run("init", "my work", "--language", "python")
    work = desk.inside("my work")
    work.run("practice")
    return work


def test_from_the_start_to_the_next_problem(desk):
    assert "digit_sum: not started" in desk.run("start", "my work", "--language", "python")
    work = desk.inside("my work")
    work.save(FILE, RIGHT.replace("return 0", "return 1"))
    failure = work.test("digit_sum", 1)["failure"]
    assert (failure["file"], failure["line"], failure["evidence"]) == ("digit_sum.py", 3, "repair")
    assert "hint 1 of" in work.run("hint")

    work.save(FILE, RIGHT.replace("    if", '    print(n, "→ 하노이")\n    if'))
    assert "→ 하노이" in work.test("digit_sum", 0)["printed"][0]["text"]
    assert "digit_sum(12)  = 3" in work.run("trace", "digit_sum", "digit_sum(123)")
    assert work.run("practice").startswith("count_sevens")
    assert "18_divide is in Rust only" in work.run("test", "18", status=2)
    problems = json.loads(work.run("practice", "--list", "--json"))["problems"]
    assert [each["id"] for each in problems if each["status"] == "pass"] == ["digit_sum"]


def test_each_save_gets_a_verdict_in_a_terminal(work):
    with work.terminal() as terminal:
        terminal.shows("waiting for a save")
        work.save(FILE, RIGHT.replace("return 0", "return 1"))
        terminal.shows("wrong for `digit_sum(0)`")
        terminal.press("h")
        terminal.shows("hint 1 of")
        work.save(FILE, RIGHT)
        terminal.shows("every check passes")
        terminal.press("q")
        terminal.shows("ended with 0")


@pytest.mark.parametrize(
    "statement, kind",
    [
        ("while True: pass", "timeout"),
        ('while True: print("→")', "timeout"),
        ("import threading; threading.Event().wait()", "timeout"),
        ("sum(range(10**15))", "timeout"),
        ("digit_sum(n)", "runaway-recursion"),
        ("everything = [0] * 10**10", "out-of-memory"),
        ("import os; os._exit(0)", "early-exit"),
        ("import sys; sys.exit(3)", "early-exit"),
        ('raise ValueError("é")', "panic"),
        ("return (", "compile-error"),
    ],
)
def test_an_unruly_answer_is_stopped(work, statement, kind):
    work.save(FILE, RIGHT.replace("return digit_sum(n // 10) + n % 10", statement))
    assert work.test("digit_sum", 1)["failure"]["kind"] == kind


def test_an_own_exercise_and_a_file_to_trace(desk):
    desk.save("my sum.py", RIGHT.replace("(n):", "(n: int) -> int:\n    assert n >= 0"))
    assert json.loads(desk.run("trace", "my sum.py", "digit_sum(123)", "--json"))["calls"] == 4
    desk.run("new", "digits", "--from", "my sum.py")
    desk.save("lab.toml", "[[exercise]]\npath = 'digits'\n")
    desk.run("init", "lab", "--assignment", "lab.toml")
    lab = desk.inside("lab")
    lab.save("exercises/digits/digits.py", RIGHT, "utf-16")
    assert lab.test("digits", 0)["status"] == "pass"
