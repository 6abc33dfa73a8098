"""Runs on the generation worker."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from django.db.models import F
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from ml import schema
from quiz.generation.models import GenerationJob
from quiz.generation.sources import SOURCES, WRAPPERS
from quiz.jobs.claims import Claim
from quiz.quizzes.models import Question, QuestionStatus
from quiz.quizzes.services import add_question


def write_quiz(job: GenerationJob, claim: Claim) -> None:
    """A question once stored is final, so a second run only adds what is missing."""
    if not job.is_filled:
        added = _write(job, claim, job.count - job.written, QuestionStatus.ACTIVE, "written")
        if not job.written + added:
            raise schema.InputError(_why_nothing(job))
        with claim.writing():
            job.row().update(is_filled=True)
    # The quiz is whole without them.
    with suppress(schema.InputError):
        _write(job, claim, job.spares - job.spares_written, QuestionStatus.SPARE, "spares_written")


def questions_from_text(
    job: GenerationJob, request: schema.QuizRequest
) -> Iterator[schema.Question]:
    from ml.pipeline import write_questions

    assert job.quiz.text is not None
    return write_questions(job.quiz.text.body, request)


def _write(job: GenerationJob, claim: Claim, count: int, status: QuestionStatus, tally: str) -> int:
    if count <= 0:
        return 0
    request = schema.QuizRequest(
        count=count,
        kinds=tuple(job.kinds),
        seed=job.seed,
        avoid=_asked_already(job),
        difficulty=job.difficulty or None,  # type: ignore[arg-type]
        lean_towards=job.lean_towards or None,  # type: ignore[arg-type]
    )
    write = partial(import_string(SOURCES[job.source]), job)
    for path in WRAPPERS:
        write = partial(import_string(path), job, write)
    added = 0
    for item in islice(write(request), count):
        with claim.writing():
            add_question(job.quiz, item, status=status)
            job.row().update(**{tally: F(tally) + 1})
        added += 1
    return added


def _asked_already(job: GenerationJob) -> tuple[schema.Question, ...]:
    questions = Question.objects.filter(quiz__series=job.quiz.series).select_related("revision")
    return tuple(question.current.as_item() for question in questions)


def _why_nothing(job: GenerationJob) -> str:
    if not job.quiz.text_id:
        return _("We found no new questions in these columns. Try other columns, or more rows.")
    if _asked_already(job):
        return _("We found no more good questions in this text.")
    return _("We found no good questions of this type. Try another type, or more text.")
