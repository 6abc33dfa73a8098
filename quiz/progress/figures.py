"""A learner's figures. Days are those of their own time zone."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from django.db.models import Count
from django.db.models.functions import TruncDate

from ml.levels.rating import Rating
from quiz.accounts.models import User
from quiz.attempts.models import Response
from quiz.attempts.scoring import POINTS, Score, tally
from quiz.levels.ratings import history
from quiz.quizzes.kinds import KINDS, Kind
from quiz.study.holds import shown_responses


@dataclass(frozen=True)
class Streak:
    current: int
    longest: int


def accuracy_by_kind(learner: User) -> dict[Kind, Score]:
    """First tries only: a retry comes just after seeing the key."""
    responses = shown_responses(learner).filter(outcome__in=POINTS).order_by("-pk")
    first = {
        question: (kind, outcome)
        for question, kind, outcome in responses.values_list(
            "question", "revision__kind_name", "outcome"
        )
    }
    outcomes = {
        kind: [outcome for name, outcome in first.values() if name == kind.name]
        for kind in KINDS.values()
    }
    return {kind: tally(given, len(given)) for kind, given in outcomes.items() if given}


def level_by_day(learner: User) -> dict[date, Rating]:
    """The rating at the end of each day on which it moved."""
    zone = ZoneInfo(learner.time_zone)
    return {at.astimezone(zone).date(): rating for at, rating in history(learner)}


def work_by_day(learner: User) -> Counter[date]:
    """Answers and reviews. An answer counts while its mark is held back: that tells nothing."""
    responses = Response.objects.filter(attempt__learner=learner, attempt__is_preview=False)
    answers = responses.values(day=TruncDate("created_at", tzinfo=ZoneInfo(learner.time_zone)))
    work = Counter[date]()
    for rows in (answers, learner.card_reviews.values("day")):
        work.update(dict(rows.annotate(total=Count("pk")).values_list("day", "total")))
    return work


def streak(days: Collection[date], today: date) -> Streak:
    """A run is not broken until a whole day has passed with no work."""

    def run_up_to(last: date) -> int:
        return next(back for back in count() if last - timedelta(back) not in days)

    ends = (day for day in days if day + timedelta(1) not in days)
    return Streak(
        current=run_up_to(today) or run_up_to(today - timedelta(1)),
        longest=max(map(run_up_to, ends), default=0),
    )


def words_learned_by(learner: User, days: list[date]) -> list[int]:
    cards = learner.cards.filter(word__isnull=False).values_list("learned_on", flat=True)
    learned = sorted(day for day in cards if day)
    return [bisect_right(learned, day) for day in days]
