"""Who teaches what, and whose keys are still secret."""

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from quiz.accounts.models import User
from quiz.assignments.models import Assignment, AssignmentQuerySet
from quiz.attempts.models import Attempt, Response
from quiz.quizzes.models import Quiz


def taught_assignments(teacher: User) -> AssignmentQuerySet:
    return Assignment.objects.filter(classroom__teachers=teacher).select_related("classroom")


def taught_quizzes(teacher: User) -> QuerySet[Quiz]:
    """The user's own quizzes, and those assigned to a class that they teach."""
    assigned = taught_assignments(teacher).values("quiz")
    return Quiz.objects.filter(Q(owner=teacher) | Q(pk__in=assigned))


def taught_attempts(teacher: User) -> QuerySet[Attempt]:
    return Attempt.objects.filter(submission__assignment__classroom__teachers=teacher)


def taught_responses(teacher: User) -> QuerySet[Response]:
    return Response.objects.filter(attempt__submission__assignment__classroom__teachers=teacher)


def teachers_of_quiz(quiz: Quiz) -> QuerySet[User]:
    """Its owner, and the teachers of every class that it is assigned to."""
    teaching = Q(pk=quiz.owner_id) | Q(taught_classes__assignments__quiz=quiz)
    return User.objects.filter(teaching).distinct()


def is_sealed(quiz: Quiz, viewer: User | None = None) -> bool:
    """Whether taking this quiz outside its assignments would get round their rules.

    While keys are held back it is sealed to everyone, as a pupil can sign out.
    """
    same = Assignment.objects.filter(quiz=quiz)
    return same.holding_back().exists() or bool(
        viewer and same.not_over().given_to(viewer).exists()
    )


def get_taught_assignment(actor: User, public_id: str) -> Assignment:
    return get_object_or_404(taught_assignments(actor).select_related("quiz"), public_id=public_id)


def get_given_assignment(actor: User, public_id: str) -> Assignment:
    given = Assignment.objects.given_to(actor).select_related("classroom")
    return get_object_or_404(given, public_id=public_id)


def get_taught_attempt(actor: User, public_id: str) -> Attempt:
    related = ("quiz__text", "submission__assignment__classroom", "submission__member")
    return get_object_or_404(taught_attempts(actor).select_related(*related), public_id=public_id)
