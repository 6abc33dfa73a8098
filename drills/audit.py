"""What must be true after every fault. Each function yields what is not."""

import time
from collections import Counter
from collections.abc import Iterator
from datetime import datetime

from django.db import connection
from django.urls import reverse
from django.utils.html import escape

from drills.rush import LIMIT_SECONDS, Order, Rush
from quiz.attempts.models import MarkingJob, Outcome, Response
from quiz.jobs.models import UNFINISHED, Status


def start_log_of_marks() -> None:
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE drill_marks (response bigint)")


def endings(rush: Rush) -> Iterator[str]:
    """Watches until all jobs have ended. One that has ended must stay as it is."""
    ended: dict[str, tuple[str, datetime | None]] = {}
    marking = MarkingJob.objects.filter(response__attempt__in=[p.attempt for p in rush.pupils])
    while True:
        waiting = 0
        for jobs in (rush.jobs, marking):
            for name, status, at in jobs.values_list("public_id", "status", "finished_at"):
                if ended.get(name, (status, at)) != (status, at):
                    yield f"A job ended as {ended.pop(name)[0]}, and was then {status}."
                if status in UNFINISHED:
                    waiting += 1
                else:
                    ended[name] = (status, at)
        if time.monotonic() - rush.struck_at > LIMIT_SECONDS:
            yield f"Time was up after {LIMIT_SECONDS} s, with {waiting} jobs unfinished."
            return
        if not waiting:
            return
        time.sleep(0.25)


def answers(rush: Rush) -> Iterator[str]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT response FROM drill_marks")
        marks = Counter(pk for (pk,) in cursor.fetchall())
    rows = Response.objects.filter(attempt__in=[pupil.attempt for pupil in rush.pupils])
    stored = {
        reverse("attempts:answer", args=[row.attempt.public_id, row.revision.public_id]): row
        for row in rows.select_related("attempt", "revision")
    }
    for receipt in rush.receipts:
        row = stored.get(receipt.address)
        if not row:
            yield "An acknowledged answer was lost."
        elif not receipt.fields.items() <= {("answer", row.answer), ("choice", str(row.choice))}:
            yield "An answer was changed."
        elif row.outcome == Outcome.PENDING or marks[row.pk] != 1:
            yield f"An answer was marked {marks[row.pk]} times, and is {row.outcome}."


def quizzes(rush: Rush) -> Iterator[str]:
    for order in rush.orders:
        if order in rush.deleted:
            if order.jobs.exists() or order.user.quizzes.exists() or order.user.texts.exists():
                yield "Something of a deleted text is still there."
        elif order in rush.doomed:
            yield from _failed_quiz(order)
        else:
            yield from _whole_quiz(order)
        order.visitor.close()


def _whole_quiz(order: Order) -> Iterator[str]:
    job = order.jobs.get()
    items = [(q.current.prompt, q.current.answer) for q in job.quiz.questions.active()]
    if job.status != Status.DONE:
        yield f"A good job is {job.status}. {job.error}"
    elif not 0 < len(items) == len(set(items)) == job.written <= job.count:
        yield f"A job wrote {job.written}, and left {len(items)}, {len(set(items))} different."


def _failed_quiz(order: Order) -> Iterator[str]:
    job, page = order.jobs.get(), order.visitor.get(order.address)
    if job.status != Status.FAILED:
        yield f"A job that cannot work is {job.status}."
    elif not job.error or escape(job.error) not in page:
        yield "A failed job's page gives no reason."
    elif reverse("study:retry_writing", args=[job.public_id]) not in page:
        yield "A failed job's page has no retry button."
