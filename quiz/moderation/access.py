from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from quiz.accounts.models import User
from quiz.assignments.access import taught_quizzes
from quiz.moderation.models import Decision, Flag
from quiz.quizzes.models import Question, QuestionStatus, Revision


def reviewable_questions(reviewer: User) -> QuerySet[Question]:
    """A flag, and nothing else, opens a question to an admin."""
    flagged = Question.objects.filter(pk__in=Flag.objects.values("question"))
    return flagged if reviewer.is_admin else flagged.filter(quiz__in=taught_quizzes(reviewer))


def open_questions(reviewer: User) -> QuerySet[Question]:
    waiting = Flag.objects.filter(decision=None).values("question")
    return reviewable_questions(reviewer).filter(pk__in=waiting)


def visible_decisions(reviewer: User) -> QuerySet[Decision]:
    every = Decision.objects.all()
    return every if reviewer.is_admin else every.filter(question__quiz__in=taught_quizzes(reviewer))


def get_flaggable_revision(actor: User, public_id: str) -> Revision:
    taken = Q(question__quiz__in=actor.attempts.values("quiz"))
    met = Revision.objects.filter(
        Q(question__quiz__in=taught_quizzes(actor))
        | (taken & ~Q(question__status=QuestionStatus.SPARE))
    )
    return get_object_or_404(met, public_id=public_id)
