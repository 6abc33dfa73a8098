from django.core.exceptions import PermissionDenied
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from quiz.accounts.models import User
from quiz.assignments.access import taught_quizzes
from quiz.assignments.models import Assignment
from quiz.quizzes.models import Quiz


def get_exportable_quiz(actor: User, public_id: str) -> Quiz:
    """For its owner and co-teachers: having an attempt at it is not enough."""
    quiz = get_object_or_404(taught_quizzes(actor), public_id=public_id)
    # A pupil may own a copy, from a link that was shared before the quiz was assigned.
    prompts = quiz.questions.active().values("revision__prompt")
    held_back = Assignment.objects.holding_back().given_to(actor)
    if held_back.filter(quiz__questions__revision__prompt__in=prompts).exists():
        raise PermissionDenied(_("Your class is doing these questions. Try after the due time."))
    return quiz
