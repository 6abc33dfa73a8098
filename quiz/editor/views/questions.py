"""What is done to one question."""

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_POST

from ml.schema import InputError
from quiz.accounts.access import actor
from quiz.editor import arranging, rewriting
from quiz.editor.access import get_editable_job, get_editable_question, get_editable_quiz
from quiz.editor.corrections import correct_question
from quiz.editor.draft import kinds_for
from quiz.editor.forms import QuestionForm, WordsForm
from quiz.editor.views.common import back, is_htmx, number, refusal_as_message
from quiz.quizzes import services
from quiz.quizzes.kinds import Kind
from quiz.quizzes.models import Question, QuestionStatus, Quiz

NEW = "new"


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest, quiz_id: str) -> HttpResponse:
    quiz = get_editable_quiz(actor(request), quiz_id)
    form = QuestionForm(
        request.POST or None,
        quiz,
        _kind(quiz, request.GET.get("kind", "sentence")),
        page=number(request.GET, "page"),
        initial={"answer": request.GET.get("answer", "")},
        auto_id=f"{NEW}-%s",
    )
    if form.is_valid():
        try:
            with transaction.atomic():
                Quiz.objects.select_for_update().get(pk=quiz.pk)
                # A form that is sent twice adds one question.
                same = (q for q in quiz.questions.active() if q.current.as_item() == form.item)
                question = next(same, None) or arranging.add(quiz, form.item, actor(request))
            return back(request, quiz, question, closes=NEW)
        except InputError as error:
            form.add_error(None, str(error))
    return _form_page(request, form, None)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, question_id: str) -> HttpResponse:
    question = get_editable_question(actor(request), question_id)
    old, wanted = question.current, request.GET.get("kind")
    form = QuestionForm(
        request.POST or None,
        question.quiz,
        _kind(question.quiz, wanted) if wanted else old.kind,
        old,
        page=number(request.GET, "page"),
        is_answered=arranging.is_answered(question),
        auto_id=f"q{question_id}-%s",
    )
    if form.is_valid():
        try:
            _save(request, question, form)
            return back(request, question.quiz, question, closes=question_id)
        except InputError as error:
            form.add_error(None, str(error))
    return _form_page(request, form, question)


@require_POST
def move(request: HttpRequest, question_id: str) -> HttpResponse:
    question = get_editable_question(actor(request), question_id)
    services.move(question, number(request.POST, "to") - 1)
    return back(request, question.quiz, question)


@require_POST
def delete(request: HttpRequest, question_id: str) -> HttpResponse:
    question = get_editable_question(actor(request), question_id)
    services.set_status(question, QuestionStatus.RETIRED)
    messages.info(request, _("Deleted. You can bring it back from “Deleted questions”."))
    return back(request, question.quiz)


@require_POST
def bring_in(request: HttpRequest, question_id: str) -> HttpResponse:
    question = get_editable_question(actor(request), question_id)
    with refusal_as_message(request):
        arranging.bring_in(question)
    return back(request, question.quiz, question)


@require_POST
def swap(request: HttpRequest, question_id: str) -> HttpResponse:
    question = get_editable_question(actor(request), question_id)
    with refusal_as_message(request):
        question = arranging.swap(question)
    return back(request, question.quiz, question)


@require_POST
def change_kind(request: HttpRequest, question_id: str) -> HttpResponse:
    question = get_editable_question(actor(request), question_id)
    kind = _kind(question.quiz, request.POST.get("kind", ""))
    with refusal_as_message(request):
        if not rewriting.change_kind(question, kind, actor(request)):
            return redirect(
                reverse("editor:question", args=[question_id], query={"kind": kind.name})
            )
    return back(request, question.quiz, question)


@require_POST
def ask(request: HttpRequest, quiz_id: str) -> HttpResponse:
    quiz, form = get_editable_quiz(actor(request), quiz_id), WordsForm(request.POST)
    form.full_clean()
    words, near = form.cleaned_data.get("words", ""), form.cleaned_data.get("near") or 0
    with refusal_as_message(request):
        if "words" in form.errors:
            raise InputError(_("Select only a few words."))
        rewriting.ask_for_words(quiz, words, near)
    return back(request, quiz)


@require_POST
def dismiss(request: HttpRequest, job_id: str) -> HttpResponse:
    job = get_editable_job(actor(request), job_id)
    job.delete()
    return back(request, job.quiz)


def _kind(quiz: Quiz, name: str) -> Kind:
    for kind in kinds_for(quiz):
        if kind.name == name:
            return kind
    raise Http404


def _save(request: HttpRequest, question: Question, form: QuestionForm) -> None:
    if request.POST.get("revision") != question.current.public_id:
        raise InputError(
            _("This question changed while you were editing. Save again to replace that change.")
        )
    if not form.is_same_kind:
        rewriting.check_kind_may_change(question)
    reason = form.cleaned_data.get("reason", "")
    if record := correct_question(question, form.item, actor(request), reason):
        note = ngettext(
            "Saved. %d answer is marked again.",
            "Saved. %d answers are marked again.",
            record.remarked,
        )
        messages.success(request, note % record.remarked)


def _form_page(request: HttpRequest, form: QuestionForm, question: Question | None) -> HttpResponse:
    """A page of its own, or for htmx the form alone, sent to its place among the questions."""
    context = {"form": form, "quiz": form.quiz, "question": question}
    if not is_htmx(request):
        return render(request, "editor/question.html", context)
    response = render(request, "editor/_form.html", context)
    response["HX-Retarget"] = f"#form-{question.public_id if question else NEW}"
    response["HX-Reswap"] = "innerHTML"
    response["Vary"] = "HX-Request"
    return response
