"""The cards that a learner may see, and today's share of them."""

from dataclasses import dataclass
from datetime import date

from django.db.models import F, Min, Q, QuerySet

from quiz.accounts.models import User
from quiz.attempts.models import Outcome
from quiz.quizzes.models import QuestionStatus
from quiz.review.models import Card
from quiz.review.schedule import today_for
from quiz.study.holds import sealed_quizzes
from quiz.words.bars import usable_words

CARDS_A_DAY = 20
MISSED = (Outcome.INCORRECT, Outcome.PARTIAL)


@dataclass(frozen=True)
class Session:
    day: date
    # Primary keys of the cards still to come, in order.
    queue: list[int]
    done: int
    # Due, but over today's limit.
    waiting: int

    @property
    def total(self) -> int:
        return self.done + len(self.queue)


def cards_of(learner: User) -> QuerySet[Card]:
    """A question's card shows its key, and that it was missed, so it waits for the marks."""
    still_missed = Q(response__outcome__in=MISSED, question__status=QuestionStatus.ACTIVE)
    released = ~Q(question__quiz__in=sealed_quizzes(learner))
    return learner.cards.filter(
        Q(word__in=usable_words(learner)) | (still_missed & released), is_dropped=False
    )


def session_for(learner: User) -> Session:
    """Cards that are fading come first, then new ones, then today's that were not known."""
    day = today_for(learner)
    begun = set(learner.card_reviews.filter(day=day).values_list("card", flat=True)) - {None}
    due = cards_of(learner).filter(Q(due_on=None) | Q(due_on__lte=day))
    by_age = due.order_by(F("due_on").asc(nulls_last=True), "pk").values_list("pk", flat=True)
    fresh = [pk for pk in by_age if pk not in begun]
    again = list(due.filter(pk__in=begun).order_by("reviewed_at").values_list("pk", flat=True))
    room = max(CARDS_A_DAY - len(begun), 0)
    return Session(day, fresh[:room] + again, len(begun) - len(again), len(fresh[room:]))


def next_due(learner: User) -> date | None:
    return cards_of(learner).aggregate(day=Min("due_on"))["day"]
