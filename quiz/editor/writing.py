"""Runs on the generation worker."""

from typing import cast

from django.utils.translation import gettext as _

from ml import pipeline, schema
from quiz.editor.arranging import add
from quiz.editor.models import QuestionJob
from quiz.editor.rewriting import check_kind_may_change, convertible_wording
from quiz.jobs.claims import Claim
from quiz.quizzes.models import Question, Revision
from quiz.quizzes.services import revise


def write_question(job: QuestionJob, claim: Claim) -> None:
    if job.is_written:
        return
    assert job.quiz.text is not None
    body = job.quiz.text.body
    if job.replaces:
        source = convertible_wording(job.replaces.question) or job.replaces
        kind = cast(schema.Kind, job.kind_name)
        item = pipeline.change_kind(body, source.as_item(), kind, job.seed)
        failure = _("We could not make a good question of that type from this one.")
    else:
        item = pipeline.question_for_answer(body, schema.Span(job.answer_start, job.answer_end))
        failure = _("We could not write a good question with that answer.")
    if not item:
        raise schema.InputError(failure)
    with claim.writing():
        if job.replaces:
            _replace(job.replaces, item)
        else:
            add(job.quiz, item)
        job.row().update(is_written=True)


def _replace(old: Revision, item: schema.Question) -> None:
    question = Question.objects.select_for_update().get(pk=old.question_id)
    if question.revision_id != old.pk:
        raise schema.InputError(_("The question was edited meanwhile, so we left it as it is."))
    check_kind_may_change(question)
    revise(question, item)
