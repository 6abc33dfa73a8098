from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from quiz.accounts.access import actor
from quiz.exports.access import get_exportable_quiz
from quiz.exports.files import download
from quiz.exports.formats import FORMATS, offers_for
from quiz.exports.paper import Paper, is_shortened, paper_for
from quiz.generation.services import latest_job


@require_safe
def choose(request: HttpRequest, quiz_id: str) -> HttpResponse:
    paper = _paper(request, quiz_id)
    context = {
        "quiz": paper.quiz,
        "paper": paper,
        "offers": offers_for(paper),
        "is_shortened": is_shortened(paper.quiz),
        "job": latest_job(paper.quiz),
    }
    return render(request, "exports/choose.html", context)


@require_safe
def file(request: HttpRequest, quiz_id: str, name: str) -> HttpResponse:
    paper, format = _paper(request, quiz_id), FORMATS.get(name)
    if not format:
        raise Http404
    if not format.held(paper):
        messages.warning(request, _("This format can hold none of these questions."))
        return redirect("exports:choose", quiz_id)
    return download(format.write(paper), paper.title, format.ending)


@require_safe
def worksheet(request: HttpRequest, quiz_id: str) -> HttpResponse:
    return render(request, "exports/worksheet.html", {"paper": _paper(request, quiz_id)})


@require_safe
@never_cache
def answer_key(request: HttpRequest, quiz_id: str) -> HttpResponse:
    return render(request, "exports/answer_key.html", {"paper": _paper(request, quiz_id)})


def _paper(request: HttpRequest, quiz_id: str) -> Paper:
    quiz = get_exportable_quiz(actor(request), quiz_id)
    return paper_for(quiz, with_text="no_text" not in request.GET)
