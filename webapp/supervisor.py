"""Keeps the web server and the workers running until it is told to stop."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from quiz.jobs.lifeline import SUPERVISED

MAX_RESTART_DELAY = 10
STOP_SECONDS = 5


class Child:
    """One `askread` command, started again whenever it ends."""

    def __init__(self, *arguments: str) -> None:
        self.arguments = arguments
        self.process: subprocess.Popen[bytes] | None = None
        self.start_at = 0.0
        self.delay = 1.0

    def keep_running(self) -> None:
        now = time.monotonic()
        if self.process is None:
            if now >= self.start_at:
                self.start_at = now
                self.process = self._spawn()
        elif self.process.poll() is not None:
            # A child that keeps dying young must not eat the machine.
            if now - self.start_at > MAX_RESTART_DELAY:
                self.delay = 1.0
            name = " ".join(self.arguments)
            print(f"`{name}` stopped. Starting it again in {self.delay:.0f} s.", file=sys.stderr)
            self.ask_to_stop()
            self.process = None
            self.start_at = now + self.delay
            self.delay = min(self.delay * 2, MAX_RESTART_DELAY)

    def ask_to_stop(self) -> None:
        if self.process and self.process.stdin:
            self.process.stdin.close()

    def wait_or_kill(self, deadline: float) -> None:
        if self.process is None:
            return
        try:
            self.process.wait(max(deadline - time.monotonic(), 0))
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()

    def _spawn(self) -> subprocess.Popen[bytes]:
        paths = [str(Path(__file__).resolve().parent.parent), os.environ.get("PYTHONPATH")]
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "webapp", *self.arguments],
            stdin=subprocess.PIPE,
            env={**os.environ, SUPERVISED: "1", "PYTHONPATH": os.pathsep.join(filter(None, paths))},
            # Ctrl-C reaches the supervisor alone, which then stops the children in good order.
            process_group=0 if os.name == "posix" else None,
        )


def supervise(children: Sequence[Child]) -> None:
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _frame: signals.append(received))
    try:
        while not signals:
            for child in children:
                child.keep_running()
            time.sleep(0.2)
    finally:
        for child in children:
            child.ask_to_stop()
        deadline = time.monotonic() + STOP_SECONDS
        for child in children:
            child.wait_or_kill(deadline)
