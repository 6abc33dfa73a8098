from typing import cast

from django.db import models

from ml import schema
from quiz.accounts.models import User
from quiz.core.models import PublicModel, new_public_id
from quiz.quizzes.kinds import KINDS, Kind, Widget
from quiz.texts.models import Text


class Quiz(PublicModel):
    owner = models.ForeignKey(User, models.CASCADE, related_name="quizzes")
    # A quiz made from a table of facts has none.
    text = models.ForeignKey(Text, models.CASCADE, null=True, blank=True, related_name="quizzes")
    title = models.CharField(max_length=200)
    # Shared by a quiz and its "More questions", which never repeat each other.
    series = models.CharField(max_length=22, default=new_public_id, db_index=True)
    # Names the request that made it, so that sending a form twice makes one quiz.
    request_key = models.CharField(max_length=64, unique=True, default=new_public_id)

    class Meta:
        ordering = ("-created_at",)
        verbose_name_plural = "quizzes"

    def __str__(self) -> str:
        return self.title


class QuestionStatus(models.TextChoices):
    ACTIVE = "active"
    # A next-best candidate, kept for the editor to swap in.
    SPARE = "spare"
    # Deleted or withdrawn. Its answers are kept, and count in no score.
    RETIRED = "retired"


class QuestionQuerySet(models.QuerySet["Question"]):
    def active(self) -> "QuestionQuerySet":
        return self.filter(status=QuestionStatus.ACTIVE).select_related("revision")


class Question(PublicModel):
    """A place in a quiz. Its wording and key are in its revisions."""

    quiz = models.ForeignKey(Quiz, models.CASCADE, related_name="questions")
    position = models.PositiveIntegerField()
    status = models.CharField(max_length=10, choices=QuestionStatus, default=QuestionStatus.ACTIVE)
    # Empty only inside `add_question`; read it as `current`.
    revision = models.OneToOneField("Revision", models.SET_NULL, null=True, related_name="+")

    objects = QuestionQuerySet.as_manager()

    class Meta:
        ordering = ("position", "pk")

    def __str__(self) -> str:
        return self.public_id

    @property
    def current(self) -> "Revision":
        assert self.revision is not None
        return self.revision


class Revision(PublicModel):
    """One wording of a question, with its key. Only `accepted_answers` changes afterwards."""

    question = models.ForeignKey(Question, models.CASCADE, related_name="revisions")
    # Empty when the pipeline wrote it.
    author = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")
    kind_name = models.CharField(max_length=20)
    prompt = models.TextField()
    answer = models.TextField()
    model_answer = models.TextField(blank=True)
    options = models.JSONField(default=list, blank=True)
    other_answers = models.JSONField(default=list, blank=True)
    # Learners' answers that a teacher has ruled right.
    accepted_answers = models.JSONField(default=list, blank=True)
    evidence_start = models.PositiveIntegerField(null=True, blank=True)
    evidence_end = models.PositiveIntegerField(null=True, blank=True)
    score = models.FloatField(default=1)
    difficulty = models.FloatField(default=0.5)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.public_id

    @property
    def kind(self) -> Kind:
        return KINDS[self.kind_name]

    @property
    def widget(self) -> Widget:
        """An item with options is answered by picking one, as some fact questions are."""
        return Widget.OPTIONS if self.options else self.kind.widget

    @property
    def instruction(self) -> str:
        kind = self.kind if self.widget is self.kind.widget else KINDS["choice"]
        return str(kind.instruction)

    @property
    def evidence(self) -> schema.Span | None:
        if self.evidence_start is None or self.evidence_end is None:
            return None
        return schema.Span(self.evidence_start, self.evidence_end)

    @property
    def references(self) -> tuple[str, ...]:
        """Every answer that is right, the key first."""
        return (self.answer, *self.other_answers, *self.accepted_answers)

    def as_item(self) -> schema.Question:
        return schema.Question(
            kind=cast(schema.Kind, self.kind_name),
            question=self.prompt,
            answer=self.answer,
            model_answer=self.model_answer,
            evidence=self.evidence,
            score=self.score,
            options=tuple(self.options),
            other_answers=tuple(self.other_answers),
            difficulty=self.difficulty,
        )
