"""Sending, ending and reviving jobs."""

import logging
from functools import partial
from typing import TypeVar

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from quiz.jobs.broker import RUN_JOB, app
from quiz.jobs.models import UNFINISHED, Job, Status, Worker, job_models, lease

MAX_CLAIMS = 3

logger = logging.getLogger(__name__)
AnyJob = TypeVar("AnyJob", bound=Job)


def enqueue(job: AnyJob) -> AnyJob:
    """Save a new job, and tell a worker once the transaction commits."""
    job.save()
    _send_after_commit(job)
    return job


def cancel(job: Job) -> bool:
    """A running job stops at its next write."""
    rows = job.row().filter(status__in=UNFINISHED)
    return bool(rows.update(status=Status.CANCELLED, token="", finished_at=timezone.now()))


def retry(job: Job) -> bool:
    rows = job.row().filter(status__in=(Status.FAILED, Status.CANCELLED))
    return requeue(job, rows, claims=0, error="", finished_at=None)


def requeue(job: Job, rows: QuerySet[Job], **changes: object) -> bool:
    """Put the job back in line, if `rows` still matches it."""
    matched = rows.update(status=Status.QUEUED, token="", sent_at=timezone.now(), **changes)
    if matched:
        _send_after_commit(job)
    return bool(matched)


@transaction.atomic
def fail(job: Job, rows: QuerySet[Job], reason: str) -> None:
    if rows.update(status=Status.FAILED, token="", error=reason, finished_at=timezone.now()):
        job.on_failure()


def recover(job: Job, rows: QuerySet[Job]) -> None:
    """After a crash: try again, unless the job has had all its chances."""
    if job.claims < MAX_CLAIMS:
        requeue(job, rows)
    else:
        fail(job, rows, _("Something went wrong on our side. Please try again."))


def sweep() -> None:
    """Revive jobs whose worker died, and jobs whose message was lost."""
    now = timezone.now()
    for model in job_models():
        jobs = model._default_manager.order_by("pk")
        abandoned = jobs.filter(status=Status.RUNNING, lease_until__lt=now)
        for job in abandoned:
            recover(job, abandoned.filter(pk=job.pk))
        # With nobody listening, repeats would only pile up.
        if Worker.objects.serving(model.queue).exists():
            unclaimed = jobs.filter(status=Status.QUEUED, sent_at__lt=now - lease())
            for job in unclaimed:
                requeue(job, unclaimed.filter(pk=job.pk))


def _send_after_commit(job: Job) -> None:
    transaction.on_commit(partial(_send, job._meta.label, job.pk, str(job.queue)))


def _send(label: str, pk: int, queue: str) -> None:
    try:
        app.send_task(RUN_JOB, args=(label, pk), queue=queue, ignore_result=True)
    except Exception as error:
        # The row is safe, so the request goes on.
        logger.warning("%s %s waits for the sweep: %s", label, pk, type(error).__name__)
