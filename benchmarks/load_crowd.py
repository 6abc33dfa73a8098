"""Classes at work: each learner answers every 10 s, and a third of the answers are typed."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from math import ceil
from statistics import median

import psutil

from drills import school
from drills.site import Site
from drills.visitor import RequestError, answer_address
from quiz.attempts.models import Outcome, Response

SECONDS_AN_ANSWER = 10
LEAST_QUESTIONS = 12


def spread(seconds: Sequence[float]) -> str:
    if not seconds:
        return "none"
    p95 = sorted(seconds)[ceil(0.95 * len(seconds)) - 1]
    return f"median {median(seconds) * 1000:.0f} ms, p95 {p95 * 1000:.0f} ms (n={len(seconds)})"


def answer(pupil: school.Pupil, number: int) -> tuple[bool, float]:
    """Whether it was typed, and the seconds from pressing "Check" to seeing the verdict."""
    page = pupil.open(number)
    visitor, fields = pupil.visitor, pupil.answer_for(page)
    started = time.perf_counter()
    visitor.wait_on(visitor.answer(answer_address(page), fields))
    return "answer" in fields, time.perf_counter() - started


def measure(site: Site, learners: int, seconds: int) -> Iterator[str]:
    rounds = ceil(seconds / SECONDS_AN_ANSWER)
    questions = LEAST_QUESTIONS * ceil(rounds / LEAST_QUESTIONS)
    pupils = school.pupils_at_work(learners, questions, site.port)
    # The site has been up for a while: its templates are compiled and its connections open.
    with ThreadPoolExecutor(8) as pool:
        list(
            pool.map(
                lambda p: (answer(p, 1), answer(p, 2)), school.pupils_at_work(16, 3, site.port)
            )
        )
    verdicts, errors = list[float](), Counter[str]()
    started = time.monotonic()

    def work(index: int, pupil: school.Pupil) -> None:
        first_at = started + pupil.random.uniform(0, SECONDS_AN_ANSWER)
        for turn in range(rounds):
            time.sleep(max(first_at + turn * SECONDS_AN_ANSWER - time.monotonic(), 0))
            try:
                is_typed, took = answer(pupil, (index + turn) % questions + 1)
                verdicts.extend([took] * is_typed)
            except RequestError as error:
                errors[str(error).rpartition(": ")[2]] += 1

    before = _cpu_seconds(site)
    psutil.cpu_percent()
    with ThreadPoolExecutor(learners) as pool:
        list(pool.map(work, range(learners), pupils))
    elapsed, busy, used = (
        time.monotonic() - started,
        psutil.cpu_percent(),
        _cpu_seconds(site) - before,
    )

    given = Response.objects.filter(attempt__in=[pupil.attempt for pupil in pupils])
    marked = given.exclude(outcome=Outcome.PENDING).count()
    yield (
        f"{learners} learners for {elapsed:.0f} s: {marked}"
        f" of {learners * rounds} answers marked, errors: {dict(errors) or 'none'}"
    )
    yield f"  pages: {spread([took for pupil in pupils for took in pupil.visitor.page_seconds])}"
    yield f"  polls: {spread([took for pupil in pupils for took in pupil.visitor.poll_seconds])}"
    yield f"  typed verdicts: {spread(verdicts)}"
    shares = ", ".join(f"{name} {spent / elapsed:.2f}" for name, spent in used.most_common(3))
    yield f"  machine {busy:.0f}% busy; cores used: {shares}"
    for pupil in pupils:
        pupil.visitor.close()


def _cpu_seconds(site: Site) -> Counter[str]:
    used = Counter[str]()
    for process in site.processes()[1:]:
        words = process.cmdline()
        used["web" if "serve" in words else words[-1]] += sum(process.cpu_times()[:2])
    return used
