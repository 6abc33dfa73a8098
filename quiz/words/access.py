from django.http import Http404
from django.shortcuts import get_object_or_404

from quiz.accounts.models import User
from quiz.attempts.visibility import visibility
from quiz.texts.models import Text
from quiz.words.models import SavedWord


def get_readable_text(actor: User, public_id: str) -> Text:
    """The actor's own text, or one that a quiz shows them."""
    text = get_object_or_404(Text, public_id=public_id)
    attempts = actor.attempts.filter(quiz__text=text)
    if text.owner_id == actor.pk or any(visibility(attempt, actor).text for attempt in attempts):
        return text
    raise Http404


def get_own_word(actor: User, public_id: str) -> SavedWord:
    return get_object_or_404(SavedWord, learner=actor, public_id=public_id)
