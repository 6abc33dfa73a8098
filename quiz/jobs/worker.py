"""A worker process: load the models, then take one queue's jobs, one at a time."""

import logging
import os
import socket
import sys
import threading
import time
from collections.abc import Callable
from datetime import timedelta

from django.db import close_old_connections
from django.utils import timezone
from django.utils.module_loading import autodiscover_modules, import_string

from quiz.jobs import claims, watchdog
from quiz.jobs.broker import RUN_JOB, app
from quiz.jobs.lifeline import exit_with_supervisor
from quiz.jobs.models import Queue, Worker, job_models, lease
from quiz.jobs.periodic import CHORES
from quiz.jobs.turns import run_next

# Marks and pages come first when they share cores with generation.
GENERATION_NICENESS = 10
# A worker that has missed its lease by this much is frozen, not busy.
FROZEN_SECONDS = 60

logger = logging.getLogger(__name__)


class Heartbeat:
    def __init__(self, queue: str) -> None:
        self.name = f"{queue}@{socket.gethostname()}:{os.getpid()}"
        self.queue = queue
        self.is_ready = False

    def beat(self) -> None:
        if self.is_ready:
            watchdog.exit_unless_called_again(lease().total_seconds() + FROZEN_SECONDS)
        for claim in claims.held.copy():
            if not claim.renew():
                logger.error("%s passed its time limit, so the worker ends.", claim.job._meta.label)
                self.sign_off()
                watchdog.exit_now()
        state = {"queue": self.queue, "is_ready": self.is_ready, "seen_at": timezone.now()}
        Worker.objects.update_or_create(name=self.name, defaults=state)

    def sign_off(self) -> None:
        for claim in claims.held.copy():
            claim.release()
        Worker.objects.filter(name=self.name).delete()


def run_worker(queue: str) -> None:
    # On Linux a priority belongs to a thread and its later children, so this comes first.
    if queue == Queue.GENERATION and hasattr(os, "nice"):
        os.nice(GENERATION_NICENESS)
    if queue == Queue.MARKING:
        # Its work is small, and threads that wait for each other stall when a core is taken.
        os.environ.setdefault("ASKREAD_THREADS", "1")
    # Each model then says which device it is on.
    logging.getLogger("ml.runtime").setLevel(logging.INFO)
    heartbeat = Heartbeat(queue)
    exit_with_supervisor(heartbeat.sign_off)
    _repeat(lease() / 4, heartbeat.beat)
    if queue == Queue.INGEST:
        autodiscover_modules("chores")
        for interval, chore in CHORES:
            _repeat(interval, chore)
    elif import_string("ml.runtime.setup.prepare_models")():
        # Converting leaves a gigabyte behind, which only a fresh process gives back.
        os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])
    for path in sorted({model.warm_up for model in job_models() if model.queue == queue} - {""}):
        import_string(path)()
    heartbeat.is_ready = True
    heartbeat.beat()
    logger.info("The %s worker is ready.", queue)

    app.task(name=RUN_JOB)(_on_message)
    # The solo pool never forks, which the model runtimes and CUDA do not survive.
    options = ["--pool=solo", "--without-gossip", "--without-mingle", "--without-heartbeat"]
    try:
        app.worker_main(["--quiet", "worker", "-Q", queue, "-n", heartbeat.name, *options])
    finally:
        heartbeat.sign_off()


def _on_message(label: str, pk: int) -> None:
    # As a request does: keep the connection, unless the database has dropped it.
    close_old_connections()
    run_next(label, pk)


def _repeat(interval: timedelta, function: Callable[[], None]) -> None:
    def loop() -> None:
        while True:
            try:
                close_old_connections()
                function()
            except Exception as error:
                logger.error("%s raised %s", function.__qualname__, type(error).__name__)
            time.sleep(interval.total_seconds())

    threading.Thread(target=loop, daemon=True).start()
