from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from quiz.accounts.models import User
from quiz.assignments.access import taught_quizzes
from quiz.editor.models import QuestionJob
from quiz.quizzes.models import Question, Quiz


def get_editable_quiz(actor: User, public_id: str) -> Quiz:
    return get_object_or_404(_editable(actor), public_id=public_id)


def get_editable_question(actor: User, public_id: str) -> Question:
    questions = Question.objects.select_related("quiz", "revision")
    return get_object_or_404(questions, quiz__in=_editable(actor), public_id=public_id)


def get_editable_job(actor: User, public_id: str) -> QuestionJob:
    return get_object_or_404(QuestionJob, quiz__in=_editable(actor), public_id=public_id)


def _editable(actor: User) -> QuerySet[Quiz]:
    return taught_quizzes(actor) if actor.is_teacher else Quiz.objects.none()
