"""The one place that decides what someone may see of an attempt, and do with it."""

from dataclasses import dataclass

from django.utils import timezone

from quiz.accounts.models import User
from quiz.attempts.models import Attempt


@dataclass(frozen=True)
class Visibility:
    questions: bool = False
    text: bool = False
    # Marks, the score, and the key and evidence of each answered question.
    marks: bool = False
    # The keys of unanswered questions too.
    all_keys: bool = False
    may_answer: bool = False
    may_take_hints: bool = False
    may_mark_self: bool = False
    may_appeal: bool = False
    may_retry: bool = False


def visibility(attempt: Attempt, viewer: User, *, as_teacher: bool = False) -> Visibility:
    """`as_teacher` is for a caller that has checked that the viewer teaches this learner."""
    if viewer.pk != attempt.learner_id:
        if as_teacher and attempt.supervised:
            return Visibility(questions=True, text=True, marks=True, all_keys=True)
        return Visibility()
    is_open = attempt.is_open
    marks = attempt.feedback_at is None or attempt.feedback_at <= timezone.now()
    return Visibility(
        questions=True,
        text=attempt.show_text,
        marks=marks,
        all_keys=marks and not is_open,
        may_answer=is_open,
        may_take_hints=is_open and attempt.allow_hints and attempt.show_text,
        may_mark_self=marks and not attempt.supervised,
        may_appeal=marks and attempt.supervised,
        may_retry=marks and not is_open and not attempt.supervised,
    )
