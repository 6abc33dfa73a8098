from typing import cast

from django.db import models

from ml.levels.scale import Level
from ml.levels.text_level import WORDS_PER_MINUTE
from quiz.accounts.models import User
from quiz.core.models import PublicModel


class Text(PublicModel):
    """Evidence is offsets into `body`, so it never changes: an edit is a new row."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="texts")
    title = models.CharField(max_length=200)
    body = models.TextField()
    language = models.CharField(max_length=12, default="en")
    word_count = models.PositiveIntegerField(default=0)
    # The file name or web address that it came from.
    source = models.CharField(max_length=2000, blank=True)
    revision_of = models.ForeignKey(
        "self", models.SET_NULL, null=True, blank=True, related_name="revisions"
    )
    # CEFR, such as "B1"; blank until measured.
    level = models.CharField(max_length=2, blank=True)
    level_score = models.FloatField(null=True, blank=True)
    hardest_words = models.JSONField(default=list, blank=True)

    class Meta:
        ordering = ("-created_at",)

    def __str__(self) -> str:
        return self.title

    @property
    def reading_minutes(self) -> int:
        pace = WORDS_PER_MINUTE[cast(Level, self.level or "B1")]
        return max(round(self.word_count / pace), 1)
