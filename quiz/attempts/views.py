from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from quiz.accounts.access import actor
from quiz.attempts import services
from quiz.attempts.access import get_own_attempt, get_own_response
from quiz.attempts.choices import choices_for
from quiz.attempts.decisions import decide_as_learner
from quiz.attempts.forms import AnswerForm
from quiz.attempts.models import Verdict
from quiz.attempts.passage import passage_for
from quiz.attempts.sheet import Item, Sheet, asked_in, sheet_for
from quiz.attempts.waiting import wait_for_mark, wait_for_questions
from quiz.quizzes.models import Revision


@require_safe
def resume(request: HttpRequest, attempt_id: str) -> HttpResponse:
    sheet = _sheet(request, attempt_id)
    return _go(request, _address(sheet, sheet.next_number()))


@require_safe
def question(request: HttpRequest, attempt_id: str, number: int) -> HttpResponse:
    sheet = _sheet(request, attempt_id)
    item = sheet.items[number - 1] if 1 <= number <= len(sheet.items) else None
    if not item and number not in sheet.unwritten:
        return _go(request, _address(sheet, sheet.next_number()))
    wait = wait_for_mark(item) if item else wait_for_questions(sheet)
    if wait and request.GET.get("seen") == str(wait):
        return HttpResponse(status=204)
    return _question_page(request, sheet, number, item)


@require_safe
def progress(request: HttpRequest, attempt_id: str, number: int) -> HttpResponse:
    context = _progress(_sheet(request, attempt_id), number)
    if request.GET.get("seen") == context["progress_state"]:
        return HttpResponse(status=204)
    return render(request, "attempts/_progress.html", context)


@require_POST
def answer(request: HttpRequest, attempt_id: str, revision_id: str) -> HttpResponse:
    attempt = get_own_attempt(actor(request), attempt_id)
    revisions = Revision.objects.select_related("question__revision")
    seen = get_object_or_404(revisions, public_id=revision_id, question__quiz=attempt.quiz)
    form = AnswerForm(request.POST, attempt, seen)
    if asked_in(attempt).filter(pk=seen.question_id).exists() and form.is_valid():
        try:
            services.submit(attempt, seen, **form.cleaned_data)
        except services.AttemptClosedError:
            messages.warning(request, _("This quiz has ended, so that answer does not count."))
            return _go(request, reverse("attempts:results", args=[attempt_id]))
    sheet = sheet_for(attempt, actor(request))
    item = _item(sheet, seen.question_id)
    if not item:
        messages.info(request, _("That question is no longer in this quiz."))
        return _go(request, attempt.get_absolute_url())
    # With htmx the address stays as it is, so a redirect would only cost a request.
    if form.errors or "HX-Request" in request.headers:
        return _question_page(request, sheet, item.number, item, form if form.errors else None)
    return redirect(_address(sheet, item.number))


@require_POST
def dispute(request: HttpRequest, response_id: str) -> HttpResponse:
    response = get_own_response(actor(request), response_id)
    sheet = sheet_for(response.attempt, actor(request))
    item = _item(sheet, response.question_id)
    verdict = request.POST.get("verdict")
    if not item or verdict not in Verdict.values:
        raise Http404
    if item.may_dispute:
        decide_as_learner(response, Verdict(verdict))
    if request.POST.get("from") == "results":
        return redirect(f"{_address(sheet, None)}#question-{item.number}")
    return redirect(_address(sheet, item.number))


@require_safe
def results(request: HttpRequest, attempt_id: str) -> HttpResponse:
    sheet = _sheet(request, attempt_id)
    # The last answer can come before it is known that no more questions will.
    if services.finish_if_complete(sheet):
        sheet = _sheet(request, attempt_id)
    state = str(sheet.score.pending if sheet.score else 0)
    if request.GET.get("seen") == state:
        return HttpResponse(status=204)
    context = {"sheet": sheet, "attempt": sheet.attempt, "state": state}
    return render(request, "attempts/results.html", context)


@require_POST
def finish(request: HttpRequest, attempt_id: str) -> HttpResponse:
    services.finish(get_own_attempt(actor(request), attempt_id))
    return redirect("attempts:results", attempt_id)


@require_POST
def retry(request: HttpRequest, attempt_id: str) -> HttpResponse:
    sheet = _sheet(request, attempt_id)
    if not (sheet.can.may_retry and sheet.missed):
        return redirect("attempts:results", attempt_id)
    return redirect(services.retry_missed(sheet))


def _sheet(request: HttpRequest, attempt_id: str) -> Sheet:
    return sheet_for(get_own_attempt(actor(request), attempt_id), actor(request))


def _item(sheet: Sheet, question_pk: int) -> Item | None:
    return next((item for item in sheet.items if item.question.pk == question_pk), None)


def _address(sheet: Sheet, number: int | None) -> str:
    if number is None:
        return reverse("attempts:results", args=[sheet.attempt.public_id])
    return reverse("attempts:question", args=[sheet.attempt.public_id, number])


def _go(request: HttpRequest, address: str) -> HttpResponse:
    """Load a whole page, even when htmx asked for a part of one."""
    return (
        HttpResponseClientRedirect(address)
        if "HX-Request" in request.headers
        else redirect(address)
    )


def _progress(sheet: Sheet, number: int) -> dict[str, Any]:
    writing = wait_for_questions(sheet)
    states = "".join(item.state[:3] for item in sheet.items)
    return {
        "sheet": sheet,
        "attempt": sheet.attempt,
        "number": number,
        "writing": writing,
        "is_waiting": bool(writing or (sheet.score and sheet.score.pending)),
        "progress_state": f"{writing}-{states}",
    }


def _question_page(
    request: HttpRequest,
    sheet: Sheet,
    number: int,
    item: Item | None,
    form: AnswerForm | None = None,
) -> HttpResponse:
    context = _progress(sheet, number)
    passage = passage_for(sheet, item)
    picks_in_text = bool(item and passage and item.wording.widget.is_in_text)
    context |= {
        "item": item,
        "form": form,
        "passage": passage,
        "text": passage.text if passage else None,
        "picks_in_text": picks_in_text,
        "choices": choices_for(sheet.attempt, item.wording) if item and not picks_in_text else [],
        "wait": wait_for_mark(item) if item else context["writing"],
        "next_number": sheet.next_number(after=number),
    }
    template = "_swapped" if "HX-Request" in request.headers else "question"
    return render(request, f"attempts/{template}.html", context)
