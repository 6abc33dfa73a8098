from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from quiz.accounts.models import User
from quiz.attempts.models import Attempt
from quiz.classrooms.models import Classroom, Membership
from quiz.core.models import PublicModel
from quiz.quizzes.models import Quiz


class Counting(models.TextChoices):
    BEST = "best", _("The best try")
    FIRST = "first", _("The first try")
    LAST = "last", _("The last try")


class AssignmentQuerySet(models.QuerySet["Assignment"]):
    def given_to(self, pupil: User) -> "AssignmentQuerySet":
        places = Membership.objects.filter(
            pupil=pupil, removed_at=None, classroom=OuterRef("classroom")
        )
        chosen = places.filter(chosen_for=OuterRef("pk"))
        return self.filter(Q(Exists(places), for_everyone=True) | Q(Exists(chosen)))

    def not_over(self) -> "AssignmentQuerySet":
        """Open now or later."""
        in_time = Q(due_at=None) | Q(due_at__gt=timezone.now())
        return self.filter(in_time, classroom__archived_at=None)

    def holding_back(self) -> "AssignmentQuerySet":
        return self.filter(hold_feedback=True, due_at__gt=timezone.now())


class Assignment(PublicModel):
    """A quiz given to a class. `services` copies its rules onto each attempt."""

    classroom = models.ForeignKey(Classroom, models.RESTRICT, related_name="assignments")
    quiz = models.ForeignKey(Quiz, models.RESTRICT, related_name="assignments")
    title = models.CharField(_("title"), max_length=200)
    # Everyone includes pupils who join later.
    for_everyone = models.BooleanField(default=True)
    chosen = models.ManyToManyField(Membership, blank=True, related_name="chosen_for")

    opens_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(null=True, blank=True)
    max_attempts = models.PositiveSmallIntegerField(default=1)
    counting = models.CharField(max_length=5, choices=Counting, default=Counting.BEST)
    time_limit = models.PositiveSmallIntegerField(null=True, blank=True)
    hold_feedback = models.BooleanField(default=False)
    show_text = models.BooleanField(default=True)
    shuffle = models.BooleanField(default=False)
    allow_hints = models.BooleanField(default=False)
    require_sentence = models.BooleanField(default=False)
    require_own_words = models.BooleanField(default=False)

    objects = AssignmentQuerySet.as_manager()

    class Meta:
        ordering = ("-opens_at", "-pk")
        constraints = (
            models.CheckConstraint(
                condition=Q(hold_feedback=False) | Q(due_at__isnull=False),
                name="held_feedback_has_a_due_time",
            ),
        )

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("reports:assignment", args=[self.public_id])

    @property
    def is_over(self) -> bool:
        return bool(self.classroom.archived_at or (self.due_at and self.due_at <= timezone.now()))

    @property
    def is_open(self) -> bool:
        return self.opens_at <= timezone.now() and not self.is_over

    def roll(self) -> list[Membership]:
        """The pupils who have to do it, by name."""
        members = self.classroom.roll()
        if self.for_everyone:
            return members
        chosen = set(self.chosen.values_list("pk", flat=True))
        return [member for member in members if member.pk in chosen]


class ExtraTime(models.Model):
    """Minutes added to the time limit. The due time holds for everyone."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="extra_times")
    member = models.ForeignKey(Membership, models.CASCADE, related_name="extra_times")
    minutes = models.PositiveSmallIntegerField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("assignment", "member"), name="one_extra_time"),
        )

    def __str__(self) -> str:
        return str(self.minutes)


class Submission(models.Model):
    """Ties an attempt to its assignment, as `attempts` knows nothing of classes."""

    assignment = models.ForeignKey(Assignment, models.RESTRICT, related_name="submissions")
    member = models.ForeignKey(Membership, models.CASCADE, related_name="submissions")
    attempt = models.OneToOneField(Attempt, models.CASCADE, related_name="submission")

    def __str__(self) -> str:
        return str(self.attempt)
