"""Changing a question that people may have answered."""

from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction
from django.utils.translation import gettext as _

from ml import schema
from ml.marking.quick import answer_fingerprint
from quiz.accounts.models import User
from quiz.attempts.marking import remark
from quiz.editor.models import Correction
from quiz.quizzes.kinds import Widget
from quiz.quizzes.models import Question
from quiz.quizzes.services import revise


@transaction.atomic
def correct_question(
    question: Question, item: schema.Question, author: User, reason: str = ""
) -> Correction | None:
    """Save a new wording. If its key differs, mark everyone again; teachers' decisions stand.

    Returns the record, or None if the key is the same or nobody has answered.
    """
    Question.objects.select_for_update().get(pk=question.pk)
    question.refresh_from_db()
    before = question.current
    old = before.as_item()
    item = _without_stale_model_answer(item, old)
    if item == old:
        return None
    after = revise(question, item, author=author)
    if replace(item, question=old.question) == old:
        return None
    given = question.responses.filter(attempt__is_preview=False)
    rows = list(given.values_list("public_id", "outcome", "teacher_verdict"))
    remark(question)
    if not rows:
        return None
    kept = sum(bool(decision) for *_row, decision in rows)
    return question.corrections.create(
        author=author,
        before=before,
        after=after,
        reason=reason,
        remarked=len(rows) - kept,
        decisions_kept=kept,
        old_outcomes={public_id: outcome for public_id, outcome, _decision in rows},
    )


def correct_key(
    question: Question, answer: str, author: User, *, also: Sequence[str] = (), reason: str = ""
) -> Correction | None:
    """Make `answer` the key and `also` the only other right answers. Raises InputError."""
    current, text = question.current, question.quiz.text
    answer, others = answer.strip(), tuple(filter(None, map(str.strip, also)))
    if not answer_fingerprint(answer):
        raise schema.InputError(_("Give the right answer."))
    item = replace(current.as_item(), answer=answer, other_answers=others)
    if current.widget is Widget.OPTIONS and not {answer, *others} <= set(current.options):
        raise schema.InputError(_("The right answer must be one of the options."))
    if current.widget is Widget.SENTENCE and answer != current.answer:
        start = text.body.find(answer) if text else -1
        if start < 0:
            raise schema.InputError(_("The right answer must be a sentence of the text."))
        item = replace(item, evidence=schema.Span(start, start + len(answer)), model_answer=answer)
    return correct_question(question, item, author, reason)


def _without_stale_model_answer(item: schema.Question, old: schema.Question) -> schema.Question:
    """The model answer of a wrong key would still be shown, and still earn the mark."""
    old_key_stands = answer_fingerprint(old.answer) in map(
        answer_fingerprint, (item.answer, *item.other_answers)
    )
    is_stale = item.model_answer == old.model_answer and not old_key_stands
    return replace(item, model_answer="") if is_stale else item
