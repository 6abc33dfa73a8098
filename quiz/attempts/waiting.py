"""What a page is waiting for. It asks again with a state, and gets 204 until that changes."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from quiz.attempts.models import Outcome
from quiz.attempts.sheet import Item, Sheet
from quiz.jobs.models import Queue, Status, Worker

SLOW_MARK = timedelta(seconds=4)


@dataclass(frozen=True)
class Wait:
    state: str
    milliseconds: int
    jobs_ahead: int = 0

    def __str__(self) -> str:
        return f"{self.state}-{self.jobs_ahead}"


def wait_for_mark(item: Item) -> Wait | None:
    if not item.response or item.state != Outcome.PENDING:
        return None
    if not Worker.objects.serving(Queue.MARKING).exists():
        return Wait("down", 2000)
    if timezone.now() - item.response.created_at > SLOW_MARK:
        return Wait("slow", 1000)
    return Wait("checking", 80)


def wait_for_questions(sheet: Sheet) -> Wait | None:
    if not (sheet.job and sheet.is_writing):
        return None
    if sheet.job.status == Status.RUNNING:
        return Wait("writing", 300)
    if not Worker.objects.serving(Queue.GENERATION).exists():
        return Wait("starting", 1000)
    ahead = sheet.job.jobs_ahead()
    return Wait("queued", 1000 if ahead else 300, ahead)
