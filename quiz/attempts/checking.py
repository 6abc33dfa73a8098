"""Runs on the marking worker."""

from quiz.attempts.marking import accepted_mark, store_mark, typed_answer
from quiz.attempts.models import MarkingJob
from quiz.jobs.claims import Claim


def check_answer(job: MarkingJob, claim: Claim) -> None:
    from ml.marking.checker import mark_answers

    response = job.response
    result = accepted_mark(response) or mark_answers([typed_answer(response)])[0]
    with claim.writing():
        store_mark(response, result)
