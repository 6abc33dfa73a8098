from django.shortcuts import get_object_or_404

from quiz.accounts.models import User
from quiz.texts.models import Text


def get_own_text(actor: User, public_id: str) -> Text:
    return get_object_or_404(Text, owner=actor, public_id=public_id)
