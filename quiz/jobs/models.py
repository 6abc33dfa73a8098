from datetime import timedelta
from typing import Any, ClassVar

from django.apps import apps
from django.conf import settings
from django.db import models
from django.db.models import Count, F, Max, Value
from django.utils import timezone

from quiz.core.models import PublicModel
from quiz.core.ownership import owner_path


class Queue(models.TextChoices):
    GENERATION = "generation"
    MARKING = "marking"
    INGEST = "ingest"


class Status(models.TextChoices):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


UNFINISHED = (Status.QUEUED, Status.RUNNING)


def lease() -> timedelta:
    return timedelta(seconds=settings.JOB_LEASE_SECONDS)


class Job(PublicModel):
    """A piece of background work. The row is the truth; a message only points at it.

    `handler` and `warm_up` are dotted paths, so that only workers import what they name.
    """

    queue: ClassVar[Queue]
    # Called as handler(job, claim). It may run again after a crash, so it resumes from the rows.
    handler: ClassVar[str]
    # Called once as a worker of this queue starts.
    warm_up: ClassVar[str] = ""
    time_limit: ClassVar[timedelta] = timedelta(minutes=10)

    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED, db_index=True)
    claims = models.PositiveSmallIntegerField(default=0)
    token = models.CharField(max_length=22, blank=True)
    lease_until = models.DateTimeField(null=True, blank=True)
    sent_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)
    # Why it failed, in words for the user.
    error = models.TextField(blank=True)

    class Meta:
        abstract = True

    @property
    def is_unfinished(self) -> bool:
        return self.status in UNFINISHED

    def row(self) -> models.QuerySet[Any]:
        """This job as a queryset, for conditional updates."""
        return type(self)._default_manager.filter(pk=self.pk)

    @classmethod
    def by_person(cls) -> models.QuerySet[Any]:
        """Jobs grouped by the `person` whom they are for."""
        path = owner_path(cls)
        return cls._default_manager.order_by().values(person=F(path) if path else Value(0))

    def jobs_ahead(self) -> int:
        """An estimate: each person with earlier jobs has a turn for each of ours."""
        if self.status != Status.QUEUED:
            return 0
        earlier = self.by_person().filter(status__in=UNFINISHED, pk__lte=self.pk)
        piles = list(earlier.annotate(size=Count("pk"), last=Max("pk")))
        turns = next((pile["size"] for pile in piles if pile["last"] == self.pk), 0)
        return max(sum(min(pile["size"], turns) for pile in piles) - 1, 0)

    @property
    def can_retry(self) -> bool:
        """False where failing threw away what the job needs."""
        return True

    def on_failure(self) -> None:
        """Runs in the transaction that gives the job up."""


def job_models() -> list[type[Job]]:
    return [model for model in apps.get_models() if issubclass(model, Job)]


class WorkerQuerySet(models.QuerySet["Worker"]):
    def alive(self) -> "WorkerQuerySet":
        return self.filter(seen_at__gt=timezone.now() - lease())

    def serving(self, queue: str) -> "WorkerQuerySet":
        return self.alive().filter(queue=queue, is_ready=True)


class Worker(models.Model):
    """A worker process's sign of life."""

    name = models.CharField(max_length=300, unique=True)
    queue = models.CharField(max_length=10, choices=Queue)
    # False while its models load.
    is_ready = models.BooleanField(default=False)
    seen_at = models.DateTimeField()

    objects = WorkerQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name
