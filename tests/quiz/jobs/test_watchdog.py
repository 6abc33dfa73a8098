import subprocess
import sys
from datetime import timedelta

import pytest

from quiz.generation.models import GenerationJob
from quiz.jobs import claims, watchdog
from quiz.jobs.models import Queue, Status, Worker
from quiz.jobs.services import cancel
from quiz.jobs.worker import Heartbeat

# The pattern never lets go of the interpreter's lock, so no Python thread could step in.
FREEZE = """
import re, runpy, sys
runpy.run_path(sys.argv[1])["exit_unless_called_again"](0.1)
re.match("(a+)+b", "a" * 99)
"""


def test_a_frozen_process_ends_and_says_where_it_was():
    command = [sys.executable, "-c", FREEZE, watchdog.__file__]
    frozen = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert frozen.returncode == 1
    assert "Timeout" in frozen.stderr


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_a_worker_ends_when_its_job_outlives_the_limit(quiz, monkeypatch, is_cancelled):
    job = GenerationJob.objects.create(quiz=quiz, count=1, kinds=["choice"])
    claim = claims.claim_job(GenerationJob, job.pk)
    monkeypatch.setattr(claims, "held", {claim})
    monkeypatch.setattr(watchdog, "exit_now", sys.exit)
    heartbeat = Heartbeat(Queue.GENERATION)
    if is_cancelled:
        cancel(job)
    heartbeat.beat()
    assert Worker.objects.exists()

    claim.job.started_at -= job.time_limit + timedelta(seconds=1)
    with pytest.raises(SystemExit):
        heartbeat.beat()
    assert job.row().get().status == (Status.CANCELLED if is_cancelled else Status.FAILED)
    assert not Worker.objects.exists()
