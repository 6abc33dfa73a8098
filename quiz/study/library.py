"""A user's quizzes, each with their latest go at it."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet

from quiz.accounts.models import User
from quiz.attempts.models import Attempt
from quiz.attempts.scoring import Score, scores
from quiz.attempts.visibility import visibility
from quiz.quizzes.models import QuestionStatus, Quiz


@dataclass(frozen=True)
class QuizRow:
    quiz: Quiz
    attempt: Attempt | None
    score: Score | None


def own_quizzes(user: User) -> QuerySet[Quiz]:
    active = Q(questions__status=QuestionStatus.ACTIVE)
    return user.quizzes.annotate(question_count=Count("questions", filter=active)).order_by("-pk")


def quiz_rows(user: User, quizzes: Iterable[Quiz]) -> list[QuizRow]:
    quizzes = list(quizzes)
    whole = user.attempts.filter(quiz__in=quizzes, retry_of__isnull=True, is_preview=False)
    latest = {attempt.quiz_id: attempt for attempt in whole.order_by("pk")}
    score_of = scores(attempt for attempt in latest.values() if visibility(attempt, user).all_keys)
    rows = []
    for quiz in quizzes:
        attempt = latest.get(quiz.pk)
        rows.append(QuizRow(quiz, attempt, score_of.get(attempt.pk) if attempt else None))
    return rows
