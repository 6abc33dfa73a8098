"""What one person waits for on a quiet site. A browser's own painting is not counted."""

import time
from collections.abc import Iterator
from pathlib import Path

from django.urls import reverse

from benchmarks.load_crowd import answer, spread
from drills import school
from drills.servers import wait_until
from drills.site import Site
from drills.visitor import answer_address
from quiz.accounts.models import Role
from quiz.generation.models import GenerationJob
from quiz.jobs.models import UNFINISHED, Status
from quiz.jobs.services import cancel

ARTICLE = Path(__file__).parent / "texts" / "article.txt"
QUIZZES = 3
VERDICTS = 20
SWAPS = 4


def start(site: Site) -> Iterator[str]:
    site.stop()
    started = time.perf_counter()
    site.start()
    page = time.perf_counter() - started
    site.wait_for_workers()
    workers = time.perf_counter() - started
    yield f"./run: a usable page in {page:.1f} s, all workers in {workers:.1f} s"


def measure(site: Site) -> Iterator[str]:
    article = ARTICLE.read_text(encoding="utf-8")
    first, *warm = (_first_question(site, article) for _ in range(1 + QUIZZES))
    yield f"First question on screen: {spread(warm)}; in the first quiz {first * 1000:.0f} ms"
    yield f"Typed verdict, alone: {spread(list(_verdicts(site)))}"
    yield f"Memory of all processes: {_memory(site)}"
    verdicts = _verdicts_under_generation(site, article)
    yield f"Typed verdict, while a quiz is written: {spread(verdicts)}"
    yield f"The editor's swap: {spread(list(_swaps(site, article)))}"


def _first_question(site: Site, article: str) -> float:
    visitor = school.signed_in(school.new_user(), site.port)
    started = time.perf_counter()
    answer_address(visitor.wait_on(visitor.get(school.order_quiz(visitor, article, 10))))
    took = time.perf_counter() - started
    _wait_for_quizzes()
    return took


def _verdicts(site: Site) -> Iterator[float]:
    (pupil,) = school.pupils_at_work(1, 3 * VERDICTS, site.port)
    for number in range(1, 3 * VERDICTS, 3):
        yield answer(pupil, number)[1]


def _verdicts_under_generation(site: Site, article: str) -> list[float]:
    visitor = school.signed_in(school.new_user(), site.port)
    for _ in range(10):
        school.order_quiz(visitor, article, 10)
    wait_until(GenerationJob.objects.filter(status=Status.RUNNING).exists, "a quiz to begin")
    unfinished = GenerationJob.objects.filter(status__in=UNFINISHED)
    verdicts = [took for took in _verdicts(site) if unfinished.exists()]
    for job in unfinished:
        cancel(job)
    return verdicts


def _swaps(site: Site, article: str) -> Iterator[float]:
    teacher = school.new_user(Role.TEACHER)
    visitor = school.signed_in(teacher, site.port)
    editor = school.order_quiz(visitor, article, 10, "editor:create")
    _wait_for_quizzes()
    visitor.get(editor)
    for question in list(teacher.quizzes.get().questions.active()[:SWAPS]):
        address = reverse("editor:swap", args=[question.public_id])
        started = time.perf_counter()
        page = visitor.get(visitor.post(address, htmx=True), htmx=True)
        took = time.perf_counter() - started
        # Without a spare, the question stays and nothing was swapped.
        if address not in page:
            yield took
    _wait_for_quizzes()


def _memory(site: Site) -> str:
    sizes = [process.memory_full_info() for process in site.processes()]
    resident = sum(size.rss for size in sizes)
    shared_once = sum(getattr(size, "pss", size.rss) for size in sizes)
    return (
        f"{shared_once / 1e9:.2f} GB, or {resident / 1e9:.2f} GB with shared pages counted in each"
    )


def _wait_for_quizzes() -> None:
    unfinished = GenerationJob.objects.filter(status__in=UNFINISHED)
    wait_until(lambda: not unfinished.exists(), "the quizzes", every=0.2)
