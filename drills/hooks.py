"""What a drilled site has that a real one lacks: a log of marks, and jobs that go wrong."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.apps import AppConfig
from django.db import connection

from drills import stand_ins

QUICK = "ASKREAD_DRILLS_QUICK"
# A quiz with one of these titles does that to its worker, every time.
CRASHES, RAISES, HANGS = "Crashes", "Raises", "Hangs"


class Hooks(AppConfig):
    name = "drills"

    def ready(self) -> None:
        from quiz.attempts.signals import response_marked
        from quiz.generation.sources import WRAPPERS

        response_marked.connect(log_mark)
        WRAPPERS.append("drills.hooks.sabotage")
        if os.environ.get(QUICK):
            for module in ("ml.pipeline", "ml.marking.checker", "ml.runtime.setup"):
                sys.modules[module] = stand_ins


def log_mark(response: Any, **_: object) -> None:
    """In the mark's own transaction, so the log has a row for each mark that was committed."""
    with connection.cursor() as cursor:
        cursor.execute("INSERT INTO drill_marks VALUES (%s)", [response.pk])


def sabotage(job: Any, write: Callable[[Any], Any], request: Any) -> Any:
    if job.quiz.title == CRASHES:
        os.kill(os.getpid(), signal.SIGKILL)
    if job.quiz.title == RAISES:
        raise RuntimeError
    if job.quiz.title == HANGS:
        job.time_limit = timedelta(seconds=1)
        threading.Event().wait()
    return write(request)
