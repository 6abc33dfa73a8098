"""Marks what needs no model at once, and queues the rest."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from ml.marking.quick import answer_fingerprint, quick_mark
from ml.schema import Mark, Span, TypedAnswer
from quiz.attempts.models import MarkingJob, Response
from quiz.attempts.signals import response_marked
from quiz.jobs.models import UNFINISHED
from quiz.jobs.services import cancel, enqueue
from quiz.quizzes.kinds import Widget
from quiz.quizzes.models import Question, Revision
from quiz.texts.reader import overlap

CONTEXT_CHARACTERS = 1500
# Each reference costs the checker time, and a class can pile up accepted answers.
MAX_REFERENCES = 8

RIGHT = Mark("correct", 1, unsure=False, reason="")
WRONG = Mark("incorrect", 0, unsure=False, reason="")


def mark(response: Response) -> None:
    sure_mark = _MARKERS[response.key.widget](response)
    if sure_mark:
        store_mark(response, sure_mark)
    else:
        enqueue(MarkingJob(response=response))


def store_mark(response: Response, result: Mark) -> None:
    update_response(
        response,
        verdict=result.verdict,
        score=result.score,
        unsure=result.unsure,
        reason=result.reason,
        language_note=result.language_note,
        marked_at=timezone.now(),
    )


@transaction.atomic
def update_response(response: Response, **changes: object) -> None:
    """Writes only these columns, as the checker and a teacher may act at the same moment."""
    Response.objects.filter(pk=response.pk).update(**changes)
    response.reload(*changes.keys() & {"key", "teacher"})
    response_marked.send(Response, response=response)


@transaction.atomic
def remark(question: Question) -> int:
    """Mark every answer again by the current key. Teachers' decisions stand."""
    for job in MarkingJob.objects.filter(response__question=question, status__in=UNFINISHED):
        cancel(job)
    responses = list(question.responses.select_related("revision", "attempt"))
    for response in responses:
        key = key_for(question, response.revision)
        update_response(response, key=key, verdict="", unsure=False, reason="", language_note="")
        mark(response)
    return len(responses)


def key_for(question: Question, seen: Revision) -> Revision:
    """The current key, unless the question is now answered in another way."""
    return question.current if question.current.widget is seen.widget else seen


def typed_answer(response: Response) -> TypedAnswer:
    key, attempt, text = response.key, response.attempt, response.attempt.quiz.text
    evidence = context = ""
    if text and key.evidence:
        evidence = key.evidence.of(text.body)
        start = max(key.evidence.start - CONTEXT_CHARACTERS, 0)
        context = text.body[start : key.evidence.end + CONTEXT_CHARACTERS]
    return TypedAnswer(
        question=response.revision.prompt,
        references=(key.answer, *key.other_answers, *key.accepted_answers[:MAX_REFERENCES]),
        answer=response.answer,
        model_answer=key.model_answer,
        evidence=evidence,
        context=context,
        require_sentence=attempt.require_sentence and key.kind.wants_sentence,
        require_own_words=attempt.require_own_words and key.kind.wants_sentence,
    )


def accepted_mark(response: Response) -> Mark | None:
    accepted = map(answer_fingerprint, response.key.accepted_answers)
    if answer_fingerprint(response.answer) not in accepted:
        return None
    return Mark("correct", 1, unsure=False, reason=_("A teacher accepts this answer."))


def _mark_typed(response: Response) -> Mark | None:
    return accepted_mark(response) or quick_mark(typed_answer(response))


def _mark_option(response: Response) -> Mark:
    picked, seen, key = response.answer, response.revision, response.key
    if picked and picked not in key.options and key.answer not in seen.options:
        # Both were reworded since, so the words cannot be compared.
        same_place = response.choice == key.options.index(key.answer)
        return RIGHT if same_place or picked == seen.answer else WRONG
    return RIGHT if picked in key.references else WRONG


def _mark_sentence(response: Response) -> Mark:
    start, key = response.choice or 0, response.key
    holds_answer = key.evidence and overlap(Span(start, start + len(response.answer)), key.evidence)
    return RIGHT if holds_answer or response.answer in key.references else WRONG


_MARKERS = {
    Widget.TYPED: _mark_typed,
    Widget.OPTIONS: _mark_option,
    Widget.SENTENCE: _mark_sentence,
}
