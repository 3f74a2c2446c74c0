"""The main jobs, done with a `hanoi` that is installed or built for another system.

`$HANOI` is the command that starts it, such as `wine hanoi.exe`. `$HANOI_PYTHON` starts the Python of
the same system. Every folder has a space and letters outside ASCII in its name.
"""

import json
import os
import shlex
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

HANOI = shlex.split(os.environ["HANOI"])
PYTHON = shlex.split(os.environ.get("HANOI_PYTHON", "python3"))


class Terminal:
    """`hanoi` under tmux, with a server of its own."""

    def __init__(self, folder):
        self.socket = folder / "socket"
        self.written = folder / "written"
        self.written.touch()

    def tmux(self, *words):
        command = ["/usr/bin/tmux", "-u", "-f", "/dev/null", "-S", self.socket, *words]
        subprocess.run(command, check=True)

    def press(self, key):
        self.tmux("send-keys", key)

    def shows(self, text):
        """Reads what was written, without spacing. Wine's console takes escape codes for letters,
        and so breaks lines anywhere."""
        began = time.monotonic()
        while b"".join(text.encode().split()) not in b"".join(self.written.read_bytes().split()):
            assert time.monotonic() - began < 60, self.written.read_bytes()
            time.sleep(0.1)


class Desk:
    """A folder in which commands are typed."""

    python = PYTHON
    is_windows = HANOI[-1].endswith(".exe")

    def __init__(self, path):
        self.path = path

    def inside(self, name):
        return Desk(self.path / name)

    def run(self, *words, status=0, given=""):
        """What `hanoi` prints. It must exit with this status."""
        done = subprocess.run(
            [*HANOI, *words], cwd=self.path, input=given.encode(), capture_output=True, check=False
        )
        said = (done.stdout + done.stderr).decode()
        assert done.returncode == status, said
        return done.stdout.decode() if "--json" in words else said

    @contextmanager
    def terminal(self):
        with tempfile.TemporaryDirectory() as folder:
            terminal = Terminal(Path(folder))
            script = '"$@"; echo ended with $?; read rest'
            shell = ["/bin/sh", "-c", script, "sh", *HANOI]
            record = [";", "pipe-pane", f"/bin/cat >'{terminal.written}'"]
            terminal.tmux("new-session", "-d", "-y", "40", "-c", self.path, *shell, *record)
            try:
                yield terminal
            finally:
                terminal.tmux("kill-server")

    def test(self, name, status):
        """One exercise's result."""
        [result] = json.loads(self.run("test", name, "--json", status=status))["exercises"]
        return result

    def save(self, name, text, encoding="utf-8-sig"):
        """Writes a file as an editor on Windows may: with a byte-order mark, and CRLF."""
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding=encoding, newline="\r\n")

    def read(self, name):
        return (self.path / name).read_text(encoding="utf-8-sig")


@pytest.fixture(scope="session", autouse=True)
def cache(tmp_path_factory):
    os.environ["HANOI_CACHE"] = str(tmp_path_factory.getbasetemp() / "café cache")


@pytest.fixture
def desk(tmp_path):
    path = tmp_path / "José's 하노이"
    path.mkdir()
    return Desk(path)
