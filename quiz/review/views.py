from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from quiz.accounts.access import actor
from quiz.accounts.models import User
from quiz.attempts.forms import MAX_ANSWER_CHARACTERS
from quiz.exports.files import download
from quiz.review.access import get_own_card
from quiz.review.anki import deck_of
from quiz.review.context import excerpt_for
from quiz.review.deck import Session, cards_of, next_due, session_for
from quiz.review.forms import GradeForm
from quiz.review.models import Card, Grade
from quiz.review.schedule import after_review, record_review


@require_safe
def today(request: HttpRequest) -> HttpResponse:
    """The front of the next card, or the end of the session."""
    user = request.user
    if not isinstance(user, User):
        return render(request, "review/done.html")
    session = session_for(user)
    if session.queue:
        card = user.cards.get(pk=session.queue[0])
        return render(request, "review/front.html", _card_context(card, session))
    tomorrow = session.day + timedelta(days=1)
    next_day = tomorrow if session.waiting else next_due(user)
    context = {
        "session": session,
        "next_day": next_day,
        "is_tomorrow": next_day == tomorrow,
        "has_cards": cards_of(user).exists(),
    }
    return render(request, "review/done.html", context)


@require_safe
def answer(request: HttpRequest, card_id: str) -> HttpResponse:
    """The back of a card. A picked option is marked; any other answer the learner judges."""
    user = actor(request)
    card, session = get_own_card(user, card_id), session_for(user)
    if card.pk not in session.queue:
        return redirect("review:today")
    key = card.response.key if card.response else None
    given = request.GET.get("answer", "").strip()[:MAX_ANSWER_CHARACTERS]
    is_right = None
    if key and key.options:
        picked = {str(place): option for place, option in enumerate(key.options)}
        given = picked.get(request.GET.get("pick", ""), "")
        is_right = given in key.references
    grades = [
        (grade, (after_review(card, grade, session.day).due.date() - session.day).days)
        for grade in Grade
        if is_right is None or is_right != (grade is Grade.AGAIN)
    ]
    context = {"given": given, "is_right": is_right, "grades": grades}
    return render(request, "review/back.html", _card_context(card, session) | context)


@require_POST
def grade(request: HttpRequest, card_id: str) -> HttpResponse:
    card, form = get_own_card(actor(request), card_id), GradeForm(request.POST)
    if form.is_valid():
        record_review(card, **form.cleaned_data)
    return redirect("review:today")


@require_POST
def drop(request: HttpRequest, card_id: str) -> HttpResponse:
    card = get_own_card(actor(request), card_id)
    Card.objects.filter(pk=card.pk).update(is_dropped=True)
    return redirect("review:today")


@require_safe
def anki(request: HttpRequest) -> HttpResponse:
    return download(deck_of(actor(request)), "Askread review", ".apkg")


def _card_context(card: Card, session: Session) -> dict[str, Any]:
    context: dict[str, Any] = {"card": card, "session": session, "word": card.word}
    if card.response:
        context |= {"key": card.response.key, "excerpt": excerpt_for(card.response)}
    return context
