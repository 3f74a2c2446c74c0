"""Lists of moves, the programs that print them, and proofs."""

import json

import pytest

PROGRAM = """\
import sys
def move(n, start, goal, spare):
    if n > 0:
        move(n - 1, start, spare, goal)
        print(f"disk {n}: {start} → {goal}")
        move(n - 1, spare, goal, start)
move(int(sys.argv[1] if sys.argv[1:] else input()), "A", "C", "B")
"""


def check_run(desk, program, status, arguments="{n}"):
    desk.save("my hanoi é.py", program)
    command = f'{desk.python[-1]} "my hanoi é.py" {arguments}'
    words = ["check", "--run", command, "--sizes", "1..4", "--timeout", "5", "--json"]
    return json.loads(desk.run(*words, status=status))


@pytest.mark.parametrize("arguments", ["{n}", ""])
def test_a_program_that_prints_arrows_passes(desk, arguments):
    assert check_run(desk, PROGRAM, 0, arguments)["passed"] == [1, 2, 3, 4]


def test_a_wrong_program_fails_at_its_smallest_size(desk):
    result = check_run(desk, PROGRAM.replace("spare, goal, start", "start, goal, spare"), 1)
    assert (result["disks"], result["verdict"]) == (2, "illegal")


@pytest.mark.parametrize(
    "ending, kind", [("sys.exit(3)", "crash"), ("while True: pass", "timeout")]
)
def test_an_unruly_program_is_stopped(desk, ending, kind):
    assert check_run(desk, f"import sys\n{ending}\n", 1)["fault"]["kind"] == kind


def test_a_missing_program_gets_no_verdict(desk):
    assert "could not be started" in desk.run("check", "--run", "no-such-program {n}", status=2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_list_in_a_file_or_a_pipe(desk, encoding):
    moves = desk.run("solve", "-n", "5")
    assert len(moves.splitlines()) == 31
    desk.save("my moves.txt", moves, encoding)
    assert json.loads(desk.run("check", "my moves.txt", "--json"))["verdict"] == "optimal"
    assert json.loads(desk.run("check", "--json", given=moves))["verdict"] == "optimal"


def test_a_proof_of_the_book(desk):
    desk.run("book", "--out", "my book")
    proof = desk.read("my book/proofs/squares.txt")
    desk.save("right.txt", proof)
    desk.run("prove", "right.txt")
    desk.save("unfinished.txt", "\n".join(proof.splitlines()[:-2]))
    desk.run("prove", "unfinished.txt", status=1)
