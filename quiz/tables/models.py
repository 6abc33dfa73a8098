from datetime import timedelta

from django.db import models
from django.urls import reverse

from quiz.accounts.models import User
from quiz.jobs.models import Job, Queue

# Counted from the last time that it was read or made into a quiz.
KEPT_FOR = timedelta(days=30)


class Table(Job):
    """A file or a pasted table, from its bytes to the facts that its owner picks from."""

    queue = Queue.INGEST
    handler = "quiz.tables.reading.read"
    time_limit = timedelta(minutes=3)

    owner = models.ForeignKey(User, models.CASCADE, related_name="tables")
    # The file's name; empty if it was pasted.
    name = models.CharField(max_length=255, blank=True)
    # Kept so that it can be read again with another column naming the things.
    data = models.BinaryField()
    subject_column = models.TextField(blank=True)
    # A FactTable's JSON, which only workers load, and the little of it that pages show.
    facts = models.JSONField(null=True, blank=True)
    summary = models.JSONField(default=dict, blank=True)
    used_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ("-created_at",)

    def __str__(self) -> str:
        return self.name or self.public_id

    def get_absolute_url(self) -> str:
        return reverse("tables:review", args=[self.public_id])
