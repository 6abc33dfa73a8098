from collections.abc import Sequence

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRefresh

from ml.schema import InputError
from quiz.accounts.access import actor
from quiz.accounts.models import User
from quiz.attempts.services import start_attempt
from quiz.generation.forms import QuizForm
from quiz.jobs.models import Status, Worker
from quiz.texts.forms import TextForm
from quiz.uploads.access import get_own_upload
from quiz.uploads.forms import PartsForm
from quiz.uploads.models import KEPT_FOR, Upload
from quiz.uploads.services import as_ranges, keep_edit, title_for

# A browser takes seconds to lay out a longer text in a box, so that waits for a click.
MOST_WORDS_SHOWN_AT_ONCE = 30_000


@require_http_methods(["GET", "HEAD", "POST"])
def review(request: HttpRequest, upload_id: str) -> HttpResponse:
    upload = get_own_upload(actor(request), upload_id)
    if upload.status != Status.DONE:
        return _progress_page(request, upload)
    if request.method == "POST":
        return _submit(request, upload)
    if request.headers.get("HX-Request"):
        return HttpResponseClientRefresh()
    everything = range(len(upload.document.parts))
    quiz_form = QuizForm(initial=upload.quiz_choices)
    text_form = TextForm(initial={"body": upload.document.text})
    return _review_page(
        request, upload, everything, PartsForm(upload.document), text_form, quiz_form
    )


@require_POST
def undo_edits(request: HttpRequest, upload_id: str) -> HttpResponse:
    upload = get_own_upload(actor(request), upload_id)
    upload.row().update(as_edited=None)
    return redirect(upload)


@require_POST
def delete(request: HttpRequest, upload_id: str) -> HttpResponse:
    get_own_upload(actor(request), upload_id).delete()
    return redirect("study:home")


def _progress_page(request: HttpRequest, upload: Upload) -> HttpResponse:
    if request.headers.get("HX-Request") and not upload.is_unfinished:
        return HttpResponseClientRefresh()
    context = {"upload": upload, "has_worker": Worker.objects.serving(upload.queue).exists()}
    return render(request, "uploads/progress.html", context)


def _submit(request: HttpRequest, upload: Upload) -> HttpResponse:
    """Keeps the edits, then shows the parts that are wanted now or makes a quiz on them."""
    parts_form, quiz_form = PartsForm(upload.document, request.POST), QuizForm(request.POST)
    parts_form.full_clean()
    shown = parts_form.cleaned_data.get("shown")
    if shown is None or "body" not in request.POST:
        return redirect(upload)
    picked = parts_form.cleaned_data.get("parts", shown)
    typed = request.POST["body"].replace("\r\n", "\n").replace("\0", "").strip()
    try:
        document = keep_edit(upload, shown, typed)
    except InputError as error:
        text_form = TextForm({"body": typed})
        if text_form.is_valid():
            text_form.add_error("body", str(error))
        return _review_page(request, upload, shown, parts_form, text_form, quiz_form)
    fields = {"body": typed if picked == shown else document.excerpt(picked)}
    if "show" in request.POST or parts_form.errors:
        text_form = TextForm(initial=fields)
        return _review_page(request, upload, picked, parts_form, text_form, quiz_form)
    text_form = TextForm({**fields, "title": title_for(document, picked), "source": upload.source})
    if not (text_form.is_valid() and quiz_form.is_valid()):
        return _review_page(request, upload, picked, parts_form, text_form, quiz_form)
    with transaction.atomic():
        # The lock makes a double click wait, and then find what the first click made.
        user = User.objects.select_for_update().get(pk=upload.owner_id)
        return redirect(start_attempt(user, quiz_form.order(user, text_form.save(user))))


def _review_page(
    request: HttpRequest,
    upload: Upload,
    picked: Sequence[int],
    parts_form: PartsForm,
    text_form: TextForm,
    quiz_form: QuizForm,
) -> HttpResponse:
    document = upload.document
    words = sum(document.parts[index].word_count for index in picked)
    context = {
        "upload": upload,
        "document": document,
        "shown": as_ranges(picked),
        "title": title_for(document, picked),
        "words": words,
        "is_long": words > MOST_WORDS_SHOWN_AT_ONCE,
        "kept_days": KEPT_FOR.days,
        "parts_form": parts_form,
        "text_form": text_form,
        "quiz_form": quiz_form,
    }
    return render(request, "uploads/review.html", context)
