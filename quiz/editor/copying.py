"""Duplicates, and the copies that a share link hands out."""

from hashlib import sha256

from django.db import transaction
from django.utils.translation import gettext as _

from quiz.accounts.models import User
from quiz.assignments.access import is_sealed
from quiz.editor.models import ShareLink
from quiz.generation.services import latest_job
from quiz.jobs.models import Status
from quiz.quizzes.models import Question, QuestionStatus, Quiz
from quiz.quizzes.services import add_question
from quiz.texts.services import save_text


@transaction.atomic
def duplicate(quiz: Quiz, teacher: User) -> Quiz:
    """With its spares and accepted answers. It stays in the series, whose keys it shares."""
    title = (_("Copy of %s") % quiz.title)[:200]
    copy = _empty_copy(quiz, teacher, title=title, series=quiz.series)
    kept = quiz.questions.exclude(status=QuestionStatus.RETIRED).select_related("revision")
    for question in kept:
        revision = _copy_question(question, copy).current
        revision.accepted_answers = question.current.accepted_answers
        revision.save(update_fields=["accepted_answers"])
    return copy


@transaction.atomic
def copy_from_link(link: ShareLink, visitor: User) -> Quiz:
    """The visitor's own copy of the quiz as it is now, with nothing that pupils have written."""
    User.objects.select_for_update().get(pk=visitor.pk)
    questions = list(link.quiz.questions.active())
    wordings = [question.revision_id for question in questions]
    key = sha256(repr((link.public_id, visitor.pk, wordings)).encode()).hexdigest()
    if earlier := visitor.quizzes.filter(request_key=key).first():
        return earlier
    copy = _empty_copy(link.quiz, visitor, title=link.quiz.title, request_key=key)
    for question in questions:
        _copy_question(question, copy)
    return copy


def is_paused(quiz: Quiz, viewer: User | None = None) -> bool:
    """Whether sharing would give away the keys of an assignment on it or on a duplicate."""
    assigned = Quiz.objects.filter(series=quiz.series, assignments__isnull=False).distinct()
    return any(is_sealed(relative, viewer) for relative in assigned)


def _empty_copy(quiz: Quiz, owner: User, **fields: object) -> Quiz:
    text = quiz.text and save_text(owner, quiz.text.body, title=quiz.text.title)
    copy = owner.quizzes.create(text=text, **fields)
    # A finished job lets the copy get more questions. A table stays with its owner.
    if (job := latest_job(quiz)) and (text or owner == quiz.owner):
        settings = ("count", "kinds", "difficulty", "source", "source_args")
        copy.generation_jobs.create(
            status=Status.DONE,
            is_filled=True,
            written=job.count,
            **{name: getattr(job, name) for name in settings},
        )
    return copy


def _copy_question(question: Question, quiz: Quiz) -> Question:
    return add_question(quiz, question.current.as_item(), status=QuestionStatus(question.status))
