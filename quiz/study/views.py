from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from quiz.accounts.access import actor
from quiz.accounts.guests import user_or_new_guest
from quiz.accounts.models import User
from quiz.attempts.access import get_own_attempt
from quiz.attempts.services import record_hint, start_attempt
from quiz.attempts.sheet import sheet_for
from quiz.generation.forms import QuizForm
from quiz.generation.models import GenerationJob
from quiz.generation.services import order_more
from quiz.jobs import services as jobs
from quiz.quizzes.access import get_own_quiz
from quiz.study.hints import hints_for
from quiz.study.library import own_quizzes, quiz_rows
from quiz.study.sample_texts import SAMPLES
from quiz.texts.access import get_own_text
from quiz.texts.forms import TextForm
from quiz.texts.models import Text
from quiz.texts.reader import lay_out
from quiz.uploads.forms import UploadForm

ROWS_A_PAGE = 20
RECENT_QUIZZES = 3


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    sample = SAMPLES.get(request.GET.get("sample", ""))
    return home_page(request, TextForm(initial={"body": sample and sample.body}), QuizForm())


def create(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("study:home")
    text_form, quiz_form = TextForm(request.POST), QuizForm(request.POST)
    upload_form = UploadForm(request.POST, request.FILES)
    if upload_form.is_used:
        upload = upload_form.is_valid() and upload_form.save(user_or_new_guest(request), quiz_form)
        pasted = TextForm(initial={"body": text_form["body"].value()})
        return redirect(upload) if upload else home_page(request, pasted, quiz_form, upload_form)
    if not (text_form.is_valid() and quiz_form.is_valid()):
        return home_page(request, text_form, quiz_form)
    user = user_or_new_guest(request)
    with transaction.atomic():
        # The lock makes a double click wait, and then find what the first click made.
        User.objects.select_for_update().get(pk=user.pk)
        return redirect(start_attempt(user, quiz_form.order(user, text_form.save(user))))


def home_page(
    request: HttpRequest,
    text_form: TextForm,
    quiz_form: QuizForm,
    upload_form: UploadForm | None = None,
) -> HttpResponse:
    user = request.user
    recent = quiz_rows(user, own_quizzes(user)[:RECENT_QUIZZES]) if isinstance(user, User) else []
    context = {
        "text_form": text_form,
        "upload_form": upload_form or UploadForm(),
        "quiz_form": quiz_form,
        "samples": SAMPLES,
        "rows": recent,
    }
    return render(request, "study/home.html", context)


@require_safe
def library(request: HttpRequest) -> HttpResponse:
    user, search = request.user, request.GET.get("q", "").replace("\0", "").strip()
    if not isinstance(user, User):
        return render(request, "study/library.html")
    texts, quizzes = user.texts.defer("body"), own_quizzes(user)
    if search:
        texts = texts.filter(Q(title__icontains=search) | Q(body__icontains=search))
        quizzes = quizzes.filter(Q(title__icontains=search) | Q(text__in=texts))
    quiz_page = Paginator(quizzes, ROWS_A_PAGE).get_page(request.GET.get("quizzes"))
    context = {
        "search": search,
        "texts": Paginator(texts, ROWS_A_PAGE).get_page(request.GET.get("texts")),
        "quizzes": quiz_page,
        "rows": quiz_rows(user, quiz_page.object_list),
    }
    return render(request, "study/library.html", context)


@require_safe
def text(request: HttpRequest, text_id: str) -> HttpResponse:
    return text_page(request, get_own_text(actor(request), text_id), QuizForm())


@require_POST
def quiz_text(request: HttpRequest, text_id: str) -> HttpResponse:
    user, form = actor(request), QuizForm(request.POST)
    own_text = get_own_text(user, text_id)
    if not form.is_valid():
        return text_page(request, own_text, form)
    return redirect(start_attempt(user, form.order(user, own_text)))


def text_page(request: HttpRequest, own_text: Text, quiz_form: QuizForm) -> HttpResponse:
    user, page = actor(request), request.GET.get("page", "")[:6]
    context = {
        "text": own_text,
        "passage": lay_out(own_text, int(page) if page.isdecimal() else 1),
        "quiz_form": quiz_form,
        "rows": quiz_rows(user, own_quizzes(user).filter(text=own_text)[:ROWS_A_PAGE]),
    }
    return render(request, "study/text.html", context)


@require_POST
def take(request: HttpRequest, quiz_id: str) -> HttpResponse:
    user = actor(request)
    return redirect(start_attempt(user, get_own_quiz(user, quiz_id)))


@require_POST
def more(request: HttpRequest, quiz_id: str) -> HttpResponse:
    user = actor(request)
    quiz = get_own_quiz(user, quiz_id)
    if not quiz.generation_jobs.exists():
        return redirect("study:library")
    # Asking again on an old results page goes on from the last quiz that was finished.
    done = user.quizzes.filter(series=quiz.series, attempts__finished_at__isnull=False)
    last = done.filter(pk__gt=quiz.pk, generation_jobs__isnull=False).order_by("pk").last()
    return redirect(start_attempt(user, order_more(last or quiz)))


@require_POST
def retry_writing(request: HttpRequest, job_id: str) -> HttpResponse:
    job = _own_job(request, job_id)
    jobs.retry(job)
    return redirect(start_attempt(actor(request), job.quiz))


@require_POST
def stop_writing(request: HttpRequest, job_id: str) -> HttpResponse:
    job = _own_job(request, job_id)
    jobs.cancel(job)
    return redirect(start_attempt(actor(request), job.quiz))


@require_POST
def hint(request: HttpRequest, attempt_id: str, question_id: str) -> HttpResponse:
    user = actor(request)
    sheet = sheet_for(get_own_attempt(user, attempt_id), user)
    item = next((item for item in sheet.items if item.question.public_id == question_id), None)
    if not item:
        raise Http404
    level = hints_for(item).next
    # The form names its level, so a double click takes one hint.
    if level and request.POST.get("level") == str(level):
        record_hint(sheet.attempt, item.question, level)
    return redirect("attempts:question", attempt_id, item.number)


def _own_job(request: HttpRequest, job_id: str) -> GenerationJob:
    return get_object_or_404(GenerationJob, quiz__owner=actor(request), public_id=job_id)
