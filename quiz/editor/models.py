from datetime import timedelta

from django.db import models
from django.urls import reverse

from quiz.accounts.models import User
from quiz.core.models import PublicModel, new_seed
from quiz.jobs.models import Job, Queue
from quiz.quizzes.models import Question, Quiz, Revision


class Correction(PublicModel):
    """The record of a key that was changed after people had answered."""

    question = models.ForeignKey(Question, models.CASCADE, related_name="corrections")
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    before = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    after = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    reason = models.TextField(blank=True)
    remarked = models.PositiveIntegerField()
    decisions_kept = models.PositiveIntegerField()
    # Each answer's outcome just before, by the response's public id.
    old_outcomes = models.JSONField()

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.public_id


class ShareLink(PublicModel):
    """Its `public_id` is the secret. Revoking deletes the row."""

    quiz = models.OneToOneField(Quiz, models.CASCADE, related_name="share_link")

    def __str__(self) -> str:
        return str(self.quiz)

    def get_absolute_url(self) -> str:
        return reverse("editor:shared", args=[self.public_id])


class QuestionJob(Job):
    """Writes one question: for the selected words, or as another kind in place of `replaces`."""

    queue = Queue.GENERATION
    handler = "quiz.editor.writing.write_question"
    time_limit = timedelta(minutes=3)

    quiz = models.ForeignKey(Quiz, models.CASCADE, related_name="question_jobs")
    answer_start = models.PositiveIntegerField(default=0)
    answer_end = models.PositiveIntegerField(default=0)
    replaces = models.ForeignKey(Revision, models.CASCADE, null=True, blank=True, related_name="+")
    kind_name = models.CharField(max_length=20, blank=True)
    seed = models.PositiveIntegerField(default=new_seed)
    is_written = models.BooleanField(default=False)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.public_id

    @property
    def words(self) -> str:
        return self.quiz.text.body[self.answer_start : self.answer_end] if self.quiz.text else ""
