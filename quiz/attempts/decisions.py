"""People overruling the checker."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone

from ml.marking.quick import answer_fingerprint
from quiz.accounts.models import User
from quiz.attempts.marking import mark, update_response
from quiz.attempts.models import Response, Verdict
from quiz.jobs.services import cancel
from quiz.quizzes.kinds import Widget
from quiz.quizzes.models import Revision


def decide_as_learner(response: Response, verdict: Verdict) -> None:
    """The learner's word is the mark when they study alone, and an appeal under a teacher."""
    if not response.attempt.supervised:
        update_response(response, learner_verdict=verdict)
    elif verdict == Verdict.CORRECT and not response.appealed_at:
        update_response(response, appealed_at=timezone.now())


def decide_as_teacher(
    response: Response, teacher: User, verdict: Verdict, comment: str | None = None
) -> None:
    decide_together([response], teacher, verdict, comment)


@transaction.atomic
def decide_together(
    responses: Sequence[Response], teacher: User, verdict: Verdict, comment: str | None = None
) -> None:
    """A typed answer ruled right counts for everyone from now on, until it is ruled otherwise."""
    changes = {"teacher": teacher, "teacher_verdict": verdict, "decided_at": timezone.now()}
    if comment is not None:
        changes["teacher_comment"] = comment
    for response in responses:
        update_response(response, **changes)
    rulings = {(each.key_id, answer_fingerprint(each.answer)): each for each in responses}
    for (_key, fingerprint), response in rulings.items():
        if fingerprint and response.key.widget is Widget.TYPED:
            _set_precedent(response, fingerprint, verdict == Verdict.CORRECT)


def comment_on(response: Response, comment: str) -> None:
    """Leaves the mark, and whose it is, alone."""
    Response.objects.filter(pk=response.pk).update(teacher_comment=comment)


def _set_precedent(ruled: Response, fingerprint: str, is_right: bool) -> None:
    was_accepted = False
    # Later wordings with the same key carry the ruling too.
    keys = Revision.objects.filter(question=ruled.question_id, answer=ruled.key.answer)
    for key in keys.select_for_update():
        kept = [given for given in key.accepted_answers if answer_fingerprint(given) != fingerprint]
        was_accepted |= kept != key.accepted_answers
        key.accepted_answers = [*kept, ruled.answer] if is_right else kept
        key.save(update_fields=["accepted_answers"])
    if not (is_right or was_accepted):
        return
    undecided = ruled.question.responses.filter(teacher_verdict="", key__in=keys)
    for response in undecided.select_related("key"):
        is_like = answer_fingerprint(response.answer) == fingerprint
        if is_like and (response.outcome == Verdict.CORRECT) != is_right:
            for job in response.marking_jobs.all():
                cancel(job)
            update_response(response, verdict="", unsure=False, reason="", language_note="")
            mark(response)
