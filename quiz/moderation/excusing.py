"""Nobody who has finished may lose a point for a question that they never had."""

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from quiz.attempts.models import Attempt
from quiz.quizzes.models import Question, Quiz


def finished_attempts(quiz: Quiz) -> QuerySet[Attempt]:
    """Each has `ended_at`, which is its deadline if it ran out of time."""
    attempts = quiz.attempts.annotate(ended_at=Coalesce("finished_at", "deadline"))
    return attempts.filter(ended_at__lte=timezone.now(), is_preview=False)


def excuse(attempts: QuerySet[Attempt], question: Question) -> None:
    """Leave the question out of those attempts that have no answer to it."""
    every = list(question.quiz.questions.values_list("pk", flat=True))
    unasked = list(attempts.exclude(responses__question=question))
    for attempt in unasked:
        asked = every if attempt.only_questions is None else attempt.only_questions
        attempt.only_questions = [pk for pk in asked if pk != question.pk]
    Attempt.objects.bulk_update(unasked, ["only_questions"])
