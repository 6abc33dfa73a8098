from datetime import timedelta

from django.db import models
from django.utils.translation import gettext_lazy as _

from quiz.accounts.models import User
from quiz.core.models import PublicModel, new_seed
from quiz.jobs.models import Job, Queue
from quiz.quizzes.models import Question, QuestionStatus, Revision


class Reason(models.TextChoices):
    WRONG_KEY = "wrong_key", _("The answer is wrong")
    UNCLEAR = "unclear", _("It is not clear")
    NOT_IN_TEXT = "not_in_text", _("It is not in the text")
    BAD_ENGLISH = "bad_english", _("Bad English")
    TWO_RIGHT = "two_right", _("Two options are right")
    OFFENSIVE = "offensive", _("It is offensive")
    OTHER = "other", _("Something else")
    MISSED = "missed", _("Nearly everyone misses it")
    AGREED = "agreed", _("Strong pupils agree on a wrong option")
    OVERTURNED = "overturned", _("Its marks are often overturned")


AUTOMATIC = (Reason.MISSED, Reason.AGREED, Reason.OVERTURNED)
REPORTABLE = [(reason.value, reason.label) for reason in Reason if reason not in AUTOMATIC]


class Action(models.TextChoices):
    FIX = "fix", _("Fixed")
    REGENERATE = "regenerate", _("Regenerated")
    RETIRE = "retire", _("Retired")
    DISMISS = "dismiss", _("Dismissed")


class Decision(PublicModel):
    """The log. Undoing marks a row, and never deletes it."""

    question = models.ForeignKey(Question, models.CASCADE, related_name="decisions")
    reviewer = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    action = models.CharField(max_length=10, choices=Action)
    note = models.TextField(blank=True)
    before = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    after = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    status_before = models.CharField(max_length=10, choices=QuestionStatus)
    status_after = models.CharField(max_length=10, choices=QuestionStatus)
    replacement = models.ForeignKey(
        Question, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    undone_at = models.DateTimeField(null=True, blank=True)
    undone_by = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ("-pk",)

    def __str__(self) -> str:
        return self.public_id


class Flag(PublicModel):
    """Open until it has a decision."""

    # Empty when the site raised it.
    reporter = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="flags")
    question = models.ForeignKey(Question, models.CASCADE, related_name="flags")
    # The wording that was flagged.
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    reason = models.CharField(max_length=12, choices=Reason)
    comment = models.TextField(blank=True)
    decision = models.ForeignKey(
        Decision, models.SET_NULL, null=True, blank=True, related_name="flags"
    )

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.public_id


class Notice(PublicModel):
    """Tells a reporter or a teacher of a decision. It quotes no key, which may be held back."""

    user = models.ForeignKey(User, models.CASCADE, related_name="notices")
    decision = models.ForeignKey(Decision, models.CASCADE, related_name="notices")
    prompt = models.TextField()
    # An `Action`, or "undo".
    outcome = models.CharField(max_length=10)
    is_read = models.BooleanField(default=False)

    class Meta:
        ordering = ("-pk",)

    def __str__(self) -> str:
        return self.public_id


class ReplacementJob(Job):
    queue = Queue.GENERATION
    handler = "quiz.moderation.replacing.write_replacement"
    time_limit = timedelta(minutes=5)

    decision = models.OneToOneField(Decision, models.CASCADE, related_name="job")
    seed = models.PositiveIntegerField(default=new_seed)

    def __str__(self) -> str:
        return self.public_id
