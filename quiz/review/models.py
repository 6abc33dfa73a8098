from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from quiz.accounts.models import User
from quiz.attempts.models import Response
from quiz.core.models import PublicModel
from quiz.quizzes.models import Question
from quiz.words.models import SavedWord


class Grade(models.IntegerChoices):
    """FSRS's own four ratings."""

    AGAIN = 1, _("I did not know")
    HARD = 2, _("Hard")
    GOOD = 3, _("I knew it")
    EASY = 4, _("Easy")


class Card(PublicModel):
    """A saved word, or a missed question. `deck.cards_of` says which may be shown."""

    learner = models.ForeignKey(User, models.CASCADE, related_name="cards")
    word = models.OneToOneField(SavedWord, models.CASCADE, null=True, blank=True)
    question = models.ForeignKey(Question, models.CASCADE, null=True, blank=True, related_name="+")
    # The latest answer that missed, or that a teacher's rules apply to.
    response = models.ForeignKey(Response, models.CASCADE, null=True, blank=True, related_name="+")

    # A day in the learner's time zone. A new card has none, and is due at once.
    due_on = models.DateField(null=True, blank=True)
    # `fsrs.Card.to_dict()`, from the first review on.
    memory = models.JSONField(null=True, blank=True)
    review_count = models.PositiveIntegerField(default=0)
    reviewed_at = models.DateTimeField(null=True, blank=True)
    # The first day on which the word was expected to last a week; empty again once forgotten.
    learned_on = models.DateField(null=True, blank=True)
    # The learner asked not to see it again.
    is_dropped = models.BooleanField(default=False)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("learner", "question"), name="one_card_a_question"),
            models.CheckConstraint(
                condition=Q(word__isnull=False, response__isnull=True)
                | Q(word__isnull=True, response__isnull=False),
                name="a_word_or_a_question",
            ),
        )

    def __str__(self) -> str:
        return self.public_id


class Review(models.Model):
    """It outlives its card, so that removing a word does not break a run of days."""

    learner = models.ForeignKey(User, models.CASCADE, related_name="card_reviews")
    card = models.ForeignKey(Card, models.SET_NULL, null=True, related_name="reviews")
    day = models.DateField()
    grade = models.PositiveSmallIntegerField(choices=Grade)

    def __str__(self) -> str:
        return f"{self.day}: {self.get_grade_display()}"
