"""An instructor grades a class in Python."""

import csv
import shutil

RIGHT = "def digit_sum(n):\n    return n if n < 10 else digit_sum(n // 10) + n % 10\n"


def test_a_download_becomes_marks(desk):
    desk.save("lab.toml", '[[exercise]]\nid = "digit_sum"\n')
    desk.save("class/right é/digit_sum.py", RIGHT)
    desk.save("class/wrong/digit_sum.py", RIGHT.replace("+", "*"))
    desk.save("class/endless/digit_sum.py", "def digit_sum(n):\n    while True: pass\n")
    shutil.make_archive(desk.path / "my class", "zip", desk.path / "class")
    leave = ["--unconfined"] if desk.is_windows else []
    desk.run("grade", "my class.zip", "--assignment", "lab.toml", "--out", "marks", *leave)
    rows = csv.DictReader(desk.read("marks/grades.csv").splitlines())
    assert {row["student"]: row["total"] for row in rows} == {
        "right é": "10",
        "wrong": "0",
        "endless": "0",
    }
