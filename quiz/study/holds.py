"""What a teacher's rules keep from a learner, for pages that draw on all of their attempts.

Ask when a page is shown, never when a mark is stored: a teacher can release marks, or take them
back, at any time.
"""

from collections.abc import Iterator

from django.db.models import Q, QuerySet

from quiz.accounts.models import User
from quiz.attempts.models import Attempt, Response
from quiz.attempts.visibility import Visibility, visibility
from quiz.quizzes.models import QuestionStatus


def shown_responses(learner: User) -> QuerySet[Response]:
    """The learner's answers that count, and whose marks they may see."""
    held = [attempt.pk for attempt, can in ruled_attempts(learner) if not can.marks]
    return Response.objects.filter(
        attempt__learner=learner,
        attempt__is_preview=False,
        question__status=QuestionStatus.ACTIVE,
    ).exclude(attempt__in=held)


def sealed_quizzes(learner: User) -> set[int]:
    """Quizzes that the learner is still being tested on, or whose keys are held back."""
    return {attempt.quiz_id for attempt, can in ruled_attempts(learner) if not can.all_keys}


def ruled_attempts(learner: User) -> Iterator[tuple[Attempt, Visibility]]:
    ruled = Q(supervised=True) | Q(feedback_at__isnull=False)
    for attempt in learner.attempts.filter(ruled, is_preview=False):
        yield attempt, visibility(attempt, learner)
