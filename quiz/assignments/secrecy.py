"""Pasting an assigned text must not give a pupil the assigned questions, keys and all.

Runs on the generation worker, between a source of questions and the new quiz.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from django.db.models import Q, QuerySet
from rapidfuzz.fuzz import token_sort_ratio

from ml.marking.quick import answer_fingerprint
from ml.schema import Question, QuizRequest, Span
from ml.text.sentences import sentence_spans
from quiz.accounts.models import User
from quiz.assignments.access import taught_quizzes
from quiz.assignments.models import Assignment
from quiz.generation.models import GenerationJob
from quiz.quizzes.models import Quiz
from quiz.texts.reader import overlap

RUN_WORDS = 3
SAME_PROMPT = 85


class TextIndex:
    """Finds a sentence again in a copy of its text that was re-wrapped, cut or touched up."""

    def __init__(self, body: str) -> None:
        self._places: dict[tuple[str, ...], list[Span]] = {}
        for span in sentence_spans(body):
            for run in _runs(span.of(body)):
                self._places.setdefault(run, []).append(span)

    def find(self, sentence: str) -> Span | None:
        runs = _runs(sentence)
        found = [self._places[run] for run in runs if run in self._places]
        return min(found, key=len)[0] if found and 2 * len(found) >= len(runs) else None


def keep_assigned_out(
    job: GenerationJob, write: Callable[[QuizRequest], Iterator[Question]], request: QuizRequest
) -> Iterator[Question]:
    secrets = list(_secrets(job.quiz))
    for item in write(replace(request, avoid=(*request.avoid, *secrets))):
        if not any(_is_same(item, secret) for secret in secrets):
            yield item


def _secret_quizzes(user: User) -> QuerySet[Quiz]:
    """Held-back keys are kept from everyone, as a pupil can sign out and paste as a guest."""
    theirs = Assignment.objects.given_to(user).not_over()
    secret = Q(assignments__in=theirs) | Q(assignments__in=Assignment.objects.holding_back())
    quizzes = Quiz.objects.filter(pk__in=Quiz.objects.filter(secret))
    return quizzes.exclude(pk__in=taught_quizzes(user)).select_related("text")


def _secrets(new: Quiz) -> Iterator[Question]:
    """The secret questions on this material, with their evidence moved into the new text."""
    quizzes = list(_secret_quizzes(new.owner))
    index = TextIndex(new.text.body) if quizzes and new.text else None
    for quiz in quizzes:
        for question in quiz.questions.active():
            item = question.current.as_item()
            if not (index and quiz.text and item.evidence):
                if not (new.text or quiz.text):
                    yield item
            elif place := index.find(item.evidence.of(quiz.text.body)):
                yield replace(item, evidence=place)


def _is_same(item: Question, secret: Question) -> bool:
    prompts = answer_fingerprint(item.question), answer_fingerprint(secret.question)
    same_key = answer_fingerprint(item.answer) == answer_fingerprint(secret.answer)
    same_place = item.evidence and secret.evidence and overlap(item.evidence, secret.evidence)
    is_alike = token_sort_ratio(*prompts) >= SAME_PROMPT
    return bool(prompts[0] == prompts[1] or same_key + bool(same_place) + is_alike >= 2)


def _runs(text: str) -> list[tuple[str, ...]]:
    words = re.findall(r"\w+", text.casefold())
    starts = range(max(len(words) - RUN_WORDS, 0) + 1)
    return [tuple(words[start : start + RUN_WORDS]) for start in starts]
