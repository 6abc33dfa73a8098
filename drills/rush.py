"""The work that a fault interrupts: 20 quizzes on order, and a class answering."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

from django.db.models import QuerySet

from drills import lesson, school
from drills.servers import wait_until
from drills.site import Site
from drills.visitor import RequestError, Visitor, answer_address
from quiz.accounts.models import User
from quiz.generation.models import GenerationJob
from quiz.jobs.models import Status

JOBS = 20
QUESTIONS_A_JOB = 3
ANSWERS_A_PUPIL = 4
SECONDS_AN_ANSWER = 1.5
LIMIT_SECONDS = 120


@dataclass(frozen=True)
class Order:
    user: User
    visitor: Visitor
    address: str

    @property
    def jobs(self) -> QuerySet[GenerationJob]:
        return GenerationJob.objects.filter(quiz__owner=self.user)


@dataclass(frozen=True)
class Receipt:
    """An answer that the site said it had taken."""

    attempt: int
    address: str
    fields: dict[str, str]


class Rush:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.pupils = school.pupils_at_work(school.CLASS_SIZE, ANSWERS_A_PUPIL, site.port)
        self.orders: list[Order] = []
        self.receipts: list[Receipt] = []
        self.errors: list[str] = []
        # Those whom a fault means to leave with a failed job, or with none.
        self.doomed: list[Order] = []
        self.deleted: list[Order] = []

    def run(self, fault: Callable[["Rush"], None]) -> None:
        """Returns once every pupil has answered, with `struck_at` the moment of the fault."""
        with ThreadPoolExecutor(len(self.pupils)) as pool:
            for _ in range(JOBS):
                self.order()
            answering = pool.map(self._answer_all, self.pupils)
            wait_until(lambda: len(self.receipts) >= len(self.pupils) // 2, "the first answers")
            if not self.jobs.filter(status=Status.QUEUED).exists():
                raise RuntimeError("The jobs were over before the fault.")
            self.struck_at = time.monotonic()
            fault(self)
            list(answering)

    @property
    def jobs(self) -> QuerySet[GenerationJob]:
        return GenerationJob.objects.filter(quiz__owner__in=[order.user for order in self.orders])

    def order(self, title: str = "") -> Order:
        user = school.new_user()
        visitor = school.signed_in(user, self.site.port)
        address = school.order_quiz(visitor, lesson.TEXT, QUESTIONS_A_JOB, title=title)
        visitor.close()
        self.orders.append(Order(user, visitor, address))
        return self.orders[-1]

    def _answer_all(self, pupil: school.Pupil) -> None:
        time.sleep(pupil.random.uniform(0, SECONDS_AN_ANSWER))
        for number in range(1, ANSWERS_A_PUPIL + 1):
            page = self._persist(partial(pupil.open, number))
            address, fields = answer_address(page), pupil.answer_for(page)
            self._persist(partial(pupil.visitor.answer, address, fields))
            self.receipts.append(Receipt(pupil.attempt.pk, address, fields))
            time.sleep(SECONDS_AN_ANSWER)
        pupil.visitor.close()

    def _persist(self, request: Callable[[], str]) -> str:
        """A pupil who gets an error presses the button again."""
        deadline = time.monotonic() + LIMIT_SECONDS
        while True:
            try:
                return request()
            except RequestError as error:
                if time.monotonic() > deadline:
                    raise
                self.errors.append(str(error))
                time.sleep(1)
