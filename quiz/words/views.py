from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from quiz.accounts.access import actor
from quiz.accounts.models import User
from quiz.texts.models import Text
from quiz.words.access import get_own_word, get_readable_text
from quiz.words.bars import bars_for, is_help_off, usable_words
from quiz.words.finding import Found, first_use, word_at
from quiz.words.forms import NoteForm, PlaceForm, SaveForm
from quiz.words.services import save_word, saved_among

WORDS_A_PAGE = 30


@require_http_methods(["GET", "HEAD", "POST"])
def look_up(request: HttpRequest, text_id: str) -> HttpResponse:
    """The card for one word of a text. A POST saves the word."""
    user = actor(request)
    text = get_readable_text(user, text_id)
    found = _find(user, text, PlaceForm(request.GET))
    context = {"refusal": found} if isinstance(found, str) else _card(request, user, found)
    template = "words/_card.html" if "HX-Request" in request.headers else "words/card.html"
    return render(request, template, {"text": text, **context})


def _find(user: User, text: Text, place: PlaceForm) -> Found | str:
    """The word, or why there is no help with it. A refusal never names the word."""
    if is_help_off(user, text):
        return _("Your teacher has turned word meanings off until you finish.")
    at, typed = map(place.cleaned_data.get, ("at", "word")) if place.is_valid() else (None, "")
    found = first_use(text, typed or "") if at is None else word_at(text, int(at))
    bars = bars_for(user, text)
    # A typed word is tested too, or "not in the text" would rule out a gap's wrong options.
    asked = f"{found.form} {found.entries()[0].headword}" if found else typed or ""
    if bars.covers(asked):
        return _(
            "A question in your quiz uses this word. You can look it up after you get the mark."
        )
    return found or _("We cannot find that word in this text.")


def _card(request: HttpRequest, user: User, found: Found) -> dict[str, Any]:
    entries = found.entries()
    form = SaveForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        sense = min(form.cleaned_data["sense"] or 0, len(entries) - 1)
        saved = save_word(user, entries[sense], form.cleaned_data["note"])
        return {"found": found, "entry": saved}
    if not form.is_bound and (earlier := saved_among(user, entries)):
        return {"found": found, "entry": earlier}
    return {"found": found, "entry": entries[0], "entries": entries, "form": form}


@require_safe
def saved(request: HttpRequest) -> HttpResponse:
    user, search = request.user, request.GET.get("q", "").replace("\0", "").strip()[:200]
    if not isinstance(user, User):
        return render(request, "words/list.html")
    words = usable_words(user)
    hidden = user.saved_words.count() - words.count()
    if search:
        words = words.filter(
            Q(headword__icontains=search) | Q(form__icontains=search) | Q(note__icontains=search)
        )
    page = Paginator(words, WORDS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "words/list.html", {"words": page, "search": search, "hidden": hidden})


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, word_id: str) -> HttpResponse:
    user = actor(request)
    word = get_own_word(user, word_id)
    if bars_for(user).hides(word):
        return redirect("words:saved")
    form = NoteForm(request.POST if request.method == "POST" else None, initial={"note": word.note})
    if not form.is_valid():
        return render(request, "words/edit.html", {"word": word, "form": form})
    word.note = form.cleaned_data["note"]
    word.save(update_fields=["note"])
    messages.success(request, _("Your note is saved."))
    return redirect("words:saved")


@require_POST
def delete(request: HttpRequest, word_id: str) -> HttpResponse:
    get_own_word(actor(request), word_id).delete()
    messages.success(request, _("The word is removed."))
    return redirect("words:saved")
