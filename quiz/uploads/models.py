from datetime import timedelta

from django.db import models
from django.urls import reverse

from ml.reading.document import Document
from ml.reading.limits import MAX_FETCH_SECONDS, MAX_PDF_SECONDS
from quiz.accounts.models import User
from quiz.jobs.models import Job, Queue

KEPT_FOR = timedelta(days=30)


class Upload(Job):
    """A file or a web page, from its bytes to the document that its owner picks texts from."""

    queue = Queue.INGEST
    handler = "quiz.uploads.reading.read_upload"
    # Longer than the reader's own limits, which give better messages.
    time_limit = timedelta(seconds=MAX_FETCH_SECONDS + MAX_PDF_SECONDS + 60)

    owner = models.ForeignKey(User, models.CASCADE, related_name="uploads")
    # The file's name, or the web address.
    source = models.CharField(max_length=2000)
    is_address = models.BooleanField(default=False)
    # Here, so that workers need no shared disk. Emptied once it is read or refused.
    data = models.BinaryField(default=b"")
    title = models.CharField(max_length=200, blank=True)
    as_read = models.JSONField(null=True, blank=True)
    as_edited = models.JSONField(null=True, blank=True)
    # What was set in the quiz form when the file was sent.
    quiz_choices = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ("-created_at",)

    def __str__(self) -> str:
        return self.title or self.source

    def get_absolute_url(self) -> str:
        return reverse("uploads:review", args=[self.public_id])

    @property
    def document(self) -> Document:
        return Document.from_dict(self.as_edited or self.as_read or {})

    @property
    def can_retry(self) -> bool:
        return self.is_address

    def on_failure(self) -> None:
        self.row().update(data=b"")
