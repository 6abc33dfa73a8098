from django.shortcuts import get_object_or_404

from quiz.accounts.models import User
from quiz.quizzes.models import Quiz


def get_own_quiz(actor: User, public_id: str) -> Quiz:
    return get_object_or_404(Quiz, owner=actor, public_id=public_id)
