from django.shortcuts import get_object_or_404

from quiz.accounts.models import User
from quiz.review.deck import cards_of
from quiz.review.models import Card


def get_own_card(actor: User, public_id: str) -> Card:
    return get_object_or_404(cards_of(actor), public_id=public_id)
