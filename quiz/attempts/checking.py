"""Runs on the marking worker."""

from quiz.attempts.marking import accepted_mark, store_mark, typed_answer
from quiz.attempts.models import MarkingJob, Response
from quiz.jobs.claims import Claim


def check_answer(job: MarkingJob, claim: Claim) -> None:
    from ml.marking.checker import mark_answers

    related = Response.objects.select_related(
        "key", "revision", "attempt__learner", "attempt__quiz__text"
    )
    response = related.filter(pk=job.response_id, verdict="").first()
    # A worker can die between storing the mark and ending the job.
    if response is None:
        return
    result = accepted_mark(response) or mark_answers([typed_answer(response)])[0]
    with claim.writing():
        store_mark(response, result)
