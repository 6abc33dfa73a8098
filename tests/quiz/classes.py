"""Classes and assignments for tests."""

from datetime import timedelta

from django.utils import timezone

from ml.schema import Mark
from quiz.assignments.services import start
from quiz.attempts.marking import store_mark
from quiz.classrooms.services import create_class
from tests.quiz.builders import give

__all__ = ["assign", "hours_from_now", "make_class", "start", "type_answer"]


def make_class(teacher, pupils=(), name="7B English"):
    classroom = create_class(teacher, name)
    for pupil in pupils:
        classroom.memberships.create(pupil=pupil, name=pupil.username.title())
    return classroom


def assign(classroom, quiz, **rules):
    return classroom.assignments.create(quiz=quiz, **{"title": quiz.title, **rules})


def hours_from_now(hours):
    return timezone.now() + timedelta(hours=hours)


def type_answer(attempt, words, verdict="incorrect", unsure=False):
    """Answer the first question, and play the checker's part."""
    response = give(attempt, 1, words)
    if response.outcome == "pending":
        response.marking_jobs.all().delete()
        store_mark(response, Mark(verdict, 0.5, unsure, ""))
    return response
