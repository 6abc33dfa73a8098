"""People overruling the checker."""

from django.db import transaction
from django.utils import timezone

from ml.marking.quick import answer_fingerprint
from quiz.accounts.models import User
from quiz.attempts.marking import accepted_mark, store_mark, update_response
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


@transaction.atomic
def decide_as_teacher(
    response: Response, teacher: User, verdict: Verdict, comment: str = ""
) -> None:
    """A typed answer ruled right counts for everyone from now on, until it is ruled otherwise."""
    update_response(
        response,
        teacher=teacher,
        teacher_verdict=verdict,
        teacher_comment=comment,
        decided_at=timezone.now(),
    )
    fingerprint = answer_fingerprint(response.answer)
    if not fingerprint or response.key.widget is not Widget.TYPED:
        return
    # Later wordings with the same key carry the ruling too.
    keys = Revision.objects.filter(question=response.question_id, answer=response.key.answer)
    for key in keys.select_for_update():
        kept = [given for given in key.accepted_answers if answer_fingerprint(given) != fingerprint]
        key.accepted_answers = [*kept, response.answer] if verdict == Verdict.CORRECT else kept
        key.save(update_fields=["accepted_answers"])
    if verdict == Verdict.CORRECT:
        _accept_like_answers(response)


def _accept_like_answers(ruled: Response) -> None:
    others = ruled.question.responses.filter(teacher_verdict="").exclude(outcome=Verdict.CORRECT)
    for response in others.select_related("key"):
        if result := accepted_mark(response):
            for job in response.marking_jobs.all():
                cancel(job)
            store_mark(response, result)
