"""FSRS, counted in the learner's own days."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import fsrs
from django.db import transaction
from django.utils import timezone

from quiz.accounts.models import User
from quiz.review.models import Card, Grade

LEARNED_AFTER_DAYS = 7
# One short step: a card that was not known comes back in the same session.
_SAME_DAY = [timedelta(minutes=1)]
_SCHEDULER = fsrs.Scheduler(
    learning_steps=_SAME_DAY, relearning_steps=_SAME_DAY, enable_fuzzing=False
)


def today_for(learner: User) -> date:
    return timezone.localdate(timezone=ZoneInfo(learner.time_zone))


def after_review(card: Card, grade: Grade, day: date) -> fsrs.Card:
    # FSRS counts whole spans of 24 hours. With every review at noon, an evening and the next
    # morning are one day apart.
    noon = datetime.combine(day, time(12), UTC)
    memory = fsrs.Card.from_dict(card.memory) if card.memory else fsrs.Card(card.pk, due=noon)
    # Flying west can make today earlier than the last review.
    moment = max(noon, memory.last_review or noon)
    memory = _SCHEDULER.review_card(memory, fsrs.Rating(grade), moment)[0]
    # "Hard" would repeat the short step, and a session of hard cards would never end.
    memory.due = noon if grade is Grade.AGAIN else max(memory.due, noon + timedelta(days=1))
    return memory


@transaction.atomic
def record_review(card: Card, grade: Grade, seen_count: int) -> None:
    """`seen_count` is `review_count` as the page had it, so a form sent twice counts once."""
    card = Card.objects.select_for_update().get(pk=card.pk)
    if card.review_count != seen_count:
        return
    day = today_for(card.learner)
    memory = after_review(card, grade, day)
    card.memory, card.due_on = memory.to_dict(), memory.due.date()
    card.review_count, card.reviewed_at = seen_count + 1, timezone.now()
    # Pressing "Easy" on the day that a word is saved shows nothing about next week.
    has_lasted = card.reviews.filter(day__lt=day).exists()
    is_learned = has_lasted and (card.due_on - day).days >= LEARNED_AFTER_DAYS
    card.learned_on = (card.learned_on or day) if is_learned else None
    card.save()
    card.reviews.create(learner=card.learner, day=day, grade=grade)
