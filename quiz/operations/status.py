"""The figures on the admin's status page. None of them shows anyone's text."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil
from statistics import median
from typing import Any

from django.db.models import Count, Min, Q
from django.utils import timezone

from quiz.generation.models import GenerationJob
from quiz.jobs.models import Job, Queue, Status, Worker, job_models
from quiz.quizzes.kinds import KINDS
from quiz.quizzes.models import Question, QuestionStatus

RECENT = timedelta(days=7)
MOST_FAILURES = 30


@dataclass(frozen=True)
class QueueState:
    name: str
    waiting: int
    running: int
    oldest: datetime | None
    workers: list[Worker]


def queue_states() -> list[QueueState]:
    return [_queue_state(name) for name in Queue.values]


def _queue_state(name: str) -> QueueState:
    tables = [model._default_manager for model in job_models() if model.queue == name]
    waits = [
        jobs.filter(status=Status.QUEUED).aggregate(count=Count("pk"), since=Min("created_at"))
        for jobs in tables
    ]
    return QueueState(
        name=name,
        waiting=sum(wait["count"] for wait in waits),
        running=sum(jobs.filter(status=Status.RUNNING).count() for jobs in tables),
        oldest=min((wait["since"] for wait in waits if wait["since"]), default=None),
        workers=list(Worker.objects.alive().filter(queue=name).order_by("name")),
    )


def failed_jobs() -> list[tuple[str, Job]]:
    recent = Q(status=Status.FAILED, finished_at__gt=timezone.now() - RECENT)
    failures = [
        (str(model._meta.verbose_name).capitalize(), job)
        for model in job_models()
        for job in model._default_manager.filter(recent).order_by("-finished_at")[:MOST_FAILURES]
    ]
    failures.sort(key=lambda failure: failure[1].finished_at or timezone.now(), reverse=True)
    return failures[:MOST_FAILURES]


def generation_times() -> dict[str, Any] | None:
    done = GenerationJob.objects.filter(status=Status.DONE, finished_at__gt=timezone.now() - RECENT)
    times = [
        (started - created, finished - started)
        for created, started, finished in done.values_list(
            "created_at", "started_at", "finished_at"
        )
        if started and finished
    ]
    if not times:
        return None
    waiting, writing = zip(*times, strict=True)
    return {"count": len(times), "waiting": _spread(waiting), "writing": _spread(writing)}


def _spread(durations: tuple[timedelta, ...]) -> tuple[float, float]:
    """The median and the 95th percentile, in seconds."""
    seconds = sorted(duration.total_seconds() for duration in durations)
    return median(seconds), seconds[ceil(0.95 * len(seconds)) - 1]


def flag_rates() -> list[dict[str, Any]]:
    recent = Question.objects.filter(created_at__gt=timezone.now() - RECENT)
    kinds = (
        recent.exclude(status=QuestionStatus.SPARE)
        .values_list("revision__kind_name")
        .annotate(
            total=Count("pk", distinct=True),
            flagged=Count("pk", distinct=True, filter=Q(flags__isnull=False)),
        )
        .order_by("-total")
    )
    return [
        {"label": KINDS[kind].label, "total": total, "flagged": bad, "percent": 100 * bad / total}
        for kind, total, bad in kinds
    ]
