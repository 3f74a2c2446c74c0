"""What only Windows does."""

import json
import subprocess

import pytest

# Holds a file as a virus scanner does, until its input ends or the seconds have passed.
HOLD = """
import sys, threading
held = open(sys.argv[1])
print(flush=True)
waiting = threading.Thread(target=sys.stdin.read, daemon=True)
waiting.start()
waiting.join(float(sys.argv[2]))
held.close()
"""
RIGHT = "def digit_sum(n):\n    return n if n < 10 else digit_sum(n // 10) + n % 10\n"


@pytest.mark.parametrize("seconds, is_saved", [(2.5, True), (100, False)])
def test_a_locked_file_is_waited_for_and_costs_no_verdict(desk, seconds, is_saved):
    desk.run("start", ".", "--language", "python")
    desk.save("exercises/digit_sum/digit_sum.py", RIGHT)
    command = [*desk.python, "-c", HOLD, ".hanoi/progress.json", str(seconds)]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, cwd=desk.path, **pipes) as holder:
        assert holder.stdout.readline()
        said = desk.run("test")
    assert "✓ digit_sum" in said
    assert ("another program may have open" not in said) == is_saved
    saved = json.loads(desk.read(".hanoi/progress.json"))["verdicts"]["digit_sum"]
    assert (saved["status"] == "pass") == is_saved


def test_a_class_is_not_run_unconfined_unless_that_is_asked_for(desk):
    desk.save("lab.toml", '[[exercise]]\nid = "digit_sum"\n')
    desk.save("class/one/digit_sum.py", RIGHT)
    said = desk.run("grade", "class", "--assignment", "lab.toml", "--out", "marks", status=2)
    assert "cannot be confined" in said
