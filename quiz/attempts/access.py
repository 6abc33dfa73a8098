from django.shortcuts import get_object_or_404

from quiz.accounts.models import User
from quiz.attempts.models import Attempt, Response


def get_own_attempt(actor: User, public_id: str) -> Attempt:
    return get_object_or_404(actor.attempts.select_related("quiz"), public_id=public_id)


def get_own_response(actor: User, public_id: str) -> Response:
    return get_object_or_404(
        Response.objects.select_related("attempt"), attempt__learner=actor, public_id=public_id
    )
