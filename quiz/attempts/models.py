from datetime import timedelta

from django.db import models
from django.db.models import Case, F, Q, Value, When
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from quiz.accounts.models import User
from quiz.core.models import PublicModel, new_seed
from quiz.jobs.models import Job, Queue
from quiz.quizzes.models import Question, Quiz, Revision


class Verdict(models.TextChoices):
    CORRECT = "correct", _("Right")
    PARTIAL = "partial", _("Partly right")
    INCORRECT = "incorrect", _("Not right")


class Outcome(models.TextChoices):
    CORRECT = "correct", _("Right")
    PARTIAL = "partial", _("Partly right")
    INCORRECT = "incorrect", _("Not right")
    PENDING = "pending", _("Not marked yet")
    UNSURE = "unsure", _("Not sure")


class Attempt(PublicModel):
    """One learner's go at a quiz, under rules that `visibility.visibility` enforces."""

    learner = models.ForeignKey(User, models.CASCADE, related_name="attempts")
    # Deleting a quiz must not take other people's marks with it unasked.
    quiz = models.ForeignKey(Quiz, models.RESTRICT, related_name="attempts")
    finished_at = models.DateTimeField(null=True, blank=True)
    seed = models.PositiveIntegerField(default=new_seed)
    retry_of = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="retry"
    )
    # Primary keys of the questions to ask; null means all.
    only_questions = models.JSONField(null=True, blank=True)
    # Hints taken so far, by the question's public id.
    hints = models.JSONField(default=dict, blank=True)

    # A teacher has the last word: "I was right" is an appeal, not a mark.
    supervised = models.BooleanField(default=False)
    # A teacher trying their own quiz, to be left out of reports and progress.
    is_preview = models.BooleanField(default=False)
    # Marks and keys are held back until then; null means at once.
    feedback_at = models.DateTimeField(null=True, blank=True)
    # The earlier of the due time and the end of the time limit.
    deadline = models.DateTimeField(null=True, blank=True)
    show_text = models.BooleanField(default=True)
    shuffle = models.BooleanField(default=False)
    allow_hints = models.BooleanField(default=True)
    require_sentence = models.BooleanField(default=False)
    require_own_words = models.BooleanField(default=False)

    class Meta:
        ordering = ("-created_at",)

    def __str__(self) -> str:
        return self.public_id

    def get_absolute_url(self) -> str:
        return reverse("attempts:resume", args=[self.public_id])

    @property
    def is_open(self) -> bool:
        return self.finished_at is None and not (self.deadline and self.deadline <= timezone.now())

    @property
    def seconds_left(self) -> int | None:
        if not (self.deadline and self.is_open):
            return None
        return int((self.deadline - timezone.now()).total_seconds())


class Response(PublicModel):
    """An answer. The checker, the learner and a teacher each have their own say on it."""

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="responses")
    question = models.ForeignKey(Question, models.RESTRICT, related_name="responses")
    # The wording that the learner saw, and the revision whose key marks it.
    revision = models.ForeignKey(Revision, models.RESTRICT, related_name="responses")
    key = models.ForeignKey(Revision, models.RESTRICT, related_name="+")
    # What was typed, or the words of what was picked.
    answer = models.TextField(blank=True)
    # An index into `revision.options`, or the offset at which the picked sentence starts.
    choice = models.PositiveIntegerField(null=True, blank=True)
    hints_used = models.PositiveSmallIntegerField(default=0)

    verdict = models.CharField(max_length=10, choices=Verdict, blank=True)
    score = models.FloatField(null=True, blank=True)
    unsure = models.BooleanField(default=False)
    reason = models.TextField(blank=True)
    language_note = models.TextField(blank=True)
    marked_at = models.DateTimeField(null=True, blank=True)

    # Set only when studying alone; under a teacher the learner appeals instead.
    learner_verdict = models.CharField(max_length=10, choices=Verdict, blank=True)
    appealed_at = models.DateTimeField(null=True, blank=True)

    teacher_verdict = models.CharField(max_length=10, choices=Verdict, blank=True)
    teacher = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")
    teacher_comment = models.TextField(blank=True)
    decided_at = models.DateTimeField(null=True, blank=True)

    # The one that counts. The database derives it, so reports can group by it.
    outcome = models.GeneratedField(
        expression=Case(
            When(~Q(teacher_verdict=""), then=F("teacher_verdict")),
            When(~Q(learner_verdict=""), then=F("learner_verdict")),
            When(unsure=True, then=Value("unsure")),
            When(verdict="", then=Value("pending")),
            default=F("verdict"),
        ),
        output_field=models.CharField(max_length=10),
        db_persist=True,
    )

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("attempt", "question"), name="one_answer_a_question"),
        )

    def __str__(self) -> str:
        return self.public_id


class MarkingJob(Job):
    queue = Queue.MARKING
    handler = "quiz.attempts.checking.check_answer"
    warm_up = "ml.marking.checker.warm_up"
    time_limit = timedelta(minutes=1)

    response = models.ForeignKey(Response, models.CASCADE, related_name="marking_jobs")

    def __str__(self) -> str:
        return self.public_id

    def on_failure(self) -> None:
        """A person decides what the checker could not."""
        Response.objects.filter(pk=self.response_id, verdict="").update(
            unsure=True, reason=_("We could not check this answer.")
        )
