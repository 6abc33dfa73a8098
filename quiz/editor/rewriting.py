"""Asking the generator for one question: for some words, or as another kind."""

import re
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from ml.schema import InputError, Span
from quiz.accounts.models import User
from quiz.editor.arranging import check_room, is_answered
from quiz.editor.models import QuestionJob
from quiz.jobs.models import UNFINISHED
from quiz.jobs.services import enqueue
from quiz.quizzes.kinds import Kind, Widget
from quiz.quizzes.models import Question, Quiz, Revision
from quiz.quizzes.services import revise

MOST_WAITING = 10
MOST_ANSWER_WORDS = 30


def ask_for_words(quiz: Quiz, words: str, near: int) -> QuestionJob:
    """`near` is where the selection began: the same words may be in the text many times."""
    check_room(quiz)
    span = locate(quiz.text.body if quiz.text else "", words, near)
    return _order(quiz, answer_start=span.start, answer_end=span.end)


def locate(body: str, words: str, near: int) -> Span:
    """The nearest place with these words, widened to whole words."""
    parts = words.replace("’", "'").split()
    if not any(character.isalnum() for character in words):
        raise InputError(_("Select the words of the answer in the text first."))
    if len(parts) > MOST_ANSWER_WORDS:
        raise InputError(_("An answer can have at most %d words.") % MOST_ANSWER_WORDS)
    pattern = r"\s+".join(map(re.escape, parts)).replace("'", "['’]")

    def widened(match: re.Match[str]) -> Span:
        start, end = match.span()
        while start and body[start - 1 : start + 1].isalnum() and match.start() - start < 40:
            start -= 1
        while end < len(body) and body[end - 1 : end + 1].isalnum() and end - match.end() < 40:
            end += 1
        return Span(start, end)

    def rank(match: re.Match[str]) -> tuple[bool, bool, int]:
        # Typed "key" means the word, not the end of "monkey"; a selection means its own place.
        distance = abs(match.start() - near)
        return distance > 0, widened(match) != Span(*match.span()), distance

    best = min(re.finditer(pattern, body, re.IGNORECASE), key=rank, default=None)
    if not best:
        raise InputError(_("Those words are not in the text."))
    return widened(best)


@transaction.atomic
def change_kind(question: Question, kind: Kind, author: User) -> bool:
    """False if only the teacher can write it as that kind."""
    check_kind_may_change(question)
    current = question.current
    if kind.widget is Widget.TYPED and kind.is_convertible and current.kind.is_convertible:
        revise(question, replace(current.as_item(), kind=kind.name, options=()), author=author)  # type: ignore[arg-type]
    elif kind.is_derivable and question.quiz.text and convertible_wording(question):
        _order(question.quiz, replaces=current, kind_name=kind.name)
    else:
        return False
    return True


def check_kind_may_change(question: Question) -> None:
    if is_answered(question):
        raise InputError(_("People have answered this question, so it must keep its type."))


def convertible_wording(question: Question) -> Revision | None:
    """Its latest wording with a question and a short key, which a statement has lost."""
    newest_first = question.revisions.order_by("-pk")
    return next((revision for revision in newest_first if revision.kind.is_convertible), None)


@transaction.atomic
def _order(quiz: Quiz, **fields: Any) -> QuestionJob:
    Quiz.objects.select_for_update().get(pk=quiz.pk)
    waiting = quiz.question_jobs.filter(status__in=UNFINISHED)
    if same := waiting.filter(**fields).first():
        return same
    if waiting.count() >= MOST_WAITING:
        raise InputError(_("We are still writing your other questions. Try again in a moment."))
    if "replaces" in fields:
        # Only the latest wish for a question counts.
        quiz.question_jobs.filter(replaces=fields["replaces"]).delete()
    return enqueue(QuestionJob(quiz=quiz, **fields))
