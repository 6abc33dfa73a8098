from collections.abc import Iterable
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from quiz.accounts.access import actor
from quiz.accounts.decorators import admin_required, teacher_required
from quiz.core.redirects import go_on
from quiz.moderation import decisions
from quiz.moderation.access import open_questions, reviewable_questions, visible_decisions
from quiz.moderation.export import training_lines
from quiz.moderation.forms import DecideForm, FixForm, QueueFilter
from quiz.moderation.models import Action
from quiz.moderation.queue import cards_for, with_details, worst_first

CARDS_A_PAGE = 20
DECISIONS_A_PAGE = 50
JUST_DECIDED = "just_decided"


@teacher_required
@require_safe
def queue(request: HttpRequest) -> HttpResponse:
    reviewer, filters = actor(request), QueueFilter(request.GET)
    questions = with_details(worst_first(filters.narrow(open_questions(reviewer))))
    page = Paginator(questions, CARDS_A_PAGE).get_page(request.GET.get("page"))
    just_decided = visible_decisions(reviewer).filter(
        pk__in=request.session.pop(JUST_DECIDED, []), undone_at=None
    )
    context = {
        "filters": filters,
        "page": page,
        "cards": cards_for(reviewer, page),
        "just_decided": list(just_decided.select_related("before")),
    }
    return render(request, "moderation/queue.html", context)


@teacher_required
@require_POST
def decide(request: HttpRequest) -> HttpResponse:
    """Each `item` is a question's id, a colon, and the version that the reviewer saw."""
    reviewer, form = actor(request), DecideForm(request.POST)
    versions = dict(item.partition(":")[::2] for item in request.POST.getlist("item"))
    questions = _all_or_404(reviewable_questions(reviewer), versions)
    if not form.is_valid():
        return HttpResponseBadRequest(_("Choose an action, and write at most 1000 characters."))
    action, note = Action(form.cleaned_data["action"]), form.cleaned_data["note"]
    if not questions:
        messages.info(request, _("Select some questions first."))
    made = []
    for question in questions:
        try:
            version = versions[question.public_id]
            made.append(decisions.decide(question, reviewer, action, version, note=note).pk)
        except decisions.ConflictError as error:
            _warn(request, question.current.prompt, error)
    request.session[JUST_DECIDED] = made
    return _back_to_queue(request)


@teacher_required
def fix(request: HttpRequest, question_id: str) -> HttpResponse:
    reviewer = actor(request)
    question = get_object_or_404(
        with_details(reviewable_questions(reviewer)), public_id=question_id
    )
    card = cards_for(reviewer, [question])[0]
    if not card.flags and request.method != "POST":
        messages.info(request, _("This question has no open flag."))
        return _back_to_queue(request)
    form = FixForm(request.POST or None, question.current, card.passage)
    version = request.POST.get("version", card.version)
    if form.is_valid():
        try:
            note, item = form.cleaned_data["note"], form.item()
            made = decisions.decide(question, reviewer, Action.FIX, version, note=note, fixed=item)
        except decisions.ConflictError as error:
            form.add_error(None, f"{error} {_('Your fix is not saved. See how it is now.')}")
            version = card.version
        else:
            request.session[JUST_DECIDED] = [made.pk]
            return _back_to_queue(request)
    return render(request, "moderation/fix.html", {"card": card, "form": form, "version": version})


@teacher_required
@require_POST
def undo(request: HttpRequest) -> HttpResponse:
    reviewer, undone = actor(request), False
    for decision in _all_or_404(visible_decisions(reviewer), request.POST.getlist("decision")):
        try:
            decisions.undo(decision, reviewer)
            undone = True
        except decisions.ConflictError as error:
            _warn(request, decision.before.prompt, error)
    if undone:
        messages.success(request, _("Undone. The flags are open again."))
    return _back_to_queue(request)


@teacher_required
@require_safe
def log(request: HttpRequest) -> HttpResponse:
    related = ("reviewer", "undone_by", "before", "after", "replacement", "job")
    rows = visible_decisions(actor(request)).select_related(*related)
    page = Paginator(rows, DECISIONS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "moderation/log.html", {"page": page})


@admin_required
@require_safe
def export(request: HttpRequest) -> HttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="decisions.jsonl"'}
    return HttpResponse(training_lines(), content_type="application/jsonl", headers=headers)


def _all_or_404(rows: QuerySet[Any], public_ids: Iterable[str]) -> list[Any]:
    wanted = set(public_ids)
    found = list(rows.filter(public_id__in=[name for name in wanted if name.isprintable()]))
    if len(found) < len(wanted):
        raise Http404
    return found


def _warn(request: HttpRequest, prompt: str, error: Exception) -> None:
    words = _("Nothing was done to “%(prompt)s”. %(why)s")
    messages.warning(request, words % {"prompt": prompt, "why": error})


def _back_to_queue(request: HttpRequest) -> HttpResponse:
    return go_on(request, reverse("moderation:queue"))
