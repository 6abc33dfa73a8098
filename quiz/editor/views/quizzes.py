"""The editor's page, and what is done to a whole quiz."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from ml.schema import Span
from quiz.accounts.access import actor
from quiz.accounts.models import User
from quiz.editor import copying
from quiz.editor.access import get_editable_quiz
from quiz.editor.draft import draft_of
from quiz.editor.forms import TitleForm
from quiz.editor.views.common import back, number
from quiz.exports.paper import paper_for
from quiz.generation.forms import QuizForm
from quiz.generation.services import SPARES, latest_job
from quiz.jobs import services as jobs
from quiz.quizzes.models import Quiz
from quiz.study import views as study
from quiz.texts.access import get_own_text
from quiz.texts.forms import TextForm
from quiz.texts.models import Text
from quiz.texts.reader import lay_out, page_number, pages
from quiz.uploads.forms import UploadForm


def create(request: HttpRequest) -> HttpResponse:
    teacher = _teacher(request)
    if request.method != "POST" or UploadForm(request.POST, request.FILES).is_used:
        return study.create(request)
    text_form, quiz_form = TextForm(request.POST), QuizForm(request.POST)
    if not (text_form.is_valid() and quiz_form.is_valid()):
        return study.home_page(request, text_form, quiz_form)
    with transaction.atomic():
        # The lock makes a double click wait, and then find what the first click made.
        User.objects.select_for_update().get(pk=teacher.pk)
        return _order_draft(request, quiz_form, text_form.save(teacher))


@require_POST
def create_from_text(request: HttpRequest, text_id: str) -> HttpResponse:
    text, form = get_own_text(_teacher(request), text_id), QuizForm(request.POST)
    if not form.is_valid():
        return study.text_page(request, text, form)
    return _order_draft(request, form, text)


@require_safe
def edit(request: HttpRequest, quiz_id: str) -> HttpResponse:
    quiz = get_editable_quiz(actor(request), quiz_id)
    context = {"draft": draft_of(quiz), **_passage(request, quiz)}
    return render(request, "editor/edit.html", context)


@require_safe
def questions(request: HttpRequest, quiz_id: str) -> HttpResponse:
    draft = draft_of(get_editable_quiz(actor(request), quiz_id))
    if request.GET.get("seen") == draft.state:
        return HttpResponse(status=204)
    context = {
        "quiz": draft.quiz,
        "draft": draft,
        "closes": request.GET.get("closes"),
        "focus": request.GET.get("focus"),
        "is_action": "seen" not in request.GET,
    }
    return render(request, "editor/_draft.html", context)


@require_safe
def passage(request: HttpRequest, quiz_id: str) -> HttpResponse:
    quiz = get_editable_quiz(actor(request), quiz_id)
    return render(request, "editor/_text.html", _passage(request, quiz))


@require_POST
def rename(request: HttpRequest, quiz_id: str) -> HttpResponse:
    quiz, form = get_editable_quiz(actor(request), quiz_id), TitleForm(request.POST)
    if form.is_valid():
        quiz.title = form.cleaned_data["title"]
        quiz.save(update_fields=["title"])
    else:
        messages.warning(request, _("Give a title of at most 200 characters."))
    return back(request, quiz)


@require_POST
def control_writing(request: HttpRequest, quiz_id: str) -> HttpResponse:
    quiz = get_editable_quiz(actor(request), quiz_id)
    if job := latest_job(quiz):
        (jobs.cancel if "stop" in request.POST else jobs.retry)(job)
    return back(request, quiz)


@require_POST
def preview(request: HttpRequest, quiz_id: str) -> HttpResponse:
    teacher = actor(request)
    quiz = get_editable_quiz(teacher, quiz_id)
    with transaction.atomic():
        teacher.attempts.filter(quiz=quiz, is_preview=True).delete()
        return redirect(teacher.attempts.create(quiz=quiz, is_preview=True))


@require_safe
def project(request: HttpRequest, quiz_id: str) -> HttpResponse:
    quiz = get_editable_quiz(actor(request), quiz_id)
    context = {"quiz": quiz, "paper": paper_for(quiz)}
    return render(request, "editor/projector.html", context)


@require_POST
def duplicate(request: HttpRequest, quiz_id: str) -> HttpResponse:
    copy = copying.duplicate(get_editable_quiz(actor(request), quiz_id), actor(request))
    messages.success(request, _("This is your copy. The first quiz has not changed."))
    return back(request, copy)


def _teacher(request: HttpRequest) -> User:
    if not actor(request).is_teacher:
        raise Http404
    return actor(request)


def _order_draft(request: HttpRequest, form: QuizForm, text: Text) -> HttpResponse:
    # The teacher's own level says nothing about the class's.
    return back(request, form.order(actor(request), text, spares=SPARES, follows_level=False))


def _passage(request: HttpRequest, quiz: Quiz) -> dict[str, Any]:
    """The asked-for page of the text, or the one with the asked-for stretch lit."""
    text = quiz.text
    if not text:
        return {"quiz": quiz}
    lit = Span(number(request.GET, "start"), number(request.GET, "end"))
    page = number(request.GET, "page") or page_number(text.body, lit.start)
    laid_out = lay_out(text, page, lit=[lit] if lit.start < lit.end else [])
    start = pages(text.body)[laid_out.page - 1].start
    return {"quiz": quiz, "text": text, "passage": laid_out, "page_start": start}
