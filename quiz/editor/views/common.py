from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse

from ml.schema import InputError
from quiz.quizzes.models import Question, Quiz


def is_htmx(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def back(
    request: HttpRequest, quiz: Quiz, question: Question | None = None, *, closes: str = ""
) -> HttpResponse:
    """To the editor, or for htmx to its questions. Open forms stay, but for the one it `closes`."""
    if is_htmx(request):
        query = {"closes": closes, "focus": question.public_id if question else ""}
        return redirect(reverse("editor:questions", args=[quiz.public_id], query=query))
    fragment = f"question-{question.public_id}" if question else None
    return redirect(reverse("editor:edit", args=[quiz.public_id], fragment=fragment))


@contextmanager
def refusal_as_message(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        messages.warning(request, str(error))


def number(data: QueryDict, name: str) -> int:
    digits = data.get(name, "")[:7]
    return int(digits) if digits.isdecimal() else 0
