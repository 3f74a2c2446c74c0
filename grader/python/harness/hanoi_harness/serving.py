"""The harness as a process: its pipes, and the limits on time that counting steps cannot keep."""

import _thread
import io
import math
import os
import sys
import time
from time import sleep
from typing import BinaryIO

from . import record, surroundings, wire
from .session import LOADING, Session, open_session

if sys.platform != "win32":
    import resource

STACK = 128 << 20
#: A call that uses less than this share of the CPU for this many seconds is only waiting.
IDLE_SHARE = 0.02
IDLE_SECONDS = 2.0


class Server:
    def __init__(self, requests: io.BufferedReader, answers: BinaryIO, session: Session) -> None:
        self.requests, self.answers, self.session = requests, answers, session
        #: The reading of the CPU clock at which the call in progress must stop.
        self.deadline = math.inf
        #: The reading at which the system ends the process.
        self.soft_limit = 0
        #: Held while an answer is sent, so that no call gets two.
        self.sending = _thread.allocate_lock()

    def allow(self, seconds: float) -> None:
        self.deadline = time.process_time() + seconds
        # No thread runs while the library is busy with one operation, so the system must end that.
        soft = math.ceil(self.deadline + 0.5)
        if sys.platform != "win32" and soft != self.soft_limit:
            self.soft_limit, (_, hard) = soft, resource.getrlimit(resource.RLIMIT_CPU)
            if hard == resource.RLIM_INFINITY or soft <= hard:
                resource.setrlimit(resource.RLIMIT_CPU, (soft, hard))

    def work(self) -> None:
        """Answers are sent in batches, since waking the grader costs as much as a small call."""
        try:
            while sources := wire.receive_all(self.requests):
                for source in sources:
                    self.answer(source.request())
                self.answers.flush()
        finally:
            os._exit(0)

    def answer(self, request: wire.Request) -> None:
        if self.session.must_load(request):
            self.allow(LOADING)
        answer = self.session.answer(request, lambda: self.allow(request.cpu_millis / 1000))
        with self.sending:
            self.deadline = math.inf
            wire.write(self.answers, answer)

    def watch(self) -> None:
        """Ends a call that has used its CPU time, or that waits for something and uses none."""
        watched, since, cpu_then = math.inf, 0.0, 0.0
        while True:
            sleep(0.025)
            with self.sending:
                self.answers.flush()
                now, cpu = time.monotonic(), time.process_time()
                is_due = self.deadline == watched < math.inf and now - since > IDLE_SECONDS
                if cpu > self.deadline or is_due and cpu - cpu_then < (now - since) * IDLE_SHARE:
                    wire.send(self.answers, record.out_of_time() + self.session.counted())
                    os._exit(0)
                if is_due or self.deadline != watched:
                    watched, since, cpu_then = self.deadline, now, cpu


def serve() -> None:
    """Says what the first message's files hold, and then answers requests until the pipe closes."""
    requests, answers = wire.private_pipes()
    source = wire.receive(requests)
    if source is None:
        return
    session, reply = open_session(source.text())
    wire.send(answers, wire.text(reply))
    if session is None:
        return
    surroundings.take_over()
    server = Server(requests, answers, session)
    # The module `threading` would take a tenth of the time to start.
    _thread.stack_size(STACK)
    _thread.start_new_thread(server.work, ())
    server.watch()
